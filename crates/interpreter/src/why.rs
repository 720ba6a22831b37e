//! Which clauses allow an action, or which refuse it.

use core_board::{Bits, Cell, Kind, Piece, Register};
use diagnostics::Span;
use evaluator::{Evaluator, Proposal, Status};
use game_state::{Action, ActiveRules, Bindings, Stage};
use rules_ir::{ClauseId, Verb};

use crate::Position;
use crate::position::Traced;
use crate::width::with_width;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// By each of these clauses. A throw needs none.
    Allowed(Vec<ClauseId>),
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    /// The dice must be thrown first.
    ThrowFirst,
    /// It is no time for a throw.
    NoThrowDue,
    /// This clause has asked a question, and the action is no answer to it.
    NotAnAnswer(ClauseId),
    /// A clause proposes it, and these `forbid` clauses strike it out.
    Forbidden(Vec<ClauseId>),
    /// A clause would propose it, but is waived.
    Waived {
        allowed_by: ClauseId,
        waiver: ClauseId,
    },
    /// This `prefer` clause leaves only other actions.
    Displaced {
        by: ClauseId,
        preferred: Vec<Action>,
    },
    /// The move is legal only with one of these choices of kind, or only with none.
    Promotion {
        by: Option<ClauseId>,
        instead: Vec<Action>,
    },
    /// These moves have the same ends, and the action does not say which is meant, or names none of them.
    WhichWay(Vec<Action>),
    EmptyCell(Cell),
    NoneWaiting {
        kind: Kind,
    },
    /// No clause lets this player act with the piece.
    NotOwn(Piece),
    /// Nothing proposes it. These are the clauses that come closest; there may be none.
    Unproposed(Vec<Unproposed>),
}

/// An `allow` clause about the right piece and sort of action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unproposed {
    pub clause: ClauseId,
    /// The part of its condition that fails, if it does reach the target.
    pub unmet: Option<Span>,
    /// What it does allow the piece now.
    pub instead: Vec<Action>,
}

impl Refusal {
    /// The clauses that refuse.
    pub fn clauses(&self) -> Vec<ClauseId> {
        match self {
            Refusal::NotAnAnswer(clause)
            | Refusal::Waived { waiver: clause, .. }
            | Refusal::Displaced { by: clause, .. }
            | Refusal::Promotion { by: Some(clause), .. } => vec![*clause],
            Refusal::Forbidden(clauses) => clauses.clone(),
            Refusal::Unproposed(near) => near.iter().map(|near| near.clause).collect(),
            _ => Vec::new(),
        }
    }
}

impl Position {
    pub fn why(&self, action: Action) -> Verdict {
        with_width!(&self.inner, |it| it.why(self.game.rules(), action))
    }
}

fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

impl<const W: usize> Traced<W> {
    fn why(&self, rules: &ActiveRules, action: Action) -> Verdict {
        let outcomes = rules.equipment.dice.as_ref().map_or(0, |dice| dice.outcomes.len());
        Verdict::Refused(match (self.play.state.stage, action) {
            (Stage::Over, _) => Refusal::GameOver,
            (Stage::Throw, Action::Roll(outcome)) if outcome < outcomes => {
                return Verdict::Allowed(Vec::new());
            }
            (_, Action::Roll(_)) => Refusal::NoThrowDue,
            (Stage::Throw, _) => Refusal::ThrowFirst,
            _ => {
                let found = self.proposals(rules).unwrap_or_default().1;
                let allowed = distinct(
                    found
                        .legal()
                        .filter(|it| it.action == action)
                        .flat_map(|it| [Some(it.choice.clause), it.promoted_by])
                        .flatten(),
                );
                if !allowed.is_empty() {
                    return Verdict::Allowed(allowed);
                }
                other_way(&found.all, action)
                    .or_else(|| struck(&found.all, action))
                    .or_else(|| waived(rules, &found.all, action))
                    .or_else(|| other_promotion(&found.all, action))
                    .unwrap_or_else(|| self.unproposed(rules, &found.all, action))
            }
        })
    }

