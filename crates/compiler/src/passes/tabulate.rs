//! Works out before play whatever depends only on one cell or two: a relation between cells becomes a table.

use core_board::{Cell, Id, NOTHING, Value};
use terms::{MOST_STATIC_WORK, Mask, Op, Recur, Term, TermType, Terms};

pub(super) fn tabulate<'a>(t: &Terms<'a>, term: Term<'a>, recur: Recur<'_, 'a>) -> Term<'a> {
    if let Some(table) = as_table(t, term) {
        return table;
    }
    let term = t.map(term, recur);
    if !matches!(term.op, Op::Intersection | Op::Union) {
        return term;
    }
    // The parts that depend on one and the same cell make one table, whatever stands beside them.
    let cells_of = |part| cells_read(t, part, 0).filter(|cells| cells.len() <= 1);
    let Some(cell) = term.args.iter().find_map(|&part| cells_of(part)?.pop()) else { return term };
    let (fixed, others): (Vec<_>, Vec<_>) = term
        .args
        .iter()
        .partition(|&&part| cells_of(part).is_some_and(|cells| cells.iter().all(|&it| it == cell)));
    let table =
        Some(t.make(term.op, &fixed)).filter(|_| fixed.iter().any(|part| matches!(part.op, Op::Row(_))));
    table
        .and_then(|table| as_table(t, table))
        .map_or(term, |table| t.make(term.op, &[others, vec![table]].concat()))
}

/// The cells that decide a term, if nothing else does. `bound` has the variables that are bound on the way down.
fn cells_read<'a>(t: &Terms<'a>, term: Term<'a>, bound: u64) -> Option<Vec<Term<'a>>> {
    let is_pure = t.describe(term.op, term.args).1 == rules_ir::Dependencies::NONE
        && !matches!(term.op, Op::Let(_) | Op::Evaluate(..));
    let whole = || (term.ty == TermType::Cell && term.free & bound == 0).then(|| vec![term]);
    match term.op {
        Op::Var(var) if var.bit() & bound != 0 => return Some(Vec::new()),
        Op::Var(_) => return whole(),
        _ if !is_pure || term.cost > 2_000 => return whole(),
        _ => {}
    }
    let mut cells = Vec::new();
    for (index, &arg) in term.args.iter().enumerate() {
        let bound = bound | if index + 1 == term.args.len() { term.op.binds() } else { 0 };
        let Some(its) = cells_read(t, arg, bound) else { return whole() };
        its.into_iter().for_each(|cell| cells.extend((!cells.contains(&cell)).then_some(cell)));
    }
    Some(cells)
}

fn as_table<'a>(t: &Terms<'a>, term: Term<'a>) -> Option<Term<'a>> {
    let cells = cells_read(t, term, 0).filter(|cells| matches!(cells.len(), 1 | 2))?;
    let is_plain = |arg: &Term<'a>| cells.contains(arg) || arg.args.is_empty();
    let is_one_step = |term: &Term<'a>| {
        is_plain(term)
            || term.cost <= 1 + term.args.iter().map(|arg| arg.cost).sum::<u32>()
                && term.args.iter().all(is_plain)
    };
    let is_minimal = match term.parts() {
        (Op::Not | Op::Complement(_), _) => return None,
        (Op::And, _) => cells.len() == 2,
        (Op::Member, args) => args.iter().all(is_one_step),
        (Op::Union | Op::Intersection, _) if term.args.iter().all(|arg| !matches!(arg.op, Op::Row(_))) => {
            term.args.iter().all(is_one_step)
        }
        _ => is_one_step(&term),
    };
    let extent = t.rules.equipment.geometry.extent();
    let loops = if term.cost > 16 { extent } else { 1 };
    if is_minimal || t.static_work() + extent.pow(cells.len() as u32) * loops > MOST_STATIC_WORK / 2 {
        return None;
    }
    let given = &mut Vec::from_iter(cells.iter().map(|&cell| (cell, NOTHING)));
    let mut value = |values: [Value; 2]| {
        given.iter_mut().zip(values).for_each(|(entry, value)| entry.1 = value);
        (t.spend_static(), t.static_value(term, given)).1
    };
    let all = || t.tables.cells().into_iter();
    let table = match (term.ty, &cells[..]) {
        (TermType::Cells, &[cell]) => {
            let row = |value: Value| t.static_set(term, &mut vec![(cell, value)]);
            let table = t.make(Op::Row(t.tables.relation(|cell: Cell| row(cell.value()))), &[cell]);
            let nowhere = if cell.may_be_nothing() { row(NOTHING) } else { Mask::EMPTY };
            return Some(if nowhere.is_empty() {
                table
            } else {
                t.branch(t.is_something(cell), table, t.fixed(nowhere))
            });
        }
        (TermType::Truth, &[cell]) => {
            t.member(cell, t.fixed(all().filter(|&at| value([at, 0]) != 0).collect()))
        }
        (TermType::Truth, &[one, other]) => {
            let rows = t.tables.relation(|from| all().filter(|&to| value([from.value(), to]) != 0).collect());
            t.member(other, t.make(Op::Row(rows), &[one]))
        }
        (TermType::Number | TermType::Cell, &[cell]) => {
            return Some(t.make(
                Op::Lookup(t.tables.lookup((NOTHING..extent as Value).map(|at| value([at, 0])))),
                &[cell],
            ));
        }
        _ => return None,
    };
    // A table has no entry for `nothing`, so each case in which a cell is missing is said apart.
    let [one, other] = [cells[0], cells[cells.len() - 1]];
    let is_missing = |cell| t.not(t.is_something(cell));
    let mut where_missing = |missing: Term<'a>, present: Term<'a>| {
        let mut holds = |&at: &Value| value(if missing == one { [NOTHING, at] } else { [at, NOTHING] }) != 0;
        t.and([is_missing(missing), t.member(present, t.fixed(all().filter(&mut holds).collect()))])
    };
    let partly =
        if one == other { Vec::new() } else { vec![where_missing(one, other), where_missing(other, one)] };
    let wholly = t.and([is_missing(one), is_missing(other), t.truth(value([NOTHING; 2]) != 0)]);
    Some(t.or(partly.into_iter().chain([table, wholly])))
}

#[cfg(test)]
mod tests {
    use crate::Pass;
    use crate::fixture::condition;

    #[test]
    fn arithmetic_on_one_cell_becomes_a_set() {
        let phrase = "(file of spot + rank of spot) mod 2 is 1";
        assert_eq!(condition(phrase, None), "Variable IfMember");
        assert!(condition(phrase, Some(Pass::Tabulate)).contains("Arithmetic"));
    }

    #[test]
    fn arithmetic_on_two_cells_becomes_a_relation() {
        let phrase = "any empty where file of it - rank of it is file of spot * rank of spot";
        // The last two instructions are for a `spot` that is nothing.
        assert_eq!(condition(phrase, None), "Variable Row IfAny IfVariable IfAny");
        assert!(condition(phrase, Some(Pass::Tabulate)).contains("Arithmetic"));
    }
}
