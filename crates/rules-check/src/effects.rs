//! What follows `do`.

use diagnostics::{Code, Span};
use rules_ir::{Ask, Destination, Effect, Event, Expr, Fate, Loop, Node, Property, SetExpr, Type, Verb};
use rules_syntax::{EffectKind, EffectNode, ExprKind, ExprNode, LegNode, Order};

use crate::SymbolKind;
use crate::aggregates::{Domain, sum_over};
use crate::checker::{CheckResult, Checker, Reported};
use crate::coerce::Typed;
use crate::scope::{ActionScope, Scope};

impl Checker<'_> {
    pub fn effects(
        &mut self,
        effects: &[EffectNode],
        event: Event,
        scope: &Scope,
    ) -> CheckResult<Vec<Effect>> {
        let (mut scope, mut checked) = (scope.clone(), Vec::new());
        for effect in effects {
            checked.push(self.effect(effect, event, &mut scope));
            // The later effects would only say that they do not know the loop's word.
            if checked.last().is_some_and(Result::is_err) && matches!(effect.kind, EffectKind::ForEach(..)) {
                return Err(Reported);
            }
        }
        checked.into_iter().collect()
    }

    /// A loop adds its word to the scope of the later effects.
    fn effect(&mut self, effect: &EffectNode, event: Event, scope: &mut Scope) -> CheckResult<Effect> {
        Ok(match &effect.kind {
            EffectKind::Set { name, keeper: None, value } if name.word == "throw" => {
                self.only_after_throw("set throw", event, effect.span)?;
                if self.spends_dice() {
                    let message = "the throw cannot be set where the dice are spent one at a time";
                    return self.fail(Code::OutOfPlace, effect.span, message);
                }
                Effect::SetThrow(self.value(value, Type::Number, scope)?)
            }
            EffectKind::Set { name, keeper, value } => {
                self.assignment(name, keeper.as_ref(), value, scope)?
            }
            EffectKind::ForEach(members, name) => {
                let (domain, slot) =
                    (self.domain(members, scope)?, rules_ir::Slot::binder(scope.binders.len()));
                (*scope, _) =
                    self.bind(name.as_ref().map(|it| it.word.as_str()), domain.ty(), members.span, scope)?;
                Effect::Loop(match domain {
                    Domain::Set(ty, set) => Loop::Each(slot, ty, set),
                    Domain::Players(players) => {
                        Loop::Players(slot, sum_over(players, |it| Expr::Const(1 << it)))
                    }
                })
            }
            EffectKind::Repeat(times) => {
                let (number, slot) =
                    (self.value(times, Type::Number, scope), rules_ir::Slot::binder(scope.binders.len()));
                (*scope, _) = self.bind(Some(""), Type::Number, times.span, scope)?;
                Effect::Loop(Loop::Times(slot, number?))
            }
            EffectKind::While(condition) => Effect::Loop(Loop::While(self.truth(Some(condition), scope)?)),
            EffectKind::GiveTurn(_) if !matches!(event, Event::BeforeGame | Event::AfterTurn) => {
                return self.fail(
                    Code::OutOfPlace,
                    effect.span,
                    "`give turn` belongs in `before game` or `after turn`",
                );
            }
            EffectKind::GiveTurn(player) => Effect::GiveTurn(self.value(player, Type::Player, scope)?),
            EffectKind::AskThrow { who, variable, among } => {
                self.ask_throw(who, variable, among.as_ref(), effect.span, scope)?
            }
            EffectKind::CaptureTo(pieces, name) => {
                let (pieces, reserve) =
                    (self.pieces(pieces, scope), self.expect(&name.word, SymbolKind::Reserve, name.span));
                Effect::Capture(pieces?, Fate::NamedReserve(reserve?))
            }
            EffectKind::SendTo(pieces, place)
                if let ExprKind::Name(name) = &*place.kind
                    && let Some(reserve) = self.find(name, SymbolKind::Reserve, place.span) =>
            {
                Effect::Send(self.pieces(pieces, scope)?, Destination::NamedReserve(reserve))
            }
            EffectKind::SendBy(piece, legs) => self.send_by(piece, legs, scope)?,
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
                let each_player = Scope {
                    action: ActionScope::None,
                    captured: false,
                    choosing: false,
                    hidden_binders: scope.binders.len(),
                    ..scope.clone()
                };
                Effect::RankBy(self.value(score, Type::Number, &each_player)?)
            }
            EffectKind::Order(order) => {
                self.order(*order, event, effect.span).map(|()| Effect::Order(*order))?
            }
        })
    }

    fn send_by(&mut self, piece: &ExprNode, legs: &[LegNode], scope: &Scope) -> CheckResult<Effect> {
        let (legs, span, piece) =
            (self.motion(legs, scope), piece.span, self.value(piece, Type::Piece, scope)?);
        self.count_phrases(Node::Expr(&piece).size(), 2, span)?;
        let [from, colour] =
            [Property::Cell, Property::Colour].map(|it| Box::new(piece.clone().property(it)));
        let first = Expr::At(Box::new(SetExpr::Walk(legs?, from, colour)), Box::new(Expr::Const(1)));
        Ok(Effect::Send(SetExpr::Only(Box::new(piece)), Destination::Cell(first)))
    }

    fn only_after_throw(&mut self, words: &str, event: Event, span: Span) -> CheckResult<()> {
        if event == Event::AfterThrow {
            return Ok(());
        }
        let help = "if it depends on an answer, `remember` that, and read it in an `after throw` that follows the `ask`";
        let error = diagnostics::Diagnostic::error(
            Code::OutOfPlace,
            span,
            format!("`{words}` belongs in `after throw`"),
        );
        Err(self.report(if matches!(event, Event::After(_)) { error.help(help) } else { error }))
    }

    fn order(&mut self, order: Order, event: Event, span: Span) -> CheckResult<()> {
        match (order, event) {
            (
                Order::ThrowAgain | Order::PlayAgain,
                Event::BeforeGame | Event::BeforeTurn | Event::AfterTurn,
            )
            | (Order::EndTurn, Event::BeforeGame | Event::AfterTurn) => self.fail_with(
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
