//! Phrases that give a set of cells or of pieces.

use core_board::{Bits, Cell, Colour, Id, Kind, NOTHING, PieceId, Player, Register, Value, encode};
use game_state::{Bindings, ColourSet};
use rules_ir::{Expr, SetExpr, Slot, Whose};

use crate::Evaluator;

impl<const W: usize> Evaluator<'_, W> {
    pub fn set(&self, expr: &SetExpr, bindings: &Bindings<W>) -> Bits<W> {
        let (board, set, value) =
            (self.board(), |expr| self.set(expr, bindings), |expr| self.value(expr, bindings));
        let (cells, pieces) =
            (|expr| self.each::<Cell>(expr, bindings), |expr| self.each::<PieceId>(expr, bindings));
        let colours = |whose| self.colours(whose, bindings).into_iter();
        self.fuel.spend(1);
        match expr {
            SetExpr::Fixed(members) => members.resize().cast(),
            SetExpr::Only(member) => Bits::only(value(member)),
            SetExpr::Variable(index) => board.get(Register::spare(*index)),
            SetExpr::Union(parts) => parts.iter().fold(Bits::EMPTY, |all, part| all | set(part)),
            SetExpr::Intersection(parts) => parts.iter().fold(Bits::FULL, |all, part| all & set(part)),
            SetExpr::Except(all, but) => set(all) - set(but),
            SetExpr::If(condition, yes, no) => set(if self.holds(condition, bindings) { yes } else { no }),
            SetExpr::Where(members, slot, condition) => self
                .each(members, bindings)
                .filter(|&it| self.holds_for(condition, *slot, it, bindings))
                .collect(),
            SetExpr::Let(slot, given, inner) => self.set(inner, &bindings.with(*slot, value(given))),

            SetExpr::Cells => self.equipment.geometry.cells().resize().cast(),
            SetExpr::Occupied => board.get(Register::OCCUPIED),
            SetExpr::Passed => bindings.passed.cast(),
            SetExpr::Zone(zone, whose) => colours(whose).fold(Bits::EMPTY, |all, colour| {
                all | self.equipment.zones[*zone][colour.index()].resize().cast()
            }),
            SetExpr::Route(whose) => {
                collect(colours(whose).flat_map(|colour| self.equipment.route(colour)).copied())
            }
            SetExpr::Holding(of) => {
                let tops = pieces(of).filter(|&piece| !board.pieces(Register::COVERED).contains(piece));
                collect(tops.filter_map(|piece| board.cell(piece)))
            }
            SetExpr::CellsOf(of) => collect(pieces(of).filter_map(|piece| board.cell(piece))),
            SetExpr::Walk(legs, from, colour) => {
                let (mut reached, colour) = (Bits::EMPTY, Colour::decode(value(colour)));
                if let Some(from) = Cell::decode(value(from)) {
                    self.walk(legs, from, colour, bindings, &mut |target, _| reached.insert(target.value()));
                }
                reached
            }
            SetExpr::Between(from, ends) => {
                let (from, ends) = (Cell::decode(value(from)), cells(ends).filter(|_| self.fuel.spend(20)));
                collect(
                    ends.filter_map(|to| Some(self.equipment.geometry.between(from?, to)))
                        .flatten()
                        .flatten(),
                )
            }
            SetExpr::Range(from, to) => {
                let ends = Cell::decode(value(from)).zip(Cell::decode(value(to)));
                collect(
                    ends.and_then(|(from, to)| self.equipment.geometry.range(from, to)).into_iter().flatten(),
                )
            }
            SetExpr::Neighbours(of) => collect(cells(of).flat_map(|cell| self.neighbours(cell))),
            SetExpr::Connected(from, within) => {
                let (within, from) = (set(within).cast(), set(from).cast());
                let reached = self.flood(from & within, within, &|cell| self.neighbours(cell).collect());
                ((from | reached) & within).cast()
            }

            SetExpr::Anything => Bits::FULL,
            SetExpr::InGame => board.get(Register::IN_GAME),
            SetExpr::Standing => board.get(Register::STANDING),
            SetExpr::Waiting => board.get(Register::WAITING),
            SetExpr::Covered => board.get(Register::COVERED),
            SetExpr::OfKind(kind) => {
                Kind::decode(value(kind)).map_or(Bits::EMPTY, |kind| board.get(Register::of_kind(kind)))
            }
            SetExpr::OfColour(whose) => {
                colours(whose).fold(Bits::EMPTY, |all, colour| all | board.get(Register::of_colour(colour)))
            }
            SetExpr::StandingIn(places) => collect(cells(places).flat_map(|cell| board.stack(cell))),
            SetExpr::InOwnZone(zone) => {
                collect(pieces(&SetExpr::Standing).filter(|&piece| self.is_in_own_zone(piece, *zone)))
            }
        }
    }

    /// Whether [`Self::set`] has a member, without trying the others.
    pub(crate) fn contains(&self, expr: &SetExpr, member: Value, bindings: &Bindings<W>) -> bool {
        let (board, contains) = (self.board(), |expr| self.contains(expr, member, bindings));
        match expr {
            _ if member == NOTHING => false,
            SetExpr::Union(parts) => parts.iter().any(contains),
            SetExpr::Intersection(parts) => parts.iter().all(contains),
            SetExpr::Except(all, but) => contains(all) && !contains(but),
            SetExpr::Where(members, slot, condition) => {
                contains(members) && self.holds_for(condition, *slot, member, bindings)
            }
            SetExpr::Holding(pieces) => {
                self.contains(pieces, encode(board.top(Id::from_value(member))), bindings)
            }
            SetExpr::StandingIn(cells) => {
                self.contains(cells, encode(board.cell(Id::from_value(member))), bindings)
            }
            SetExpr::InOwnZone(zone) => self.is_in_own_zone(Id::from_value(member), *zone),
            _ => self.set(expr, bindings).contains(member),
        }
    }

    /// Whether [`Self::set`] has any member, without looking past the first.
    pub(crate) fn exists(&self, expr: &SetExpr, bindings: &Bindings<W>) -> bool {
        match expr {
            SetExpr::Where(members, slot, condition) => {
                self.each(members, bindings).any(|it| self.holds_for(condition, *slot, it, bindings))
            }
            _ => !self.set(expr, bindings).is_empty(),
        }
    }

    /// The members of a set, paid for in advance; none once the fuel is spent.
    pub(crate) fn each<T: Id>(
        &self,
        expr: &SetExpr,
        bindings: &Bindings<W>,
    ) -> impl Iterator<Item = T> + use<W, T> {
        let members = self.set(expr, bindings);
        (members & Bits::all_if(self.fuel.spend(members.len() as u32))).cast().into_iter()
    }

    fn holds_for(&self, condition: &Expr, slot: Slot, member: Value, outer: &Bindings<W>) -> bool {
        !self.fuel.is_spent() && self.holds(condition, &outer.with(slot, member))
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        self.fuel.spend(4);
        self.equipment.geometry.neighbours(cell)
    }

    fn is_in_own_zone(&self, piece: PieceId, zone: usize) -> bool {
        let cells = &self.equipment.zones[zone][self.board().piece(piece).colour.index()];
        self.board().cell(piece).is_some_and(|cell| cells.contains(cell))
    }

    fn colours(&self, whose: &Whose, bindings: &Bindings<W>) -> ColourSet {
        match whose {
            Whose::Colour(colour) => Bits::only(self.value(colour, bindings)).cast(),
            Whose::Related(relation, player) => Player::decode(self.value(player, bindings))
                .map_or(Bits::EMPTY, |player| self.equipment.related(*relation, player)),
        }
    }
}

fn collect<const W: usize>(members: impl Iterator<Item = impl Id>) -> Bits<W> {
    members.map(Id::value).collect()
}
