//! Plays an action on the evaluator, and credits the clauses that allow it.

use game_state::{Action, TraceEntry, TraceEvent};

use crate::width::with_width;
use crate::{PlayError, Position, Verdict};

impl Position {
    /// The position after an action and all that follows by itself.
    pub fn after(&self, action: Action) -> Result<Position, PlayError> {
        let (Some(player), Verdict::Allowed(credited)) = (self.to_act(), self.why(action)) else {
            return Err(PlayError::Illegal);
        };
        let (rules, mut next) = (self.game.rules(), self.inner.clone());
        with_width!(&mut next, |it| {
            it.trace = credited
                .iter()
                .map(|&clause| TraceEntry { clause, player, event: TraceEvent::Allowed })
                .collect();
            match (action, &rules.equipment.dice, it.find(action), it.choices.len() > 1) {
                (Action::Roll(outcome), Some(dice), ..) => {
                    it.turn(rules).apply_roll(outcome, dice.outcomes[outcome].sum)
                }
                (_, _, Some(choice), is_real) => it.turn(rules).choose(choice, is_real),
                _ => return Err(PlayError::Illegal),
            }
        });
        Ok(Position::new(&self.game, next)?)
    }
}