    fn unproposed(&self, rules: &ActiveRules, all: &[Proposal<W>], action: Action) -> Refusal {
        let state = &self.play.state;
        if let Some(site) = self.play.suspended.last().and_then(|frame| frame.at) {
            return Refusal::NotAnAnswer(site.clause);
        }
        let (board, evaluator) = (&state.board, Evaluator::new(rules, &self.play, &[]));
        let (verb, pieces) = match action {
            Action::Move { from, .. } | Action::BearOff { from } | Action::Remove { cell: from } => {
                let Some(piece) = board.top(from) else { return Refusal::EmptyCell(from) };
                (
                    if matches!(action, Action::Remove { .. }) { Verb::Remove } else { Verb::Move },
                    if rules.allows.iter().any(|it| it.offer.from_below) {
                        board.stack(from).collect()
                    } else {
                        Bits::only(piece)
                    },
                )
            }
            Action::Place { kind, .. } => {
                (Verb::Place, board.pieces(Register::WAITING) & board.pieces(Register::of_kind(kind)))
            }
            Action::Choose(_) => (Verb::Choose, Bits::FULL),
            Action::Pass | Action::Roll(_) => (Verb::Pass, Bits::FULL),
        };
        let bindings = Bindings::new(state.turn, state.throw);
        let of_verb = || rules.allows.iter().filter(|allow| allow.offer.verb == verb);
        let near = of_verb()
            .filter(|allow| pieces.meets(evaluator.set(&allow.offer.subject, &bindings).cast()))
            .map(|allow| {
                let its = || {
                    all.iter().filter(|it| {
                        it.choice.clause == allow.clause
                            && it.choice.piece.is_none_or(|piece| pieces.contains(piece))
                    })
                };
                let unmet = its().find_map(|it| {
                    if let (true, Status::Unmet(span)) = (it.action == action, it.status) {
                        Some(span)
                    } else {
                        None
                    }
                });
                Unproposed {
                    clause: allow.clause,
                    unmet,
                    instead: distinct(its().filter(|it| it.status == Status::Legal).map(|it| it.action)),
                }
            });
        let mut near: Vec<_> = near.collect();
        if near.iter().any(|near| near.unmet.is_some()) {
            near.retain(|near| near.unmet.is_some());
        }
        let is_own = |piece| rules.equipment.owner(board.piece(piece).colour) == Some(state.turn);
        match action {
            _ if !near.is_empty()
                || of_verb().next().is_none()
                || matches!(verb, Verb::Pass | Verb::Choose)
                || pieces.into_iter().any(is_own) =>
            {
                Refusal::Unproposed(near)
            }
            Action::Place { kind, .. } => Refusal::NoneWaiting { kind },
            _ => Refusal::NotOwn(pieces.lowest().map(|piece| board.piece(piece)).unwrap_or_default()),
        }
    }
}

fn struck<const W: usize>(all: &[Proposal<W>], action: Action) -> Option<Refusal> {
    let statuses = || all.iter().filter(|it| it.action == action).map(|it| it.status);
    if let Some(by) =
        statuses().filter_map(|status| if let Status::Displaced(by) = status { Some(by) } else { None }).max()
    {
        let preferred = distinct(
            all.iter()
                .filter(|it| it.status == Status::Legal && it.action != Action::Pass)
                .map(|it| it.action),
        );
        return Some(Refusal::Displaced { by, preferred });
    }
    let forbids = distinct(
        statuses().filter_map(|status| if let Status::Forbidden(by) = status { Some(by) } else { None }),
    );
    (!forbids.is_empty()).then_some(Refusal::Forbidden(forbids))
}

fn waived<const W: usize>(rules: &ActiveRules, all: &[Proposal<W>], action: Action) -> Option<Refusal> {
    all.iter().filter(|it| it.action == action).find_map(|it| {
        let Status::Unmet(span) = it.status else { return None };
        Some(Refusal::Waived {
            allowed_by: it.choice.clause,
            waiver: rules.waiver_at(it.choice.clause, span)?,
        })
    })
}

fn other_way<const W: usize>(all: &[Proposal<W>], action: Action) -> Option<Refusal> {
    let plain = |action| match action {
        Action::Move { from, to, promotion, .. } => Some((from, to, promotion)),
        _ => None,
    };
    let same = all.iter().filter(|it| it.status == Status::Legal && plain(it.action) == plain(action));
    Some(distinct(same.map(|it| it.action)))
        .filter(|ways| plain(action).is_some() && !ways.is_empty())
        .map(Refusal::WhichWay)
}

/// The answer for a move that is proposed only with another choice of kind.
fn other_promotion<const W: usize>(all: &[Proposal<W>], action: Action) -> Option<Refusal> {
    let Action::Move { from, to, .. } = action else { return None };
    let others = || {
        all.iter().filter(
            |it| matches!(it.action, Action::Move { from: its, to: end, .. } if (its, end) == (from, to)),
        )
    };
    let instead = distinct(others().filter(|it| it.status == Status::Legal).map(|it| it.action));
    if instead.is_empty() {
        return others().find_map(|it| struck(all, it.action));
    }
    Some(Refusal::Promotion { by: others().find_map(|it| it.promoted_by), instead })
}
