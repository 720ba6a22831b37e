//! Cells that the file places one by one, and the check that no two cells then lie in one place.

use core_board::Cell;
use diagnostics::{Code, Diagnostic, Span, Text};
use rules_ir::{LabelStyle, PlaceDecl, PlacedCells, limits};

use crate::layout::{Rules, zone_cells};
use crate::{Layout, Point, Spot, point};

/// Cells may overlap a little, since most are drawn round and smaller than their squares.
const LEAST_DISTANCE: f32 = 0.8;

pub(crate) fn apply(layout: &mut Layout, rules: &Rules, errors: &mut Vec<Diagnostic>) {
    let written = &rules.book.equipment.layout;
    // By spot: the entry of the file that last moved it or gave it a size.
    let mut changed_by: Vec<Option<Span>> = vec![None; layout.spots.len()];
    let sizes = written.zones.iter().filter_map(|(zone, style)| Some((*zone, style.size.as_ref()?.span)));
    for (zone, span) in sizes.chain(written.ends.iter().map(|ends| (ends.value, ends.span))) {
        for index in zone_cells(rules, zone).into_iter().filter_map(|cell| layout.index(cell)) {
            changed_by[index] = Some(span);
        }
    }
    let mut is_placed = vec![false; layout.spots.len()];
    for place in &written.places {
        match cells(rules, place).and_then(|cells| Ok((along_path(place, cells.len())?, cells))) {
            Ok((points, cells)) => {
                for (cell, at) in cells.into_iter().zip(points) {
                    let Some(index) = layout.index(cell) else { continue };
                    (layout.spots[index].at, layout.spots[index].outline) = (at, Vec::new());
                    (changed_by[index], is_placed[index]) = (Some(place.span), true);
                }
            }
            Err(error) if errors.len() < limits::ERRORS => errors.push(error),
            Err(_) => {}
        }
    }
    if !written.places.is_empty() {
        layout.spots.iter_mut().for_each(|spot| spot.text_at = spot.at);
        let is_square = |spot: &Spot| rules.equipment.geometry.coordinates(spot.cell).is_some();
        layout.has_edges &=
            layout.spots.iter().zip(&is_placed).all(|(spot, is_placed)| !is_placed || !is_square(spot));
        if !layout.has_edges && written.style.labels.is_none() {
            let unlabelled = layout.spots.iter_mut().filter(|spot| spot.labels == LabelStyle::Unlabelled);
            unlabelled.for_each(|spot| spot.labels = LabelStyle::Names);
        }
        // The yards and the bar belong to a shape of which little may be left.
        if is_placed.iter().filter(|&&it| it).count() * 2 > is_placed.len() {
            (layout.yards, layout.bar) = (Vec::new(), None);
        }
        let spots = &layout.spots;
        layout.yards.retain(|yard| {
            let area = Spot { size: yard.rect.size, ..Spot::new(Cell::new(0), yard.rect.middle()) };
            spots.iter().zip(&is_placed).all(|(spot, is_placed)| !is_placed || !overlap(spot, &area))
        });
    }
    if errors.is_empty() {
        errors.extend(first_overlap(layout, rules, &changed_by));
    }
}

fn cells(rules: &Rules, place: &PlaceDecl) -> Result<Vec<Cell>, Diagnostic> {
    let geometry = &rules.equipment.geometry;
    let (first, last) = match &place.cells {
        PlacedCells::Zone(zone) => return Ok(zone_cells(rules, *zone).into_iter().collect()),
        PlacedCells::Range(first, last) => (first, last),
    };
    let named = |name: &Text| {
        geometry.named(&name.value).ok_or_else(|| {
            let message = format!("this board has no cell, track or zone called `{}`", name.value);
            let zones = rules.book.equipment.zones.iter().map(|zone| zone.name.as_str());
            let zones = zones.filter(|_| !name.value.ends_with(|last: char| last.is_ascii_digit()));
            let error = Diagnostic::error(Code::OffTheBoard, name.span, message).suggest(&name.value, zones);
            error.help(rules.equipment.describe_cells())
        })
    };
    let (first, last) = (named(first)?, named(last)?);
    if first == last {
        return Ok(vec![first]);
    }
    let apart =
        || Diagnostic::error(Code::BadEquipment, place.span, "these two cells are not on one track or line");
    geometry.range(first, last).ok_or_else(apart)
}

/// A path with a point for each cell gives just those. Along any other, the cells are evenly spaced.
fn along_path(place: &PlaceDecl, count: usize) -> Result<Vec<Point>, Diagnostic> {
    let path: Vec<_> = place.path.iter().map(|&[x, y]| point(x, y)).collect();
    if path.len() == count || count == 0 {
        return Ok(path);
    }
    if path.len() == 1 || count == 1 {
        let message = match count {
            1 => format!("this is one cell, and it is given {} places", path.len()),
            _ => format!("these are {count} cells, and they are given one place"),
        };
        let help =
            "give a place for each cell, or for several cells the corners of a path: `[0 0, 4 0, 4 4]`";
        return Err(Diagnostic::error(Code::BadEquipment, place.span, message).help(help));
    }
    let legs: Vec<_> = path.windows(2).map(|leg| (leg[0], leg[1] - leg[0])).collect();
    // On a closed path the last cell stops short of the first.
    let gaps = if path.first() == path.last() { count } else { count - 1 };
    let spacing = legs.iter().map(|(_, step)| step.length()).sum::<f32>() / gaps as f32;
    let at = |index: usize| {
        let mut left = index as f32 * spacing;
        for &(start, step) in &legs {
            if left < step.length() {
                return start + step * (left / step.length());
            }
            left -= step.length();
        }
        path[path.len() - 1]
    };
    Ok((0..count).map(at).collect())
}

fn overlap(one: &Spot, other: &Spot) -> bool {
    let (apart, room) = (one.at - other.at, (one.size + other.size) * 0.5);
    // Each is a unit circle, stretched by straight sides to its size.
    let beyond = |apart: f32, room: f32| (apart.abs() - (room - 1.0).max(0.0)).max(0.0) / room.min(1.0);
    point(beyond(apart.x, room.x), beyond(apart.y, room.y)).length() < LEAST_DISTANCE - 0.001
}

fn first_overlap(layout: &Layout, rules: &Rules, changed_by: &[Option<Span>]) -> Option<Diagnostic> {
    let (index, span, other) = changed_by.iter().enumerate().rev().find_map(|(index, span)| {
        let (span, spot) = ((*span)?, &layout.spots[index]);
        Some((index, span, layout.spots.iter().position(|it| it.cell != spot.cell && overlap(spot, it))?))
    })?;
    let name = |index: usize| rules.equipment.geometry.name(layout.spots[index].cell);
    let [here, there] = [index, other].map(|index| layout.spots[index].at);
    let shown = |at: Point| {
        format!("{} {}", (at.x * 100.0).round() / 100.0 + 0.0, (at.y * 100.0).round() / 100.0 + 0.0)
    };
    let message = format!("`{}` and `{}` would be drawn in one place", name(index), name(other));
    let help = format!(
        "`{}` is at `{}` and `{}` at `{}`; cells of the usual size must be at least {LEAST_DISTANCE} apart",
        name(index),
        shown(here),
        name(other),
        shown(there)
    );
    let error = Diagnostic::error(Code::BadEquipment, span, message).help(help);
    Some(match changed_by[other].filter(|&its| its != span) {
        Some(its) => error.label(its, "the other cell"),
        None => error,
    })
}
