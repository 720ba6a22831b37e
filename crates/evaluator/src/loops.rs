//! `for each`, `repeat` and `while`. Each runs all the later effects of its clause.

use core_board::{Bits, Id, NOTHING, Value};
use game_state::{Bindings, Cause, Flow, Site};
use rules_ir::{Event, Loop, Type};

use crate::Executor;

impl<const W: usize> Executor<'_, W> {
    pub(crate) fn begin_loop(
        &mut self,
        event: Event,
        site: Site,
        kind: &Loop,
        bindings: &mut Bindings<W>,
    ) -> Flow {
        let (evaluator, mut members) = (self.evaluator(), Bits::EMPTY);
        match kind {
            Loop::Each(_, _, these) => members = evaluator.set(these, bindings),
            Loop::Players(_, bits) => members.0[0] = evaluator.value(bits, bindings) as u64,
            Loop::Times(slot, times) => bindings[*slot] = evaluator.value(times, bindings),
            Loop::While(_) => {}
        }
        self.play.fuel.attribute_to(site.clause);
        self.run_loop(event, site, kind, members, bindings)
    }

    /// Runs the rounds that are left. If one of them asks, the loop waits in a frame of its own.
    pub(crate) fn run_loop(
        &mut self,
        event: Event,
        site: Site,
        kind: &Loop,
        mut rest: Bits<W>,
        bindings: &mut Bindings<W>,
    ) -> Flow {
        let order: Vec<Value> = match kind {
            Loop::Each(_, Type::Piece, _) => self.in_order(rest.cast()).into_iter().map(Id::value).collect(),
            _ => rest.into_iter().collect(),
        };
        let mut order = order.into_iter();
        loop {
            match kind {
                Loop::Each(slot, ..) | Loop::Players(slot, _) => {
                    bindings[*slot] = order.next().unwrap_or(NOTHING);
                    rest = rest - Bits::only(bindings[*slot]);
                }
                Loop::Times(slot, _) => bindings[*slot] = bindings[*slot].max(0) - 1,
                Loop::While(condition) if self.evaluator().holds_in(site.clause, condition, bindings) => {}
                Loop::While(_) => return Flow::Done,
            }
            if kind.slot().is_some_and(|slot| bindings[slot] == NOTHING) {
                return Flow::Done;
            }
            let flow = match self.play.fuel.spend(4) {
                true => self.run_effects(event, Site { effect: site.effect + 1, ..site }, bindings),
                false => self.play.fail(Cause::TooMuchWork, None),
            };
            if flow != Flow::Done {
                let flow = self.play.interrupt(flow, event, site, *bindings);
                self.play
                    .suspended
                    .last_mut()
                    .filter(|_| flow == Flow::Asked)
                    .into_iter()
                    .for_each(|it| it.rest = rest);
                return flow;
            }
        }
    }
}
