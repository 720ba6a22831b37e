//! Places the grid or the main track, and then whatever is left in rows below it.

mod circle;
mod cross;
mod grid;
mod rows;
mod spiral;
mod two_rows;

use std::cmp::Reverse;

use core_board::{Cell, Colour, Track, Wide};
use diagnostics::{Code, Diagnostic};
use rules_ir::{Corner, StyleDecl, TrackShape};

use crate::layout::{Rules, zone_cells};
use crate::{BoardShape, Point, Rect, Spot, Yard, defaults, point};

/// A board while its cells are being placed.
pub(crate) struct Board {
    pub shape: BoardShape,
    pub spots: Vec<Spot>,
    pub yards: Vec<Yard>,
    pub bar: Option<Rect>,
    pub is_round: bool,
}

/// What every shape of track starts from.
struct Tracks<'a> {
    rules: &'a Rules<'a>,
    main: &'a Track,
    /// The cells of `ends`.
    ends: Option<[Cell; 2]>,
}

pub(crate) fn lay_out(rules: &Rules, errors: &mut Vec<Diagnostic>) -> Board {
    let (geometry, written) = (&rules.equipment.geometry, &rules.book.equipment.layout);
    let ends = ends(rules).unwrap_or_else(|error| {
        errors.push(error);
        None
    });
    let mut board = match main_track(rules) {
        Some(main) if geometry.grid().is_none() || written.shape.is_some() => {
            let tracks = Tracks { rules, main, ends };
            match written.shape.unwrap_or_else(|| defaults::shape(rules, main)) {
                TrackShape::Cross => cross::lay_out(&tracks).unwrap_or_else(|| circle::lay_out(&tracks)),
                TrackShape::Circle => circle::lay_out(&tracks),
                TrackShape::Spiral => spiral::lay_out(&tracks),
                TrackShape::TwoRows => two_rows::lay_out(&tracks),
                shape @ (TrackShape::Winding | TrackShape::Rows) => rows::lay_out(&tracks, shape),
            }
        }
        _ => Board::new(BoardShape::Empty, Vec::new()),
    };
    board.move_to_origin();
    if geometry.grid().is_some() {
        let mut grid = grid::lay_out(rules, ends);
        let placed = grid.placed();
        board.spots.retain(|spot| !placed.contains(spot.cell));
        grid.add_below(board.spots);
        board = grid;
    }
    let (placed, style) = (board.placed(), defaults::style(rules, Some(TrackShape::Rows)));
    let rest: Vec<_> = geometry.tracks().iter().filter(|track| !placed.contains(track.cells[0])).collect();
    board.add_below(rows::one_below_another(&rest, None, &style));
    board
}

fn main_track<'a>(rules: &Rules<'a>) -> Option<&'a Track> {
    let named = rules.book.equipment.layout.track.map(|zone| &rules.book.equipment.zones[zone].name);
    let tracks = rules.equipment.geometry.tracks().iter();
    let candidates = tracks.filter(|track| named.is_none_or(|name| *name == track.name));
    candidates.min_by_key(|track| (Reverse(track.cells.len()), track.colour.is_some()))
}

fn ends(rules: &Rules) -> Result<Option<[Cell; 2]>, Diagnostic> {
    let Some(ends) = &rules.book.equipment.layout.ends else { return Ok(None) };
    let cells: Vec<_> = zone_cells(rules, ends.value).into_iter().collect();
    let message = format!("this zone should have a cell for each of two ends, and it has {}", cells.len());
    cells.try_into().map(Some).map_err(|_| Diagnostic::error(Code::BadEquipment, ends.span, message))
}

fn spot(cell: Cell, at: Point, style: &StyleDecl) -> Spot {
    let mut spot = Spot::new(cell, at);
    spot.restyle(style);
    spot
}

impl Board {
    fn new(shape: BoardShape, spots: Vec<Spot>) -> Board {
        Board { shape, spots, yards: Vec::new(), bar: None, is_round: false }
    }

    fn placed(&self) -> Wide {
        self.spots.iter().map(|spot| spot.cell).collect()
    }

    fn rects(&mut self) -> impl Iterator<Item = &mut Rect> {
        self.yards.iter_mut().map(|yard| &mut yard.rect).chain(&mut self.bar)
    }

