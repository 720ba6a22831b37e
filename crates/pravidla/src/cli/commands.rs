//! One file for each command.

mod best;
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
mod profile;
mod replay;
mod rules;
mod schema;
mod serve;
mod sim;
mod solve;
mod test;
mod train;
mod why;

use i18n::Language;

use crate::error::CliResult;

#[derive(clap::Subcommand)]
pub enum CliCommand {
    Play(play::PlayArgs),
    Serve(serve::ServeArgs),
    List(list::ListArgs),
    Replay(replay::ReplayArgs),
    Why(why::WhyArgs),
    Moves(moves::MovesArgs),
    Best(best::BestArgs),
    Rules(rules::RulesArgs),
    New(new::NewArgs),
    Check(check::CheckArgs),
    Test(test::TestArgs),
    Explain(explain::ExplainArgs),
    Diff(diff::DiffArgs),
    Sim(sim::SimArgs),
    Solve(solve::SolveArgs),
    Train(train::TrainArgs),
    Profile(profile::ProfileArgs),
    Perft(perft::PerftArgs),
    Lsp(lsp::LspArgs),
    Schema(schema::SchemaArgs),
    Completions(completions::CompletionsArgs),
    Man(man::ManArgs),
}

impl CliCommand {
    /// The language of its errors.
    pub fn language(&self) -> Language {
        match self {
            CliCommand::Play(command) => command.lang.language,
            CliCommand::List(command) => command.lang.language,
            CliCommand::Replay(command) => command.lang.language,
            CliCommand::Why(command) => command.lang.language,
            CliCommand::Moves(command) => command.lang.language,
            CliCommand::Best(command) => command.lang.language,
            CliCommand::Rules(command) => command.lang.language,
            CliCommand::Check(command) => command.lang.language,
            CliCommand::Test(command) => command.lang.language,
            CliCommand::Sim(command) => command.lang.language,
            CliCommand::Solve(command) => command.lang.language,
            CliCommand::Train(command) => command.lang.language,
            _ => Language::default(),
        }
    }

    pub fn run(self) -> CliResult {
        match self {
            CliCommand::Play(command) => command.run(),
            CliCommand::Serve(command) => command.run(),
            CliCommand::List(command) => command.run(),
            CliCommand::Replay(command) => command.run(),
            CliCommand::Why(command) => command.run(),
            CliCommand::Moves(command) => command.run(),
            CliCommand::Best(command) => command.run(),
            CliCommand::Rules(command) => command.run(),
            CliCommand::New(command) => command.run(),
            CliCommand::Check(command) => command.run(),
            CliCommand::Test(command) => command.run(),
            CliCommand::Explain(command) => command.run(),
            CliCommand::Diff(command) => command.run(),
            CliCommand::Sim(command) => command.run(),
            CliCommand::Solve(command) => command.run(),
            CliCommand::Train(command) => command.run(),
            CliCommand::Profile(command) => command.run(),
            CliCommand::Perft(command) => command.run(),
            CliCommand::Lsp(command) => command.run(),
            CliCommand::Schema(command) => command.run(),
            CliCommand::Completions(command) => command.run(),
            CliCommand::Man(command) => command.run(),
        }
    }
}
