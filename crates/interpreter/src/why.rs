//! Which clauses allow an action, or which refuse it.

use core_board::{Id, NOTHING, Register};
use diagnostics::Span;
use rules_check::{ClauseId, Slot};

use crate::action::Form;
use crate::flow::Play;
use crate::judge::{Proposal, Scene, Standing};
use crate::rules::Rules;
use crate::width::with_play;
use crate::{Action, Piece, Position, Stage};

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
    EmptyCell(Id),
    NoneWaiting {
        kind: Id,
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
        with_play!(&self.play, |rules, play| play.why(rules, action))
    }
}

fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

impl<const W: usize> Play<W> {
    fn why(&self, rules: &Rules<W>, action: Action) -> Verdict {
        let outcomes = rules.equipment.dice.as_ref().map_or(0, |dice| dice.outcomes.len());
        Verdict::Refused(match (self.state.stage, action) {
            (Stage::Over, _) => Refusal::GameOver,
            (Stage::Throw, Action::Roll(outcome)) if outcome < outcomes => {
                return Verdict::Allowed(Vec::new());
            }
            (_, Action::Roll(_)) => Refusal::NoThrowDue,
            (Stage::Throw, _) => Refusal::ThrowFirst,
            _ => {
                let found = self.proposals(rules);
                let allowed = distinct(
                    found
                        .legal()
                        .filter(|it| it.action == action)
                        .flat_map(|it| [Some(it.clause), it.promoted_by])
                        .flatten(),
                );
                if !allowed.is_empty() {
                    return Verdict::Allowed(allowed);
                }
                struck(&found.all, action)
                    .or_else(|| other_promotion(&found.all, action))
                    .unwrap_or_else(|| self.unproposed(rules, &found.all, action))
            }
        })
    }

    fn unproposed(&self, rules: &Rules<W>, all: &[Proposal<W>], action: Action) -> Refusal {
        if let Some((clause, _)) = self.chain.last().and_then(|frame| frame.at) {
            return Refusal::NotAnAnswer(clause);
        }
        let (board, judge) = (&self.state.board, self.judge(rules));
        let (form, pieces) = match action {
            Action::Move { from, .. } | Action::BearOff { from } | Action::Remove { cell: from }
                if board.top(from) == NOTHING =>
            {
                return Refusal::EmptyCell(from);
            }
            Action::Move { from, .. } | Action::BearOff { from } => {
                (Form::Move, core_board::Bits::only(board.top(from)))
            }
            Action::Remove { cell } => (Form::Remove, core_board::Bits::only(board.top(cell))),
            Action::Place { kind, .. } => {
                (Form::Place, board.get(Register::WAITING) & board.get(Register::pieces_of_kind(kind)))
            }
            Action::Pass | Action::Roll(_) => (Form::Pass, core_board::Bits::FULL),
        };
        let scene = &mut Scene::new(self.state.turn, self.state.throw);
        let of_form = || rules.allows.iter().filter(|allow| allow.offer.verb == form.verb());
        let near =
            of_form().filter(|allow| judge.set(&allow.offer.subject, scene).meets(pieces)).map(|allow| {
                let its = || {
                    all.iter().filter(|it| {
                        it.clause == allow.clause
                            && (form == Form::Pass || pieces.contains(it.group.piece.into()))
                    })
                };
                let unmet = its().find_map(|it| {
                    if let (true, Standing::Unmet(span)) = (it.action == action, it.standing) {
                        Some(span)
                    } else {
                        None
                    }
                });
                Unproposed {
                    clause: allow.clause,
                    unmet,
                    instead: distinct(its().filter(|it| it.standing == Standing::Legal).map(|it| it.action)),
                }
            });
        let mut near: Vec<_> = near.collect();
        if near.iter().any(|near| near.unmet.is_some()) {
            near.retain(|near| near.unmet.is_some());
        }
        let is_own = |piece| rules.equipment.owner(board.colour(piece)) == scene[Slot::PLAYER];
        match action {
            _ if !near.is_empty() || of_form().next().is_none() || pieces.into_iter().any(is_own) => {
                Refusal::Unproposed(near)
            }
            Action::Place { kind, .. } => Refusal::NoneWaiting { kind },
            _ => Refusal::NotOwn(Piece::of(pieces.lowest(), board)),
        }
    }
}

fn struck<const W: usize>(all: &[Proposal<W>], action: Action) -> Option<Refusal> {
    let standings = || all.iter().filter(|it| it.action == action).map(|it| it.standing);
    if let Some(by) = standings()
        .filter_map(|standing| if let Standing::Displaced(by) = standing { Some(by) } else { None })
        .max()
    {
        let preferred = distinct(
            all.iter()
                .filter(|it| it.standing == Standing::Legal && it.action != Action::Pass)
                .map(|it| it.action),
        );
        return Some(Refusal::Displaced { by, preferred });
    }
    let forbids = distinct(
        standings()
            .filter_map(|standing| if let Standing::Forbidden(by) = standing { Some(by) } else { None }),
    );
    (!forbids.is_empty()).then_some(Refusal::Forbidden(forbids))
}

/// The answer for a move that is proposed only with another choice of kind.
fn other_promotion<const W: usize>(all: &[Proposal<W>], action: Action) -> Option<Refusal> {
    let Action::Move { from, to, .. } = action else { return None };
    let others = || {
        all.iter().filter(
            |it| matches!(it.action, Action::Move { from: its, to: end, .. } if (its, end) == (from, to)),
        )
    };
    let instead = distinct(others().filter(|it| it.standing == Standing::Legal).map(|it| it.action));
    if instead.is_empty() {
        return others().find_map(|it| struck(all, it.action));
    }
    Some(Refusal::Promotion { by: others().find_map(|it| it.promoted_by), instead })
}
