use diagnostics::Span;
use rules_format::Ruleset;
use rules_syntax::Lifetime;

use crate::{Clause, Equipment, GameOption, Set, Spanned, Value};

/// A rule set whose names and types are right. Its options are still open.
#[derive(Clone, Debug, Default)]
pub struct Rulebook {
    pub ruleset: Ruleset,
    pub options: Vec<GameOption>,
    /// One for each of the rule set's `requires`.
    pub requirements: Vec<Value>,
    /// The colours that players can take, and then the neutral ones.
    pub colours: Vec<String>,
    pub playable_colours: usize,
    pub kinds: Vec<Kind>,
    pub equipment: Equipment,
    pub variables: Vec<Variable>,
    pub measures: Vec<String>,
    /// In the order in which they run.
    pub clauses: Vec<Clause>,
}

#[derive(Clone, Debug)]
pub struct Kind {
    pub name: String,
    pub span: Span,
    /// In upper case.
    pub letter: Option<char>,
    pub count: Option<Spanned<Value>>,
}

/// What a single value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Truth,
    Number,
    Cell,
    Piece,
    Colour,
    Kind,
    Player,
    /// A value of the option with this index.
    Word(usize),
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub sort: Sort,
    /// Whether it holds a set of its sort.
    pub is_set: bool,
    pub lifetime: Lifetime,
    /// Its place among the single values or among the sets.
    pub index: usize,
    pub initial: Value,
    pub initial_members: Option<Set>,
}

/// A name that a rule file declares.
#[derive(Clone, Debug)]
pub struct Symbol {
    pub name: String,
    pub kind: SymbolKind,
    pub span: Span,
    pub uses: Vec<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    Option,
    Colour,
    Kind,
    Zone,
    Definition,
    Variable,
    Measure,
}

impl SymbolKind {
    pub fn describe(self) -> &'static str {
        match self {
            SymbolKind::Option => "an option",
            SymbolKind::Colour => "a colour",
            SymbolKind::Kind => "a kind of piece",
            SymbolKind::Zone => "a zone",
            SymbolKind::Definition => "a definition",
            SymbolKind::Variable => "something remembered",
            SymbolKind::Measure => "a measure",
        }
    }
}
