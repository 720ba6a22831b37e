//! Plays random games, and counts what the pieces do. This holds however the law is worded.

use core_board::{Cell, Kind, Piece};
use game_state::Equipment;
use interpreter::{Action, Player, Playout, Rng, Stage};
use rustc_hash::FxHashMap;

use crate::Budget;
use crate::board_map::BoardMap;
use crate::tactics::Tactics;
use crate::view::{Census, each_piece, piece_index, piece_types, team_of, top};

const WORK: u64 = 90_000_000;
/// A game that takes longer is given up, since some never end.
const MAX_ACTIONS: u32 = 600;
/// Enough for a small game, which then needs less than all the work.
const MAX_GAMES: u32 = 1_000;
/// Of counting one action, one piece or one sort of piece.
const COUNTING: u64 = 8;

/// How often something happened, of the times that it could have.
#[derive(Clone, Copy, Default)]
pub(crate) struct Rate {
    pub hits: u32,
    pub tries: u32,
}

impl Rate {
    pub fn note(&mut self, is_hit: bool) {
        self.hits += u32::from(is_hit);
        self.tries += 1;
    }

    pub fn share(self) -> f32 {
        self.hits as f32 / self.tries.max(1) as f32
    }
}

/// A *slot* is a piece of some colour and kind on a cell, or in the reserve.
pub(crate) struct Survey {
    /// By slot: the choices that its owner had while it was there and on top.
    pub visits: Vec<u32>,
    /// By slot: each cell that it could go to, with the share of its visits in which it could.
    pub moves: Vec<Vec<(Cell, f32)>>,
    /// By slot: how often a move that ends there wins at once.
    pub wins: Vec<Rate>,
    /// By kind: whether a player has one or two, and the game never goes on for one who has lost them.
    pub is_royal: Vec<bool>,
    /// By variable: the farthest that it has been from 0.
    pub ranges: Vec<u32>,
    /// The pieces on the board as a game begins, and on average as it ends.
    pub standing: [f32; 2],
    pub actions_per_game: f32,
    /// The mean number of actions at a choice.
    pub branching: f32,
    /// The share of the choices that move a piece which is on the board.
    pub moving: f32,
    /// Whether the winner is mostly the one with fewer pieces, as in losing chess.
    pub rewards_losses: bool,
    pub has_stacks: bool,
    /// Whether dice are thrown after a choice, and not only to set the game up.
    pub has_chance: bool,
    pub tactics: Tactics,
}

/// The slot of a piece on a cell, or with none, in the reserve.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn slot(equipment: &Equipment, piece: Piece, cell: Option<Cell>) -> usize {
    let extent = equipment.geometry.extent();
    piece_index(equipment, piece) * (extent + 1) + cell.map_or(extent, Cell::index)
}

/// The counts, while the games are being played.
struct Counter<'a> {
    equipment: &'a Equipment,
    survey: Survey,
    moves: FxHashMap<(u32, Cell), u32>,
    /// The legal actions and the choices.
    branching: Rate,
    moving: Rate,
    /// Of the games that ended with unequal numbers of pieces, those won with fewer.
    fewer_win: Rate,
}

impl Survey {
    pub fn new(start: &Playout, map: &BoardMap) -> Survey {
        let (mut budget, mut rng) = (Budget::new(WORK), Rng::with_seed(1));
        let (mut first, mut before, mut after) = (Census::default(), Census::default(), Census::default());
        first.take(start);
        let equipment = start.game().equipment();
        let mut counter = Counter::new(equipment, &first);
        let (mut state, mut next, mut legal) = (start.clone(), start.clone(), Vec::new());
        let (mut games, mut actions, mut left_standing) = (0, 0, 0.0);
        while games < MAX_GAMES && !budget.is_spent() {
            state.reset(start);
            before.clone_from(&first);
            for _ in 0..MAX_ACTIONS {
                let Some(player) = state.to_act().filter(|_| !budget.is_spent()) else { break };
                state.legal(&mut legal);
                legal.sort_unstable();
                let action = match &equipment.dice {
                    Some(dice) if state.stage() == Stage::Throw => Action::Roll(dice.throw(&mut rng)),
                    _ => legal[rng.u32(..legal.len() as u32) as usize],
                };
                if budget.play(&mut next, &state, action).is_err() {
                    break;
                }
                after.take(&next);
                budget
                    .spend(COUNTING * (2 * legal.len() + after.tops.len() + 2 * after.standing.len()) as u64);
                if state.stage() == Stage::Choose {
                    counter.count_choices(&state, &before, player, &legal);
                    counter.count_action(map, [&state, &next], before.standing != after.standing, action);
                }
                counter.survey.has_chance |= state.stage() != Stage::Throw && next.stage() == Stage::Throw;
                counter.count_position(&next, &first, &after);
                actions += 1;
                std::mem::swap(&mut state, &mut next);
                std::mem::swap(&mut before, &mut after);
            }
            games += 1;
            counter.count_result(&state, &before);
            left_standing += standing(&before);
        }
        counter.survey.standing = [standing(&first), left_standing / games as f32];
        counter.survey.actions_per_game = actions as f32 / games as f32;
        counter.finish()
    }

    /// The mean number of moves of a piece over some of its slots, or nothing if it was never there.
    pub fn mobility(&self, slots: impl Iterator<Item = usize>) -> Option<f32> {
        let add = |(moves, visits), slot: usize| {
            let here = self.visits[slot] as f32;
            (moves + here * self.moves[slot].iter().map(|(_, share)| share).sum::<f32>(), visits + here)
        };
        let (moves, visits) = slots.fold((0.0, 0.0), add);
        (visits > 0.0).then(|| moves / visits)
    }
}

