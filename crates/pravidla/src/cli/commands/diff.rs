mod json;
mod text;

use std::io::{self, Write};

use interpreter::Setting;
use rules_diff::{DiffSide, RulebookDiff, SearchLimits, SearchResult};

use crate::error::CliResult;
use crate::game_args::{ChosenGame, RuleArgs, setting};
use crate::shell::quoted;

/// Positions that are compared breadth first, before the random games.
const POSITIONS: usize = 1_500;

/// Show how two games differ, and look for a short line of play in which they part
///
/// With two games, --set and --with apply to both. With one, it is compared with itself as they change it.
/// The status is 0 whether or not the games differ.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  pravidla diff chess knightmate\n  \
                        pravidla diff clovece-classic --with must-capture\n  \
                        pravidla diff clovece --set-a tries=1 --set-b tries=2")]
pub struct DiffArgs {
    /// A shipped game's name, or the path of a rule file
    a: String,
    /// The game to compare it with
    b: Option<String>,
    #[command(flatten)]
    rule_args: RuleArgs,
    /// Set an option of A alone
    #[arg(long, value_name = "OPTION=VALUE", value_parser = setting)]
    set_a: Vec<Setting>,
    /// Set an option of B alone
    #[arg(long, value_name = "OPTION=VALUE", value_parser = setting)]
    set_b: Vec<Setting>,
    /// Add a house rule to A alone
    #[arg(long, value_name = "OVERLAY")]
    with_a: Vec<String>,
    /// Add a house rule to B alone
    #[arg(long, value_name = "OVERLAY")]
    with_b: Vec<String>,
    /// Begin both games from this position, and not from their set-ups
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// How many actions of random games to try
    #[arg(long, value_name = "N", default_value_t = 500_000)]
    actions: u64,
    /// The seed of the random games
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

struct DiffResult {
    sides: [ChosenGame; 2],
    /// Each side as a command line gives it.
    arguments: [String; 2],
    from: Option<String>,
    rulebooks: RulebookDiff,
    search: SearchResult,
}

impl DiffArgs {
    pub fn run(self) -> CliResult {
        let joined = |shared: &RuleArgs, settings: &[Setting], overlays: &[String]| RuleArgs {
            settings: [&shared.settings[..], settings].concat(),
            overlays: [&shared.overlays[..], overlays].concat(),
        };
        let shared = if self.b.is_some() { self.rule_args.clone() } else { RuleArgs::default() };
        let a = (&self.a, joined(&shared, &self.set_a, &self.with_a));
        let b = (self.b.as_ref().unwrap_or(&self.a), joined(&self.rule_args, &self.set_b, &self.with_b));
        let sides = [a.1.load(a.0)?, b.1.load(b.0)?];
        let starts = [sides[0].position(self.from.as_deref())?, sides[1].position(self.from.as_deref())?];
        let diff = DiffResult {
            rulebooks: RulebookDiff::compare(
                sides.each_ref().map(|it| DiffSide { loaded: &it.loaded, game: &it.game }),
            ),
            search: rules_diff::search(
                &starts,
                SearchLimits { positions: POSITIONS, actions: self.actions, seed: self.seed },
            ),
            arguments: [a, b].map(|(game, rule_args)| arguments(game, &rule_args)),
            from: self.from,
            sides,
        };
        let report = if self.json { json::report(&diff).to_string() } else { text::report(&diff) };
        Ok(writeln!(io::stdout(), "{report}")?)
    }
}

fn arguments(game: &str, rule_args: &RuleArgs) -> String {
    let overlays = rule_args.overlays.iter().map(|overlay| format!(" --with {}", quoted(overlay)));
    let settings = rule_args
        .settings
        .iter()
        .map(|it| format!(" --set {}", quoted(&format!("{}={}", it.name, it.value))));
    [quoted(game)].into_iter().chain(overlays).chain(settings).collect()
}

impl DiffResult {
    /// The command that plays a line on one side.
    fn command(&self, side: usize, line: &[String]) -> String {
        let from = self.from.iter().map(|from| format!(" --from {}", quoted(from)));
        let rest: String = from.chain(line.iter().map(|action| format!(" {}", quoted(action)))).collect();
        format!("pravidla moves {}{rest}", self.arguments[side])
    }
}
