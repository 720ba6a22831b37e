//! Findings from the profile: a clause that never takes effect or does so for one side only, and a part of a
//! condition that makes no difference.

use std::collections::BTreeSet;

use core_board::{Colour, Kind};
use diagnostics::{Code, Diagnostic, Span};
use rules_ir::{
    Clause, ClauseId, Effect, Event, Expr, Law, Node, Offer, Order, Property, SetExpr, Verb, Whose,
};

use super::probe::Probe;
use super::profile::{ClauseProfile, Profile};
use super::reasons::{FOR_OTHER_SIDE, Reason, Reasoner, is_description};
use super::scramble::Coverage;
use crate::bounds::kinds_of;
use crate::checks::{ends_game, shadowed};
use crate::conditions::{condition_of, conjuncts, is_local, is_subject};
use crate::context::LintContext;

/// Scrambled readings for each cell of the board in which a simple condition must show.
const READINGS_PER_CELL: u32 = 60;
/// How often a clause must have lost its turn to an earlier one.
const MANY_TIMES: u32 = 100;

pub(super) struct ClauseReview<'a> {
    pub context: &'a LintContext<'a>,
    pub id: ClauseId,
    pub clause: &'a Clause,
    pub seen: &'a ClauseProfile<'a>,
    pub reasoner: Reasoner<'a>,
    coverage: &'a Coverage,
}

/// `known` is what the static checks have found, and a clause in which they found anything is left alone.
pub(super) fn findings(
    context: &LintContext,
    profile: &Profile,
    coverage: &Coverage,
    known: &[Diagnostic],
) -> Vec<Diagnostic> {
    let cells = context
        .layouts
        .iter()
        .map(|it| it.geometry.cells().len().max(it.dice.as_ref().map_or(0, |it| it.outcomes.len())));
    let enough = READINGS_PER_CELL * cells.max().unwrap_or(0).max(10) as u32;
    let mut found = Vec::new();
    for (&id, seen) in &profile.clauses {
        let clause = &context.book.clauses[id];
        let reasoner = Reasoner { context, profile, law: &clause.law, sides: None, enough };
        let review = ClauseReview { context, id, clause, seen, reasoner, coverage };
        match seen.uses.all(None) {
            _ if known.iter().filter_map(|it| it.span).any(|span| span.starts_in(clause.span)) => {}
            0 => found.extend(review.why_unused().or_else(|| review.proved_idle())),
            _ => found.extend(
                review
                    .one_sided()
                    .or_else(|| review.idle_part(&seen.condition))
                    .or_else(|| review.idle_effect())
                    .or_else(|| review.proved_idle()),
            ),
        }
    }
    found
}

