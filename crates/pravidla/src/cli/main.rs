//! The `pravidla` program.

mod choice;
mod commands;
mod failure;
mod files;
mod listed;
mod shell;
mod showing;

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
    command: commands::Command,
}

fn main() -> ExitCode {
    Arguments::parse().command.run().map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
