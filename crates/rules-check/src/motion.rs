//! Ways to move.

use diagnostics::{Code, Diagnostic};
use rules_ir::{Directions, Expr, Leg, SetExpr, Type};
use rules_syntax::{ExprNode, LegKind, Name};

use crate::checker::{CheckResult, Checker, collect_all};
use crate::scope::{Scope, SetupPhase};
use crate::{DIRECTION_WORDS, limits};

/// The diagonals on the side of each straight direction, by its bit.
fn diagonals_beside(straight: u8) -> u8 {
    straight.rotate_left(1) | straight.rotate_right(1)
}

impl Checker<'_> {
    pub fn motion(&mut self, legs: &[rules_syntax::LegNode], scope: &Scope) -> CheckResult<Vec<Leg>> {
        if let Some(excess) = legs.get(limits::LEGS) {
            return self.fail(
                Code::LawTooLarge,
                excess.span,
                format!("a way to move can have at most {} legs", limits::LEGS),
            );
        }
        let is_straight = |leg: &rules_syntax::LegNode| {
            matches!(leg.kind, LegKind::Step(_) | LegKind::Jump(..) | LegKind::Slide(..) | LegKind::Seek(_))
        };
        collect_all(
            legs.iter()
                .enumerate()
                .map(|(index, leg)| self.leg(leg, index > 0 && is_straight(&legs[index - 1]), scope)),
        )
    }

    fn leg(&mut self, leg: &rules_syntax::LegNode, may_turn: bool, scope: &Scope) -> CheckResult<Leg> {
        let number = |checker: &mut Self, expr| checker.value(expr, Type::Number, scope);
        match &leg.kind {
            LegKind::Advance(_) => self.require_route("advance", leg.span, scope)?,
            LegKind::Retreat(_) => self.require_route("retreat", leg.span, scope)?,
            _ => self
                .require_phase(SetupPhase::Cells, "a way to move", leg.span, scope)
                .and_then(|()| self.require_grid("a way across squares", leg.span))?,
        }
        Ok(match &leg.kind {
            LegKind::Step(ways) => Leg::Jump(Expr::Const(1), self.directions(ways, may_turn)?),
            LegKind::Jump(length, ways) => Leg::Jump(number(self, length)?, self.directions(ways, may_turn)?),
            LegKind::Leap(one, other) => Leg::Leap(number(self, one)?, number(self, other)?),
            LegKind::Slide(ways, over) => {
                Leg::Slide(self.directions(ways, may_turn)?, self.over(over.as_ref(), scope)?)
            }
            LegKind::Roam(ways, over) => {
                Leg::Roam(self.directions(ways, may_turn)?, self.over(over.as_ref(), scope)?)
            }
            LegKind::Seek(ways) => Leg::Seek(self.directions(ways, may_turn)?),
            LegKind::Advance(length) => Leg::Advance(number(self, length)?, false),
            LegKind::Retreat(length) => Leg::Advance(number(self, length)?, true),
        })
    }

    fn over(&mut self, over: Option<&ExprNode>, scope: &Scope) -> CheckResult<Option<SetExpr>> {
        let Some(over) = over else { return Ok(None) };
        let (ty, members) = self.members(over, scope)?;
        Ok(Some(if ty == Type::Piece { SetExpr::Holding(Box::new(members)) } else { members }))
    }

    fn directions(&mut self, ways: &[Vec<Name>], may_turn: bool) -> CheckResult<Directions> {
        let each = collect_all(ways.iter().map(|words| self.direction(words, may_turn)))?;
        Ok(each.into_iter().fold(Directions::default(), |all, one| Directions {
            from_facing: all.from_facing | one.from_facing,
            from_last: all.from_last | one.from_last,
        }))
    }

    /// Two words name the diagonals that lie towards both, as in `forward left` or `forward diagonal`.
    fn direction(&mut self, words: &[Name], may_turn: bool) -> CheckResult<Directions> {
        let found = words.iter().map(|name| {
            DIRECTION_WORDS.iter().find(|(word, ..)| *word == name.word).copied().ok_or_else(|| {
                let known = DIRECTION_WORDS.iter().map(|&(word, ..)| word);
                let error = Diagnostic::error(
                    Code::UnknownName,
                    name.span,
                    format!("`{}` is not a direction", name.word),
                )
                .suggest(&name.word, known.clone().chain(["when", "then", "do", "over", "from"]))
                .help(format!("the directions are: {}", known.collect::<Vec<_>>().join(", ")));
                self.report(error)
            })
        });
        let found: Vec<_> = found.collect::<CheckResult<_>>()?;
        let span = words[0].span.to(words[words.len() - 1].span);
        let towards = |&(word, bits, _): &(&str, u8, bool)| {
            if word == "diagonal" { bits } else { diagonals_beside(bits) }
        };
        match found[..] {
            [(word, _, true)] if !may_turn => {
                let help = "it belongs in a later leg, as in `step orthogonal then step outward`";
                self.fail_with(
                    Code::OutOfPlace,
                    span,
                    format!("`{word}` turns from a straight leg before it, and there is none"),
                    help,
                )
            }
            [(_, bits, true)] => Ok(Directions { from_facing: 0, from_last: bits }),
            [(_, bits, false)] => Ok(Directions { from_facing: bits, from_last: 0 }),
            [one @ (first, _, false), other @ (second, _, false)]
                if first != second
                    && ![first, second].contains(&"orthogonal")
                    && towards(&one) & towards(&other) != 0 =>
            {
                Ok(Directions { from_facing: towards(&one) & towards(&other), from_last: 0 })
            }
            _ => self.fail_with(
                Code::WrongType,
                span,
                "these words do not make one direction",
                "list several as `[orthogonal, diagonal]`",
            ),
        }
    }
}
