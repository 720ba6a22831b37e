//! The arguments that choose a game and a position.

use diagnostics::Code;
use interpreter::{Fault, Game, Position, Setting};
use rules_format::Language;
use shelf::{Disk, Loaded};

use crate::failure::{Failure, Outcome};

/// What every command that takes a game also takes.
#[derive(clap::Args, Clone, Default)]
pub struct Variation {
    /// Set an option of the game
    #[arg(long = "set", value_name = "OPTION=VALUE", value_parser = setting)]
    pub settings: Vec<Setting>,
    /// Add a house rule, by name or path
    #[arg(long = "with", value_name = "OVERLAY")]
    pub overlays: Vec<String>,
}

#[derive(clap::Args, Clone)]
pub struct GameChoice {
    /// A shipped game's name, or the path of a rule file
    pub game: String,
    #[command(flatten)]
    pub variation: Variation,
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct LanguageChoice {
    /// The language of what players read
    #[arg(long = "lang", value_name = "en|sk", default_value = "en", value_parser = language)]
    pub language: Language,
}

fn language(text: &str) -> Result<Language, &'static str> {
    match text.to_lowercase().as_str() {
        "en" => Ok(Language::English),
        "sk" => Ok(Language::Slovak),
        _ => Err("choose `en` for English or `sk` for Slovak"),
    }
}

/// A game, with the files that it came from.
#[derive(Clone)]
pub struct Chosen {
    pub loaded: Loaded,
    pub game: Game,
}

pub fn setting(text: &str) -> Result<Setting, String> {
    let (name, value) = text.split_once('=').ok_or("write it as OPTION=VALUE, such as players=3")?;
    Ok(Setting::new(name, value))
}

impl Variation {
    pub fn load(&self, game: &str) -> Outcome<Chosen> {
        let loaded = Loaded::new(&Disk, game, &self.overlays)?;
        Ok(Chosen { game: loaded.game(&self.settings)?, loaded })
    }
}

impl GameChoice {
    pub fn load(&self) -> Outcome<Chosen> {
        self.variation.load(&self.game)
    }
}

impl Chosen {
    pub fn fault(&self, fault: Fault) -> Failure {
        self.loaded.problems(vec![*fault.diagnostic]).into()
    }

    /// The position given with `--from`, or else the set-up.
    pub fn position(&self, from: Option<&str>) -> Outcome<Position> {
        match from {
            Some(text) => self
                .game
                .read_position(text)
                .map_err(|error| Failure::misread(Code::BadPosition, "--from", text, error)),
            None => self.game.start().map_err(|fault| self.fault(fault)),
        }
    }
}
