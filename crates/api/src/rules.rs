//! The rules that a request contains, made into a game.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};

use diagnostics::Code;
use interpreter::{Game, Position, RuntimeError, Setting};
use loader::{Loaded, Shipped};
use notation::Notation;
use rules_format::{Library, MemoryLibrary, Recording, RuleFile};
use serde::{Deserialize, Serialize};
use session::Session;
use ts_rs::TS;

use crate::error::{ApiError, ApiResult};

/// So many games stay compiled.
const CACHE_SIZE: usize = 8;

/// A game with its house rules and options.
#[derive(Clone, Deserialize, PartialEq, Serialize, TS)]
pub(crate) struct GameSpec {
    #[ts(as = "RecordingShape")]
    pub rules: Recording,
    #[serde(default)]
    pub set: BTreeMap<String, String>,
}

/// The texts of the rule files by path. `game` and `overlays` are paths among them, or shipped names.
#[derive(Deserialize, Serialize, TS)]
#[ts(rename = "Rules")]
pub(crate) struct RecordingShape {
    game: String,
    overlays: Vec<String>,
    files: BTreeMap<String, String>,
    #[ts(optional)]
    links: Option<BTreeMap<String, BTreeMap<String, String>>>,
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

fn settings(set: &BTreeMap<String, String>) -> Vec<Setting> {
    set.iter().map(|(name, value)| Setting::new(name, value)).collect()
}

/// The games last asked for, the latest first.
#[derive(Default)]
pub(crate) struct GameCache(Mutex<VecDeque<(GameSpec, LoadedGame)>>);

impl GameCache {
    fn kept(&self) -> MutexGuard<'_, VecDeque<(GameSpec, LoadedGame)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn loaded(&self, rules: &Recording) -> ApiResult<Loaded> {
        let known =
            self.kept().iter().find(|(spec, _)| spec.rules == *rules).map(|(_, it)| it.loaded.clone());
        match known {
            Some(loaded) => Ok(loaded),
            None => Ok(Loaded::new(&RequestLibrary(&rules.library), &rules.game, &rules.overlays)?),
        }
    }

    pub fn loaded_game(&self, spec: &GameSpec) -> ApiResult<LoadedGame> {
        let known = self.kept().iter().find(|(known, _)| known == spec).map(|(_, it)| it.clone());
        let loaded_game = match known {
            Some(loaded_game) => loaded_game,
            None => {
                let loaded = self.loaded(&spec.rules)?;
                LoadedGame { game: loaded.game(&settings(&spec.set))?, loaded }
            }
        };
        let mut kept = self.kept();
        kept.retain(|(known, _)| known != spec);
        kept.push_front((spec.clone(), loaded_game.clone()));
        kept.truncate(CACHE_SIZE);
        Ok(loaded_game)
    }

    /// Drops the settings of options that these rules lack, and the values that they do not allow.
    pub fn without_bad_settings(&self, mut spec: GameSpec) -> ApiResult<GameSpec> {
        if !spec.set.is_empty() && self.loaded_game(&spec).is_err() {
            let loaded = self.loaded(&spec.rules)?;
            spec.set.retain(|name, value| {
                let problems = loaded.game(&[Setting::new(name, &*value)]).err();
                problems.is_none_or(|it| it.diagnostics.iter().all(|it| it.code != Code::BadSetting))
            });
        }
        Ok(spec)
    }
}
