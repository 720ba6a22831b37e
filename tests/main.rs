//! The tests of the whole product, in one binary so that they link once.

mod as_saved;
mod authoring;
mod check;
mod compatibility;
mod compiler;
mod corruption;
mod docs;
mod editor;
mod explain;
mod fuzzing;
mod house_rules;
mod inheritance;
mod limits;
mod numbers;
mod paragraphs;
mod perft;
mod playtests;
mod properties;
mod serve;
mod shipped_headers;
mod signals;
mod streams;
mod support;
mod syntax_hints;
mod terminal;
mod test_command;
