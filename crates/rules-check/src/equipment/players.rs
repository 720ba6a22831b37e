use core_board::{Heading, Id};
use diagnostics::{Code, Text};

use super::Seating;
use crate::checker::{Check, Checker, all};
use crate::scope::{Scope, Stage};
use crate::{Sort, SymbolKind, Value};

impl Checker<'_> {
    pub(super) fn players(&mut self) {
        let (written, scope) = (&self.rules.equipment, Scope::at(Stage::Options));
        let seats = all(written.seats.iter().map(|seating| {
            let when =
                seating.when.as_ref().map(|when| self.entry_value(when, Sort::Truth, &scope)).transpose();
            let players = self.groups(&seating.players)?;
            if players.is_empty() {
                let span = seating.when.as_ref().map_or(self.rules.equipment_span, |when| when.span);
                return self.fail(Code::BadEquipment, span, "these seats have no `players`");
            }
            Ok(Seating { when: when?.map_or(Value::TRUE, |when| when.value), players })
        }));
        self.book.equipment.seats = seats.unwrap_or_default();
        self.book.equipment.teams = self.groups(&written.teams).unwrap_or_default();
        self.book.equipment.first =
            written.first.as_ref().and_then(|first| self.entry_value(first, Sort::Colour, &scope).ok());
        let default = |colour| if colour == 1 { Heading::DOWN } else { Heading::UP };
        self.book.equipment.facing = (0..self.book.colours.len()).map(default).collect();
        for (colour, way) in written.facing.iter() {
            let colour = self.expect(&colour.value, SymbolKind::Colour, colour.span);
            if let (Ok(colour), Ok(way)) = (colour, self.one_of(way, &["up", "right", "down", "left"])) {
                self.book.equipment.facing[colour] = Heading::UP.turned(2 * way as u8);
            }
        }
    }

    /// Groups of players' colours, none of them twice.
    fn groups(&mut self, groups: &[Vec<Text>]) -> Check<Vec<Vec<Id>>> {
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
            Ok(colour as Id)
        };
        all(groups.iter().filter(|group| !group.is_empty()).map(|group| all(group.iter().map(&mut colour))))
    }
}
