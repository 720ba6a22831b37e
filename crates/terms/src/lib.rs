//! The compiler's own form of a phrase: a small core of operations on values and sets. Internal to Pravidla.
//!
//! Equal terms are one node, so comparing and sharing them is free. Every term is built by [`Terms::make`], which
//! keeps it in normal form.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod bounds;
mod build;
mod class;
mod constant;
#[cfg(test)]
mod fixture;
mod normalise;
mod normalise_sets;
mod rewrite;
mod store;
mod tables;
mod term;

pub use bounds::Bound;
pub use class::{Class, Places};
pub use rewrite::Recur;
pub use store::{MOST_STATIC_WORK, Terms};
pub use tables::{Headings, Interned, Mask, Rows, Tables};
pub use term::{Op, Term, TermNode, TermType, Var};
