//! Why an action is good, in terms that a player can check on the board.

use heuristic::{Budget, top};
use interpreter::{Action, Cell, Kind, Location, Piece, Player, Playout, Position, Stage, TraceEvent};

use crate::{Analysis, Forced};

/// For trying the opponents' actions, to see what they threaten.
const WORK: u64 = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Forced(Forced),
    /// Otherwise this player could win at once.
    Stops(Player),
    /// The first piece, and how many in all.
    Captures(Piece, usize),
    /// So many enemies change colour.
    Converts(usize),
    HoldsDown(Piece),
    /// The piece that moves could be taken or covered where it stood, and cannot be where it goes.
    Escapes(Kind),
    Promotes(Kind),
    /// It leads to a piece coming in from the reserve.
    Recruits(Kind),
    PlaysAgain,
}

/// What the other teams could do if it were their turn.
#[derive(Default)]
struct Threats {
    winners: Vec<Player>,
    /// Whether the piece on a given cell could be taken or covered.
    is_attacked: bool,
}

fn team(position: &Position, player: Player) -> usize {
    position.game().equipment().side(player).team
}

impl Threats {
    /// Nothing if there are too many actions to try.
    fn against(player: Player, cell: Option<Cell>, position: &Position) -> Option<Threats> {
        let (mut threats, mut budget) = (Threats::default(), Budget::new(WORK));
        let is_rival = |&other: &Player| {
            team(position, other) != team(position, player) && position.places()[other.index()] == 0
        };
        for rival in position.game().equipment().each_player().filter(is_rival) {
            if let Some(turn) = position.with_turn_of(rival) {
                threats.try_actions(&turn.playout(), rival, cell, &mut budget);
            }
        }
        (!budget.is_spent()).then_some(threats)
    }

    /// Tries each of a rival's choices, after each throw if one is due.
    fn try_actions(&mut self, state: &Playout, rival: Player, cell: Option<Cell>, budget: &mut Budget) {
        let (mut legal, mut next) = (Vec::new(), state.clone());
        state.legal(&mut legal);
        for action in legal.into_iter().filter(|_| state.to_act() == Some(rival)) {
            if budget.is_spent() || budget.play(&mut next, state, action).is_err() {
                continue;
            }
            if state.stage() == Stage::Throw && next.stage() == Stage::Choose {
                self.try_actions(&next, rival, cell, budget);
            }
            let has_won = next.places()[rival.index()] == 1 && next.places().iter().any(|&place| place != 1);
            self.winners.extend(has_won.then_some(rival));
            self.is_attacked |= cell.is_some_and(|cell| top(state, cell) != top(&next, cell));
        }
    }
}

fn target(action: Action) -> Option<Cell> {
    match action {
        Action::Move { to, .. } | Action::Place { to, .. } => Some(to),
        _ => None,
    }
}

impl Analysis {
    /// The reasons for its action in the position that was analysed, the weightiest first. There may be none.
    pub fn reasons(&self, position: &Position) -> Vec<Reason> {
        let (action, mut reasons) = (self.action(), Vec::from_iter(self.forced.map(Reason::Forced)));
        let (Some(player), Ok(after)) = (position.to_act(), position.after(action)) else { return reasons };
        if after.to_act().is_none() || matches!(self.forced, Some(Forced::Loss(_))) {
            return reasons;
        }
        let moved = if let Action::Move { from, .. } = action { Some(from) } else { None };
        let (threats, left) = Threats::against(player, moved, position)
            .zip(Threats::against(player, target(action), &after))
            .unwrap_or_default();
        let stopped = threats.winners.iter().find(|rival| !left.winners.contains(rival));
        reasons.extend(stopped.copied().map(Reason::Stops));
        reasons.extend(gain(position, action, &after, player));
        let escaper = position.piece_of(action).filter(|_| threats.is_attacked && !left.is_attacked);
        reasons.extend(escaper.map(|piece| Reason::Escapes(piece.kind)));
        if let Action::Move { promotion: Some(kind), .. } = action {
            reasons.push(Reason::Promotes(kind));
        }
        let is_own_choice = after.to_act() == Some(player) && after.turn() == position.turn();
        match (after.stage(), self.line.get(1).filter(|_| is_own_choice)) {
            (Stage::Answer, Some(&Action::Place { kind, .. })) => reasons.push(Reason::Recruits(kind)),
            (Stage::Answer, Some(&answer)) => {
                reasons.extend(after.after(answer).ok().and_then(|next| gain(&after, answer, &next, player)))
            }
            (Stage::Choose, _) if is_own_choice && position.throw().is_none() => {
                reasons.push(Reason::PlaysAgain)
            }
            _ => {}
        }
        reasons
    }
}

/// What an action does to the pieces of the player's enemies.
fn gain(before: &Position, action: Action, after: &Position, player: Player) -> Option<Reason> {
    let is_enemy = |piece: &Piece| {
        before
            .game()
            .equipment()
            .owner(piece.colour)
            .is_some_and(|it| team(before, it) != team(before, player))
    };
    let below = target(action).and_then(|cell| {
        let (old, new) = (before.stack(cell), after.stack(cell));
        old.last().copied().filter(|_| new.len() > old.len() && new.starts_with(&old))
    });
    if let Some(piece) = below.filter(is_enemy) {
        return Some(Reason::HoldsDown(piece));
    }
    let (mut taken, mut converted) = (Vec::new(), 0);
    for entry in after.trace() {
        match entry.event {
            TraceEvent::Captured { piece, .. }
            | TraceEvent::Sent { piece, to: Location::Out | Location::Waiting, .. } => {
                taken.extend(Some(piece).filter(is_enemy))
            }
            TraceEvent::Changed { piece, into, .. } => {
                converted += usize::from(is_enemy(&piece) && !is_enemy(&into))
            }
            _ => {}
        }
    }
    let removed =
        before.piece_of(action).filter(|it| matches!(action, Action::Remove { .. }) && is_enemy(it));
    match taken.first().copied().or(removed) {
        Some(piece) => Some(Reason::Captures(piece, taken.len().max(1))),
        None => (converted > 0).then_some(Reason::Converts(converted)),
    }
}
