//! Runs one case so that a panic or a hang is a finding, and makes a finding small.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fmt, thread};

use crate::{FailureMessage, FuzzTarget, Input};

/// What a spawned thread gets by default, and so the least that a user of the library may have.
const STACK: usize = 2 << 20;
/// Far more than any case takes, even in a debug build on a busy machine.
const TIMEOUT: Duration = Duration::from_secs(60);
const HANG: &str = "no answer in a minute";

#[derive(Clone, Debug)]
pub struct Finding {
    pub target: FuzzTarget,
    pub seed: u64,
    pub message: FailureMessage,
    pub input: Option<Input>,
}

/// Runs `work` on a small stack. An overflow ends the process, and its message then shows `name`.
pub fn guarded<T: Send + 'static>(
    name: String,
    work: impl FnOnce() -> Result<T, FailureMessage> + Send + 'static,
) -> Result<T, FailureMessage> {
    let (sender, receiver) = mpsc::channel();
    let thread = thread::Builder::new().name(name).stack_size(STACK);
    let thread = thread.spawn(move || sender.send(work()).ok()).map_err(|error| error.to_string())?;
    match receiver.recv_timeout(TIMEOUT) {
        Ok(result) => result,
        Err(RecvTimeoutError::Timeout) => Err(HANG.into()),
        Err(RecvTimeoutError::Disconnected) => {
            let panic = thread.join().err();
            let text = panic.as_ref().and_then(|panic| {
                panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied())
            });
            Err(format!("panic: {}", text.unwrap_or("")))
        }
    }
}

impl FuzzTarget {
    /// Runs the case with this seed, and says whether its input was accepted.
    pub fn run_case(self, seed: u64) -> Result<bool, Finding> {
        let finding = |message, input| Finding { target: self, seed, message, input };
        let input = guarded(format!("{self:?} {seed}"), move || self.input(seed));
        let input = input.map_err(|message| finding(message, None))?;
        self.check_guarded(input.clone(), seed).map_err(|message| finding(message, Some(input)))
    }

    fn check_guarded(self, input: Input, seed: u64) -> Result<bool, FailureMessage> {
        guarded(format!("{self:?} {seed}"), move || self.check(&input, seed))
    }
}

impl Finding {
    pub fn summary(&self) -> &str {
        self.message.lines().next().unwrap_or("")
    }

    /// Drops each line of the input without which the same thing goes wrong.
    pub fn shrink(&mut self) {
        let Some(mut input) = self.input.clone().filter(|_| self.summary() != HANG) else { return };
        for line in (0..input.text.lines().count()).rev() {
            let kept = input.text.lines().enumerate().filter(|&(index, _)| index != line);
            let smaller =
                Input { text: kept.map(|(_, text)| format!("{text}\n")).collect(), ..input.clone() };
            if let Err(message) = self.target.check_guarded(smaller.clone(), self.seed)
                && message.lines().next() == Some(self.summary())
            {
                (input, self.message) = (smaller, message);
            }
        }
        self.input = Some(input);
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let target = format!("{:?}", self.target).to_lowercase();
        writeln!(f, "cargo xtask fuzz {target} --seed {} --cases 1\n{}", self.seed, self.message)?;
        let Some(Input { game, text }) = &self.input else { return Ok(()) };
        writeln!(f, "--- {game}\n{}", diagnostics::printable(text))
    }
}
