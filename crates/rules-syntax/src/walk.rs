//! Walks over the law as it was written.

use crate::{
    ClauseKind, EffectKind, EventNode, ExprKind, ExprNode, LegKind, LegNode, OfferNode, Predicate, RoundsNode,
};

/// What a walk comes to.
#[derive(Clone, Copy)]
pub enum Written<'a> {
    Expr(&'a ExprNode),
    Leg(&'a LegNode),
}

fn exprs<'a>(each: impl IntoIterator<Item = &'a ExprNode>) -> Vec<Written<'a>> {
    each.into_iter().map(Written::Expr).collect()
}

fn way<'a>(from: &'a ExprNode, legs: &'a [LegNode]) -> Vec<Written<'a>> {
    legs.iter().map(Written::Leg).chain([Written::Expr(from)]).collect()
}

impl<'a> Written<'a> {
    /// This and all that is inside it, each part after the whole.
    pub fn descendants(self) -> Vec<Written<'a>> {
        let (mut all, mut next) = (vec![self], 0);
        while let Some(&part) = all.get(next) {
            all.extend(part.children());
            next += 1;
        }
        all
    }

    fn children(self) -> Vec<Written<'a>> {
        match self {
            Written::Expr(expr) => expr.kind.children(),
            Written::Leg(leg) => match &leg.kind {
                LegKind::Step(_) | LegKind::Seek(_) => Vec::new(),
                LegKind::Jump(a, _)
                | LegKind::Advance(a)
                | LegKind::Retreat(a)
                | LegKind::AdvanceTo(a, _) => exprs([a]),
                LegKind::Leap(a, b) => exprs([a, b]),
                LegKind::Slide(_, over) | LegKind::Roam(_, over) => exprs(over),
                LegKind::Repeat(repeat) => {
                    let rounds = match &repeat.rounds {
                        RoundsNode::UpTo(count) | RoundsNode::Exactly(count) => Some(count),
                        RoundsNode::Any | RoundsNode::ToEnd => None,
                    };
                    let rest = exprs(rounds.into_iter().chain(&repeat.over).chain(&repeat.condition));
                    repeat.legs.iter().map(Written::Leg).chain(rest).collect()
                }
            },
        }
    }
}

impl ExprKind {
    fn children(&self) -> Vec<Written<'_>> {
        use ExprKind::*;
        match self {
            Number(_) | Name(_) => Vec::new(),
            List(all) | Phrase(all) | And(all) | Or(all) => exprs(all),
            Property(_, a) | Count(a) | Not(a) | Afterwards(a) => exprs([a]),
            Sum { number: a, members: b }
            | Most { members: a, number: b, .. }
            | Where { members: a, condition: b, .. }
            | At(a, b)
            | Between(a, b)
            | In(a, b)
            | Except(a, b)
            | Arithmetic(_, a, b) => exprs([a, b]),
            If(a, b, c) | Supposing { piece: a, cell: b, condition: c } => exprs([a, b, c]),
            Walk(legs, from) => way(from, legs),
            Statement { subject, predicate, .. } => match predicate {
                None => exprs([subject]),
                Some(
                    Predicate::Is { object: a, .. }
                    | Predicate::Holds(a)
                    | Predicate::Compare(_, a)
                    | Predicate::Has(a),
                ) => exprs([subject, a]),
                Some(Predicate::Can { to, throw, condition, .. }) => {
                    exprs([subject].into_iter().chain(to).chain(throw).chain(condition))
                }
            },
        }
    }
}

impl OfferNode {
    fn children(&self) -> Vec<Written<'_>> {
        match self {
            OfferNode::MoveBy(pieces, legs, _) => way(pieces, legs),
            OfferNode::MoveTo(a, b, _) | OfferNode::Place(a, b) => exprs([a, b]),
            OfferNode::MoveOff(a) | OfferNode::Remove(a) | OfferNode::Choose(a) => exprs([a]),
            OfferNode::Pass => Vec::new(),
        }
    }
}

impl EffectKind {
    fn children(&self) -> Vec<Written<'_>> {
        use EffectKind::*;
        match self {
            Set { keeper, value, .. } => exprs(keeper.iter().chain([value])),
            Capture(a, _)
            | CaptureTo(a, _)
            | SendToReserve(a)
            | SendOff(a)
            | Raise(a)
            | ForEach(a, _)
            | Repeat(a)
            | While(a)
            | GiveTurn(a)
            | RankBy(a) => exprs([a]),
            SendTo(a, b) | Change(a, b) => exprs([a, b]),
            SendBy(piece, legs) => way(piece, legs),
            Ask(ask) => {
                let conditions = ask.when.iter().chain(ask.or_pass.iter().flatten());
                [exprs([&ask.who].into_iter().chain(conditions)), ask.offer.children()].concat()
            }
            AskThrow { who, among, .. } => exprs([who].into_iter().chain(among)),
            Order(_) => Vec::new(),
        }
    }
}

impl ClauseKind {
    /// Every phrase and leg of the clause, however deep.
    pub fn descendants(&self) -> Vec<Written<'_>> {
        use ClauseKind::*;
        fn subject(event: &EventNode) -> Option<&ExprNode> {
            match event {
                EventNode::AfterArrival(pieces) => pieces.as_ref(),
                EventNode::After(pattern) => pattern.subject.as_ref(),
                _ => None,
            }
        }
        let mut outermost = match self {
            Allow { offer, when, .. } => [offer.children(), exprs(when)].concat(),
            Forbid { pattern, when } => exprs(pattern.subject.iter().chain(when)),
            Prefer { pattern, most, when } => exprs(pattern.subject.iter().chain(most).chain(when)),
            Promote { subject, kinds, when } => exprs([subject, kinds].into_iter().chain(when)),
            React { event, when, .. } => exprs(subject(event).into_iter().chain(when)),
            Measure { event, when, value, .. } => exprs(subject(event).into_iter().chain(when).chain(value)),
            DrawWhen(a) | Always(a) | Define { meaning: a, .. } | Widen { addition: a, .. } => exprs([a]),
            Waive { when: a, .. } | Remember { initial: a, .. } => exprs(a),
            RememberPositions(all) => exprs(all),
        };
        outermost.extend(self.effects().iter().flat_map(|effect| effect.kind.children()));
        outermost.into_iter().flat_map(Written::descendants).collect()
    }

    pub fn effects(&self) -> &[crate::EffectNode] {
        match self {
            ClauseKind::Allow { effects, .. } | ClauseKind::React { effects, .. } => effects,
            _ => &[],
        }
    }
}
