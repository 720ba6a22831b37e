//! Whole clauses, each in the scope of the event on which it runs.

use diagnostics::{Code, Diagnostic, Span};
use rules_ir::{
    Clause, Effect, Event, Expr, Filter, Law, Offer, Reach, Relation, SetExpr, Slot, Spanned, Type, Verb,
};
use rules_syntax::{ClauseKind, ClauseNode, EventNode, ExprKind, ExprNode, Name, OfferNode, PatternNode};

use crate::SymbolKind;
use crate::checker::{CheckResult, Checker, Reported, collect_all};
use crate::coerce::Typed;
use crate::scope::{ActionScope, Scope, SetupPhase};

/// Whether a description says whose pieces it means.
fn names_owner(pieces: &SetExpr) -> bool {
    match pieces {
        SetExpr::OfColour(_) | SetExpr::Only(_) | SetExpr::Variable(_) => true,
        SetExpr::Union(parts) | SetExpr::Intersection(parts) => parts.iter().any(names_owner),
        SetExpr::Except(inner, _) | SetExpr::Where(inner, ..) => names_owner(inner),
        SetExpr::If(_, one, other) => names_owner(one) || names_owner(other),
        _ => false,
    }
}

impl Checker<'_> {
    pub fn clauses(&mut self, clauses: &[(usize, ClauseNode)]) {
        // A definition is checked by itself first, so that a mistake in it is reported once and not at each use.
        for (_, clause) in clauses {
            if let ClauseKind::Define { name, .. } = &clause.kind
                && let Some(found) =
                    self.declared.get(&name.word).copied().filter(|_| !self.poisoned.contains(&name.word))
                && self.expand(&name.word, found.index, name.span, &Scope::anywhere()).is_err()
            {
                self.poisoned.insert(name.word.clone());
            }
        }
        let filters = clauses.iter().filter(|(_, clause)| {
            matches!(clause.kind, ClauseKind::Forbid { .. } | ClauseKind::Prefer { .. })
        });
        let waivable: Vec<usize> = filters.map(|&(paragraph, _)| paragraph).collect();
        for (paragraph, clause) in clauses {
            if !self.has_stopped()
                && let Ok(law) = self.law(clause, &waivable)
            {
                self.book.clauses.push(Clause { paragraph: *paragraph, span: clause.span, law });
            }
        }
    }

    fn law(&mut self, clause: &ClauseNode, waivable: &[usize]) -> CheckResult<Law> {
        let (between_turns, proposed) = (Scope::at(SetupPhase::Play), Scope::in_turn(ActionScope::Proposed));
        let with_choices = Scope { choices: self.rules.equipment.dice.is_none(), ..between_turns.clone() };
        Ok(match &clause.kind {
            ClauseKind::Allow { offer, when, effects } => {
                let is_pass = matches!(offer, OfferNode::Pass);
                let offer = self.offer(offer, when.as_ref(), &Scope::in_turn(ActionScope::None));
                let played = Scope::in_turn(if is_pass { ActionScope::None } else { ActionScope::Played });
                let effects = self.effects(effects, Event::After(Verb::Play), &played);
                Law::Allow(offer?, effects?)
            }
            ClauseKind::Forbid { pattern, when } => Law::Forbid(self.filter(pattern, when.as_ref())?),
            ClauseKind::Prefer { pattern: PatternNode { verb: Verb::Pass, .. }, .. } => {
                let help =
                    "a pass is offered after all preferring is done; `forbid` the other actions instead";
                return self.fail_with(Code::OutOfPlace, clause.span, "a pass cannot be preferred", help);
            }
            ClauseKind::Prefer { pattern, when } => Law::Prefer(self.filter(pattern, when.as_ref())?),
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
            ClauseKind::Waive { paragraph, when } => {
                let (paragraph, when) =
                    (self.waived(paragraph, waivable), self.truth(when.as_ref(), &proposed));
                let (paragraph, when) = (paragraph?, when?);
                // Each clause that it lifts gets a copy.
                let lifted = waivable.iter().filter(|&&other| other == paragraph).count();
                self.count_phrases(rules_ir::Node::Expr(&when).size(), lifted, clause.span)?;
                Law::Waive { paragraph, when }
            }
            ClauseKind::RememberPositions(parts) => self.remember_positions(parts, &with_choices)?,
            ClauseKind::Remember { name, initial: Some(initial), .. } => {
                self.initial(name, initial).map(|()| Law::Declaration)?
            }
            ClauseKind::Remember { .. } | ClauseKind::Define { .. } | ClauseKind::Widen { .. } => {
                Law::Declaration
            }
        })
    }

    /// The subject is read in `outer`; the way and the condition speak of the action that is offered.
    pub fn offer(&mut self, offer: &OfferNode, when: Option<&ExprNode>, outer: &Scope) -> CheckResult<Offer> {
        let picked = Scope { action: ActionScope::Picked, captured: false, ..outer.clone() };
        let (verb, subject, reach) = match offer {
            OfferNode::MoveBy(subject, legs) => {
                (Verb::Move, Some(subject), self.motion(legs, &picked).map(Reach::By))
            }
            OfferNode::MoveTo(subject, cells) => {
                (Verb::Move, Some(subject), self.places(cells, &picked).map(Reach::To))
            }
            OfferNode::MoveOff(subject) => (Verb::Move, Some(subject), Ok(Reach::Nowhere)),
            OfferNode::Place(subject, cells) => {
                (Verb::Place, Some(subject), self.places(cells, &picked).map(Reach::To))
            }
            OfferNode::Remove(subject) => (Verb::Remove, Some(subject), Ok(Reach::Nowhere)),
            OfferNode::Pass => (Verb::Pass, None, Ok(Reach::Nowhere)),
        };
        let scope = match verb {
            Verb::Pass => Scope { choices: true, ..outer.clone() },
            _ => Scope { action: ActionScope::Proposed, afterwards: true, ..picked },
        };
        let subject = subject.map_or(Ok(SetExpr::Anything), |subject| self.set(subject, Type::Piece, outer));
        let parts = match when.map(|when| (when, &*when.kind)) {
            Some((_, ExprKind::And(parts))) => parts.as_slice(),
            Some((when, _)) => std::slice::from_ref(when),
            None => &[],
        };
        let conditions = collect_all(
            parts.iter().map(|part| Ok(Spanned { span: part.span, value: self.truth(Some(part), &scope)? })),
        );
        let subject = subject.map(|pieces| {
            if names_owner(&pieces) { pieces } else { pieces.and(SetExpr::related(Relation::Own)) }
        });
        Ok(Offer { verb, subject: subject?, reach: reach?, conditions: conditions? })
    }

    fn filter(&mut self, pattern: &PatternNode, when: Option<&ExprNode>) -> CheckResult<Filter> {
        let scope = Scope::in_turn(if pattern.verb == Verb::Pass {
            ActionScope::None
        } else {
            ActionScope::Proposed
        });
        Ok(Filter { verb: pattern.verb, when: self.matching(pattern.subject.as_ref(), when, &scope)? })
    }

    /// That the piece is one of `subject`, and that `when` holds.
    fn matching(
        &mut self,
        subject: Option<&ExprNode>,
        when: Option<&ExprNode>,
        scope: &Scope,
    ) -> CheckResult<Expr> {
        let chosen = Scope { kind_as_chosen: scope.action == ActionScope::Played, ..scope.clone() };
        let subject = subject.map(|subject| self.set(subject, Type::Piece, &chosen)).transpose();
        let when = self.truth(when, scope)?;
        Ok(Expr::And(
            subject?.map(|pieces| Expr::Slot(Slot::PIECE).among(pieces)).into_iter().chain([when]).collect(),
        ))
    }

    fn trigger(
        &mut self,
        event: &EventNode,
        when: Option<&ExprNode>,
        span: Span,
    ) -> CheckResult<(Event, Scope, CheckResult<Expr>)> {
        let (event, scope, subject) = match event {
            EventNode::BeforeTurn => (Event::BeforeTurn, Scope::at(SetupPhase::Play), None),
            EventNode::AfterTurn => (Event::AfterTurn, Scope::at(SetupPhase::Play), None),
            EventNode::AfterThrow => self
                .require_dice("after throw", span)
                .map(|()| (Event::AfterThrow, Scope::in_turn(ActionScope::None), None))?,
            EventNode::Stuck => (Event::Stuck, Scope::in_turn(ActionScope::None), None),
            EventNode::AfterCapture => {
                (Event::AfterCapture, Scope { captured: true, ..Scope::in_turn(ActionScope::Played) }, None)
            }
            EventNode::After(PatternNode { verb: Verb::Pass, .. }) => {
                (Event::After(Verb::Pass), Scope::in_turn(ActionScope::None), None)
            }
            EventNode::After(PatternNode { verb, subject }) => {
                (Event::After(*verb), Scope::in_turn(ActionScope::Played), subject.as_ref())
            }
        };
        let when = self.matching(subject, when, &scope);
        Ok((event, scope, when))
    }

    fn waived(&mut self, name: &Name, waivable: &[usize]) -> CheckResult<usize> {
        let paragraphs = &self.rules.paragraphs;
        match paragraphs.iter().position(|paragraph| paragraph.name.value == name.word) {
            Some(index) if waivable.contains(&index) => Ok(index),
            Some(_) if self.error_count() > 0 => Err(Reported),
            Some(index) => {
                let error = Diagnostic::error(
                    Code::NothingToWaive,
                    name.span,
                    format!("`{}` neither forbids nor prefers anything", name.word),
                );
                Err(self.report(
                    error
                        .label(paragraphs[index].name.span, "this paragraph")
                        .help("to change what it does, `replace` it"),
                ))
            }
            None => {
                let error = Diagnostic::error(
                    Code::UnknownParagraph,
                    name.span,
                    format!("this game has no paragraph called `{}`", name.word),
                );
                Err(self.report(
                    error.suggest(
                        &name.word,
                        paragraphs.iter().map(|paragraph| paragraph.name.value.as_str()),
                    ),
                ))
            }
        }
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

    fn initial(&mut self, name: &Name, initial: &ExprNode) -> CheckResult<()> {
        let found = self
            .declared
            .get(&name.word)
            .filter(|found| self.symbols[found.symbol].kind == SymbolKind::Variable);
        let (index, scope) = (found.ok_or(Reported)?.index, Scope::at(SetupPhase::Routes));
        let (ty, is_set) = (self.book.variables[index].ty, self.book.variables[index].is_set);
        if ty == Type::Piece {
            return self.fail_with(
                Code::OutOfPlace,
                initial.span,
                "remembered pieces begin as `nothing`",
                "set them in a `before turn` clause",
            );
        } else if is_set {
            self.book.variables[index].initial_members = Some(self.set(initial, ty, &scope)?);
        } else {
            self.book.variables[index].initial = self.value(initial, ty, &scope)?;
        }
        Ok(())
    }
}
