//! One file for each command.

mod check;
mod completions;
mod diff;
mod explain;
mod list;
mod lsp;
mod man;
mod moves;
mod new;
mod perft;
mod play;
mod replay;
mod rules;
mod schema;
mod serve;
mod sim;
mod test;
mod why;

use crate::failure::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    Play(play::Play),
    Serve(serve::Serve),
    List(list::List),
    Replay(replay::Replay),
    Why(why::Why),
    Moves(moves::Moves),
    Rules(rules::Rules),
    New(new::New),
    Check(check::Check),
    Test(test::Test),
    Explain(explain::Explain),
    Diff(diff::Diff),
    Sim(sim::Sim),
    Perft(perft::Perft),
    Lsp(lsp::Lsp),
    Schema(schema::Schema),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Command::Play(command) => command.run(),
            Command::Serve(command) => command.run(),
            Command::List(command) => command.run(),
            Command::Replay(command) => command.run(),
            Command::Why(command) => command.run(),
            Command::Moves(command) => command.run(),
            Command::Rules(command) => command.run(),
            Command::New(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Test(command) => command.run(),
            Command::Explain(command) => command.run(),
            Command::Diff(command) => command.run(),
            Command::Sim(command) => command.run(),
            Command::Perft(command) => command.run(),
            Command::Lsp(command) => command.run(),
            Command::Schema(command) => command.run(),
            Command::Completions(command) => command.run(),
            Command::Man(command) => command.run(),
        }
    }
}
