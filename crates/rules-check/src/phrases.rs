//! The type of each form of phrase.

use diagnostics::{Code, Span};
use rules_syntax::{Expr, ExprKind, Name};

use crate::checker::{Check, Checker, Reported, all};
use crate::coerce::Term;
use crate::scope::{Action, Scope, Stage};
use crate::{Node, Property, Set, Slot, Sort, Value, Whose, limits};

impl Checker<'_> {
    pub fn term(&mut self, expr: &Expr, scope: &Scope) -> Check<Term> {
        self.copies(1, 1, expr.span)?;
        if self.depth >= limits::PHRASE_DEPTH {
            return self.too_large(expr.span);
        }
        self.depth += 1;
        let term = self.form(expr, scope);
        self.depth -= 1;
        term
    }

    /// Counts a phrase that is written out several times against the size of the law.
    pub fn copies(&mut self, size: usize, times: usize, span: Span) -> Check<()> {
        if self.phrases > limits::PHRASES || self.has_stopped() {
            return Err(Reported);
        }
        self.phrases += size * times;
        if self.phrases > limits::PHRASES { self.too_large(span) } else { Ok(()) }
    }

    fn too_large<T>(&mut self, span: Span) -> Check<T> {
        let span = self.expanding.first().copied().unwrap_or(span);
        let (phrases, depth) = (limits::PHRASES, limits::PHRASE_DEPTH);
        let help = format!(
            "with every definition written out, it may have {phrases} phrases, {depth} inside each other"
        );
        self.fail_with(Code::LawTooLarge, span, "the law grows too large here", help)
    }

    fn form(&mut self, expr: &Expr, scope: &Scope) -> Check<Term> {
        let (span, truth) = (expr.span, |value| Term::One(Sort::Truth, value));
        match &*expr.kind {
            ExprKind::Number(number) => Ok(Term::One(Sort::Number, Value::Const(*number))),
            ExprKind::Name(word) => self.name(word, span, scope),
            ExprKind::List(items) => {
                all(items.iter().map(|item| Ok((item.span, self.term(item, scope)?)))).map(Term::List)
            }
            ExprKind::Phrase(words) => self.phrase(words, scope),
            ExprKind::Property(name, of) => self.property(name, of, scope),
            ExprKind::Count(members) => {
                Ok(Term::One(Sort::Number, Value::Count(Box::new(self.members(members, scope)?.1))))
            }
            ExprKind::At(cells, number) => self.at(cells, number, scope),
            ExprKind::Walk(legs, from) => self.walk(legs, from, scope),
            ExprKind::Between(from, to) => self.between(from, to, span, scope),
            ExprKind::In(members, cells) => self.within(members, cells, scope),
            ExprKind::Except(members, others) => self.except(members, others, scope),
            ExprKind::Where { members, name, condition } => {
                self.filtered(members, name.as_ref(), condition, scope)
            }
            ExprKind::Arithmetic(operator, left, right) => {
                let (left, right) =
                    (self.value(left, Sort::Number, scope), self.value(right, Sort::Number, scope));
                Ok(Term::One(Sort::Number, Value::Arithmetic(*operator, Box::new(left?), Box::new(right?))))
            }
            ExprKind::Not(inner) => self.truth(Some(inner), scope).map(Value::negated).map(truth),
            ExprKind::And(parts) => self.truths(parts, scope).map(Value::And).map(truth),
            ExprKind::Or(parts) => self.truths(parts, scope).map(Value::Or).map(truth),
            ExprKind::If(condition, then, otherwise) => self.branch(condition, then, otherwise, scope),
            ExprKind::Afterwards(inner) => self.afterwards(inner, span, scope).map(truth),
            ExprKind::Supposing { piece, cell, condition } => {
                self.supposing(piece, cell, condition, scope).map(truth)
            }
            ExprKind::Statement { quantifier, subject, predicate } => {
                self.statement(*quantifier, subject, predicate.as_ref(), scope).map(truth)
            }
        }
    }

    fn truths(&mut self, parts: &[Expr], scope: &Scope) -> Check<Vec<Value>> {
        all(parts.iter().map(|part| match self.term(part, scope)? {
            Term::One(Sort::Number | Sort::Kind | Sort::Colour, _) => {
                let help =
                    "to choose among values, list them: `throw is in [1, 6]`, `piece is [rook, queen]`";
                self.fail_with(
                    Code::WrongType,
                    part.span,
                    "`and` and `or` join conditions, and this is none",
                    help,
                )
            }
            term => self.as_value(term, Sort::Truth, part.span, scope),
        }))
    }

    /// Words side by side narrow each other; an owner before a zone says whose zone it is.
    fn phrase(&mut self, words: &[Expr], scope: &Scope) -> Check<Term> {
        // `one of own pawn` picks from all the words that follow.
        if let Some((first, others @ [.., last])) = words.split_first()
            && let ExprKind::Property(name, of) = &*first.kind
            && name.word == "one"
        {
            let all = ExprKind::Phrase([of].into_iter().chain(others).cloned().collect());
            return self.property(name, &Expr { span: of.span.to(last.span), kind: Box::new(all) }, scope);
        }
        let mut terms: Vec<(Span, Term)> = Vec::new();
        let mut rest = words.iter();
        while let Some(word) = rest.next() {
            let term = match (&*word.kind, rest.as_slice().first()) {
                (ExprKind::Name(name), Some(number)) if self.takes_number(name) => {
                    rest.next();
                    self.numbered(&Name { word: name.clone(), span: word.span }, number, scope)?
                }
                _ => self.term(word, scope)?,
            };
            let whose = terms.last().and_then(|(_, before)| match before {
                Term::Relation(relation) => Some(Whose::to_player(*relation)),
                Term::One(Sort::Colour, colour) => Some(Whose::Colour(Box::new(colour.clone()))),
                _ => None,
            });
            match (whose, term) {
                (Some(whose), Term::Zone(zone)) => {
                    terms.pop();
                    terms.push((word.span, Term::Cells(Set::Zone(zone, whose))));
                }
                (_, term) => terms.push((word.span, term)),
            }
        }
        if terms.len() == 1 {
            return Ok(terms.remove(0).1);
        }
        let sort = terms[0].1.member_sort();
        let is_single = |term: &Term| matches!(term, Term::One(Sort::Piece | Sort::Cell, _));
        if let Some((span, term)) = terms.iter().skip(1).find(|(_, term)| {
            sort.is_none() || term.member_sort() != sort || is_single(term) || is_single(&terms[0].1)
        }) {
            let message = format!(
                "{} cannot follow {} with no word between them",
                term.describe(),
                terms[0].1.describe()
            );
            return self.fail_with(
                Code::WrongType,
                *span,
                message,
                match terms[0].1 {
                    Term::One(Sort::Number, _) if term.member_sort().is_some() => {
                        "to count, write a condition such as `count of own pawn in home is 2`"
                    }
                    _ => "is a word such as `is`, `holds`, `in` or `and` missing before it?",
                },
            );
        }
        let sort = sort.unwrap_or(Sort::Piece);
        Ok(Term::set(
            sort,
            Set::Intersection(all(terms
                .into_iter()
                .map(|(span, term)| self.as_set(term, sort, span, scope)))?),
        ))
    }

    fn at(&mut self, cells: &Expr, number: &Expr, scope: &Scope) -> Check<Term> {
        let (term, number) = (self.term(cells, scope), self.value(number, Sort::Number, scope).map(Box::new));
        let cell = match term? {
            Term::Route(Whose::Colour(colour)) => Value::RouteAt(colour, number?),
            other => Value::At(Box::new(self.as_set(other, Sort::Cell, cells.span, scope)?), number?),
        };
        Ok(Term::One(Sort::Cell, cell))
    }

    fn walk(&mut self, legs: &[rules_syntax::Leg], from: &Expr, scope: &Scope) -> Check<Term> {
        let (legs, start) = (self.motion(legs, scope), self.term(from, scope)?);
        let colour = match &start {
            Term::One(Sort::Piece, piece) => piece.clone().property(Property::Colour),
            _ => scope.colour(),
        };
        let start = self.as_value(start, Sort::Cell, from.span, scope)?;
        self.copies(Node::Value(&colour).size(), 1, from.span)?;
        Ok(Term::Cells(Set::Walk(legs?, Box::new(start), Box::new(colour))))
    }

    fn between(&mut self, from: &Expr, to: &Expr, span: Span, scope: &Scope) -> Check<Term> {
        self.needs_grid("between", span)?;
        let (from, to) = (self.value(from, Sort::Cell, scope), self.places(to, scope));
        Ok(Term::Cells(Set::Between(Box::new(from?), Box::new(to?))))
    }

    fn within(&mut self, members: &Expr, cells: &Expr, scope: &Scope) -> Check<Term> {
        let (found, place) = (self.members(members, scope), self.term(cells, scope));
        let (sort, set) = found?;
        Ok(Term::set(sort, set.and(self.located(sort, place?, cells.span, scope)?)))
    }

    /// The cells in a place, or the pieces that stand there. For a piece, a bare zone is its own colour's.
    pub fn located(&mut self, sort: Sort, place: Term, span: Span, scope: &Scope) -> Check<Set> {
        Ok(match (sort, place) {
            (Sort::Piece, Term::Zone(zone)) => Set::InOwnZone(zone),
            (Sort::Piece, Term::List(places)) => Set::Union(all(places
                .into_iter()
                .map(|(span, place)| self.located(sort, place, span, scope)))?),
            (Sort::Piece, place) if place.member_sort() == Some(Sort::Piece) => {
                self.as_set(place, sort, span, scope)?
            }
            (Sort::Piece, place) => Set::StandingIn(Box::new(self.as_set(place, Sort::Cell, span, scope)?)),
            (_, place) => self.as_set(place, Sort::Cell, span, scope)?,
        })
    }

    fn except(&mut self, members: &Expr, others: &Expr, scope: &Scope) -> Check<Term> {
        let term = self.term(members, scope)?;
        let Some(sort) = term.member_sort() else {
            return self.mismatch(members.span, "some cells or pieces", &term);
        };
        let (members, others) = (self.as_set(term, sort, members.span, scope), self.set(others, sort, scope));
        Ok(Term::set(sort, members?.except(others?)))
    }

    /// A scope in which one more member is being tried, and the slot that holds it.
    pub fn bind(
        &mut self,
        name: Option<&str>,
        sort: Sort,
        span: Span,
        scope: &Scope,
    ) -> Check<(Scope, Slot)> {
        if scope.binders.len() >= limits::BINDERS {
            let message = format!(
                "at most {} of `any`, `every` and `where` can stand inside each other",
                limits::BINDERS
            );
            return self.fail(Code::LawTooLarge, span, message);
        }
        let mut inner = Scope { kind_as_chosen: false, ..scope.clone() };
        inner.binders.push((name.map(String::from), sort));
        Ok((inner, Slot::binder(scope.binders.len())))
    }

    fn filtered(
        &mut self,
        members: &Expr,
        name: Option<&Name>,
        condition: &Expr,
        scope: &Scope,
    ) -> Check<Term> {
        let (sort, set) = self.members(members, scope)?;
        let (inner, slot) = self.bind(name.map(|name| name.word.as_str()), sort, members.span, scope)?;
        Ok(Term::set(sort, Set::Where(Box::new(set), slot, Box::new(self.truth(Some(condition), &inner)?))))
    }

    fn branch(&mut self, condition: &Expr, then: &Expr, otherwise: &Expr, scope: &Scope) -> Check<Term> {
        let (condition, yes, no) =
            (self.truth(Some(condition), scope), self.term(then, scope), self.term(otherwise, scope));
        let (condition, yes, no) = (Box::new(condition?), yes?, no?);
        let single = match (&yes, &no) {
            (Term::One(sort, _), Term::One(..) | Term::Nothing) | (Term::Nothing, Term::One(sort, _)) => {
                Some(*sort)
            }
            _ => None,
        };
        if let Some(sort) = single {
            let (yes, no) = (
                self.as_value(yes, sort, then.span, scope)?,
                self.as_value(no, sort, otherwise.span, scope)?,
            );
            return Ok(Term::One(sort, Value::If(condition, Box::new(yes), Box::new(no))));
        }
        let Some(sort) = yes.member_sort().or(no.member_sort()) else {
            return self.mismatch(then.span, "one value, or some cells or pieces", &yes);
        };
        let (yes, no) =
            (self.as_set(yes, sort, then.span, scope)?, self.as_set(no, sort, otherwise.span, scope)?);
        Ok(Term::set(sort, Set::If(condition, Box::new(yes), Box::new(no))))
    }

    fn afterwards(&mut self, inner: &Expr, span: Span, scope: &Scope) -> Check<Value> {
        if !scope.afterwards {
            let help = "it belongs in the condition of `allow`, `forbid` or `prefer`, and not inside `can` or another `afterwards`";
            return self.fail_with(Code::OutOfPlace, span, "`afterwards` has no action to play here", help);
        }
        let played = Scope { action: Action::Played, afterwards: false, choices: false, ..scope.clone() };
        Ok(Value::Afterwards(Box::new(self.truth(Some(inner), &played)?)))
    }

    fn supposing(&mut self, piece: &Expr, cell: &Expr, condition: &Expr, scope: &Scope) -> Check<Value> {
        self.needs(Stage::Play, "supposing", piece.span, scope)?;
        let (piece, cell) = (self.value(piece, Sort::Piece, scope), self.value(cell, Sort::Cell, scope));
        let condition =
            self.truth(Some(condition), &Scope { afterwards: false, choices: false, ..scope.clone() });
        Ok(Value::Supposing(Box::new(piece?), Box::new(cell?), Box::new(condition?)))
    }
}
