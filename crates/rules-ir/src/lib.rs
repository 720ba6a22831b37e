//! The checked rulebook: phrases, clauses and equipment, and what each reads and writes. Internal to Pravidla.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod dependencies;
mod equipment;
mod expr;
mod keywords;
mod law;
mod layout;
pub mod limits;
mod option;
mod rulebook;
mod texts;
mod types;
mod visit;

pub use dependencies::Dependencies;
pub use equipment::{
    DiceDecl, EquipmentDecl, FenFields, GridDecl, GridShape, Impossibility, LineDecl, LinkDecl, LinkPart,
    Mark, NamedFace, PathPart, PerColour, Placement, RouteEnd, RoutePart, Seating, Spanned, Spending,
    TrackDecl, Zone,
};
pub use expr::{Can, Directions, Expr, Leg, Property, Relation, Repeat, Rounds, Seen, SetExpr, Slot, Whose};
pub use keywords::{Arithmetic, Comparison, Fate, Lifetime, Order, Verb};
pub use law::{
    Ask, AskThrow, Chosen, Clause, ClauseId, Destination, Effect, Event, Filter, Law, Lifted, Loop, Offer,
    PieceNumber, Reach,
};
pub use layout::{
    CellStyle, Corner, LabelStyle, LayoutDecl, LinkStyle, PileStyle, PlaceDecl, PlacedCells, StyleDecl,
    TrackShape,
};
pub use option::{GameOption, OptionValues};
pub use rulebook::{KindDecl, Rulebook, Variable};
pub use texts::{Amendment, PhraseId, Templates, TextPart, TextPhrase};
pub use types::Type;
pub use visit::{Node, NodeMut, Phrase};
