//! Where the bots of a command get their models.

use std::io::{self, IsTerminal};
use std::sync::Arc;

use bots::{Bot, BuiltInBot, Model, ModelStore, Models, Training};
use i18n::tr;
use indicatif::{ProgressBar, ProgressStyle};
use render::Words;

use crate::model_cache::ModelCache;

const BAR: &str = "{msg} {wide_bar} {percent}%";

#[derive(clap::Args, Clone, Copy)]
pub struct TrainingArgs {
    /// The bots play with what `train` learns, and run it first if need be
    #[arg(long)]
    trained: bool,
}

/// The models of one run of the program.
pub struct Trainer {
    pub models: Models,
    is_long: bool,
}

impl TrainingArgs {
    pub fn trainer(self) -> Trainer {
        Trainer::new(self.trained)
    }
}

impl Trainer {
    pub fn new(is_long: bool) -> Trainer {
        let store = ModelCache::open().map(|cache| Arc::new(cache) as Arc<dyn ModelStore>);
        Trainer { models: Models::new(store), is_long }
    }

    /// With `--trained`, the game is learnt now. Else the bot learns it by `usual`, when it first has a choice.
    pub fn bot(&self, level: BuiltInBot, words: &Words, usual: Training) -> Bot {
        if self.is_long && level != BuiltInBot::Random {
            self.train(words, Training::Long);
        }
        self.models.bot(level, &words.game, if self.is_long { Training::Long } else { usual })
    }

    /// Learns a game unless that has been done, with a bar on stderr if that is a terminal.
    pub fn train(&self, words: &Words, training: Training) -> Option<Arc<Model>> {
        let generations = training.generations().into();
        let bar =
            if io::stderr().is_terminal() { ProgressBar::new(generations) } else { ProgressBar::hidden() };
        bar.set_style(ProgressStyle::with_template(BAR).unwrap_or_else(|_| ProgressStyle::default_bar()));
        let message = tr!(words.language, "train-progress");
        let model =
            self.models.model(&words.game, training, &|| (bar.set_message(message.clone()), bar.inc(1)).1);
        bar.finish_and_clear();
        model
    }
}
