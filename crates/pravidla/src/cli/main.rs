//! The `pravidla` program.

mod commands;
mod error;
mod files;
mod game_args;
mod model_cache;
mod numbers;
mod output_file;
mod printer;
mod shell;
mod signals;
mod streams;
mod training;
mod typed_actions;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

/// Board games as rule files: a rulebook that runs.
#[derive(Parser)]
#[command(
    name = "pravidla",
    version,
    after_help = "Examples:
  pravidla play clovece
  pravidla serve
  pravidla new house-rule grandmas --for clovece-classic"
)]
struct Arguments {
    #[command(subcommand)]
    command: commands::CliCommand,
}

fn main() -> ExitCode {
    let arguments = Arguments::try_parse();
    let language = arguments.as_ref().map(|it| it.command.language()).unwrap_or_default();
    let done = match arguments {
        Ok(arguments) => arguments.command.run(),
        Err(error) if error.use_stderr() => error.exit(),
        // The help or the version. `exit` would not notice that it could not be written.
        Err(help) => help.print().map_err(Into::into),
    };
    let done = done.and_then(|()| Ok(std::io::stdout().flush()?));
    done.map_or_else(|error| error.report(language), |()| ExitCode::SUCCESS)
}
