//! Runs the examples of a rulebook, and finds the clauses that they leave untested. Internal to Pravidla.
//!
//! A [`Playthrough`] is one example played out, a [`Run`] is all the examples of one game, and a [`Suite`] is all
//! the runs that test one file.

mod coverage;
mod expect;
mod export;
mod playthrough;
mod run;
mod suite;
mod tested_file;
mod verdict;

pub use coverage::Coverage;
pub use expect::{CheckedExpectation, Expectation};
pub use export::as_example;
pub use playthrough::{Playthrough, try_example};
pub use run::{ExampleResult, ExampleStatus, Run, run};
pub use suite::{Suite, SuiteRequest};
