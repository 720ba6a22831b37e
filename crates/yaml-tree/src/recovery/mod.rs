//! The error-recovering parser, for text that `saphyr-parser` refuses.
//!
//! That parser knows only where it gave up, which may be many lines past an unclosed quote. This one trusts
//! the indentation instead: no value reaches past the lines that are indented under its key.

mod block;
mod flow;
mod line;
mod scalars;

pub(crate) use block::parse;
pub(crate) use line::misaligned;
