//! Bounds on one clause. They keep the parser, and every later walk of its tree, from overflowing the stack.

/// Bytes in a clause.
pub const CLAUSE_BYTES: usize = 8_000;
/// Brackets inside brackets.
pub const BRACKET_DEPTH: usize = 16;
/// Words and signs, such as `not`, `of` and `+`, that put one phrase inside another.
pub const NESTING_WORDS: usize = 48;
/// Steps of the parser.
pub(crate) const PARSER_CALLS: usize = 2_000_000;
/// The largest number that a law may write.
pub const LARGEST_NUMBER: i32 = 1_000_000;
/// `{if}` inside `{if}`, in a text.
pub const NESTED_IFS: usize = 8;
