//! Where pieces lie that are not on a cell: in a yard on the board, or in a tray above or below it.

use interpreter::{Colour, Game, Kind, Location, Piece};
use layout::Rect;
use render::{PieceCounts, Store};

use super::PictureLayout;
use crate::svg::{CELL, Point, point};

const TRAY_HEIGHT: f32 = 104.0;
const CAPTION_HEIGHT: f32 = 36.0;
const NARROWEST_TRAY: f32 = 260.0;
const GAP: f32 = 12.0;
/// Rather than draw pieces smaller than this, those of one kind share a slot.
const MIN_SCALE: f32 = 0.6;

#[derive(Clone, Debug)]
pub(crate) struct ReserveArea {
    pub colour: Colour,
    pub store: Store,
    pub rect: Rect,
    pub is_tray: bool,
    /// A tray says what it is for, where the game has several sorts.
    pub has_caption: bool,
    counts: Vec<SlotCount>,
}

#[derive(Clone, Debug)]
pub struct ReserveSlot {
    pub piece: Piece,
    pub store: Store,
    /// How many lie here.
    pub count: usize,
    pub centre: Point,
    /// Its size against a cell's.
    pub scale: f32,
}

/// A sort of piece, for how many of it there is room, and how many are there.
type SlotCount = (Piece, usize, usize);

pub(super) fn fill(layout: &mut PictureLayout, game: &Game, stores: &[(Store, PieceCounts)]) {
    let (equipment, nothing) = (game.equipment(), PieceCounts::new());
    let area = |colour, store: &Store, pieces: &PieceCounts| ReserveArea {
        colour,
        store: store.clone(),
        rect: Rect::default(),
        is_tray: true,
        has_caption: stores.len() > 1,
        counts: slot_counts(game, colour, store, pieces),
    };
    let waiting = stores.iter().find(|(store, _)| *store == Store::Waiting).map_or(&nothing, |(_, it)| it);
    for yard in layout.board_layout.yards.clone() {
        let mut area = ReserveArea {
            rect: layout.rect(yard.rect),
            is_tray: false,
            ..area(yard.colour, &Store::Waiting, waiting)
        };
        // A bar has no empty places marked on it.
        if layout.board_layout.bar.is_some() {
            area.counts = area.counts.iter().map(|&(piece, _, count)| (piece, count, count)).collect();
        }
        layout.reserve_areas.push(area);
    }

    let has_yard = |colour| layout.board_layout.yards.iter().any(|yard| yard.colour == colour);
    let mut trays = Vec::new();
    for (store, pieces) in stores {
        let colours = equipment.colours.iter().filter(|&&it| *store != Store::Waiting || !has_yard(it));
        let each: Vec<_> = colours.map(|&colour| area(colour, store, pieces)).collect();
        // The players have the same trays, so that the picture keeps its size as the trays fill.
        let is_owned = |area: &ReserveArea| equipment.owner(area.colour).is_some();
        let has_pieces = |area: &ReserveArea| equipment.pieces.iter().any(|(it, _)| it.colour == area.colour);
        let is_used = *store != Store::Waiting || each.iter().any(|it| is_owned(it) && !it.counts.is_empty());
        trays.extend(
            each.into_iter().filter(|it| !it.counts.is_empty() || is_used && is_owned(it) && has_pieces(it)),
        );
    }
    trays.sort_by_key(|tray| tray.colour);
    // Two players sit on opposite sides of a grid.
    let is_above =
        |tray: &ReserveArea| equipment.geometry.grid().is_some() && equipment.colours[1..] == [tray.colour];
    let (above, below): (Vec<_>, Vec<_>) = trays.into_iter().partition(is_above);
    add_rows(layout, above, true);
    add_rows(layout, below, false);
    layout.slots = layout.reserve_areas.iter().flat_map(ReserveArea::slots).collect();
}

