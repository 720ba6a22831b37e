mod json;
mod progress;
mod text;

use std::io::Write;

use i18n::tr;
use interpreter::{Action, Player, Playout};
use notation::PositionText;
use render::Words;
use solver::{Limits, Line, Solution, SolveError, Value, limits};

use crate::error::{CliError, CliResult};
use crate::game_args::{ChosenGame, GameArgs, LanguageArgs};
use crate::typed_actions::TypedActions;
use progress::ProgressLine;

const MIB: usize = 1 << 20;

/// Work out a small game or an ending exactly
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pravidla solve chess --from \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"")]
pub struct SolveArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Begin from this position, and not from the set-up
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
    /// Give up if more positions than this can be reached
    #[arg(long, value_name = "N", default_value_t = limits::DEFAULT_POSITIONS as u32,
        value_parser = clap::value_parser!(u32).range(1..=limits::POSITIONS as i64))]
    max_positions: u32,
    /// Give up if the positions need more memory than this, in MiB
    #[arg(long, value_name = "MIB", default_value_t = (limits::DEFAULT_MEMORY / MIB) as u32,
        value_parser = clap::value_parser!(u32).range(1..))]
    max_memory: u32,
    #[command(flatten)]
    pub lang: LanguageArgs,
    /// Throws and choices to play first
    #[arg(value_name = "ACTION")]
    actions: Vec<String>,
}

/// What the text and the JSON both show.
struct Answer<'a> {
    solution: &'a Solution,
    /// The one whom the values are for.
    player: Player,
    value: Value,
    line: Line,
    action_values: Vec<(Action, Option<Value>)>,
}

impl SolveArgs {
    pub fn run(self) -> CliResult {
        let chosen = self.game.load()?;
        let words = Words::new(&chosen.game, self.lang.of(&chosen.game)?);
        let session = TypedActions::new(&chosen, &words, &self.actions)?.play_all(self.from.as_deref())?;
        let start = session.position().playout();
        let solution = self.solve(&start, &words).map_err(|error| self.refusal(error, &chosen, &words))?;
        let answer = Answer {
            solution: &solution,
            player: solution.player(&start),
            value: solution.value(&start).expect("a solution has the value of its start"),
            line: solution.best_line(),
            action_values: solution.action_values(&start),
        };
        let shown = if self.json { json::show(&answer).to_string() } else { text::show(&answer, &words) };
        Ok(writeln!(std::io::stdout(), "{shown}")?)
    }

    fn solve(&self, start: &Playout, words: &Words) -> Result<Solution, SolveError> {
        let memory = (self.max_memory as usize).saturating_mul(MIB);
        let mut line = ProgressLine::new(words);
        solver::solve(start, Limits { positions: self.max_positions as usize, memory }, &mut |it| {
            line.show(it)
        })
    }

    fn refusal(&self, error: SolveError, chosen: &ChosenGame, words: &Words) -> CliError {
        let (positions, memory) = (words.count(self.max_positions as usize), self.max_memory);
        let language = words.language;
        CliError::Input(match error {
            SolveError::Rules(error) => return chosen.runtime_error(error),
            SolveError::TooManySides(count) => tr!(language, "solve-too-many-sides", count = count),
            SolveError::NoConvergence => tr!(language, "solve-no-convergence"),
            SolveError::TooManyPositions => tr!(language, "solve-too-many-positions", positions = positions),
            SolveError::TooMuchMemory => tr!(language, "solve-too-much-memory", memory = memory),
            SolveError::TooLargeWithCounts => {
                tr!(language, "solve-too-large-with-counts", positions = positions, memory = memory)
            }
        })
    }
}

/// The text of the position with this number.
fn position_text(solution: &Solution, number: usize) -> Option<String> {
    Some(solution.position(number)?.position().ok()?.text())
}
