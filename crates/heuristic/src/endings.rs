//! What the law says about ending the game.

use core_board::{Cell, Colour, Geometry, Wide};
use game_state::{ActiveRules, Equipment};
use rules_ir::{Comparison, Effect, Expr, Law, Node, Order, Property, Relation, SetExpr, Whose};

/// The longest line of pieces that is looked for.
pub(crate) const LONGEST_LINE: usize = 8;
/// A board with more places for a line is too slow to search for them.
pub(crate) const MAX_WINDOWS: usize = 1_024;

/// A zone as each colour has it, or as its enemies have it. By colour.
pub(crate) fn zone_cells(equipment: &Equipment, zone: usize, relation: Relation) -> Vec<Wide> {
    let by_colour = &equipment.zones[zone];
    let of_colour = |colour| match equipment.owner(colour) {
        Some(player) if relation == Relation::Enemy => {
            let enemies = equipment.related(relation, player).into_iter();
            enemies.fold(Wide::EMPTY, |all, enemy| all | by_colour[enemy.index()])
        }
        Some(_) => by_colour[colour.index()],
        None => Wide::EMPTY,
    };
    Colour::first_n(by_colour.len()).map(of_colour).collect()
}

/// By zone: whether a clause in force speaks of it. Others only help to lay out the equipment.
pub(crate) fn zones_in_law(rules: &ActiveRules) -> Vec<bool> {
    let zones = &rules.equipment.zones;
    let mut is_named = vec![false; zones.len()];
    for law in rules.laws.iter().filter(|law| !law.is_idle()) {
        law.each_phrase(&mut |phrase| {
            phrase.each_descendant(&mut |node| match node {
                Node::Set(SetExpr::Zone(zone, _) | SetExpr::InOwnZone(zone)) => is_named[*zone] = true,
                // A zone that is the same for every colour has been folded into its cells.
                Node::Set(SetExpr::Fixed(cells)) => is_named
                    .iter_mut()
                    .zip(zones)
                    .for_each(|(is_named, zone)| *is_named |= zone.first() == Some(cells)),
                _ => {}
            })
        });
    }
    is_named
}

/// By colour: the cells that the first clause to name any makes a condition of winning.
pub(crate) fn winning_cells(rules: &ActiveRules) -> Option<Vec<Wide>> {
    let wins =
        |law: &&Law| law.effects().iter().any(|it| matches!(it, Effect::Order(Order::Win | Order::Finish)));
    let (equipment, mut found) = (&rules.equipment, Vec::new());
    for law in rules.laws.iter().filter(wins).filter(|law| !law.is_idle()) {
        let Law::React { when, .. } = law else { continue };
        Node::Expr(when).each_descendant(&mut |node| match node {
            Node::Set(SetExpr::Zone(zone, Whose::Related(relation, _))) => {
                found.push(zone_cells(equipment, *zone, *relation))
            }
            Node::Set(SetExpr::Zone(zone, _) | SetExpr::InOwnZone(zone)) => {
                found.push(zone_cells(equipment, *zone, Relation::Own))
            }
            _ => {}
        });
    }
    found.into_iter().next()
}

/// How many pieces in a line the law asks for, if it compares `line of` with a number.
pub(crate) fn line_length(rules: &ActiveRules) -> Option<usize> {
    let mut length = None;
    for law in rules.laws.iter().filter(|law| !law.is_idle()) {
        law.each_phrase(&mut |phrase| {
            phrase.each_descendant(&mut |node| {
                let Node::Expr(Expr::Compare(comparison, left, right)) = node else { return };
                let (line, number, is_beyond) = match left.constant() {
                    Some(_) => (right, left, *comparison == Comparison::Less),
                    None => (left, right, *comparison == Comparison::Greater),
                };
                if let (Expr::Property(Property::Line, _), Some(number)) = (&**line, number.constant()) {
                    length = length.or(usize::try_from(number).ok().map(|it| it + usize::from(is_beyond)));
                }
            })
        });
    }
    length.filter(|length| (3..=LONGEST_LINE).contains(length))
}

/// Each place on the board for a line of so many pieces.
pub(crate) fn windows(geometry: &Geometry, length: usize) -> Vec<Vec<Cell>> {
    let window = |cell, way| {
        let mut cells: Vec<_> = std::iter::once(cell).chain(geometry.ray(cell, way)).take(length).collect();
        cells.sort_unstable();
        (cells.len() == length).then_some(cells)
    };
    let mut all: Vec<_> = (*geometry.cells())
        .into_iter()
        .flat_map(|cell| geometry.headings().filter_map(move |way| window(cell, way)))
        .collect();
    all.sort_unstable();
    all.dedup();
    all
}
