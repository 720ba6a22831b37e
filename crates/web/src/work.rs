//! Each sort of work has a queue of its own, so that a heavy request never holds up a move.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::limits;

/// How long work that was told to stop may take to do so.
const GRACE_PERIOD: Duration = Duration::from_secs(10);
/// The checker and the interpreter recurse, within the limits of a rule file.
pub(crate) const STACK_BYTES: usize = 16 << 20;

pub(crate) struct WorkQueue {
    permits: Arc<Semaphore>,
    time: Duration,
}

/// Set when the time is up, or when nobody waits for the answer any more.
pub(crate) type StopFlag = Arc<AtomicBool>;

pub(crate) enum WorkError {
    TooSlow,
    Panicked,
}

struct StopOnDrop(StopFlag);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl WorkQueue {
    pub fn new(at_once: usize, time: Duration) -> WorkQueue {
        WorkQueue { permits: Arc::new(Semaphore::new(at_once)), time }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(StopFlag) -> T + Send + 'static,
    ) -> Result<T, WorkError> {
        let Ok(Ok(permit)) = timeout(limits::REQUEST_TIME, self.permits.clone().acquire_owned()).await else {
            return Err(WorkError::TooSlow);
        };
        let stop = StopFlag::default();
        let stopper = StopOnDrop(stop.clone());
        // The permit is held until the work ends, even if it is given up before.
        let mut task = tokio::task::spawn_blocking(move || (work(stop), permit).0);
        let done = match timeout(self.time, &mut task).await {
            Ok(done) => done,
            Err(_) => {
                drop(stopper);
                timeout(GRACE_PERIOD, task).await.map_err(|_| WorkError::TooSlow)?
            }
        };
        done.map_err(|_| WorkError::Panicked)
    }
}
