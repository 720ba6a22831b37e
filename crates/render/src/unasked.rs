//! Words for an `ask` that had no possible answer.

use i18n::tr;
use interpreter::{Obstacle, Player};
use rules_ir::{ClauseId, Event, Expr, Law, Verb};

use crate::Words;
use crate::cells::Role;

impl Words {
    /// Nothing where the player had no reason to expect the question.
    pub(crate) fn unasked(
        &self,
        clause: ClauseId,
        who: Player,
        verb: Verb,
        obstacle: Obstacle,
    ) -> Option<String> {
        if self.is_routine(clause) {
            return None;
        }
        let (language, player) = (self.language, self.player(who));
        let verb = match verb {
            Verb::Place => "place",
            Verb::Remove => "remove",
            Verb::Move | Verb::Play => "move",
            Verb::Choose | Verb::Pass => "choose",
        };
        Some(match obstacle {
            // The `when` of an `ask` says whether the question is due at all.
            Obstacle::Condition => return None,
            Obstacle::NoPiece => tr!(language, "unasked-no-piece", verb = verb, player = player),
            Obstacle::Occupied { cell, piece } => {
                let (cell, piece) = (self.cell_as(cell, Role::On), self.piece(piece));
                tr!(language, "unasked-occupied", verb = verb, player = player, cell = cell, piece = piece)
            }
            Obstacle::Forbidden(by) => {
                let paragraph = self.cite(self.game.rulebook().clauses[by].paragraph);
                tr!(language, "unasked-forbidden", verb = verb, player = player, paragraph = paragraph)
            }
            Obstacle::Unknown => tr!(language, "unasked", verb = verb, player = player),
        })
    }

    /// Whether a clause runs at every turn or move, and so asks only when it has something to offer.
    fn is_routine(&self, clause: ClauseId) -> bool {
        match self.game.law(clause) {
            Law::React { event: Event::AfterCapture | Event::After(Verb::Remove), .. } => false,
            Law::React { when, .. } => *when == Expr::TRUE,
            _ => true,
        }
    }
}
