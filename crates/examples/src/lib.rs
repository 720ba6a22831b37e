//! Runs the examples of a rulebook, and finds the clauses that they leave untested. Internal to Pravidla.
//!
//! A [`Trial`] is one example played out, a [`Run`] is all the examples of one game, and a [`Suite`] is all
//! the runs that test one file.

mod coverage;
mod expect;
mod games;
mod paste;
mod run;
mod suite;
mod trial;
mod verdict;

pub use coverage::Coverage;
pub use expect::{Check, Expectation};
pub use paste::as_example;
pub use run::{Outcome, Run, Status, run};
pub use suite::{Request, Suite};
pub use trial::{Trial, try_example};
