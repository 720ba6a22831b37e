//! Resolves the names and types of a rule set, which makes it a [`Rulebook`]. Internal to Pravidla.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod aggregates;
mod amendments;
mod checker;
mod clauses;
mod coerce;
mod declare;
mod definitions;
mod effects;
mod equipment;
mod inherited;
pub mod limits;
mod motion;
mod names;
mod offers;
mod options;
mod phrases;
mod properties;
mod regroup;
mod scope;
mod source_map;
mod statements;
mod symbol;
mod texts;
mod variables;
mod vocabulary;
mod waivers;

use diagnostics::{Diagnostic, FileId};
use rules_format::Ruleset;
use rules_ir::Rulebook;

pub use source_map::{SourceMap, WrittenPhrase};
pub use symbol::{Symbol, SymbolKind};
pub use vocabulary::{BUILT_IN_WORDS, DIRECTION_WORDS, PROPERTY_WORDS};

/// What checking found. The symbols are there even when the law is wrong, for an editor's sake.
pub struct Checked {
    pub rulebook: Result<Rulebook, Vec<Diagnostic>>,
    pub symbols: Vec<Symbol>,
}

/// Reads the law of a rule set. What holds here holds for every value of every option.
pub fn check(ruleset: Ruleset) -> Checked {
    checker::check(ruleset, &mut None)
}

/// Reads the law again, and notes where one file wrote each phrase.
pub fn source_map(ruleset: Ruleset, file: FileId) -> SourceMap {
    let mut map = Some(SourceMap::new(file));
    checker::check(ruleset, &mut map);
    map.unwrap_or_else(|| SourceMap::new(file))
}
