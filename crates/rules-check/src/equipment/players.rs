use core_board::{Colour, Heading};
use diagnostics::{Code, Text};
use rules_ir::{Expr, Seating, Type};

use crate::SymbolKind;
use crate::checker::{CheckResult, Checker, collect_all};
use crate::scope::{Scope, SetupPhase};

impl Checker<'_> {
    pub(super) fn players(&mut self) {
        let (written, scope) = (&self.rules.equipment, Scope::at(SetupPhase::Options));
        let seats = collect_all(written.seats.iter().map(|seating| {
            let when =
                seating.when.as_ref().map(|when| self.entry_value(when, Type::Truth, &scope)).transpose();
            let players = self.groups(&seating.players)?;
            if players.is_empty() {
                let span = seating.when.as_ref().map_or(self.rules.equipment_span, |when| when.span);
                return self.fail(Code::BadEquipment, span, "these seats have no `players`");
            }
            Ok(Seating { when: when?.map_or(Expr::TRUE, |when| when.value), players })
        }));
        self.book.equipment.seats = seats.unwrap_or_default();
        self.book.equipment.teams = self.groups(&written.teams).unwrap_or_default();
        self.book.equipment.first =
            written.first.as_ref().and_then(|first| self.entry_value(first, Type::Colour, &scope).ok());
        let default = |colour| if colour == 1 { Heading::DOWN } else { Heading::UP };
        self.book.equipment.facing = (0..self.book.colours.len()).map(default).collect();
        for (colour, way) in written.facing.iter() {
            let colour = self.expect(&colour.value, SymbolKind::Colour, colour.span);
            let ways: &[(&str, u8)] = match written.grid.as_ref().is_some_and(|grid| grid.shape.is_some()) {
                true => &[
                    ("up", 0),
                    ("up right", 1),
                    ("down right", 3),
                    ("down", 4),
                    ("down left", 5),
                    ("up left", 7),
                ],
                false => &[("up", 0), ("right", 2), ("down", 4), ("left", 6)],
            };
            let way = self.one_of(way, &Vec::from_iter(ways.iter().map(|&(word, _)| word)));
            if let (Ok(colour), Ok(way)) = (colour, way) {
                self.book.equipment.facing[colour] = Heading::UP.turned(ways[way].1);
            }
        }
    }

    /// Groups of players' colours, none of them twice.
    fn groups(&mut self, groups: &[Vec<Text>]) -> CheckResult<Vec<Vec<Colour>>> {
        let mut taken = Vec::new();
        let mut colour = |name: &Text| {
            let colour = self.expect(&name.value, SymbolKind::Colour, name.span)?;
            if colour >= self.book.playable_colours {
                return self.fail(
                    Code::BadEquipment,
                    name.span,
                    format!("`{}` is neutral, so nobody can play it", name.value),
                );
            }
            if taken.contains(&colour) {
                return self.fail(Code::BadEquipment, name.span, format!("`{}` is listed twice", name.value));
            }
            taken.push(colour);
            Ok(Colour::new(colour))
        };
        collect_all(
            groups
                .iter()
                .filter(|group| !group.is_empty())
                .map(|group| collect_all(group.iter().map(&mut colour))),
        )
    }
}
