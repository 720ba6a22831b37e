//! What the players see of a position. A game's own variables are not part of it.

use std::collections::{BTreeMap, BTreeSet};

use interpreter::Position;
use notation::Notation;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VisibleState {
    /// Each cell that is not empty, and `reserve`, with their pieces as a position writes them.
    pub pieces: BTreeMap<String, String>,
    pub to_act: Option<String>,
    /// The players who have a place.
    pub places: BTreeMap<String, u8>,
    pub legal: BTreeSet<String>,
}

/// The first thing in which two views differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// The law of one side fails.
    RuntimeError,
    Pieces,
    Places,
    ToAct,
    Legal,
}

impl Difference {
    pub fn name(self) -> &'static str {
        match self {
            Difference::RuntimeError => "fault",
            Difference::Pieces => "pieces",
            Difference::Places => "places",
            Difference::ToAct => "to_act",
            Difference::Legal => "legal",
        }
    }
}

impl VisibleState {
    pub fn of(position: &Position) -> VisibleState {
        let game = position.game();
        let stacks = position.stacks().into_iter().map(|(cell, stack)| {
            let names: Vec<_> = stack.into_iter().map(|piece| game.piece_name(piece)).collect();
            (game.cell_name(cell).to_owned(), names.join("/"))
        });
        let waiting =
            position.reserve().into_iter().flat_map(|(piece, count)| vec![game.piece_name(piece); count]);
        let mut waiting: Vec<_> = waiting.collect();
        waiting.sort();
        let reserve = (!waiting.is_empty()).then(|| ("reserve".to_owned(), waiting.join(",")));
        let places = game.equipment().each_player().zip(position.places()).filter(|&(_, place)| place > 0);
        VisibleState {
            pieces: stacks.chain(reserve).collect(),
            to_act: position.to_act().map(|player| game.player_name(player).into()),
            places: places.map(|(player, place)| (game.player_name(player).into(), place)).collect(),
            legal: position.legal().into_iter().map(|action| game.show_action(action)).collect(),
        }
    }

    pub fn difference(&self, other: &VisibleState) -> Option<Difference> {
        let each = [
            (Difference::Pieces, self.pieces != other.pieces),
            (Difference::Places, self.places != other.places),
            (Difference::ToAct, self.to_act != other.to_act),
            (Difference::Legal, self.legal != other.legal),
        ];
        each.into_iter().find(|it| it.1).map(|it| it.0)
    }
}
