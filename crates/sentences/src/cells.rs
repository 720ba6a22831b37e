//! The cells that can be picked, and the zone that they make.

use interpreter::{Cell, Game};
use notation::Notation;

use crate::data::Blank;

pub(crate) fn allowed(game: &Game, blank: &Blank) -> Vec<String> {
    let cells = game.equipment().geometry.cells().into_iter();
    let cells = cells.filter(|&cell| blank.within.iter().all(|zone| is_in(game, cell, zone)));
    let cells = cells.filter(|&cell| !blank.except.iter().any(|zone| is_in(game, cell, zone)));
    cells.map(|cell| game.cell_name(cell).to_owned()).collect()
}

/// For any colour.
fn is_in(game: &Game, cell: Cell, zone: &str) -> bool {
    let equipment = game.equipment();
    match game.rulebook().equipment.zones.iter().position(|it| it.name == zone) {
        Some(index) => equipment.zones[index].iter().any(|cells| cells.contains(cell)),
        None => zone == "route" && equipment.routes.iter().any(|route| route.contains(&cell)),
    }
}

/// The phrase of a zone.
pub(crate) fn zone(game: &Game, names: &[String]) -> String {
    let cells = names.iter().filter_map(|name| game.equipment().geometry.named(name));
    match &cells.map(|cell| phrase(game, cell)).collect::<Vec<_>>()[..] {
        [one] => one.clone(),
        several => format!("[{}]", several.join(", ")),
    }
}

/// On a board that is too small for the cell, its name would be an error, while this is just no cell.
fn phrase(game: &Game, cell: Cell) -> String {
    let (declared, equipment) = (&game.rulebook().equipment, game.equipment());
    let mut shared = declared.tracks.iter().enumerate().filter(|(_, track)| !track.each_colour);
    let on_track = shared.find_map(|(index, _)| {
        let place = equipment.zones[index].first()?.into_iter().position(|it| it == cell)?;
        Some(format!("{} at {}", declared.zones[index].name, place + 1))
    });
    let on_grid = equipment.geometry.coordinates(cell);
    let on_grid = on_grid.map(|(file, rank)| format!("file {file} rank {rank}"));
    on_track.or(on_grid).unwrap_or_else(|| game.cell_name(cell).to_owned())
}
