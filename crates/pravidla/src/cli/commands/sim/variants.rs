//! The games of a comparison. A `--set` or `--with` belongs to the game that was named last before it.

use clap::{ArgMatches, Args, Command, FromArgMatches};
use playtest::{Sweep, limits};

use crate::choice::{Chosen, GameChoice, Variation};
use crate::failure::{Failure, Outcome};

#[derive(Args)]
struct Written {
    #[command(flatten)]
    first: GameChoice,
    /// Compare with another game, or the same one. Each --set and --with after it is for that game alone
    #[arg(long, value_name = "GAME")]
    vs: Vec<String>,
    /// Compare values of an option: `6,8`, `6..10`, or with no values, all of them
    #[arg(long, value_name = "OPTION[=VALUES]")]
    sweep: Option<Sweep>,
}

pub struct Variants {
    games: Vec<GameChoice>,
    sweep: Option<Sweep>,
}

impl Args for Variants {
    fn augment_args(command: Command) -> Command {
        Written::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Written::augment_args_for_update(command)
    }
}

impl FromArgMatches for Variants {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let Written { first, vs, sweep } = Written::from_arg_matches(matches)?;
        let places = |argument| matches.indices_of(argument).into_iter().flatten();
        let owners = |argument| places(argument).map(|place| places("vs").filter(|&vs| vs < place).count());
        let names = [first.game].into_iter().chain(vs);
        let mut games: Vec<_> =
            names.map(|game| GameChoice { game, variation: Variation::default() }).collect();
        for (owner, setting) in owners("settings").zip(first.variation.settings) {
            games[owner].variation.settings.push(setting);
        }
        for (owner, overlay) in owners("overlays").zip(first.variation.overlays) {
            games[owner].variation.overlays.push(overlay);
        }
        Ok(Variants { games, sweep })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Variants::from_arg_matches(matches).map(|new| *self = new)
    }
}

impl Variants {
    /// One or more: each game, at each value of the sweep.
    pub fn load(&self) -> Outcome<Vec<Chosen>> {
        let mut all = Vec::new();
        for choice in &self.games {
            let Chosen { loaded, game } = choice.load()?;
            let games = match &self.sweep {
                Some(sweep) => sweep.games(&game).map_err(|errors| loaded.problems(errors))?,
                None => vec![game],
            };
            all.extend(games.into_iter().map(|game| Chosen { loaded: loaded.clone(), game }));
            if all.len() > limits::VARIANTS {
                return Err(Failure::Input(format!("at most {} variants can be compared", limits::VARIANTS)));
            }
        }
        Ok(all)
    }
}
