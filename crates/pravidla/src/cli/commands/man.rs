use std::path::PathBuf;

use clap::CommandFactory;

use crate::failure::{Failure, Outcome};

/// Write a man page for the program, and one for each command
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pravidla man ~/.local/share/man/man1")]
pub struct Man {
    /// The folder to write them to; it is made if it is missing
    folder: PathBuf,
}

impl Man {
    pub fn run(self) -> Outcome {
        let written = std::fs::create_dir_all(&self.folder)
            .and_then(|()| clap_mangen::generate_to(crate::Arguments::command(), &self.folder));
        written.map_err(|error| Failure::Input(format!("cannot write to {}: {error}", self.folder.display())))
    }
}
