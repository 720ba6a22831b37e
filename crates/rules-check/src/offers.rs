//! What an `allow` or an `ask` offers, and the actions that other clauses speak of.

use core_board::Player;
use diagnostics::{Code, Span};
use rules_ir::{Chosen, Expr, Node, Offer, Reach, Relation, SetExpr, Slot, Spanned, Type, Verb};
use rules_syntax::{ExprKind, ExprNode, OfferNode};

use crate::checker::{CheckResult, Checker, collect_all};
use crate::coerce::Typed;
use crate::scope::{ActionScope, Scope};

impl Checker<'_> {
    /// The subject is read in `outer`; the way and the condition speak of the action that is offered.
    pub fn offer(&mut self, offer: &OfferNode, when: Option<&ExprNode>, outer: &Scope) -> CheckResult<Offer> {
        let picked = Scope { action: ActionScope::Picked, captured: false, choosing: false, ..outer.clone() };
        let (verb, subject, reach) = match offer {
            OfferNode::MoveBy(subject, legs, _) => {
                (Verb::Move, Some(subject), self.motion(legs, &picked).map(Reach::By))
            }
            OfferNode::MoveTo(subject, cells, _) => {
                (Verb::Move, Some(subject), self.places(cells, &picked).map(Reach::To))
            }
            OfferNode::MoveOff(subject) => (Verb::Move, Some(subject), Ok(Reach::Nowhere)),
            OfferNode::Place(subject, cells) => {
                (Verb::Place, Some(subject), self.places(cells, &picked).map(Reach::To))
            }
            OfferNode::Remove(subject) => (Verb::Remove, Some(subject), Ok(Reach::Nowhere)),
            OfferNode::Choose(options) => (Verb::Choose, None, self.options(options, outer)),
            OfferNode::Pass => (Verb::Pass, None, Ok(Reach::Nowhere)),
        };
        let scope = match verb {
            Verb::Pass => Scope { choices: true, ..outer.clone() },
            _ => Scope { afterwards: true, ..picked.about(verb, ActionScope::Proposed) },
        };
        let subject = subject.map_or(Ok(SetExpr::Anything), |subject| self.subject(subject, verb, outer));
        let parts = match when.map(|when| (when, &*when.kind)) {
            Some((_, ExprKind::And(parts))) => parts.as_slice(),
            Some((when, _)) => std::slice::from_ref(when),
            None => &[],
        };
        let conditions = collect_all(
            parts.iter().map(|part| Ok(Spanned { span: part.span, value: self.truth(Some(part), &scope)? })),
        );
        let from_below = matches!(offer, OfferNode::MoveBy(.., true) | OfferNode::MoveTo(.., true));
        Ok(Offer { verb, subject: subject?, from_below, reach: reach?, conditions: conditions? })
    }

    /// The pieces are the player's own, and placed from the common reserve, unless the phrase says otherwise.
    fn subject(&mut self, subject: &ExprNode, verb: Verb, scope: &Scope) -> CheckResult<SetExpr> {
        let (mut pieces, reserves) =
            (self.set(subject, Type::Piece, scope)?, self.rules.equipment.reserves.len());
        if !names_owner(&pieces, reserves) {
            pieces = pieces.and(SetExpr::related(Relation::Own));
        }
        let is_reserve =
            |node: &Node| matches!(node, Node::Set(SetExpr::Variable(index)) if *index < reserves);
        if verb != Verb::Place || reserves == 0 || is_in_reserve(&pieces, reserves) {
            return Ok(pieces);
        } else if Node::Set(&pieces).contains(&|node| matches!(node, Node::Set(SetExpr::Union(all)) if all.iter().any(|it| is_reserve(&Node::Set(it)))))
        {
            let help = "write one clause for each reserve";
            return self.fail_with(Code::WrongType, subject.span, "one clause places from one reserve", help);
        }
        Ok(pieces.and(self.waiting()))
    }

    /// The pieces in the common reserve.
    pub fn waiting(&self) -> SetExpr {
        (0..self.rules.equipment.reserves.len())
            .map(SetExpr::Variable)
            .fold(SetExpr::Waiting, SetExpr::except)
    }

    /// What follows `choose`: cells, players or named choices.
    fn options(&mut self, options: &ExprNode, scope: &Scope) -> CheckResult<Reach> {
        let typed = self.infer(options, scope)?;
        self.as_options(typed, options.span, scope)
    }

    fn as_options(&mut self, typed: Typed, span: Span, scope: &Scope) -> CheckResult<Reach> {
        let mut first = &typed;
        while let Typed::List(items) = first {
            first = &items[0].1;
        }
        Ok(match first {
            Typed::One(Type::Choice, _) => {
                let listed = self.as_values(typed, Type::Choice, span, scope)?;
                let option = |chosen: Chosen| {
                    let is_it = |it: &Expr| it.clone().equals(Expr::Const(chosen.code()));
                    (chosen, Expr::Or(listed.iter().map(is_it).collect()))
                };
                let all = (0..self.rules.equipment.choices.len() as u16).map(Chosen::Named);
                self.count_phrases(Node::Expr(&Expr::Or(listed.clone())).size(), all.len(), span)?;
                Reach::Options(all.map(option).collect())
            }
            Typed::Players(_) | Typed::One(Type::Player | Type::Colour, _) => {
                let players = self.as_players(typed, span, scope)?;
                Reach::Options(Player::first_n(Player::LIMIT).map(Chosen::Player).zip(players).collect())
            }
            _ if typed.member_type().is_none() => {
                return self.mismatch(span, "some cells, players or named choices", &typed);
            }
            _ => Reach::To(self.as_places(typed, span, scope)?),
        })
    }

    /// That the action is about one of `subject`, and that `when` holds.
    pub fn matching(
        &mut self,
        subject: Option<&ExprNode>,
        when: Option<&ExprNode>,
        scope: &Scope,
    ) -> CheckResult<Expr> {
        let chosen = Scope { kind_as_chosen: scope.action == ActionScope::Played, ..scope.clone() };
        let is_about = subject.map(|subject| match scope.choosing {
            false => Ok(Expr::Slot(Slot::PIECE).among(self.set(subject, Type::Piece, &chosen)?)),
            true => Ok(match self.options(subject, scope)? {
                Reach::Options(options) => {
                    let is_it = |(it, when): (Chosen, _)| {
                        Expr::And(vec![Expr::Slot(Slot::KIND).equals(Expr::Const(it.code())), when])
                    };
                    Expr::Or(options.into_iter().map(is_it).collect())
                }
                Reach::To(cells) => Expr::Slot(Slot::TARGET).among(cells),
                Reach::By(_) | Reach::Nowhere => Expr::FALSE,
            }),
        });
        let when = self.truth(when, scope)?;
        Ok(Expr::And(is_about.transpose()?.into_iter().chain([when]).collect()))
    }
}

/// Whether a description says whose pieces it means. The first of the remembered sets are reserves, which do not.
fn names_owner(pieces: &SetExpr, reserves: usize) -> bool {
    let names = |inner| names_owner(inner, reserves);
    match pieces {
        SetExpr::OfColour(_) | SetExpr::Only(_) => true,
        SetExpr::Variable(index) => *index >= reserves,
        SetExpr::Union(parts) | SetExpr::Intersection(parts) => parts.iter().any(names),
        SetExpr::Except(inner, _) | SetExpr::Where(inner, ..) | SetExpr::Let(.., inner) => names(inner),
        SetExpr::If(_, one, other) => names(one) || names(other),
        _ => false,
    }
}

/// Whether all the pieces of a description are in one named reserve.
fn is_in_reserve(pieces: &SetExpr, reserves: usize) -> bool {
    match pieces {
        SetExpr::Variable(index) => *index < reserves,
        SetExpr::Intersection(parts) => parts.iter().any(|part| is_in_reserve(part, reserves)),
        SetExpr::Except(inner, _) | SetExpr::Where(inner, ..) | SetExpr::Let(.., inner) => {
            is_in_reserve(inner, reserves)
        }
        _ => false,
    }
}
