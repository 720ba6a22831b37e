//! One file for each command.

mod check;
mod moves;
mod perft;
mod sim;
mod test;

use crate::failure::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Check),
    Moves(moves::Moves),
    Perft(perft::Perft),
    Sim(sim::Sim),
    Test(test::Test),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Check(command) => command.run(),
            Command::Moves(command) => command.run(),
            Command::Perft(command) => command.run(),
            Command::Sim(command) => command.run(),
            Command::Test(command) => command.run(),
        }
    }
}
