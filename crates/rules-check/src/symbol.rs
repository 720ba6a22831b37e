use diagnostics::Span;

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
    Reserve,
    Choice,
    Face,
    /// One of the equipment's `numbers`.
    KindNumber,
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
            SymbolKind::Reserve => "a reserve",
            SymbolKind::Choice => "a named choice",
            SymbolKind::Face => "a face of the dice",
            SymbolKind::KindNumber => "a number that kinds have",
        }
    }
}
