mod fingerprint;

use core_board::Id;
use fastrand::Rng;

use crate::fault::Trouble;
use crate::flow::Play;
use crate::rules::Rules;
use crate::width::{AnyPlay, with_play};
use crate::{Action, Cups, Fault, Game, PlayError, Stage, limits};

/// What is counted in every game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Turns begun.
    pub turns: u32,
    pub throws: u32,
    pub choices: u32,
    /// The choices among two actions or more.
    pub real_choices: u32,
    /// One for each of the rulebook's measures.
    pub measures: Vec<i32>,
}

impl Tally {
    pub fn actions(&self) -> u32 {
        self.throws + self.choices
    }

    #[inline(always)]
    pub(crate) fn count_choice(&mut self, is_real: bool) {
        self.choices += 1;
        self.real_choices += u32::from(is_real);
    }
}

/// A state of a game on the fast path, for playtests and searches. It explains nothing, and does
/// not check `always`. After a fault it must be [reset](Self::reset) before it is used again.
#[derive(Clone)]
pub struct Playout {
    game: Game,
    play: AnyPlay,
}

impl<const W: usize> Play<W> {
    /// `spare` holds a play for each further level, so that nothing is allocated on the way.
    fn perft(&self, rules: &Rules<W>, spare: &mut [Play<W>]) -> Result<u64, Box<Trouble>> {
        let outcomes = rules
            .equipment
            .dice
            .as_ref()
            .filter(|_| self.state.stage == Stage::Throw)
            .map_or(0, |dice| dice.outcomes.len());
        let Some((next, spare)) = spare.split_first_mut() else {
            return Ok((outcomes + self.count_choices()) as u64);
        };
        let mut leaves = 0;
        for outcome in 0..outcomes {
            next.follow(self);
            next.throw(rules, outcome);
            leaves += next.trouble.take().map_or_else(|| next.perft(rules, spare), Err)?;
        }
        for group in &self.choices {
            for member in group.targets {
                next.follow(self);
                next.choose(rules, group, member);
                leaves += next.trouble.take().map_or_else(|| next.perft(rules, spare), Err)?;
            }
        }
        Ok(leaves)
    }

    fn reset(&mut self, to: &Self) {
        self.follow(to);
        self.choices.clone_from(&to.choices);
        let mut measures = std::mem::take(&mut self.tally.measures);
        measures.clone_from(&to.tally.measures);
        self.tally = Tally { measures, ..to.tally };
    }
}

impl Playout {
    pub(crate) fn new(game: Game, mut play: AnyPlay) -> Self {
        with_play!(&mut play, |rules, play| {
            (play.fast, play.told) = (true, Vec::new());
            if play.state.stage == Stage::Choose {
                play.work.reset();
                play.find_choices(rules);
            }
        });
        Playout { game, play }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Becomes `to` again, with no allocation if both are of one game.
    pub fn reset(&mut self, to: &Playout) {
        match (&mut self.play, &to.play) {
            (AnyPlay::Narrow(rules, play), AnyPlay::Narrow(its, to))
                if std::sync::Arc::ptr_eq(rules, its) =>
            {
                play.reset(to)
            }
            (AnyPlay::Medium(rules, play), AnyPlay::Medium(its, to))
                if std::sync::Arc::ptr_eq(rules, its) =>
            {
                play.reset(to)
            }
            (AnyPlay::Wide(rules, play), AnyPlay::Wide(its, to)) if std::sync::Arc::ptr_eq(rules, its) => {
                play.reset(to)
            }
            _ => self.clone_from(to),
        }
    }

    pub fn stage(&self) -> Stage {
        with_play!(&self.play, |_, play| play.state.stage)
    }

    pub fn to_act(&self) -> Option<Id> {
        with_play!(&self.play, |_, play| (play.state.stage != Stage::Over).then_some(play.state.to_act))
    }

    /// Each player's place so far; 0 for one who is still playing.
    pub fn places(&self) -> &[u8] {
        with_play!(&self.play, |rules, play| &play.state.places[..rules.equipment.players.len()])
    }

    pub fn tally(&self) -> &Tally {
        with_play!(&self.play, |_, play| &play.tally)
    }

    /// Grows with the time that random play takes beyond the least for an action, but is the same on any machine.
    pub fn effort(&self) -> u64 {
        with_play!(&self.play, |_, play| play.listing)
    }

    /// Replaces the contents of `actions` by the legal actions, in no particular order.
    pub fn legal(&self, actions: &mut Vec<Action>) {
        with_play!(&self.play, |rules, play| play.legal(rules, actions));
    }

    fn outcome(&self) -> Result<(), Fault> {
        match with_play!(&self.play, |_, play| &play.trouble) {
            Some(trouble) => Err(trouble.clone().into_fault(&self.game)),
            None => Ok(()),
        }
    }

    pub fn play(&mut self, action: Action) -> Result<(), PlayError> {
        let is_legal = with_play!(&mut self.play, |rules, play| play.act(rules, action));
        if is_legal { Ok(self.outcome()?) } else { Err(PlayError::Illegal) }
    }

    /// Plays random actions until the game is over, but no more than `most`.
    pub fn play_out(&mut self, rng: &mut Rng, most: u32) -> Result<(), Fault> {
        self.play_out_from(&mut Cups::new(self.game.equipment(), rng), rng, most)
    }

    /// As [`Self::play_out`], with the throws taken from `cups`.
    pub fn play_out_from(&mut self, cups: &mut Cups, rng: &mut Rng, most: u32) -> Result<(), Fault> {
        with_play!(&mut self.play, |rules, play| play.sprint(rules, cups, rng, most, |_| {}));
        self.outcome()
    }

    /// The same game as [`Self::play_out`] plays from the same generator, with its actions added to `line`.
    pub fn play_out_noting(&mut self, rng: &mut Rng, most: u32, line: &mut Vec<Action>) -> Result<(), Fault> {
        let cups = &mut Cups::new(self.game.equipment(), rng);
        with_play!(&mut self.play, |rules, play| play
            .sprint(rules, cups, rng, most, |action| line.push(action)));
        self.outcome()
    }

    /// Counts the sequences of `depth` actions, each outcome of the dice once. The depth is cut to [`limits::PERFT_DEPTH`].
    pub fn perft(&self, depth: usize) -> Result<u64, Fault> {
        let Some(levels) = depth.min(limits::PERFT_DEPTH).checked_sub(1) else { return Ok(1) };
        let leaves =
            with_play!(&self.play, |rules, play| play.perft(rules, &mut vec![(**play).clone(); levels]));
        leaves.map_err(|trouble| trouble.into_fault(&self.game))
    }

    /// The same state on the plain path.
    pub fn position(&self) -> Result<crate::Position, Fault> {
        let mut play = self.play.clone();
        with_play!(&mut play, |rules, play| {
            let found = play.proposals(rules);
            play.fast = false;
            play.adopt(rules, &found, play.state.to_act);
        });
        crate::Position::settle(self.game.clone(), play)
    }
}
