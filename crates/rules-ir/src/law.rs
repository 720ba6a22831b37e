//! Checked clauses.

use core_board::{Cell, Id, NOTHING, Player, Value};
use diagnostics::Span;

use crate::{Expr, Fate, Leg, Node, NodeMut, Order, SetExpr, Slot, Spanned, Type, Verb};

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
    /// Lifts some clauses of some paragraphs while the condition holds.
    Waive {
        lifted: Lifted,
        paragraphs: Vec<usize>,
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

/// The clauses that a `waive` is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifted {
    /// `forbid` and `prefer`.
    Restrictions,
    Allows,
    Reactions(Event),
}

/// What a `choose` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Chosen {
    Cell(Cell),
    Player(Player),
    /// An index into the equipment's `choices`.
    Named(u16),
}

impl Chosen {
    /// What [`Slot::KIND`] holds for it.
    pub fn code(self) -> Value {
        match self {
            Chosen::Cell(_) => NOTHING,
            Chosen::Player(player) => player.value(),
            Chosen::Named(index) => Player::LIMIT as Value + Value::from(index),
        }
    }

    /// The player or the named choice with a code.
    pub fn decode(code: Value) -> Chosen {
        u16::try_from(code - Player::LIMIT as Value)
            .map_or_else(|_| Chosen::Player(Id::from_value(code)), Chosen::Named)
    }
}

/// Actions that a clause proposes.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// Never [`Verb::Play`].
    pub verb: Verb,
    pub subject: SetExpr,
    /// Whether a piece may move although it is covered.
    pub from_below: bool,
    pub reach: Reach,
    /// The parts of its `when`, kept apart so that a refusal can point at the one that failed.
    pub conditions: Vec<Spanned<Expr>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reach {
    By(Vec<Leg>),
    To(SetExpr),
    /// Players and named choices, each with the condition on which it is one of those offered.
    Options(Vec<(Chosen, Expr)>),
    /// Off the board; also a removal and a pass.
    Nowhere,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Filter {
    pub verb: Verb,
    pub when: Expr,
    /// Of the actions that a `prefer` speaks of, only those with the highest of this number are left.
    pub most: Option<Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    BeforeGame,
    BeforeTurn,
    AfterThrow,
    Stuck,
    After(Verb),
    AfterCapture,
    /// As a clause's event it also covers a move and a placing. By itself it follows a `send`.
    AfterArrival,
    AfterTurn,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Cell(Expr),
    Reserve,
    NamedReserve(usize),
    Out,
    /// Each to the top of its own stack.
    Top,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Sets the variable at the first index, plus a player's number if it is kept per player.
    Set(usize, Expr, Expr),
    SetMembers(usize, SetExpr),
    /// Gives some pieces a value of a variable that is kept per piece.
    SetOfPieces(PieceNumber, SetExpr, Expr),
    SetThrow(Expr),
    Capture(SetExpr, Fate),
    Send(SetExpr, Destination),
    ChangeKind(SetExpr, Expr),
    ChangeColour(SetExpr, Expr),
    Ask(Box<Ask>),
    AskThrow(Box<AskThrow>),
    /// Runs all the later effects of its clause, any number of times.
    Loop(Loop),
    GiveTurn(Expr),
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

/// A throw outside the turn. It is not played, but remembered.
#[derive(Clone, Debug, PartialEq)]
pub struct AskThrow {
    pub who: Expr,
    /// The index of the variable.
    pub first: usize,
    pub is_per_player: bool,
    /// If given, the throw picks one of these, and that cell is remembered.
    pub among: Option<SetExpr>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Loop {
    /// For each of some cells or pieces, as they are when the loop begins.
    Each(Slot, Type, SetExpr),
    /// For each of some players, who are the bits of a number.
    Players(Slot, Expr),
    /// The slot counts the rounds that are left.
    Times(Slot, Expr),
    While(Expr),
}

/// Where a variable that is kept per piece lies. Each bit is a set: the pieces in which it differs from the
/// initial value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceNumber {
    pub first: usize,
    pub bits: usize,
    pub initial: Value,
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
                    Reach::Options(options) => options.into_iter().for_each(|(_, when)| visit($node::Expr(when))),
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
                    Effect::SetThrow(a) | Effect::RankBy(a) | Effect::Measure(_, Some(a)) | Effect::GiveTurn(a)
                    | Effect::Loop(Loop::Players(_, a) | Loop::Times(_, a) | Loop::While(a)) => visit(V(a)),
                    Effect::AskThrow(ask) => {
                        let AskThrow { who, among, .. } = & $($mutable)? **ask;
                        std::iter::once(V(who)).chain(among.into_iter().map(S)).for_each(visit)
                    }
                    Effect::Send(a, Destination::Cell(b)) | Effect::ChangeKind(a, b) | Effect::ChangeColour(a, b)
                    | Effect::SetOfPieces(_, a, b) => {
                        [S(a), V(b)].into_iter().for_each(visit)
                    }
                    Effect::SetMembers(_, a) | Effect::Capture(a, _) | Effect::Send(a, _) | Effect::Loop(Loop::Each(.., a)) => visit(S(a)),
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
                    Law::Forbid(Filter { when, most, .. }) | Law::Prefer(Filter { when, most, .. }) => {
                        std::iter::once(when).chain(most).map($node::Expr).for_each(visit)
                    }
                    Law::Waive { when, .. } | Law::DrawWhen(when) | Law::Always(when) => visit($node::Expr(when)),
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
            (Event::AfterArrival, Event::After(verb)) => Verb::Play.covers(verb),
            _ => self == other,
        }
    }
}

impl Loop {
    pub fn slot(&self) -> Option<Slot> {
        match self {
            Loop::Each(slot, ..) | Loop::Players(slot, _) | Loop::Times(slot, _) => Some(*slot),
            Loop::While(_) => None,
        }
    }
}

impl Offer {
    /// The way that it repeats over pieces, if it does.
    pub fn repeats_over(&self) -> Option<&crate::Repeat> {
        let Reach::By(legs) = &self.reach else { return None };
        if let [Leg::Repeat(repeat)] = &legs[..] { repeat.over.as_ref().map(|_| &**repeat) } else { None }
    }
}

impl Lifted {
    pub fn covers(self, law: &Law) -> bool {
        match (self, law) {
            (Lifted::Restrictions, Law::Forbid(_) | Law::Prefer(_)) | (Lifted::Allows, Law::Allow(..)) => {
                true
            }
            (Lifted::Reactions(lifted), Law::React { event, .. }) => lifted.covers(*event),
            _ => false,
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

    /// Whether it tries other actions or positions, so that `can` leaves it out. The effects of an `allow` do not count.
    pub fn looks_ahead(&self) -> bool {
        let mut found = false;
        match self {
            Law::Allow(offer, _) => offer.each_phrase(&mut |phrase| found |= phrase.looks_ahead()),
            other => other.each_phrase(&mut |phrase| found |= phrase.looks_ahead()),
        }
        found
    }

    pub fn effects(&self) -> &[Effect] {
        match self {
            Law::Allow(_, effects) | Law::React { effects, .. } => effects,
            _ => &[],
        }
    }
}
