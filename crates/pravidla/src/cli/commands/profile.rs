mod program;
mod timing;

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::time::Duration;

use diagnostics::printable;
use interpreter::Fallback;
use render::{Language, Words, wrap};
use serde_json::{Value, json};

use crate::error::CliResult;
use crate::game_args::{ChosenGame, GameArgs};
use timing::{Activity, Timing};

const EXAMPLES: &str = "Examples:
  pravidla profile chess
  pravidla profile clovece-classic --with barriers
  pravidla profile animal-chess --program";

/// Say which paragraphs take the time in random games
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ProfileArgs {
    #[command(flatten)]
    game: GameArgs,
    /// How long to play
    #[arg(long, value_name = "S", default_value = "2", value_parser = seconds)]
    seconds: Duration,
    /// Print one JSON object in place of the table
    #[arg(long)]
    json: bool,
    /// Print the compiled program, and play nothing
    #[arg(long, conflicts_with_all = ["json", "seconds"])]
    program: bool,
    /// Whose program to print [default: the one who begins]
    #[arg(long, value_name = "PLAYER", requires = "program")]
    player: Option<String>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("write a number from 0.01 to 3600")
}

struct Profile {
    chosen: ChosenGame,
    timing: Timing,
    fallbacks: BTreeSet<Fallback>,
}

impl ProfileArgs {
    pub fn run(self) -> CliResult {
        let (chosen, out) = (self.game.load()?, &mut std::io::stdout());
        if self.program {
            return program::print(out, &chosen.game, self.player.as_deref());
        }
        let timing =
            timing::measure(&chosen.game, self.seconds).map_err(|error| chosen.runtime_error(error))?;
        let profile = Profile { fallbacks: chosen.game.fallbacks(), chosen, timing };
        if self.json { Ok(writeln!(out, "{}", profile.json())?) } else { profile.print(out) }
    }
}

impl Profile {
    /// The largest first.
    fn shares(&self) -> Vec<(Activity, f64)> {
        let samples: &BTreeMap<_, _> = &self.timing.samples;
        let total = f64::from(samples.values().sum::<u32>());
        let mut shares: Vec<_> = samples.iter().map(|(&it, &count)| (it, f64::from(count) / total)).collect();
        shares.sort_by(|one, other| other.1.total_cmp(&one.1));
        shares
    }

    fn print(&self, out: &mut impl Write) -> CliResult {
        let (ChosenGame { loaded, game }, rate) = (&self.chosen, self.timing.actions_per_second);
        let words = Words::new(game, Language::English);
        let rate = if rate >= 1e6 { format!("{:.1} million", rate / 1e6) } else { format!("{rate:.0}") };
        writeln!(out, "{}: {rate} actions a second in random games.\n\nTime  Spent on", words.title())?;
        for (activity, share) in self.shares().into_iter().filter(|(_, share)| *share >= 0.005) {
            let what = match activity {
                Activity::Paragraph(paragraph) => words.cite(paragraph),
                Activity::Evaluator => "finding choices with the evaluator".into(),
                Activity::Engine => "the engine: dice, picking an action, moving its piece".into(),
            };
            writeln!(out, "{:3.0}%  {what}", 100.0 * share)?;
        }
        if self.fallbacks.is_empty() {
            return Ok(writeln!(out, "\nEvery clause is compiled.")?);
        }
        writeln!(out, "\nThese clauses fall back to the evaluator, which is much slower:")?;
        for &Fallback { clause, reason } in &self.fallbacks {
            let cited = words.cite(game.rulebook().clauses[clause].paragraph);
            writeln!(out, "{}", wrap(&format!("{cited}, because {reason}:"), "  ", "  "))?;
            writeln!(out, "{}", wrap(&printable(&loaded.clause_text(clause)), "    ", "      "))?;
        }
        Ok(())
    }

    fn json(&self) -> Value {
        let (book, shares) = (self.chosen.game.rulebook(), self.shares());
        let paragraphs = &book.ruleset.paragraphs;
        let share_of = |wanted| shares.iter().find(|(it, _)| *it == wanted).map_or(0.0, |(_, share)| *share);
        let paragraph = |&(activity, share): &(Activity, f64)| {
            let Activity::Paragraph(index) = activity else { return None };
            Some(
                json!({"id": paragraphs[index].id.value, "name": paragraphs[index].name.value, "share": share}),
            )
        };
        let fallback = |&Fallback { clause, reason }: &Fallback| {
            let (paragraph, text) =
                (&paragraphs[book.clauses[clause].paragraph], self.chosen.loaded.clause_text(clause));
            json!({"id": paragraph.id.value, "name": paragraph.name.value, "clause": text, "reason": reason})
        };
        json!({
            "actions_per_second": self.timing.actions_per_second,
            "paragraphs": shares.iter().filter_map(paragraph).collect::<Value>(),
            "engine": share_of(Activity::Engine),
            "evaluator": share_of(Activity::Evaluator),
            "fallbacks": self.fallbacks.iter().map(fallback).collect::<Value>(),
        })
    }
}
