use std::path::PathBuf;

use clap::CommandFactory;

use crate::error::{CliError, CliResult};

/// Write a man page for the program, and one for each command
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pravidla man ~/.local/share/man/man1")]
pub struct ManArgs {
    /// The folder to write them to; it is made if it is missing
    folder: PathBuf,
}

impl ManArgs {
    pub fn run(self) -> CliResult {
        let written = std::fs::create_dir_all(&self.folder)
            .and_then(|()| clap_mangen::generate_to(crate::Arguments::command(), &self.folder));
        written
            .map_err(|error| CliError::Input(format!("cannot write to {}: {error}", self.folder.display())))
    }
}
