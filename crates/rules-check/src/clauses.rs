//! Whole clauses, each with the scope that its moment gives it.

use diagnostics::{Code, Diagnostic, Span};
use rules_syntax::{ClauseKind, Expr, ExprKind, Name, Pattern};

use crate::checker::{Check, Checker, Reported, all};
use crate::coerce::Term;
use crate::scope::{Action, Scope, Stage};
use crate::{
    Clause, Effect, Event, Filter, Law, Offer, Reach, Relation, Set, Slot, Sort, Spanned, SymbolKind, Value,
    Verb,
};

/// Whether a description says whose pieces it means.
fn names_owner(pieces: &Set) -> bool {
    match pieces {
        Set::OfColour(_) | Set::Only(_) | Set::Variable(_) => true,
        Set::Union(parts) | Set::Intersection(parts) => parts.iter().any(names_owner),
        Set::Except(inner, _) | Set::Where(inner, ..) => names_owner(inner),
        Set::If(_, one, other) => names_owner(one) || names_owner(other),
        _ => false,
    }
}

impl Checker<'_> {
    pub fn clauses(&mut self, clauses: &[(usize, rules_syntax::Clause)]) {
        // A definition is checked by itself first, so that a slip in it is reported once and not at each use.
        for (_, clause) in clauses {
            if let ClauseKind::Define { name, .. } = &clause.kind
                && let Some(found) =
                    self.declared.get(&name.word).copied().filter(|_| !self.spoiled.contains(&name.word))
                && self.expand(&name.word, found.index, name.span, &Scope::anywhere()).is_err()
            {
                self.spoiled.insert(name.word.clone());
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

    fn law(&mut self, clause: &rules_syntax::Clause, waivable: &[usize]) -> Check<Law> {
        let (between_turns, proposed) = (Scope::at(Stage::Play), Scope::in_turn(Action::Proposed));
        let with_choices = Scope { choices: self.rules.equipment.dice.is_none(), ..between_turns.clone() };
        Ok(match &clause.kind {
            ClauseKind::Allow { offer, when, effects } => {
                let is_pass = matches!(offer, rules_syntax::Offer::Pass);
                let offer = self.offer(offer, when.as_ref(), &Scope::in_turn(Action::None));
                let played = Scope::in_turn(if is_pass { Action::None } else { Action::Played });
                let effects = self.effects(effects, Event::After(Verb::Play), &played);
                Law::Allow(offer?, effects?)
            }
            ClauseKind::Forbid { pattern, when } => Law::Forbid(self.filter(pattern, when.as_ref())?),
            ClauseKind::Prefer { pattern: Pattern { verb: Verb::Pass, .. }, .. } => {
                let help =
                    "a pass is offered after all preferring is done; `forbid` the other actions instead";
                return self.fail_with(Code::OutOfPlace, clause.span, "a pass cannot be preferred", help);
            }
            ClauseKind::Prefer { pattern, when } => Law::Prefer(self.filter(pattern, when.as_ref())?),
            ClauseKind::Promote { subject, kinds, when } => {
                let scope = Scope { afterwards: false, ..proposed };
                let when = self.matching(Some(subject), when.as_ref(), &scope);
                let term = self.term(kinds, &scope)?;
                Law::Promote { kinds: self.as_values(term, Sort::Kind, kinds.span, &scope)?, when: when? }
            }
            ClauseKind::React { event, when, effects } => {
                let (event, scope, when) = self.trigger(event, when.as_ref(), clause.span)?;
                let effects = self.effects(effects, event, &scope);
                Law::React { event, when: when?, effects: effects? }
            }
            ClauseKind::Measure { name, event, when, value } => {
                let (event, scope, when) = self.trigger(event, when.as_ref(), clause.span)?;
                let value =
                    value.as_ref().map(|value| self.value(value, Sort::Number, &scope)).transpose()?;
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
                self.copies(crate::Node::Value(&when).size(), lifted, clause.span)?;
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
    pub fn offer(&mut self, offer: &rules_syntax::Offer, when: Option<&Expr>, outer: &Scope) -> Check<Offer> {
        use rules_syntax::Offer as Written;
        let picked = Scope { action: Action::Picked, captured: false, ..outer.clone() };
        let (verb, subject, reach) = match offer {
            Written::MoveBy(subject, legs) => {
                (Verb::Move, Some(subject), self.motion(legs, &picked).map(Reach::By))
            }
            Written::MoveTo(subject, cells) => {
                (Verb::Move, Some(subject), self.places(cells, &picked).map(Reach::To))
            }
            Written::MoveOff(subject) => (Verb::Move, Some(subject), Ok(Reach::Nowhere)),
            Written::Place(subject, cells) => {
                (Verb::Place, Some(subject), self.places(cells, &picked).map(Reach::To))
            }
            Written::Remove(subject) => (Verb::Remove, Some(subject), Ok(Reach::Nowhere)),
            Written::Pass => (Verb::Pass, None, Ok(Reach::Nowhere)),
        };
        let scope = match verb {
            Verb::Pass => Scope { choices: true, ..outer.clone() },
            _ => Scope { action: Action::Proposed, afterwards: true, ..picked },
        };
        let subject = subject.map_or(Ok(Set::Anything), |subject| self.set(subject, Sort::Piece, outer));
        let parts = match when.map(|when| (when, &*when.kind)) {
            Some((_, ExprKind::And(parts))) => parts.as_slice(),
            Some((when, _)) => std::slice::from_ref(when),
            None => &[],
        };
        let conditions = all(parts
            .iter()
            .map(|part| Ok(Spanned { span: part.span, value: self.truth(Some(part), &scope)? })));
        let subject =
            subject.map(
                |pieces| if names_owner(&pieces) { pieces } else { pieces.and(Set::related(Relation::Own)) },
            );
        Ok(Offer { verb, subject: subject?, reach: reach?, conditions: conditions? })
    }

    fn filter(&mut self, pattern: &Pattern, when: Option<&Expr>) -> Check<Filter> {
        let scope = Scope::in_turn(if pattern.verb == Verb::Pass { Action::None } else { Action::Proposed });
        Ok(Filter { verb: pattern.verb, when: self.matching(pattern.subject.as_ref(), when, &scope)? })
    }

    /// That the piece is one of `subject`, and that `when` holds.
    fn matching(&mut self, subject: Option<&Expr>, when: Option<&Expr>, scope: &Scope) -> Check<Value> {
        let chosen = Scope { kind_as_chosen: scope.action == Action::Played, ..scope.clone() };
        let subject = subject.map(|subject| self.set(subject, Sort::Piece, &chosen)).transpose();
        let when = self.truth(when, scope)?;
        Ok(Value::And(
            subject?.map(|pieces| Value::Slot(Slot::PIECE).among(pieces)).into_iter().chain([when]).collect(),
        ))
    }

    fn trigger(
        &mut self,
        event: &rules_syntax::Event,
        when: Option<&Expr>,
        span: Span,
    ) -> Check<(Event, Scope, Check<Value>)> {
        use rules_syntax::Event as Written;
        let (event, scope, subject) = match event {
            Written::BeforeTurn => (Event::BeforeTurn, Scope::at(Stage::Play), None),
            Written::AfterTurn => (Event::AfterTurn, Scope::at(Stage::Play), None),
            Written::AfterThrow => self
                .needs_dice("after throw", span)
                .map(|()| (Event::AfterThrow, Scope::in_turn(Action::None), None))?,
            Written::Stuck => (Event::Stuck, Scope::in_turn(Action::None), None),
            Written::AfterCapture => {
                (Event::AfterCapture, Scope { captured: true, ..Scope::in_turn(Action::Played) }, None)
            }
            Written::After(Pattern { verb: Verb::Pass, .. }) => {
                (Event::After(Verb::Pass), Scope::in_turn(Action::None), None)
            }
            Written::After(Pattern { verb, subject }) => {
                (Event::After(*verb), Scope::in_turn(Action::Played), subject.as_ref())
            }
        };
        let when = self.matching(subject, when, &scope);
        Ok((event, scope, when))
    }

    fn waived(&mut self, name: &Name, waivable: &[usize]) -> Check<usize> {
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

    fn remember_positions(&mut self, parts: &[Expr], scope: &Scope) -> Check<Law> {
        let (mut values, mut sets) = (Vec::new(), Vec::new());
        for part in parts {
            // Pieces count by where they stand: two alike may change places.
            match self.term(part, scope)? {
                Term::One(sort, value) if sort != Sort::Piece => values.push(value),
                term => sets.push(self.as_places(term, part.span, scope)?),
            }
        }
        Ok(Law::RememberPositions { values, sets })
    }

    fn initial(&mut self, name: &Name, initial: &Expr) -> Check<()> {
        let found = self
            .declared
            .get(&name.word)
            .filter(|found| self.symbols[found.symbol].kind == SymbolKind::Variable);
        let (index, scope) = (found.ok_or(Reported)?.index, Scope::at(Stage::Routes));
        let (sort, is_set) = (self.book.variables[index].sort, self.book.variables[index].is_set);
        if sort == Sort::Piece {
            return self.fail_with(
                Code::OutOfPlace,
                initial.span,
                "remembered pieces begin as `nothing`",
                "set them in a `before turn` clause",
            );
        } else if is_set {
            self.book.variables[index].initial_members = Some(self.set(initial, sort, &scope)?);
        } else {
            self.book.variables[index].initial = self.value(initial, sort, &scope)?;
        }
        Ok(())
    }
}
