//! Where each cell and reserve is drawn, in text and in pictures alike.

mod cross;
mod generic;

use interpreter::{Cell, Colour, Game};

use crate::Paint;

/// A board on a square grid, one square to a cell, with `x` to the right and `y` down from 0.
#[derive(Clone, Debug)]
pub struct Layout {
    pub shape: BoardShape,
    /// The part of the grid that holds the cells.
    pub board: Area,
    /// The board and the reserves together.
    pub whole: Area,
    /// Every cell, in the order of their ids. A hole has none.
    pub spots: Vec<Spot>,
    /// Where the waiting pieces of each colour in play go.
    pub reserves: Vec<(Colour, Area)>,
    /// By colour.
    pub paints: Vec<Paint>,
    pub chequered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardShape {
    /// A grid and nothing else, with `a1` at the bottom left.
    Grid,
    /// A loop that runs clockwise round four arms, with a colour's own track in each and its reserve in a corner.
    Cross,
    /// A loop that fits no cross, clockwise round a rectangle, with any other tracks in rows inside it.
    /// A picture may well draw it as a circle.
    Loop,
    /// Anything else: the grid, if there is one, and each track in rows below it.
    Rows,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub cell: Cell,
    pub x: i32,
    pub y: i32,
    /// A dark square of a chequered grid.
    pub dark: bool,
    /// The paint of its mark, at full strength.
    pub paint: Option<Paint>,
    /// The colour whose paint that is, for a mark with `paint: owner`.
    pub owner: Option<Colour>,
    pub sign: Option<char>,
}

/// Cells with their `x` and `y`.
type CellPositions = Vec<(Cell, (i32, i32))>;

impl Layout {
    pub fn new(game: &Game) -> Layout {
        let equipment = game.equipment();
        let (shape, mut places, corners) = match cross::lay_out(equipment) {
            Some((places, corners)) => (BoardShape::Cross, places, Some(corners)),
            None => {
                let (shape, places) = generic::lay_out(&equipment.geometry);
                (shape, places, None)
            }
        };
        places.sort_unstable();
        let grid = equipment.geometry.grid().map(|grid| (grid.files - 1, grid.ranks - 1));
        let ends = places.iter().map(|&(_, place)| place).chain(grid);
        let board = ends.fold(Area::default(), |area, (x, y)| area.with(Area { x, y, width: 1, height: 1 }));
        let reserves = corners.unwrap_or_else(|| {
            let row = |(y, &colour)| (colour, Area { x: 0, y, width: board.width.max(4), height: 1 });
            (board.height..).zip(&equipment.colours).map(row).collect()
        });
        let whole = reserves.iter().fold(board, |whole, &(_, area)| whole.with(area));
        let written = game.rulebook().ruleset.equipment.grid.as_ref();
        let chequered = written.is_some_and(|grid| grid.chequered != Some(false));
        let paints = crate::paint::paints(game);
        let spot = |(cell, (x, y))| {
            let dark = chequered && equipment.geometry.is_dark(cell);
            Spot { cell, x, y, dark, paint: None, owner: None, sign: None }.marked(game, &paints)
        };
        let spots = places.into_iter().map(spot).collect();
        Layout { shape, board, whole, spots, reserves, paints, chequered }
    }

    pub fn spot(&self, cell: Cell) -> Option<&Spot> {
        self.spots.binary_search_by_key(&cell, |spot| spot.cell).ok().map(|index| &self.spots[index])
    }

    pub fn paint(&self, colour: Colour) -> Paint {
        self.paints.get(colour.index()).copied().unwrap_or(Paint::WHITE)
    }
}

impl Area {
    /// Grown to the right and downwards, so that it holds `other`.
    fn with(self, other: Area) -> Area {
        let width = self.width.max(other.x + other.width - self.x);
        Area { width, height: self.height.max(other.y + other.height - self.y), ..self }
    }
}

impl Spot {
    /// A later mark overrides an earlier one. A cell that is in the zone of several colours has no owner.
    fn marked(mut self, game: &Game, paints: &[Paint]) -> Spot {
        let book = game.rulebook();
        for mark in &book.equipment.marks {
            let zones = Colour::first_n(book.playable_colours).zip(&game.equipment().zones[mark.zone]);
            let owners: Vec<Colour> =
                zones.filter(|(_, cells)| cells.contains(self.cell)).map(|(colour, _)| colour).collect();
            match (owners.as_slice(), mark.paint) {
                ([], _) => continue,
                (&[owner], _) if mark.owner_paint => {
                    (self.paint, self.owner) = (Some(paints[owner.index()]), Some(owner));
                }
                (_, Some(paint)) => (self.paint, self.owner) = (Some(Paint(paint)), None),
                _ => {}
            }
            self.sign = mark.sign.or(self.sign);
        }
        self
    }
}
