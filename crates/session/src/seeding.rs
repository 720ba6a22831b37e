//! The throws and the bots' choices, as the seed decides them.
//!
//! The nth throw of a game depends on the seed alone, so neither undoing nor resuming changes anyone's luck.

use std::sync::atomic::AtomicBool;

use bots::{Analysis, Bot, Chooser};
use interpreter::{Action, Rng, Stage};

use crate::Session;

impl Session {
    /// What the dice show, if a person who is to throw now does not type it in.
    pub fn seeded_throw(&self) -> Option<Action> {
        let dice = self.game().equipment().dice.as_ref()?;
        (self.position.stage() == Stage::Throw && !self.typed_dice)
            .then(|| Action::Roll(dice.throw(&mut self.rng())))
    }

    /// What a bot throws or plays now. Nothing once the game is over. Once `stop` is set, it answers with the best
    /// that it has found.
    pub fn bot_action(&self, bot: &dyn Chooser, stop: &AtomicBool) -> Option<Action> {
        bots::next_action(bot, &self.position.playout(), &self.past, &mut self.rng(), stop)
    }

    /// The same for a choice, with what the bot makes of it. Nothing at a throw.
    pub fn analysis(&self, bot: &Bot, stop: &AtomicBool) -> Option<Analysis> {
        bot.analyse(&self.position.playout(), &self.past, &mut self.rng(), stop)
    }

    /// The generator with which a bot throws or chooses the next action.
    fn rng(&self) -> Rng {
        // Throws take the even streams, and choices the odd ones.
        let stream = match self.position.stage() {
            Stage::Throw => 2 * self.throws,
            _ => 2 * self.actions.len() + 1,
        };
        let mix = |number: u64| Rng::with_seed(number).u64(..);
        Rng::with_seed(mix(mix(self.seed.unwrap_or(0)) ^ stream as u64))
    }
}

#[cfg(test)]
mod tests {
    use bots::RandomChooser;

    use super::*;
    use crate::testing::race;

    fn play_on(session: &mut Session) -> Vec<Action> {
        while let Some(action) =
            session.bot_action(&RandomChooser, &AtomicBool::new(false)).filter(|_| session.actions.len() < 40)
        {
            session.play(action).unwrap();
        }
        session.actions.clone()
    }

    fn seeded(seed: u64) -> Session {
        let mut session = race("");
        session.seed = Some(seed);
        session
    }

    #[test]
    fn the_seed_decides_the_game() {
        assert_eq!(play_on(&mut seeded(1)), play_on(&mut seeded(1)));
        assert_ne!(play_on(&mut seeded(1)), play_on(&mut seeded(2)));
    }

    #[test]
    fn undoing_and_resuming_change_no_throw() {
        let mut session = seeded(3);
        let whole = play_on(&mut session);
        for _ in 0..3 {
            session.undo().unwrap();
        }
        let mut resumed = Session::from_saved("race.saved", session.to_saved().as_bytes()).unwrap();
        assert_eq!([play_on(&mut session), play_on(&mut resumed)], [whole.clone(), whole]);
    }

    #[test]
    fn a_person_gets_the_throw_that_a_bot_would() {
        for mut session in (0..20).map(seeded) {
            assert_eq!(session.seeded_throw(), session.bot_action(&RandomChooser, &AtomicBool::new(false)));
            session.typed_dice = true;
            assert_eq!(session.seeded_throw(), None);
        }
        assert_eq!(race("2").seeded_throw(), None);
    }
}
