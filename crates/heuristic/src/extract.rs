//! Reads the features off a position, to add up their weights or to keep them for learning.

mod formation;
mod lines;
mod race;
mod stacks;

use core_board::{Bits, Board, Cell, CellSet, Kind, Piece, Player, Register};
use game_state::{Equipment, State};
use interpreter::{Inspector, Playout, Stage};

use crate::Budget;
use crate::feature::Common;
use crate::feature_set::FeatureSet;
use crate::survey::slot;

/// The work for each team, and for each piece on the board: in a race, and else for each 64 cells.
const PER_TEAM: usize = 45;
const PER_RACER: usize = 20;
const PER_PIECE: usize = 4;

/// The share of a route that counts as left even at its end.
const LAST_STEP: f32 = 0.03;

/// Takes the features of each team.
pub(crate) trait Sink {
    fn add(&mut self, team: usize, feature: u16, value: f32);
    /// Takes all the features of one of [`FeatureSet::placements`], so many times.
    fn add_placement(&mut self, team: usize, placement: usize, times: f32);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_common(&mut self, team: usize, feature: Common, value: f32) {
        self.add(team, feature as u16, value);
    }
}

/// What a position is judged with, beside itself.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    /// For the first two teams: how many choices each had when its turn last began.
    mobility: [u16; 2],
    /// Whether to count what the player to act can capture. A search that tries the captures leaves that out.
    pub counts_threats: bool,
}

impl Context {
    /// For a position whose past is not known.
    pub fn new(state: &Playout) -> Context {
        Context { mobility: [state.count_choices() as u16; 2], counts_threats: true }
    }

    /// The context of a position that follows the one that this is for.
    #[inline]
    pub fn then(mut self, state: &Playout) -> Context {
        if let (Stage::Choose, false, Some(player)) = (state.stage(), state.is_mid_turn(), state.to_act()) {
            self.mobility[state.game().equipment().side(player).team % 2] = state.count_choices() as u16;
        }
        self
    }

    /// How many choices a team had when its turn last began, in a game of two.
    pub fn mobility(self, team: usize) -> usize {
        self.mobility[team % 2].into()
    }
}

/// How far a game has come. A feature counts `scale` times its value.
#[derive(Clone, Copy)]
pub(crate) struct Phase {
    /// From -0.5 at the start to 0.5 at the end.
    pub elapsed: f32,
    pub scale: f32,
}

pub(crate) struct Extractor<'a, S> {
    pub set: &'a FeatureSet,
    pub context: Context,
    pub sink: &'a mut S,
    pub budget: &'a mut Budget,
}

/// The cells of one team's top pieces, and those that they reach.
#[derive(Clone, Copy, Default)]
struct Presence<const W: usize> {
    tops: CellSet<W>,
    reach: CellSet<W>,
    has_waiting: bool,
    /// The routes that its pieces have left to go, without those that are covered or that cover an enemy.
    slack: f32,
}

type Teams<const W: usize> = [Presence<W>; Player::LIMIT];

impl<S: Sink> Inspector for Extractor<'_, S> {
    type Output = Phase;

    fn inspect<const W: usize>(mut self, state: &State<W>, targets: impl FnOnce() -> Bits<W>) -> Phase {
        let (set, board) = (self.set, &state.board);
        let (rules, mut teams) = (set.game.rules(), [Presence::<W>::default(); Player::LIMIT]);
        let equipment = &rules.equipment;
        let mover = equipment.side(state.to_act).team;
        self.turn(state, mover);
        let progress = self.placements(board, &mut teams);
        if set.scale.has_route {
            self.race(board, &mut teams);
        } else {
            self.formation(board, &teams);
        }
        let counts_threats = self.context.counts_threats && set.scale.has_moves;
        let is_aiming = state.stage == Stage::Choose && (counts_threats || set.lines.is_some());
        let targets = if is_aiming { targets().cast() } else { Bits::EMPTY };
        if let Some(lines) = &set.lines {
            self.lines(lines, &teams, mover, targets);
        }
        if counts_threats {
            self.threats(board, &teams, state.to_act, targets);
        }
        let ([first, last], standing) = (set.survey.standing, board.pieces(Register::STANDING).len());
        let per_top =
            if set.scale.has_route { PER_RACER } else { PER_PIECE * W + 2 * set.near_zones.len().min(2) };
        let tops: usize = teams[..equipment.teams].iter().map(|team| team.tops.len()).sum();
        let lines = set.lines.as_ref().map_or(0, |lines| lines.windows.len() + 4 * lines.length * tops);
        self.budget
            .spend((PER_TEAM * equipment.teams + PER_PIECE * standing + per_top * tops + lines) as u64);
        match (standing as f32 - first) / (last - first) {
            // The luck that is still to come grows with the root of the way that is left, and a lead must beat it.
            _ if set.scale.has_route => {
                Phase { elapsed: progress - 0.5, scale: (0.5 / (1.0 + LAST_STEP - progress)).sqrt() }
            }
            share if (last - first).abs() >= 4.0 => {
                Phase { elapsed: share.clamp(0.0, 1.0) - 0.5, scale: 1.0 }
            }
            _ => Phase { elapsed: 0.0, scale: 1.0 },
        }
    }
}

