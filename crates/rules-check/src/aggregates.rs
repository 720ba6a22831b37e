//! Phrases that go through the members of something: cells, pieces or players.
//!
//! The checked law has no sets of players. There are few, so each phrase is written out for every one of them.

use core_board::{Player, Value};
use diagnostics::Span;
use rules_ir::{Comparison, Expr, Node, Property, SetExpr, Slot, Type};
use rules_syntax::{ExprNode, Name};

use crate::checker::{CheckResult, Checker};
use crate::coerce::Typed;
use crate::scope::Scope;

#[derive(Clone, Debug)]
pub(crate) enum Domain {
    Set(Type, SetExpr),
    /// By player: the condition on which that one is a member.
    Players(Vec<Expr>),
}

fn exceeds(one: Expr, other: Expr) -> Expr {
    Expr::Compare(Comparison::Greater, Box::new(one), Box::new(other))
}

fn each_player(players: Vec<Expr>) -> impl DoubleEndedIterator<Item = (Value, Expr)> {
    players.into_iter().enumerate().map(|(player, is_one)| (player as Value, is_one))
}

/// The sum of a number over some players.
pub(crate) fn sum_over(players: Vec<Expr>, number: impl Fn(Value) -> Expr) -> Expr {
    let terms = each_player(players).map(|(player, is_one)| is_one.branch(number(player), Expr::Const(0)));
    terms.fold(Expr::Const(0), Expr::plus)
}

/// That a player is one of some.
pub(crate) fn is_among(player: &Expr, players: Vec<Expr>) -> Expr {
    let is_it = |(each, is_one)| Expr::And(vec![player.clone().equals(Expr::Const(each)), is_one]);
    Expr::Or(each_player(players).map(is_it).collect())
}

impl Domain {
    pub fn ty(&self) -> Type {
        if let Domain::Set(ty, _) = self { *ty } else { Type::Player }
    }

    pub fn typed(self) -> Typed {
        match self {
            Domain::Set(ty, set) => Typed::set(ty, set),
            Domain::Players(players) => Typed::Players(players),
        }
    }

    pub fn exists(self) -> Expr {
        match self {
            Domain::Set(_, set) => set.exists(),
            Domain::Players(players) => Expr::Or(players),
        }
    }

    pub fn count(self) -> Expr {
        match self {
            Domain::Set(_, set) => Expr::Count(Box::new(set)),
            Domain::Players(players) => sum_over(players, |_| Expr::Const(1)),
        }
    }

    pub fn first(self) -> Typed {
        let ty = self.ty();
        let first = match self {
            Domain::Set(Type::Piece, set) => Expr::FirstPiece(Box::new(set)),
            Domain::Set(_, set) => Expr::At(Box::new(set), Box::new(Expr::Const(1))),
            Domain::Players(players) => each_player(players)
                .rfold(Expr::NOTHING, |later, (player, is_one)| is_one.branch(Expr::Const(player), later)),
        };
        Typed::One(ty, first)
    }
}

impl Checker<'_> {
    pub fn everybody(&self) -> Vec<Expr> {
        let plays =
            |player| Expr::Const(player).property(Property::NameColour).equals(Expr::NOTHING).negated();
        (0..self.book.playable_colours.min(Player::LIMIT) as Value).map(plays).collect()
    }

    pub fn domain(&mut self, expr: &ExprNode, scope: &Scope) -> CheckResult<Domain> {
        match self.infer(expr, scope)? {
            Typed::Players(players) => Ok(Domain::Players(players)),
            typed => self.as_members(typed, expr.span, scope).map(|(ty, set)| Domain::Set(ty, set)),
        }
    }

    /// Some players, one, or a list.
    pub fn as_players(&mut self, typed: Typed, span: Span, scope: &Scope) -> CheckResult<Vec<Expr>> {
        if let Typed::Players(players) = typed {
            return Ok(players);
        }
        let listed = self.as_values(typed, Type::Player, span, scope)?;
        self.written_for_each_player(&Expr::Or(listed.clone()), 1, span)?;
        let is_listed =
            |each| Expr::Or(listed.iter().map(|it| it.clone().equals(Expr::Const(each))).collect());
        Ok(each_player(self.everybody()).map(|(each, _)| is_listed(each)).collect())
    }

    fn written_for_each_player(&mut self, phrase: &Expr, times: usize, span: Span) -> CheckResult<()> {
        self.count_phrases(Node::Expr(phrase).size(), self.book.playable_colours * times, span)
    }

    /// The members for which a condition on `slot` holds.
    pub fn narrowed(
        &mut self,
        domain: Domain,
        slot: Slot,
        condition: Expr,
        span: Span,
    ) -> CheckResult<Domain> {
        Ok(match domain {
            Domain::Set(ty, set) => Domain::Set(ty, SetExpr::Where(Box::new(set), slot, Box::new(condition))),
            Domain::Players(players) => {
                self.written_for_each_player(&condition, 1, span)?;
                let holds = |(each, is_one)| {
                    Expr::And(vec![is_one, condition.clone().given(slot, Expr::Const(each))])
                };
                Domain::Players(each_player(players).map(holds).collect())
            }
        })
    }

    pub fn filtered(
        &mut self,
        members: &ExprNode,
        name: Option<&Name>,
        condition: &ExprNode,
        scope: &Scope,
    ) -> CheckResult<Typed> {
        let domain = self.domain(members, scope)?;
        let (inner, slot) =
            self.bind(name.map(|name| name.word.as_str()), domain.ty(), members.span, scope)?;
        let holds = self.truth(Some(condition), &inner)?;
        self.narrowed(domain, slot, holds, condition.span).map(Domain::typed)
    }

    /// The members that no other exceeds in a number.
    pub fn most(
        &mut self,
        members: &ExprNode,
        name: Option<&Name>,
        number: &ExprNode,
        scope: &Scope,
    ) -> CheckResult<Typed> {
        let (domain, span) = (self.domain(members, scope)?, number.span);
        let (inner, slot) =
            self.bind(name.map(|name| name.word.as_str()), domain.ty(), members.span, scope)?;
        let (_, other) = self.bind(Some(""), domain.ty(), members.span, &inner)?;
        let number = self.value(number, Type::Number, &inner)?;
        let is_higher = exceeds(number.clone().given(slot, Expr::Slot(other)), number);
        let is_exceeded = self.narrowed(domain.clone(), other, is_higher, span)?.exists();
        self.count_phrases(Node::Expr(&is_exceeded).size(), 1, span)?;
        self.narrowed(domain, slot, is_exceeded.negated(), span).map(Domain::typed)
    }

    pub fn sum(&mut self, number: &ExprNode, members: &ExprNode, scope: &Scope) -> CheckResult<Expr> {
        let domain = self.domain(members, scope)?;
        let (inner, slot) = self.bind(None, domain.ty(), members.span, scope)?;
        let each = self.value(number, Type::Number, &inner)?;
        Ok(match domain {
            Domain::Set(_, set) => Expr::Sum(Box::new(set), slot, Box::new(each)),
            Domain::Players(players) => {
                self.written_for_each_player(&each, 1, number.span)?;
                sum_over(players, |player| each.clone().given(slot, Expr::Const(player)))
            }
        })
    }
}
