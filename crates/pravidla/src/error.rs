use interpreter::RuntimeError;
use loader::{Loaded, Problems};
use notation::NotationError;

/// What went wrong. It prints as the program would print it, with the file, line and column if there are any.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// Whose mistake an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A rule file, an overlay or a setting is wrong, or a hole in the rules showed in play.
    Rules,
    /// A position or an action cannot be read.
    Notation,
    /// The rules refuse an action.
    Illegal,
    /// A playtest cannot be run as it was asked for.
    Playtest,
}

impl Error {
    /// Whose mistake it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(kind: ErrorKind, message: impl ToString) -> Error {
        Error { kind, message: message.to_string() }
    }

    pub(crate) fn problems(problems: Problems) -> Error {
        Error::new(ErrorKind::Rules, problems)
    }

    pub(crate) fn runtime_error(error: RuntimeError, loaded: &Loaded) -> Error {
        Error::problems(loaded.diagnose(&error))
    }

    pub(crate) fn notation(error: NotationError) -> Error {
        let help = error.help.map_or(String::new(), |help| format!("; {help}"));
        Error::new(ErrorKind::Notation, error.message + &help)
    }
}
