//! What the page can ask. Each call is a POST of JSON, but for `load`, which takes the bytes of a saved game.
//! `page/scripts/types.d.ts` describes the answers.

mod catalogue;
mod check;
mod describe;
mod files;
mod play;
mod playtest;
mod view;

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::post;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::refusal::{Answer, Refusal, json_response};
use crate::rules::{Choice, Compiled, Lang, Table};
use crate::work::{Lane, Stop};
use crate::{Given, limits};

struct Shared {
    given: Option<Given>,
    compiled: Compiled,
    moves: Lane,
    bots: Lane,
    /// For what reads or runs a whole rulebook.
    books: Lane,
    playtests: Lane,
}

/// One request, on a thread that may take its time.
struct Call {
    shared: Arc<Shared>,
    body: Bytes,
    stop: Stop,
}

/// What every call about a game has, with what is its own.
#[derive(Deserialize)]
struct Asked<T> {
    #[serde(flatten)]
    choice: Choice,
    #[serde(default)]
    lang: Lang,
    #[serde(flatten)]
    rest: T,
}

#[derive(Deserialize)]
struct NothingMore {}

impl Call {
    fn read<T: DeserializeOwned>(&self) -> Answer<T> {
        serde_json::from_slice(&self.body).map_err(|error| {
            Refusal::new(StatusCode::BAD_REQUEST, format!("this request cannot be read: {error}"))
        })
    }

    fn table<T: DeserializeOwned>(&self) -> Answer<(Table, Asked<T>)> {
        let asked: Asked<T> = self.read()?;
        Ok((self.shared.compiled.table(&asked.choice)?, asked))
    }
}

pub(crate) fn routes(given: Option<Given>) -> Router {
    Router::new().route("/api/{name}", post(answer)).with_state(Arc::new(Shared {
        given,
        compiled: Compiled::default(),
        moves: Lane::new(8, limits::REQUEST_TIME),
        bots: Lane::new(2, limits::BOT_TIME),
        books: Lane::new(2, limits::REQUEST_TIME),
        playtests: Lane::new(1, limits::PLAYTEST_TIME),
    }))
}

async fn answer(
    State(shared): State<Arc<Shared>>,
    Path(name): Path<String>,
    body: Result<Bytes, BytesRejection>,
) -> Answer<Response> {
    let (lane, work): (_, fn(&Call) -> Answer) = match name.as_str() {
        "given" => (&shared.moves, |call| Ok(json!(call.shared.given.as_ref().map(Given::describe)))),
        "disk" => (&shared.moves, |call| Ok(call.shared.given.as_ref().map_or(json!([]), Given::read_again))),
        "games" => (&shared.books, catalogue::games),
        "open" => (&shared.moves, describe::open),
        "replay" => (&shared.moves, play::replay),
        "act" => (&shared.moves, play::act),
        "throw" => (&shared.moves, play::throw),
        "suggest" => (&shared.bots, play::suggest),
        "save" => (&shared.moves, files::save),
        "load" => (&shared.books, files::load),
        "rulebook" => (&shared.books, files::rulebook),
        "check" => (&shared.books, check::check),
        "playtest" => (&shared.playtests, playtest::compare),
        _ => return Err(Refusal::new(StatusCode::NOT_FOUND, "there is no such call")),
    };
    let body = body.map_err(|error| {
        let most = limits::REQUEST_BYTES >> 20;
        Refusal::new(error.status(), format!("this request is cut off, or has more than {most} MiB"))
    })?;
    let shared = shared.clone();
    Ok(json_response(&lane.run(move |stop| work(&Call { shared, body, stop })).await?))
}
