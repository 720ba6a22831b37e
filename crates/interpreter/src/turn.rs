//! From one throw or choice to the next.

use core_board::{Player, encode};
use evaluator::Evaluator;
use game_state::{ActiveRules, Cause, Flow, Stage, State, TraceEvent, limits};
use rules_ir::{Effect, Event, Law, Order, Verb};

use crate::backend::Backend;

/// The points of a turn at which play can go on by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// Play again, throw again, or end the turn.
    Proceed,
    EndTurn,
    NextPlayer,
    BeginTurn,
    /// The `before turn` clauses have run.
    OpenTurn,
    Offer,
    /// Somebody must throw or choose, or the game is over.
    Wait,
}

pub(crate) struct Turn<'a, const W: usize, B> {
    pub rules: &'a ActiveRules,
    pub backend: B,
}

impl<const W: usize, B: Backend<W>> Turn<'_, W, B> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn state(&mut self) -> &mut State<W> {
        &mut self.backend.play().state
    }

    /// Runs `before game` on the set-up, and begins the first turn.
    pub fn begin_game(&mut self) {
        let phase = self.fire(Event::BeforeGame);
        self.advance_aside(phase);
    }

    /// Begins the turn of a position that was read. Its variables are kept as they are.
    pub fn begin(&mut self) {
        self.advance_aside(Phase::BeginTurn);
    }

    /// Takes an outcome of the dice, whose sum is `throw`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn apply_roll(&mut self, outcome: usize, throw: i32) {
        let play = self.backend.play();
        play.fuel.refill();
        play.tally.throws += 1;
        if self.rules.has_special_throws && self.special_throw(outcome, throw) {
            return;
        }
        let state = self.state();
        (state.throw, state.outcome, state.mid_turn) = (throw, outcome, true);
        match self.fire(Event::AfterThrow) {
            Phase::Offer => self.advance(Phase::Offer),
            phase => self.advance_aside(phase),
        }
    }

    /// Takes a throw that an `ask` waits for, and says so; or else takes up the dice that actions will spend.
    #[inline(never)]
    fn special_throw(&mut self, outcome: usize, throw: i32) -> bool {
        let (rules, play) = (self.rules, self.backend.play());
        let outcomes = rules.equipment.dice.as_ref().map_or(&[][..], |dice| &dice.outcomes);
        let asked =
            play.suspended.last().and_then(|it| Evaluator::new(rules, play, &[]).open_throw(rules, it));
        let Some((_, variable, among)) = asked else {
            play.state.hand = outcomes[outcome].hand;
            return false;
        };
        play.state.mid_turn = true;
        play.state.variables[variable] = match among.map(|cells| (cells, cells.len().max(1))) {
            None => throw,
            // The outcomes that are left over would favour the first cells, so the player throws again.
            Some((_, count)) if outcome >= outcomes.len() / count * count => return true,
            Some((cells, count)) => encode(cells.select(outcome % count)),
        };
        let (root, base) = (play.suspended[0].event, play.suspended.len());
        self.go_on(root, base, Flow::Done);
        true
    }

    /// Plays one of the legal choices, which `is_real` if there are others.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn choose(&mut self, choice: B::Choice, is_real: bool) {
        let play = self.backend.play();
        play.fuel.refill();
        play.state.mid_turn = true;
        play.tally.choices += 1;
        play.tally.real_choices += u32::from(is_real);
        if !play.suspended.is_empty() {
            return self.answer(choice);
        }
        match self.backend.perform(choice) {
            Flow::Done => self.advance(Phase::Proceed),
            flow => {
                let phase = self.phase_after(Event::After(Verb::Play), flow, 0);
                self.advance_aside(phase);
            }
        }
    }

    /// Plays an answer, and goes on with the events that waited for it.
    #[inline(never)]
    fn answer(&mut self, choice: B::Choice) {
        let suspended = &self.backend.play().suspended;
        let (root, base, flow) = (suspended[0].event, suspended.len(), self.backend.perform(choice));
        self.go_on(root, base, flow);
    }

    /// Runs the suspended frames until one asks again. Those from `base` on are new.
    fn go_on(&mut self, root: Event, mut base: usize, mut flow: Flow) {
        while flow == Flow::Done
            && let Some(frame) = self.backend.play().suspended.pop()
        {
            base = self.backend.play().suspended.len();
            flow = self.backend.resume(frame);
        }
        let phase = self.phase_after(root, flow, base);
        self.advance_aside(phase);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn fire(&mut self, event: Event) -> Phase {
        let flow = if self.rules.reactions(event).is_empty() { Flow::Done } else { self.backend.fire(event) };
        self.phase_after(event, flow, 0)
    }

    /// What follows the effects that began with the event `root`. The frames from `base` on are new.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn phase_after(&mut self, root: Event, flow: Flow, base: usize) -> Phase {
        let play = self.backend.play();
        match (flow, root) {
            (Flow::Done, Event::BeforeGame) => (play.state.mid_turn = false, Phase::BeginTurn).1,
            (Flow::Done, Event::BeforeTurn) => Phase::OpenTurn,
            (Flow::Done, Event::AfterThrow) => Phase::Offer,
            (Flow::Done, Event::AfterTurn) => Phase::NextPlayer,
            (Flow::Done | Flow::ThrowCancelled, _) => Phase::Proceed,
            (Flow::Asked, _) => {
                play.suspended[base..].reverse();
                Phase::Wait
            }
            (Flow::TurnEnded | Flow::Stopped, _) => {
                play.suspended.clear();
                (play.state.throw_again, play.state.play_again) = (false, false);
                match root {
                    _ if play.state.stage == Stage::Over || play.halt.is_some() => Phase::Wait,
                    Event::BeforeGame | Event::AfterTurn => Phase::NextPlayer,
                    _ => Phase::EndTurn,
                }
            }
        }
    }

    /// Goes on until somebody must throw or choose. The first round is inlined, since its phase is known.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self, phase: Phase) {
        let phase = self.advance_phase(phase);
        if phase != Phase::Wait || self.backend.play().fuel.is_spent() {
            self.advance_aside(phase);
        }
    }

    #[inline(never)]
    fn advance_aside(&mut self, mut phase: Phase) {
        let mut rounds = 0;
        while phase != Phase::Wait {
            rounds += 1;
            phase = if rounds > limits::IDLE_TURNS { self.give_up() } else { self.advance_phase(phase) };
        }
        if self.backend.play().fuel.is_spent() {
            self.backend.play().fail(Cause::TooMuchWork, None);
        }
    }

    /// Goes on as far as the next throw or offer. Each phase leads only to later ones.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance_phase(&mut self, mut phase: Phase) -> Phase {
        if phase == Phase::Proceed {
            phase = match (std::mem::take(&mut self.state().play_again), self.state().throw_again) {
                (true, _) => Phase::Offer,
                (false, true) => return self.await_throw(),
                (false, false) => Phase::EndTurn,
            };
        }
        if phase == Phase::EndTurn {
            phase = self.fire(Event::AfterTurn);
        }
        if phase == Phase::NextPlayer {
            phase = self.next_player();
        }
        if phase == Phase::BeginTurn {
            self.backend.play().tally.turns += 1;
            phase = self.fire(Event::BeforeTurn);
        }
        match phase {
            Phase::OpenTurn if self.rules.throws_each_turn => {
                if self.is_drawn(true) {
                    Phase::Wait
                } else {
                    self.await_throw()
                }
            }
            Phase::OpenTurn | Phase::Offer => self.offer(phase == Phase::OpenTurn),
            _ => phase,
        }
    }

    #[cold]
    fn give_up(&mut self) -> Phase {
        let laws = &self.rules.laws;
        let skips = |&clause: &usize| {
            matches!(laws[clause], Law::React { event: Event::Stuck | Event::BeforeTurn, .. })
        };
        self.backend.play().fail(Cause::IdleTurns, (0..laws.len()).filter(skips));
        Phase::Wait
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn await_throw(&mut self) -> Phase {
        let state = self.state();
        (state.stage, state.to_act, state.throw, state.outcome, state.hand, state.throw_again) =
            (Stage::Throw, state.turn, 0, 0, 0, false);
        Phase::Wait
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_player(&mut self) -> Phase {
        let (players, variables) = (self.rules.equipment.players.len(), &self.rules.variables);
        let state = &mut self.backend.play().state;
        for _ in 0..players {
            let next = state.turn.index() + 1;
            state.turn = Player::new(if next == players { 0 } else { next });
            if state.places[state.turn.index()] == 0 {
                break;
            }
        }
        state.pass_turn_to(variables, state.turn);
        Phase::BeginTurn
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn offer(&mut self, opens_turn: bool) -> Phase {
        let (dice, state) = (&self.rules.equipment.dice, &mut self.backend.play().state);
        (state.stage, state.to_act) = (Stage::Choose, state.turn);
        if let Some(dice) = dice.as_ref().filter(|_| state.hand != 0) {
            state.throw = dice.hands[usize::from(state.hand)].sum;
        }
        // Finding the choices may start afresh on the evaluator, which would forget an overflow in the effects.
        if self.backend.play().fuel.overflowed().is_some() {
            return (self.backend.play().fail(Cause::Overflow, None), Phase::Wait).1;
        }
        if opens_turn && self.rules.counts_before_choices {
            self.count_before_choices();
        }
        let has_choices = self.backend.find_choices();
        if self.backend.play().halt.is_some() {
            return Phase::Wait;
        }
        if !has_choices {
            return self.stuck(opens_turn);
        }
        if opens_turn {
            self.is_drawn(true);
        }
        Phase::Wait
    }

    #[cold]
    fn count_before_choices(&mut self) {
        self.backend.find_choices();
        self.remember_position();
    }

    /// Only the first `when stuck` that fits is run. One that ends the game comes before any draw by count.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn stuck(&mut self, opens_turn: bool) -> Phase {
        if opens_turn {
            let (laws, has_draws) = (&self.rules.laws, !self.rules.draws.is_empty());
            let ends_game = |clause: usize| laws[clause].effects().iter().any(Effect::awards_places);
            let may_draw = has_draws && !self.backend.stuck_clause().is_some_and(ends_game);
            if self.is_drawn(may_draw) {
                return Phase::Wait;
            }
        }
        let flow = self.backend.run_stuck().unwrap_or_else(|| {
            let play = self.backend.play();
            play.fail(
                if play.fuel.is_spent() { Cause::TooMuchWork } else { Cause::Stuck(play.state.turn) },
                None,
            )
        });
        self.phase_after(Event::Stuck, flow, 0)
    }

    /// Remembers the position at the start of a turn, and if `may_draw`, tries each `draw when`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_drawn(&mut self, may_draw: bool) -> bool {
        if self.rules.history.is_some() && !self.rules.counts_before_choices {
            self.remember_position();
        }
        may_draw && !self.rules.draws.is_empty() && self.try_draws()
    }

    #[inline(never)]
    fn remember_position(&mut self) {
        if self.rules.history.is_some() {
            let hash = self.backend.hash_remembered();
            self.backend.play().remember_position(hash, self.rules);
        }
    }

    #[inline(never)]
    fn try_draws(&mut self) -> bool {
        let Some(clause) = self.backend.draw_clause() else { return false };
        let player = self.state().turn;
        self.backend.trace(clause, player, TraceEvent::Ordered(Order::Draw));
        self.backend.play().state.end_game(&self.rules.equipment);
        true
    }
}
