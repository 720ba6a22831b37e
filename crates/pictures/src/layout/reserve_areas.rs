//! Where pieces wait: in an area on the board, or in a tray above or below it.

use std::collections::BTreeMap;

use interpreter::{Colour, Game, Kind, Location, Piece};

use super::{PictureLayout, Rect};
use crate::svg::{CELL, Point, point};

const TRAY_HEIGHT: f32 = 104.0;
const GAP: f32 = 12.0;
/// Rather than draw pieces smaller than this, those of one kind share a slot.
const MIN_SCALE: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
pub(crate) struct ReserveArea {
    pub colour: Colour,
    pub rect: Rect,
    pub is_tray: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct ReserveSlot {
    pub piece: Piece,
    /// How many wait here.
    pub count: usize,
    pub centre: Point,
    /// Its size against a cell's.
    pub scale: f32,
}

/// A sort of piece, for how many of it there is room, and how many wait.
type ReserveCount = (Piece, usize, usize);

pub(super) fn fill(layout: &mut PictureLayout, game: &Game, reserve: Option<&BTreeMap<Piece, usize>>) {
    let equipment = game.equipment();
    let reserve_counts = |colour| reserve_counts(game, colour, reserve.unwrap_or(&BTreeMap::new()));
    let unplaced: Vec<_> = equipment
        .colours
        .iter()
        .filter(|&&colour| layout.reserve_areas.iter().all(|reserve_area| reserve_area.colour != colour))
        .collect();
    if reserve.is_some() && unplaced.iter().any(|&&colour| !reserve_counts(colour).is_empty()) {
        for &colour in unplaced {
            // Two players sit on opposite sides.
            let is_above = equipment.geometry.grid().is_some() && equipment.colours.get(1) == Some(&colour);
            let y = if is_above { 0.0 } else { layout.size.y + GAP };
            if is_above {
                layout.shift_down(TRAY_HEIGHT + GAP)
            } else {
                layout.size.y += TRAY_HEIGHT + GAP
            }
            let rect = Rect { corner: point(0.0, y), size: point(layout.size.x, TRAY_HEIGHT) };
            layout.reserve_areas.push(ReserveArea { colour, rect, is_tray: true });
        }
    }
    layout.slots = layout
        .reserve_areas
        .iter()
        .flat_map(|reserve_area| reserve_area.slots(&reserve_counts(reserve_area.colour)))
        .collect();
}

/// There is room for the pieces that begin in the reserve, so that the layout does not change as they leave it.
fn reserve_counts(game: &Game, colour: Colour, reserve: &BTreeMap<Piece, usize>) -> Vec<ReserveCount> {
    let (book, equipment) = (game.rulebook(), game.equipment());
    let may_wait = |start: Location| book.equipment.unlisted_wait || start == Location::Waiting;
    let of_kind = |kind| {
        let piece = Piece { colour, kind };
        let room =
            equipment.pieces.iter().filter(|&&(other, start)| other == piece && may_wait(start)).count();
        let waiting = reserve.get(&piece).copied().unwrap_or(0);
        (piece, room.max(waiting), waiting)
    };
    Kind::first_n(book.kinds.len()).map(of_kind).filter(|&(_, room, _)| room > 0).collect()
}

impl ReserveArea {
    fn slots(&self, reserve_counts: &[ReserveCount]) -> Vec<ReserveSlot> {
        let one_each = |&(piece, room, waiting): &ReserveCount| {
            (0..room).map(move |nth| (piece, usize::from(nth < waiting)))
        };
        let mut pieces: Vec<_> = reserve_counts.iter().flat_map(one_each).collect();
        if self.rows(pieces.len()).1 < MIN_SCALE * CELL {
            pieces = reserve_counts.iter().map(|&(piece, _, waiting)| (piece, waiting)).collect();
        }
        let (columns, pitch) = self.rows(pieces.len());
        let rows: Vec<_> = pieces.chunks(columns.max(1)).collect();
        let offset = |index: usize, of: usize| (index as f32 - (of - 1) as f32 / 2.0) * pitch;
        let mut slots = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            for (x, &(piece, count)) in row.iter().enumerate() {
                let centre = self.rect.middle() + point(offset(x, row.len()), offset(y, rows.len()));
                slots.push(ReserveSlot { piece, count, centre, scale: pitch / CELL });
            }
        }
        slots
    }

    /// How many of `count` slots stand in a row, and how far apart.
    fn rows(&self, count: usize) -> (usize, f32) {
        let width = self.rect.size.x;
        let (columns, room) = if self.is_tray {
            (count, width - CELL)
        } else {
            ((count as f32).sqrt().ceil() as usize, width * 0.76)
        };
        (columns, (room / columns as f32).clamp(1.0, CELL))
    }
}
