//! The features that need only one piece and its place. They are worked out before any position is judged.

use core_board::{Cell, Colour, Piece};
use game_state::Equipment;

use super::{FeatureSet, Registry, SlotFacts};
use crate::feature::{CellClass, Common, Feature};
use crate::goals::{Zone, nearness};
use crate::survey::slot;

/// With more kinds, all share the weights of the cells, for fitting takes the cube of the number of weights.
const MAX_KINDS_WITH_OWN_CELLS: usize = 8;
/// A longer route or a larger board is divided into stretches.
const ROUTE_CLASSES: i32 = 64;
const GRID_CLASSES: i32 = 10;
const SINGLE_CLASSES: usize = 32;
/// The visits at which a cell's own mean mobility counts as much as that of the whole board.
const VISITS_TO_TRUST: f32 = 20.0;

impl FeatureSet {
    /// Fills in the slots of one piece.
    pub(super) fn describe(&mut self, equipment: &Equipment, piece: Piece, registry: &mut Registry) {
        let (Piece { colour, kind }, cells) = (piece, *equipment.geometry.cells());
        let slot_on = |cell| slot(equipment, piece, Some(cell));
        let usual = self.survey.mobility(cells.into_iter().map(slot_on)).unwrap_or(0.0);
        let (route, is_royal) = (equipment.route(colour).len() as f32, self.survey.is_royal[kind.index()]);
        let material = if is_royal { 0.0 } else { self.material[kind.index()] };
        let pulls: Vec<_> = (self.goals.zones.iter().take(self.near_zones.len()))
            .map(|zone| nearness(equipment, &self.survey, piece, zone.cells[colour.index()]))
            .collect();
        let mut entries = |features: Vec<(Feature, f32)>| {
            let present = features.into_iter().filter(|&(_, value)| value != 0.0);
            present.map(|(feature, value)| (registry.index(feature), value)).collect()
        };
        let common = |common, value| (Feature::Common(common), value);
        let has_kinds = equipment.kinds > 1;
        for cell in cells {
            let index = slot_on(cell);
            let trust =
                self.survey.visits[index] as f32 / (self.survey.visits[index] as f32 + VISITS_TO_TRUST);
            let mobility =
                usual + trust * (self.survey.mobility([index].into_iter()).unwrap_or(usual) - usual);
            let progress = equipment.progress(colour, cell) as f32;
            let remaining = if progress > 0.0 { 1.0 - progress / (route + 1.0) } else { 0.0 };
            let centrality = self.map.centrality[cell.index()] - 0.5;
            let mut features = vec![
                common(Common::Standing, 1.0),
                common(Common::Remaining, remaining),
                common(Common::RemainingSquared, remaining * remaining),
            ];
            if !is_royal {
                features.push(common(Common::Activity, (mobility - usual) / (usual + 1.0).sqrt()));
            }
            if has_kinds {
                features.push((Feature::Standing(kind), 1.0));
            }
            if !self.scale.has_route {
                features.push(common(Common::Material, material));
                features.push(common(Common::Centrality, if is_royal { 0.0 } else { centrality }));
                features.push((Feature::Centrality(kind), if has_kinds { centrality } else { 0.0 }));
                features.push((Feature::Advance(kind), advance(equipment, colour, cell)));
            }
            if let Some(distances) = self.goals.distance_to_win.as_ref().filter(|_| !self.scale.has_route) {
                // Counted from the start, so that a piece is no worse than none for being far from the goal.
                let distance = distances[colour.index()][cell.index()];
                features.push(common(Common::DistanceToWin, distance - 1.0));
                features.push(common(Common::DistanceToWinSquared, distance * distance - 1.0));
            }
            let own_kind = (has_kinds && equipment.kinds <= MAX_KINDS_WITH_OWN_CELLS).then_some(kind);
            features
                .extend(classes(equipment, colour, cell).map(|class| (Feature::On(own_kind, class), 1.0)));
            for (zone, Zone { cells: by_colour, .. }) in (0..).zip(&self.goals.zones) {
                features.push((Feature::InZone(zone), f32::from(by_colour[colour.index()].contains(cell))));
            }
            self.placements[index] = entries(features);
            let nearness = std::array::from_fn(|zone| pulls.get(zone).map_or(0.0, |pull| pull[cell.index()]));
            self.facts[index] = SlotFacts { remaining, is_free: mobility > 0.6 * usual, nearness };
        }
        let (index, remaining) = (slot(equipment, piece, None), f32::from(route > 0.0));
        self.placements[index] = entries(vec![
            common(Common::Waiting, 1.0),
            common(Common::WaitingMaterial, if self.scale.has_route { 0.0 } else { material }),
            common(Common::Remaining, remaining),
            common(Common::RemainingSquared, remaining),
            (Feature::Waiting(kind), f32::from(has_kinds)),
        ]);
        self.facts[index].remaining = remaining;
    }

    pub(super) fn describe_neutral(&mut self, equipment: &Equipment, registry: &mut Registry) {
        if equipment.colours.iter().all(|&colour| equipment.owner(colour).is_some()) {
            return;
        }
        for team in 0..equipment.teams {
            let colour = equipment.players.iter().find(|side| side.team == team).map(|side| side.colours[0]);
            for cell in Cell::first_n(equipment.geometry.extent()) {
                let classes = classes(equipment, colour.unwrap_or_default(), cell);
                self.placements
                    .push(classes.map(|class| (registry.index(Feature::NeutralOn(class)), 1.0)).collect());
            }
        }
    }
}

/// The square of how far up the board a cell is for a colour, from 0 to 1.
fn advance(equipment: &Equipment, colour: Colour, cell: Cell) -> f32 {
    let geometry = &equipment.geometry;
    let row = geometry.seen_facing(cell, equipment.facing[colour.index()]).map_or(1, |(_, row)| row);
    let share = (row - 1) as f32 / geometry.grid().map_or(1, |size| size.ranks.max(size.files)) as f32;
    share * share
}

pub(super) fn classes(equipment: &Equipment, colour: Colour, cell: Cell) -> impl Iterator<Item = CellClass> {
    let (geometry, progress) = (&equipment.geometry, equipment.progress(colour, cell));
    let stretch = |number: i32, of: i32, most: i32| (number * most / of.max(most)) as u16;
    let seen = geometry.seen_facing(cell, equipment.facing[colour.index()]);
    match (geometry.grid().zip(geometry.coordinates(cell)), seen) {
        _ if progress > 0 => [
            Some(CellClass::Route(stretch(progress, equipment.route(colour).len() as i32, ROUTE_CLASSES))),
            None,
        ],
        (Some((size, (file, rank))), Some((_, row))) => {
            let [a, b] = [(file, size.files), (rank, size.ranks)]
                .map(|(at, of)| (at - 1).min(of - at).min(GRID_CLASSES / 2 - 1) as u16);
            let edges = if size.files == size.ranks {
                CellClass::Edges(a.min(b), a.max(b))
            } else {
                CellClass::Edges(a, b)
            };
            [Some(edges), Some(CellClass::Row(stretch(row, size.ranks.max(size.files), GRID_CLASSES)))]
        }
        _ => [Some(CellClass::Single(Cell::new(cell.index() % SINGLE_CLASSES))), None],
    }
    .into_iter()
    .flatten()
}
