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
use bots::Models;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::error::{ApiError, ApiResult, json_response};
use crate::rules::{GameCache, GameSpec, Lang, LoadedGame};
use crate::work::{StopFlag, WorkQueue};
use crate::{StartupGame, limits};

struct ServerState {
    startup: Option<StartupGame>,
    cache: GameCache,
    /// Kept in memory alone, since no request may lead to the disk.
    models: Models,
    moves: WorkQueue,
    bots: WorkQueue,
    /// For what reads or runs a whole rulebook.
    rulebooks: WorkQueue,
    playtests: WorkQueue,
}

/// One request, on a thread that may take its time.
struct Call {
    state: Arc<ServerState>,
    body: Bytes,
    stop: StopFlag,
}

/// The keys of every request about a game, and the call's own parameters.
#[derive(Deserialize)]
struct GameRequest<T> {
    #[serde(flatten)]
    spec: GameSpec,
    #[serde(default)]
    lang: Lang,
    #[serde(flatten)]
    params: T,
}

#[derive(Deserialize)]
struct NoParams {}

impl Call {
    fn read<T: DeserializeOwned>(&self) -> ApiResult<T> {
        serde_json::from_slice(&self.body).map_err(|error| {
            ApiError::new(StatusCode::BAD_REQUEST, format!("this request cannot be read: {error}"))
        })
    }

    fn loaded_game<T: DeserializeOwned>(&self) -> ApiResult<(LoadedGame, GameRequest<T>)> {
        let request: GameRequest<T> = self.read()?;
        Ok((self.state.cache.loaded_game(&request.spec)?, request))
    }
}

pub(crate) fn routes(startup: Option<StartupGame>) -> Router {
    Router::new().route("/api/{name}", post(dispatch)).with_state(Arc::new(ServerState {
        startup,
        cache: GameCache::default(),
        models: Models::default(),
        moves: WorkQueue::new(8, limits::REQUEST_TIME),
        bots: WorkQueue::new(2, limits::BOT_TIME),
        rulebooks: WorkQueue::new(2, limits::REQUEST_TIME),
        playtests: WorkQueue::new(1, limits::PLAYTEST_TIME),
    }))
}

async fn dispatch(
    State(state): State<Arc<ServerState>>,
    Path(name): Path<String>,
    body: Result<Bytes, BytesRejection>,
) -> ApiResult<Response> {
    let (queue, work): (_, fn(&Call) -> ApiResult) = match name.as_str() {
        "given" => (&state.moves, |call| Ok(json!(call.state.startup.as_ref().map(StartupGame::describe)))),
        "disk" => {
            (&state.moves, |call| Ok(call.state.startup.as_ref().map_or(json!([]), StartupGame::read_again)))
        }
        "games" => (&state.rulebooks, catalogue::games),
        "open" => (&state.moves, describe::open),
        "replay" => (&state.moves, play::replay),
        "act" => (&state.moves, play::act),
        "throw" => (&state.moves, play::throw),
        "suggest" => (&state.bots, play::suggest),
        "save" => (&state.moves, files::save),
        "load" => (&state.rulebooks, files::load),
        "rulebook" => (&state.rulebooks, files::rulebook),
        "check" => (&state.rulebooks, check::check),
        "playtest" => (&state.playtests, playtest::compare),
        _ => return Err(ApiError::new(StatusCode::NOT_FOUND, "there is no such call")),
    };
    let body = body.map_err(|error| {
        let most = limits::REQUEST_BYTES >> 20;
        ApiError::new(error.status(), format!("this request is cut off, or has more than {most} MiB"))
    })?;
    let state = state.clone();
    Ok(json_response(&queue.run(move |stop| work(&Call { state, body, stop })).await?))
}
