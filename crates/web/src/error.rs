use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use diagnostics::{Code, JsonDiagnostic};
use loader::Problems;
use notation::NotationError;
use serde_json::{Value, json};

/// Why a request gets no answer.
pub(crate) struct ApiError {
    status: StatusCode,
    message: String,
    problems: Vec<JsonDiagnostic>,
}

pub(crate) type ApiResult<T = Value> = Result<T, ApiError>;

impl ApiError {
    pub fn new(status: StatusCode, message: impl Into<String>) -> ApiError {
        ApiError { status, message: message.into(), problems: Vec::new() }
    }

    /// A request that is well formed, and asks for what cannot be.
    pub fn input(message: impl ToString) -> ApiError {
        ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, message.to_string())
    }
}

impl From<Problems> for ApiError {
    fn from(mut problems: Problems) -> ApiError {
        for missing in problems.diagnostics.iter_mut().filter(|it| it.code == Code::MissingFile) {
            missing.help.push("the table reads only the files that `pravidla serve` was started with".into());
        }
        let reports = problems.diagnostics.iter().map(|it| problems.sources.to_json(it)).collect();
        ApiError { problems: reports, ..ApiError::input(problems) }
    }
}

impl From<NotationError> for ApiError {
    fn from(error: NotationError) -> ApiError {
        ApiError::input(error)
    }
}

pub(crate) fn json_response(value: &Value) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], value.to_string()).into_response()
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status, json_response(&json!({"message": self.message, "problems": self.problems})))
            .into_response()
    }
}
