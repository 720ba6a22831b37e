//! The search below the root: principal variation search with late move reductions, and then the captures.

use heuristic::{Context, Scores};
use interpreter::{Action, Stage};

use super::ordering::{FROM_TABLE, KILLER, TACTICAL, code};
use super::table::{Bound, Entry};
use super::{AlphaBeta, DECISIVE, INFINITE, MAX_PLY, Score, UNIT, WIN};

/// A position with no more choices than this is searched on, and not judged as it stands.
const FEW_CHOICES: usize = 2;
/// So is one with so many times fewer than its player last had, as after a check or where capturing is a duty.
const COLLAPSE: usize = 4;
/// How far below the horizon such positions are searched on, and how far captures are.
const FORCED_DEPTH: i32 = -2;
const CAPTURE_DEPTH: i32 = -8;
/// So many actions of a position are never reduced.
const UNREDUCED: usize = 3;
/// Up to this depth, a position that is far better or worse than needed is taken to stay so.
const FUTILE_DEPTH: i32 = 3;
/// The work of a position's key and table entry, and of sorting one action.
const VISITING: u64 = 60;
const SORTING: u64 = 14;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    action: Action,
    code: u16,
    priority: i32,
    is_quiet: bool,
}

/// What a search of one position is asked. Its scores are those of the side that acts there.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub depth: i32,
    pub alpha: Score,
    pub beta: Score,
}

