use diagnostics::{Code, Diagnostic, Severity, Sources};
use i18n::{Language, tr};
use loader::Problems;
use notation::NotationError;
use serde::Serialize;
use ts_rs::TS;

/// Why a request gets no answer.
pub enum ApiError {
    /// A request that the page would not send.
    Malformed(String),
    /// The id of a message for players, and the cause in English for whoever looks into it.
    Input(&'static str, String),
    Rules(Problems),
    TooSlow,
    Bug,
}

pub(crate) type ApiResult<T> = Result<T, ApiError>;

/// An answer that says no.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "ObjectionData")]
pub struct Objection {
    /// The status of HTTP that fits it.
    pub status: u16,
    /// For players.
    pub message: String,
    pub detail: String,
    pub problems: Vec<Problem>,
}

/// A diagnostic, as the editor shows it.
#[derive(Debug, Serialize, TS)]
pub struct Problem {
    is_error: bool,
    message: String,
    help: Vec<String>,
    place: Option<Place>,
}

/// Lines and columns count from 1, columns in characters.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Place {
    file: String,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
}

impl From<diagnostics::Place> for Place {
    fn from(diagnostics::Place { file, line, column, end_line, end_column }: diagnostics::Place) -> Place {
        Place { file, line, column, end_line, end_column }
    }
}

impl Problem {
    /// In Slovak, the English message stands under the headline.
    pub(crate) fn new(sources: &Sources, diagnostic: &Diagnostic, language: Language) -> Problem {
        let (mut message, mut help) = (diagnostic.message.clone(), diagnostic.help.clone());
        if language == Language::Slovak {
            help.insert(0, std::mem::replace(&mut message, loader::headline(diagnostic.code, language)));
        }
        if diagnostic.code == Code::MissingFile {
            help.push(tr!(language, "api-only-known-files"));
        }
        let place = diagnostic.span.and_then(|span| sources.place(span)).map(Place::from);
        Problem { is_error: diagnostic.severity == Severity::Error, message, help, place }
    }
}

impl ApiError {
    pub fn malformed(cause: impl ToString) -> ApiError {
        ApiError::Malformed(cause.to_string())
    }

    pub(crate) fn input(id: &'static str, cause: impl ToString) -> ApiError {
        ApiError::Input(id, cause.to_string())
    }

    pub fn objection(self, language: Language) -> Objection {
        let told =
            |status, id, detail| Objection { status, message: tr!(language, id), detail, problems: vec![] };
        match self {
            ApiError::Malformed(cause) => told(400, "api-malformed", cause),
            ApiError::Input(id, cause) => told(422, id, cause),
            ApiError::TooSlow => told(503, "page-too-slow", String::new()),
            ApiError::Bug => told(500, "page-bug", String::new()),
            ApiError::Rules(found) => Objection {
                status: 422,
                message: found.for_players(language).join(" "),
                detail: found.to_string(),
                problems: found
                    .diagnostics
                    .iter()
                    .map(|it| Problem::new(&found.sources, it, language))
                    .collect(),
            },
        }
    }
}

impl From<Problems> for ApiError {
    fn from(problems: Problems) -> ApiError {
        ApiError::Rules(problems)
    }
}

impl From<NotationError> for ApiError {
    fn from(error: NotationError) -> ApiError {
        ApiError::input("api-bad-position", error)
    }
}