    /// Mirrors a board that was laid out from the bottom left.
    fn start_at(&mut self, corner: Corner) {
        let factors = match corner {
            Corner::BottomLeft => point(1.0, 1.0),
            Corner::BottomRight => point(-1.0, 1.0),
            Corner::TopLeft => point(1.0, -1.0),
            Corner::TopRight => point(-1.0, -1.0),
        };
        for spot in &mut self.spots {
            let points = [&mut spot.at, &mut spot.text_at].into_iter().chain(&mut spot.outline);
            points.for_each(|at| *at = at.scaled(factors));
        }
        self.rects().for_each(|rect| *rect = Rect::around(rect.middle().scaled(factors), rect.size));
    }

    /// Puts the leftmost cell at `x` 0 and the topmost at `y` 0, which is what `places` counts from.
    fn move_to_origin(&mut self) {
        let origin = Rect::enclosing(self.spots.iter().map(|spot| spot.at)).corner;
        let text_origin = Rect::enclosing(self.spots.iter().map(|spot| spot.text_at)).corner;
        for spot in &mut self.spots {
            (spot.at, spot.text_at) = (spot.at - origin, spot.text_at - text_origin);
        }
        self.rects().for_each(|rect| rect.corner = rect.corner - origin);
    }

    /// An empty row is left between, which a grid needs for the letters of its files.
    fn add_below(&mut self, spots: Vec<Spot>) {
        let below = |middle: fn(&Spot) -> Point| {
            let bottom = self.spots.iter().map(|spot| middle(spot).y + spot.size.y / 2.0).reduce(f32::max);
            let top = spots.iter().map(|spot| middle(spot).y - spot.size.y / 2.0).reduce(f32::min);
            point(0.0, bottom.zip(top).map_or(0.0, |(bottom, top)| (bottom - top + 1.0).ceil()))
        };
        let (offset, text_offset) = (below(|spot| spot.at), below(|spot| spot.text_at));
        self.is_round &= spots.is_empty();
        let moved = |spot: Spot| Spot { at: spot.at + offset, text_at: spot.text_at + text_offset, ..spot };
        self.spots.extend(spots.into_iter().map(moved));
    }
}

/// The cells of its own that a colour turns into from the main track.
struct Arm {
    colour: Colour,
    /// The index on the main track of the cell that it leaves.
    entrance: usize,
    cells: Vec<Cell>,
}

impl Tracks<'_> {
    fn others(&self) -> impl Iterator<Item = &Track> {
        self.rules.equipment.geometry.tracks().iter().filter(|track| track.cells[0] != self.main.cells[0])
    }

    /// The first shared track of one cell.
    fn centre(&self) -> Option<Cell> {
        self.others()
            .find(|track| track.colour.is_none() && track.cells.len() == 1)
            .map(|track| track.cells[0])
    }

    fn start(&self, default: Corner) -> Corner {
        self.rules.book.equipment.layout.start.unwrap_or(default)
    }

    fn arms(&self) -> Vec<Arm> {
        Colour::first_n(self.rules.book.playable_colours).filter_map(|colour| self.arm(colour)).collect()
    }

    fn arm(&self, colour: Colour) -> Option<Arm> {
        let equipment = &self.rules.equipment;
        let own: Vec<_> = self.others().filter(|track| track.colour == Some(colour)).collect();
        let index = |cell: Cell| self.main.cells.iter().position(|&other| other == cell);
        let steps = equipment.route(colour).windows(2).map(|pair| (pair[0], pair[1]));
        let links = equipment.links.iter().flat_map(|link| link.by_colour[colour.index()].clone());
        let steps: Vec<_> = steps.chain(links).collect();
        let track_at = |cell: Cell| own.iter().find(|track| track.cells[0] == cell);
        let (entrance, first) =
            steps.iter().find_map(|&(from, to)| track_at(to).and_then(|it| Some((index(from)?, it))))?;
        let next = |track: &&&Track| {
            steps
                .iter()
                .filter(|(from, _)| track.cells.last() == Some(from))
                .find_map(|&(_, to)| track_at(to))
        };
        let mut cells = Vec::new();
        for track in std::iter::successors(Some(first), next) {
            if cells.contains(&track.cells[0]) {
                break;
            }
            cells.extend(&track.cells);
        }
        Some(Arm { colour, entrance, cells })
    }
}
