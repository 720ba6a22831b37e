//! Lets a tool read the law's phrases at each moment at which play reads them.

use core_board::{Value, Wide};
use game_state::{ActionKind, Bindings, Fuel, Site};
use rules_ir::{ClauseId, Expr, SetExpr, Slot};

use crate::{Choice, Evaluator, Executor, Proposal, Proposals, Status};

/// One moment of play, with its `piece`, `target` and other words, in any width. Reading it changes nothing.
pub trait Moment {
    fn value(&self, expr: &Expr) -> Value;
    fn set(&self, set: &SetExpr) -> Wide<Value>;
    /// Reads the same moment with a value for a slot.
    fn with(&self, slot: Slot, value: Value, read: &mut dyn FnMut(&dyn Moment));
    /// The steps of work that reading has taken.
    fn work(&self) -> u32;
}

/// A proposed action, as an observer sees it.
#[derive(Clone, Copy, Debug)]
pub struct Proposed {
    pub kind: ActionKind,
    pub clause: ClauseId,
    pub is_answer: bool,
    pub promotion: Option<core_board::Kind>,
    pub promoted_by: Option<ClauseId>,
    pub status: Status,
    /// An earlier clause that allows the same action.
    pub repeats: Option<ClauseId>,
}

/// It is told of real play only, and not of what a look-ahead tries out.
pub trait Observer {
    fn proposed(&self, action: Proposed, moment: &dyn Moment);
    /// An action is about to be played.
    fn chosen(&self, kind: ActionKind, clause: ClauseId, moment: &dyn Moment);
    /// The event of a clause has come. It is not tried if an earlier clause has `stopped` the event.
    fn event(&self, clause: ClauseId, stopped_by: Option<ClauseId>, moment: &dyn Moment);
    /// An effect is about to run. Says whether [`Self::effect_done`] is wanted.
    fn effect(&self, site: Site, moment: &dyn Moment) -> bool;
    fn effect_done(&self, site: Site, has_changed_state: bool);
}

struct Bound<'a, const W: usize>(Evaluator<'a, W>, Bindings<W>);

impl<const W: usize> Moment for Bound<'_, W> {
    fn value(&self, expr: &Expr) -> Value {
        self.0.value(expr, &self.1)
    }

    fn set(&self, set: &SetExpr) -> Wide<Value> {
        self.0.set(set, &self.1).resize()
    }

    fn with(&self, slot: Slot, value: Value, read: &mut dyn FnMut(&dyn Moment)) {
        read(&Bound(self.0, self.1.with(slot, value)));
    }

    fn work(&self) -> u32 {
        self.0.fuel.used()
    }
}

impl<const W: usize> Executor<'_, W> {
    /// Shows the observer, if there is one, the present moment. It reads with fuel of its own.
    pub(crate) fn observe(&self, bindings: &Bindings<W>, tell: &mut dyn FnMut(&dyn Observer, &dyn Moment)) {
        if let Some(observer) = self.observer {
            tell(observer, &Bound(Evaluator { fuel: &Fuel::default(), ..self.evaluator() }, *bindings));
        }
    }

    /// Tells of clauses whose event `stopped_by` has ended before their turn came.
    pub(crate) fn observe_skipped(&self, clauses: &[ClauseId], stopped_by: ClauseId, bindings: &Bindings<W>) {
        self.observe(bindings, &mut |observer, moment| {
            clauses.iter().for_each(|&clause| observer.event(clause, Some(stopped_by), moment))
        });
    }

    pub(crate) fn observe_proposals(&self, found: &Proposals<W>) {
        let Some(observer) = self.observer else { return };
        for (alike, Proposal { choice, promoted_by, status, .. }) in found
            .all
            .chunk_by(|one, other| one.action == other.action)
            .flat_map(|alike| alike.iter().map(move |it| (alike, it)))
        {
            let repeats = alike
                .iter()
                .filter(|it| it.status == *status)
                .map(|it| it.choice.clause)
                .find(|&it| it < choice.clause);
            let evaluator = Evaluator { fuel: &Fuel::default(), tried: Some(choice), ..self.evaluator() };
            let Choice { kind, clause, is_answer, promotion, .. } = *choice;
            let action = Proposed {
                kind,
                clause,
                is_answer,
                promotion,
                promoted_by: *promoted_by,
                status: *status,
                repeats,
            };
            observer.proposed(action, &Bound(evaluator, evaluator.bindings_of_actor(choice)));
        }
    }
}
