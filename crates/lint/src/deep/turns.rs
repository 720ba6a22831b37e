//! What becomes of `throw again` and `play again`: one that is lost, and one that keeps the turn from passing.

use std::collections::BTreeMap;

use diagnostics::{Code, Diagnostic, Span};
use interpreter::{Position, Stage, TraceEvent};
use rules_ir::{Clause, ClauseId, Effect, Event, Law, Lifetime, Order};

use super::command::Line;
use crate::context::LintContext;

/// How often an order must have been given for what always follows it to count.
const MANY_ORDERS: u32 = 100;

#[derive(Default)]
struct Orders {
    given: u32,
    honoured: u32,
    /// The turns in which it was given, and those of them that then passed with no player stuck.
    turns: u32,
    turns_passed: u32,
    /// The clause that ended the turn first, whether it was a `when stuck`, and the shortest line to that.
    lost: Option<(ClauseId, bool, Line)>,
}

#[derive(Default)]
pub(super) struct Turns {
    orders: BTreeMap<(ClauseId, bool), Orders>,
    /// The orders of this turn, each with whether it is for a throw; and those that are not yet carried out.
    in_turn: Vec<(ClauseId, bool)>,
    pending: Vec<(ClauseId, bool)>,
}

impl Turns {
    pub fn begin(&mut self) {
        self.in_turn.clear();
        self.pending.clear();
    }

    pub fn step(&mut self, before: &Position, after: &Position, line: &dyn Fn() -> Line) {
        let (mut stuck, mut has_passed) = (None, after.tally().turns != before.tally().turns);
        for entry in after.trace().iter().take_while(|entry| entry.player == before.turn()) {
            match entry.event {
                TraceEvent::Stuck => stuck = Some(entry.clause),
                TraceEvent::Ordered(order @ (Order::ThrowAgain | Order::PlayAgain)) => {
                    let key = (entry.clause, order == Order::ThrowAgain);
                    let orders = self.orders.entry(key).or_default();
                    orders.given += 1;
                    if !self.in_turn.contains(&key) {
                        orders.turns += 1;
                        self.in_turn.push(key);
                    }
                    self.pending.push(key);
                }
                TraceEvent::Ordered(Order::EndTurn) => {
                    let is_stuck = stuck == Some(entry.clause);
                    // A player who may play again and cannot has had what was promised.
                    for key in self.pending.drain(..).filter(|key| key.1 || !is_stuck) {
                        let (lost, line) = (&mut self.orders.entry(key).or_default().lost, line());
                        if lost
                            .as_ref()
                            .is_none_or(|it| (!is_stuck, line.actions.len()) < (!it.1, it.2.actions.len()))
                        {
                            *lost = Some((entry.clause, is_stuck, line));
                        }
                    }
                    has_passed = true;
                    break;
                }
                _ => {}
            }
        }
        let is_honoured = |key: &mut (ClauseId, bool)| {
            after.asked_by().is_none() && (after.stage() == Stage::Throw || !key.1)
        };
        for key in self.pending.extract_if(.., is_honoured).filter(|_| !has_passed) {
            self.orders.entry(key).or_default().honoured += 1;
        }
        if has_passed {
            for key in self.in_turn.iter().filter(|_| stuck.is_none()) {
                self.orders.entry(*key).or_default().turns_passed += 1;
            }
            self.begin();
        }
    }

    pub fn findings(&self, context: &LintContext) -> Vec<(Diagnostic, Option<&Line>)> {
        let each = self.orders.iter().filter_map(|(&(clause, is_throw), orders)| {
            let clause = &context.book.clauses[clause];
            let order = if is_throw { Order::ThrowAgain } else { Order::PlayAgain };
            let span = context
                .effect_span(clause, clause.law.effects().iter().position(|it| *it == Effect::Order(order))?);
            let endless = || Some((endless_turn(context, span, is_throw, orders)?, None));
            endless().or_else(|| {
                let (ending, is_stuck, line) = orders
                    .lost
                    .as_ref()
                    .filter(|it| it.1 || orders.honoured == 0 && orders.given >= MANY_ORDERS / 4)?;
                Some((
                    lost(context, clause, [span, context.book.clauses[*ending].span], is_throw, *is_stuck)?,
                    Some(line),
                ))
            })
        });
        each.collect()
    }
}

fn endless_turn(context: &LintContext, span: Span, is_throw: bool, orders: &Orders) -> Option<Diagnostic> {
    // A game that keeps count within a turn may mean it to go on until nothing is left to do.
    let keeps_count =
        context.book.variables.iter().any(|it| matches!(it.lifetime, Lifetime::PerTurn | Lifetime::PerPiece));
    let is_endless = orders.given >= MANY_ORDERS.max(2 * orders.turns).max(50 * orders.turns_passed);
    let has_others = context.layouts.iter().all(|it| it.players.len() > 1);
    (is_endless && has_others && context.owns(span) && (is_throw || !keeps_count)).then(|| {
        let same_throw = (!is_throw && context.book.equipment.dice.is_some())
            .then_some("`play again` plays the same throw once more; for a new one, write `throw again`");
        let warning =
            Diagnostic::warning(Code::EndlessTurn, span, "once this has run, the turn hardly ever passes")
                .help("it runs again after each action, until the player is stuck; narrow its `when`");
        same_throw.into_iter().fold(warning, Diagnostic::help)
    })
}

fn lost(
    context: &LintContext,
    clause: &Clause,
    [order, ending]: [Span; 2],
    is_throw: bool,
    is_stuck: bool,
) -> Option<Diagnostic> {
    let (message, help) = if is_stuck {
        let is_by_throw = matches!(clause.law, Law::React { event: Event::AfterThrow, .. });
        let when = context
            .condition(clause)
            .filter(|_| is_by_throw)
            .map_or("…".into(), |it| context.source(it.span));
        let message = "a throw that has been earned is lost when the player has no action".into();
        (message, format!("to keep it, put `when stuck and {when} do throw again` before that clause"))
    } else {
        let message =
            format!("the {} that this earns is always lost", if is_throw { "throw" } else { "action" });
        (message, "a turn ends by itself, with no clause".into())
    };
    let help = format!("`end turn` takes it away; {help}");
    let (span, other, note) = match context.owns(order) {
        true => (order, ending, "this ends the turn first"),
        false => (ending, order, "it is earned here"),
    };
    context
        .owns(span)
        .then(|| Diagnostic::warning(Code::LostThrow, span, message).label(other, note).help(help))
}