/// Each of a team's top pieces, with its cell.
#[cfg_attr(not(debug_assertions), inline(always))]
fn tops<const W: usize>(board: &Board<W>, cells: CellSet<W>) -> impl Iterator<Item = (Cell, Piece)> {
    cells.into_iter().filter_map(|cell| Some((cell, board.piece(board.top(cell)?))))
}

impl<'a, S: Sink> Extractor<'a, S> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn equipment(&self) -> &'a Equipment {
        self.set.game.equipment()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn reach<const W: usize>(&self, slot: usize) -> CellSet<W> {
        Self::row(&self.set.reach, slot)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn row<const W: usize>(table: &[u64], slot: usize) -> CellSet<W> {
        let words = &table[slot * W..][..W];
        Bits::from_words(std::array::from_fn(|word| words[word]))
    }

    fn turn<const W: usize>(&mut self, state: &State<W>, mover: usize) {
        let (set, equipment) = (self.set, self.equipment());
        let whose_turn = equipment.side(state.turn).team;
        self.sink.add_common(whose_turn, Common::ToMove, 1.0);
        if state.stage == Stage::Answer {
            self.sink.add_common(mover, Common::Answering, 1.0);
        } else if state.mid_turn {
            self.sink.add_common(mover, Common::MidTurn, 1.0);
        }
        match equipment.dice_of_turn().and_then(|dice| dice.outcomes.last()) {
            Some(highest) => self.sink.add_common(
                whose_turn,
                Common::Throw,
                state.throw as f32 / highest.sum.max(1) as f32,
            ),
            None if equipment.teams == 2 => {
                let [own, other] =
                    [whose_turn, 1 - whose_turn].map(|it| (self.context.mobility(it) as f32).sqrt());
                self.sink.add_common(whose_turn, Common::Mobility, own - other);
            }
            None => {}
        }
        (0..).zip(&set.teams).for_each(|(team, &feature)| self.sink.add(team, feature, 1.0));
        for variable in &set.variables {
            let share = |index: usize| (state.variables[index] as f32 / variable.range).clamp(-2.0, 2.0);
            if !variable.is_per_player {
                self.sink.add(whose_turn, variable.feature, share(variable.index));
                continue;
            }
            for (player, side) in equipment.players.iter().enumerate() {
                self.sink.add(side.team, variable.feature, share(variable.index + player));
            }
        }
    }

    /// Each piece by itself. Gives the share of the route that the leading team has covered.
    fn placements<const W: usize>(&mut self, board: &Board<W>, teams: &mut Teams<W>) -> f32 {
        let (set, equipment) = (self.set, self.equipment());
        let mut remaining = [0.0_f32; Player::LIMIT];
        for &colour in &equipment.colours {
            let standing = board.pieces(Register::of_colour(colour)) & board.pieces(Register::STANDING);
            let Some(team) = equipment.owner(colour).map(|player| equipment.side(player).team) else {
                for cell in standing.into_iter().filter_map(|piece| board.cell(piece)) {
                    let placement =
                        |team| set.facts.len() + team * equipment.geometry.extent() + cell.index();
                    (0..equipment.teams).for_each(|team| self.sink.add_placement(team, placement(team), 1.0));
                }
                continue;
            };
            teams[team].tops |= board.cells(Register::of_colour(colour).tops());
            for piece in standing {
                let slot = slot(equipment, board.piece(piece), board.cell(piece));
                self.sink.add_placement(team, slot, 1.0);
                remaining[team] += set.facts[slot].remaining;
            }
            let waiting = board.pieces(Register::of_colour(colour)) & board.pieces(Register::WAITING);
            for kind in Kind::first_n(if waiting.is_empty() { 0 } else { equipment.kinds }) {
                let slot = slot(equipment, Piece { colour, kind }, None);
                let count = (waiting & board.pieces(Register::of_kind(kind))).len() as f32;
                self.sink.add_placement(team, slot, count);
                remaining[team] += count * set.facts[slot].remaining;
                teams[team].has_waiting = true;
                teams[team].slack += count * set.facts[slot].remaining;
            }
        }
        let least = remaining[..equipment.teams].iter().copied().fold(f32::MAX, f32::min);
        (1.0 - least / set.scale.pieces).clamp(0.0, 1.0)
    }
}

impl FeatureSet {
    /// The cells with a royal piece on top.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn royal_cells<const W: usize>(&self, board: &Board<W>) -> CellSet<W> {
        let royal = Kind::first_n(self.scale.is_royal.len()).filter(|kind| self.scale.is_royal[kind.index()]);
        royal.fold(Bits::EMPTY, |all, kind| all | board.cells(Register::of_kind(kind).tops()))
    }
}
