//! The `pravidla` program.

mod commands;
mod error;
mod files;
mod game_args;
mod printer;
mod shell;
mod typed_actions;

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
    Arguments::parse().command.run().map_or_else(error::CliError::report, |()| ExitCode::SUCCESS)
}
