//! Phrases that look at other actions and other positions.

use core_board::{Cell, Location, PieceId, Register};
use game_state::{ActionKind, ActiveRules, Bindings, Flow, Play};
use rules_ir::{Can, Expr, Slot};

use crate::{Choice, Evaluator, Executor};

/// Copying a state costs this much fuel for each word of width.
const COPY_COST: u32 = 8;

impl<const W: usize> Evaluator<'_, W> {
    /// Tries `allow` and `forbid`, less the clauses that look ahead themselves.
    pub(crate) fn can(&self, can: &Can, outer: &Bindings<W>) -> bool {
        let Some(rules) = self.rules else { return false };
        let (board, who, mut outer) = (self.board(), self.set(&can.who, outer).cast(), *outer);
        let to = can.to.as_ref().map(|to| self.set(to, &outer).cast::<Cell>());
        outer[Slot::THROW] = self.value(&can.throw, &outer);
        let is_forbidden = |kind: ActionKind, bindings: &Bindings<W>| {
            rules
                .forbids
                .iter()
                .any(|forbid| !forbid.looks_ahead && self.applies(forbid, kind, bindings) == Ok(true))
        };
        let mut found = false;
        for &colour in &self.equipment.colours {
            let pieces = who & board.pieces(Register::of_colour(colour));
            // A neutral piece would be moved by the player whose turn it is.
            let mover = self.equipment.owner(colour).unwrap_or(self.state.turn);
            let own = Bindings::new(mover, outer[Slot::THROW]);
            for allow in
                rules.allows.iter().filter(|allow| !allow.looks_ahead && can.verb.covers(allow.offer.verb))
            {
                if found || pieces.is_empty() {
                    break;
                }
                let pieces = pieces & self.set(&allow.offer.subject, &own).cast();
                let blank = Choice::pass(mover, allow.clause, false);
                self.each_reached(&allow.offer, pieces, blank, &own, &mut |choice, bindings| {
                    found = found
                        || to.is_none_or(|to| choice.target.is_some_and(|target| to.contains(target)))
                            && allow.offer.conditions.iter().all(|part| self.holds(&part.value, bindings))
                            && !is_forbidden(choice.kind, bindings)
                            && self.holds(&can.condition, &choice.bind(outer, board));
                });
            }
        }
        found
    }

    pub(crate) fn any_choice(&self, condition: &Expr, outer: &Bindings<W>) -> bool {
        self.choices
            .iter()
            .any(|choice| !self.fuel.is_spent() && self.holds(condition, &choice.bind(*outer, self.board())))
    }

    /// Plays an action on a copy, up to the first `ask`.
    fn try_out(&self, rules: &ActiveRules, choice: &Choice<W>, play: &mut Play<W>) -> Flow {
        self.fuel.spend(COPY_COST * W as u32);
        play.fuel.set_used(self.fuel.used());
        let flow = Executor { rules, play, choices: &mut Vec::new(), trace: None }.perform(choice);
        self.fuel.set_used(play.fuel.used());
        flow
    }

    pub(crate) fn afterwards(&self, condition: &Expr, bindings: &Bindings<W>) -> bool {
        let (Some(rules), Some(choice), false) = (self.rules, self.tried, self.is_hypothetical) else {
            return false;
        };
        let mut play = Play::hypothetical(self.state);
        self.try_out(rules, choice, &mut play);
        Evaluator { state: &play.state, choices: &[], tried: None, is_hypothetical: true, ..*self }
            .holds(condition, bindings)
    }

    pub(crate) fn have_same_effect(&self, rules: &ActiveRules, one: &Choice<W>, other: &Choice<W>) -> bool {
        let [one, other] = [one, other].map(|choice| {
            let mut play = Play::hypothetical(self.state);
            // Something to forget, so that `forget positions` always shows as a difference.
            play.history.push(0);
            let ends_turn = self.try_out(rules, choice, &mut play) == Flow::TurnEnded;
            let waiting: Vec<_> = play.suspended.iter().map(|frame| frame.at).collect();
            (play.state, waiting, ends_turn, play.history)
        });
        one == other
    }

    pub(crate) fn supposing(
        &self,
        piece: PieceId,
        cell: Cell,
        condition: &Expr,
        bindings: &Bindings<W>,
    ) -> bool {
        let mut state = *self.state;
        state.board.send(piece, Location::On(cell));
        self.fuel.spend(COPY_COST * W as u32)
            && Evaluator { state: &state, choices: &[], tried: None, ..*self }.holds(condition, bindings)
    }
}
