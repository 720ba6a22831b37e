//! Conditions: a subject, and what is said of it.

use diagnostics::{Code, Span};
use rules_ir::{Can, Expr, Node, SetExpr, Slot, Type};
use rules_syntax::{ExprKind, ExprNode, Predicate, Quantifier};

use crate::aggregates::{Domain, is_among};
use crate::checker::{CheckResult, Checker};
use crate::coerce::Typed;
use crate::scope::{ActionScope, Scope, SetupPhase};

fn negated_if(negated: bool, value: Expr) -> Expr {
    if negated { value.negated() } else { value }
}

impl Checker<'_> {
    pub fn statement(
        &mut self,
        quantifier: Option<Quantifier>,
        subject: &ExprNode,
        predicate: Option<&Predicate>,
        scope: &Scope,
    ) -> CheckResult<Expr> {
        let Some(quantifier) = quantifier else {
            let (ty, value) = self.single(subject, scope)?;
            return predicate.map_or(Ok(Expr::TRUE), |predicate| {
                self.predicate(ty, value, subject.span, predicate, scope)
            });
        };
        if matches!(&*subject.kind, ExprKind::Name(word) if word == "choice") {
            return self.choices(quantifier, subject.span, predicate, scope);
        }
        let members = self.domain(subject, scope)?;
        let ty = members.ty();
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
                if let Domain::Set(Type::Piece, pieces) = &members =>
            {
                self.can(pieces.clone(), subject.span, can, scope)?
            }
            (_, Some(predicate)) => {
                let (inner, slot) = self.bind(Some(""), ty, subject.span, scope)?;
                let holds = self.predicate(ty, Expr::Slot(slot), subject.span, predicate, &inner)?;
                self.narrowed(
                    members,
                    slot,
                    negated_if(quantifier == Quantifier::Every, holds),
                    subject.span,
                )?
                .exists()
            }
        };
        Ok(negated_if(quantifier != Quantifier::Any, found))
    }

    fn single(&mut self, subject: &ExprNode, scope: &Scope) -> CheckResult<(Type, Expr)> {
        match self.infer(subject, scope)? {
            Typed::One(ty, value) => Ok((ty, value)),
            zone @ (Typed::Zone(_) | Typed::Cells(SetExpr::Zone(..))) => {
                Ok((Type::Cell, self.as_value(zone, Type::Cell, subject.span, scope)?))
            }
            Typed::Nothing => self.mismatch(subject.span, "a cell, a piece or a number", &Typed::Nothing),
            typed => {
                let message =
                    format!("this is {}, and the condition does not say which of them", typed.describe());
                self.fail_with(
                    Code::WrongType,
                    subject.span,
                    message,
                    "write `any`, `every` or `no` before it, or `one of` if there is only one",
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
    ) -> CheckResult<Expr> {
        if !scope.choices && scope.choices_assumed {
            return Ok(negated_if(quantifier != Quantifier::Any, Expr::TRUE));
        } else if !scope.choices {
            let help = "it belongs in `allow pass`, `draw when` or `remember positions`; elsewhere write `any own can move`";
            return self.fail_with(Code::OutOfPlace, span, "the choices are not yet known here", help);
        }
        let inner = Scope {
            action: ActionScope::Proposed,
            choices: false,
            choosing: false,
            afterwards: false,
            captured: false,
            ..scope.clone()
        };
        let holds = match predicate {
            None if quantifier != Quantifier::Every => Expr::TRUE,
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
        let found = Expr::AnyChoice(Box::new(negated_if(quantifier == Quantifier::Every, holds)));
        Ok(negated_if(quantifier != Quantifier::Any, found))
    }

    fn predicate(
        &mut self,
        ty: Type,
        subject: Expr,
        span: Span,
        predicate: &Predicate,
        scope: &Scope,
    ) -> CheckResult<Expr> {
        let subject_as = |checker: &mut Self, wanted| {
            checker.as_value(Typed::One(ty, subject.clone()), wanted, span, scope)
        };
        match predicate {
            Predicate::Is { negated, within, object } => {
                let option_values = if let Type::Word(option) = ty { Some(option) } else { None };
                let typed = self.infer(object, &Scope { option_values, ..scope.clone() })?;
                Ok(negated_if(*negated, self.is(ty, subject, *within, typed, object.span, scope)?))
            }
            Predicate::Holds(pieces) => {
                self.require_phase(SetupPhase::Play, "holds", span, scope)?;
                if ty != Type::Cell {
                    return self.fail(
                        Code::WrongType,
                        span,
                        format!("only a cell `holds` something, and this is {}", ty.describe()),
                    );
                }
                match self.infer(pieces, scope)? {
                    Typed::Nothing => Ok(subject.among(SetExpr::Cells.except(SetExpr::Occupied))),
                    typed => Ok(subject.among(SetExpr::Holding(Box::new(self.as_set(
                        typed,
                        Type::Piece,
                        pieces.span,
                        scope,
                    )?)))),
                }
            }
            Predicate::Compare(comparison, other) => {
                let (left, right) = (subject_as(self, Type::Number), self.value(other, Type::Number, scope));
                Ok(Expr::Compare(*comparison, Box::new(left?), Box::new(right?)))
            }
            Predicate::Has(_) => self.fail_with(
                Code::WrongType,
                span,
                "only `choice` goes before `has`",
                "a cell `holds` a piece",
            ),
            Predicate::Can { .. } => {
                if matches!(ty, Type::Kind | Type::Colour) {
                    return self.fail_with(
                        Code::WrongType,
                        span,
                        "the condition does not say which of these pieces",
                        "write `any`, `every` or `no` before it",
                    );
                }
                let who = self.as_set(Typed::One(ty, subject), Type::Piece, span, scope)?;
                self.can(who, span, predicate, scope)
            }
        }
    }

    fn is(
        &mut self,
        ty: Type,
        subject: Expr,
        within: bool,
        object: Typed,
        span: Span,
        scope: &Scope,
    ) -> CheckResult<Expr> {
        match (ty, object.member_type(), object) {
            (_, _, object @ Typed::Nothing) => Ok(subject.equals(self.as_value(object, ty, span, scope)?)),
            (Type::Player, _, Typed::Players(players)) => {
                self.count_phrases(Node::Expr(&subject).size(), players.len(), span)?;
                Ok(is_among(&subject, players))
            }
            // Membership, not equality: `a is b` must be false when both are `nothing`.
            (Type::Cell | Type::Piece, _, Typed::One(found, other)) if found == ty => {
                Ok(subject.among(SetExpr::Only(Box::new(other))))
            }
            (Type::Piece, Some(Type::Cell), _) if !within => self.fail_with(
                Code::WrongType,
                span,
                "a piece is never a cell",
                "to say where it stands, write `is in`",
            ),
            (Type::Cell, Some(Type::Piece), _) => self.fail_with(
                Code::WrongType,
                span,
                "a cell is never a piece",
                "to say what stands on it, write `holds` for `is`",
            ),
            (Type::Kind, _, Typed::Pieces(_) | Typed::Relation(_) | Typed::Zone(_) | Typed::Cells(_)) => {
                let help = "for pieces of a kind, write `any`, `every` or `no` before it; for the one that moves, `piece`";
                self.fail_with(Code::WrongType, span, "this cannot be said of a kind of piece", help)
            }
            (Type::Cell | Type::Piece, Some(_), object) => {
                Ok(subject.among(self.located(ty, object, span, scope)?))
            }
            (_, _, object) => {
                let values = self.as_values(object, ty, span, scope)?;
                self.count_phrases(Node::Expr(&subject).size(), values.len(), span)?;
                Ok(Expr::Or(values.into_iter().map(|value| subject.clone().equals(value)).collect()))
            }
        }
    }

    fn can(&mut self, who: SetExpr, span: Span, predicate: &Predicate, scope: &Scope) -> CheckResult<Expr> {
        let Predicate::Can { negated, legally, verb, to, throw, condition } = predicate else {
            return Ok(Expr::FALSE);
        };
        self.require_phase(SetupPhase::Play, "can", span, scope)?;
        if *legally && !scope.reacting {
            let help = "it belongs in a clause such as `after throw` or `before turn`";
            return self.fail_with(Code::OutOfPlace, span, "what is legal is still being decided here", help);
        }
        let spends = throw.is_none() && self.spends_dice();
        let to = to.as_ref().map(|to| self.places(to, scope)).transpose();
        let throws = match throw {
            Some(throw) => {
                self.require_dice("with throw", throw.span)?;
                let typed = self.infer(throw, scope)?;
                self.as_values(typed, Type::Number, throw.span, scope)?
            }
            None if scope.throw || !self.throws_each_turn() => vec![Expr::Slot(Slot::THROW)],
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
            action: ActionScope::Proposed,
            afterwards: false,
            choices: false,
            captured: false,
            choosing: false,
            round: false,
            reacting: false,
            throw: true,
            kind_as_chosen: false,
            ..scope.clone()
        };
        let (condition, to) = (self.truth(condition.as_ref(), &tried)?, to?);
        let parts = [Node::Expr(&condition), Node::Set(&who)].into_iter().chain(to.as_ref().map(Node::Set));
        self.count_phrases(parts.map(Node::size).sum(), throws.len(), span)?;
        let with = |throw| {
            Expr::Can(Box::new(Can {
                who: who.clone(),
                verb: *verb,
                to: to.clone(),
                throw,
                spends,
                legally: *legally,
                condition: condition.clone(),
            }))
        };
        Ok(negated_if(*negated, Expr::Or(throws.into_iter().map(with).collect())))
    }
}
