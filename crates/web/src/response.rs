use api::Objection;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key of an answer is a string")
}

pub(crate) fn json_response(status: StatusCode, json: String) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], json).into_response()
}

/// For a request that never reaches a call.
pub(crate) fn refusal(status: StatusCode, message: &str) -> Response {
    let (message, detail) = (message.into(), String::new());
    json_response(
        status,
        to_json(&Objection { status: status.as_u16(), message, detail, problems: Vec::new() }),
    )
}
