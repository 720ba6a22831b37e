//! Whole clauses, each in the scope of the event on which it runs.

use diagnostics::{Code, Span};
use rules_ir::{Clause, Effect, Event, Expr, Filter, Law, Property, SetExpr, Slot, Type, Verb};
use rules_syntax::{ClauseKind, ClauseNode, EventNode, ExprNode, OfferNode, PatternNode};

use crate::checker::{CheckResult, Checker, Reported};
use crate::coerce::Typed;
use crate::scope::{ActionScope, Scope, SetupPhase};

pub(crate) fn event_of(event: &EventNode) -> Event {
    match event {
        EventNode::BeforeGame => Event::BeforeGame,
        EventNode::BeforeTurn => Event::BeforeTurn,
        EventNode::AfterTurn => Event::AfterTurn,
        EventNode::AfterThrow => Event::AfterThrow,
        EventNode::Stuck => Event::Stuck,
        EventNode::AfterCapture => Event::AfterCapture,
        EventNode::AfterArrival(_) => Event::AfterArrival,
        EventNode::After(pattern) => Event::After(pattern.verb),
    }
}

impl Checker<'_> {
    pub fn clauses(&mut self, clauses: &[(usize, ClauseNode)]) {
        // A definition is checked by itself first, so that a mistake in it is reported once and not at each use.
        for (_, clause) in clauses {
            if let ClauseKind::Define { name, parameter: None, .. } = &clause.kind
                && let Some(found) =
                    self.declared.get(&name.word).copied().filter(|_| !self.poisoned.contains(&name.word))
                && self.expand(&name.word, found.index, name.span, &Scope::anywhere()).is_err()
            {
                self.poisoned.insert(name.word.clone());
            }
        }
        for (paragraph, clause) in clauses {
            self.clause = Some(clause.span);
            if !self.has_stopped()
                && let Ok(law) = self.law(clause, clauses)
            {
                self.book.clauses.push(Clause { paragraph: *paragraph, span: clause.span, law });
            }
        }
    }

    fn law(&mut self, clause: &ClauseNode, clauses: &[(usize, ClauseNode)]) -> CheckResult<Law> {
        let (between_turns, proposed) = (Scope::at(SetupPhase::Play), Scope::in_turn(ActionScope::Proposed));
        let with_choices = Scope { choices: !self.throws_each_turn(), ..between_turns.clone() };
        Ok(match &clause.kind {
            ClauseKind::Allow { offer, when, effects } => {
                let event = Event::After(match offer {
                    OfferNode::Pass => Verb::Pass,
                    OfferNode::Choose(_) => Verb::Choose,
                    _ => Verb::Play,
                });
                let offer = self.offer(offer, when.as_ref(), &Scope::in_turn(ActionScope::None));
                let effects = self.effects(effects, event, &Scope::of_event(event));
                Law::Allow(offer?, effects?)
            }
            ClauseKind::Forbid { pattern, when } => Law::Forbid(self.filter(pattern, None, when.as_ref())?),
            ClauseKind::Prefer { pattern: PatternNode { verb: Verb::Pass, .. }, .. } => {
                let help =
                    "a pass is offered after all preferring is done; `forbid` the other actions instead";
                return self.fail_with(Code::OutOfPlace, clause.span, "a pass cannot be preferred", help);
            }
            ClauseKind::Prefer { pattern, most, when } => {
                Law::Prefer(self.filter(pattern, most.as_ref(), when.as_ref())?)
            }
            ClauseKind::Promote { subject, kinds, when } => {
                let scope = Scope { afterwards: false, ..proposed };
                let when = self.matching(Some(subject), when.as_ref(), &scope);
                let typed = self.infer(kinds, &scope)?;
                Law::Promote { kinds: self.as_values(typed, Type::Kind, kinds.span, &scope)?, when: when? }
            }
            ClauseKind::React { event, when, effects } => {
                let (event, scope, when) = self.trigger(event, when.as_ref(), clause.span)?;
                let effects = self.effects(effects, event, &scope);
                Law::React { event, when: when?, effects: effects? }
            }
            ClauseKind::Measure { name, event, when, value } => {
                let (event, scope, when) = self.trigger(event, when.as_ref(), clause.span)?;
                let value =
                    value.as_ref().map(|value| self.value(value, Type::Number, &scope)).transpose()?;
                let measure =
                    self.book.measures.iter().position(|known| *known == name.word).ok_or(Reported)?;
                Law::React { event, when: when?, effects: vec![Effect::Measure(measure, value)] }
            }
            ClauseKind::DrawWhen(when) => Law::DrawWhen(self.truth(Some(when), &with_choices)?),
            ClauseKind::Always(condition) => Law::Always(self.truth(Some(condition), &between_turns)?),
            ClauseKind::Waive { lifted, paragraphs, when } => {
                self.waiver(*lifted, paragraphs, when.as_ref(), clause.span, clauses)?
            }
            ClauseKind::RememberPositions(parts) => {
                let scope = Scope { choices_assumed: self.predates_dice(clause.span), ..with_choices };
                self.remember_positions(parts, &scope)?
            }
            ClauseKind::Remember { name, initial: Some(initial), .. } => {
                self.initial(name, initial).map(|()| Law::Declaration)?
            }
            ClauseKind::Remember { .. } | ClauseKind::Define { .. } | ClauseKind::Widen { .. } => {
                Law::Declaration
            }
        })
    }

    fn filter(
        &mut self,
        pattern: &PatternNode,
        most: Option<&ExprNode>,
        when: Option<&ExprNode>,
    ) -> CheckResult<Filter> {
        let scope = Scope::in_turn(ActionScope::Proposed).about(pattern.verb, ActionScope::Proposed);
        let scope = Scope { afterwards: pattern.verb != Verb::Pass, ..scope };
        let most = most.map(|number| self.value(number, Type::Number, &scope)).transpose();
        Ok(Filter {
            verb: pattern.verb,
            when: self.matching(pattern.subject.as_ref(), when, &scope)?,
            most: most?,
        })
    }

    fn trigger(
        &mut self,
        written: &EventNode,
        when: Option<&ExprNode>,
        span: Span,
    ) -> CheckResult<(Event, Scope, CheckResult<Expr>)> {
        let (event, scope) = (event_of(written), Scope::of_event(event_of(written)));
        let when = match written {
            EventNode::AfterThrow => {
                self.require_dice("after throw", span).map(|()| self.matching(None, when, &scope))?
            }
            EventNode::After(pattern) => self.matching(pattern.subject.as_ref(), when, &scope),
            // A piece that an earlier clause has sent on has had its arrival there.
            EventNode::AfterArrival(subject) => self.matching(subject.as_ref(), when, &scope).map(|when| {
                let target = SetExpr::Only(Box::new(Expr::Slot(Slot::TARGET)));
                Expr::And(vec![when, Expr::Slot(Slot::PIECE).property(Property::Cell).among(target)])
            }),
            _ => self.matching(None, when, &scope),
        };
        Ok((event, scope, when))
    }

    fn remember_positions(&mut self, parts: &[ExprNode], scope: &Scope) -> CheckResult<Law> {
        let (mut values, mut sets) = (Vec::new(), Vec::new());
        for part in parts {
            // Pieces count by where they stand: two alike may change places.
            match self.infer(part, scope)? {
                Typed::One(ty, value) if ty != Type::Piece => values.push(value),
                typed => sets.push(self.as_places(typed, part.span, scope)?),
            }
        }
        Ok(Law::RememberPositions { values, sets })
    }
}
