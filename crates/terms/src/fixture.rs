//! Terms on a small board, for tests.

use bumpalo::Bump;
use diagnostics::Sources;
use game_state::ActiveRules;
use rules_format::MemoryLibrary;

use crate::{Class, Op, Term, TermType, Terms, Var};

pub const CELL: Var = Var { index: 20, ty: TermType::Cell, may_be_nothing: false };

fn rules() -> ActiveRules {
    let text = "format: 1
equipment: {colours: [red, blue], grid: {files: 4, ranks: 4}, pieces: {pawn: {count: 2}}}
rules: [{name: all, text: All., law: allow pass}]";
    let library = MemoryLibrary::new([("game.yaml", text)]);
    let ruleset = rules_format::load(&library, "game.yaml", &[], &mut Sources::default()).unwrap();
    let book = rules_check::check(ruleset).rulebook.unwrap();
    game_setup::activate(book.into(), &[], None).unwrap()
}

pub fn with_terms(test: impl for<'a> FnOnce(&Terms<'a>)) {
    test(&Terms::new(&rules(), &Bump::new()));
}

/// The cells with a piece of one colour on top.
pub fn colour<'a>(t: &Terms<'a>, index: usize) -> Term<'a> {
    t.tops(Class { colours: 1 << index, ..t.anything() })
}

/// A remembered set of cells, of which nothing is known.
pub fn unknown<'a>(t: &Terms<'a>, index: usize) -> Term<'a> {
    t.make(Op::SetVariable(index, TermType::Cells), &[])
}
