//! The board with nothing on it.

pub(crate) mod cells;
pub(crate) mod links;
mod reserve_areas;
mod routes;

use interpreter::Game;
use layout::{BoardShape, CellStyle, LabelStyle, Layout, Paint};
use notation::Notation;
use render::Words;

use crate::placement::{MARGIN, PictureLayout};
use crate::svg::{LINE_PAINT, attributes, escape, mix, point, put, text};

const CARD: Paint = Paint::hex(0xf9_ea_b8);
const DARK_WOOD: Paint = Paint::hex(0x6f_4b_2f);
const LIGHT_WOOD: Paint = Paint::hex(0xe6_bd_78);
const CARVED_WOOD: Paint = Paint::hex(0xb0_78_42);
const FELT: Paint = Paint::hex(0x2f_63_49);

/// The paint of the board itself.
pub(crate) fn ground(layout: &Layout) -> Paint {
    let usual = layout.spots.get(layout.spots.len() / 3).map(|spot| spot.style);
    layout.ground.unwrap_or(match (usual, layout.shape) {
        (Some(CellStyle::Point | CellStyle::Hole), _) => LIGHT_WOOD,
        (Some(CellStyle::Pit), _) => CARVED_WOOD,
        (Some(CellStyle::Triangle), _) => FELT,
        (Some(CellStyle::Square | CellStyle::Hexagon), BoardShape::Grid) => DARK_WOOD,
        _ => CARD,
    })
}

/// Lines and letters that show on `ground`.
fn ink(ground: Paint) -> Paint {
    if ground.text_paint() == Paint::BLACK { LINE_PAINT } else { cells::LIGHT_SQUARE }
}

pub(crate) fn draw(out: &mut String, words: &Words, layout: &PictureLayout) {
    let (game, board) = (&words.game, &layout.board_layout);
    let (rect, ground) = (layout.board, ground(board));
    let radius = match board.spots.first().map(|spot| spot.style) {
        _ if board.is_round => rect.size.x / 2.0,
        Some(CellStyle::Pit) => 60.0,
        _ => 22.0,
    };
    let frame = if board.bar.is_some() { DARK_WOOD } else { ground };
    put!(out, r#"<rect class="ground" {} rx="{radius:.0}" fill="{frame}"/>"#, attributes(rect));
    if let Some(bar) = board.bar {
        put!(out, r#"<rect {} fill="{ground}"/>"#, attributes(rect.grown(-MARGIN)));
        put!(out, r#"<rect {} fill="{frame}"/>"#, attributes(layout.rect(bar).grown(1.0)));
    }
    edge_labels(out, game, layout, ink(ground));
    reserve_areas::draw(out, words, layout);
    board.spots.iter().for_each(|spot| cells::draw_halo(out, spot, layout.place(spot.at)));
    routes::draw_lines(out, game, layout, ink(ground));
    for spot in &board.spots {
        let (name, centre) = (escape(game.cell_name(spot.cell)), layout.place(spot.at));
        put!(out, r#"<g data-cell="{name}" transform="translate({centre})">"#);
        cells::draw(out, game, board, spot);
        out.push_str("</g>");
    }
    routes::draw_arrowheads(out, game, layout, DARK_WOOD);
    for link in &board.links {
        let ends = layout.centre(link.from).zip(layout.centre(link.to));
        ends.into_iter().for_each(|(from, to)| links::draw(out, link, from, to));
    }
    // Last, so that no link hides one.
    for spot in &board.spots {
        cells::draw_label(out, words, board, spot, layout.place(spot.at));
    }
}

/// The files and ranks of a grid whose cells do not show their names.
fn edge_labels(out: &mut String, game: &Game, layout: &PictureLayout, ink: Paint) {
    let (geometry, board) = (&game.equipment().geometry, &layout.board_layout);
    let squares = || board.spots.iter().filter_map(|spot| Some((geometry.coordinates(spot.cell)?, spot)));
    let is_wanted = game.rulebook().equipment.layout.style.labels != Some(LabelStyle::Unlabelled);
    if !board.has_edges || !is_wanted || squares().all(|(_, spot)| spot.labels == LabelStyle::Names) {
        return;
    }
    let (ink, is_hexagonal) = (mix(ink, ground(board), 0.1), geometry.is_hexagonal());
    let bottom = squares().map(|(_, spot)| layout.rect(spot.rect()).end().y).fold(0.0, f32::max);
    for (file, letter) in (1..).zip('a'..='z') {
        let Some((_, lowest)) = squares().find(|&((its, _), _)| its == file) else { continue };
        let at = layout.place(lowest.at);
        let at = if is_hexagonal { at + point(-45.0, 74.0) } else { point(at.x, bottom + MARGIN / 2.0) };
        text(out, at, 24.0, ink, &letter.to_string());
    }
    for rank in 1..=geometry.grid().map_or(0, |grid| grid.ranks) {
        // A cell at the end of the rows spans them all.
        let in_rank = squares().filter(|&((_, its), _)| its == rank).map(|(_, spot)| spot);
        let Some(last) = in_rank.rev().min_by(|one, other| one.size.y.total_cmp(&other.size.y)) else {
            continue;
        };
        let at = layout.place(last.at);
        let at = if is_hexagonal {
            at + point(78.0, 0.0)
        } else {
            point(layout.board.corner.x + MARGIN / 2.0, at.y)
        };
        text(out, at, 24.0, ink, &rank.to_string());
    }
}
