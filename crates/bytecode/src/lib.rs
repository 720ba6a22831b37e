//! The compiled program: instructions, the tables that they read, and its listing. Internal to Pravidla.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod instruction;
mod listing;
mod rays;
mod relation;
mod unit;

pub use instruction::{Address, Field, Instruction, IntRegister, Operand, Scalar, SetRegister};
pub use rays::Rays;
pub use relation::CellRelation;
pub use unit::{Command, CommandSite, Fallback, KindRows, LoopKind, MoveTable, PhraseCall, Unit, look_up};
