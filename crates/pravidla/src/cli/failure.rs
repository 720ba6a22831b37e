use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use diagnostics::{Code, Diagnostic, Sources, Span};
use interpreter::NotationError;
use shelf::Problems;

/// Why a command ends with a status other than 0.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Something with a place: in a file, an option, a position or a list of actions.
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
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    stream.is_terminal() && !is_dumb && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

impl Failure {
    /// An error with a caret under a part of `text`, which the command line gave as `argument`.
    pub fn misread(code: Code, argument: &str, text: &str, error: NotationError) -> Failure {
        let mut sources = Sources::default();
        let span = Span {
            file: sources.add(argument, text),
            start: error.range.start as u32,
            end: error.range.end as u32,
        };
        let diagnostic =
            error.help.into_iter().fold(Diagnostic::error(code, span, error.message), Diagnostic::help);
        Problems { diagnostics: vec![diagnostic], sources: sources.into() }.into()
    }

    pub fn report(self) -> ExitCode {
        let message = match self {
            // Whoever read our output has had enough of it.
            Failure::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Failure::Rules(problems) => problems.render(wants_colour(&io::stderr())),
            other => format!("error: {other}"),
        };
        // With stderr closed, the status is all that is left to tell it by.
        writeln!(io::stderr(), "{message}").ok();
        ExitCode::FAILURE
    }
}
