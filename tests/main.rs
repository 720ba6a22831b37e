//! The tests of the whole product, in one binary so that they link once.

mod perft;
mod properties;
mod support;
mod terminal;
