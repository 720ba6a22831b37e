//! The `pravidla moves` command that shows a finding.

use diagnostics::Diagnostic;
use interpreter::{Action, Game, Position};
use notation::{Notation, PositionText};

use crate::sweep::flags;
use crate::wording::{counted, quoted};

/// A longer line is shown from a position near its end.
const LONGEST_LINE: usize = 24;
const LAST_ACTIONS: usize = 4;

/// Some play under one choice of options.
#[derive(Clone)]
pub(super) struct Line {
    pub game: Game,
    /// Where it begins, unless that is the set-up.
    pub from: Option<Position>,
    pub actions: Vec<Action>,
}

pub(super) struct ReproCommand<'a> {
    pub game: &'a str,
    pub overlays: &'a [String],
}

impl ReproCommand<'_> {
    pub fn attach(&self, finding: Diagnostic, whole: &Line) -> Diagnostic {
        let skipped = if whole.actions.len() > LONGEST_LINE { whole.actions.len() - LAST_ACTIONS } else { 0 };
        let later = position_after(whole, skipped).filter(|_| skipped > 0);
        let (lead, from, line) = match (later, &whole.from) {
            (Some(later), None) => (
                format!("to see it, from a position reached after {}", counted(skipped, "action")),
                Some(later),
                &whole.actions[skipped..],
            ),
            (_, Some(start)) => {
                ("to see it, from the position of an example".into(), Some(start.clone()), &whole.actions[..])
            }
            (None, None) => ("to see it".into(), None, &whole.actions[..]),
        };
        let mut words = vec![format!("pravidla moves {}", quoted(self.game))];
        words.extend(self.overlays.iter().map(|overlay| format!("--with {}", quoted(overlay))));
        words.extend(flags(whole.game.rulebook(), whole.game.options()));
        words.extend(from.map(|position| format!("--from {}", quoted(&position.text()))));
        words.extend(line.iter().map(|&action| quoted(&whole.game.show_action(action))));
        finding.help(format!("{lead}: {}", words.join(" ")))
    }
}

fn position_after(whole: &Line, actions: usize) -> Option<Position> {
    let mut playout = whole.game.start().ok()?.playout();
    whole.actions[..actions].iter().try_for_each(|&action| playout.play(action)).ok()?;
    playout.position().ok()
}