impl AlphaBeta<'_> {
    pub(super) fn is_own(&self, ply: usize) -> bool {
        let state = &self.states[ply];
        state.to_act().is_some_and(|player| state.game().equipment().side(player).team == self.team)
    }

    /// Plays an action at `ply`, into the next. Gives the score for the side that plays it, if that needs no search.
    pub(super) fn descend(&mut self, ply: usize, action: Action) -> Option<Score> {
        if self.states.len() == ply + 1 {
            self.states.push(self.states[0].clone());
        }
        let sign = if self.is_own(ply) { 1 } else { -1 };
        let (above, below) = self.states.split_at_mut(ply + 1);
        self.lines[ply + 1].clear();
        // A hole in the rules counts as a draw. The real game reports it if it gets there.
        if self.budget.play(&mut below[0], &above[ply], action).is_err() {
            return Some(sign * self.draw);
        }
        // Dice that random play never came to are not searched.
        if below[0].stage() == Stage::Throw {
            let score = self.evaluate(ply + 1, Context::new(&self.states[ply + 1]));
            return Some(if self.is_own(ply) == self.is_own(ply + 1) { score } else { -score });
        }
        let places = below[0].places();
        if places[self.player.index()] != 0 || places.contains(&1) && !above[0].places().contains(&1) {
            let gain = Scores::of(&below[0]).get(self.player) - Scores::of(&above[0]).get(self.player);
            let distance = WIN - ply as Score - 1;
            return Some(sign * if gain == 0.0 { self.draw } else { gain.signum() as Score * distance });
        }
        let key = below[0].key();
        if self.keys[..=ply].contains(&key) || self.past.binary_search(&key).is_ok() {
            return Some(sign * self.draw);
        }
        self.keys[ply + 1] = key;
        None
    }

    /// Searches the position that [`Self::descend`] has made. The window and the score are those of the side at `ply`.
    pub(super) fn search_child(&mut self, ply: usize, window: Window, context: Context) -> Score {
        let Window { depth, alpha, beta } = window;
        match self.is_own(ply) == self.is_own(ply + 1) {
            true => self.search(ply + 1, window, context),
            false => -self.search(ply + 1, Window { depth, alpha: -beta, beta: -alpha }, context),
        }
    }

    /// For the side that acts.
    pub(super) fn evaluate(&mut self, ply: usize, context: Context) -> Score {
        let state = &self.states[ply];
        let mut odds = self.model.log_odds(state, context, self.team, &mut self.budget);
        if self.urgency > 0.0 {
            odds += self.urgency * self.model.pressure(state, self.team, &mut self.budget);
        }
        let score = ((odds * UNIT) as Score).clamp(-DECISIVE / 2, DECISIVE / 2);
        if self.is_own(ply) { score } else { -score }
    }

    /// Lists the actions at `ply`, with the best guess last.
    fn list(&mut self, ply: usize, from_table: u16, is_tactical_only: bool) -> Vec<Candidate> {
        let (state, is_own) = (&self.states[ply], self.is_own(ply));
        let mut candidates = std::mem::take(&mut self.candidates[ply]);
        state.legal(&mut self.legal);
        self.budget.spend(SORTING * self.legal.len() as u64);
        candidates.clear();
        for &action in &self.legal {
            let gain = self.model.gain(state, action);
            if gain.is_some() || !is_tactical_only {
                let code = code(action);
                let priority = match gain {
                    _ if code == from_table => FROM_TABLE,
                    Some(gain) => TACTICAL + (gain * TACTICAL as f32) as i32,
                    None => self.ordering.priority_of_quiet(ply, is_own, code),
                };
                candidates.push(Candidate { action, code, priority, is_quiet: gain.is_none() });
            }
        }
        // The code breaks ties, so that the order in which the compiled program lists the actions does not matter.
        candidates.sort_unstable_by_key(|it| i64::from(it.priority) << 16 | i64::from(it.code));
        candidates
    }

    fn search(&mut self, ply: usize, window: Window, parent: Context) -> Score {
        self.budget.spend(VISITING);
        if self.must_stop() {
            return 0;
        }
        // No win can be quicker than the next action.
        let Window { mut depth, mut alpha, beta } = window;
        if alpha >= WIN - ply as Score - 1 {
            return alpha;
        }
        let (state, key, is_principal) = (&self.states[ply], self.keys[ply], beta - alpha > 1);
        let (context, choices) = (parent.then(state), state.count_choices());
        let team = state.game().equipment().side(state.to_act().unwrap_or_default()).team;
        let is_forced = choices <= FEW_CHOICES || COLLAPSE * choices <= parent.mobility(team);
        let is_unsettled = state.is_mid_turn() || is_forced && self.model.has_moves();
        let entry = self.table.get(key, ply);
        if let Some(entry) = entry.filter(|it| !is_principal && i32::from(it.depth) >= depth)
            && entry.bound != if entry.score >= beta { Bound::Upper } else { Bound::Lower }
        {
            return entry.score;
        }
        if depth <= CAPTURE_DEPTH || ply + 2 >= MAX_PLY {
            self.has_horizon = true;
            return self.evaluate(ply, context);
        }
        let (mut best, mut standing) = ((-INFINITE, 0), None);
        let is_quiescent = depth <= if is_unsettled { FORCED_DEPTH } else { 0 };
        if is_quiescent || depth <= FUTILE_DEPTH && self.swing < INFINITE && !is_principal && !is_unsettled {
            let score = *standing.insert(self.evaluate(ply, context));
            if score - self.margin(depth) >= beta && (is_quiescent || beta > -DECISIVE) {
                self.has_horizon = true;
                return score;
            }
            if is_quiescent {
                (best.0, alpha, self.has_horizon) = (score, alpha.max(score), true);
            }
        }
        if choices == 1 && depth > 0 && ply < 2 * self.depth as usize {
            depth += 1;
        }
        let candidates = self.list(ply, entry.map_or(0, |it| it.best), is_quiescent);
        for (tried, candidate) in candidates.iter().rev().enumerate() {
            let is_late = candidate.is_quiet && candidate.priority < KILLER && best.0 > -DECISIVE;
            let is_futile = |standing: Score| standing + self.margin(depth) <= alpha;
            if is_late
                && self.model.has_moves()
                && standing.is_some_and(is_futile)
                && tried > depth as usize * 4
            {
                self.has_horizon = true;
                break;
            }
            let reduction =
                if is_late && !is_unsettled { self.reduction(depth, tried, is_principal) } else { 0 };
            let window = Window { depth: depth - 1, alpha, beta };
            let score =
                self.try_action(ply, candidate.action, window, (tried > 0).then_some(reduction), context);
            if self.must_stop() {
                break;
            }
            if score > best.0 {
                best = (score, candidate.code);
            }
            if score > alpha {
                alpha = score;
                self.extend_line(ply, candidate.action);
            }
            if score >= beta {
                self.note_cutoff(ply, depth, &candidates[candidates.len() - 1 - tried..]);
                break;
            }
        }
        self.candidates[ply] = candidates;
        let bound = match best.0 {
            score if score >= beta => Bound::Lower,
            score if score <= window.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        if !self.must_stop() && (depth > 0 || entry.is_none()) {
            let depth = window.depth.clamp(0, u8::MAX.into()) as u8;
            self.table.put(Entry { key, score: best.0, best: best.1, depth, bound }, ply);
        }
        best.0
    }

    /// Searches an action. With a `reduction`, it is first only tested against `alpha`, and less deeply by that.
    pub(super) fn try_action(
        &mut self,
        ply: usize,
        action: Action,
        window: Window,
        reduction: Option<i32>,
        context: Context,
    ) -> Score {
        if let Some(score) = self.descend(ply, action) {
            return score;
        }
        let Window { depth, alpha, beta } = window;
        if let Some(reduction) = reduction.filter(|_| depth >= 0) {
            // A move that leaves the other side few choices may be a threat.
            let is_forcing = self.states[ply + 1].count_choices() <= FEW_CHOICES;
            let reduced = if is_forcing { depth } else { (depth - reduction).max(depth.min(1)) };
            let mut score =
                self.search_child(ply, Window { depth: reduced, alpha, beta: alpha + 1 }, context);
            if score > alpha && reduced < depth {
                score = self.search_child(ply, Window { depth, alpha, beta: alpha + 1 }, context);
            }
            if score <= alpha || score >= beta {
                return score;
            }
        }
        self.search_child(ply, window, context)
    }

    fn reduction(&self, depth: i32, tried: usize, is_principal: bool) -> i32 {
        if depth < 3 || tried < UNREDUCED {
            return 0;
        }
        (1 + (depth.ilog2() * tried.ilog2()) as i32 / 4 - i32::from(is_principal)).max(0)
    }

    /// By how much a score may still change in a search of this depth.
    fn margin(&self, depth: i32) -> Score {
        depth.max(0) * self.swing
    }

    pub(super) fn extend_line(&mut self, ply: usize, action: Action) {
        let (above, below) = self.lines.split_at_mut(ply + 1);
        above[ply].clear();
        above[ply].push(action);
        above[ply].extend_from_slice(&below[0]);
    }

    /// The first of `tried` was too good for the other side to allow, and the others had been tried in vain.
    fn note_cutoff(&mut self, ply: usize, depth: i32, tried: &[Candidate]) {
        if !tried[0].is_quiet || depth <= 0 {
            return;
        }
        let (is_own, bonus) = (self.is_own(ply), (32 * depth * depth).min(2_000));
        self.ordering.note_killer(ply, tried[0].code);
        for (index, candidate) in tried.iter().enumerate().filter(|(_, it)| it.is_quiet) {
            self.ordering.reward(is_own, candidate.code, if index == 0 { bonus } else { -bonus });
        }
    }
}
