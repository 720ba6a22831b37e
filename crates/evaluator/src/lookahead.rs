//! Phrases that look at other actions and other positions.

use core_board::{Cell, Location, PieceId, PieceSet, Player, Register};
use game_state::{ActionKind, ActiveRules, Bindings, Flow, Play, Spend};
use rules_ir::{Can, Expr, Slot, Verb};

use crate::{Choice, Evaluator, Executor};

/// Copying a state costs this much fuel for each word of width.
const COPY_COST: u32 = 8;

impl<const W: usize> Evaluator<'_, W> {
    pub(crate) fn can(&self, can: &Can, outer: &Bindings<W>) -> bool {
        let Some(rules) = self.rules else { return false };
        let (board, who) = (self.board(), self.set(&can.who, outer).cast());
        let to = can.to.as_ref().map(|to| self.set(to, outer).cast::<Cell>());
        let spends =
            if can.spends { self.spends() } else { vec![Spend::free(self.value(&can.throw, outer))] };
        let is_meant = |choice: &Choice<W>| {
            let mut bindings = choice.bind(*outer, board);
            (bindings[Slot::THROW], bindings[Slot::SPENT]) = (choice.spend.throw, choice.spend.count.into());
            to.is_none_or(|to| choice.target.is_some_and(|target| to.contains(target)))
                && self.holds(&can.condition, &bindings)
        };
        self.equipment.colours.iter().any(|&colour| {
            let pieces = who & board.pieces(Register::of_colour(colour));
            // A neutral piece would be moved by the player whose turn it is.
            let mover = self.equipment.owner(colour).unwrap_or(self.state.turn);
            let is_of_them = |it: &Choice<W>| {
                can.verb.covers(it.kind.verb())
                    && it.piece.is_some_and(|piece| {
                        pieces.contains(piece)
                            || it.kind == ActionKind::Place
                                && (pieces & board.pieces(Register::WAITING))
                                    .meets(board.alike(board.piece(piece)))
                    })
            };
            match can.legally {
                _ if pieces.is_empty() => false,
                true => self
                    .offered(rules, mover, &spends)
                    .legal()
                    .any(|it| is_of_them(&it.choice) && is_meant(&it.choice)),
                false => spends
                    .iter()
                    .any(|&spend| self.is_allowed(rules, can.verb, pieces, (mover, spend), &is_meant)),
            }
        })
    }

    /// Tries `allow` and `forbid`, less the clauses that look ahead themselves.
    fn is_allowed(
        &self,
        rules: &ActiveRules,
        verb: Verb,
        pieces: PieceSet<W>,
        (mover, spend): (Player, Spend),
        is_meant: &dyn Fn(&Choice<W>) -> bool,
    ) -> bool {
        let is_forbidden = |kind: ActionKind, bindings: &Bindings<W>| {
            rules
                .forbids
                .iter()
                .any(|forbid| !forbid.looks_ahead && self.applies(forbid, kind, bindings) == Ok(true))
        };
        let own = Bindings::spending(mover, spend);
        rules.allows.iter().filter(|allow| !allow.looks_ahead && verb.covers(allow.offer.verb)).any(|allow| {
            let (pieces, mut found) = (pieces & self.set(&allow.offer.subject, &own).cast(), false);
            let blank = Choice::pass(mover, spend, allow.clause, false);
            self.each_reached(&allow.offer, pieces, blank, &own, &mut |choice, bindings| {
                found = found
                    || allow.offer.conditions.iter().all(|part| self.holds(&part.value, bindings))
                        && is_meant(&choice)
                        && !is_forbidden(choice.kind, bindings);
            });
            found
        })
    }

    pub(crate) fn any_choice(&self, condition: &Expr, outer: &Bindings<W>) -> bool {
        self.choices
            .iter()
            .any(|choice| !self.fuel.is_spent() && self.holds(condition, &choice.bind(*outer, self.board())))
    }

    /// Plays an action on a copy, up to the first `ask`.
    fn try_out(&self, rules: &ActiveRules, choice: &Choice<W>, play: &mut Play<W>) -> Flow {
        self.fuel.spend(COPY_COST * W as u32);
        play.fuel.copy_from(self.fuel);
        let flow =
            Executor { rules, play, choices: &mut Vec::new(), trace: None, observer: None }.perform(choice);
        self.fuel.copy_from(&play.fuel);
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
        self.rules.into_iter().for_each(|rules| state.send(&rules.variables, piece, Location::On(cell)));
        self.fuel.spend(COPY_COST * W as u32)
            && Evaluator { state: &state, choices: &[], tried: None, ..*self }.holds(condition, bindings)
    }
}
