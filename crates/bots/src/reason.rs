//! Why an action is good, in terms that a player can check on the board.

use interpreter::{Action, Cell, Kind, Location, Piece, Player, Position, Stage, TraceEvent};

use crate::{Analysis, Forced};

/// So many of an opponent's actions are tried, to see what it threatens.
const MAX_REPLIES: usize = 400;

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
    /// The cells whose piece could be captured or covered.
    cells: Vec<Cell>,
}

fn team(position: &Position, player: Player) -> usize {
    position.game().equipment().side(player).team
}

fn has_won(position: &Position, player: Player) -> bool {
    let places = position.places();
    places[player.index()] == 1 && places.iter().any(|&place| place != 1)
}

impl Threats {
    fn against(player: Player, position: &Position) -> Threats {
        let (game, mut threats, mut tries) = (position.game(), Threats::default(), 0..MAX_REPLIES);
        let is_rival = |&other: &Player| {
            team(position, other) != team(position, player) && position.places()[other.index()] == 0
        };
        for rival in game.equipment().each_player().filter(is_rival) {
            let Some(start) = position.with_turn_of(rival) else { continue };
            let throws = start.legal().into_iter().filter(|_| start.stage() == Stage::Throw);
            let thrown = throws.zip(&mut tries).filter_map(|(throw, _)| start.after(throw).ok());
            let turns: Vec<_> = thrown.chain([start.clone()]).collect();
            for turn in turns.iter().filter(|it| it.stage() == Stage::Choose && it.to_act() == Some(rival)) {
                for (action, _) in turn.legal().into_iter().zip(&mut tries) {
                    let Ok(after) = turn.after(action) else { continue };
                    threats.winners.extend(has_won(&after, rival).then_some(rival));
                    threats.cells.extend(target(action));
                    threats.cells.extend(after.trace().iter().filter_map(|entry| match entry.event {
                        TraceEvent::Captured { from: Location::On(cell), .. } => Some(cell),
                        _ => None,
                    }));
                }
            }
        }
        threats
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
        let (threats, left) = (Threats::against(player, position), Threats::against(player, &after));
        let stopped = threats.winners.iter().find(|rival| !left.winners.contains(rival));
        reasons.extend(stopped.copied().map(Reason::Stops));
        reasons.extend(gain(position, action, &after, player));
        if let (Action::Move { from, to, promotion, .. }, Some(piece)) = (action, position.piece_of(action)) {
            let is_safe = threats.cells.contains(&from) && !left.cells.contains(&to);
            reasons.extend(is_safe.then_some(Reason::Escapes(piece.kind)));
            reasons.extend(promotion.map(Reason::Promotes));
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
