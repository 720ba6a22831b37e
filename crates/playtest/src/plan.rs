use std::sync::Arc;

use bots::{Bot, Chooser, RandomChooser};
use interpreter::Game;

use crate::{GameSelector, PlaytestError, limits};

/// What is to be played, and by whom.
#[derive(Clone)]
pub struct PlaytestPlan {
    pub game: Game,
    /// One for each player, in the order of play.
    pub seats: Vec<Arc<dyn Chooser>>,
    /// Games are numbered from 1 to this.
    pub games: u64,
    pub seed: u64,
    /// Left out, one for each core.
    pub threads: Option<usize>,
    /// Actions after which a game is stopped, and counted as capped.
    pub cap: u32,
    /// How many of the first games are replayed to count paragraphs and to check `always`. Left out, as many
    /// as cost next to nothing.
    pub sample: Option<u64>,
    /// Games to look out for. [`crate::Results::found`] has them.
    pub wanted: Vec<GameSelector>,
}

impl PlaytestPlan {
    /// Random players in every seat.
    pub fn new(game: &Game, games: u64) -> PlaytestPlan {
        let random: Arc<dyn Chooser> = Arc::new(RandomChooser);
        PlaytestPlan {
            seats: vec![random; game.equipment().players.len()],
            game: game.clone(),
            games,
            seed: 1,
            threads: None,
            cap: limits::DEFAULT_CAP,
            sample: None,
            wanted: Vec::new(),
        }
    }

    pub fn with_bots(self, bots: impl IntoIterator<Item = Bot>) -> PlaytestPlan {
        PlaytestPlan {
            seats: bots.into_iter().map(|bot| Arc::new(bot) as Arc<dyn Chooser>).collect(),
            ..self
        }
    }

    /// Refuses whatever [`Self::run`] would refuse, and plays nothing.
    pub fn check(&self) -> Result<(), PlaytestError> {
        let within = |value: u64, most: u64, what: &str| match value {
            1.. if value <= most => Ok(()),
            _ => Err(PlaytestError::InvalidPlan(format!("{what} must be from 1 to {most}, not {value}"))),
        };
        within(self.games, limits::GAMES, "the number of games")?;
        within(self.cap.into(), limits::CAP.into(), "the cap")?;
        within(self.threads.unwrap_or(1) as u64, limits::THREADS as u64, "the number of threads")?;
        let (players, seats) = (self.game.equipment().players.len(), self.seats.len());
        if players != seats {
            return Err(PlaytestError::InvalidPlan(format!("the game has {players} seats, not {seats}")));
        }
        self.wanted.iter().try_for_each(|wanted| wanted.check(self))
    }

    pub(crate) fn is_all_random(&self) -> bool {
        self.seats.iter().all(|seat| seat.is_uniform())
    }

    pub(crate) fn sample_size(&self) -> u64 {
        let cheap =
            if self.is_all_random() { self.games / limits::SAMPLE_ONE_IN } else { limits::SAMPLE_WITH_BOTS };
        self.sample.unwrap_or(cheap)
    }
}
