//! The `pravidla moves` command that reproduces a counterexample.

use diagnostics::Diagnostic;
use interpreter::Position;
use notation::{Notation, PositionText};

use super::search::Counterexample;
use crate::sweep::flags;
use crate::wording::{counted, quoted};

/// A longer line is shown from a position near its end.
const LONGEST_LINE: usize = 24;
const LAST_ACTIONS: usize = 4;

pub(super) struct ReproCommand<'a> {
    pub game: &'a str,
    pub overlays: &'a [String],
}

impl ReproCommand<'_> {
    pub fn attach(&self, finding: Diagnostic, counterexample: &Counterexample) -> Diagnostic {
        let skipped = if counterexample.line.len() > LONGEST_LINE {
            counterexample.line.len() - LAST_ACTIONS
        } else {
            0
        };
        let later = position_after(counterexample, skipped).filter(|_| skipped > 0);
        let (lead, from, line) = match (later, &counterexample.from) {
            (Some(later), None) => (
                format!("to see it, from a position reached after {}", counted(skipped, "action")),
                Some(later),
                &counterexample.line[skipped..],
            ),
            (_, Some(start)) => (
                "to see it, from the position of an example".into(),
                Some(start.clone()),
                &counterexample.line[..],
            ),
            (None, None) => ("to see it".into(), None, &counterexample.line[..]),
        };
        let mut words = vec![format!("pravidla moves {}", quoted(self.game))];
        words.extend(self.overlays.iter().map(|overlay| format!("--with {}", quoted(overlay))));
        words.extend(flags(counterexample.game.rulebook(), counterexample.game.options()));
        words.extend(from.map(|position| format!("--from {}", quoted(&position.text()))));
        words.extend(line.iter().map(|&action| quoted(&counterexample.game.show_action(action))));
        finding.help(format!("{lead}: {}", words.join(" ")))
    }
}

fn position_after(counterexample: &Counterexample, actions: usize) -> Option<Position> {
    let mut playout = counterexample.game.start().ok()?.playout();
    counterexample.line[..actions].iter().try_for_each(|&action| playout.play(action)).ok()?;
    playout.position().ok()
}
