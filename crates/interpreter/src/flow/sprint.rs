//! Random play. It puts off listing the choices, and most often never has to.

use core_board::{NOTHING, Whereabouts};
use fastrand::Rng;
use rules_check::{Event, Slot, Verb};

use super::Play;
use super::turn::Next;
use crate::action::{Form, Group};
use crate::fast::Drum;
use crate::judge::Scene;
use crate::rules::Rules;
use crate::{Action, Cups, Stage};

/// What came of an attempt to choose by lottery.
enum Attempt {
    Played(Next),
    NoAction,
    Declined,
}

impl<const W: usize> Play<W> {
    /// Plays up to `most` actions, each choice as likely as the others.
    #[inline]
    pub fn sprint(
        &mut self,
        rules: &Rules<W>,
        cups: &mut Cups,
        rng: &mut Rng,
        most: u32,
        mut note: impl FnMut(Action),
    ) {
        let (drum, dice) = (&mut Drum::new(), rules.equipment.dice.as_ref());
        // Whether the player is to be offered choices that nobody has listed.
        let mut is_owed = false;
        let mut left = most;
        while left > 0 && self.trouble.is_none() {
            if let (Stage::Throw, Some(dice), false) = (self.state.stage, dice, is_owed) {
                let (outcome, sum) = cups.throw(dice, self.state.turn);
                note(Action::Roll(outcome));
                let next = self.cast(rules, outcome, sum);
                left -= 1;
                if next != Next::Offer || left == 0 {
                    is_owed = self.advance_aside(rules, next);
                    continue;
                }
                is_owed = true;
            } else if !is_owed && self.state.stage != Stage::Choose {
                if self.state.stage != Stage::Answer {
                    return;
                }
                is_owed = self.choose_from_list(rules, rng, &mut note);
                left -= 1;
                continue;
            }
            let next = match self.choose_by_lottery(rules, drum, rng, &mut note) {
                Attempt::Played(next) => {
                    left -= 1;
                    next
                }
                Attempt::NoAction if dice.is_some() => {
                    self.choices.clear();
                    match self.stuck(rules, false) {
                        // Only `advance` counts the rounds of a `when stuck` that offers again.
                        next if self.state.play_again => {
                            self.advance(rules, next);
                            is_owed = false;
                            continue;
                        }
                        next => next,
                    }
                }
                Attempt::Declined if !is_owed => {
                    is_owed = self.choose_from_list(rules, rng, &mut note);
                    left -= 1;
                    continue;
                }
                _ => {
                    self.advance(rules, Next::Offer);
                    is_owed = false;
                    continue;
                }
            };
            is_owed = self.advance_lazily(rules, next);
        }
        if is_owed {
            self.advance(rules, Next::Offer);
        }
    }

    /// A copy that is not inlined, to keep the loop short where it is seldom needed.
    #[inline(never)]
    fn advance_aside(&mut self, rules: &Rules<W>, next: Next) -> bool {
        self.advance_lazily(rules, next)
    }

    /// Goes on as [`Self::advance`] does, but stops short of an offer, and says so.
    #[inline(always)]
    fn advance_lazily(&mut self, rules: &Rules<W>, next: Next) -> bool {
        match self.wind(rules, next) {
            Next::Offer => true,
            Next::OpenTurn if !rules.plain.watches_for_draws() => true,
            next => {
                self.advance(rules, next);
                false
            }
        }
    }

    #[inline(never)]
    fn choose_from_list(&mut self, rules: &Rules<W>, rng: &mut Rng, note: &mut impl FnMut(Action)) -> bool {
        let mut count = 0;
        for group in &mut self.choices {
            group.before = count;
            count += group.targets.len() as u32;
        }
        self.tally.count_choice(count > 1);
        self.listing += (self.work.spent() + self.choices.len()) as u64;
        let index = rng.u32(0..count.max(1));
        // Counting has no branch to guess wrong, as a search would.
        let found = self.choices.iter().filter(|group| group.before <= index).count();
        let Some(&group) = self.choices.get(found.wrapping_sub(1)) else { return false };
        let member = group.targets.select((index - group.before) as usize);
        note(group.action(member, &self.state.board));
        let next = self.commit(rules, &group, member);
        self.advance_lazily(rules, next)
    }

    #[inline(always)]
    fn choose_by_lottery<'a>(
        &mut self,
        rules: &'a Rules<W>,
        drum: &mut Drum<'a, W>,
        rng: &mut Rng,
        note: &mut impl FnMut(Action),
    ) -> Attempt {
        let Some(plan) = rules.plan(self.state.turn, self.state.throw) else { return Attempt::Declined };
        (self.state.stage, self.state.to_act) = (Stage::Choose, self.state.turn);
        let (cells, hops) = (&mut [0; _], plan.bare_hops(&self.state).filter(|_| !self.work.is_spent()));
        let (lane, origin, target) =
            match hops.and_then(|hops| Some((hops, hops.movable(&self.state.board, cells)?))) {
                Some((_, 0)) => return Attempt::NoAction,
                Some((hops, count)) => {
                    self.tally.count_choice(count > 1);
                    let origin = cells[(rng.u32(0..count) as usize).min(cells.len() - 1)].into();
                    (hops.lane, origin, hops.target(origin))
                }
                None => {
                    let Some(load) = plan.load(rules, &self.state, &self.work, drum) else {
                        return Attempt::Declined;
                    };
                    if load.is_empty() {
                        return Attempt::NoAction;
                    }
                    self.tally.count_choice(drum.has_several(load));
                    let (entrant, target) = drum.draw(load, rng);
                    (entrant.lane, entrant.origin.into(), target)
                }
            };
        let lane = &plan.lanes[usize::from(lane)];
        let piece = lane.piece_on(origin, &self.state.board);
        let group = || Group { piece: piece as i16, origin: origin as i16, ..lane.blank };
        note(group().action(target, &self.state.board));
        self.work.reset();
        self.state.mid_turn = true;
        let flow = if lane.quiet.targets.contains(target) && self.state.board.top(target) == NOTHING {
            if lane.form != Form::Move || !self.state.board.shift(piece, target) {
                self.state.board.send(piece, Whereabouts::On(target));
            }
            if lane.quiet.passes_on & !self.state.throw_again & !self.state.play_again {
                return Attempt::Played(Next::PassOn);
            }
            let mut scene = Scene::new(self.state.turn, self.state.throw);
            (scene[Slot::PIECE], scene[Slot::KIND]) = (piece, lane.kind);
            (scene[Slot::ORIGIN], scene[Slot::TARGET]) = (origin, target);
            self.take(&lane.quiet.notes, &scene)
        } else {
            self.perform(rules, &group(), target)
        };
        Attempt::Played(self.after(Event::After(Verb::Play), flow))
    }
}
