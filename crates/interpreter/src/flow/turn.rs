//! From one throw or choice to the next.

use core_board::{Bits, Id, Register};
use rules_check::{Event, Law, Order, Slot, Verb};

use super::{Flow, Play};
use crate::action::Group;
use crate::fault::{Cause, Trouble};
use crate::judge::{Proposals, Scene, Standing};
use crate::rules::{CHUNK, Rules};
use crate::{Action, Happening, Stage, Told, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    BeginTurn,
    OpenTurn,
    Offer,
    /// Play again, throw again, or end the turn.
    Proceed,
    EndTurn,
    PassOn,
    Wait,
}

impl<const W: usize> Play<W> {
    /// Begins the turn of a position that was set up or read. Its variables are kept as they are.
    pub fn open(&mut self, rules: &Rules<W>) {
        self.work.reset();
        self.advance(rules, Next::BeginTurn);
    }

    #[inline(always)]
    pub fn throw(&mut self, rules: &Rules<W>, outcome: usize) {
        if let Some(thrown) = rules.equipment.dice.as_ref().and_then(|dice| dice.outcomes.get(outcome)) {
            let next = self.cast(rules, outcome, thrown.sum);
            self.advance(rules, next);
        }
    }

    #[inline(always)]
    pub(super) fn cast(&mut self, rules: &Rules<W>, outcome: usize, sum: i32) -> Next {
        self.work.reset();
        (self.state.throw, self.state.outcome, self.state.mid_turn) = (sum, outcome, true);
        self.tally.throws += 1;
        self.fire(rules, Event::AfterThrow)
    }

    /// Plays one member of one of the choices.
    #[inline(always)]
    pub fn choose(&mut self, rules: &Rules<W>, group: &Group<W>, member: Id) {
        let next = self.commit(rules, group, member);
        self.advance(rules, next);
    }

    #[inline(always)]
    pub(super) fn commit(&mut self, rules: &Rules<W>, group: &Group<W>, member: Id) -> Next {
        self.work.reset();
        self.state.mid_turn = true;
        if let Some(root) = self.chain.first() {
            self.answer(rules, root.event, group, member)
        } else {
            let flow = self.perform(rules, group, member);
            self.after(Event::After(Verb::Play), flow)
        }
    }

    #[inline(never)]
    fn answer(&mut self, rules: &Rules<W>, root: Event, group: &Group<W>, member: Id) -> Next {
        let flow = match self.perform(rules, group, member) {
            Flow::Done => self.resume(rules),
            flow => flow,
        };
        self.after(root, flow)
    }

    /// The group and member of a legal choice.
    #[inline]
    pub fn find(&self, action: Action) -> Option<(Group<W>, Id)> {
        let member_of = |group: &Group<W>| match action {
            Action::Move { to, .. } | Action::Place { to, .. } => to,
            _ => group.targets.lowest(),
        };
        let is_it = |group: &&Group<W>| {
            group.targets.contains(member_of(group))
                && group.action(member_of(group), &self.state.board) == action
        };
        self.choices.iter().find(is_it).map(|group| (*group, member_of(group)))
    }

    #[inline(always)]
    fn fire(&mut self, rules: &Rules<W>, event: Event) -> Next {
        let flow = if rules.plain.reactions(event).is_empty() {
            Flow::Done
        } else {
            let reactions = self.program(rules, self.state.turn).reactions(event);
            self.start_chain(rules, reactions, event, &mut Scene::new(self.state.turn, self.state.throw))
        };
        self.after(event, flow)
    }

