//! The arguments that choose a game and a position.

use std::collections::BTreeSet;

use diagnostics::Code;
use interpreter::{Game, Position, RuntimeError, Setting};
use loader::{Disk, Loaded};
use notation::{Diagnose, Notation, NotationError};
use rules_format::Language;
use session::Session;

use crate::error::{CliError, CliResult};

/// What every command that takes a game also takes.
#[derive(clap::Args, Clone, Default)]
pub struct RuleArgs {
    /// Set an option of the game
    #[arg(long = "set", value_name = "OPTION=VALUE", value_parser = setting)]
    pub settings: Vec<Setting>,
    /// Add a house rule, by name or path
    #[arg(long = "with", value_name = "OVERLAY")]
    pub overlays: Vec<String>,
}

#[derive(clap::Args, Clone)]
pub struct GameArgs {
    /// A shipped game's name, or the path of a rule file
    pub game: String,
    #[command(flatten)]
    pub rule_args: RuleArgs,
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct LanguageArgs {
    /// The language of rules and messages: en, sk, or another in which the game has its texts
    #[arg(long = "lang", value_name = "CODE", default_value = "en", value_parser = language)]
    pub language: Language,
}

fn language(text: &str) -> Result<Language, &'static str> {
    Language::from_iso_code(&text.to_lowercase())
        .ok_or("choose `en` for English, `sk` for Slovak, or the two-letter code of another language")
}

/// For a command that shows none of a game's texts.
#[derive(clap::Args, Clone, Copy)]
pub struct MessageLanguageArgs {
    /// The language of the headlines and the totals
    #[arg(long = "lang", value_name = "en|sk", default_value = "en", value_parser = message_language)]
    pub language: Language,
}

fn message_language(text: &str) -> Result<Language, &'static str> {
    let mut languages = i18n::LOCALES.iter().map(|&(language, _)| language);
    languages
        .find(|it| it.code().eq_ignore_ascii_case(text))
        .ok_or("choose `en` for English or `sk` for Slovak")
}

impl LanguageArgs {
    /// The language, if the program or this game has it.
    pub fn of(self, game: &Game) -> CliResult<Language> {
        self.among(game.rulebook().ruleset.languages())
    }

    /// The language, if it is the program's or one in which the rules are `written`.
    pub fn among(self, written: impl IntoIterator<Item = Language>) -> CliResult<Language> {
        let known =
            BTreeSet::from_iter(i18n::LOCALES.map(|(language, _)| language).into_iter().chain(written));
        if known.contains(&self.language) {
            return Ok(self.language);
        }
        let (code, known) =
            (self.language.code(), Vec::from_iter(known.iter().map(Language::code)).join(", "));
        Err(CliError::Input(format!("these rules have no texts in `{code}`; `--lang` can be one of {known}")))
    }
}

/// A game, with the files that it came from.
#[derive(Clone)]
pub struct ChosenGame {
    pub loaded: Loaded,
    pub game: Game,
}

pub fn setting(text: &str) -> Result<Setting, String> {
    let (name, value) = text.split_once('=').ok_or("write it as OPTION=VALUE, such as players=3")?;
    Ok(Setting::new(name, value))
}

impl RuleArgs {
    pub fn load(&self, game: &str) -> CliResult<ChosenGame> {
        let loaded = Loaded::new(&Disk, game, &self.overlays)?;
        Ok(ChosenGame { game: loaded.game(&self.settings)?, loaded })
    }
}

impl GameArgs {
    pub fn load(&self) -> CliResult<ChosenGame> {
        self.rule_args.load(&self.game)
    }
}

impl ChosenGame {
    pub fn runtime_error(&self, error: RuntimeError) -> CliError {
        self.loaded.diagnose(&error).into()
    }

    /// The error for a position in `text`, which points into the rule file if the rules are to blame.
    pub fn position_error(&self, argument: &str, text: &str, error: NotationError) -> CliError {
        let Some(error) = error.runtime_error else {
            return CliError::notation(Code::BadPosition, argument, text, error);
        };
        let note = "the position is well formed; it is the rules that fail there";
        self.loaded.problems(vec![error.diagnostic().help(note)]).into()
    }

    /// A session that starts at [`Self::position`].
    pub fn session(&self, from: Option<&str>) -> CliResult<Session> {
        Ok(Session::new(self.loaded.clone(), self.position(from)?))
    }

    /// The position given with `--from`, or else the set-up.
    pub fn position(&self, from: Option<&str>) -> CliResult<Position> {
        match from {
            Some(text) => {
                self.game.read_position(text).map_err(|error| self.position_error("--from", text, error))
            }
            None => self.game.start().map_err(|error| self.runtime_error(error)),
        }
    }
}
