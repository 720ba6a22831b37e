//! Sharing the games of a run among threads.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::runner::GameRunner;
use crate::{Comparison, PlaytestError, PlaytestPlan, Results, VariantError};

/// Random games that a thread takes at once, to reduce contention on the queue.
const BATCH: u64 = 16;

/// How another thread follows a run, and stops it.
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

/// What the games of a run add up to. The order of counting and merging must not matter.
pub trait Totals: Clone + Send + Sync {
    fn count(&mut self, games: FinishedGames);

    fn merge(&mut self, other: &Self);

    /// The variant to which the plan with this index belongs.
    fn variant_of(&self, plan: usize) -> usize {
        plan
    }
}

/// The game with one number, in each plan of a run.
#[derive(Clone, Copy)]
pub struct FinishedGames<'a> {
    pub(crate) number: u64,
    pub(crate) runners: &'a [GameRunner<'a>],
}

/// Plans that are played side by side: a thread takes a number, and plays that game in each of them.
pub struct PlaytestRun<T = Comparison> {
    plans: Vec<PlaytestPlan>,
    /// The totals of no games.
    empty: T,
    /// The number of the next game that no thread has taken.
    next: AtomicU64,
    /// A failure lowers it. Earlier games are still played, so that the same failure is always the first.
    last: AtomicU64,
    /// What each thread has finished. A thread never holds its lock while it plays.
    parts: Mutex<Vec<Arc<Mutex<T>>>>,
    /// Each with the number of its game.
    failures: Mutex<Vec<(u64, VariantError)>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl PlaytestPlan {
    /// Plays this variant alone.
    pub fn run(&self, control: &RunControl) -> Result<Results, PlaytestError> {
        let run = PlaytestRun::new(vec![self.clone()]);
        run.play(control);
        run.results().map(|mut all| all.variants.remove(0)).map_err(|failure| failure.error)
    }
}

impl PlaytestRun {
    /// It plays as many games as the shortest plan asks for, on the threads of the first.
    pub fn new(plans: Vec<PlaytestPlan>) -> PlaytestRun {
        PlaytestRun::counting(Comparison::new(&plans), plans)
    }
}

impl<T: Totals> PlaytestRun<T> {
    pub(crate) fn counting(empty: T, plans: Vec<PlaytestPlan>) -> PlaytestRun<T> {
        let last = AtomicU64::new(plans.iter().map(|plan| plan.games).min().unwrap_or(0));
        PlaytestRun {
            plans,
            empty,
            next: AtomicU64::new(1),
            last,
            parts: Mutex::default(),
            failures: Mutex::default(),
        }
    }

    /// How many games it plays in all, unless it is stopped.
    pub fn planned_games(&self) -> u64 {
        self.plans.iter().map(|plan| plan.games).min().unwrap_or(0) * self.plans.len() as u64
    }

    /// Returns once no game is left, or the run is stopped. Threads that call it at once share the games.
    pub fn play(&self, control: &RunControl) {
        let work = || self.play_here(control, &|| {});
        // One thread is enough to find that a plan is invalid.
        match self.plans.first().filter(|plan| plan.check().is_ok()).map(|plan| plan.threads) {
            None | Some(Some(1)) => work(),
            // Where no thread can be made, this one will do.
            Some(threads) => rayon::ThreadPoolBuilder::new()
                .num_threads(threads.unwrap_or(0))
                .build()
                .map_or_else(|_| work(), |pool| _ = pool.broadcast(|_| work())),
        }
    }

    /// As [`Self::play`], on this thread alone. `counted` is called whenever [`RunControl::finished`] has grown.
    pub fn play_here(&self, control: &RunControl, counted: &dyn Fn()) {
        if let Err((number, failure)) = self.work(control, counted) {
            self.last.fetch_min(number, Relaxed);
            lock(&self.failures).push((number, failure));
        }
    }

    /// The games that are finished by now, or the first failure. It does not wait for games in progress.
    pub fn results(&self) -> Result<T, VariantError> {
        if let Some((_, failure)) = lock(&self.failures).iter().min_by_key(|(number, _)| *number) {
            return Err(failure.clone());
        }
        let mut all = self.empty.clone();
        lock(&self.parts).iter().for_each(|part| all.merge(&lock(part)));
        Ok(all)
    }

    fn failure(&self, plan: usize, error: PlaytestError) -> VariantError {
        let seats = self.plans[plan].seats.iter().map(|seat| seat.name().into()).collect();
        VariantError { variant: self.empty.variant_of(plan), seats, error }
    }

    /// One thread's share. A failure comes with the number of its game.
    fn work(&self, control: &RunControl, counted: &dyn Fn()) -> Result<(), (u64, VariantError)> {
        let runners = self.plans.iter().enumerate().map(|(index, plan)| {
            GameRunner::new(plan, &control.stop).map_err(|error| (1, self.failure(index, error)))
        });
        let mut runners = runners.collect::<Result<Vec<_>, _>>()?;
        let part = Arc::new(Mutex::new(self.empty.clone()));
        lock(&self.parts).push(part.clone());
        let mut batch = 1;
        loop {
            let first = self.next.fetch_add(batch, Relaxed);
            for number in first..first + batch {
                if number > self.last.load(Relaxed) {
                    return Ok(());
                }
                for (index, runner) in runners.iter_mut().enumerate() {
                    runner.run(number).map_err(|error| (number, self.failure(index, error)))?;
                }
                if control.is_cancelled() {
                    return Ok(());
                }
                lock(&part).count(FinishedGames { number, runners: &runners });
                control.finished.fetch_add(runners.len() as u64, Relaxed);
                counted();
            }
            batch = if runners.iter().all(|runner| runner.is_quick(first + 1)) { BATCH } else { 1 };
        }
    }
}
