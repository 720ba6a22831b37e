//! The tests of the whole product, in one binary so that they link once.

mod house_rules;
mod paragraphs;
mod perft;
mod properties;
mod support;
mod terminal;
mod test_command;
