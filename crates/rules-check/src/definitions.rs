//! Writes definitions out where they are used, so that `piece` and `target` in them mean what they mean there.

use diagnostics::{Code, Span};
use rules_ir::{Expr, Node, SetExpr, Slot, Type};
use rules_syntax::{ExprNode, Name};

use crate::checker::{CheckResult, Checker, collect_all};
use crate::coerce::Typed;
use crate::scope::{Scope, SetupPhase};

impl Checker<'_> {
    /// A use of the definition with this index, with what follows its `of`.
    pub fn definition(
        &mut self,
        name: &Name,
        index: usize,
        argument: Option<&ExprNode>,
        scope: &Scope,
    ) -> CheckResult<Typed> {
        let (word, span) = (name.word.as_str(), name.span);
        if !scope.in_text {
            self.require_phase(SetupPhase::Play, word, span, scope)?;
        }
        let argument = match (self.definitions[index].parameter.clone(), argument) {
            (None, None) => None,
            (Some(parameter), Some(argument)) => Some((parameter, self.infer(argument, scope)?)),
            (Some(_), None) => {
                return self.fail(
                    Code::WrongType,
                    span,
                    format!("`{word}` is said of something: `{word} of …`"),
                );
            }
            (None, Some(_)) => {
                let help = format!("to give it a parameter, write `define {word} of NAME as …`");
                return self.fail_with(
                    Code::UnknownName,
                    span,
                    format!("`{word} of` means nothing in this game"),
                    help,
                );
            }
        };
        let mut inner = Scope { hidden_binders: scope.binders.len(), parameter: None, ..scope.clone() };
        let mut bound = None;
        match argument {
            // One value is worked out first, so that a `can` or an `afterwards` in the definition cannot change it.
            Some((parameter, Typed::One(ty, value))) if value.constant().is_none() => {
                let slot;
                (inner, slot) = self.bind(Some(&parameter), ty, span, &inner)?;
                bound = Some((slot, value));
            }
            argument => inner.parameter = argument,
        }
        self.expanding.push(span);
        let typed = self.expand(word, index, span, &inner);
        self.expanding.pop();
        match bound {
            Some((slot, value)) => self.given(typed?, slot, &value, span, scope),
            None => typed,
        }
    }

    fn given(
        &mut self,
        typed: Typed,
        slot: Slot,
        value: &Expr,
        span: Span,
        scope: &Scope,
    ) -> CheckResult<Typed> {
        self.count_phrases(Node::Expr(value).size(), 1, span)?;
        Ok(match (typed.member_type(), typed) {
            (_, Typed::One(ty, inner)) => Typed::One(ty, inner.given(slot, value.clone())),
            (_, Typed::Players(each)) => {
                Typed::Players(each.into_iter().map(|it| it.given(slot, value.clone())).collect())
            }
            (_, Typed::List(items)) => Typed::List(collect_all(
                items.into_iter().map(|(at, item)| Ok((at, self.given(item, slot, value, span, scope)?))),
            )?),
            (Some(ty), typed) => {
                let inner = self.as_set(typed, ty, span, scope)?;
                Typed::set(ty, SetExpr::Let(slot, Box::new(value.clone()), Box::new(inner)))
            }
            (None, typed) => typed,
        })
    }

    pub fn expand(&mut self, word: &str, index: usize, used: Span, scope: &Scope) -> CheckResult<Typed> {
        if self.definitions[index].being_expanded {
            self.poisoned.insert(word.into());
            return self.fail(
                Code::CircularDefinition,
                used,
                format!("`{word}` is defined by way of itself"),
            );
        }
        let scope = Scope { option_values: None, ..scope.clone() };
        let (meaning, additions) =
            (self.definitions[index].meaning.clone(), self.definitions[index].additions.clone());
        self.definitions[index].being_expanded = true;
        let typed_parts: Vec<_> = [&meaning]
            .into_iter()
            .chain(&additions)
            .map(|expr| Ok((expr.span, self.infer(expr, &scope)?)))
            .collect();
        self.definitions[index].being_expanded = false;
        let mut typed_parts = collect_all(typed_parts)?;
        match &typed_parts[..] {
            [_] => Ok(typed_parts.remove(0).1),
            [(_, Typed::One(Type::Truth, _)), ..] => Ok(Typed::One(
                Type::Truth,
                Expr::Or(self.as_values(Typed::List(typed_parts), Type::Truth, used, &scope)?),
            )),
            _ => Ok(Typed::List(typed_parts)),
        }
    }
}
