//! What a phrase turned out to be, and the ways in which one type may stand for another.

use core_board::Wide;
use diagnostics::{Code, Span};
use rules_ir::{Expr, Phrase, Property, Relation, SetExpr, Slot, Type, Whose};
use rules_syntax::ExprNode;

use crate::checker::{CheckResult, Checker, collect_all};
use crate::scope::Scope;

#[derive(Clone, Debug)]
pub(crate) enum Typed {
    One(Type, Expr),
    Cells(SetExpr),
    Pieces(SetExpr),
    /// A zone of which the law has not said whose.
    Zone(usize),
    Route(Whose),
    Relation(Relation),
    /// By player: the condition on which that one is among them.
    Players(Vec<Expr>),
    List(Vec<(Span, Typed)>),
    Nothing,
}

impl Typed {
    pub fn describe(&self) -> &'static str {
        match self {
            Typed::One(ty, _) => ty.describe(),
            Typed::Cells(_) | Typed::Zone(_) | Typed::Route(_) => "some cells",
            Typed::Pieces(_) | Typed::Relation(_) => "some pieces",
            Typed::Players(_) => "some players",
            Typed::List(_) => "a list",
            Typed::Nothing => "`nothing`",
        }
    }

    /// Whether, taken as a set, it has cells or pieces in it.
    pub fn member_type(&self) -> Option<Type> {
        match self {
            Typed::Cells(_) | Typed::Zone(_) | Typed::Route(_) | Typed::One(Type::Cell, _) => {
                Some(Type::Cell)
            }
            Typed::Pieces(_)
            | Typed::Relation(_)
            | Typed::One(Type::Piece | Type::Kind | Type::Colour | Type::Player, _) => Some(Type::Piece),
            Typed::List(items) => items.iter().find_map(|(_, item)| item.member_type()),
            Typed::One(..) | Typed::Players(_) | Typed::Nothing => None,
        }
    }

    /// How many phrases it is made of.
    pub fn size(&self) -> usize {
        match self {
            Typed::One(_, value) => rules_ir::Node::Expr(value).size(),
            Typed::Cells(set) | Typed::Pieces(set) => rules_ir::Node::Set(set).size(),
            Typed::Players(players) => players.iter().map(|it| rules_ir::Node::Expr(it).size()).sum(),
            Typed::List(items) => items.iter().map(|(_, item)| item.size()).sum(),
            Typed::Zone(_) | Typed::Route(_) | Typed::Relation(_) | Typed::Nothing => 1,
        }
    }

    pub fn set(ty: Type, set: SetExpr) -> Typed {
        if ty == Type::Cell { Typed::Cells(set) } else { Typed::Pieces(set) }
    }
}

