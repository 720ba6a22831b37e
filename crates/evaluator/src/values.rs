//! Phrases that give one value.

use core_board::{Cell, Colour, Heading, Id, NOTHING, PieceId, Player, Value, Wide, encode};
use game_state::{Bindings, Equipment, State};
use rules_ir::{Arithmetic, ClauseId, Expr, Property, Seen};

use crate::Evaluator;

impl<const W: usize> Evaluator<'_, W> {
    pub fn holds(&self, condition: &Expr, bindings: &Bindings<W>) -> bool {
        self.value(condition, bindings) != 0
    }

    /// As [`Self::holds`], where a number that overflows is the fault of `clause`.
    pub fn holds_in(&self, clause: ClauseId, condition: &Expr, bindings: &Bindings<W>) -> bool {
        let holds = self.holds(condition, bindings);
        self.fuel.attribute_to(clause);
        holds
    }

    fn calculate(&self, operator: Arithmetic, left: Value, right: Value) -> Value {
        operator.apply(left, right).unwrap_or_else(|| self.fuel.overflow())
    }

    pub fn value(&self, expr: &Expr, bindings: &Bindings<W>) -> Value {
        let (value, holds) = (|expr| self.value(expr, bindings), |expr| self.holds(expr, bindings));
        let set = |set| self.set(set, bindings);
        self.fuel.spend(1);
        match expr {
            Expr::Const(value) => *value,
            // Setting the options has replaced both, or the game was refused.
            Expr::Option(_) | Expr::CellNamed(..) => NOTHING,
            Expr::Slot(slot) => bindings[*slot],
            Expr::Variable(index) => self.state.variables[*index],
            Expr::PlayerVariable(first, player) => {
                Player::decode(value(player)).map_or(0, |player| self.state.variables[first + player.index()])
            }
            Expr::Repetitions => self.state.repetitions,
            Expr::Unspent => self
                .equipment
                .dice
                .as_ref()
                .map_or(0, |dice| dice.hands[usize::from(self.state.hand)].faces.len() as i32),
            Expr::Let(slot, given, inner) => self.value(inner, &bindings.with(*slot, value(given))),
            Expr::Sum(members, slot, number) => {
                (self.each(members, bindings).take_while(|_| !self.fuel.is_spent())).fold(0, |sum, it| {
                    self.calculate(Arithmetic::Add, sum, self.value(number, &bindings.with(*slot, it)))
                })
            }
            Expr::Not(inner) => (!holds(inner)).into(),
            Expr::And(parts) => parts.iter().all(holds).into(),
            Expr::Or(parts) => parts.iter().any(holds).into(),
            Expr::Compare(comparison, left, right) => comparison.holds(value(left), value(right)).into(),
            Expr::Arithmetic(operator, left, right) => self.calculate(*operator, value(left), value(right)),
            Expr::If(condition, yes, no) => value(if holds(condition) { yes } else { no }),
            Expr::Member(member, of) => self.contains(of, value(member), bindings).into(),
            Expr::Exists(members) => self.exists(members, bindings).into(),
            Expr::Count(members) => set(members).len() as i32,
            Expr::First(cells, _) => encode(set(cells).lowest()),
            Expr::FirstPiece(pieces) => {
                let pieces = set(pieces);
                self.fuel.spend(pieces.len() as u32 / 4);
                encode(pieces.cast().into_iter().min_by_key(|&piece| self.board().sort_key(piece)))
            }
            Expr::At(cells, number) => match value(number) {
                ..1 => NOTHING,
                number => encode(set(cells).select(number as usize - 1)),
            },
            Expr::RouteAt(colour, number) => encode(
                Colour::decode(value(colour))
                    .and_then(|colour| self.equipment.route_at(colour, value(number))),
            ),
            Expr::Property(name, of) => property(*name, value(of), self.equipment, self.state),
            Expr::Seen(name, cell, colour) => Cell::decode(value(cell))
                .zip(Colour::decode(value(colour)))
                .map_or(0, |(cell, colour)| seen(*name, cell, colour, self.equipment)),
            Expr::Can(can) => self.can(can, bindings).into(),
            Expr::Afterwards(condition) => self.afterwards(condition, bindings).into(),
            Expr::Supposing(piece, cell, condition) => PieceId::decode(value(piece))
                .zip(Cell::decode(value(cell)))
                .is_some_and(|(piece, cell)| self.supposing(piece, cell, condition, bindings))
                .into(),
            Expr::AnyChoice(condition) => self.any_choice(condition, bindings).into(),
        }
    }
}

/// A property of nothing is nothing, or 0.
pub fn property<const W: usize>(
    property: Property,
    of: Value,
    equipment: &Equipment,
    state: &State<W>,
) -> Value {
    let (board, piece, cell) = (&state.board, || PieceId::decode(of), || Cell::decode(of));
    let (square, side) =
        (|| equipment.geometry.coordinates(cell()?), || equipment.players.get(Player::decode(of)?.index()));
    match property {
        Property::Cell => encode(piece().and_then(|piece| board.cell(piece))),
        Property::Below => encode(piece().and_then(|piece| board.below(piece))),
        Property::Above => encode(piece().and_then(|piece| board.above(piece))),
        Property::Colour => encode(piece().map(|piece| board.piece(piece).colour)),
        Property::Kind => encode(piece().map(|piece| board.piece(piece).kind)),
        Property::Top => encode(cell().and_then(|cell| board.top(cell))),
        Property::Height => cell().map_or(0, |cell| board.height(cell)),
        Property::Line => cell().map_or(0, |cell| longest_line(cell, equipment, state)),
        Property::File => square().map_or(0, |(file, _)| file),
        Property::Rank => square().map_or(0, |(_, rank)| rank),
        Property::Owner => encode(Colour::decode(of).and_then(|colour| equipment.owner(colour))),
        Property::NameColour => side().map_or(NOTHING, |side| side.colours[0].value()),
        Property::Opponent => encode(side().and_then(|side| side.opponent)),
        Property::Die => {
            let faces = equipment.dice.as_ref().map_or(&[][..], |dice| &dice.outcomes[state.outcome].faces);
            faces.get((of as usize).wrapping_sub(1)).copied().unwrap_or(0)
        }
    }
}

/// A cell's number as a colour counts it, or 0.
pub fn seen(seen: Seen, cell: Cell, colour: Colour, equipment: &Equipment) -> i32 {
    let square = || equipment.geometry.seen_facing(cell, equipment.facing[colour.index()]);
    match seen {
        Seen::Progress => equipment.progress(colour, cell),
        Seen::Column => square().map_or(0, |(column, _)| column),
        Seen::Row => square().map_or(0, |(_, row)| row),
    }
}

fn longest_line<const W: usize>(cell: Cell, equipment: &Equipment, State { board, .. }: &State<W>) -> i32 {
    let colour_on = |cell| board.top(cell).map(|piece| board.piece(piece).colour);
    let run = |heading| {
        equipment.geometry.ray(cell, heading).take_while(|&next| colour_on(next) == colour_on(cell))
    };
    // On a closed line the two runs may be the same cells.
    let line = |heading: Heading| 1 + run(heading).chain(run(heading.opposite())).collect::<Wide>().len();
    colour_on(cell).and_then(|_| equipment.geometry.headings().map(line).max()).unwrap_or(0) as i32
}
