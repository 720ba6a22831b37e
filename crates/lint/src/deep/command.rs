//! The `pravidla moves` command that shows a hole.

use diagnostics::Diagnostic;
use interpreter::Position;

use super::search::Hole;
use crate::sweep::flags;
use crate::wording::{counted, quoted};

/// A longer line is shown from a position near its end.
const LONGEST_LINE: usize = 24;
const LAST_ACTIONS: usize = 4;

pub(super) struct Command<'a> {
    pub game: &'a str,
    pub overlays: &'a [String],
}

impl Command<'_> {
    pub fn attach(&self, finding: Diagnostic, hole: &Hole) -> Diagnostic {
        let skipped = if hole.line.len() > LONGEST_LINE { hole.line.len() - LAST_ACTIONS } else { 0 };
        let later = position_after(hole, skipped).filter(|_| skipped > 0);
        let (lead, from, line) = match (later, &hole.from) {
            (Some(later), None) => (
                format!("to see it, from a position reached after {}", counted(skipped, "action")),
                Some(later),
                &hole.line[skipped..],
            ),
            (_, Some(scene)) => {
                ("to see it, from the position of an example".into(), Some(scene.clone()), &hole.line[..])
            }
            (None, None) => ("to see it".into(), None, &hole.line[..]),
        };
        let mut words = vec![format!("pravidla moves {}", quoted(self.game))];
        words.extend(self.overlays.iter().map(|overlay| format!("--with {}", quoted(overlay))));
        words.extend(flags(hole.game.rulebook(), hole.game.options()));
        words.extend(from.map(|position| format!("--from {}", quoted(&position.to_string()))));
        words.extend(line.iter().map(|&action| quoted(&hole.game.show_action(action))));
        finding.help(format!("{lead}: {}", words.join(" ")))
    }
}

fn position_after(hole: &Hole, actions: usize) -> Option<Position> {
    let mut playout = hole.game.start().ok()?.playout();
    hole.line[..actions].iter().try_for_each(|&action| playout.play(action)).ok()?;
    playout.position().ok()
}
