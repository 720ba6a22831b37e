//! What follows `do`.

use diagnostics::{Code, Span};
use rules_ir::{Ask, Destination, Effect, Event, Expr, Slot, Type, Verb};
use rules_syntax::{EffectKind, ExprNode, Lifetime, Name, Order};

use crate::SymbolKind;
use crate::checker::{CheckResult, Checker, collect_all};
use crate::coerce::Typed;
use crate::scope::{ActionScope, Scope};

impl Checker<'_> {
    pub fn effects(
        &mut self,
        effects: &[rules_syntax::EffectNode],
        event: Event,
        scope: &Scope,
    ) -> CheckResult<Vec<Effect>> {
        collect_all(effects.iter().map(|effect| self.effect(effect, event, scope)))
    }

    fn effect(
        &mut self,
        effect: &rules_syntax::EffectNode,
        event: Event,
        scope: &Scope,
    ) -> CheckResult<Effect> {
        Ok(match &effect.kind {
            EffectKind::Set { name, player: None, value } if name.word == "throw" => {
                self.only_after_throw("set throw", event, effect.span)?;
                Effect::SetThrow(self.value(value, Type::Number, scope)?)
            }
            EffectKind::Set { name, player, value } => {
                self.assignment(name, player.as_ref(), value, scope)?
            }
            EffectKind::Capture(pieces, fate) => Effect::Capture(self.pieces(pieces, scope)?, *fate),
            EffectKind::SendTo(pieces, cell) => {
                let (pieces, cell) = (self.pieces(pieces, scope), self.value(cell, Type::Cell, scope));
                Effect::Send(pieces?, Destination::Cell(cell?))
            }
            EffectKind::SendToReserve(pieces) => {
                Effect::Send(self.pieces(pieces, scope)?, Destination::Reserve)
            }
            EffectKind::SendOff(pieces) => Effect::Send(self.pieces(pieces, scope)?, Destination::Out),
            EffectKind::Raise(pieces) => Effect::Send(self.pieces(pieces, scope)?, Destination::Top),
            EffectKind::Change(pieces, to) => match (self.pieces(pieces, scope), self.infer(to, scope)?) {
                (pieces, Typed::One(Type::Kind, kind)) => Effect::ChangeKind(pieces?, kind),
                (pieces, typed @ Typed::One(Type::Colour | Type::Player, _)) => {
                    Effect::ChangeColour(pieces?, self.as_value(typed, Type::Colour, to.span, scope)?)
                }
                (_, typed) => return self.mismatch(to.span, "a kind, a colour or a player", &typed),
            },
            EffectKind::Ask(ask) => self.ask(ask, effect.span, scope)?,
            EffectKind::RankBy(score) => {
                let each_player = Scope { action: ActionScope::None, captured: false, ..scope.clone() };
                Effect::RankBy(self.value(score, Type::Number, &each_player)?)
            }
            EffectKind::Order(order) => {
                self.order(*order, event, effect.span).map(|()| Effect::Order(*order))?
            }
        })
    }

    fn only_after_throw(&mut self, words: &str, event: Event, span: Span) -> CheckResult<()> {
        if event == Event::AfterThrow {
            return Ok(());
        }
        self.fail(Code::OutOfPlace, span, format!("`{words}` belongs in `after throw`"))
    }

    fn order(&mut self, order: Order, event: Event, span: Span) -> CheckResult<()> {
        match (order, event) {
            (Order::ThrowAgain | Order::PlayAgain, Event::BeforeTurn | Event::AfterTurn)
            | (Order::EndTurn, Event::AfterTurn) => self.fail_with(
                Code::OutOfPlace,
                span,
                "no turn is being played at this moment",
                "it belongs in a clause such as `after move`",
            ),
            (Order::ThrowAgain, _) => self.require_dice("throw again", span),
            (Order::CancelThrow, _) => self.only_after_throw("cancel throw", event, span),
            (Order::ForgetPositions, _) => self.require_history("forget positions", span),
            _ => Ok(()),
        }
    }

    fn assignment(
        &mut self,
        name: &Name,
        player: Option<&ExprNode>,
        value: &ExprNode,
        scope: &Scope,
    ) -> CheckResult<Effect> {
        if !self.declared.contains_key(&name.word)
            && !self.poisoned.contains(&name.word)
            && self.book.variables.is_empty()
        {
            let help = format!("declare it first, as in `remember {} as number`", name.word);
            return self.fail_with(
                Code::UnknownName,
                name.span,
                format!("nothing is remembered as `{}`", name.word),
                help,
            );
        }
        let found = self.expect(&name.word, SymbolKind::Variable, name.span)?;
        let variable = self.book.variables[found].clone();
        let variable_owner = match (player, variable.lifetime) {
            (Some(player), _) => self.variable_owner(found, player, scope)?,
            (None, Lifetime::PerPlayer) => Expr::Slot(Slot::PLAYER),
            (None, _) => Expr::Const(0),
        };
        if variable.is_set {
            return Ok(Effect::SetMembers(variable.index, self.set(value, variable.ty, scope)?));
        }
        Ok(Effect::Set(variable.index, variable_owner, self.value(value, variable.ty, scope)?))
    }

    fn ask(&mut self, ask: &rules_syntax::AskNode, span: Span, scope: &Scope) -> CheckResult<Effect> {
        let who = self.value(&ask.who, Type::Player, scope);
        let offer = self.offer(&ask.offer, ask.when.as_ref(), scope)?;
        if offer.verb == Verb::Pass {
            return self.fail_with(
                Code::OutOfPlace,
                span,
                "to pass is no answer by itself",
                "ask for an action, and add `or pass`",
            );
        }
        let may_pass = match &ask.or_pass {
            Some(when) => self.truth(when.as_ref(), scope)?,
            None => Expr::FALSE,
        };
        Ok(Effect::Ask(Box::new(Ask { who: who?, offer, may_pass })))
    }
}