fn standing(census: &Census) -> f32 {
    census.standing.iter().copied().map(f32::from).sum()
}

impl<'a> Counter<'a> {
    fn new(equipment: &'a Equipment, first: &Census) -> Self {
        let slots = piece_types(equipment) * (equipment.geometry.extent() + 1);
        let is_rare = |kind| {
            let owned =
                each_piece(equipment).filter(|&it| it.kind == kind && team_of(equipment, it).is_some());
            let most =
                owned.map(|it| (equipment.supply(it), first.standing[piece_index(equipment, it)])).max();
            equipment.kinds > 1 && matches!(most, Some((1..=2, 1..)))
        };
        let survey = Survey {
            visits: vec![0; slots],
            moves: vec![Vec::new(); slots],
            wins: vec![Rate::default(); slots],
            is_royal: Kind::first_n(equipment.kinds).map(is_rare).collect(),
            ranges: vec![0; first.variables.len()],
            standing: [0.0; 2],
            actions_per_game: 0.0,
            branching: 0.0,
            moving: 0.0,
            rewards_losses: false,
            has_stacks: false,
            has_chance: false,
            tactics: Tactics::new(equipment),
        };
        Counter {
            equipment,
            survey,
            moves: Default::default(),
            branching: Rate::default(),
            moving: Rate::default(),
            fewer_win: Rate::default(),
        }
    }

    fn count_choices(&mut self, state: &Playout, census: &Census, player: Player, legal: &[Action]) {
        let equipment = self.equipment;
        let colours = &equipment.side(player).colours;
        let waiting = || {
            each_piece(equipment)
                .filter(|&it| colours.contains(&it.colour) && census.waiting[piece_index(equipment, it)] > 0)
        };
        let standing = census.tops.iter().filter(|(_, piece)| colours.contains(&piece.colour));
        for (cell, piece) in
            standing.map(|&(cell, it)| (Some(cell), it)).chain(waiting().map(|it| (None, it)))
        {
            self.survey.visits[slot(equipment, piece, cell)] += 1;
        }
        let mut last = None;
        for &action in legal {
            let (piece, from, to) = match action {
                Action::Move { from, to, .. } => (top(state, from), Some(from), to),
                Action::Place { kind, to } => (waiting().find(|piece| piece.kind == kind), None, to),
                _ => continue,
            };
            let key = piece
                .filter(|it| colours.contains(&it.colour))
                .map(|it| (slot(equipment, it, from) as u32, to));
            // The actions are sorted, so the promotions of one move follow each other.
            if let Some(key) = key.filter(|_| key != last) {
                *self.moves.entry(key).or_default() += 1;
            }
            last = key;
        }
        self.branching.hits += legal.len() as u32;
        self.branching.tries += 1;
    }

    fn count_action(
        &mut self,
        map: &BoardMap,
        [state, next]: [&Playout; 2],
        has_changed: bool,
        action: Action,
    ) {
        self.moving.note(matches!(action, Action::Move { .. }));
        let (Action::Move { from, to, promotion, .. }, Some(player)) = (action, state.to_act()) else {
            return;
        };
        let Some(piece) = top(state, from) else { return };
        let has_won = next.places()[player.index()] == 1 && next.places().iter().any(|&place| place != 1);
        if top(state, to).is_none() {
            self.survey.wins[slot(self.equipment, piece, Some(to))].note(has_won);
        }
        if promotion.is_none() {
            let is_tactical = has_changed || has_won || next.stage() == Stage::Answer;
            self.survey.tactics.note(state, map, (from, to), is_tactical);
        }
    }

    fn count_position(&mut self, state: &Playout, first: &Census, census: &Census) {
        let (survey, equipment) = (&mut self.survey, self.equipment);
        for piece in each_piece(equipment) {
            let index = piece_index(equipment, piece);
            let plays_on = equipment.owner(piece.colour).is_some_and(|it| state.places()[it.index()] == 0);
            if plays_on && first.standing[index] > 0 && census.standing[index] == 0 {
                survey.is_royal[piece.kind.index()] = false;
            }
        }
        survey.has_stacks |= standing(census) > census.tops.len() as f32;
        for (range, value) in survey.ranges.iter_mut().zip(&census.variables) {
            *range = value.unsigned_abs().max(*range);
        }
    }

    fn count_result(&mut self, state: &Playout, census: &Census) {
        let (mut pieces, mut players) = ([0.0; 2], [0.0; 2]);
        let has_won = |player: Player| usize::from(state.places()[player.index()] == 1);
        self.equipment.each_player().for_each(|player| players[has_won(player)] += 1.0);
        for piece in each_piece(self.equipment) {
            let count = f32::from(census.standing[piece_index(self.equipment, piece)]);
            self.equipment.owner(piece.colour).into_iter().for_each(|owner| pieces[has_won(owner)] += count);
        }
        let [losers, winners] = [pieces[0] * players[1], pieces[1] * players[0]];
        if losers != winners {
            self.fewer_win.note(winners < losers);
        }
    }

    fn finish(mut self) -> Survey {
        let mut moves = Vec::from_iter(self.moves);
        moves.sort_unstable();
        for ((slot, to), count) in moves {
            let slot = slot as usize;
            self.survey.moves[slot]
                .push((to, (count as f32 / self.survey.visits[slot].max(1) as f32).min(1.0)));
        }
        self.survey.tactics.finish();
        let rewards_losses = self.fewer_win.tries >= 10 && self.fewer_win.share() > 0.7;
        Survey {
            rewards_losses,
            branching: self.branching.share(),
            moving: self.moving.share(),
            ..self.survey
        }
    }
}