fn add_rows(layout: &mut PictureLayout, trays: Vec<ReserveArea>, is_above: bool) {
    let (width, room) = (layout.size.x, trays.iter().map(|tray| tray.counts.len()).max().unwrap_or(0));
    let most = (width / NARROWEST_TRAY.max(room as f32 * MIN_SCALE * CELL + CELL)).max(1.0) as usize;
    let in_row = trays.len().div_ceil(trays.len().div_ceil(most).max(1)).max(1);
    for row in trays.chunks(in_row) {
        let height = TRAY_HEIGHT + if row[0].has_caption { CAPTION_HEIGHT } else { 0.0 };
        let y = if is_above { 0.0 } else { layout.size.y + GAP };
        if is_above {
            layout.shift_down(height + GAP)
        } else {
            layout.size.y += height + GAP
        }
        let pitch = (width + GAP) / row.len() as f32;
        for (index, tray) in row.iter().enumerate() {
            let rect = Rect { corner: point(index as f32 * pitch, y), size: point(pitch - GAP, height) };
            layout.reserve_areas.push(ReserveArea { rect, ..tray.clone() });
        }
    }
}

/// There is room for the pieces that begin in the reserve, so that the layout does not change as they leave it.
fn slot_counts(game: &Game, colour: Colour, store: &Store, pieces: &PieceCounts) -> Vec<SlotCount> {
    let (book, equipment) = (game.rulebook(), game.equipment());
    let may_wait =
        |start| *store == Store::Waiting && (book.equipment.unlisted_wait || start == Location::Waiting);
    let of_kind = |kind| {
        let piece = Piece { colour, kind };
        let room =
            equipment.pieces.iter().filter(|&&(other, start)| other == piece && may_wait(start)).count();
        let count = pieces.get(&piece).copied().unwrap_or(0);
        (piece, room.max(count), count)
    };
    Kind::first_n(book.kinds.len()).map(of_kind).filter(|&(_, room, _)| room > 0).collect()
}

impl ReserveArea {
    fn slots(&self) -> Vec<ReserveSlot> {
        let one_each =
            |&(piece, room, count): &SlotCount| (0..room).map(move |nth| (piece, usize::from(nth < count)));
        let mut pieces: Vec<_> = self.counts.iter().flat_map(one_each).collect();
        if self.rows(pieces.len()).1 < MIN_SCALE * CELL {
            pieces = self.counts.iter().map(|&(piece, _, count)| (piece, count)).collect();
        }
        let (columns, pitch) = self.rows(pieces.len());
        let rows: Vec<_> = pieces.chunks(columns.max(1)).collect();
        let offset = |index: usize, of: usize| (index as f32 - (of - 1) as f32 / 2.0) * pitch;
        let below_caption = if self.is_tray && self.has_caption { CAPTION_HEIGHT / 2.0 } else { 0.0 };
        let mut slots = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            for (x, &(piece, count)) in row.iter().enumerate() {
                let centre =
                    self.rect.middle() + point(offset(x, row.len()), offset(y, rows.len()) + below_caption);
                let scale = (pitch / CELL).min(1.3);
                slots.push(ReserveSlot { piece, store: self.store.clone(), count, centre, scale });
            }
        }
        slots
    }

    /// How many of `count` slots stand in a row, and how far apart.
    fn rows(&self, count: usize) -> (usize, f32) {
        let Point { x: width, y: height } = self.rect.size;
        if self.is_tray {
            return (count, ((width - CELL) / count as f32).clamp(1.0, CELL));
        }
        if height > 2.0 * width {
            return (1, (height / count as f32).clamp(1.0, CELL));
        }
        let columns = (count as f32).sqrt().ceil();
        let is_large = width > 4.0 * CELL;
        let (room, widest) = if is_large { (width * 0.6, 1.6 * CELL) } else { (width * 0.73, CELL) };
        (columns as usize, (room / columns).clamp(1.0, widest))
    }
}
