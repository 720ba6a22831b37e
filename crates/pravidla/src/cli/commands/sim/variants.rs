//! The games of a comparison. A `--set` or `--with` belongs to the game that was named last before it.

use clap::{ArgMatches, Args, Command, FromArgMatches};
use playtest::{OptionSweep, limits};

use crate::error::{CliError, CliResult};
use crate::game_args::{ChosenGame, GameArgs, RuleArgs};

#[derive(Args)]
struct VariantArgs {
    #[command(flatten)]
    first: GameArgs,
    /// Compare with another game, or the same one. Each --set and --with after it is for that game alone
    #[arg(long, value_name = "GAME")]
    vs: Vec<String>,
    /// Compare values of an option: `6,8`, `6..10`, or with no values, all of them
    #[arg(long, value_name = "OPTION[=VALUES]")]
    sweep: Option<OptionSweep>,
}

pub struct Variants {
    games: Vec<GameArgs>,
    sweep: Option<OptionSweep>,
}

impl Args for Variants {
    fn augment_args(command: Command) -> Command {
        VariantArgs::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        VariantArgs::augment_args_for_update(command)
    }
}

impl FromArgMatches for Variants {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let VariantArgs { first, vs, sweep } = VariantArgs::from_arg_matches(matches)?;
        let places = |argument| matches.indices_of(argument).into_iter().flatten();
        let owners = |argument| places(argument).map(|place| places("vs").filter(|&vs| vs < place).count());
        let names = [first.game].into_iter().chain(vs);
        let mut games: Vec<_> = names.map(|game| GameArgs { game, rule_args: RuleArgs::default() }).collect();
        for (owner, setting) in owners("settings").zip(first.rule_args.settings) {
            games[owner].rule_args.settings.push(setting);
        }
        for (owner, overlay) in owners("overlays").zip(first.rule_args.overlays) {
            games[owner].rule_args.overlays.push(overlay);
        }
        Ok(Variants { games, sweep })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Variants::from_arg_matches(matches).map(|new| *self = new)
    }
}

impl Variants {
    /// One or more: each game, at each value of the sweep.
    pub fn load(&self) -> CliResult<Vec<ChosenGame>> {
        let mut all = Vec::new();
        for choice in &self.games {
            let ChosenGame { loaded, game } = choice.load()?;
            let games = match &self.sweep {
                Some(sweep) => sweep.games(&game).map_err(|errors| loaded.problems(errors))?,
                None => vec![game],
            };
            all.extend(games.into_iter().map(|game| ChosenGame { loaded: loaded.clone(), game }));
            if all.len() > limits::VARIANTS {
                return Err(CliError::Input(format!(
                    "at most {} variants can be compared",
                    limits::VARIANTS
                )));
            }
        }
        Ok(all)
    }
}
