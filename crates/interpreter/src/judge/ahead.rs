//! Looking at other actions and other positions.

use core_board::{Bits, Id, NOTHING, Register, Whereabouts};
use rules_check::{Can, Slot};

use super::{Judge, Scene};
use crate::action::{Form, Group};
use crate::flow::Play;
use crate::rules::Rules;

/// Copying a state is the work of this many plain steps, for each word of width.
const COPY_WORK: u32 = 8;

impl<const W: usize> Judge<'_, W> {
    /// Who would move a colour's pieces: its player, or for a neutral one, the player whose turn it is.
    #[inline]
    pub fn mover(&self, colour: Id) -> Id {
        Some(self.equipment.owner(colour)).filter(|&owner| owner != NOTHING).unwrap_or(self.state.turn)
    }

    #[inline]
    pub fn by_mover(&self, pieces: Bits<W>) -> impl Iterator<Item = (Id, Bits<W>)> {
        self.equipment.colours.iter().filter_map(move |&colour| {
            let pieces = pieces & self.board().get(Register::pieces_of_colour(colour));
            (!pieces.is_empty()).then(|| (self.mover(colour), pieces))
        })
    }

    /// Tries `allow` and `forbid`, less the clauses that look ahead themselves.
    pub fn can(&self, can: &Can, outer: &mut Scene<W>) -> bool {
        let Some(rules) = self.rules else { return false };
        let (who, throw) = (self.set(&can.who, outer), self.value(&can.throw, outer));
        let to = can.to.as_ref().map(|to| self.set(to, outer));
        let mut found = false;
        for (player, pieces) in self.by_mover(who) {
            let scene = &mut Scene::new(player, throw);
            for allow in
                rules.allows.iter().filter(|allow| !allow.looks_ahead && Form::of(&allow.offer).is(can.verb))
            {
                let pieces = pieces & self.set(&allow.offer.subject, scene);
                self.each_reached(&allow.offer, pieces, scene, &mut |scene, group| {
                    let is_forbidden = |scene: &mut Scene<W>| {
                        rules.forbids.iter().any(|forbid| {
                            !forbid.looks_ahead && self.applies(forbid, group.form, scene) == Ok(true)
                        })
                    };
                    found = found
                        || to.is_none_or(|to| to.contains(scene[Slot::TARGET]))
                            && allow
                                .offer
                                .conditions
                                .iter()
                                .all(|condition| self.holds(&condition.value, scene))
                            && !is_forbidden(scene)
                            && {
                                let mut tried = *outer;
                                tried.enter(&group, group.targets.lowest(), self.board());
                                tried[Slot::THROW] = throw;
                                self.holds(&can.condition, &mut tried)
                            };
                });
                if found {
                    return true;
                }
            }
        }
        false
    }

    /// Only those that have a target are held to `targets`.
    pub fn any_choice(
        &self,
        outer: &Scene<W>,
        targets: Bits<W>,
        mut holds: impl FnMut(&mut Scene<W>) -> bool,
    ) -> bool {
        let mut scene = *outer;
        self.choices.iter().any(|group| {
            let has_none = matches!(group.form, Form::BearOff | Form::Pass);
            (group.targets & (targets | Bits::all_if(has_none))).into_iter().any(|member| {
                scene.enter(group, member, self.board());
                !self.work.is_spent() && holds(&mut scene)
            })
        })
    }

    /// Plays a group of one on a copy, up to the first `ask`.
    fn try_out(&self, rules: &Rules<W>, group: &Group<W>, play: &mut Play<W>) {
        self.work.spend(COPY_WORK * W as u32);
        play.work.catch_up(self.work);
        play.perform(rules, group, group.targets.lowest());
        self.work.catch_up(&play.work);
    }

    pub fn afterwards(
        &self,
        scene: &mut Scene<W>,
        holds: impl FnOnce(&Judge<W>, &mut Scene<W>) -> bool,
    ) -> bool {
        let (Some(rules), Some(group), false) = (self.rules, self.trying, self.hypothetical) else {
            return false;
        };
        let mut play = Play::hypothetical(self.state, matches!(group.source, crate::action::Source::Lane(_)));
        self.try_out(rules, group, &mut play);
        holds(&Judge { state: &play.state, choices: &[], trying: None, hypothetical: true, ..*self }, scene)
    }

    pub fn same_effect(&self, rules: &Rules<W>, one: &Group<W>, other: &Group<W>) -> bool {
        let [one, other] = [one, other].map(|group| {
            let mut play = Play::hypothetical(self.state, false);
            // Something to forget, so that `forget positions` always shows as a difference.
            play.history.push(0);
            self.try_out(rules, group, &mut play);
            let asked: Vec<_> = play.chain.iter().map(|frame| frame.at).collect();
            (play.state, asked, play.ended_turn, play.history)
        });
        one == other
    }

    pub fn supposing(&self, piece: Id, cell: Id, holds: impl FnOnce(&Judge<W>) -> bool) -> bool {
        if piece == NOTHING || cell == NOTHING || !self.work.spend(COPY_WORK * W as u32) {
            return false;
        }
        let mut state = *self.state;
        state.board.send(piece, Whereabouts::On(cell));
        holds(&Judge { state: &state, choices: &[], trying: None, ..*self })
    }
}
