//! What a phrase turned out to be, and the ways in which one sort may stand for another.

use core_board::Wide;
use diagnostics::{Code, Span};
use rules_syntax::Expr;

use crate::checker::{Check, Checker, all};
use crate::scope::Scope;
use crate::{Property, Relation, Set, Slot, Sort, Value, Whose};

#[derive(Clone, Debug)]
pub(crate) enum Term {
    One(Sort, Value),
    Cells(Set),
    Pieces(Set),
    /// A zone of which the law has not said whose.
    Zone(usize),
    Route(Whose),
    Relation(Relation),
    List(Vec<(Span, Term)>),
    Nothing,
}

impl Sort {
    pub(crate) fn describe(self) -> &'static str {
        match self {
            Sort::Truth => "a condition",
            Sort::Number => "a number",
            Sort::Cell => "a cell",
            Sort::Piece => "a piece",
            Sort::Colour => "a colour",
            Sort::Kind => "a kind of piece",
            Sort::Player => "a player",
            Sort::Word(_) => "an option's value",
        }
    }
}

impl Term {
    pub fn describe(&self) -> &'static str {
        match self {
            Term::One(sort, _) => sort.describe(),
            Term::Cells(_) | Term::Zone(_) | Term::Route(_) => "some cells",
            Term::Pieces(_) | Term::Relation(_) => "some pieces",
            Term::List(_) => "a list",
            Term::Nothing => "`nothing`",
        }
    }

    /// Whether, taken as a set, it has cells or pieces in it.
    pub fn member_sort(&self) -> Option<Sort> {
        match self {
            Term::Cells(_) | Term::Zone(_) | Term::Route(_) | Term::One(Sort::Cell, _) => Some(Sort::Cell),
            Term::Pieces(_)
            | Term::Relation(_)
            | Term::One(Sort::Piece | Sort::Kind | Sort::Colour | Sort::Player, _) => Some(Sort::Piece),
            Term::List(items) => items.iter().find_map(|(_, item)| item.member_sort()),
            Term::One(..) | Term::Nothing => None,
        }
    }

    pub fn set(sort: Sort, set: Set) -> Term {
        if sort == Sort::Cell { Term::Cells(set) } else { Term::Pieces(set) }
    }
}

