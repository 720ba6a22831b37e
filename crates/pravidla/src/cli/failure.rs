use std::io::{self, IsTerminal};
use std::process::ExitCode;

use shelf::Problems;

/// Why a command ends with a status other than 0.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Something in the rule files or the options.
    #[error(transparent)]
    Rules(#[from] Problems),
    /// Other wrong input.
    #[error("{0}")]
    Input(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub type Outcome<T = ()> = Result<T, Failure>;

pub fn wants_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

impl Failure {
    pub fn report(self) -> ExitCode {
        match self {
            // Whoever read our output has had enough of it.
            Failure::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Failure::Rules(problems) => eprintln!("{}", problems.render(wants_colour(&io::stderr()))),
            other => eprintln!("error: {other}"),
        }
        ExitCode::FAILURE
    }
}
