//! The type of each form of phrase.

use diagnostics::{Code, Span};
use rules_ir::{Expr, Node, Phrase, Property, Relation, SetExpr, Slot, Type, Whose};
use rules_syntax::{ExprKind, ExprNode, Name};

use crate::checker::{CheckResult, Checker, Reported, collect_all};
use crate::coerce::Typed;
use crate::limits;
use crate::scope::{ActionScope, Scope, SetupPhase};

impl Checker<'_> {
    pub fn infer(&mut self, expr: &ExprNode, scope: &Scope) -> CheckResult<Typed> {
        self.count_phrases(1, 1, expr.span)?;
        if self.depth >= limits::PHRASE_DEPTH {
            return self.too_large(expr.span);
        }
        self.depth += 1;
        let typed = self.infer_kind(expr, scope);
        self.depth -= 1;
        match &typed {
            Ok(Typed::One(ty, value)) => self.note_written(expr.span, *ty, || Phrase::Expr(value.clone())),
            Ok(Typed::Cells(set)) => self.note_written(expr.span, Type::Cell, || Phrase::Set(set.clone())),
            Ok(Typed::Pieces(set)) => self.note_written(expr.span, Type::Piece, || Phrase::Set(set.clone())),
            _ => {}
        }
        typed
    }

    /// Counts a phrase that is written out several times against the size of the law.
    pub fn count_phrases(&mut self, size: usize, times: usize, span: Span) -> CheckResult<()> {
        if self.phrases > limits::PHRASES || self.has_stopped() {
            return Err(Reported);
        }
        self.phrases += size * times;
        if self.phrases > limits::PHRASES { self.too_large(span) } else { Ok(()) }
    }

    fn too_large<T>(&mut self, span: Span) -> CheckResult<T> {
        let span = self.expanding.first().copied().unwrap_or(span);
        let (phrases, depth) = (limits::PHRASES, limits::PHRASE_DEPTH);
        let help = format!(
            "with every definition written out, it may have {phrases} phrases, {depth} inside each other"
        );
        self.fail_with(Code::LawTooLarge, span, "the law grows too large here", help)
    }

    fn infer_kind(&mut self, expr: &ExprNode, scope: &Scope) -> CheckResult<Typed> {
        let (span, truth) = (expr.span, |value| Typed::One(Type::Truth, value));
        match &*expr.kind {
            ExprKind::Number(number) => Ok(Typed::One(Type::Number, Expr::Const(*number))),
            ExprKind::Name(word) => self.name(word, span, scope),
            ExprKind::List(items) => {
                collect_all(items.iter().map(|item| Ok((item.span, self.infer(item, scope)?))))
                    .map(Typed::List)
            }
            ExprKind::Phrase(words) => self.phrase(words, scope),
            ExprKind::Property(name, of) => self.property(name, of, scope),
            ExprKind::Count(members) if self.is_all_colours(members) => {
                Ok(Typed::One(Type::Number, Expr::Const(self.book.playable_colours as i32)))
            }
            ExprKind::Count(members) => Ok(Typed::One(Type::Number, self.domain(members, scope)?.count())),
            ExprKind::Sum { number, members } => {
                Ok(Typed::One(Type::Number, self.sum(number, members, scope)?))
            }
            ExprKind::Most { members, name, number } => self.most(members, name.as_ref(), number, scope),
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
                    (self.value(left, Type::Number, scope), self.value(right, Type::Number, scope));
                Ok(Typed::One(Type::Number, Expr::Arithmetic(*operator, Box::new(left?), Box::new(right?))))
            }
            ExprKind::Not(inner) => self.truth(Some(inner), scope).map(Expr::negated).map(truth),
            ExprKind::And(parts) => self.truths(parts, scope).map(Expr::And).map(truth),
            ExprKind::Or(parts) => self.truths(parts, scope).map(Expr::Or).map(truth),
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

    fn truths(&mut self, parts: &[ExprNode], scope: &Scope) -> CheckResult<Vec<Expr>> {
        collect_all(parts.iter().map(|part| match self.infer(part, scope)? {
            Typed::One(Type::Number | Type::Kind | Type::Colour, _) => {
                let help =
                    "to choose among values, list them: `throw is in [1, 6]`, `piece is [rook, queen]`";
                self.fail_with(
                    Code::WrongType,
                    part.span,
                    "`and` and `or` join conditions, and this is none",
                    help,
                )
            }
            typed => self.as_value(typed, Type::Truth, part.span, scope),
        }))
    }

    /// Words side by side narrow each other; an owner before a zone says whose zone it is.
    fn phrase(&mut self, words: &[ExprNode], scope: &Scope) -> CheckResult<Typed> {
        if let Some(regrouped) = self.regrouped(words) {
            return self.infer(&regrouped, scope);
        }
        let mut typed_parts: Vec<(Span, Typed)> = Vec::new();
        let mut rest = words.iter();
        while let Some(word) = rest.next() {
            let typed = match (&*word.kind, rest.as_slice().first()) {
                (ExprKind::Name(name), Some(number)) if self.takes_number(name) => {
                    rest.next();
                    self.numbered(&Name { word: name.clone(), span: word.span }, number, scope)?
                }
                _ => self.infer(word, scope)?,
            };
            let whose = typed_parts.last().and_then(|(_, before)| match before {
                Typed::Relation(relation) => Some(Whose::to_player(*relation)),
                Typed::One(Type::Colour, colour) => Some(Whose::Colour(Box::new(colour.clone()))),
                _ => None,
            });
            match (whose, typed) {
                (Some(whose), Typed::Zone(zone)) => {
                    typed_parts.pop();
                    typed_parts.push((word.span, Typed::Cells(SetExpr::Zone(zone, whose))));
                }
                (Some(whose), Typed::Route(_)) => {
                    typed_parts.pop();
                    typed_parts.push((word.span, Typed::Route(whose)));
                }
                (_, typed) => typed_parts.push((word.span, typed)),
            }
        }
        if typed_parts.len() == 1 {
            return Ok(typed_parts.remove(0).1);
        }
        let ty = typed_parts[0].1.member_type();
        let is_single = |typed: &Typed| matches!(typed, Typed::One(Type::Piece | Type::Cell, _));
        if let Some((span, typed)) = typed_parts.iter().skip(1).find(|(_, typed)| {
            ty.is_none() || typed.member_type() != ty || is_single(typed) || is_single(&typed_parts[0].1)
        }) {
            let message = format!(
                "{} cannot follow {} with no word between them",
                typed.describe(),
                typed_parts[0].1.describe()
            );
            return self.fail_with(
                Code::WrongType,
                *span,
                message,
                match typed_parts[0].1 {
                    Typed::One(Type::Number, _) if typed.member_type().is_some() => {
                        "to count, write a condition such as `count of own pawn in home is 2`"
                    }
                    _ => "is a word such as `is`, `holds`, `in` or `and` missing before it?",
                },
            );
        }
        let ty = ty.unwrap_or(Type::Piece);
        Ok(Typed::set(
            ty,
            SetExpr::Intersection(collect_all(
                typed_parts.into_iter().map(|(span, typed)| self.as_set(typed, ty, span, scope)),
            )?),
        ))
    }

    fn at(&mut self, cells: &ExprNode, number: &ExprNode, scope: &Scope) -> CheckResult<Typed> {
        let (typed, number) =
            (self.infer(cells, scope), self.value(number, Type::Number, scope).map(Box::new));
        let cell = match typed? {
            Typed::Route(Whose::Colour(colour)) => Expr::RouteAt(colour, number?),
            Typed::Route(Whose::Related(relation @ (Relation::Own | Relation::Enemy), player)) => {
                let player =
                    if relation == Relation::Own { *player } else { player.property(Property::Opponent) };
                Expr::RouteAt(Box::new(player.property(Property::NameColour)), number?)
            }
            other => Expr::At(Box::new(self.as_set(other, Type::Cell, cells.span, scope)?), number?),
        };
        Ok(Typed::One(Type::Cell, cell))
    }

    fn walk(&mut self, legs: &[rules_syntax::LegNode], from: &ExprNode, scope: &Scope) -> CheckResult<Typed> {
        let (legs, start) = (self.motion(legs, scope), self.infer(from, scope)?);
        let colour = match &start {
            Typed::One(Type::Piece, piece) => piece.clone().property(Property::Colour),
            _ => scope.colour(),
        };
        let start = self.as_value(start, Type::Cell, from.span, scope)?;
        self.count_phrases(Node::Expr(&colour).size(), 1, from.span)?;
        Ok(Typed::Cells(SetExpr::Walk(legs?, Box::new(start), Box::new(colour))))
    }

    fn between(&mut self, from: &ExprNode, to: &ExprNode, span: Span, scope: &Scope) -> CheckResult<Typed> {
        self.require_neighbours("between", span)?;
        let (from, to) = (self.value(from, Type::Cell, scope), self.places(to, scope));
        Ok(Typed::Cells(SetExpr::Between(Box::new(from?), Box::new(to?))))
    }

    fn within(&mut self, members: &ExprNode, cells: &ExprNode, scope: &Scope) -> CheckResult<Typed> {
        let (found, place) = (self.members(members, scope), self.infer(cells, scope));
        let (ty, set) = found?;
        Ok(Typed::set(ty, set.and(self.located(ty, place?, cells.span, scope)?)))
    }

    /// The cells in a place, or the pieces that stand there. For a piece, a bare zone is its own colour's.
    pub fn located(&mut self, ty: Type, place: Typed, span: Span, scope: &Scope) -> CheckResult<SetExpr> {
        Ok(match (ty, place) {
            (Type::Piece, Typed::Zone(zone)) => SetExpr::InOwnZone(zone),
            (Type::Piece, Typed::List(places)) => SetExpr::Union(collect_all(
                places.into_iter().map(|(span, place)| self.located(ty, place, span, scope)),
            )?),
            (Type::Piece, place) if place.member_type() == Some(Type::Piece) => {
                self.as_set(place, ty, span, scope)?
            }
            (Type::Piece, place) => {
                SetExpr::StandingIn(Box::new(self.as_set(place, Type::Cell, span, scope)?))
            }
            (_, place) => self.as_set(place, Type::Cell, span, scope)?,
        })
    }

    fn except(&mut self, members: &ExprNode, others: &ExprNode, scope: &Scope) -> CheckResult<Typed> {
        let typed = self.infer(members, scope)?;
        if let Typed::Players(players) = typed {
            let (typed, span) = (self.infer(others, scope)?, others.span);
            let left = players.into_iter().zip(self.as_players(typed, span, scope)?);
            return Ok(Typed::Players(
                left.map(|(is_one, is_other)| Expr::And(vec![is_one, is_other.negated()])).collect(),
            ));
        }
        let Some(ty) = typed.member_type() else {
            return self.mismatch(members.span, "some cells or pieces", &typed);
        };
        let (members, others) = (self.as_set(typed, ty, members.span, scope), self.set(others, ty, scope));
        Ok(Typed::set(ty, members?.except(others?)))
    }

    /// A scope with one more bound variable, and that variable's slot.
    pub fn bind(
        &mut self,
        name: Option<&str>,
        ty: Type,
        span: Span,
        scope: &Scope,
    ) -> CheckResult<(Scope, Slot)> {
        if scope.binders.len() >= limits::BINDERS {
            let message = format!(
                "at most {} of `any`, `every`, `where` and loops can stand inside each other",
                limits::BINDERS
            );
            return self.fail(Code::LawTooLarge, span, message);
        }
        let mut inner = Scope { kind_as_chosen: false, ..scope.clone() };
        inner.binders.push((name.map(String::from), ty));
        Ok((inner, Slot::binder(scope.binders.len())))
    }

    fn branch(
        &mut self,
        condition: &ExprNode,
        then: &ExprNode,
        otherwise: &ExprNode,
        scope: &Scope,
    ) -> CheckResult<Typed> {
        let (condition, yes, no) =
            (self.truth(Some(condition), scope), self.infer(then, scope), self.infer(otherwise, scope));
        let (condition, yes, no) = (Box::new(condition?), yes?, no?);
        let single = match (&yes, &no) {
            (Typed::One(ty, _), Typed::One(..) | Typed::Nothing) | (Typed::Nothing, Typed::One(ty, _)) => {
                Some(*ty)
            }
            _ => None,
        };
        if let Some(ty) = single {
            let (yes, no) =
                (self.as_value(yes, ty, then.span, scope)?, self.as_value(no, ty, otherwise.span, scope)?);
            return Ok(Typed::One(ty, Expr::If(condition, Box::new(yes), Box::new(no))));
        }
        let Some(ty) = yes.member_type().or(no.member_type()) else {
            return self.mismatch(then.span, "one value, or some cells or pieces", &yes);
        };
        let (yes, no) =
            (self.as_set(yes, ty, then.span, scope)?, self.as_set(no, ty, otherwise.span, scope)?);
        Ok(Typed::set(ty, SetExpr::If(condition, Box::new(yes), Box::new(no))))
    }

    fn afterwards(&mut self, inner: &ExprNode, span: Span, scope: &Scope) -> CheckResult<Expr> {
        if !scope.afterwards {
            let help = "it belongs in the condition of `allow`, `forbid` or `prefer`, and not inside `can` or another `afterwards`";
            return self.fail_with(Code::OutOfPlace, span, "`afterwards` has no action to play here", help);
        }
        let played = Scope {
            action: if scope.action == ActionScope::None { scope.action } else { ActionScope::Played },
            afterwards: false,
            choices: false,
            ..scope.clone()
        };
        Ok(Expr::Afterwards(Box::new(self.truth(Some(inner), &played)?)))
    }

    fn supposing(
        &mut self,
        piece: &ExprNode,
        cell: &ExprNode,
        condition: &ExprNode,
        scope: &Scope,
    ) -> CheckResult<Expr> {
        self.require_phase(SetupPhase::Play, "supposing", piece.span, scope)?;
        let (piece, cell) = (self.value(piece, Type::Piece, scope), self.value(cell, Type::Cell, scope));
        let condition =
            self.truth(Some(condition), &Scope { afterwards: false, choices: false, ..scope.clone() });
        Ok(Expr::Supposing(Box::new(piece?), Box::new(cell?), Box::new(condition?)))
    }
}
