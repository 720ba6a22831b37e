//! The equipment of a game, laid out for its options.

mod board;
mod builder;
mod dice;
mod players;

use core_board::{Geometry, Heading, Id, NOTHING, Wide};
use rules_check::Relation;

pub(crate) use builder::lay_out;
pub use dice::{Dice, Outcome};

use crate::Piece;

#[derive(Clone, Debug, Default)]
pub struct Equipment {
    pub geometry: Geometry,
    /// In the order of play.
    pub players: Vec<Player>,
    pub teams: usize,
    /// How many kinds of piece the rulebook has.
    pub kinds: usize,
    pub first: Id,
    /// The colours that have pieces in this game: the players' and the neutral ones.
    pub colours: Vec<Id>,
    /// By colour: its player, or [`NOTHING`].
    pub owners: Vec<Id>,
    /// By colour.
    pub facing: Vec<Heading>,
    /// By zone of the rulebook and then by colour, whether or not the colour plays.
    pub zones: Vec<Vec<Wide>>,
    /// By colour: the cells that it travels, in order.
    pub routes: Vec<Vec<Id>>,
    pub dice: Option<Dice>,
    /// Every piece in the box with the cell on which it begins, or [`NOTHING`] for the reserve.
    pub pieces: Vec<(Piece, Id)>,
    /// By colour and cell: the cell's number on the route from 1, or 0.
    progress: Vec<Vec<i32>>,
}

#[derive(Clone, Debug)]
pub struct Player {
    /// The player is named after the first.
    pub colours: Vec<Id>,
    pub team: usize,
    pub opponent: Id,
    /// The colours that are own, partner, enemy and neutral, as bits.
    related: [u32; 4],
}

/// The item with an id, unless the id is [`NOTHING`].
#[inline(always)]
pub(crate) fn item<T>(items: &[T], id: Id) -> Option<&T> {
    items.get(id as usize)
}

impl Equipment {
    #[inline]
    pub(crate) fn related(&self, relation: Relation, player: Id) -> u32 {
        item(&self.players, player).map_or(0, |player| player.related[relation as usize])
    }

    #[inline]
    pub fn owner(&self, colour: Id) -> Id {
        item(&self.owners, colour).copied().unwrap_or(NOTHING)
    }

    #[inline]
    pub fn progress(&self, colour: Id, cell: Id) -> i32 {
        item(&self.progress, colour).and_then(|cells| item(cells, cell)).copied().unwrap_or(0)
    }

    #[inline]
    pub(crate) fn route_at(&self, colour: Id, number: i32) -> Id {
        item(&self.routes, colour)
            .and_then(|route| item(route, number.saturating_sub(1)))
            .copied()
            .unwrap_or(NOTHING)
    }

    #[inline]
    pub(crate) fn in_zone(&self, zone: usize, colour: Id, cell: Id) -> bool {
        item(&self.zones[zone], colour).is_some_and(|cells| cells.contains(cell))
    }

    /// A sentence that names the cells, for one who named a wrong one.
    pub(crate) fn describe_cells(&self) -> String {
        let grid = self.geometry.grid().map(|size| 0..size.files * size.ranks);
        let runs = grid.into_iter().chain(self.geometry.tracks().iter().map(|track| track.cells.clone()));
        let runs: Vec<_> = runs
            .map(|run| format!("{} to {}", self.geometry.name(run.start), self.geometry.name(run.end - 1)))
            .collect();
        let holes =
            if self.geometry.cells().len() < self.geometry.extent() { ", less the holes" } else { "" };
        format!("its cells are {}{holes}", runs.join(", "))
    }

    /// How many of a piece the box holds.
    pub fn supply(&self, piece: Piece) -> usize {
        self.pieces.iter().filter(|(other, _)| *other == piece).count()
    }
}
