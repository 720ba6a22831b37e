//! Conditions: a subject, and what is said of it.

use diagnostics::{Code, Span};
use rules_syntax::{Expr, ExprKind, Predicate, Quantifier};

use crate::checker::{Check, Checker};
use crate::coerce::Term;
use crate::scope::{Action, Scope, Stage};
use crate::{Can, Node, Set, Slot, Sort, Value};

fn negated_if(negated: bool, value: Value) -> Value {
    if negated { value.negated() } else { value }
}

impl Checker<'_> {
    pub fn statement(
        &mut self,
        quantifier: Option<Quantifier>,
        subject: &Expr,
        predicate: Option<&Predicate>,
        scope: &Scope,
    ) -> Check<Value> {
        let Some(quantifier) = quantifier else {
            let (sort, value) = self.single(subject, scope)?;
            return predicate.map_or(Ok(Value::TRUE), |predicate| {
                self.predicate(sort, value, subject.span, predicate, scope)
            });
        };
        if matches!(&*subject.kind, ExprKind::Name(word) if word == "choice") {
            return self.choices(quantifier, subject.span, predicate, scope);
        }
        let (sort, members) = self.members(subject, scope)?;
        let found = match (quantifier, predicate) {
            (Quantifier::Every, None) => {
                let help = "go on with `is`, `holds` or `can`, as in `every own pawn is in home`";
                return self.fail_with(
                    Code::LawSyntax,
                    subject.span,
                    "nothing is said of every one of these",
                    help,
                );
            }
            (_, None) => members.exists(),
            (Quantifier::Any | Quantifier::No, Some(can @ Predicate::Can { negated: false, .. }))
                if sort == Sort::Piece =>
            {
                self.can(members, subject.span, can, scope)?
            }
            (_, Some(predicate)) => {
                let (inner, slot) = self.bind(Some(""), sort, subject.span, scope)?;
                let holds = self.predicate(sort, Value::Slot(slot), subject.span, predicate, &inner)?;
                Set::Where(
                    Box::new(members),
                    slot,
                    Box::new(negated_if(quantifier == Quantifier::Every, holds)),
                )
                .exists()
            }
        };
        Ok(negated_if(quantifier != Quantifier::Any, found))
    }

    fn single(&mut self, subject: &Expr, scope: &Scope) -> Check<(Sort, Value)> {
        match self.term(subject, scope)? {
            Term::One(sort, value) => Ok((sort, value)),
            zone @ (Term::Zone(_) | Term::Cells(Set::Zone(..))) => {
                Ok((Sort::Cell, self.as_value(zone, Sort::Cell, subject.span, scope)?))
            }
            Term::Nothing => self.mismatch(subject.span, "a cell, a piece or a number", &Term::Nothing),
            term => {
                let message =
                    format!("this is {}, and the condition does not say which of them", term.describe());
                self.fail_with(
                    Code::WrongType,
                    subject.span,
                    message,
                    "write `any`, `every` or `no` before it",
                )
            }
        }
    }

    fn choices(
        &mut self,
        quantifier: Quantifier,
        span: Span,
        predicate: Option<&Predicate>,
        scope: &Scope,
    ) -> Check<Value> {
        if !scope.choices {
            let help = "it belongs in `allow pass`, `draw when` or `remember positions`; elsewhere write `any own can move`";
            return self.fail_with(Code::OutOfPlace, span, "the choices are not yet known here", help);
        }
        let inner = Scope {
            action: Action::Proposed,
            choices: false,
            afterwards: false,
            captured: false,
            ..scope.clone()
        };
        let holds = match predicate {
            None if quantifier != Quantifier::Every => Value::TRUE,
            Some(Predicate::Has(condition)) => self.truth(Some(condition), &inner)?,
            _ => {
                return self.fail_with(
                    Code::WrongType,
                    span,
                    "`has` should follow this",
                    "as in `every choice has piece is runner`",
                );
            }
        };
        let found = Value::AnyChoice(Box::new(negated_if(quantifier == Quantifier::Every, holds)));
        Ok(negated_if(quantifier != Quantifier::Any, found))
    }

    fn predicate(
        &mut self,
        sort: Sort,
        subject: Value,
        span: Span,
        predicate: &Predicate,
        scope: &Scope,
    ) -> Check<Value> {
        let subject_as = |checker: &mut Self, wanted| {
            checker.as_value(Term::One(sort, subject.clone()), wanted, span, scope)
        };
        match predicate {
            Predicate::Is { negated, within, object } => {
                let words_of = if let Sort::Word(option) = sort { Some(option) } else { None };
                let term = self.term(object, &Scope { words_of, ..scope.clone() })?;
                Ok(negated_if(*negated, self.is(sort, subject, *within, term, object.span, scope)?))
            }
            Predicate::Holds(pieces) => {
                self.needs(Stage::Play, "holds", span, scope)?;
                if sort != Sort::Cell {
                    return self.fail(
                        Code::WrongType,
                        span,
                        format!("only a cell `holds` something, and this is {}", sort.describe()),
                    );
                }
                match self.term(pieces, scope)? {
                    Term::Nothing => Ok(subject.among(Set::Cells.except(Set::Occupied))),
                    term => Ok(subject.among(Set::Holding(Box::new(self.as_set(
                        term,
                        Sort::Piece,
                        pieces.span,
                        scope,
                    )?)))),
                }
            }
            Predicate::Compare(comparison, other) => {
                let (left, right) = (subject_as(self, Sort::Number), self.value(other, Sort::Number, scope));
                Ok(Value::Compare(*comparison, Box::new(left?), Box::new(right?)))
            }
            Predicate::Has(_) => self.fail_with(
                Code::WrongType,
                span,
                "only `choice` goes before `has`",
                "a cell `holds` a piece",
            ),
            Predicate::Can { .. } => {
                if matches!(sort, Sort::Kind | Sort::Colour) {
                    return self.fail_with(
                        Code::WrongType,
                        span,
                        "the condition does not say which of these pieces",
                        "write `any`, `every` or `no` before it",
                    );
                }
                let who = self.as_set(Term::One(sort, subject), Sort::Piece, span, scope)?;
                self.can(who, span, predicate, scope)
            }
        }
    }

    fn is(
        &mut self,
        sort: Sort,
        subject: Value,
        within: bool,
        object: Term,
        span: Span,
        scope: &Scope,
    ) -> Check<Value> {
        match (sort, object.member_sort(), object) {
            (_, _, object @ Term::Nothing) => Ok(subject.equals(self.as_value(object, sort, span, scope)?)),
            // Two things that are both missing are not the same thing.
            (Sort::Cell | Sort::Piece, _, Term::One(found, other)) if found == sort => {
                Ok(subject.among(Set::Only(Box::new(other))))
            }
            (Sort::Piece, Some(Sort::Cell), _) if !within => self.fail_with(
                Code::WrongType,
                span,
                "a piece is never a cell",
                "to say where it stands, write `is in`",
            ),
            (Sort::Cell, Some(Sort::Piece), _) => self.fail_with(
                Code::WrongType,
                span,
                "a cell is never a piece",
                "to say what stands on it, write `holds` for `is`",
            ),
            (Sort::Kind, _, Term::Pieces(_) | Term::Relation(_) | Term::Zone(_) | Term::Cells(_)) => {
                let help = "for pieces of a kind, write `any`, `every` or `no` before it; for the one that moves, `piece`";
                self.fail_with(Code::WrongType, span, "this cannot be said of a kind of piece", help)
            }
            (Sort::Cell | Sort::Piece, Some(_), object) => {
                Ok(subject.among(self.located(sort, object, span, scope)?))
            }
            (_, _, object) => {
                let values = self.as_values(object, sort, span, scope)?;
                self.copies(Node::Value(&subject).size(), values.len(), span)?;
                Ok(Value::Or(values.into_iter().map(|value| subject.clone().equals(value)).collect()))
            }
        }
    }

    fn can(&mut self, who: Set, span: Span, predicate: &Predicate, scope: &Scope) -> Check<Value> {
        let Predicate::Can { negated, verb, to, throw, condition } = predicate else {
            return Ok(Value::FALSE);
        };
        self.needs(Stage::Play, "can", span, scope)?;
        let to = to.as_ref().map(|to| self.places(to, scope)).transpose();
        let throws = match throw {
            Some(throw) => {
                self.needs_dice("with throw", throw.span)?;
                let term = self.term(throw, scope)?;
                self.as_values(term, Sort::Number, throw.span, scope)?
            }
            None if scope.throw || self.rules.equipment.dice.is_none() => vec![Value::Slot(Slot::THROW)],
            None => {
                return self.fail_with(
                    Code::OutOfPlace,
                    span,
                    "no throw lies on the table at this moment",
                    "name one, as in `can move with throw 6`",
                );
            }
        };
        let tried = Scope {
            action: Action::Proposed,
            afterwards: false,
            choices: false,
            captured: false,
            throw: true,
            kind_as_chosen: false,
            ..scope.clone()
        };
        let (condition, to) = (self.truth(condition.as_ref(), &tried)?, to?);
        let parts = [Node::Value(&condition), Node::Set(&who)].into_iter().chain(to.as_ref().map(Node::Set));
        self.copies(parts.map(Node::size).sum(), throws.len(), span)?;
        let with = |throw| {
            Value::Can(Box::new(Can {
                who: who.clone(),
                verb: *verb,
                to: to.clone(),
                throw,
                condition: condition.clone(),
            }))
        };
        Ok(negated_if(*negated, Value::Or(throws.into_iter().map(with).collect())))
    }
}
