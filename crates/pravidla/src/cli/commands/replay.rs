use std::path::PathBuf;

use crate::error::CliResult;
use crate::files;
use crate::game_args::LanguageArgs;
use crate::printer::StatePrinter;

/// Tell a saved game action by action, and show where it stands
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pravidla replay clovece.saved")]
pub struct ReplayArgs {
    /// A saved game
    file: PathBuf,
    /// Print each state as one line of JSON, as `moves` does
    #[arg(long)]
    json: bool,
    /// Show the first state, and one after every action
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    pub lang: LanguageArgs,
}

impl ReplayArgs {
    pub fn run(self) -> CliResult {
        let ((session, _), out) =
            (files::read_saved(&self.file, self.lang.language)?, &mut std::io::stdout().lock());
        let printer = StatePrinter::new(session.game(), self.lang.of(session.game())?, self.json);
        printer.steps(out, session.start(), session.steps().map(Ok), self.each)
    }
}
