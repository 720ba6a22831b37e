//! What a board looks like where its file does not say.

use std::collections::BTreeMap;

use core_board::{Cell, Location, Track};
use rules_ir::{
    CellStyle, Destination, Effect, GridShape, LabelStyle, Law, Offer, PileStyle, Reach, StyleDecl,
    TrackShape, Verb,
};

use crate::layout::Rules;

/// So many cells of a track fit across a terminal, with room for notes beside them.
pub(crate) const ROW: usize = 14;
/// A set-up with so many pieces on each of several cells is one of piles, and not of single pieces.
const PILE: usize = 3;

pub(crate) fn shape(rules: &Rules, main: &Track) -> TrackShape {
    let is_even = main.cells.len().is_multiple_of(2);
    let has_two_sides = rules.book.playable_colours == 2 && (is_even || main.colour.is_some());
    match pile_style(rules) {
        Some(_) if has_two_sides => TrackShape::TwoRows,
        _ if main.is_loop => TrackShape::Cross,
        _ if main.cells.len() > ROW && main.colour.is_none() => TrackShape::Winding,
        _ => TrackShape::Rows,
    }
}

/// Pits for a set-up with piles that belong to nobody, and triangles for piles of the players' own.
fn pile_style(rules: &Rules) -> Option<CellStyle> {
    let mut piles = BTreeMap::<Cell, (usize, bool)>::new();
    for &(piece, start) in &rules.equipment.pieces {
        let Location::On(cell) = start else { continue };
        let (height, is_owned) = piles.entry(cell).or_default();
        *height += 1;
        *is_owned |= rules.equipment.owner(piece.colour).is_some();
    }
    piles.retain(|_, (height, _)| *height >= PILE);
    let is_owned = piles.values().any(|&(_, is_owned)| is_owned);
    (piles.len() > 2).then_some(if is_owned { CellStyle::Triangle } else { CellStyle::Pit })
}

/// The style of the cells of tracks in a shape, or with no shape, of a grid.
pub(crate) fn style(rules: &Rules, shape: Option<TrackShape>) -> StyleDecl {
    let (equipment, written) = (&rules.equipment, &rules.book.equipment.layout.style);
    let geometry = &equipment.geometry;
    let cells = written.cells.unwrap_or_else(|| match (shape, pile_style(rules)) {
        (_, Some(CellStyle::Pit)) => CellStyle::Pit,
        (Some(TrackShape::TwoRows), Some(style)) => style,
        _ if !geometry.lines().is_empty() => CellStyle::Point,
        (None, _) if is_star(rules) => CellStyle::Hole,
        (None, _) if geometry.is_hexagonal() => CellStyle::Hexagon,
        (None | Some(TrackShape::Spiral | TrackShape::Winding), _) => CellStyle::Square,
        _ => CellStyle::Circle,
    });
    let is_one_route = || {
        let first = equipment.route(equipment.colours[0]);
        first.len() == geometry.cells().len()
            && equipment.colours.iter().all(|&it| equipment.route(it) == first)
    };
    let labels = match (shape, cells) {
        (None, _) if is_star(rules) => LabelStyle::Names,
        (None, CellStyle::Square) if is_one_route() => LabelStyle::Numbers,
        (None, _) => LabelStyle::Unlabelled,
        (Some(TrackShape::Spiral | TrackShape::Winding), _) | (_, CellStyle::Triangle) => LabelStyle::Numbers,
        _ => LabelStyle::Names,
    };
    // Where the law raises each player's only piece, the order of a stack means nothing.
    let mut effects = rules.book.clauses.iter().flat_map(|clause| clause.law.effects());
    let is_one_each = equipment.pieces.len() <= equipment.colours.len()
        && effects.any(|it| matches!(it, Effect::Send(_, Destination::Top)));
    let is_plain = !matches!(cells, CellStyle::Pit | CellStyle::Triangle);
    StyleDecl {
        cells: Some(cells),
        piles: written.piles.or((is_one_each && is_plain).then_some(PileStyle::Spread)),
        labels: written.labels.or(Some(labels)),
        size: None,
    }
}

pub(crate) fn is_star(rules: &Rules) -> bool {
    rules.book.equipment.grid.as_ref().is_some_and(|grid| grid.shape == Some(GridShape::Star))
}

pub(crate) fn bears_off(rules: &Rules) -> bool {
    let is_off = |offer: &Offer| offer.verb == Verb::Move && offer.reach == Reach::Nowhere;
    rules.book.clauses.iter().any(|clause| matches!(&clause.law, Law::Allow(offer, ..) if is_off(offer)))
}
