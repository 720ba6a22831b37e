//! The equipment of a game, laid out for its options.

use core_board::{Bits, Cell, Colour, Geometry, Heading, Location, Piece, Player, Wide};
use rules_ir::{Relation, RouteEnd};

use crate::{Dice, Link};

pub type ColourSet = Bits<1, Colour>;

#[derive(Clone, Debug, Default)]
pub struct Equipment {
    pub geometry: Geometry,
    /// By player, in the order of play.
    pub players: Vec<Side>,
    pub teams: usize,
    /// How many kinds of piece the rulebook has.
    pub kinds: usize,
    pub first: Player,
    /// The colours that have pieces in this game: the players' and the neutral ones.
    pub colours: Vec<Colour>,
    /// By colour.
    pub owners: Vec<Option<Player>>,
    /// By colour.
    pub facing: Vec<Heading>,
    /// By zone of the rulebook and then by colour, whether or not the colour plays.
    pub zones: Vec<Vec<Wide>>,
    /// By colour: the cells that it travels, in order.
    pub routes: Vec<Vec<Cell>>,
    /// By colour and cell: the cell's number on the route from 1, or 0.
    pub route_numbers: Vec<Vec<i32>>,
    pub route_end: RouteEnd,
    pub links: Vec<Link>,
    pub dice: Option<Dice>,
    /// Every piece in the box, and where it begins.
    pub pieces: Vec<(Piece, Location)>,
}

/// What a player has, and who is with and against them.
#[derive(Clone, Debug)]
pub struct Side {
    /// The player is named after the first.
    pub colours: Vec<Colour>,
    pub team: usize,
    pub opponent: Option<Player>,
    /// By [`Relation`].
    pub related: [ColourSet; 4],
}

impl Equipment {
    /// The cells or the pieces, whichever are more: what a set must be able to hold.
    pub fn set_size(&self) -> usize {
        self.geometry.extent().max(self.pieces.len())
    }

    pub fn each_player(&self) -> impl DoubleEndedIterator<Item = Player> + Clone + use<> {
        Player::first_n(self.players.len())
    }

    /// The dice, if each turn begins with a throw of them.
    pub fn dice_of_turn(&self) -> Option<&Dice> {
        self.dice.as_ref().filter(|dice| dice.each_turn)
    }

    pub fn side(&self, player: Player) -> &Side {
        &self.players[player.index()]
    }

    pub fn related(&self, relation: Relation, player: Player) -> ColourSet {
        self.side(player).related[relation as usize]
    }

    pub fn owner(&self, colour: Colour) -> Option<Player> {
        self.owners.get(colour.index()).copied().flatten()
    }

    /// A sentence that names the cells, for one who named a wrong one.
    pub fn describe_cells(&self) -> String {
        let geometry = &self.geometry;
        let grid =
            geometry.grid().map(|size| [0, size.files * size.ranks - 1].map(|end| Cell::new(end as usize)));
        let tracks =
            geometry.tracks().iter().map(|track| [track.cells[0], track.cells[track.cells.len() - 1]]);
        let runs = grid.into_iter().chain(tracks).map(|ends| ends.map(|end| geometry.name(end)).join(" to "));
        if geometry.extent() == 0 {
            return "this game has no board".into();
        }
        let holes = if geometry.cells().len() < geometry.extent() { ", less the holes" } else { "" };
        format!("its cells are {}{holes}", runs.collect::<Vec<_>>().join(", "))
    }

    /// How many of a piece the box holds.
    pub fn supply(&self, piece: Piece) -> usize {
        self.pieces.iter().filter(|(other, _)| *other == piece).count()
    }
}
