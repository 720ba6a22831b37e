//! Why a condition never came out one way.
//!
//! That it was not seen to is no reason: mate and the fifty-move rule are rare and right. A reason is a part that
//! never changes, or one so simple that scrambled positions would have shown it.

use core_board::{Colour, Value};
use rules_ir::{
    Comparison, Dependencies, Effect, Event, Expr, Law, Lifetime, Node, SetExpr, Slot, Variable, Verb,
};

use super::probe::{Probe, is_fixed};
use super::profile::{MANY_CHANGES, Profile};
use crate::conditions::is_local;
use crate::context::LintContext;

/// Readings after which a value that has not changed is taken to be constant.
const MANY_READINGS: u32 = 300;
/// How often something must be expected, or have happened for another side, for its absence to count.
const EXPECTED: u32 = 60;
pub(super) const FOR_OTHER_SIDE: u32 = 25;

pub(super) enum Reason<'p> {
    /// A variable, or the size of a set, always has this value here.
    Constant(&'p Probe, Value),
    /// A variable begins afresh each turn, and gets no further than this.
    Reset(&'p Probe, Value),
    /// A simple condition is never this. For a set or a piece, `true` is that there is any.
    Never(&'p Probe, bool),
    /// Each part of this comes about, but never all together.
    Exclusive(&'p Probe),
}

impl<'p> Reason<'p> {
    pub fn probe(&self) -> &'p Probe {
        let (Reason::Constant(probe, _)
        | Reason::Reset(probe, _)
        | Reason::Never(probe, _)
        | Reason::Exclusive(probe)) = self;
        probe
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reasoner<'a> {
    pub context: &'a LintContext<'a>,
    pub profile: &'a Profile<'a>,
    /// The clause whose phrases are asked about.
    pub law: &'a Law,
    /// The side that is asked about and one to compare it with, unless it is all of them.
    pub sides: Option<(Colour, Colour)>,
    /// Scrambled readings in which a simple condition must show.
    pub enough: u32,
}

impl Reasoner<'_> {
    fn never(&self, probe: &Probe, outcome: bool) -> bool {
        let side = self.sides.map(|sides| sides.0);
        !probe.was_ever(outcome, side) && probe.was_ever(!outcome, side)
    }

    /// Why a condition was never `outcome`; or with `true`, why a set was always empty or a piece always nothing.
    pub fn why_never<'p>(&self, probe: &'p Probe, outcome: bool) -> Option<Reason<'p>> {
        use {Node::Expr as E, Node::Set as S};
        if !self.never(probe, outcome) || is_fixed(probe.node()) {
            return None;
        }
        let of = |child: &'p Probe| self.why_never(child, outcome);
        let inner = match (probe.node(), outcome, &probe.children[..]) {
            (E(Expr::Not(_)), _, [inner]) => return self.why_never(inner, !outcome),
            (E(Expr::Let(..)) | S(SetExpr::Let(..)), _, [_, inner]) => return of(inner),
            (E(Expr::And(_)), true, parts) | (E(Expr::Or(_)), false, parts) => {
                return match parts.iter().any(|part| self.never(part, outcome)) {
                    true => parts.iter().find_map(of),
                    false => self.exclusive(probe, outcome),
                };
            }
            (E(Expr::And(_) | Expr::Or(_)) | S(SetExpr::Union(_)), _, parts) => {
                let varying = parts.iter().filter(|part| !is_fixed(part.node()));
                varying.map(of).collect::<Option<Vec<_>>>().and_then(|all| all.into_iter().next())
            }
            (E(Expr::Exists(_)), _, [members]) => return of(members),
            (S(SetExpr::Where(..)), _, [condition, members]) => {
                of(members).filter(|_| outcome).or_else(|| of(condition))
            }
            (E(Expr::Member(..)) | S(SetExpr::Intersection(_)), true, parts) => parts.iter().find_map(of),
            (
                S(SetExpr::Except(..) | SetExpr::Holding(_) | SetExpr::StandingIn(_) | SetExpr::CellsOf(_)),
                true,
                [inner, ..],
            ) => of(inner),
            (E(Expr::Compare(comparison, ..)), _, [left, right]) => {
                self.comparison(*comparison, outcome, [left, right])
            }
            _ => None,
        };
        inner
            .or_else(|| self.constant(probe))
            .or_else(|| self.is_shown(probe, outcome).then_some(Reason::Never(probe, outcome)))
    }

    fn comparison<'p>(
        &self,
        comparison: Comparison,
        outcome: bool,
        sides: [&'p Probe; 2],
    ) -> Option<Reason<'p>> {
        let [value, bound] = if is_fixed(sides[0].node()) { [sides[1], sides[0]] } else { sides };
        if !is_fixed(bound.node()) {
            return None;
        }
        if let (Node::Expr(Expr::Count(_)), [members]) = (value.node(), &value.children[..]) {
            return self.why_never(members, true).or_else(|| self.constant(members));
        }
        self.constant(value).or_else(|| {
            let (Node::Expr(&Expr::Const(wanted)), (_, greatest)) = (bound.node(), value.range?) else {
                return None;
            };
            let is_rising = outcome != matches!(comparison, Comparison::Less | Comparison::AtMost);
            let is_per_turn = self.variable(value.node())?.lifetime == Lifetime::PerTurn;
            // One that stops dead just short of the number is as telling as one that stays far from it.
            let stops_dead =
                greatest < wanted && value.at_greatest >= EXPECTED && self.is_one_action_a_turn();
            let stays_far =
                (1..wanted / 3).contains(&greatest) && value.readings(|it| it.in_play(None)) >= MANY_READINGS;
            (is_rising && is_per_turn && (stops_dead && greatest > 0 || stays_far))
                .then_some(Reason::Reset(value, greatest))
        })
    }

    fn is_one_action_a_turn(&self) -> bool {
        use rules_ir::Order::{PlayAgain, ThrowAgain};
        let goes_on =
            |it: &Effect| it.asks() || matches!(it, Effect::Loop(_) | Effect::Order(PlayAgain | ThrowAgain));
        !self.context.effects().any(goes_on)
            && self.context.book.equipment.dice.as_ref().is_none_or(|it| it.spending.is_none())
    }

    pub fn variable(&self, node: Node) -> Option<&Variable> {
        let (is_set, index) = match node {
            Node::Expr(Expr::Variable(index) | Expr::PlayerVariable(index, _)) => (false, *index),
            Node::Set(SetExpr::Variable(index)) => (true, *index),
            _ => return None,
        };
        self.context.book.variables.iter().find(|it| (it.sets() > 0, it.index) == (is_set, index))
    }

    /// A variable that changes elsewhere and is always the same here, or pieces whose number nothing changes.
    fn constant<'p>(&self, probe: &'p Probe) -> Option<Reason<'p>> {
        let value = probe.constant().filter(|_| self.sides.is_none())?;
        // Play comes to these moments too rarely, or only in some states.
        let is_rare = matches!(
            self.law,
            Law::React {
                event: Event::Stuck
                    | Event::AfterCapture
                    | Event::BeforeGame
                    | Event::After(Verb::Pass | Verb::Remove | Verb::Choose),
                ..
            }
        );
        let is_sure = match probe.node() {
            node if self.variable(node).is_some() => {
                !is_rare
                    && self.profile.changes_to(node) >= MANY_CHANGES
                    && probe.readings(|it| it.in_play(None)) >= MANY_READINGS
            }
            node @ Node::Set(_) => {
                value > 0
                    && !node.reads().meets(Dependencies::action())
                    && is_description(node)
                    && probe.readings(|it| it.scrambled(None)) >= EXPECTED
            }
            Node::Expr(_) => false,
        };
        is_sure.then_some(Reason::Constant(probe, value))
    }

    /// Whether scrambled positions would have shown a simple phrase to be `outcome`, if it can be.
    fn is_shown(&self, probe: &Probe, outcome: bool) -> bool {
        let is_simple = is_local(probe.node())
            && (outcome || matches!(probe.node(), Node::Expr(_)))
            && !self.reads_set_throw(probe.node());
        is_simple
            && match self.sides {
                None => probe.readings(|it| it.scrambled(None)) >= self.enough,
                Some((side, other)) => {
                    let readings = |side| probe.readings(|it| it.scrambled(Some(side)));
                    probe.outcomes[usize::from(outcome)].scrambled(Some(other)) >= FOR_OTHER_SIDE
                        && 2 * readings(side) >= readings(other)
                }
            }
    }

    fn reads_set_throw(&self, node: Node) -> bool {
        node.reads().meets(Dependencies::slot(Slot::THROW))
            && self.context.effects().any(|it| matches!(it, Effect::SetThrow(_)))
    }

    /// Parts that would often have come together, if they had nothing to do with each other.
    fn exclusive<'p>(&self, whole: &'p Probe, outcome: bool) -> Option<Reason<'p>> {
        let share = |part: &Probe| {
            f64::from(part.outcomes[usize::from(outcome)].scrambled(None))
                / f64::from(part.readings(|it| it.scrambled(None)).max(1))
        };
        let readings = f64::from(whole.readings(|it| it.scrambled(None)));
        let is_expected = self.sides.is_some()
            || readings * whole.children.iter().map(share).product::<f64>() >= f64::from(EXPECTED);
        // An option that is set one way may be all that keeps the parts apart, and not every choice of them is played.
        let has_option = whole.children.iter().any(|part| is_fixed(part.node()) && part.constant().is_none());
        (is_expected && !has_option && self.is_shown(whole, outcome)).then_some(Reason::Exclusive(whole))
    }
}

/// Whether a set is pieces by kind, owner and place alone, as `enemy standing pawn` is.
pub(super) fn is_description(node: Node) -> bool {
    use SetExpr::*;
    match node {
        Node::Set(Intersection(parts) | Union(parts)) => parts.iter().all(|it| is_description(Node::Set(it))),
        Node::Set(OfKind(of)) => of.constant().is_some(),
        Node::Set(set) => matches!(set, Anything | InGame | Standing | Waiting | OfColour(_)),
        Node::Expr(_) => false,
    }
}
