//! All the law for one player and one throw, and the choices that it gives.

use core_board::{Bits, Id, NOTHING};
use rules_check::{Effect, Event, Law, Node, Slot, Value, Verb};

use super::build::{LaneBuilder, Unsupported};
use super::lane::Lane;
use super::lower::Lower;
use super::program::{Program, folded};
use super::threat::{Suspects, Threat};
use crate::action::{Form, Group, Source};
use crate::fold::{Folder, Known};
use crate::judge::{Judge, Scene, Work};
use crate::needs::Needs;
use crate::rules::{Rules, is_idle};

/// Words in the first table of all a plan's lanes together. Past it, a plan would cost too much memory.
const TABLE_WORDS: usize = 1 << 20;
/// Steps of work for all of a plan's lanes together. Past it, playing plainly is the quicker way.
const LANES_WORK: usize = 32_000_000;

pub(crate) struct Plan<const W: usize> {
    pub program: Program<W>,
    pub lanes: Vec<Lane<W>>,
    /// Whether the lanes stand for every `allow` clause. If not, choices are found plainly.
    pub is_whole: bool,
    player: Id,
    throw: i32,
    threat: Option<Threat<W>>,
    /// The `prefer` clauses that some lane can meet.
    prefers: Vec<usize>,
    /// Indices into the rules' `allow` clauses.
    passes: Vec<usize>,
}

impl<const W: usize> Plan<W> {
    pub fn new(rules: &Rules<W>, player: Id, throw: i32) -> Option<Self> {
        let work = Work::default();
        let folder = Folder::new(
            &rules.equipment,
            &[],
            &work,
            Known::default().with(Slot::PLAYER, player).with(Slot::THROW, throw),
        );
        // `set throw` changes the throw in the middle of its event's clauses.
        let throw_varies = rules.has_effect(|effect| matches!(effect, Effect::SetThrow(_)));
        let specialise = |law: &Law| {
            let varies = throw_varies && matches!(law, Law::React { event: Event::AfterThrow, .. });
            folded(law, &|phrase| {
                folder
                    .knowing(if varies { folder.known.without(Slot::THROW) } else { folder.known })
                    .fold(phrase)
            })
        };
        let program =
            Program::new(&rules.laws, &specialise, Lower(Some((folder, &rules.equipment))), &rules.upkeep);
        if work.is_spent() {
            return None;
        }
        let is_pass = |&allow: &usize| {
            rules.allows[allow].offer.verb == Verb::Pass && !is_idle(&rules.laws[rules.allows[allow].clause])
        };
        let passes = (0..rules.allows.len()).filter(is_pass).collect();
        let mut plan = Plan {
            program,
            lanes: Vec::new(),
            is_whole: false,
            player,
            throw,
            threat: None,
            prefers: Vec::new(),
            passes,
        };
        plan.is_whole = plan.add_lanes(rules, folder, &work).is_ok() && !choices_need_paths(rules);
        plan.prefers = (0..rules.prefers.len())
            .filter(|&prefer| plan.lanes.iter().any(|lane| lane.prefers[prefer].is_some()))
            .collect();
        Some(plan)
    }

    fn add_lanes(&mut self, rules: &Rules<W>, folder: Folder, work: &Work) -> Result<(), Unsupported> {
        let judge = Judge::before_play(&rules.equipment, &rules.blank, work);
        let (mut phrases, mut spent) = (0, 0);
        rules.laws.iter().for_each(|law| law.each_phrase(&mut |phrase| phrases += phrase.size()));
        for allow in rules.allows.iter().filter(|allow| allow.offer.verb != Verb::Pass) {
            for (&colour, kind) in rules
                .equipment
                .colours
                .iter()
                .flat_map(|colour| (0..rules.kinds as Id).map(move |kind| (colour, kind)))
            {
                work.reset();
                let built =
                    LaneBuilder { rules, folder, judge, allow, colour, kind }.build(&mut self.threat)?;
                // A lane rewrites the whole law, and is compared with each lane before it.
                spent +=
                    work.spent() + built.as_ref().map_or(phrases / 4, |_| 16 * phrases + self.lanes.len());
                if work.is_spent()
                    || spent > LANES_WORK
                    || self.lanes.len() * rules.equipment.geometry.extent() * W > TABLE_WORDS
                {
                    return Err(Unsupported);
                }
                if let Some(mut lane) = built {
                    lane.overlaps = self.lanes.iter().any(|earlier| may_share_text(earlier, &lane));
                    self.lanes.push(lane);
                }
            }
        }
        Ok(())
    }

    /// Fills in the legal actions, or says that they must be found plainly.
    #[inline(always)]
    pub fn generate(&self, judge: &Judge<W>, groups: &mut Vec<Group<W>>) -> bool {
        groups.clear();
        if !self.is_whole {
            return false;
        }
        let (scene, board) = (&mut Scene::new(self.player, self.throw), judge.board());
        let suspects = self.threat.as_ref().map_or(Suspects::ALL, |threat| threat.suspects(judge, scene));
        for (index, lane) in self.lanes.iter().enumerate() {
            let is_placing = lane.form == Form::Place;
            let sources =
                if is_placing { Bits::only(lane.waiting(judge).lowest()) } else { lane.standing(judge) };
            if sources.is_empty() {
                continue;
            }
            let open = lane.open.members(judge, scene);
            if open.is_empty() {
                continue;
            }
            let is_simple = !lane.overlaps && lane.late.is_none() && lane.promotions.is_empty();
            let doubtful = lane.loud.map_or(Bits::EMPTY, |loud| loud | suspects.targets);
            let exposing = suspects.origins & Bits::all_if(lane.loud.is_some());
            let blank = Group {
                source: Source::Lane(index as u32),
                actor: self.player as u8,
                form: lane.form,
                ..Group::NONE
            };
            for source in sources {
                let (piece, origin) =
                    if is_placing { (source, NOTHING) } else { (board.top(source), source) };
                let targets = lane.targets(judge, scene, piece, origin, open);
                if targets.is_empty() {
                    continue;
                }
                let group = Group { targets, piece: piece as i16, origin: origin as i16, ..blank };
                let doubtful = doubtful | Bits::all_if(exposing.contains(origin));
                if is_simple && !targets.meets(doubtful) {
                    groups.push(group);
                } else if !self.admit(lane, group, doubtful, judge, scene, groups) {
                    return false;
                }
            }
        }
        for &prefer in &self.prefers {
            self.narrow(prefer, judge, scene, groups);
        }
        (self.passes.is_empty() || self.offer_pass(judge, groups)) && !judge.work.is_spent()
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

fn may_share_text<const W: usize>(one: &Lane<W>, other: &Lane<W>) -> bool {
    (one.form, one.kind) == (other.form, other.kind)
        && (one.colour == other.colour || one.form == Form::Place)
        && one.table.iter().zip(&other.table).any(|(one, other)| one.meets(*other))
}

/// A lane's groups do not carry their paths, so `choice has` could not see them.
fn choices_need_paths<const W: usize>(rules: &Rules<W>) -> bool {
    let asks = |node: &Node| matches!(node, Node::Value(Value::AnyChoice(condition)) if Needs::value(condition).meets(Needs::PASSED));
    let mut found = false;
    rules.laws.iter().for_each(|law| law.each_phrase(&mut |phrase| found |= phrase.contains(&asks)));
    found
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
