//! Takes actions out of a line for as long as it still leads to the same hole.

use interpreter::{Action, PlayError, Playout};

use super::explore::{Aim, Budget, PLAIN, explore};
use super::search::{Flaw, Hole};

/// However little was played, a line is worth this much work.
const LEAST_WORK: u64 = 200_000;

pub(super) fn shorten(mut hole: Hole, budget: u64) -> Hole {
    let Ok(start) = hole.from.clone().map_or_else(|| hole.game.start(), Ok) else { return hole };
    let (start, budget) = (start.playout(), &mut Budget(budget.max(LEAST_WORK)));
    let mut try_line = |hole: &mut Hole, line: &[Action]| {
        let reached = budget.spend(1).then(|| replay(&start, line, &hole.flaw, budget)).flatten();
        reached.map(|(flaw, line)| (hole.flaw, hole.line) = (flaw, line)).is_some()
    };
    // A trap may have closed long before it was noticed.
    let mut too_short = 0;
    while matches!(hole.flaw, Flaw::Trap { .. }) && too_short < hole.line.len() {
        let first_half = hole.line[..too_short.midpoint(hole.line.len())].to_vec();
        if !try_line(&mut hole, &first_half) {
            too_short = first_half.len() + 1;
        }
    }
    // Whole rounds keep the turns in step, and their length is not known: so every small size is tried.
    let halves =
        std::iter::successors(Some(hole.line.len() / 2), |size| Some(size / 2)).take_while(|&size| size > 8);
    for size in halves.chain((1..=8).rev()).chain([4, 2]) {
        let mut at = 0;
        while at + size <= hole.line.len() {
            let without = [&hole.line[..at], &hole.line[at + size..]].concat();
            if !try_line(&mut hole, &without) {
                at += size.div_ceil(8);
            }
        }
    }
    hole
}

/// Plays those of the actions that are legal, and returns them if they lead to a flaw like `wanted`.
fn replay(
    start: &Playout,
    actions: &[Action],
    wanted: &Flaw,
    budget: &mut Budget,
) -> Option<(Flaw, Vec<Action>)> {
    let (mut playout, mut line, mut flaw) = (start.clone(), Vec::new(), None);
    budget.spend(actions.len() as u64);
    for &action in actions {
        match playout.play(action) {
            Ok(()) => line.push(action),
            Err(PlayError::Illegal) => {}
            Err(PlayError::Fault(fault)) => {
                line.push(action);
                flaw = Some(Flaw::Fault(fault));
                break;
            }
        }
    }
    let flaw = flaw.or_else(|| match wanted {
        Flaw::Fault(_) => budget.spend(PLAIN).then(|| playout.position().err().map(Flaw::Fault))?,
        Flaw::Trap { .. } => {
            let share = &mut Budget(budget.0 / 4);
            let (lent, map) = (share.0, explore(&playout, Aim::FirstWayOut, share));
            budget.spend(lent - share.0);
            map.trap().filter(|(further, _)| further.is_empty()).map(|(_, states)| Flaw::Trap { states })
        }
    });
    flaw.filter(|flaw| flaw.is_like(wanted)).map(|flaw| (flaw, line))
}
