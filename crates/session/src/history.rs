//! The actions played so far, and undo. Only the actions are kept; earlier positions are found by replaying them.

use interpreter::{Action, Player, Position, Stage};

use crate::{Controller, Session};

/// An action that was played, with the positions on both sides of it.
#[derive(Clone)]
pub struct Step {
    /// From 1.
    pub number: usize,
    pub before: Position,
    pub action: Action,
    pub after: Position,
}

impl Step {
    pub fn player(&self) -> Player {
        self.before.to_act().expect("somebody was to act, since an action was legal")
    }
}

impl Session {
    /// Replays the game from its start.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let mut replay = Session::new(self.loaded().clone(), self.start().clone());
        self.actions.iter().map(move |&action| replay.play(action).expect("it has been played before"))
    }

    /// Goes back to before the last action that a person chose or typed, and returns that action.
    pub fn undo(&mut self) -> Option<Action> {
        let is_by_person = |step: &Step| {
            self.controller(step.player()) == Controller::Person
                && (self.typed_dice || step.before.stage() != Stage::Throw)
        };
        let step = self.steps().filter(is_by_person).last()?;
        self.throws -=
            self.actions.drain(step.number - 1..).filter(|it| matches!(it, Action::Roll(_))).count();
        self.past.truncate(self.actions.len());
        self.position = step.before;
        Some(step.action)
    }
}

#[cfg(test)]
mod tests {
    use bots::BuiltInBot;
    use notation::{Notation, PositionText};

    use super::*;
    use crate::testing::race;

    fn undo_all(mut session: Session) -> Vec<String> {
        std::iter::from_fn(|| session.undo().map(|action| session.game().show_action(action))).collect()
    }

    #[test]
    fn the_steps_lead_from_the_start_to_the_position() {
        let session = race("2 r1-r3 3 r2-r5");
        let mut position = session.start().text();
        for (step, number) in session.steps().zip(1..) {
            assert_eq!((step.number, step.before.text()), (number, position));
            position = step.after.text();
        }
        assert_eq!(position, session.position().text());
    }

    #[test]
    fn undo_takes_back_the_bots_replies_too() {
        let mut session = race("2 r1-r3 3 r2-r5 1");
        session.seats = vec![Controller::Person, Controller::Bot(BuiltInBot::Random)];
        assert_eq!(session.undo(), session.game().read_action("r1-r3").ok());
        assert_eq!(session.actions(), race("2").actions());
        assert_eq!(session.position().text(), race("2").position().text());
        assert_eq!((session.undo(), session.actions().len()), (None, 1));
    }

    #[test]
    fn only_a_typed_throw_can_be_undone() {
        let mut session = race("2 r1-r3 3");
        assert_eq!(undo_all(session.clone()), ["r1-r3"]);
        session.typed_dice = true;
        assert_eq!(undo_all(session), ["roll:3", "r1-r3", "roll:2"]);
    }

    #[test]
    fn undo_reopens_a_game_that_is_over() {
        let mut session = race("6 r1-r7 1 r2-r3 5 r7-r12");
        assert!(session.is_over());
        session.undo().unwrap();
        assert!(!session.is_over());
    }
}
