use std::io::Write;

use clap::CommandFactory;

use crate::error::CliResult;

/// Print a script that lets a shell complete these commands
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  pravidla completions bash > ~/.local/share/bash-completion/completions/pravidla"
)]
pub struct CompletionsArgs {
    /// The shell that will run it
    shell: clap_complete::Shell,
}

impl CompletionsArgs {
    pub fn run(self) -> CliResult {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::Arguments::command(), "pravidla", &mut script);
        Ok(std::io::stdout().write_all(&script)?)
    }
}
