//! Ways to move.

use diagnostics::{Code, Diagnostic, Span};
use rules_ir::{Directions, Expr, Leg, Repeat, Rounds, SetExpr, Type};
use rules_syntax::{ExprNode, LegKind, Name, RepeatNode, RoundsNode};

use crate::checker::{CheckResult, Checker, collect_all};
use crate::scope::{Scope, SetupPhase};
use crate::{DIRECTION_WORDS, SymbolKind, limits};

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
        let mut may_turn = false;
        collect_all(legs.iter().map(|leg| {
            let checked = self.leg(leg, may_turn, scope);
            may_turn = checked.as_ref().map_or(true, Leg::is_straight);
            checked
        }))
    }

    fn leg(&mut self, leg: &rules_syntax::LegNode, may_turn: bool, scope: &Scope) -> CheckResult<Leg> {
        let number = |checker: &mut Self, expr| checker.value(expr, Type::Number, scope);
        match &leg.kind {
            LegKind::Advance(_) => self.require_route("advance", leg.span, scope)?,
            LegKind::Retreat(_) => self.require_route("retreat", leg.span, scope)?,
            LegKind::AdvanceTo(..) => self.require_route("advance to", leg.span, scope)?,
            LegKind::Leap(..) => self.require_grid("leap", leg.span)?,
            _ => {}
        }
        self.require_phase(SetupPhase::Cells, "a way to move", leg.span, scope)?;
        let checked = match &leg.kind {
            LegKind::Repeat(repeat) => Leg::Repeat(Box::new(self.repeat(repeat, leg.span, scope)?)),
            LegKind::AdvanceTo(cells, backwards) => Leg::AdvanceTo(self.places(cells, scope)?, *backwards),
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
        };
        let (Leg::Jump(_, ways) | Leg::Slide(ways, _) | Leg::Seek(ways) | Leg::Roam(ways, _)) = &checked
        else {
            return Ok(checked);
        };
        if *ways != (Directions { links: ways.links, ..Directions::default() }) {
            self.require_neighbours("a way across the board", leg.span)?;
        }
        if ways.links != 0 && !matches!(leg.kind, LegKind::Step(_) | LegKind::Roam(..)) {
            let help = "follow it with `step` or `roam`, or write `step … repeated`";
            return self.fail_with(Code::WrongType, leg.span, "a named link does not go straight on", help);
        } else if ways.links != 0 {
            self.require_phase(SetupPhase::Routes, "a link", leg.span, scope)?;
        }
        Ok(checked)
    }

    fn repeat(&mut self, repeat: &RepeatNode, span: Span, scope: &Scope) -> CheckResult<Repeat> {
        self.require_phase(SetupPhase::Play, "repeated", span, scope)?;
        let legs = self.motion(&repeat.legs, scope)?;
        if repeat.onward && !matches!(legs[..], [Leg::Jump(_, Directions { links: 0, .. }) | Leg::Leap(..)]) {
            let message = "only one `step`, `jump` or `leap` across the board can be repeated `onward`";
            return self.fail(Code::WrongType, span, message);
        }
        let rounds = match &repeat.rounds {
            RoundsNode::Any => Rounds::Any,
            RoundsNode::UpTo(count) => Rounds::UpTo(self.value(count, Type::Number, scope)?),
            RoundsNode::Exactly(count) => Rounds::Exactly(self.value(count, Type::Number, scope)?),
            RoundsNode::ToEnd => Rounds::ToEnd,
        };
        let round = Scope { round: true, afterwards: false, choices: false, ..scope.clone() };
        let condition = repeat.condition.as_ref().map(|it| self.truth(Some(it), &round)).transpose()?;
        Ok(Repeat {
            legs,
            onward: repeat.onward,
            rounds,
            over: self.over(repeat.over.as_ref(), scope)?,
            condition,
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
            around: all.around | one.around,
            links: all.links | one.links,
        }))
    }

    fn require_grid_or_say_around(&mut self, word: &str, span: Span) -> CheckResult<()> {
        if self.rules.equipment.grid.is_some() || self.rules.equipment.lines.is_empty() {
            return Ok(());
        }
        let message = format!("`{word}` needs `grid` in the equipment, and this game has none");
        self.fail_with(Code::MissingEquipment, span, message, "to follow any line, write `around`")
    }

    /// Two words name the diagonals that lie towards both, as in `forward left` or `forward diagonal`.
    fn direction(&mut self, words: &[Name], may_turn: bool) -> CheckResult<Directions> {
        let (first_link, none) = (self.first_link(), Directions::default());
        if let [name] = words
            && let Some(&zone) = self.declared.get(&name.word)
            && self.symbols[zone.symbol].kind == SymbolKind::Zone
            && let Some(link) = zone.index.checked_sub(first_link)
        {
            self.symbols[zone.symbol].uses.push(name.span);
            self.zones_used.push(zone.index);
            return Ok(Directions { links: 1 << link, ..none });
        }
        let links = &self.rules.equipment.links;
        let found = words.iter().map(|name| {
            DIRECTION_WORDS.iter().find(|(word, ..)| *word == name.word).copied().ok_or_else(|| {
                let known = DIRECTION_WORDS
                    .iter()
                    .map(|&(word, ..)| word)
                    .chain(links.0.iter().map(|(it, _)| it.value.as_str()));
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
            [("around", ..)] => Ok(Directions { around: true, ..none }),
            [(_, bits, true)] => Ok(Directions { from_last: bits, ..none }),
            [(word, bits, false)] => {
                self.require_grid_or_say_around(word, span).map(|()| Directions { from_facing: bits, ..none })
            }
            [one @ (first, _, false), other @ (second, _, false)]
                if first != second
                    && ![first, second].iter().any(|word| ["orthogonal", "around"].contains(word))
                    && towards(&one) & towards(&other) != 0 =>
            {
                self.require_grid_or_say_around(first, span)?;
                Ok(Directions { from_facing: towards(&one) & towards(&other), ..none })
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
