//! The features of one game, with the tables that make them quick to read off a position.

mod placements;

use core_board::{Cell, Kind, Wide};
use game_state::Equipment;
use interpreter::{Game, Playout};
use rules_ir::{Lifetime, Type};
use rustc_hash::FxHashMap;

use crate::board_map::BoardMap;
use crate::endings::{MAX_WINDOWS, line_length, windows};
use crate::feature::{CellClass, Common, Feature, Scale};
use crate::goals::{Goals, MAX_ZONES};
use crate::survey::{Survey, slot};
use crate::view::{each_piece, team_of};
use placements::classes;

/// A piece counts as reaching a cell if it could go there in this share of the random positions.
const USUAL: f32 = 0.3;
/// The strength of a piece that cannot move, in moves.
const LEAST_STRENGTH: f32 = 0.25;

/// A feature's index, and its value.
pub(crate) type Entry = (u16, f32);

/// What is known of a piece on a cell, or in the reserve.
#[derive(Clone, Default)]
pub(crate) struct SlotFacts {
    /// The share of the route that is left.
    pub remaining: f32,
    /// Whether it usually has a move.
    pub is_free: bool,
    /// By zone.
    pub nearness: [f32; MAX_ZONES],
}

/// A remembered value that is a feature.
pub(crate) struct VariableFeature {
    pub feature: u16,
    pub index: usize,
    pub is_per_player: bool,
    pub range: f32,
}

/// The places for a line of pieces.
pub(crate) struct Lines {
    pub length: usize,
    pub windows: Vec<Wide>,
    /// By cell.
    pub through: Vec<Vec<u16>>,
    /// By the number of pieces missing, and by whether the team is to move.
    pub features: Vec<[u16; 2]>,
    /// By cell and team.
    pub completions: Vec<[u16; 2]>,
}

#[derive(Default)]
pub(crate) struct Registry {
    pub all: Vec<Feature>,
    indices: FxHashMap<Feature, u16>,
}

impl Registry {
    fn index(&mut self, feature: Feature) -> u16 {
        *self.indices.entry(feature).or_insert_with(|| {
            self.all.push(feature);
            self.all.len() as u16 - 1
        })
    }
}

pub(crate) struct FeatureSet {
    pub game: Game,
    pub map: BoardMap,
    pub survey: Survey,
    pub goals: Goals,
    pub scale: Scale,
    pub features: Vec<Feature>,
    /// By kind: its share of [`Common::Material`].
    pub material: Vec<f32>,
    /// The features that need only one piece and its place: by slot, and then for a neutral piece by team and cell.
    pub placements: Vec<Vec<Entry>>,
    /// By slot.
    pub facts: Vec<SlotFacts>,
    /// By slot, the words of a set: the cells that the piece usually reaches, or with dice, that it ever does.
    pub reach: Vec<u64>,
    /// The same for the cells that lie ahead on its route.
    pub ahead: Vec<u64>,
    /// By team.
    pub teams: Vec<u16>,
    /// By kind.
    pub threats: Vec<u16>,
    /// By zone: with any reserve, and with pieces in it.
    pub near_zones: Vec<[u16; 2]>,
    pub variables: Vec<VariableFeature>,
    pub lines: Option<Lines>,
}

impl FeatureSet {
    pub fn new(start: &Playout) -> FeatureSet {
        let (game, mut registry) = (start.game().clone(), Registry::default());
        let equipment = game.equipment();
        let map = BoardMap::new(&equipment.geometry);
        let survey = Survey::new(start, &map);
        let goals = Goals::new(game.rules(), &map, &survey);
        Common::ALL.into_iter().for_each(|common| _ = registry.index(Feature::Common(common)));
        let fighters = || {
            let pieces = equipment.pieces.iter().map(|&(piece, _)| piece);
            pieces.filter(|&it| team_of(equipment, it).is_some() && !survey.is_royal[it.kind.index()])
        };
        let scale = Scale {
            pieces: (fighters().count() as f32 / equipment.teams as f32).max(1.0),
            has_route: equipment.routes.iter().any(|route| !route.is_empty()),
            has_moves: survey.moving > 0.2,
            has_lines: line_length(game.rules()).is_some(),
            rewards_losses: survey.rewards_losses,
            is_royal: survey.is_royal.clone(),
        };
        let strengths = strengths(equipment, &survey);
        let army =
            fighters().map(|piece| strengths[piece.kind.index()]).sum::<f32>() / equipment.teams as f32;
        let is_common =
            |zone: &u16| scale.has_moves && !scale.has_route && usize::from(*zone) < goals.zones.len();
        let near = |zone| [Feature::NearZone(zone), Feature::NearZoneWithReserve(zone)];
        let mut set = FeatureSet {
            material: strengths.iter().map(|strength| strength / army.max(LEAST_STRENGTH)).collect(),
            teams: (0..equipment.teams as u16).map(|team| registry.index(Feature::Team(team))).collect(),
            threats: Kind::first_n(equipment.kinds)
                .map(|kind| registry.index(Feature::Threat(kind)))
                .collect(),
            near_zones: (0..)
                .take_while(is_common)
                .map(|zone| near(zone).map(|it| registry.index(it)))
                .collect(),
            variables: variables(&game, &survey, &mut registry),
            lines: lines(&game, &mut registry),
            placements: vec![Vec::new(); survey.visits.len()],
            facts: vec![SlotFacts::default(); survey.visits.len()],
            reach: reach(&game, &survey, start.words()),
            ahead: ahead(equipment, survey.visits.len(), start.words()),
            features: Vec::new(),
            game: game.clone(),
            map,
            survey,
            goals,
            scale,
        };
        for piece in each_piece(equipment).filter(|&piece| team_of(equipment, piece).is_some()) {
            set.describe(equipment, piece, &mut registry);
        }
        set.describe_neutral(equipment, &mut registry);
        FeatureSet { features: registry.all, ..set }
    }
}

