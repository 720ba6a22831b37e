//! The values of all the positions together.

use crate::graph::Mover;
use crate::sides::Side;
use crate::table::Values;
use crate::{Solution, Value};

/// The positions in which one side is to act, by their values for that side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SideSummary {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    pub longest_win: Option<LongestWin>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LongestWin {
    pub distance: u32,
    /// The number of the first position that has this distance.
    pub position: usize,
}

impl Solution {
    /// In the order of [`Self::sides`], and as if the [omitted counts](Self::omitted_counts) drew no game. Nothing if
    /// dice are thrown.
    pub fn summary(&self) -> Option<[SideSummary; 2]> {
        let Values::Certain(scores) = &self.table.values else { return None };
        Some([Side::First, Side::Second].map(|side| {
            let mut summary = SideSummary::default();
            for position in (0..scores.len()).filter(|&it| self.table.movers[it] == Mover::Side(side)) {
                match side.view(scores[position].value()) {
                    Value::Win(distance) => {
                        summary.won += 1;
                        if summary.longest_win.is_none_or(|longest| distance > longest.distance) {
                            summary.longest_win = Some(LongestWin { distance, position });
                        }
                    }
                    Value::Loss(_) => summary.lost += 1,
                    Value::Draw | Value::Chances(_) => summary.drawn += 1,
                }
            }
            summary
        }))
    }
}
