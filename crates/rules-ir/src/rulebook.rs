use diagnostics::Span;
use rules_model::Ruleset;

use crate::{
    Amendment, Clause, EquipmentDecl, Expr, GameOption, Lifetime, SetExpr, Spanned, Templates, Type,
};

/// A rule set whose names and types are right. Its options are still open.
#[derive(Clone, Debug, Default)]
pub struct Rulebook {
    pub ruleset: Ruleset,
    pub options: Vec<GameOption>,
    /// One for each of the rule set's `requires`.
    pub requirements: Vec<Expr>,
    /// The colours that players can take, and then the neutral ones.
    pub colours: Vec<String>,
    pub playable_colours: usize,
    /// The colours that nobody plays. One among the first `playable_colours` has all that the others have.
    pub neutral: Vec<core_board::Colour>,
    pub kinds: Vec<KindDecl>,
    pub equipment: EquipmentDecl,
    pub variables: Vec<Variable>,
    pub measures: Vec<String>,
    /// In the order in which they run.
    pub clauses: Vec<Clause>,
    pub templates: Templates,
    pub amendments: Vec<Amendment>,
}

#[derive(Clone, Debug)]
pub struct KindDecl {
    pub name: String,
    pub span: Span,
    /// In upper case.
    pub letter: Option<char>,
    pub count: Option<Spanned<Expr>>,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub span: Span,
    pub ty: Type,
    /// Whether it holds a set of its type.
    pub is_set: bool,
    pub lifetime: Lifetime,
    /// Its place among the single values, or among the sets if it is one or is kept per piece.
    pub index: usize,
    pub initial: Expr,
    pub initial_members: Option<SetExpr>,
}

impl Variable {
    /// How many of the remembered sets it takes.
    pub fn sets(&self) -> usize {
        match (self.lifetime, self.ty) {
            (Lifetime::PerPiece, Type::Number) => crate::limits::PIECE_NUMBER_BITS,
            (Lifetime::PerPiece, _) => 1,
            _ => self.is_set.into(),
        }
    }
}
