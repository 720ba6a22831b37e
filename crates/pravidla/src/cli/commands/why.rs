use std::io::Write;

use i18n::tr;
use notation::Notation;
use render::{Explanation, Words};
use serde_json::{Value, json};

use crate::error::{CliError, CliResult};
use crate::game_args::{GameArgs, LanguageArgs};
use crate::typed_actions::TypedActions;

/// Say which paragraphs allow or refuse an action
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pravidla why clovece roll:3 roll:6 pawn@t0 roll:6 pawn@t0")]
pub struct WhyArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Begin from this position, and not from the set-up
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// Print the answer as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    pub lang: LanguageArgs,
    /// The action to ask about, after any that are to be played first
    #[arg(value_name = "ACTION", required = true)]
    actions: Vec<String>,
}

impl WhyArgs {
    pub fn run(self) -> CliResult {
        let (chosen, mut out) = (self.game.load()?, std::io::stdout().lock());
        let words = Words::new(&chosen.game, self.lang.of(&chosen.game)?);
        let mut listed = TypedActions::new(&chosen, &words, &self.actions)?;
        let mut session = listed.session(self.from.as_deref())?;
        let action = listed.play_all_but_last(&mut session)?;
        let action = action.ok_or_else(|| CliError::Input(tr!(words.language, "moves-nothing-to-ask")))?;
        let (shown, why) = (chosen.game.show_action(action), session.explain(&words, action));
        if self.json {
            return Ok(writeln!(out, "{}", as_json(&words, &shown, &why))?);
        }
        Ok(writeln!(out, "{}", words.verdict(action, &why))?)
    }
}

fn as_json(words: &Words, action: &str, why: &Explanation) -> Value {
    let paragraph = |&index: &usize| {
        let paragraph = &words.game.rulebook().ruleset.paragraphs[index];
        let shown = words.paragraph(index);
        json!({
            "id": paragraph.id.value,
            "name": paragraph.name.value,
            "text": shown.text,
            "ruling": shown.ruling,
            "amendments": shown.amendments,
        })
    };
    json!({
        "action": action,
        "allowed": why.legal,
        "reason": why.reason,
        "sentences": why.sentences,
        "paragraphs": why.paragraphs.iter().map(paragraph).collect::<Value>(),
        "instead": why.instead.iter().map(|&action| words.game.show_action(action)).collect::<Value>(),
    })
}
