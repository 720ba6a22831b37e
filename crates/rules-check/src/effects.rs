//! What follows `do`.

use diagnostics::{Code, Span};
use rules_syntax::{EffectKind, Expr, Lifetime, Name, Order};

use crate::checker::{Check, Checker, all};
use crate::coerce::Term;
use crate::scope::{Action, Scope};
use crate::{Ask, Destination, Effect, Event, Slot, Sort, SymbolKind, Value, Verb};

impl Checker<'_> {
    pub fn effects(
        &mut self,
        effects: &[rules_syntax::Effect],
        event: Event,
        scope: &Scope,
    ) -> Check<Vec<Effect>> {
        all(effects.iter().map(|effect| self.effect(effect, event, scope)))
    }

    fn effect(&mut self, effect: &rules_syntax::Effect, event: Event, scope: &Scope) -> Check<Effect> {
        Ok(match &effect.kind {
            EffectKind::Set { name, player: None, value } if name.word == "throw" => {
                self.only_after_throw("set throw", event, effect.span)?;
                Effect::SetThrow(self.value(value, Sort::Number, scope)?)
            }
            EffectKind::Set { name, player, value } => {
                self.assignment(name, player.as_ref(), value, scope)?
            }
            EffectKind::Capture(pieces, fate) => Effect::Capture(self.pieces(pieces, scope)?, *fate),
            EffectKind::SendTo(pieces, cell) => {
                let (pieces, cell) = (self.pieces(pieces, scope), self.value(cell, Sort::Cell, scope));
                Effect::Send(pieces?, Destination::Cell(cell?))
            }
            EffectKind::SendToReserve(pieces) => {
                Effect::Send(self.pieces(pieces, scope)?, Destination::Reserve)
            }
            EffectKind::SendOff(pieces) => Effect::Send(self.pieces(pieces, scope)?, Destination::Out),
            EffectKind::Raise(pieces) => Effect::Send(self.pieces(pieces, scope)?, Destination::Top),
            EffectKind::Change(pieces, to) => match (self.pieces(pieces, scope), self.term(to, scope)?) {
                (pieces, Term::One(Sort::Kind, kind)) => Effect::ChangeKind(pieces?, kind),
                (pieces, term @ Term::One(Sort::Colour | Sort::Player, _)) => {
                    Effect::ChangeColour(pieces?, self.as_value(term, Sort::Colour, to.span, scope)?)
                }
                (_, term) => return self.mismatch(to.span, "a kind, a colour or a player", &term),
            },
            EffectKind::Ask(ask) => self.ask(ask, effect.span, scope)?,
            EffectKind::RankBy(score) => {
                let each_player = Scope { action: Action::None, captured: false, ..scope.clone() };
                Effect::RankBy(self.value(score, Sort::Number, &each_player)?)
            }
            EffectKind::Order(order) => {
                self.order(*order, event, effect.span).map(|()| Effect::Order(*order))?
            }
        })
    }

    fn only_after_throw(&mut self, words: &str, event: Event, span: Span) -> Check<()> {
        if event == Event::AfterThrow {
            return Ok(());
        }
        self.fail(Code::OutOfPlace, span, format!("`{words}` belongs in `after throw`"))
    }

    fn order(&mut self, order: Order, event: Event, span: Span) -> Check<()> {
        match (order, event) {
            (Order::ThrowAgain | Order::PlayAgain, Event::BeforeTurn | Event::AfterTurn)
            | (Order::EndTurn, Event::AfterTurn) => self.fail_with(
                Code::OutOfPlace,
                span,
                "no turn is being played at this moment",
                "it belongs in a clause such as `after move`",
            ),
            (Order::ThrowAgain, _) => self.needs_dice("throw again", span),
            (Order::CancelThrow, _) => self.only_after_throw("cancel throw", event, span),
            (Order::ForgetPositions, _) => self.needs_history("forget positions", span),
            _ => Ok(()),
        }
    }

    fn assignment(
        &mut self,
        name: &Name,
        player: Option<&Expr>,
        value: &Expr,
        scope: &Scope,
    ) -> Check<Effect> {
        if !self.declared.contains_key(&name.word)
            && !self.spoiled.contains(&name.word)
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
        let keeper = match (player, variable.lifetime) {
            (Some(player), _) => self.keeper(found, player, scope)?,
            (None, Lifetime::PerPlayer) => Value::Slot(Slot::PLAYER),
            (None, _) => Value::Const(0),
        };
        if variable.is_set {
            return Ok(Effect::SetMembers(variable.index, self.set(value, variable.sort, scope)?));
        }
        Ok(Effect::Set(variable.index, keeper, self.value(value, variable.sort, scope)?))
    }

    fn ask(&mut self, ask: &rules_syntax::Ask, span: Span, scope: &Scope) -> Check<Effect> {
        let who = self.value(&ask.who, Sort::Player, scope);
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
            None => Value::FALSE,
        };
        Ok(Effect::Ask(Box::new(Ask { who: who?, offer, may_pass })))
    }
}
