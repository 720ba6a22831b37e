//! The checked rulebook: phrases, clauses and equipment, and what each reads and writes. Internal to Pravidla.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod dependencies;
mod equipment;
mod expr;
mod keywords;
mod law;
pub mod limits;
mod option;
mod rulebook;
mod types;
mod visit;

pub use dependencies::Dependencies;
pub use equipment::{
    DiceDecl, EquipmentDecl, FenFields, GridDecl, Mark, PerColour, Placement, RoutePart, Seating, Spanned,
    TrackDecl, Zone,
};
pub use expr::{Can, Directions, Expr, Leg, Property, Relation, Seen, SetExpr, Slot, Whose};
pub use keywords::{Arithmetic, Comparison, Fate, Lifetime, Order, Verb};
pub use law::{Ask, Clause, ClauseId, Destination, Effect, Event, Filter, Law, Offer, Reach};
pub use option::{GameOption, OptionValues};
pub use rulebook::{KindDecl, Rulebook, Variable};
pub use types::Type;
pub use visit::{Node, NodeMut};
