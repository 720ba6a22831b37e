//! The legal actions, from a plan's tables.

use core_board::{Bits, Board, Id, NOTHING, Register};
use rules_check::Verb;

use super::lane::{Lane, Way, slide};
use super::plan::Plan;
use super::threat::Suspects;
use crate::action::{Form, Group, Source};
use crate::judge::{Judge, Scene, Work};
use crate::rules::Rules;
use crate::state::State;

impl<const W: usize> Lane<W> {
    /// Whether a `can` is about this lane's actions.
    #[inline(always)]
    pub(super) fn counts_for(&self, verb: Verb, needs_target: bool) -> bool {
        !self.looks_ahead && self.form.is(verb) && !(needs_target && self.form == Form::BearOff)
    }

    /// Adds the lane's actions if the tables alone give them all, in loops that call nothing.
    #[inline(always)]
    fn settle(&self, board: &Board<W>, suspects: &Suspects<W>, groups: &mut Vec<Group<W>>) -> bool {
        let sources = if self.form == Form::Place { self.waiting(board) } else { self.standing(board) };
        if sources.is_empty() {
            return true;
        }
        let Some(open) = self.quick_open.as_ref().filter(|_| !sources.meets(suspects.origins)) else {
            return false;
        };
        let (open, first, mut reached) = (open.members(board), groups.len(), Bits::EMPTY);
        let mut add = |origin: Id, targets: Bits<W>| {
            if !targets.is_empty() {
                reached |= targets;
                groups.push(Group {
                    targets,
                    piece: board.top(origin) as i16,
                    origin: origin as i16,
                    ..self.blank
                });
            }
        };
        if let Way::Clear = self.way {
            sources.into_iter().for_each(|origin| add(origin, self.table[origin as usize] & open));
        } else if let Way::Slide(directions) = &self.way {
            for origin in sources {
                add(
                    origin,
                    self.table[origin as usize]
                        & open
                        & slide(directions, origin, board.get(Register::OCCUPIED)),
                );
            }
        } else if let Way::Blockable(blockers) = &self.way
            && let Some(blockers) = blockers.as_product()
        {
            sources
                .into_iter()
                .for_each(|origin| add(origin, open & self.unblocked(origin, blockers.members(board))));
        } else {
            return false;
        }
        let is_settled = !reached.meets(self.special | suspects.targets);
        if !is_settled {
            groups.truncate(first);
        }
        is_settled
    }
}

impl<const W: usize> Plan<W> {
    /// Fills in the legal actions, or says that they must be found plainly.
    #[inline(always)]
    pub fn generate(
        &self,
        rules: &Rules<W>,
        state: &State<W>,
        work: &Work,
        groups: &mut Vec<Group<W>>,
    ) -> bool {
        groups.clear();
        let judge = || Judge { rules: Some(rules), ..Judge::before_play(&rules.equipment, state, work) };

        let suspects = self.threat.as_ref().map_or(Suspects::NONE, |threat| {
            threat.suspects(&judge(), &mut Scene::new(self.player, self.throw))
        });
        // The last bit stands for the 64th lane and all after it.
        let mut unsettled = u64::from(self.lanes.len() >= 64) << 63;
        for (index, lane) in self.lanes.iter().take(63).enumerate() {
            unsettled |= u64::from(!lane.settle(&state.board, &suspects, groups)) << index;
        }
        let mut may_prefer = false;
        for (_, given) in &self.prefers {
            may_prefer |= given.may_hold(state, &Scene::BLANK);
        }
        if unsettled == 0 && self.passes.is_empty() && !may_prefer {
            return self.is_whole;
        }
        self.is_whole && self.finish(Bits([unsettled]), &suspects, &judge(), groups)
    }