impl Checker<'_> {
    pub fn value(&mut self, expr: &Expr, sort: Sort, scope: &Scope) -> Check<Value> {
        let term = self.term(expr, scope)?;
        self.as_value(term, sort, expr.span, scope)
    }

    pub fn truth(&mut self, expr: Option<&Expr>, scope: &Scope) -> Check<Value> {
        expr.map_or(Ok(Value::TRUE), |expr| self.value(expr, Sort::Truth, scope))
    }

    pub fn set(&mut self, expr: &Expr, sort: Sort, scope: &Scope) -> Check<Set> {
        let term = self.term(expr, scope)?;
        self.as_set(term, sort, expr.span, scope)
    }

    /// Cells or pieces, whichever they are. Pieces that are out of the game are left out.
    pub fn members(&mut self, expr: &Expr, scope: &Scope) -> Check<(Sort, Set)> {
        let term = self.term(expr, scope)?;
        let Some(sort) = term.member_sort() else {
            return self.mismatch(expr.span, "some cells or pieces", &term);
        };
        let is_one = matches!(term, Term::One(Sort::Piece, _));
        let set = self.as_set(term, sort, expr.span, scope)?;
        Ok((sort, if sort == Sort::Piece && !is_one { set.and(Set::InGame) } else { set }))
    }

    /// The pieces that an effect acts on.
    pub fn pieces(&mut self, expr: &Expr, scope: &Scope) -> Check<Set> {
        match self.members(expr, scope)? {
            (Sort::Piece, pieces) => Ok(pieces),
            _ => {
                let help =
                    "write `top of CELL` for the piece on a cell, or `anything in CELLS` for all of them";
                self.fail_with(
                    Code::WrongType,
                    expr.span,
                    "this should be some pieces, but it is cells",
                    help,
                )
            }
        }
    }

    pub fn as_value(&mut self, term: Term, sort: Sort, span: Span, scope: &Scope) -> Check<Value> {
        match (term, sort) {
            (Term::One(found, value), _) if found == sort => Ok(value),
            (Term::Nothing, Sort::Cell | Sort::Piece | Sort::Colour | Sort::Kind | Sort::Player) => {
                Ok(Value::NOTHING)
            }
            (Term::One(Sort::Piece, piece), Sort::Cell) => Ok(piece.property(Property::Cell)),
            (Term::One(Sort::Colour, colour), Sort::Player) => Ok(colour.property(Property::Owner)),
            (Term::One(Sort::Player, player), Sort::Colour) => Ok(player.property(Property::NameColour)),
            (term @ (Term::Cells(_) | Term::Zone(_)), Sort::Cell) => {
                Ok(Value::First(Box::new(self.as_set(term, sort, span, scope)?), span))
            }
            (Term::One(Sort::Cell, _), Sort::Piece) => self.fail_with(
                Code::WrongType,
                span,
                "this should be a piece, but it is a cell",
                "write `top of CELL` for the piece on a cell",
            ),
            (Term::Pieces(_), Sort::Piece | Sort::Cell) => {
                let message = format!("this should be {}, but it may be several pieces", sort.describe());
                self.fail_with(Code::WrongType, span, message, "write `one of` before it")
            }
            (term, Sort::Truth) if term.member_sort().is_some() => {
                let message = format!("this should be a condition, but it is {}", term.describe());
                self.fail_with(
                    Code::WrongType,
                    span,
                    message,
                    "say something of it with `is` or `holds`, or write `any` before it",
                )
            }
            (term, _) => self.mismatch(span, sort.describe(), &term),
        }
    }

    pub fn as_set(&mut self, term: Term, sort: Sort, span: Span, scope: &Scope) -> Check<Set> {
        Ok(match (term, sort) {
            (Term::Nothing, _) => Set::fixed(Wide::EMPTY),
            (Term::List(items), _) => {
                Set::Union(all(items.into_iter().map(|(span, item)| self.as_set(item, sort, span, scope)))?)
            }
            (Term::One(found, member), _) if found == sort => Set::Only(Box::new(member)),
            (Term::Cells(set), Sort::Cell) | (Term::Pieces(set), Sort::Piece) => set,
            (Term::Zone(zone), Sort::Cell) => Set::Zone(zone, scope.whose()),
            (Term::Route(whose), Sort::Cell) => Set::Route(whose),
            (Term::Relation(relation), Sort::Piece) => Set::related(relation),
            (Term::One(Sort::Kind, kind), Sort::Piece) if scope.kind_as_chosen => {
                let was = Box::new(Value::Slot(Slot::KIND).equals(kind));
                Set::If(was, Box::new(Set::Anything), Box::new(Set::fixed(Wide::EMPTY)))
            }
            (Term::One(Sort::Kind, kind), Sort::Piece) => Set::OfKind(Box::new(kind)),
            (Term::One(Sort::Colour, colour), Sort::Piece) => Set::OfColour(Whose::Colour(Box::new(colour))),
            (Term::One(Sort::Player, player), Sort::Piece) => {
                Set::OfColour(Whose::Related(Relation::Own, Box::new(player)))
            }
            (term, _) => {
                return self.mismatch(
                    span,
                    if sort == Sort::Cell { "some cells" } else { "some pieces" },
                    &term,
                );
            }
        })
    }

    /// Cells, or the cells on which some pieces stand.
    pub fn as_places(&mut self, term: Term, span: Span, scope: &Scope) -> Check<Set> {
        match term.member_sort() {
            Some(Sort::Piece) => Ok(Set::CellsOf(Box::new(self.as_set(term, Sort::Piece, span, scope)?))),
            _ => self.as_set(term, Sort::Cell, span, scope),
        }
    }

    pub fn places(&mut self, expr: &Expr, scope: &Scope) -> Check<Set> {
        let term = self.term(expr, scope)?;
        self.as_places(term, expr.span, scope)
    }

    /// One value or a list of them.
    pub fn as_values(&mut self, term: Term, sort: Sort, span: Span, scope: &Scope) -> Check<Vec<Value>> {
        match term {
            Term::List(items) => {
                Ok(all(items.into_iter().map(|(span, item)| self.as_values(item, sort, span, scope)))?
                    .concat())
            }
            one => Ok(vec![self.as_value(one, sort, span, scope)?]),
        }
    }
}