impl ClauseReview<'_> {
    /// A warning with the reason as its help, and with the definition shown if the reason lies in one.
    pub fn explained(
        &self,
        code: Code,
        span: Option<Span>,
        message: impl Into<String>,
        reason: &Reason,
        reasoner: &Reasoner,
    ) -> Diagnostic {
        let find = |probe: &Probe| self.context.find_phrase(self.id, probe.node());
        let quote = |probe: &Probe| find(probe).map(|it| (self.context.source(it.span), it.ty));
        let span = span.unwrap_or_else(|| self.context.span_in_clause(self.id, reason.probe().node()));
        let warning = reasoner
            .describe(reason, &quote)
            .into_iter()
            .fold(Diagnostic::warning(code, span, message), Diagnostic::help);
        let declared = reasoner.variable(reason.probe().node()).map(|it| (it.span, "it is declared here"));
        let defined = find(reason.probe())
            .filter(|it| !it.span.starts_in(self.clause.span))
            .map(|it| (it.span, "in this definition"));
        defined.or(declared).into_iter().fold(warning, |warning, (span, note)| warning.label(span, note))
    }

    fn why_unused(&self) -> Option<Diagnostic> {
        let (context, seen) = (self.context, self.seen);
        if let Some(reason) = self.reasoner.why_never(&seen.condition, true) {
            return Some(self.explained(
                Code::NeverHolds,
                None,
                "because of this, the clause never takes effect",
                &reason,
                &self.reasoner,
            ));
        }
        let is_simple = |clause: &ClauseId| {
            let clause = &context.book.clauses[*clause];
            condition_of(&clause.law).is_some_and(|it| is_about_action(Node::Expr(&it)))
                && !context.may_be_waived(clause)
        };
        let warning = |message| Diagnostic::warning(Code::NoEffect, self.clause.span, message);
        match &self.clause.law {
            Law::Allow(offer, _) if seen.proposals.all(None) == 0 => self.why_nothing_is_proposed(offer),
            Law::Allow(_, effects) if let Some(earlier) = seen.repeats => {
                let is_sure =
                    effects.is_empty() && seen.condition.outcomes[1].scrambled(None) >= 2 * MANY_TIMES;
                let warning = warning("every action that this allows is allowed already")
                    .label(context.book.clauses[earlier].span, "by this")
                    .help("an `allow` only adds; for a duty write `prefer`, and to narrow a move, `forbid` or `replace`");
                is_sure.then_some(warning)
            }
            Law::Allow(..)
                if (seen.condition.outcomes[1].scrambled(None) >= self.reasoner.enough / 4
                    || self.has_condition_of_forbid())
                    && seen.forbidden_by.iter().all(is_simple) =>
            {
                let forbids = seen.forbidden_by.iter().map(|&it| context.book.clauses[it].span);
                let warning = warning("every action that this allows is forbidden").help(
                    "`forbid` wins over `allow`; narrow it, or `waive` its paragraph for these actions",
                );
                Some(forbids.fold(warning, |warning, span| warning.label(span, "by this")))
            }
            _ => {
                // A last clause with no condition may be for a rare case, so it is let be.
                let (&earlier, &times) =
                    seen.stopped_by.first_key_value().filter(|_| seen.stopped_by.len() == 1)?;
                (times >= MANY_TIMES && is_simple(&earlier) && seen.condition.was_ever(false, None))
                    .then(|| shadowed(context, self.clause, &context.book.clauses[earlier]))
            }
        }
    }

    /// Whether an `allow` asks for the very thing that a `forbid` which it has met refuses.
    fn has_condition_of_forbid(&self) -> bool {
        let Node::Expr(allowed) = self.seen.condition.node() else { return false };
        self.seen.forbidden_by.iter().filter_map(|&it| condition_of(&self.context.book.clauses[it].law)).any(
            |forbidden| {
                let parts = conjuncts(&forbidden);
                parts.last().is_some_and(|it| !is_subject(it))
                    && parts.iter().all(|it| is_subject(it) || conjuncts(allowed).contains(it))
                    && self.is_about_one_kind()
            },
        )
    }

    fn is_about_one_kind(&self) -> bool {
        let Law::Allow(offer, _) = &self.clause.law else { return false };
        Kind::first_n(self.context.book.kinds.len())
            .filter(|&kind| kinds_of(&offer.subject).has(kind))
            .count()
            == 1
    }

    fn why_nothing_is_proposed(&self, offer: &Offer) -> Option<Diagnostic> {
        let is_of_subject = |kind: &Kind| kinds_of(&offer.subject).has(*kind);
        let is_plain = is_description(Node::Set(&offer.subject))
            && self.is_local_offer(offer)
            && self.coverage.scrambled_positions >= MANY_TIMES;
        let help = match offer.verb {
            _ if !is_plain || self.clause.law.contains(&|it| matches!(it, Node::Expr(Expr::Option(_)))) => {
                return None;
            }
            Verb::Place if !self.coverage.waiting.iter().any(is_of_subject) && !self.coverage.can_wait => {
                "none of these pieces is ever in the reserve; a kind needs a `count` larger than the set-up places"
            }
            Verb::Move if self.coverage.standing.iter().any(is_of_subject) => {
                "from wherever the pieces can be, this way leads nowhere"
            }
            _ => return None,
        };
        Some(
            Diagnostic::warning(Code::NoEffect, self.clause.span, "this clause never has an action to allow")
                .help(help),
        )
    }

    pub fn is_local_offer(&self, offer: &Offer) -> bool {
        let mut are_local = true;
        offer.each_phrase(&mut |phrase| are_local &= is_local(phrase));
        are_local
    }

    /// A clause that play, followed to every position, never uses. A `when stuck` may be there just in case.
    fn proved_idle(&self) -> Option<Diagnostic> {
        let is_precaution =
            matches!(self.clause.law, Law::React { event: Event::Stuck, .. } | Law::Forbid(_));
        (self.coverage.is_exhaustive && self.seen.uses.in_play(None) == 0 && !is_precaution).then(|| {
            let message = "this clause takes effect neither in play nor in an example";
            Diagnostic::warning(Code::IdleClause, self.clause.span, message)
                .help("every position that can be reached was visited, and its case never came about")
        })
    }

    /// A part that a constant makes always true beside an `and`, or always false beside an `or`.
    fn idle_part(&self, probe: &Probe) -> Option<Diagnostic> {
        let outcome = match probe.node() {
            Node::Expr(Expr::And(_)) => false,
            Node::Expr(Expr::Or(_)) => true,
            _ => return None,
        };
        probe.children.iter().find_map(|part| match self.reasoner.why_never(part, outcome) {
            Some(reason @ (Reason::Constant(..) | Reason::Reset(..))) => {
                let message = if outcome {
                    "this never holds, so it makes no difference"
                } else {
                    "this always holds, so it makes no difference"
                };
                Some(self.explained(
                    Code::NoEffect,
                    Some(self.context.span_in_clause(self.id, part.node())),
                    message,
                    &reason,
                    &self.reasoner,
                ))
            }
            _ => self.idle_part(part),
        })
    }

    fn one_sided(&self) -> Option<Diagnostic> {
        let (context, law, uses) = (self.context, &self.clause.law, &self.seen.uses);
        let names_colour = |node: &Node| match node {
            Node::Set(SetExpr::OfColour(Whose::Colour(colour)) | SetExpr::Zone(_, Whose::Colour(colour))) => {
                colour.constant().is_some()
            }
            _ => false,
        };
        let is_by_coordinates =
            law.contains(&|it| matches!(it, Node::Expr(Expr::Property(Property::Rank | Property::File, _))));
        if law.contains(&names_colour)
            || !(is_by_coordinates || ends_game(law) || matches!(law, Law::Allow(..) | Law::Promote { .. }))
        {
            return None;
        }
        let mut pairs =
            self.coverage.alike_sides.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
        pairs.find_map(|(side, other)| {
            (uses.all(Some(side)) == 0 && self.seen.repeats.is_none() && !self.has_counterpart(side, other))
                .then_some(())?;
            let name = &context.book.colours[side.index()];
            let wins = |it: &Effect| matches!(it, Effect::Order(Order::Win | Order::Finish));
            let message = match law.effects().iter().any(wins) {
                true => format!("{name} can never win by this clause"),
                false => format!("this clause never takes effect for {name}"),
            };
            let reasoner = Reasoner { sides: Some((side, other)), ..self.reasoner };
            if let Some(reason) = reasoner.why_never(&self.seen.condition, true) {
                return Some(self.explained(Code::OneSided, None, message, &reason, &reasoner));
            }
            let leads_nowhere = matches!(law, Law::Allow(offer, _) if self.is_local_offer(offer))
                && self.seen.proposals.all(Some(side)) == 0
                && uses.scrambled(Some(other)) >= 4 * FOR_OTHER_SIDE;
            leads_nowhere.then(|| {
                Diagnostic::warning(Code::OneSided, self.clause.span, message)
                    .help(format!("it leads nowhere for {name}; see `facing`, and the cells that it names"))
            })
        })
    }

    /// Whether another clause does for `side` what this one does for `other`.
    fn has_counterpart(&self, side: Colour, other: Colour) -> bool {
        let shape = |law: &Law| {
            (
                std::mem::discriminant(law),
                law.effects().iter().map(std::mem::discriminant).collect::<Vec<_>>(),
            )
        };
        let is_alike = |law: &Law| {
            shape(law) == shape(&self.clause.law) || ends_game(law) && ends_game(&self.clause.law)
        };
        let mut own =
            self.reasoner.profile.clauses.iter().filter(|(id, it)| **id != self.id && is_alike(it.law));
        // One whose case is rare may not have been used by either.
        own.any(|(_, it)| {
            it.uses.all(Some(other)) == 0
                && (it.uses.all(Some(side)) > 0
                    || shape(it.law) == shape(&self.clause.law)
                        && it.condition.was_ever(false, None)
                        && is_same_event(it.law, &self.clause.law))
        })
    }
}

