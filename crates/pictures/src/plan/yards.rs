//! Where pieces wait: in a yard on the board, or in a tray above or below it.

use std::collections::BTreeMap;

use interpreter::{Game, Id, Piece};

use super::{Frame, Plan};
use crate::svg::{CELL, Point, point};

const TRAY: f32 = 104.0;
const GAP: f32 = 12.0;
/// Rather than draw pieces smaller than this, those of one kind share a berth.
const SMALLEST: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Yard {
    pub colour: Id,
    pub frame: Frame,
    pub is_tray: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Berth {
    pub piece: Piece,
    /// How many wait here.
    pub count: usize,
    pub centre: Point,
    /// Its size against a cell's.
    pub scale: f32,
}

/// A sort of piece, for how many of it there is room, and how many wait.
type Stock = (Piece, usize, usize);

pub(super) fn fill(plan: &mut Plan, game: &Game, reserve: Option<&BTreeMap<Piece, usize>>) {
    let equipment = game.equipment();
    let stock = |colour| stock(game, colour, reserve.unwrap_or(&BTreeMap::new()));
    let homeless: Vec<_> = equipment
        .colours
        .iter()
        .filter(|&&colour| plan.yards.iter().all(|yard| yard.colour != colour))
        .collect();
    if reserve.is_some() && homeless.iter().any(|&&colour| !stock(colour).is_empty()) {
        for &colour in homeless {
            // Two players sit on opposite sides.
            let is_above = equipment.geometry.grid().is_some() && equipment.colours.get(1) == Some(&colour);
            let y = if is_above { 0.0 } else { plan.size.y + GAP };
            if is_above {
                plan.lower(TRAY + GAP)
            } else {
                plan.size.y += TRAY + GAP
            }
            let frame = Frame { corner: point(0.0, y), size: point(plan.size.x, TRAY) };
            plan.yards.push(Yard { colour, frame, is_tray: true });
        }
    }
    plan.berths = plan.yards.iter().flat_map(|yard| yard.berths(&stock(yard.colour))).collect();
}

/// There is room for the pieces that begin in the reserve, so that the picture keeps still as they leave it.
fn stock(game: &Game, colour: Id, reserve: &BTreeMap<Piece, usize>) -> Vec<Stock> {
    let (book, equipment) = (game.rulebook(), game.equipment());
    let may_wait = |cell: Id| book.equipment.unlisted_wait || cell < 0;
    let of_kind = |kind| {
        let piece = Piece { colour, kind };
        let room = equipment.pieces.iter().filter(|&&(other, cell)| other == piece && may_wait(cell)).count();
        let waiting = reserve.get(&piece).copied().unwrap_or(0);
        (piece, room.max(waiting), waiting)
    };
    (0..book.kinds.len() as Id).map(of_kind).filter(|&(_, room, _)| room > 0).collect()
}

impl Yard {
    fn berths(&self, stock: &[Stock]) -> Vec<Berth> {
        let one_each =
            |&(piece, room, waiting): &Stock| (0..room).map(move |nth| (piece, usize::from(nth < waiting)));
        let mut pieces: Vec<_> = stock.iter().flat_map(one_each).collect();
        if self.rows(pieces.len()).1 < SMALLEST * CELL {
            pieces = stock.iter().map(|&(piece, _, waiting)| (piece, waiting)).collect();
        }
        let (columns, pitch) = self.rows(pieces.len());
        let rows: Vec<_> = pieces.chunks(columns.max(1)).collect();
        let offset = |index: usize, of: usize| (index as f32 - (of - 1) as f32 / 2.0) * pitch;
        let mut berths = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            for (x, &(piece, count)) in row.iter().enumerate() {
                let centre = self.frame.middle() + point(offset(x, row.len()), offset(y, rows.len()));
                berths.push(Berth { piece, count, centre, scale: pitch / CELL });
            }
        }
        berths
    }

    /// How many of `count` berths stand in a row, and how far apart.
    fn rows(&self, count: usize) -> (usize, f32) {
        let width = self.frame.size.x;
        let (columns, room) = if self.is_tray {
            (count, width - CELL)
        } else {
            ((count as f32).sqrt().ceil() as usize, width * 0.76)
        };
        (columns, (room / columns as f32).clamp(1.0, CELL))
    }
}
