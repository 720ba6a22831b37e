use std::path::PathBuf;

use crate::choice::LanguageChoice;
use crate::failure::Outcome;
use crate::files;
use crate::showing::Showing;

/// Tell a saved game action by action, and show where it stands
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pravidla replay clovece.saved")]
pub struct Replay {
    /// A saved game
    file: PathBuf,
    /// Print each state as one line of JSON, as `moves` does
    #[arg(long)]
    json: bool,
    /// Show the first state, and one after every action
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    lang: LanguageChoice,
}

impl Replay {
    pub fn run(self) -> Outcome {
        let ((saved, _), out) = (files::read_saved(&self.file)?, &mut std::io::stdout().lock());
        let showing = Showing::new(saved.start.game(), self.lang.language, self.json);
        let (mut last, mut position) = (None, saved.start.clone());
        for (index, (&action, next)) in saved.actions.iter().zip(saved.positions().skip(1)).enumerate() {
            if self.each {
                showing.state(out, last, &position)?;
            }
            showing.step(out, index + 1, &position, action, &next)?;
            (last, position) = (Some(action), next);
        }
        Ok(showing.state(out, last, &position)?)
    }
}
