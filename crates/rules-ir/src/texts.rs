//! What the texts of a rulebook need in order to say the rules in force.

use std::collections::HashMap;

use diagnostics::{Span, Text};

use crate::{ClauseId, Expr, SetExpr, Type};

/// The texts that have placeholders. Their source stays in the rule set, as it was written.
#[derive(Clone, Debug, Default)]
pub struct Templates {
    /// By the span of the text.
    pub parts: HashMap<Span, Vec<TextPart>>,
    pub phrases: Vec<TextPhrase>,
}

/// An index into [`Templates::phrases`].
pub type PhraseId = usize;

#[derive(Clone, Debug)]
pub enum TextPart {
    Literal(Text),
    /// `source` has the braces. `forms` are the words that may follow a number: none, two or three.
    Value {
        source: Text,
        phrase: PhraseId,
        forms: Vec<String>,
    },
    /// The first branch whose condition holds is shown.
    Branches(Vec<(PhraseId, Vec<TextPart>)>),
}

/// A phrase that depends on the options and the equipment alone.
#[derive(Clone, Debug)]
pub enum TextPhrase {
    /// One value, or a list.
    Values(Vec<(Type, Expr)>),
    Cells(SetExpr),
    /// Another file has taken away what it speaks of.
    Unknown,
}

/// Another file changes what a paragraph's text says.
#[derive(Clone, Debug)]
pub struct Amendment {
    pub paragraph: usize,
    /// An index into the rule set's layers.
    pub layer: usize,
    /// The clause that does it, if a single one does.
    pub clause: Option<ClauseId>,
}
