//! Each sort of work has a lane of its own, so that a heavy request never holds up a move.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::http::StatusCode;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::limits;
use crate::refusal::{Answer, Refusal};

/// How long work that was told to stop may take to do so.
const GRACE: Duration = Duration::from_secs(10);
/// The checker and the interpreter recurse, within the limits of a rule file.
pub(crate) const STACK_BYTES: usize = 16 << 20;

pub(crate) struct Lane {
    room: Arc<Semaphore>,
    time: Duration,
}

/// Set when the time is up, or when nobody waits for the answer any more.
pub(crate) type Stop = Arc<AtomicBool>;

struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Lane {
    pub fn new(at_once: usize, time: Duration) -> Lane {
        Lane { room: Arc::new(Semaphore::new(at_once)), time }
    }

    pub async fn run(&self, work: impl FnOnce(Stop) -> Answer + Send + 'static) -> Answer {
        let Ok(Ok(place)) = timeout(limits::REQUEST_TIME, self.room.clone().acquire_owned()).await else {
            return Err(Refusal::new(
                StatusCode::SERVICE_UNAVAILABLE,
                "the server is busy; try again in a while",
            ));
        };
        let stop = Stop::default();
        let stopper = StopOnDrop(stop.clone());
        // The place is held until the work ends, even if it is given up before.
        let mut task = tokio::task::spawn_blocking(move || (work(stop), place).0);
        let done = match timeout(self.time, &mut task).await {
            Ok(done) => done,
            Err(_) => {
                drop(stopper);
                timeout(GRACE, task).await.map_err(|_| too_slow())?
            }
        };
        done.map_err(|_| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "this met a bug in Pravidla"))?
    }
}

pub(crate) fn too_slow() -> Refusal {
    Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "this takes longer than the server allows one request")
}