    #[inline(never)]
    fn finish(
        &self,
        unsettled: Bits<1>,
        suspects: &Suspects<W>,
        judge: &Judge<W>,
        groups: &mut Vec<Group<W>>,
    ) -> bool {
        let scene = &mut Scene::new(self.player, self.throw);
        for index in unsettled.into_iter().map(|index| index as usize) {
            let lanes = if index == 63 { &self.lanes[index..] } else { &self.lanes[index..=index] };
            if !lanes.iter().all(|lane| self.add_each(lane, suspects, judge, scene, groups)) {
                return false;
            }
        }
        for (prefer, given) in &self.prefers {
            if given.holds(judge, scene) {
                self.narrow(*prefer, judge, scene, groups);
            }
        }
        (self.passes.is_empty() || self.offer_pass(judge, groups)) && !judge.work.is_spent()
    }

    /// Adds a lane's actions piece by piece.
    #[inline(always)]
    fn add_each(
        &self,
        lane: &Lane<W>,
        suspects: &Suspects<W>,
        judge: &Judge<W>,
        scene: &mut Scene<W>,
        groups: &mut Vec<Group<W>>,
    ) -> bool {
        lane.each_piece(judge, scene, |scene, piece, origin, targets| {
            let group = Group { targets, piece: piece as i16, origin: origin as i16, ..lane.blank };
            let doubtful = lane.loud.map_or(Bits::EMPTY, |loud| {
                loud | suspects.targets | Bits::all_if(suspects.origins.contains(origin))
            });
            if targets.meets(lane.special | doubtful) {
                return self.admit(lane, group, doubtful, judge, scene, groups);
            }
            groups.push(group);
            true
        })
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
    if who == Bits::only(who.lowest()) && !who.is_empty() {
        return one_can(judge, who.lowest(), verb, to, throw);
    }
    let one_target = to.map(|to| to.lowest()).filter(|&cell| cell != NOTHING && to == Some(Bits::only(cell)));
    for (player, pieces) in judge.by_mover(who) {
        let (plan, scene) =
            (judge.rules?.plan(player, throw).filter(|plan| plan.is_whole)?, &mut Scene::new(player, throw));
        judge.work.spend(plan.lanes.len() as u32);
        for lane in &plan.lanes {
            let sources = match (lane.form, one_target) {
                (Form::Place, _) => Bits::only((lane.waiting(judge.board()) & pieces).lowest()),
                (_, Some(cell)) => lane.standing(judge.board()) & lane.inverse[cell as usize],
                _ => lane.standing(judge.board()),
            };
            if sources.is_empty() || !lane.counts_for(verb, to.is_some()) {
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

#[inline(always)]
pub(super) fn one_can<const W: usize>(
    judge: &Judge<W>,
    piece: Id,
    verb: Verb,
    to: Option<Bits<W>>,
    throw: i32,
) -> Option<bool> {
    let (board, player) = (judge.board(), judge.mover(judge.board().colour(piece)));
    let plan = judge.rules?.plan(player, throw).filter(|plan| plan.is_whole)?;
    judge.work.spend(plan.lanes.len() as u32);
    Some(match plan.lottery.as_ref().filter(|lottery| verb == Verb::Move && lottery.has_every_move) {
        Some(lottery) => lottery.reach(&plan.lanes, piece, board).meets(to.unwrap_or(Bits::FULL)),
        None => some_lane_can(plan, judge, piece, verb, to),
    })
}

#[inline(never)]
fn some_lane_can<const W: usize>(
    plan: &Plan<W>,
    judge: &Judge<W>,
    piece: Id,
    verb: Verb,
    to: Option<Bits<W>>,
) -> bool {
    let (board, scene) = (judge.board(), &mut Scene::new(plan.player, plan.throw));
    let (origin, is_waiting) = (board.cell(piece), board.get(Register::WAITING).contains(piece));
    plan.lanes.iter().any(|lane| {
        (lane.colour, lane.kind) == (board.colour(piece), board.kind(piece))
            && lane.counts_for(verb, to.is_some())
            && if lane.form == Form::Place { is_waiting } else { board.top(origin) == piece }
            && {
                let wanted = lane.open.members(judge, scene) & to.unwrap_or(Bits::FULL);
                !lane.targets(judge, scene, piece, origin, wanted).is_empty()
            }
    })
}
