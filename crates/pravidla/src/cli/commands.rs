//! One file for each command.

mod moves;
mod perft;
mod sim;

use crate::failure::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    Moves(moves::Moves),
    Perft(perft::Perft),
    Sim(sim::Sim),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Moves(command) => command.run(),
            Command::Perft(command) => command.run(),
            Command::Sim(command) => command.run(),
        }
    }
}
