//! Checked clauses.

use diagnostics::Span;

use crate::{Expr, Fate, Leg, Node, NodeMut, Order, SetExpr, Spanned, Verb};

/// An index into [`crate::Rulebook::clauses`].
pub type ClauseId = usize;

#[derive(Clone, Debug)]
pub struct Clause {
    /// An index into the rule set's paragraphs.
    pub paragraph: usize,
    pub span: Span,
    pub law: Law,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Law {
    Allow(Offer, Vec<Effect>),
    Forbid(Filter),
    Prefer(Filter),
    /// Lifts the `forbid` and `prefer` clauses of a paragraph while the condition holds.
    Waive {
        paragraph: usize,
        when: Expr,
    },
    Promote {
        when: Expr,
        kinds: Vec<Expr>,
    },
    React {
        event: Event,
        when: Expr,
        effects: Vec<Effect>,
    },
    DrawWhen(Expr),
    Always(Expr),
    /// What, beside the pieces and the turn, makes two positions the same.
    RememberPositions {
        values: Vec<Expr>,
        sets: Vec<SetExpr>,
    },
    /// A `define`, `widen` or `remember`. It has done its work once the names are resolved.
    Declaration,
}

/// Actions that a clause proposes.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// Never [`Verb::Play`].
    pub verb: Verb,
    pub subject: SetExpr,
    pub reach: Reach,
    /// The parts of its `when`, kept apart so that a refusal can point at the one that failed.
    pub conditions: Vec<Spanned<Expr>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reach {
    By(Vec<Leg>),
    To(SetExpr),
    /// Off the board; also a removal and a pass.
    Nowhere,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Filter {
    pub verb: Verb,
    pub when: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    BeforeTurn,
    AfterThrow,
    Stuck,
    After(Verb),
    AfterCapture,
    AfterTurn,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Cell(Expr),
    Reserve,
    Out,
    /// Each to the top of its own stack.
    Top,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Sets the variable at the first index, plus a player's number if it is kept per player.
    Set(usize, Expr, Expr),
    SetMembers(usize, SetExpr),
    SetThrow(Expr),
    Capture(SetExpr, Fate),
    Send(SetExpr, Destination),
    ChangeKind(SetExpr, Expr),
    ChangeColour(SetExpr, Expr),
    Ask(Box<Ask>),
    RankBy(Expr),
    /// Counts towards a measure, or with a value, raises it to that value.
    Measure(usize, Option<Expr>),
    Order(Order),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ask {
    pub who: Expr,
    pub offer: Offer,
    pub may_pass: Expr,
}

macro_rules! visitors {
    ($each:ident, $node:ident $(, $mutable:tt)?) => {
        impl Offer {
            pub fn $each<'a>(&'a $($mutable)? self, visit: &mut dyn FnMut($node<'a>)) {
                let Offer { subject, reach, conditions, .. } = self;
                visit($node::Set(subject));
                match reach {
                    Reach::By(legs) => legs.into_iter().for_each(|leg| $node::each_in_leg(leg, visit)),
                    Reach::To(cells) => visit($node::Set(cells)),
                    Reach::Nowhere => {}
                }
                conditions.into_iter().for_each(|Spanned { value, .. }| visit($node::Expr(value)));
            }
        }

        impl Effect {
            pub fn $each<'a>(&'a $($mutable)? self, visit: &mut dyn FnMut($node<'a>)) {
                use $node::{Set as S, Expr as V};
                match self {
                    Effect::Set(_, a, b) => [V(a), V(b)].into_iter().for_each(visit),
                    Effect::SetThrow(a) | Effect::RankBy(a) | Effect::Measure(_, Some(a)) => visit(V(a)),
                    Effect::Send(a, Destination::Cell(b)) | Effect::ChangeKind(a, b) | Effect::ChangeColour(a, b) => {
                        [S(a), V(b)].into_iter().for_each(visit)
                    }
                    Effect::SetMembers(_, a) | Effect::Capture(a, _) | Effect::Send(a, _) => visit(S(a)),
                    Effect::Ask(ask) => {
                        let Ask { who, offer, may_pass } = & $($mutable)? **ask;
                        [V(who), V(may_pass)].into_iter().for_each(&mut *visit);
                        offer.$each(visit);
                    }
                    Effect::Measure(_, None) | Effect::Order(_) => {}
                }
            }
        }

        impl Law {
            /// Visits each outermost phrase.
            pub fn $each<'a>(&'a $($mutable)? self, visit: &mut dyn FnMut($node<'a>)) {
                match self {
                    Law::Allow(offer, effects) => {
                        offer.$each(visit);
                        effects.into_iter().for_each(|effect| effect.$each(visit));
                    }
                    Law::React { when, effects, .. } => {
                        visit($node::Expr(when));
                        effects.into_iter().for_each(|effect| effect.$each(visit));
                    }
                    Law::Promote { when, kinds } => std::iter::once(when).chain(kinds).map($node::Expr).for_each(visit),
                    Law::Forbid(Filter { when, .. }) | Law::Prefer(Filter { when, .. }) | Law::Waive { when, .. }
                    | Law::DrawWhen(when) | Law::Always(when) => visit($node::Expr(when)),
                    Law::RememberPositions { values, sets } => {
                        values.into_iter().map($node::Expr).chain(sets.into_iter().map($node::Set)).for_each(visit)
                    }
                    Law::Declaration => {}
                }
            }
        }
    };
}

visitors!(each_phrase, Node);
visitors!(each_phrase_mut, NodeMut, mut);

impl Event {
    /// Whether a clause about this event runs on `other`.
    #[inline(always)]
    pub fn covers(self, other: Event) -> bool {
        match (self, other) {
            (Event::After(verb), Event::After(other)) => verb.covers(other),
            _ => self == other,
        }
    }
}

impl Law {
    /// Whether its condition is the constant `false`, as when the options switch it off.
    pub fn is_idle(&self) -> bool {
        match self {
            Law::Allow(offer, _) => offer.conditions.iter().any(|condition| condition.value == Expr::FALSE),
            Law::Forbid(Filter { when, .. })
            | Law::Prefer(Filter { when, .. })
            | Law::React { when, .. }
            | Law::Promote { when, .. }
            | Law::Waive { when, .. }
            | Law::DrawWhen(when) => *when == Expr::FALSE,
            Law::Always(_) | Law::RememberPositions { .. } | Law::Declaration => false,
        }
    }

    /// Whether any of its phrases, however deep, passes `test`.
    pub fn contains(&self, test: &dyn Fn(&Node) -> bool) -> bool {
        let mut found = false;
        self.each_phrase(&mut |phrase| found = found || phrase.contains(test));
        found
    }

    pub fn effects(&self) -> &[Effect] {
        match self {
            Law::Allow(_, effects) | Law::React { effects, .. } => effects,
            _ => &[],
        }
    }
}