/// Whether a condition is local, but for asking about the cells that the action passes.
fn is_about_action(node: Node) -> bool {
    match node {
        Node::Expr(Expr::And(parts) | Expr::Or(parts)) => {
            parts.iter().all(|it| is_about_action(Node::Expr(it)))
        }
        Node::Expr(Expr::Not(inner)) => is_about_action(Node::Expr(inner)),
        Node::Expr(Expr::Exists(set)) => match &**set {
            SetExpr::Where(members, _, condition) => {
                **members == SetExpr::Passed && is_local(Node::Expr(condition))
            }
            _ => set.reads().meets(rules_ir::Dependencies::PASSED) && is_local(Node::Set(set)),
        },
        _ => is_local(node),
    }
}

fn is_same_event(one: &Law, other: &Law) -> bool {
    !matches!((one, other), (Law::React { event: one, .. }, Law::React { event: other, .. }) if one != other)
}

/// The pairs of sides that have the same pieces, of whom one may expect the same.
pub(super) fn alike_sides(game: &interpreter::Game) -> BTreeSet<(Colour, Colour)> {
    let equipment = game.equipment();
    let army = |side: &interpreter::Side| {
        let mut kinds: Vec<_> = equipment
            .pieces
            .iter()
            .filter(|it| side.colours.contains(&it.0.colour))
            .map(|it| it.0.kind)
            .collect();
        kinds.sort();
        kinds
    };
    let sides = || equipment.players.iter().map(|side| (side.colours[0], army(side)));
    sides()
        .flat_map(|one| {
            sides()
                .filter(move |other| one.0 < other.0 && one.1 == other.1)
                .map(move |other| (one.0, other.0))
        })
        .collect()
}
