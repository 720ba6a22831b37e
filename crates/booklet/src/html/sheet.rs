//! The board to play on, and pieces to cut out that fit its cells.

use layout::Point;

use super::units::{PAGE_HEIGHT, PAGE_WIDTH};
use crate::block::Sheet;

/// In millimetres: the heading and the margins, and a row of the legend.
const HEADING_HEIGHT: f32 = 26.0;
const LEGEND_ROW_HEIGHT: f32 = 10.0;
/// The board shrinks to this many percent, and no further, to save a page of pieces.
const MIN_PERCENT: u8 = 70;

/// In per cent of the page's width.
pub(super) struct SheetWidths {
    pub board: f32,
    pub token: f32,
}

impl SheetWidths {
    pub fn of(sheet: &Sheet) -> SheetWidths {
        let size = sheet.board.layout().size;
        let percent = |units: f32| 100.0 * units * scale(sheet, size) / PAGE_WIDTH;
        SheetWidths { board: percent(size.x), token: percent(sheet.tokens.side) }
    }
}

/// Millimetres to a unit of the pictures: the most with which the board and the pieces take the fewest pages.
fn scale(sheet: &Sheet, board: Point) -> f32 {
    let fixed = HEADING_HEIGHT + LEGEND_ROW_HEIGHT * sheet.legend.len().div_ceil(2).min(8) as f32;
    let largest = (PAGE_WIDTH / board.x).min((PAGE_HEIGHT - fixed) / board.y);
    let pages = |scale: &f32| {
        let side = sheet.tokens.side * scale;
        let rows = sheet.tokens.svgs.len().div_ceil(((PAGE_WIDTH / side) as usize).max(1));
        let under_board = ((PAGE_HEIGHT - fixed - board.y * scale) / side) as usize;
        rows.saturating_sub(under_board).div_ceil(((PAGE_HEIGHT / side) as usize).max(1))
    };
    let scales = (MIN_PERCENT..=100).rev().map(|percent| largest * f32::from(percent) / 100.0);
    scales.min_by_key(pages).unwrap_or(largest)
}
