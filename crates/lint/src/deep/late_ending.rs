//! An ending that is tested after the wrong player's action, and so comes a turn late.

use diagnostics::{Code, Diagnostic};
use interpreter::{Game, Moment};
use rules_ir::{Clause, ClauseId, Dependencies, Effect, Event, Law, Node, Slot};

use super::probe::Folded;
use crate::context::LintContext;

/// The games that it must have ended.
const MANY_ENDS: u32 = 10;

pub(super) struct LateEnding {
    pub clause: ClauseId,
    condition: Folded,
    /// Whether the condition held before the action that is being played.
    held_before: bool,
    /// How often the action brought the condition about, and how often it held already.
    ends: [u32; 2],
}

impl LateEnding {
    pub fn of(id: ClauseId, clause: &Clause) -> Option<LateEnding> {
        let Law::React { event: Event::After(verb), when, effects } = &clause.law else { return None };
        let is_of_player =
            when.reads().meets(Dependencies::slot(Slot::PLAYER)) && when.reads().meets(Dependencies::BOARD);
        let is_of_action = when.reads().meets(Dependencies::action() | Dependencies::slot(Slot::THROW));
        (is_of_player
            && !is_of_action
            && rules_ir::Verb::Play.covers(*verb)
            && effects.iter().any(Effect::awards_places))
        .then(|| LateEnding {
            clause: id,
            condition: Folded::new(Node::Expr(when)),
            held_before: false,
            ends: [0; 2],
        })
    }

    pub fn prepare(&mut self, game: &Game) {
        self.condition.prepare(game);
    }

    pub fn chosen(&mut self, moment: &dyn Moment) {
        self.held_before = self.condition.read(moment) != 0;
    }

    pub fn event(&mut self, moment: &dyn Moment) {
        self.ends[usize::from(self.held_before)] += u32::from(self.condition.read(moment) != 0);
    }

    pub fn finding(&self, context: &LintContext) -> Option<Diagnostic> {
        let span = context.condition(&context.book.clauses[self.clause])?.span;
        (self.ends[0] == 0 && self.ends[1] >= MANY_ENDS).then(|| {
            Diagnostic::warning(Code::LateEnd, span, "whenever this ends the game, it held already before the player's action")
                .help("after an action, `own` is the player who has acted; ask about the `enemy` there, or test it `before turn`")
        })
    }
}
