use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use diagnostics::{Code, Report};
use interpreter::NotationError;
use serde_json::{Value, json};
use shelf::Problems;

/// Why a request gets no answer.
pub(crate) struct Refusal {
    status: StatusCode,
    message: String,
    problems: Vec<Report>,
}

pub(crate) type Answer<T = Value> = Result<T, Refusal>;

impl Refusal {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Refusal {
        Refusal { status, message: message.into(), problems: Vec::new() }
    }

    /// A request that is well formed, and asks for what cannot be.
    pub fn input(message: impl ToString) -> Refusal {
        Refusal::new(StatusCode::UNPROCESSABLE_ENTITY, message.to_string())
    }
}

impl From<Problems> for Refusal {
    fn from(mut problems: Problems) -> Refusal {
        for missing in problems.diagnostics.iter_mut().filter(|it| it.code == Code::MissingFile) {
            missing.help.push("the table reads only the files that `pravidla serve` was started with".into());
        }
        let reports = problems.diagnostics.iter().map(|it| problems.sources.report(it)).collect();
        Refusal { problems: reports, ..Refusal::input(problems) }
    }
}

impl From<NotationError> for Refusal {
    fn from(error: NotationError) -> Refusal {
        Refusal::input(error)
    }
}

pub(crate) fn json_response(value: &Value) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], value.to_string()).into_response()
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, json_response(&json!({"message": self.message, "problems": self.problems})))
            .into_response()
    }
}
