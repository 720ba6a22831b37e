//! A line on a terminal's stderr that says how far the solver has got. Ctrl-C needs no handler: nothing is saved.

use std::time::{Duration, Instant};

use i18n::tr;
use indicatif::{ProgressBar, ProgressStyle};
use render::Words;
use solver::Progress;

const TICK: Duration = Duration::from_millis(100);

pub struct ProgressLine<'a> {
    /// It draws nothing unless stderr is a terminal.
    bar: ProgressBar,
    words: &'a Words,
    shown_at: Instant,
}

impl<'a> ProgressLine<'a> {
    pub fn new(words: &'a Words) -> Self {
        let style =
            ProgressStyle::with_template("{wide_msg}").unwrap_or_else(|_| ProgressStyle::default_spinner());
        ProgressLine { bar: ProgressBar::new_spinner().with_style(style), words, shown_at: Instant::now() }
    }

    pub fn show(&mut self, progress: Progress) {
        if self.shown_at.elapsed() < TICK {
            return;
        }
        self.shown_at = Instant::now();
        let (words, number) = (self.words, |count| self.words.count(count));
        self.bar.set_message(match progress {
            Progress::Listing { found, expanded } => {
                tr!(words.language, "solve-listing", found = number(found), left = number(found - expanded))
            }
            Progress::Valuing { positions, sweep } => {
                tr!(words.language, "solve-valuing", positions = number(positions), pass = sweep.max(1))
            }
        });
    }
}

impl Drop for ProgressLine<'_> {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
