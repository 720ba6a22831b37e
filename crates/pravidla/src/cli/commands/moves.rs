use std::io::Write;

use crate::error::CliResult;
use crate::game_args::{GameArgs, LanguageArgs};
use crate::printer::StatePrinter;
use crate::streams::TolerantStdout;
use crate::typed_actions::TypedActions;

/// Play some actions, and show the state reached
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pravidla moves clovece roll:6 pawn@t0")]
pub struct MovesArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Begin from this position, and not from the set-up
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// Print each state as one line of JSON
    #[arg(long)]
    json: bool,
    /// Show the first state, and one after every action
    #[arg(long)]
    each: bool,
    /// Print it all as an example, ready to paste into a rule file; the last action may be a refused one
    #[arg(long, conflicts_with_all = ["json", "each"])]
    example: bool,
    #[command(flatten)]
    pub lang: LanguageArgs,
    /// Throws and choices, such as roll:6, e2-e4, pawn@t0, remove:c3 or pass; in chess also Nf3, or a PGN
    #[arg(value_name = "ACTION")]
    actions: Vec<String>,
}

impl MovesArgs {
    pub fn run(self) -> CliResult {
        let (chosen, out) = (self.game.load()?, &mut TolerantStdout);
        let printer = StatePrinter::new(&chosen.game, self.lang.of(&chosen.game)?, self.json);
        let mut listed = TypedActions::new(&chosen, &printer.words, &self.actions)?;
        let mut session = listed.session(self.from.as_deref())?;
        let start = session.start().clone();
        if self.example {
            let last = listed.play_all_but_last(&mut session)?;
            let actions: Vec<_> = session.actions().iter().copied().chain(last).collect();
            return Ok(write!(out, "{}", examples::as_example(&start, &actions))?);
        }
        let steps = std::iter::from_fn(|| listed.play_next(&mut session));
        printer.steps(out, &start, steps, self.each)
    }
}
