use std::io::Write;

use crate::error::CliResult;
use crate::game_args::GameArgs;

/// Count the sequences of so many actions
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pravidla perft chess 4")]
pub struct PerftArgs {
    #[command(flatten)]
    game: GameArgs,
    /// How many actions deep; each outcome of the dice counts once
    #[arg(value_parser = clap::value_parser!(u8).range(0..=interpreter::limits::PERFT_DEPTH as i64))]
    depth: u8,
    /// Begin from this position, and not from the set-up
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
}

impl PerftArgs {
    pub fn run(self) -> CliResult {
        let chosen = self.game.load()?;
        let leaves = chosen.position(self.from.as_deref())?.playout().perft(self.depth.into());
        Ok(writeln!(std::io::stdout(), "{}", leaves.map_err(|error| chosen.runtime_error(error))?)?)
    }
}