    /// What follows a chain of effects that began with `root`.
    #[inline(always)]
    pub(super) fn after(&mut self, root: Event, flow: Flow) -> Next {
        match (flow, root) {
            (Flow::Done, Event::BeforeTurn) => Next::OpenTurn,
            (Flow::Done, Event::AfterThrow) => Next::Offer,
            (Flow::Done, Event::AfterTurn) => Next::PassOn,
            (Flow::Done | Flow::ThrowCancelled, _) => Next::Proceed,
            (Flow::Asked, _) => Next::Wait,
            (Flow::Halted, _) => {
                self.chain.clear();
                (self.state.throw_again, self.state.play_again) = (false, false);
                match root {
                    _ if self.state.stage == Stage::Over || self.trouble.is_some() => Next::Wait,
                    Event::AfterTurn => Next::PassOn,
                    _ => Next::EndTurn,
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn advance(&mut self, rules: &Rules<W>, mut next: Next) {
        let mut rounds = 0;
        while next != Next::Wait {
            rounds += 1;
            next = if rounds > limits::IDLE_TURNS { self.give_up(rules) } else { self.round(rules, next) };
        }
        if self.work.is_spent() {
            self.run_out();
        }
    }

    /// Goes on from `next` as far as the next player's throw or choice.
    #[inline(never)]
    fn round(&mut self, rules: &Rules<W>, next: Next) -> Next {
        match self.wind(rules, next) {
            next @ (Next::OpenTurn | Next::Offer) => self.offer(rules, next == Next::OpenTurn),
            next => next,
        }
    }

    /// A round, but for the offer at its end. Each step leads to a later one.
    #[inline(always)]
    pub(super) fn wind(&mut self, rules: &Rules<W>, mut next: Next) -> Next {
        if next == Next::Proceed {
            next = match (std::mem::take(&mut self.state.play_again), self.state.throw_again) {
                (true, _) => Next::Offer,
                (false, true) => return self.await_throw(),
                (false, false) => Next::EndTurn,
            };
        }
        if next == Next::EndTurn {
            next = self.fire(rules, Event::AfterTurn);
        }
        if next == Next::PassOn {
            next = self.pass_on(rules);
        }
        if next == Next::BeginTurn {
            self.tally.turns += 1;
            next = self.fire(rules, Event::BeforeTurn);
        }
        match next {
            Next::OpenTurn if rules.has_dice => {
                if self.is_drawn(rules, true) {
                    Next::Wait
                } else {
                    self.await_throw()
                }
            }
            _ => next,
        }
    }

    #[cold]
    fn run_out(&mut self) {
        self.fail(Trouble::new(Cause::TooMuchWork, None));
    }

    #[cold]
    fn give_up(&mut self, rules: &Rules<W>) -> Next {
        let skips = |law: &Law| matches!(law, Law::React { event: Event::Stuck | Event::BeforeTurn, .. });
        self.fail(Trouble::new(
            Cause::IdleTurns,
            (0..rules.laws.len()).filter(|&clause| skips(&rules.laws[clause])),
        ));
        Next::Wait
    }

    #[inline(always)]
    fn await_throw(&mut self) -> Next {
        let state = &mut self.state;
        (state.stage, state.to_act, state.throw, state.outcome, state.throw_again) =
            (Stage::Throw, state.turn, 0, 0, false);
        self.choices.clear();
        Next::Wait
    }

    #[inline(always)]
    fn pass_on(&mut self, rules: &Rules<W>) -> Next {
        let (state, players) = (&mut self.state, rules.equipment.players.len() as Id);
        for _ in 0..players {
            state.turn = if state.turn + 1 == players { 0 } else { state.turn + 1 };
            if state.places[state.turn as usize % state.places.len()] == 0 {
                break;
            }
        }
        (state.throw, state.outcome, state.mid_turn, state.throw_again, state.play_again) =
            (0, 0, false, false, false);
        let chunks = state
            .variables
            .as_chunks_mut::<CHUNK>()
            .0
            .iter_mut()
            .zip(rules.blank.variables.as_chunks::<CHUNK>().0);
        for ((values, initial), kept) in chunks.zip(&rules.upkeep.kept_over_turns) {
            *values =
                std::array::from_fn(|index| values[index] & kept[index] | initial[index] & !kept[index]);
        }
        for &index in &rules.upkeep.per_turn_sets {
            state.board.set_spare(index, rules.blank.board.get(Register::spare(index)));
        }
        Next::BeginTurn
    }

    #[inline(always)]
    fn offer(&mut self, rules: &Rules<W>, opens_turn: bool) -> Next {
        (self.state.stage, self.state.to_act) = (Stage::Choose, self.state.turn);
        self.find_choices(rules);
        if opens_turn && rules.counts_before_choices && self.trouble.is_none() {
            self.remember_position(rules);
            self.find_choices(rules);
        }
        if self.trouble.is_some() {
            return Next::Wait;
        }
        if self.choices.is_empty() {
            return self.stuck(rules, opens_turn);
        }
        if opens_turn {
            self.is_drawn(rules, true);
        }
        Next::Wait
    }

    /// Fills in the choices of the player whose turn it is.
    #[inline(never)]
    pub fn find_choices(&mut self, rules: &Rules<W>) {
        if self.fast
            && let Some(plan) = rules.plan(self.state.turn, self.state.throw)
            && plan.generate(rules, &self.state, &self.work, &mut self.choices)
        {
            return;
        }
        self.find_choices_plainly(rules);
    }

    #[inline(never)]
    fn find_choices_plainly(&mut self, rules: &Rules<W>) {
        let found = self.judge(rules).proposals(rules);
        self.adopt(rules, &found, self.state.turn);
    }

    /// Makes the legal ones among some proposals the choices.
    pub fn adopt(&mut self, rules: &Rules<W>, found: &Proposals<W>, player: Id) {
        let mut choices = std::mem::take(&mut self.choices);
        if let Err(trouble) = self.judge(rules).distinct(rules, found, &mut choices) {
            self.fail(trouble);
        }
        self.choices = choices;
        if self.fast {
            return;
        }
        let struck = found.all.iter().filter_map(|proposal| match proposal.standing {
            Standing::Forbidden(clause) | Standing::Displaced(clause) => Some((clause, Happening::Struck)),
            Standing::Legal | Standing::Unmet(_) => None,
        });
        let first = self.told.len();
        for (clause, what) in struck.chain(found.waivers.iter().map(|&waiver| (waiver, Happening::Waived))) {
            if !self.told[first..].contains(&Told { clause, player, what }) {
                self.tell(clause, player, |_| what);
            }
        }
    }

    /// Only the first `when stuck` that fits is run. One that ends the game comes before any draw by count.
    #[inline(never)]
    pub(super) fn stuck(&mut self, rules: &Rules<W>, opens_turn: bool) -> Next {
        let (player, judge) = (self.state.turn, self.judge(rules));
        let scene = &mut Scene::new(player, self.state.throw);
        let reactions = self.program(rules, player).reactions(Event::Stuck);
        let reaction = reactions.iter().find(|reaction| reaction.when.holds(&judge, scene));
        if opens_turn && self.is_drawn(rules, !reaction.is_some_and(|reaction| reaction.ends_game)) {
            return Next::Wait;
        }
        let Some(reaction) = reaction else {
            self.fail(Trouble::new(
                if self.work.is_spent() { Cause::TooMuchWork } else { Cause::Stuck(player) },
                None,
            ));
            return Next::Wait;
        };
        self.tell(reaction.clause, player, |_| Happening::Stuck);
        let flow = self.run(rules, reaction, 0, Event::Stuck, scene);
        self.order_frames(flow, 0);
        self.after(Event::Stuck, flow)
    }

    /// Remembers the position at the start of a turn, and if `may_draw`, tries each `draw when`.
    #[inline(always)]
    fn is_drawn(&mut self, rules: &Rules<W>, may_draw: bool) -> bool {
        rules.plain.watches_for_draws() && self.try_draws(rules, may_draw)
    }

    #[inline(never)]
    fn try_draws(&mut self, rules: &Rules<W>, may_draw: bool) -> bool {
        let program = self.program(rules, self.state.turn);
        let scene = &mut Scene::new(self.state.turn, 0);
        if !rules.counts_before_choices {
            self.remember_position(rules);
        }
        let judge = self.judge(rules);
        let Some((clause, _)) = program.draws.iter().find(|(_, when)| may_draw && when.holds(&judge, scene))
        else {
            return false;
        };
        self.tell(*clause, scene[Slot::PLAYER], |_| Happening::Ordered(Order::Draw));
        self.share_next_place(rules);
        true
    }

    /// The first `always` that does not hold for some player.
    pub fn broken_always(&self, rules: &Rules<W>) -> Option<Box<Trouble>> {
        if self.state.stage == Stage::Over || !self.chain.is_empty() {
            return None;
        }
        let (judge, players) = (self.judge(rules), Bits::<1>::first_n(rules.equipment.players.len()));
        rules.laws.iter().enumerate().find_map(|(clause, law)| {
            let Law::Always(condition) = law else { return None };
            let broken =
                players.into_iter().find(|&player| !judge.holds(condition, &mut Scene::new(player, 0)));
            let cause =
                if self.work.is_spent() { Some(Cause::TooMuchWork) } else { broken.map(Cause::BrokenAlways) };
            cause.map(|cause| Trouble::new(cause, [clause]))
        })
    }

    /// The proposals behind the present choices, with those that were struck out.
    pub fn proposals(&self, rules: &Rules<W>) -> Proposals<W> {
        self.work.reset();
        match self.state.stage {
            Stage::Choose => self.judge(rules).proposals(rules),
            Stage::Answer => self.open_question(rules).map(|(_, found)| found).unwrap_or_default(),
            Stage::Throw | Stage::Over => Proposals::default(),
        }
    }
}
