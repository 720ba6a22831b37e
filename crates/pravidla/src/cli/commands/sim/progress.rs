//! Following a run, and stopping it.

use std::io::{IsTerminal, stderr};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use playtest::RunControl;

const TICK: Duration = Duration::from_millis(100);
const BAR: &str = "{wide_bar} {human_pos} of {human_len} games, {eta} left";

/// The first Ctrl-C ends the run with a report, and the second ends the program.
pub fn stop_on_interrupt(control: &RunControl) {
    let control = control.clone();
    let handler = move || {
        if control.is_cancelled() {
            std::process::exit(super::INTERRUPTED);
        }
        control.cancel();
    };
    // With no handler Ctrl-C still ends the program, so the run can go ahead.
    ctrlc::set_handler(handler).ok();
}

/// Does the work, with a bar on stderr if that is a terminal.
pub fn show<T>(control: &RunControl, games: u64, work: impl FnOnce() -> T) -> T {
    if !stderr().is_terminal() {
        return work();
    }
    let style = ProgressStyle::with_template(BAR).unwrap_or_else(|_| ProgressStyle::default_bar());
    let (bar, (working, worked)) = (ProgressBar::new(games).with_style(style), mpsc::channel::<()>());
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while worked.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                bar.set_position(control.finished());
            }
            bar.finish_and_clear();
        });
        let _until_the_work_ends = working;
        work()
    })
}
