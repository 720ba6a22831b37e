use std::io::Write;
use std::sync::atomic::AtomicBool;

use bots::{Analysis, BuiltInBot, Forced, Training};
use i18n::tr;
use interpreter::{Action, Position, Stage};
use notation::{Notation, PositionText};
use render::{WIDTH, Words, pack_lines, wrap};
use serde_json::{Value, json};

use crate::error::{CliError, CliResult};
use crate::game_args::{GameArgs, LanguageArgs};
use crate::training::TrainingArgs;
use crate::typed_actions::TypedActions;

/// Ask a bot what it would play, why, and what it expects
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  pravidla best chess e4 e5 Qh5\n  pravidla best clovece roll:6 pawn@t0 roll:4 --bot quick"
)]
pub struct BestArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Begin from this position, and not from the set-up
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// random, quick, easy, normal or strong
    #[arg(long, value_name = "BOT", default_value = "normal")]
    bot: BuiltInBot,
    /// The same seed gives the same answer
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    training: TrainingArgs,
    /// Print the answer as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    pub lang: LanguageArgs,
    /// Throws and choices to play first
    #[arg(value_name = "ACTION")]
    actions: Vec<String>,
}

impl BestArgs {
    pub fn run(self) -> CliResult {
        let chosen = self.game.load()?;
        let words = Words::new(&chosen.game, self.lang.of(&chosen.game)?);
        let mut session =
            TypedActions::new(&chosen, &words, &self.actions)?.play_all(self.from.as_deref())?;
        session.seed = Some(self.seed);
        let position = session.position();
        if position.stage() == Stage::Over {
            return Err(CliError::Input(words.status(position)));
        }
        let bot = self.training.trainer().bot(self.bot, &words, Training::Short);
        let analysis = session.analysis(&bot, &AtomicBool::new(false));
        let shown = match (analysis, session.seeded_throw()) {
            (Some(analysis), _) if self.json => {
                self.as_json(&words, position, analysis.action(), Some(&analysis))
            }
            (Some(analysis), _) => self.as_text(&words, position, &analysis),
            (None, Some(throw)) if self.json => self.as_json(&words, position, throw, None),
            (None, throw) => {
                let luck = tr!(words.language, "best-throw", throw = words.actions(throw.as_slice()));
                format!("{}\n{luck}", words.status(position))
            }
        };
        Ok(writeln!(std::io::stdout(), "{shown}")?)
    }

    fn as_json(
        &self,
        words: &Words,
        position: &Position,
        action: Action,
        analysis: Option<&Analysis>,
    ) -> String {
        let game = &words.game;
        let line = analysis.map_or(std::slice::from_ref(&action), |it| &it.line);
        let forced = |forced| match forced {
            Forced::Win(turns) => json!({"outcome": "win", "turns": turns}),
            Forced::Loss(turns) => json!({"outcome": "loss", "turns": turns}),
        };
        let why = analysis.map(|it| words.reasons(&it.reasons(position))).filter(|it| !it.is_empty());
        json!({
            "action": game.show_action(action),
            "player": position.to_act().map(|player| game.player_name(player)),
            "position": position.text(),
            "bot": self.bot.word(),
            "search": analysis.map(|it| it.search.word()),
            "score": analysis.and_then(|it| it.score).map(|score| (f64::from(score) * 1e3).round() / 1e3),
            "forced": analysis.and_then(|it| it.forced).map_or(Value::Null, forced),
            "line": Vec::from_iter(line.iter().map(|&it| game.show_action(it))),
            "why": why,
        })
        .to_string()
    }

    fn as_text(&self, words: &Words, position: &Position, analysis: &Analysis) -> String {
        let (bot, action) = (self.bot.word(), words.actions(&[analysis.action()]));
        let plays = tr!(words.language, "best-plays", level = bot, action = action);
        let mut lines = vec![words.status(position)];
        lines.push(wrap(
            format!("{plays} {}", words.reasons(&analysis.reasons(position))).trim_end(),
            "",
            "",
        ));
        if let Some(score) = analysis.score.filter(|_| analysis.forced.is_none()) {
            // Only a forced result is certain.
            let percent = (100.0 * score).round().clamp(1.0, 99.0);
            lines.push(tr!(words.language, "best-score", percent = percent, even = even(position)));
        }
        if analysis.line.len() > 1 {
            let title = tr!(words.language, "best-line");
            let actions = analysis.line.iter().map(|&action| words.actions(&[action]));
            lines.extend(pack_lines(std::iter::once(title).chain(actions), " ", WIDTH));
        }
        lines.join("\n")
    }
}

/// The mean score of equal teams: half is for coming first, and half for beating each rival.
fn even(position: &Position) -> usize {
    25 + 50 / position.game().equipment().teams.max(2)
}
