//! The rules that a request contains, made into a game.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Mutex, PoisonError};

use interpreter::{Game, Position, RuntimeError, Setting};
use loader::{Loaded, Shipped};
use notation::Notation;
use render::{Language, Words};
use rules_format::{Library, MemoryLibrary, Recording, RuleFile};
use serde::Deserialize;
use session::Session;

use crate::error::{ApiError, ApiResult};

/// So many games stay compiled.
const CACHE_SIZE: usize = 8;

#[derive(Clone, Deserialize, PartialEq)]
pub(crate) struct GameSpec {
    /// Its game and its overlays may also be shipped names.
    pub rules: Recording,
    #[serde(default)]
    pub set: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Lang {
    #[default]
    En,
    Sk,
}

impl From<Lang> for Language {
    fn from(lang: Lang) -> Language {
        match lang {
            Lang::En => Language::English,
            Lang::Sk => Language::Slovak,
        }
    }
}

/// The files of a request and the shipped ones. It has no way to the disk.
pub(crate) struct RequestLibrary<'a>(pub &'a MemoryLibrary);

impl Library for RequestLibrary<'_> {
    fn open(&self, path: &str, from: Option<&RuleFile>) -> Result<Option<RuleFile>, String> {
        self.0.open(path, from)
    }

    fn shipped(&self, name: &str) -> Option<RuleFile> {
        Shipped.shipped(name)
    }

    fn names(&self, from: Option<&RuleFile>) -> Vec<String> {
        Shipped.names(from)
    }

    fn recorded(&self, reference: &str, from: &RuleFile) -> Option<RuleFile> {
        self.0.recorded(reference, from)
    }
}

#[derive(Clone)]
pub(crate) struct LoadedGame {
    pub loaded: Loaded,
    pub game: Game,
}

impl LoadedGame {
    pub fn words(&self, lang: Lang) -> Words {
        Words::new(&self.game, lang.into())
    }

    /// With no text, the set-up.
    pub fn position(&self, text: Option<&str>) -> ApiResult<Position> {
        match text {
            Some(text) => Ok(self.game.read_position(text)?),
            None => self.game.start().map_err(|error| self.runtime_error(error)),
        }
    }

    /// A session that starts at the position `from`, or else at the set-up.
    pub fn session(&self, from: Option<&str>) -> ApiResult<Session> {
        Ok(Session::new(self.loaded.clone(), self.position(from)?))
    }

    pub fn runtime_error(&self, error: RuntimeError) -> ApiError {
        self.loaded.diagnose(&error).into()
    }
}

impl GameSpec {
    pub fn settings(&self) -> Vec<Setting> {
        self.set.iter().map(|(name, value)| Setting::new(name, value)).collect()
    }
}

/// The games last asked for, the latest first.
#[derive(Default)]
pub(crate) struct GameCache(Mutex<VecDeque<(GameSpec, LoadedGame)>>);

impl GameCache {
    pub fn loaded_game(&self, spec: &GameSpec) -> ApiResult<LoadedGame> {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known =
            kept().iter().find(|(known, _)| known == spec).map(|(_, loaded_game)| loaded_game.clone());
        let loaded_game = match known {
            Some(loaded_game) => loaded_game,
            None => {
                let Recording { game, overlays, library } = &spec.rules;
                let loaded = Loaded::new(&RequestLibrary(library), game, overlays)?;
                LoadedGame { game: loaded.game(&spec.settings())?, loaded }
            }
        };
        let mut kept = kept();
        kept.retain(|(known, _)| known != spec);
        kept.push_front((spec.clone(), loaded_game.clone()));
        kept.truncate(CACHE_SIZE);
        Ok(loaded_game)
    }
}
