//! The paints and signs of cells, the links between them, and the legend that explains both.

use std::collections::BTreeMap;

use core_board::{Cell, Colour};
use rules_ir::{LinkStyle, Mark};

use crate::layout::{Rules, zone_cells};
use crate::{Layout, Paint};

/// One link from a cell to another.
#[derive(Clone, Copy, Debug)]
pub struct DrawnLink {
    pub from: Cell,
    pub to: Cell,
    pub style: LinkStyle,
    /// A fork may be taken or passed by.
    pub is_fork: bool,
    pub paint: Option<Paint>,
}

/// A marked zone, or all the links of one name.
#[derive(Clone, Debug)]
pub struct LegendEntry {
    /// The zone's name in the file.
    pub name: String,
    pub sign: Option<char>,
    /// A cell that shows the mark. None for links that leave their cells plain.
    pub sample: Option<Cell>,
    pub links: Vec<DrawnLink>,
}

pub(crate) fn apply(layout: &mut Layout, rules: &Rules) {
    let (book, links) = (&rules.book, &rules.equipment.links);
    let is_unmarked = |zone: &usize| book.equipment.marks.iter().all(|mark| mark.zone != *zone);
    let unmarked = links.iter().map(|link| link.zone).filter(is_unmarked);
    let plain = |zone| Mark { zone, paint: None, owner_paint: false, sign: None, line: None };
    let marks: Vec<_> = book.equipment.marks.iter().cloned().chain(unmarked.map(plain)).collect();
    let mut entries = Vec::new();
    for (index, mark) in marks.iter().enumerate() {
        let links = links_of(layout, rules, mark);
        // The paint of a link is that of its line, if it has one.
        let paints_cells = links.iter().all(|link| link.style == LinkStyle::Hidden);
        mark_cells(layout, rules, mark, paints_cells.then_some(index));
        layout.links.extend(links.iter().filter(|link| link.style != LinkStyle::Hidden));
        entries.push(LegendEntry {
            name: book.equipment.zones[mark.zone].name.clone(),
            sign: mark.sign,
            sample: None,
            links,
        });
    }
    // A later mark may hide an earlier one, so the sample is the cell on which most of it still shows.
    for (index, (entry, mark)) in entries.iter_mut().zip(&marks).enumerate() {
        let spots = zone_cells(rules, mark.zone).into_iter().filter_map(|cell| layout.spot(cell));
        let scored = spots.filter_map(|spot| {
            let (has_sign, has_paint) =
                (mark.sign.is_some() && spot.sign == mark.sign, spot.painted_by == Some(index));
            let is_mixed = (spot.sign != mark.sign, spot.painted_by.is_some() && !has_paint);
            (has_sign || has_paint).then_some((is_mixed, spot.cell))
        });
        entry.sample = scored.min().map(|(_, cell)| cell);
    }
    layout.legend = entries;
}

/// A later mark overrides an earlier one. A cell that is in the zone of several colours has no owner.
fn mark_cells(layout: &mut Layout, rules: &Rules, mark: &Mark, painted_by: Option<usize>) {
    let cells = zone_cells(rules, mark.zone);
    for spot in layout.spots.iter_mut().filter(|spot| cells.contains(spot.cell)) {
        let zones = Colour::first_n(rules.book.playable_colours).zip(&rules.equipment.zones[mark.zone]);
        let owners: Vec<_> = zones.filter(|(_, cells)| cells.contains(spot.cell)).map(|(it, _)| it).collect();
        match (owners.as_slice(), mark.paint) {
            _ if painted_by.is_none() => {}
            (&[owner], _) if mark.owner_paint => {
                (spot.paint, spot.owner) = (Some(layout.paints[owner.index()]), Some(owner));
                spot.painted_by = painted_by;
            }
            (_, Some(paint)) => {
                (spot.paint, spot.owner, spot.painted_by) = (Some(Paint(paint)), None, painted_by)
            }
            _ => {}
        }
        spot.sign = mark.sign.or(spot.sign);
    }
}

/// A link that several colours have is drawn once.
fn links_of(layout: &Layout, rules: &Rules, mark: &Mark) -> Vec<DrawnLink> {
    let links = &rules.equipment.links;
    let Some(link) = links.iter().find(|link| link.zone == mark.zone) else { return Vec::new() };
    let mut owners = BTreeMap::<(Cell, Cell), Option<Colour>>::new();
    for (colour, pairs) in Colour::first_n(Colour::LIMIT).zip(&link.by_colour) {
        for &pair in pairs {
            owners.entry(pair).and_modify(|owner| *owner = None).or_insert(Some(colour));
        }
    }
    let drawn = |((from, to), owner): ((Cell, Cell), Option<Colour>)| {
        let paint = owner.filter(|_| mark.owner_paint).map(|it| layout.paint(it)).or(mark.paint.map(Paint));
        DrawnLink { from, to, style: mark.line.unwrap_or(LinkStyle::Arrow), is_fork: link.is_fork, paint }
    };
    owners.into_iter().map(drawn).collect()
}
