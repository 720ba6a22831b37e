//! The legal actions, from a plan's tables.

use core_board::{Bits, Id, NOTHING, Register};
use rules_check::Verb;

use super::lane::{Lane, Way, slide};
use super::plan::Plan;
use super::threat::Suspects;
use crate::action::{Form, Group, Source};
use crate::judge::{Judge, Scene};

impl<const W: usize> Plan<W> {
    /// Fills in the legal actions, or says that they must be found plainly.
    #[inline(always)]
    pub fn generate(&self, judge: &Judge<W>, groups: &mut Vec<Group<W>>) -> bool {
        groups.clear();
        if !self.is_whole {
            return false;
        }
        let (scene, board) = (&mut Scene::new(self.player, self.throw), judge.board());
        let suspects = self.threat.as_ref().map_or(Suspects::NONE, |threat| threat.suspects(judge, scene));
        for (index, lane) in self.lanes.iter().enumerate() {
            let sources = if lane.form == Form::Place { lane.waiting(judge) } else { lane.standing(judge) };
            if sources.is_empty() {
                continue;
            }
            let open = lane.open.members(judge, scene);
            if open.is_empty() {
                continue;
            }
            let blank = Group {
                source: Source::Lane(index as u32),
                actor: self.player as u8,
                form: lane.form,
                ..Group::NONE
            };
            // The plain cases are settled here, in loops that call nothing.
            let (special, mut left) = (lane.special | suspects.targets, sources & suspects.origins);
            let mut settle = |origin: Id, targets: Bits<W>| {
                if targets.meets(special) {
                    left.toggle(origin);
                } else if !targets.is_empty() {
                    groups.push(Group {
                        targets,
                        piece: board.top(origin) as i16,
                        origin: origin as i16,
                        ..blank
                    });
                }
            };
            let unsuspected = (sources - suspects.origins).into_iter();
            match &lane.way {
                _ if lane.sieve.is_some() || lane.form == Form::Place => left = sources,
                Way::Clear => {
                    unsuspected.for_each(|origin| settle(origin, lane.table[origin as usize] & open))
                }
                Way::Slide(directions) => {
                    let occupied = board.get(Register::OCCUPIED);
                    unsuspected.for_each(|origin| {
                        settle(
                            origin,
                            lane.table[origin as usize] & open & slide(directions, origin, occupied),
                        )
                    });
                }
                Way::Blockable(blockers) => {
                    let blockers = blockers.members(judge, scene);
                    unsuspected.for_each(|origin| settle(origin, open & lane.unblocked(origin, blockers)));
                }
                Way::Walk(_) => left = sources,
            }
            if !left.is_empty()
                && !self.add_each(Group { targets: open, ..blank }, left, &suspects, judge, scene, groups)
            {
                return false;
            }
        }
        for &prefer in &self.prefers {
            self.narrow(prefer, judge, scene, groups);
        }
        (self.passes.is_empty() || self.offer_pass(judge, groups)) && !judge.work.is_spent()
    }

    /// Adds the actions of a lane's pieces on `sources`, or of those that wait. `open` has the lane and its open targets.
    #[inline(never)]
    fn add_each(
        &self,
        open: Group<W>,
        sources: Bits<W>,
        suspects: &Suspects<W>,
        judge: &Judge<W>,
        scene: &mut Scene<W>,
        groups: &mut Vec<Group<W>>,
    ) -> bool {
        let Source::Lane(lane) = open.source else { return false };
        let (lane, is_placing) = (&self.lanes[lane as usize], open.form == Form::Place);
        for source in if is_placing { Bits::only(sources.lowest()) } else { sources } {
            let (piece, origin) =
                if is_placing { (source, NOTHING) } else { (judge.board().top(source), source) };
            let targets = lane.targets(judge, scene, piece, origin, open.targets);
            if targets.is_empty() {
                continue;
            }
            let group = Group { targets, piece: piece as i16, origin: origin as i16, ..open };
            let doubtful = lane.loud.map_or(Bits::EMPTY, |loud| {
                loud | suspects.targets | Bits::all_if(suspects.origins.contains(origin))
            });
            if !targets.meets(lane.special | doubtful) {
                groups.push(group);
            } else if !self.admit(lane, group, doubtful, judge, scene, groups) {
                return false;
            }
        }
        true
    }

    /// Adds a group that needs more than the tables: promotions, looking ahead, or a text that another lane may have.
    #[inline(never)]
    fn admit(
        &self,
        lane: &Lane<W>,
        mut group: Group<W>,
        doubtful: Bits<W>,
        judge: &Judge<W>,
        scene: &mut Scene<W>,
        groups: &mut Vec<Group<W>>,
    ) -> bool {
        let (piece, first) = (Id::from(group.piece), groups.len());
        for (when, kinds) in &lane.promotions {
            let targets = lane.sift(when, judge, scene, piece, group.targets);
            group.targets = group.targets - targets;
            for &kind in kinds.iter().filter(|_| !targets.is_empty()) {
                let promoted =
                    Group { targets, promotion: if kind == lane.kind { -1 } else { kind as i8 }, ..group };
                self.look_ahead(lane, promoted, Bits::all_if(lane.loud.is_some()), judge, scene, groups);
            }
        }
        self.look_ahead(lane, group, doubtful, judge, scene, groups);
        if !lane.overlaps || groups.len() == first {
            return true;
        }
        let (earlier, added) = groups.split_at_mut(first);
        let count = added.len();
        for (one, other) in earlier.iter().flat_map(|one| (0..count).map(move |other| (one, other))) {
            let (Source::Lane(its), other) = (one.source, &mut added[other]) else { continue };
            let its = &self.lanes[its as usize];
            if (one.form, one.origin, one.promotion, its.kind)
                == (other.form, other.origin, other.promotion, lane.kind)
                && one.targets.meets(other.targets)
            {
                if !(its.interchangeable && lane.interchangeable && its.colour == lane.colour) {
                    return false;
                }
                other.targets = other.targets - one.targets;
            }
        }
        groups.retain(|group| !group.targets.is_empty());
        true
    }

