//! Takes actions out of a line for as long as it still leads to the same defect.

use interpreter::{Action, PlayError, Playout};

use super::explore::{Budget, EVALUATOR_COST, Goal, explore};
use super::search::{Counterexample, Defect};

/// The least budget for shortening a line.
const MIN_WORK: u64 = 200_000;

pub(super) fn shorten(mut counterexample: Counterexample, budget: u64) -> Counterexample {
    let Ok(start) = counterexample.line.from.clone().map_or_else(|| counterexample.line.game.start(), Ok)
    else {
        return counterexample;
    };
    let (start, budget) = (start.playout(), &mut Budget(budget.max(MIN_WORK)));
    let mut try_line = |counterexample: &mut Counterexample, line: &[Action]| {
        let reached = budget.spend(1).then(|| replay(&start, line, &counterexample.defect, budget)).flatten();
        reached
            .map(|(defect, line)| (counterexample.defect, counterexample.line.actions) = (defect, line))
            .is_some()
    };
    // Binary search for the shortest prefix that is already in the trap.
    let mut too_short = 0;
    while matches!(counterexample.defect, Defect::Trap { .. })
        && too_short < counterexample.line.actions.len()
    {
        let first_half =
            counterexample.line.actions[..too_short.midpoint(counterexample.line.actions.len())].to_vec();
        if !try_line(&mut counterexample, &first_half) {
            too_short = first_half.len() + 1;
        }
    }
    // Only cutting whole rounds keeps the turn order. A round's length is unknown, so try every small size.
    let halves = std::iter::successors(Some(counterexample.line.actions.len() / 2), |size| Some(size / 2))
        .take_while(|&size| size > 8);
    for size in halves.chain((1..=8).rev()).chain([4, 2]) {
        let mut at = 0;
        while at + size <= counterexample.line.actions.len() {
            let without =
                [&counterexample.line.actions[..at], &counterexample.line.actions[at + size..]].concat();
            if !try_line(&mut counterexample, &without) {
                at += size.div_ceil(8);
            }
        }
    }
    counterexample
}

/// Plays those of the actions that are legal, and returns them if they lead to a defect like `wanted`.
fn replay(
    start: &Playout,
    actions: &[Action],
    wanted: &Defect,
    budget: &mut Budget,
) -> Option<(Defect, Vec<Action>)> {
    let (mut playout, mut line, mut defect) = (start.clone(), Vec::new(), None);
    budget.spend(actions.len() as u64);
    for &action in actions {
        match playout.play(action) {
            Ok(()) => line.push(action),
            Err(PlayError::Illegal) => {}
            Err(PlayError::Runtime(error)) => {
                line.push(action);
                defect = Some(Defect::RuntimeError(error));
                break;
            }
        }
    }
    let defect = defect.or_else(|| match wanted {
        Defect::RuntimeError(_) => {
            budget.spend(EVALUATOR_COST).then(|| playout.position().err().map(Defect::RuntimeError))?
        }
        Defect::Trap { .. } => {
            let share = &mut Budget(budget.0 / 4);
            let (lent, graph) = (share.0, explore(&playout, Goal::FirstExit, share));
            budget.spend(lent - share.0);
            graph.trap().filter(|(further, _)| further.is_empty()).map(|(_, states)| Defect::Trap { states })
        }
    });
    defect.filter(|defect| defect.is_like(wanted)).map(|defect| (defect, line))
}
