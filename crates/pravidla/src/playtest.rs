use std::sync::Arc;

use bots::{Chooser, Seat};

use crate::bot::BotAdapter;
use crate::{Bot, Error, ErrorKind, Game, Report};

/// Many games, as `pravidla sim` plays them. A seed gives the same report on any number of threads.
///
/// ```
/// let game = pravidla::Rules::named("clovece").load()?;
/// let report = game.playtest(200).seed(7).run()?;
/// assert_eq!(report.games(), 200);
/// assert!(report.measure("tallest_stack").unwrap().value > 2.0);
/// # Ok::<(), pravidla::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Playtest {
    game: Game,
    plan: playtest::PlaytestPlan,
    seats: Vec<Seat<Result<Arc<dyn Chooser>, Error>>>,
    models: Arc<bots::Models>,
}

impl Playtest {
    pub(crate) fn new(game: Game, games: u64) -> Playtest {
        Playtest {
            plan: playtest::PlaytestPlan::new(game.inner(), games),
            game,
            seats: Vec::new(),
            models: Arc::default(),
        }
    }

    /// What the dice and the bots' choices follow from. Left out, 1.
    pub fn seed(mut self, seed: u64) -> Playtest {
        self.plan.seed = seed;
        self
    }

    /// Left out, one for each core.
    pub fn threads(mut self, threads: usize) -> Playtest {
        self.plan.threads = Some(threads);
        self
    }

    /// The number of actions after which a game is stopped, and counted as capped.
    pub fn cap(mut self, actions: u32) -> Playtest {
        self.plan.cap = actions;
        self
    }

    /// Gives a player's seat to a bot of one's own. The player `all` is everyone who has no other seat.
    pub fn seat(mut self, player: &str, bot: impl Bot) -> Playtest {
        self.seats.push(Seat {
            player: player.into(),
            occupant: Ok(Arc::new(BotAdapter { bot, game: self.game.clone() })),
        });
        self
    }

    /// Gives a player's seat to a built-in bot: `random`, `quick`, `easy`, `normal` or `strong`. All but the first
    /// learn the game when it is first played, which takes a second, and for `quick` a few.
    pub fn seat_built_in(mut self, player: &str, bot: &str) -> Playtest {
        let bot = bots::BuiltInBot::named(bot).map_err(|error| Error::new(ErrorKind::Playtest, error));
        let seated = |level: bots::BuiltInBot| {
            Arc::new(self.models.bot(level, self.game.inner(), level.training_for_playtest()))
                as Arc<dyn Chooser>
        };
        self.seats.push(Seat { player: player.into(), occupant: bot.map(seated) });
        self
    }

    /// Plays the games.
    pub fn run(&self) -> Result<Report, Error> {
        if let Some(error) = self.seats.iter().find_map(|seat| seat.occupant.as_ref().err()) {
            return Err(error.clone());
        }
        let seats = bots::assign_seats(self.game.inner(), &self.seats, Ok(Arc::new(bots::RandomChooser)));
        let seats = seats
            .map_err(|error| Error::new(ErrorKind::Playtest, error))?
            .into_iter()
            .collect::<Result<_, _>>()?;
        let results =
            playtest::PlaytestPlan { seats, ..self.plan.clone() }.run(&playtest::RunControl::default());
        results.map(|results| Report::new(self.game.clone(), results)).map_err(|error| match error {
            playtest::PlaytestError::Rules(failed) => Error::runtime_error(failed.error, self.game.loaded()),
            playtest::PlaytestError::IllegalChoice { .. } => Error::new(ErrorKind::Illegal, error),
            other => Error::new(ErrorKind::Playtest, other),
        })
    }
}
