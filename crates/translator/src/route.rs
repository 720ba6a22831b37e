//! The legs that follow a route. Each gives the cells that it reaches, and those that it passes on its way to `to`.

use core_board::{Cell, Colour, Id, Wide};
use game_state::Fuel;
use rules_ir::Arithmetic;
use terms::{Mask, Op, Term, TermType, Var};

use crate::ways::MOST_PATHS;
use crate::{Environment, Translator};

impl<'a> Translator<'_, 'a> {
    /// One pair for each of the ways that can begin on one cell.
    pub(crate) fn advance_with_turns(
        &self,
        from: Term<'a>,
        length: Term<'a>,
        colour: Colour,
    ) -> Result<Vec<[Term<'a>; 2]>, &'static str> {
        let (t, equipment, fuel) = (self.terms, &self.terms.rules.equipment, Fuel::default());
        let length =
            length.constant().ok_or("its route forks, loops or bounces, and its length changes in play")?;
        let ways: Vec<_> = Cell::first_n(equipment.geometry.extent())
            .map(|cell| equipment.advances(colour, cell, length, &fuel))
            .collect();
        let most = ways.iter().map(Vec::len).max().unwrap_or(0);
        if fuel.is_spent() || most > MOST_PATHS {
            return Err("its route has too many ways");
        }
        let family = |index: usize| {
            let rows = |part: &dyn Fn(Cell, Cell, Wide) -> Wide| {
                let row = |cell: Cell| {
                    ways[cell.index()]
                        .get(index)
                        .map_or(Mask::EMPTY, |&(end, visited)| part(cell, end, visited).cast())
                };
                t.make(Op::Row(t.tables.relation(row)), &[from])
            };
            [
                rows(&|_, end, _| Wide::only(end)),
                rows(&|start, end, visited| visited - Wide::only(start) - Wide::only(end)),
            ]
        };
        Ok((0..most).map(family).collect())
    }

    pub(crate) fn advance_to(
        &self,
        [from, to]: [Term<'a>; 2],
        wanted: Term<'a>,
        backwards: bool,
        colour: Colour,
    ) -> [Term<'a>; 2] {
        let (t, equipment) = (self.terms, &self.terms.rules.equipment);
        let next = t.tables.relation(|cell| {
            equipment.next_on_route(colour, cell, backwards).map(Id::value).into_iter().collect()
        });
        let up_to = |stops| t.make(Op::Flood(next), &[t.single(from), t.other_cells(stops)]);
        [
            t.intersection([up_to(wanted), wanted]),
            t.except(up_to(t.single(to)), t.union([t.single(from), t.single(to)])),
        ]
    }

    pub(crate) fn advance(
        &self,
        [from, to]: [Term<'a>; 2],
        length: Term<'a>,
        colour: Colour,
        env: &Environment<'a>,
    ) -> [Term<'a>; 2] {
        let (t, equipment) = (self.terms, &self.terms.rules.equipment);
        let progress = |cell| self.of_cell(cell, |cell| equipment.progress(colour, cell));
        let route = t.fixed(equipment.route(colour).iter().map(|cell| cell.value()).collect());
        let (start, sum) =
            (progress(from), t.make(Op::Arithmetic(Arithmetic::Add), &[progress(from), length]));
        // The length may have changed by the time that `passed` is read, so it counts only if it is fixed.
        let end = if length.is_static() { sum } else { progress(to) };
        let var = t.fresh(
            Var { index: 0, ty: TermType::Cell, may_be_nothing: false },
            start.free | end.free | ((1 << env.next) - 1),
            1,
        );
        let lies_between =
            |low, high| t.and([t.less(low, progress(t.var(var))), t.less(progress(t.var(var)), high)]);
        let passed = t.filter(route, var, t.or([lies_between(start, end), lies_between(end, start)]));
        [t.provided(t.member(from, route), t.single(self.route_at(colour, sum))), passed]
    }
}