impl Checker<'_> {
    pub fn value(&mut self, expr: &ExprNode, ty: Type, scope: &Scope) -> CheckResult<Expr> {
        let typed = self.infer(expr, scope)?;
        self.as_value(typed, ty, expr.span, scope)
    }

    pub fn truth(&mut self, expr: Option<&ExprNode>, scope: &Scope) -> CheckResult<Expr> {
        expr.map_or(Ok(Expr::TRUE), |expr| self.value(expr, Type::Truth, scope))
    }

    pub fn set(&mut self, expr: &ExprNode, ty: Type, scope: &Scope) -> CheckResult<SetExpr> {
        let typed = self.infer(expr, scope)?;
        self.as_set(typed, ty, expr.span, scope)
    }

    /// Cells or pieces, whichever they are. Pieces that are out of the game are left out.
    pub fn members(&mut self, expr: &ExprNode, scope: &Scope) -> CheckResult<(Type, SetExpr)> {
        let typed = self.infer(expr, scope)?;
        self.as_members(typed, expr.span, scope)
    }

    pub fn as_members(&mut self, typed: Typed, span: Span, scope: &Scope) -> CheckResult<(Type, SetExpr)> {
        let Some(ty) = typed.member_type() else {
            return self.mismatch(span, "some cells or pieces", &typed);
        };
        let is_one = matches!(typed, Typed::One(Type::Piece, _));
        let set = self.as_set(typed, ty, span, scope)?;
        let set = if ty == Type::Piece && !is_one { set.and(SetExpr::InGame) } else { set };
        self.note_written(span, ty, || Phrase::Set(set.clone()));
        Ok((ty, set))
    }

    /// The pieces that an effect acts on.
    pub fn pieces(&mut self, expr: &ExprNode, scope: &Scope) -> CheckResult<SetExpr> {
        match self.members(expr, scope)? {
            (Type::Piece, pieces) => Ok(pieces),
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

    pub fn as_value(&mut self, typed: Typed, ty: Type, span: Span, scope: &Scope) -> CheckResult<Expr> {
        match (typed, ty) {
            (Typed::One(found, value), _) if found == ty => Ok(value),
            (Typed::Nothing, Type::Cell | Type::Piece | Type::Colour | Type::Kind | Type::Player) => {
                Ok(Expr::NOTHING)
            }
            (Typed::One(Type::Piece, piece), Type::Cell) => Ok(piece.property(Property::Cell)),
            (Typed::One(Type::Colour, colour), Type::Player) => Ok(colour.property(Property::Owner)),
            (Typed::One(Type::Player, player), Type::Colour) => Ok(player.property(Property::NameColour)),
            (typed @ (Typed::Cells(_) | Typed::Zone(_)), Type::Cell) => {
                Ok(Expr::First(Box::new(self.as_set(typed, ty, span, scope)?), span))
            }
            (Typed::One(Type::Cell, _), Type::Piece) => self.fail_with(
                Code::WrongType,
                span,
                "this should be a piece, but it is a cell",
                "write `top of CELL` for the piece on a cell",
            ),
            (Typed::Pieces(_), Type::Piece | Type::Cell) => {
                let message = format!("this should be {}, but it may be several pieces", ty.describe());
                self.fail_with(Code::WrongType, span, message, "write `one of` before it")
            }
            (Typed::Players(_), Type::Player) => {
                let message = "this should be a player, but it may be several";
                self.fail_with(
                    Code::WrongType,
                    span,
                    message,
                    "write `one of` before it, or loop with `for each`",
                )
            }
            (typed, Type::Truth) if typed.member_type().is_some() => {
                let message = format!("this should be a condition, but it is {}", typed.describe());
                self.fail_with(
                    Code::WrongType,
                    span,
                    message,
                    "say something of it with `is` or `holds`, or write `any` before it",
                )
            }
            (typed, _) => self.mismatch(span, ty.describe(), &typed),
        }
    }

    pub fn as_set(&mut self, typed: Typed, ty: Type, span: Span, scope: &Scope) -> CheckResult<SetExpr> {
        let set = match (typed, ty) {
            (Typed::Nothing, _) => SetExpr::fixed(Wide::EMPTY),
            (Typed::List(items), _) => SetExpr::Union(collect_all(
                items.into_iter().map(|(span, item)| self.as_set(item, ty, span, scope)),
            )?),
            (Typed::One(found, member), _) if found == ty => SetExpr::Only(Box::new(member)),
            (Typed::Cells(set), Type::Cell) | (Typed::Pieces(set), Type::Piece) => set,
            (Typed::Zone(zone), Type::Cell) => SetExpr::Zone(zone, scope.whose()),
            (Typed::Route(whose), Type::Cell) => SetExpr::Route(whose),
            (Typed::Relation(relation), Type::Piece) => SetExpr::related(relation),
            (Typed::One(Type::Kind, kind), Type::Piece) if scope.kind_as_chosen => {
                let was = Box::new(Expr::Slot(Slot::KIND).equals(kind));
                SetExpr::If(was, Box::new(SetExpr::Anything), Box::new(SetExpr::fixed(Wide::EMPTY)))
            }
            (Typed::One(Type::Kind, kind), Type::Piece) => SetExpr::OfKind(Box::new(kind)),
            (Typed::One(Type::Colour, colour), Type::Piece) => {
                SetExpr::OfColour(Whose::Colour(Box::new(colour)))
            }
            (Typed::One(Type::Player, player), Type::Piece) => {
                SetExpr::OfColour(Whose::Related(Relation::Own, Box::new(player)))
            }
            (typed, _) => {
                return self.mismatch(
                    span,
                    if ty == Type::Cell { "some cells" } else { "some pieces" },
                    &typed,
                );
            }
        };
        self.note_written(span, ty, || Phrase::Set(set.clone()));
        Ok(set)
    }

    /// Cells, or the cells on which some pieces stand.
    pub fn as_places(&mut self, typed: Typed, span: Span, scope: &Scope) -> CheckResult<SetExpr> {
        match typed.member_type() {
            Some(Type::Piece) => {
                Ok(SetExpr::CellsOf(Box::new(self.as_set(typed, Type::Piece, span, scope)?)))
            }
            _ => self.as_set(typed, Type::Cell, span, scope),
        }
    }

    pub fn places(&mut self, expr: &ExprNode, scope: &Scope) -> CheckResult<SetExpr> {
        let typed = self.infer(expr, scope)?;
        self.as_places(typed, expr.span, scope)
    }

    /// One value or a list of them.
    pub fn as_values(&mut self, typed: Typed, ty: Type, span: Span, scope: &Scope) -> CheckResult<Vec<Expr>> {
        match typed {
            Typed::List(items) => {
                Ok(collect_all(items.into_iter().map(|(span, item)| self.as_values(item, ty, span, scope)))?
                    .concat())
            }
            one => Ok(vec![self.as_value(one, ty, span, scope)?]),
        }
    }
}
