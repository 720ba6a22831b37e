//! The rules that a request brings with it, made into a game.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Mutex, PoisonError};

use interpreter::{Fault, Game, Position, Setting};
use render::{Language, Words};
use rules_format::{Bundle, File, Library, Recording};
use serde::Deserialize;
use shelf::{Loaded, Shipped};

use crate::refusal::{Answer, Refusal};

/// So many games stay compiled.
const KEPT: usize = 8;

#[derive(Clone, Deserialize, PartialEq)]
pub(crate) struct Choice {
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
pub(crate) struct Brought<'a>(pub &'a Bundle);

impl Library for Brought<'_> {
    fn open(&self, path: &str, from: Option<&File>) -> Result<Option<File>, String> {
        self.0.open(path, from)
    }

    fn shipped(&self, name: &str) -> Option<File> {
        Shipped.shipped(name)
    }

    fn names(&self, from: Option<&File>) -> Vec<String> {
        Shipped.names(from)
    }

    fn recorded(&self, reference: &str, from: &File) -> Option<File> {
        self.0.recorded(reference, from)
    }
}

#[derive(Clone)]
pub(crate) struct Table {
    pub loaded: Loaded,
    pub game: Game,
}

impl Table {
    pub fn words(&self, lang: Lang) -> Words {
        Words::new(&self.game, lang.into())
    }

    /// With no text, the set-up.
    pub fn position(&self, text: Option<&str>) -> Answer<Position> {
        match text {
            Some(text) => Ok(self.game.read_position(text)?),
            None => self.game.start().map_err(|fault| self.fault(fault)),
        }
    }

    pub fn fault(&self, fault: Fault) -> Refusal {
        self.loaded.problems(vec![*fault.diagnostic]).into()
    }
}

impl Choice {
    pub fn settings(&self) -> Vec<Setting> {
        self.set.iter().map(|(name, value)| Setting::new(name, value)).collect()
    }
}

/// The games last asked for, the latest first.
#[derive(Default)]
pub(crate) struct Compiled(Mutex<VecDeque<(Choice, Table)>>);

impl Compiled {
    pub fn table(&self, choice: &Choice) -> Answer<Table> {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept().iter().find(|(known, _)| known == choice).map(|(_, table)| table.clone());
        let table = match known {
            Some(table) => table,
            None => {
                let Recording { game, overlays, bundle } = &choice.rules;
                let loaded = Loaded::new(&Brought(bundle), game, overlays)?;
                Table { game: loaded.game(&choice.settings())?, loaded }
            }
        };
        let mut kept = kept();
        kept.retain(|(known, _)| known != choice);
        kept.push_front((choice.clone(), table.clone()));
        kept.truncate(KEPT);
        Ok(table)
    }
}
