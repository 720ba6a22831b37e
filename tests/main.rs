//! The tests of the whole product, in one binary so that they link once.

mod as_saved;
mod corruption;
mod editor;
mod fuzzing;
mod house_rules;
mod limits;
mod paragraphs;
mod check;
mod explain;
mod perft;
mod playtests;
mod properties;
mod serve;
mod slips;
mod support;
mod terminal;
mod test_command;
