use std::io::Write;

use clap::CommandFactory;

use crate::failure::Outcome;

/// Print a script that lets a shell complete these commands
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  pravidla completions bash > ~/.local/share/bash-completion/completions/pravidla"
)]
pub struct Completions {
    /// The shell that will run it
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> Outcome {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::Arguments::command(), "pravidla", &mut script);
        Ok(std::io::stdout().write_all(&script)?)
    }
}
