//! The features of a game whose law counts pieces in a line.

use core_board::CellSet;

use super::{Extractor, Sink, Teams};
use crate::endings::{LONGEST_LINE, MAX_WINDOWS};
use crate::feature::Common;
use crate::feature_set::Lines;

impl<S: Sink> Extractor<'_, S> {
    pub(super) fn lines<const W: usize>(
        &mut self,
        lines: &Lines,
        teams: &Teams<W>,
        mover: usize,
        targets: CellSet<W>,
    ) {
        // Each window counts the first team's pieces in its low four bits, and the second's in its high ones.
        let mut counts = [0_u8; MAX_WINDOWS];
        for (team, presence) in teams.iter().enumerate().take(2) {
            for cell in presence.tops {
                lines.through[cell.index()].iter().for_each(|&it| counts[usize::from(it)] += 1 << (4 * team));
            }
        }
        let mut open = [[0_u16; LONGEST_LINE + 1]; 2];
        let mut completing = [CellSet::<W>::EMPTY; 2];
        for (&count, window) in counts.iter().zip(&lines.windows).filter(|&(&count, _)| count != 0) {
            let (first, second) = (usize::from(count & 15), usize::from(count >> 4));
            open[0][first] += u16::from(second == 0);
            open[1][second] += u16::from(first == 0);
            if first.max(second) + 1 == lines.length && first.min(second) == 0 {
                completing[usize::from(first == 0)] |= window.resize() - teams[usize::from(first == 0)].tops;
            }
        }
        for (team, cells) in completing.into_iter().enumerate() {
            cells
                .into_iter()
                .for_each(|cell| self.sink.add(team, lines.completions[cell.index()][team], 1.0));
        }
        self.sink.add_common(mover, Common::LineInReach, f32::from(targets.meets(completing[mover])));
        self.sink.add_common(
            1 - mover,
            Common::TwoLinesOpen,
            f32::from((targets & completing[1 - mover]).len() > 1),
        );
        for (team, open) in open.iter().enumerate() {
            for (missing, features) in lines.features.iter().enumerate() {
                self.sink.add(
                    team,
                    features[usize::from(team == mover)],
                    open[lines.length - missing].into(),
                );
            }
        }
    }
}
