use std::io::Write;

use crate::choice::{GameChoice, LanguageChoice};
use crate::failure::Outcome;
use crate::listed::Listed;
use crate::showing::Showing;

/// Play some actions, and show the state reached
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pravidla moves clovece roll:6 pawn@t0")]
pub struct Moves {
    #[command(flatten)]
    game: GameChoice,
    /// Begin from this position, and not from the set-up
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// Print each state as one line of JSON
    #[arg(long)]
    json: bool,
    /// Show the first state, and one after every action
    #[arg(long)]
    each: bool,
    /// Print it all as an example, ready to paste into a rule file; the last action may be a refused one
    #[arg(long, conflicts_with_all = ["json", "each"])]
    example: bool,
    #[command(flatten)]
    lang: LanguageChoice,
    /// Throws and choices, such as roll:6, e2-e4, pawn@t0, remove:c3 or pass
    #[arg(value_name = "ACTION")]
    actions: Vec<String>,
}

impl Moves {
    pub fn run(self) -> Outcome {
        let (chosen, out) = (self.game.load()?, &mut std::io::stdout().lock());
        let showing = Showing::new(&chosen.game, self.lang.language, self.json);
        let listed = Listed::new(&chosen, &showing.words, &self.actions);
        let start = chosen.position(self.from.as_deref())?;
        if self.example {
            let last = listed.count().saturating_sub(1);
            (0..last).try_fold(start.clone(), |position, index| {
                listed.play(index, &position).map(|(_, next)| next)
            })?;
            let actions: Vec<_> =
                (0..listed.count()).map(|index| listed.read(index)).collect::<Outcome<_>>()?;
            return Ok(write!(out, "{}", examples::as_example(&start, &actions))?);
        }
        let (mut last, mut position) = (None, start);
        for index in 0..listed.count() {
            if self.each {
                showing.state(out, last, &position)?;
            }
            let (action, next) = listed.play(index, &position)?;
            showing.step(out, index + 1, &position, action, &next)?;
            (last, position) = (Some(action), next);
        }
        Ok(showing.state(out, last, &position)?)
    }
}