/// By kind: a little more than its mean number of moves. A kind that random play never saw counts as an average one.
fn strengths(equipment: &Equipment, survey: &Survey) -> Vec<f32> {
    let mobility = |kind: Option<Kind>| {
        let pieces = each_piece(equipment).filter(|piece| kind.is_none_or(|kind| piece.kind == kind));
        let cells = *equipment.geometry.cells();
        survey.mobility(
            pieces.flat_map(|piece| cells.into_iter().map(move |it| slot(equipment, piece, Some(it)))),
        )
    };
    let average = mobility(None).unwrap_or(0.0);
    Kind::first_n(equipment.kinds)
        .map(|kind| LEAST_STRENGTH + mobility(Some(kind)).unwrap_or(average))
        .collect()
}

fn reach(game: &Game, survey: &Survey, words: usize) -> Vec<u64> {
    let least = if game.rules().throws_each_turn { 0.0 } else { USUAL };
    let cells = |moves: &Vec<(Cell, f32)>| -> Wide {
        moves.iter().filter(|&&(_, share)| share > least).map(|&(cell, _)| cell).collect()
    };
    survey.moves.iter().flat_map(|moves| cells(moves).0.into_iter().take(words)).collect()
}

fn ahead(equipment: &Equipment, slots: usize, words: usize) -> Vec<u64> {
    let mut table = vec![0; slots * words];
    for piece in each_piece(equipment) {
        let mut cells = Wide::EMPTY;
        for &cell in equipment.route(piece.colour).iter().rev() {
            table[slot(equipment, piece, Some(cell)) * words..][..words].copy_from_slice(&cells.0[..words]);
            cells.insert(cell);
        }
    }
    table
}

fn variables(game: &Game, survey: &Survey, registry: &mut Registry) -> Vec<VariableFeature> {
    let describe = |(number, variable): (u16, &rules_ir::Variable)| {
        let is_value = matches!(variable.ty, Type::Number | Type::Truth) && variable.sets() == 0;
        if !is_value || game.rules().clocks >> variable.index & 1 == 1 {
            return None;
        }
        let is_per_player = variable.lifetime == Lifetime::PerPlayer;
        let count = if is_per_player { game.equipment().players.len() } else { 1 };
        let range =
            *survey.ranges.iter().skip(variable.index).take(count).max().filter(|&&range| range > 0)?;
        let feature = registry.index(Feature::Variable(number));
        Some(VariableFeature { feature, index: variable.index, is_per_player, range: range as f32 })
    };
    (0..).zip(&game.rulebook().variables).filter_map(describe).collect()
}

fn lines(game: &Game, registry: &mut Registry) -> Option<Lines> {
    let (length, geometry) = (line_length(game.rules())?, &game.equipment().geometry);
    let all = Some(windows(geometry, length))
        .filter(|all| all.len() <= MAX_WINDOWS && game.equipment().teams == 2)?;
    let mut through = vec![Vec::new(); geometry.extent()];
    for (window, cells) in (0..).zip(&all) {
        cells.iter().for_each(|cell| through[cell.index()].push(window));
    }
    let pair =
        |missing| [false, true].map(|is_to_move| registry.index(Feature::OpenLines { missing, is_to_move }));
    let features = (0..length as u16).map(pair).collect();
    let mut completion = |cell, team: usize| {
        let class = classes(game.equipment(), game.equipment().players[team].colours[0], cell).last();
        registry.index(Feature::Completes(class.unwrap_or(CellClass::Single(cell)), team == 1))
    };
    let completions =
        Cell::first_n(geometry.extent()).map(|cell| [0, 1].map(|team| completion(cell, team))).collect();
    let windows = all.into_iter().map(Wide::from_iter).collect();
    Some(Lines { length, windows, through, features, completions })
}
