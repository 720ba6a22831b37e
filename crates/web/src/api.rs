//! The calls over HTTP. Each is a POST of JSON to `/api/NAME`.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use api::{Api, ApiError, Control, Objection, Progress, Queue};
use axum::Router;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::post;

use crate::response::{json_response, refusal, to_json};
use crate::work::{WorkError, WorkQueue};
use crate::{StartupGame, limits};

struct ServerState {
    startup: Option<StartupGame>,
    api: Api,
    /// Of the playtest that is running. There is one at a time.
    progress: Mutex<Progress>,
    moves: WorkQueue,
    bots: WorkQueue,
    rulebooks: WorkQueue,
    playtests: WorkQueue,
}

impl ServerState {
    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn call(&self, name: &str, body: &[u8], control: &Control) -> Result<String, Objection> {
        match name {
            "given" => Ok(to_json(&self.startup.as_ref().map(StartupGame::describe))),
            "disk" => Ok(to_json(&self.startup.as_ref().map(StartupGame::read_again).unwrap_or_default())),
            "progress" => Ok(to_json(&*self.progress())),
            "playtest" => (self.api.call(name, body, control), std::mem::take(&mut *self.progress())).0,
            _ => self.api.call(name, body, control),
        }
    }
}

pub(crate) fn routes(startup: Option<StartupGame>) -> Router {
    Router::new().route("/api/{name}", post(dispatch)).with_state(Arc::new(ServerState {
        startup,
        api: Api::default(),
        progress: Mutex::default(),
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
) -> Response {
    let queue = match (name.as_str(), api::queue_of(&name)) {
        ("given" | "disk" | "progress", _) | (_, Some(Queue::Moves)) => &state.moves,
        (_, Some(Queue::Bots)) => &state.bots,
        (_, Some(Queue::Rulebooks)) => &state.rulebooks,
        (_, Some(Queue::Playtests)) => &state.playtests,
        (_, None) => return refusal(StatusCode::NOT_FOUND, "there is no such call"),
    };
    let body = match body {
        Ok(body) => body,
        Err(error) => {
            let most = limits::REQUEST_BYTES >> 20;
            return refusal(error.status(), &format!("this request is cut off, or has more than {most} MiB"));
        }
    };
    let (state, request) = (state.clone(), body.clone());
    let work =
        move |stop| state.call(&name, &request, &Control { stop, report: &|now| *state.progress() = now });
    let objection = match queue.run(work).await {
        Ok(Ok(answer)) => return json_response(StatusCode::OK, answer),
        Ok(Err(objection)) => objection,
        Err(WorkError::TooSlow) => ApiError::TooSlow.objection(Api::language_of(&body)),
        Err(WorkError::Panicked) => ApiError::Bug.objection(Api::language_of(&body)),
    };
    json_response(StatusCode::from_u16(objection.status).unwrap_or_default(), to_json(&objection))
}
