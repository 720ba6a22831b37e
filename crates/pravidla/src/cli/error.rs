use std::io;
use std::process::ExitCode;

use bots::UnknownPlayer;
use diagnostics::{Code, Diagnostic, Sources, Span, printable};
use i18n::{Language, tr};
use loader::Problems;
use notation::NotationError;

use crate::streams::{tell, wants_colour};

/// Why a command ends with a status other than 0.
#[derive(Debug, thiserror::Error)]
pub enum CliError {
    /// Something with a place: in a file, an option, a position or a list of actions.
    #[error(transparent)]
    Rules(#[from] Problems),
    /// Other wrong input.
    #[error("{0}")]
    Input(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub type CliResult<T = ()> = Result<T, CliError>;

impl CliError {
    /// An error with a caret under a part of `text`, which the command line gave as `argument`.
    pub fn notation(code: Code, argument: &str, text: &str, error: NotationError) -> CliError {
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

    pub fn unknown_player(error: UnknownPlayer, language: Language) -> CliError {
        let (game, player, known) =
            (printable(&error.game), printable(&error.player), error.known.join(", "));
        CliError::Input(tr!(language, "play-unknown-player", game = game, player = player, known = known))
    }

    pub fn report(self, language: Language) -> ExitCode {
        let message = match self {
            // The reader closed the pipe, as `head` does. A command that could still fail uses `TolerantStdout`.
            CliError::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            CliError::Rules(problems) => problems.render_in(language, wants_colour(&io::stderr())),
            other => tr!(language, "problem-error", message = other.to_string()),
        };
        tell(message);
        ExitCode::FAILURE
    }
}

/// The error with its message in `language`, if it is one for players.
pub fn translated(error: NotationError, language: Language) -> NotationError {
    match &error.for_players {
        Some(told) => NotationError { message: loader::in_words(told, language), ..error },
        None => error,
    }
}
