//! Asks about cells where the law asks about pieces.
//!
//! The board keeps the cells of each colour and kind, but only for the top pieces. So each question is split: the
//! top pieces become cells, and the others stay pieces. In most positions of most games there are no others.

use terms::{Class, Op, Places, Recur, Term, TermType, Terms};

pub(super) fn split_stacks<'a>(t: &Terms<'a>, term: Term<'a>, recur: Recur<'_, 'a>) -> Term<'a> {
    let term = t.map(term, recur);
    let Some(&pieces) = term.args.first().filter(|first| first.ty == TermType::Pieces) else {
        return term;
    };
    let tops = || t.holding(pieces);
    let others = || t.intersection([pieces, t.pieces_at(Places::ANY - Places::TOP)]);
    match term.op {
        Op::Filter(var) => {
            let known = t.known(t.class_of(others()), t.var(var));
            let others = t.filter(others(), var, t.substitute(term.args[1], var, known));
            t.union([t.intersection([t.pieces_at(Places::TOP), t.standing_in(t.holding(term))]), others])
        }
        Op::Any if pieces.speaks_of_cells() => t.or([t.any(tops()), t.any(others())]),
        Op::Count if pieces.speaks_of_cells() => t.make(
            Op::Arithmetic(rules_ir::Arithmetic::Add),
            &[tops(), others()].map(|set| t.make(Op::Count, &[set])),
        ),
        Op::CellsOf if !pieces.is_opaque() => {
            t.union([tops(), t.make(Op::CellsOf, &[t.intersection([pieces, t.pieces_at(Places::COVERED)])])])
        }
        Op::FirstPiece if !pieces.is_opaque() => {
            t.branch(t.any(others()), term, t.top(t.make(Op::Nth, &[tops(), t.constant(1)])))
        }
        _ => term,
    }
}

/// A term that first asks whether any piece is covered, if it is much cheaper where none is.
pub(super) fn flat_first<'a>(t: &Terms<'a>, root: Term<'a>) -> Term<'a> {
    let inside = t.rewrite(root, &|term, recur| match term.parts() {
        (op, &[first, second, body]) if op.changes_position() => {
            t.make(op, &[first, second, flat_first(t, body)])
        }
        _ => t.map(term, recur),
    });
    let flat = assume_none(t, inside, Places::COVERED);
    let pays = inside.cost > 24 && flat.cost < inside.cost / 3 * 2;
    match (pays, inside.ty, t.any(t.pieces_at(Places::COVERED))) {
        (false, ..) => inside,
        (true, TermType::Truth, has_stacks) => t.either(has_stacks, inside, flat),
        (true, _, has_stacks) => t.branch(has_stacks, inside, flat),
    }
}

/// The term as it is where no piece is in any of these places.
pub(super) fn assume_none<'a>(t: &Terms<'a>, root: Term<'a>, places: u64) -> Term<'a> {
    t.rewrite(root, &|term, recur| match term.op {
        Op::Pieces(class) if class.places & !places == 0 || class.places & !places == Places::OUT => {
            t.pieces(Class { places: class.places & !places, ..class })
        }
        op if op.changes_position() => term,
        _ => t.map(term, recur),
    })
}

#[cfg(test)]
mod tests {
    use crate::Pass;
    use crate::fixture::condition;

    #[test]
    fn top_pieces_are_asked_about_as_cells() {
        let phrase = "any own standing where count of (empty in slide diagonal from cell of it) is 3";
        // A loop over cells slides from its member at once, and one over pieces first asks for its cell.
        assert!(condition(phrase, None).contains("Jump With Slide"));
        assert!(!condition(phrase, Some(Pass::Stacks)).contains("Jump With Slide"));
    }

    #[test]
    fn covered_pieces_are_still_counted() {
        assert_eq!(
            condition("count of (own in rank 2) > 1", None),
            "Count StandingIn Count Arithmetic IfLess"
        );
    }
}
