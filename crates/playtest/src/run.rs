//! Sharing the games of a run among threads.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use crate::runner::GameRunner;
use crate::{PlaytestError, PlaytestPlan, Results};

/// Random games that a thread takes at once, to reduce contention on the queue.
const BATCH: u64 = 16;

/// How another thread follows a run, and stops it. One control can serve several runs in turn.
#[derive(Clone, Debug, Default)]
pub struct RunControl {
    /// Once this is set, a run drops the games in progress and returns what was finished.
    pub stop: Arc<AtomicBool>,
    finished: Arc<AtomicU64>,
}

impl RunControl {
    pub fn finished(&self) -> u64 {
        self.finished.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.stop.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.stop.load(Relaxed)
    }
}

/// The numbers of the games that are still to be played.
struct GameQueue {
    next: AtomicU64,
    /// A failure lowers it. Earlier games are still played, so that the same failure is always the first.
    last: AtomicU64,
}

impl PlaytestPlan {
    pub fn run(&self, control: &RunControl) -> Result<Results, PlaytestError> {
        self.check()?;
        let queue = GameQueue { next: AtomicU64::new(1), last: AtomicU64::new(self.games) };
        let work = || self.work(&queue, control);
        let parts = match self.threads {
            Some(1) => vec![work()],
            // Where no thread can be made, this one will do.
            threads => rayon::ThreadPoolBuilder::new()
                .num_threads(threads.unwrap_or(0))
                .build()
                .map_or_else(|_| vec![work()], |pool| pool.broadcast(|_| work())),
        };
        let (mut results, mut failures) = (Results::new(self), Vec::new());
        for part in parts {
            match part {
                Ok(part) => results.merge(&part),
                Err(failure) => failures.push(failure),
            }
        }
        failures.into_iter().min_by_key(|failure| failure.0).map_or(Ok(results), |failure| Err(failure.1))
    }

    /// One thread's share. A failure comes with the number of its game.
    fn work(&self, queue: &GameQueue, control: &RunControl) -> Result<Results, (u64, PlaytestError)> {
        let start = self.start().map_err(|error| (1, error))?;
        let (mut results, mut runner) = (Results::new(self), GameRunner::new(self, &start, &control.stop));
        let (sample, is_all_random) = (self.sample_size(), self.is_all_random());
        let mut batch = 1;
        loop {
            let first = queue.next.fetch_add(batch, Relaxed);
            for number in first..first + batch {
                if number > queue.last.load(Relaxed) {
                    return Ok(results);
                }
                let is_sampled = number <= sample;
                let mut effects = is_sampled.then(|| results.paragraph_stats.counter());
                let played = runner.play(number, is_sampled).and_then(|()| match &mut effects {
                    Some(effects) => runner.replay(number, |position| effects.record(position)),
                    None => Ok(()),
                });
                if let Err(error) = played {
                    queue.last.fetch_min(number, Relaxed);
                    return Err((number, error));
                }
                if runner.is_stopped() {
                    return Ok(results);
                }
                results.count(number, &runner.state);
                if let Some(effects) = effects {
                    results.paragraph_stats.add(effects);
                }
                control.finished.fetch_add(1, Relaxed);
            }
            batch = if is_all_random && first >= sample { BATCH } else { 1 };
        }
    }
}
