//! Following a run, and stopping it.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use playtest::{PlaytestRun, RunControl, Totals};

use crate::signals;

const TICK: Duration = Duration::from_millis(50);
/// How long after Ctrl-C the games that are to be saved may still take.
const GRACE: Duration = Duration::from_millis(700);
/// That of the main thread on Linux.
const STACK_BYTES: usize = 8 << 20;
const BAR: &str = "{wide_bar} {human_pos} of {human_len} games, {eta} left";

/// Runs slow work on another thread, so that after Ctrl-C the program need not wait for it.
#[derive(Clone, Default)]
pub struct Supervisor {
    control: RunControl,
    interrupted_at: Arc<OnceLock<Instant>>,
}

impl Supervisor {
    /// The first Ctrl-C ends the run with a report, and the second ends the program.
    pub fn start() -> Supervisor {
        let supervisor = Supervisor::default();
        let Supervisor { control, interrupted_at } = supervisor.clone();
        let handler = move || match interrupted_at.set(Instant::now()) {
            Ok(()) => control.cancel(),
            Err(_) => std::process::exit(signals::INTERRUPTED),
        };
        // With no handler Ctrl-C still ends the program, so the run can go ahead.
        signals::on_interrupt(handler).ok();
        supervisor
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted_at.get().is_some()
    }

    /// Plays until the run ends or is interrupted, with a bar on stderr if that is a terminal.
    pub fn play<T: Totals + 'static>(&self, run: &Arc<PlaytestRun<T>>) {
        if self.is_interrupted() {
            return;
        }
        let (games, earlier) = (run.planned_games(), self.control.finished());
        let style = ProgressStyle::with_template(BAR).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = if io::stderr().is_terminal() { ProgressBar::new(games) } else { ProgressBar::hidden() };
        bar.set_style(style);
        let (run, control) = (run.clone(), self.control.clone());
        self.wait(
            Duration::ZERO,
            move || run.play(&control),
            || bar.set_position(self.control.finished() - earlier),
        );
        bar.finish_and_clear();
    }

    /// Does work that follows the run. Nothing if it is not done soon after Ctrl-C.
    pub fn finish<T: Send + 'static>(&self, work: impl FnOnce() -> T + Clone + Send + 'static) -> Option<T> {
        self.wait(GRACE, work, || {})
    }

    fn wait<T: Send + 'static>(
        &self,
        grace: Duration,
        work: impl FnOnce() -> T + Clone + Send + 'static,
        tick: impl Fn(),
    ) -> Option<T> {
        let ((sender, receiver), its_work) = (mpsc::channel(), work.clone());
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        let Ok(thread) = thread.spawn(move || _ = sender.send(its_work())) else { return Some(work()) };
        loop {
            match receiver.recv_timeout(TICK) {
                Ok(done) => return Some(done),
                Err(RecvTimeoutError::Disconnected) => std::panic::resume_unwind(thread.join().err()?),
                Err(_) if self.interrupted_at.get().is_some_and(|at| at.elapsed() >= grace) => return None,
                Err(RecvTimeoutError::Timeout) => tick(),
            }
        }
    }
}
