use core_board::{Bits, Heading, Id, NOTHING};
use rules_check::{Arithmetic, Comparison, Property, Seen, Value};

use super::{Judge, Scene};
use crate::Piece;
use crate::equipment::item;

#[inline(always)]
pub(crate) fn compare(comparison: Comparison, left: i32, right: i32) -> bool {
    match comparison {
        Comparison::Equal => left == right,
        Comparison::Less => left < right,
        Comparison::AtMost => left <= right,
        Comparison::Greater => left > right,
        Comparison::AtLeast => left >= right,
    }
}

/// Sums stop at the ends of the range, division rounds down, and dividing by 0 gives 0.
#[inline(always)]
pub(crate) fn calculate(operator: Arithmetic, left: i32, right: i32) -> i32 {
    match operator {
        Arithmetic::Add => left.saturating_add(right),
        Arithmetic::Subtract => left.saturating_sub(right),
        Arithmetic::Multiply => left.saturating_mul(right),
        Arithmetic::Divide => left.checked_div_euclid(right).unwrap_or(0),
        Arithmetic::Modulo => left.checked_rem_euclid(right).unwrap_or(0),
    }
}

impl<const W: usize> Judge<'_, W> {
    #[inline]
    pub fn holds(&self, condition: &Value, scene: &mut Scene<W>) -> bool {
        self.value(condition, scene) != 0
    }

    pub fn value(&self, value: &Value, scene: &mut Scene<W>) -> i32 {
        self.work.spend(1);
        match value {
            Value::Const(value) => *value,
            // Folding has replaced both, or the game was refused.
            Value::Option(_) | Value::CellNamed(..) => NOTHING,
            Value::Slot(slot) => scene[*slot],
            Value::Variable(index) => self.state.variable(*index),
            Value::PlayerVariable(first, player) => usize::try_from(self.value(player, scene))
                .map_or(0, |player| self.state.variable(first + player)),
            Value::Repetitions => self.state.repetitions,
            Value::Not(inner) => (!self.holds(inner, scene)).into(),
            Value::And(parts) => parts.iter().all(|part| self.holds(part, scene)).into(),
            Value::Or(parts) => parts.iter().any(|part| self.holds(part, scene)).into(),
            Value::Compare(comparison, left, right) => {
                compare(*comparison, self.value(left, scene), self.value(right, scene)).into()
            }
            Value::Arithmetic(operator, left, right) => {
                calculate(*operator, self.value(left, scene), self.value(right, scene))
            }
            Value::If(condition, yes, no) => {
                self.value(if self.holds(condition, scene) { yes } else { no }, scene)
            }
            Value::Member(member, set) => self.contains(set, self.value(member, scene), scene).into(),
            Value::Exists(set) => self.exists(set, scene).into(),
            Value::Count(set) => self.set(set, scene).len() as i32,
            Value::First(set, _) => self.set(set, scene).lowest(),
            Value::FirstPiece(set) => {
                let board = self.board();
                let order = |&piece: &Id| (board.cell(piece), board.level(piece), Piece::of(piece, board));
                self.set(set, scene).into_iter().min_by_key(order).unwrap_or(NOTHING)
            }
            Value::At(set, number) => match self.value(number, scene) {
                ..1 => NOTHING,
                number => self.set(set, scene).select(number as usize - 1),
            },
            Value::RouteAt(colour, number) => {
                self.equipment.route_at(self.value(colour, scene), self.value(number, scene))
            }
            Value::Property(property, of) => self.property(*property, self.value(of, scene)),
            Value::Seen(seen, cell, colour) => {
                self.seen(*seen, self.value(cell, scene), self.value(colour, scene))
            }
            Value::Can(can) => self.can(can, scene).into(),
            Value::Afterwards(condition) => {
                self.afterwards(scene, |judge, scene| judge.holds(condition, scene)).into()
            }
            Value::Supposing(piece, cell, condition) => {
                let (piece, cell) = (self.value(piece, scene), self.value(cell, scene));
                self.supposing(piece, cell, |judge| judge.holds(condition, scene)).into()
            }
            Value::AnyChoice(condition) => {
                self.any_choice(scene, Bits::FULL, |scene| self.holds(condition, scene)).into()
            }
        }
    }

    #[inline(always)]
    pub fn property(&self, property: Property, of: Id) -> i32 {
        let board = self.board();
        match property {
            Property::Cell => board.cell(of),
            Property::Below => board.below(of),

            Property::Colour => board.colour(of),
            Property::Kind => board.kind(of),
            Property::Top => board.top(of),
            Property::Height => board.height(of),
            _ => self.rarer_property(property, of),
        }
    }

    #[inline(never)]
    fn rarer_property(&self, property: Property, of: Id) -> i32 {
        let equipment = self.equipment;
        match property {
            Property::Cell
            | Property::Below
            | Property::Colour
            | Property::Kind
            | Property::Top
            | Property::Height => self.property(property, of),
            Property::Above => self.board().above(of),
            Property::Line => self.line(of),
            Property::File => equipment.geometry.coordinates(of).map_or(0, |(file, _)| file),
            Property::Rank => equipment.geometry.coordinates(of).map_or(0, |(_, rank)| rank),
            Property::Owner => equipment.owner(of),
            Property::NameColour => item(&equipment.players, of).map_or(NOTHING, |player| player.colours[0]),
            Property::Opponent => item(&equipment.players, of).map_or(NOTHING, |player| player.opponent),
            Property::Die => {
                let outcome = equipment.dice.as_ref().and_then(|dice| dice.outcomes.get(self.state.outcome));
                outcome.and_then(|outcome| item(&outcome.faces, of.saturating_sub(1))).copied().unwrap_or(0)
            }
        }
    }

    fn seen(&self, seen: Seen, cell: Id, colour: Id) -> i32 {
        let square = || self.equipment.geometry.seen_facing(cell, *item(&self.equipment.facing, colour)?);
        match seen {
            Seen::Progress => self.equipment.progress(colour, cell),
            Seen::Column => square().map_or(0, |(column, _)| column),
            Seen::Row => square().map_or(0, |(_, row)| row),
        }
    }

    fn line(&self, cell: Id) -> i32 {
        let colour_on = |cell| self.board().colour(self.board().top(cell));
        let colour = colour_on(cell);
        if colour == NOTHING {
            return 0;
        }
        let run = |heading| {
            self.equipment.geometry.ray(cell, heading).take_while(|&next| colour_on(next) == colour).count()
        };
        Heading::all().take(4).map(|heading| 1 + run(heading) + run(heading.turned(4))).max().unwrap_or(0)
            as i32
    }
}
