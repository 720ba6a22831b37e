//! The cells that a piece may want to get to, and how far each piece is from them.

use core_board::{Cell, Colour, Location, Piece, Wide};
use game_state::{ActiveRules, Equipment};
use rules_ir::Relation;

use crate::board_map::{BoardMap, FAR, steps_from};
use crate::endings::{winning_cells, zone_cells, zones_in_law};
use crate::survey::{Survey, slot};
use crate::view::each_piece;

/// Each zone adds to the time for every position that is judged.
pub(crate) const MAX_ZONES: usize = 8;
/// What is left of a zone's pull after each further move that it takes to get there.
const DECAY: f32 = 0.7;

pub(crate) struct Goals {
    /// By colour: where a move has won nearly every time. It may be empty.
    pub instant_wins: Vec<Wide>,
    /// By colour and cell: the share of the board between it and the far end of the cells that win.
    pub distance_to_win: Option<Vec<Vec<f32>>>,
    /// The cells that win come first, and then the smallest.
    pub zones: Vec<Zone>,
}

pub(crate) struct Zone {
    /// By colour.
    pub cells: Vec<Wide>,
    /// Its index in the rulebook, and whether it is the enemies' zone of that name.
    pub declared: Option<(usize, bool)>,
}

impl Goals {
    pub fn new(rules: &ActiveRules, map: &BoardMap, survey: &Survey) -> Goals {
        let equipment = &rules.equipment;
        let instant_wins = instant_wins(equipment, survey);
        let has_cells = |by_colour: &Vec<Wide>| by_colour.iter().any(|cells| !cells.is_empty());
        let winning = Some(instant_wins.clone()).filter(has_cells).or_else(|| winning_cells(rules));
        let size = |by_colour: &Vec<Wide>| by_colour.iter().map(Wide::len).max().unwrap_or(0);
        let is_named = zones_in_law(rules);
        let declared = (0..equipment.zones.len()).filter(|&zone| is_named[zone]).flat_map(|zone| {
            [Relation::Own, Relation::Enemy].map(|whose| Zone {
                cells: zone_cells(equipment, zone, whose),
                declared: Some((zone, whose == Relation::Enemy)),
            })
        });
        let mut zones = Vec::<Zone>::new();
        for zone in declared.chain(winning.clone().map(|cells| Zone { cells, declared: None })) {
            let is_small = 3 * size(&zone.cells) <= equipment.geometry.cells().len();
            if has_cells(&zone.cells) && is_small && zones.iter().all(|known| known.cells != zone.cells) {
                zones.push(zone);
            }
        }
        zones.sort_by_key(|zone| (Some(&zone.cells) != winning.as_ref(), size(&zone.cells)));
        zones.truncate(MAX_ZONES);
        let distances = |by_colour: Vec<Wide>| {
            let of_colour =
                |(colour, cells)| distances_to_far_end(equipment, map, Colour::new(colour), cells);
            by_colour.into_iter().enumerate().map(of_colour).collect()
        };
        Goals { instant_wins, distance_to_win: winning.map(distances), zones }
    }
}

fn instant_wins(equipment: &Equipment, survey: &Survey) -> Vec<Wide> {
    let mut cells = vec![Wide::EMPTY; equipment.owners.len()];
    for piece in each_piece(equipment).filter(|it| equipment.owner(it.colour).is_some()) {
        for cell in *equipment.geometry.cells() {
            let rate = survey.wins[slot(equipment, piece, Some(cell))];
            if rate.hits >= 3 && rate.share() > 0.9 {
                cells[piece.colour.index()].insert(cell);
            }
        }
    }
    cells
}

/// Pieces that have to fill a zone must go to its far end, to leave room for the others.
fn distances_to_far_end(equipment: &Equipment, map: &BoardMap, colour: Colour, cells: Wide) -> Vec<f32> {
    let homes = equipment.pieces.iter().filter_map(|&(piece, at)| match at {
        Location::On(cell) if piece.colour == colour => Some(cell),
        _ => None,
    });
    let from_home = |cell| homes.clone().map(|home| map.distance(home, cell)).min();
    let farthest = cells.into_iter().map(from_home).max().flatten();
    let ends: Vec<_> = cells.into_iter().filter(|&cell| from_home(cell) == farthest).collect();
    let distance = |cell| 1.0 - ends.iter().map(|&end| map.closeness(cell, end)).fold(0.0, f32::max);
    Cell::first_n(equipment.geometry.extent()).map(distance).collect()
}

/// By cell: 1 if a piece there can move onto one of `cells`, less for each further move, and 0 if it never can.
pub(crate) fn nearness(equipment: &Equipment, survey: &Survey, piece: Piece, cells: Wide) -> Vec<f32> {
    let extent = equipment.geometry.extent();
    let mut origins = vec![Vec::new(); extent];
    for from in Cell::first_n(extent) {
        survey.moves[slot(equipment, piece, Some(from))]
            .iter()
            .for_each(|(to, _)| origins[to.index()].push(from));
    }
    let next_to: Wide = cells.into_iter().flat_map(|cell| origins[cell.index()].iter().copied()).collect();
    let pull = |steps| if steps == FAR { 0.0 } else { libm::powf(DECAY, f32::from(steps)) };
    steps_from(next_to, &origins).into_iter().map(pull).collect()
}