    fn look_ahead(
        &self,
        lane: &Lane<W>,
        mut group: Group<W>,
        doubtful: Bits<W>,
        judge: &Judge<W>,
        scene: &mut Scene<W>,
        groups: &mut Vec<Group<W>>,
    ) {
        for member in group.targets & (doubtful | Bits::all_if(lane.late.is_some())) {
            let one = Group { targets: Bits::only(member), ..group };
            let judge = &Judge { trying: Some(&one), ..*judge };
            scene.pick(group.piece.into(), judge.board());
            let is_legal = lane.late.as_ref().is_none_or(|late| lane.passes(late, judge, scene, member))
                && self
                    .threat
                    .as_ref()
                    .is_none_or(|threat| !doubtful.contains(member) || threat.is_averted.holds(judge, scene));
            group.targets = group.targets - Bits::only(if is_legal { NOTHING } else { member });
        }
        if !group.targets.is_empty() {
            groups.push(group);
        }
    }

    #[inline]
    fn narrow(&self, prefer: usize, judge: &Judge<W>, scene: &mut Scene<W>, groups: &mut Vec<Group<W>>) {
        // Preferred groups move to the front; the others are overwritten only once there is one.
        let mut kept = 0;
        for index in 0..groups.len() {
            let group = groups[index];
            let Source::Lane(lane) = group.source else { continue };
            let lane = &self.lanes[lane as usize];
            let Some(when) = &lane.prefers[prefer] else { continue };
            let targets = lane.sift(when, judge, scene, group.piece.into(), group.targets);
            if !targets.is_empty() {
                groups[kept] = Group { targets, ..group };
                kept += 1;
            }
        }
        if kept > 0 {
            groups.truncate(kept);
        }
    }

    #[inline(never)]
    fn offer_pass(&self, judge: &Judge<W>, groups: &mut Vec<Group<W>>) -> bool {
        let Some(rules) = judge.rules else { return false };
        let (judge, scene) = (Judge { choices: groups, ..*judge }, &mut Scene::new(self.player, self.throw));
        let is_forbidden =
            rules.forbids.iter().any(|forbid| judge.applies(forbid, Form::Pass, scene) == Ok(true));
        let mut open = self.passes.iter().map(|&allow| &rules.allows[allow]);
        let mut next = || {
            open.find(|allow| {
                !is_forbidden
                    && allow.offer.conditions.iter().all(|condition| judge.holds(&condition.value, scene))
            })
        };
        let (first, second) = (next(), next());
        let pass = |clause| Group {
            targets: Bits::only(0),
            source: Source::clause(clause),
            actor: self.player as u8,
            ..Group::NONE
        };
        groups.extend(first.map(|allow| pass(allow.clause)));
        second.is_none()
    }
}

/// A `can` with no `where`, answered from the tables if there are any.
pub(super) fn can<const W: usize>(
    judge: &Judge<W>,
    who: Bits<W>,
    verb: Verb,
    to: Option<Bits<W>>,
    throw: i32,
) -> Option<bool> {
    let one_target = to.map(|to| to.lowest()).filter(|&cell| cell != NOTHING && to == Some(Bits::only(cell)));
    for (player, pieces) in judge.by_mover(who) {
        let (plan, scene) =
            (judge.rules?.plan(player, throw).filter(|plan| plan.is_whole)?, &mut Scene::new(player, throw));
        judge.work.spend(plan.lanes.len() as u32);
        for lane in &plan.lanes {
            let sources = match (lane.form, one_target) {
                (Form::Place, _) => Bits::only((lane.waiting(judge) & pieces).lowest()),
                (_, Some(cell)) => lane.standing(judge) & lane.inverse[cell as usize],
                _ => lane.standing(judge),
            };
            if sources.is_empty()
                || lane.looks_ahead
                || !lane.form.is(verb)
                || to.is_some() && lane.form == Form::BearOff
            {
                continue;
            }
            let wanted = lane.open.members(judge, scene) & to.unwrap_or(Bits::FULL);
            for source in sources {
                let (piece, origin) = if lane.form == Form::Place {
                    (source, NOTHING)
                } else {
                    (judge.board().top(source), source)
                };
                if pieces.contains(piece) && !lane.targets(judge, scene, piece, origin, wanted).is_empty() {
                    return Some(true);
                }
            }
        }
    }
    Some(false)
}
