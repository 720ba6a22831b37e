//! All the law for one player and one throw.

use std::sync::Arc;

use core_board::{Bits, Id};
use rules_check::{Effect, Event, Law, Node, Set, Slot, Value, Verb};

use super::build::{LaneBuilder, Unsupported};
use super::lane::Lane;
use super::lottery::Lottery;
use super::lower::Lower;
use super::nodes::Test;
use super::program::{Program, folded, specialised};
use super::threat::Threat;
use crate::action::{Form, Group, Source};
use crate::fold::{Folder, Known, conjuncts};
use crate::judge::{Judge, Work};
use crate::needs::Needs;
use crate::rules::{Rules, is_idle};

/// Words in the first table of all a plan's lanes together. Past it, a plan would cost too much memory.
const TABLE_WORDS: usize = 1 << 20;
/// Steps of work for all of a plan's lanes together. Past it, playing plainly is the quicker way.
const LANES_WORK: usize = 32_000_000;

/// What every random action reads comes first, to share a line of the cache.
#[repr(C, align(64))]
pub(crate) struct Plan<const W: usize> {
    pub lanes: Vec<Lane<W>>,
    pub program: Arc<Program<W>>,
    pub(super) lottery: Option<Lottery<W>>,
    /// The `prefer` clauses that some lane can meet, each with what must hold for any action to meet it.
    pub(super) prefers: Vec<(usize, Test<W>)>,
    /// Whether the lanes stand for every `allow` clause. If not, choices are found plainly.
    pub is_whole: bool,
    pub(super) player: Id,
    pub(super) throw: i32,
    pub(super) threat: Option<Threat<W>>,
    /// Indices into the rules' `allow` clauses.
    pub(super) passes: Vec<usize>,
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
        let laws = Some(specialised(&rules.laws, specialise)).filter(|_| !work.is_spent())?;
        let program = rules.programs.get(player, laws, |laws| {
            let program =
                Program::new(&rules.laws, laws, Lower(Some((folder, &rules.equipment))), &rules.upkeep);
            (!work.is_spent()).then(|| Arc::new(program))
        })?;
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
            lottery: None,
        };
        plan.is_whole = plan.add_lanes(rules, folder, &work).is_ok() && !choices_need_paths(rules);
        let lower = Lower(Some((folder, &rules.equipment)));
        let met = (0..rules.prefers.len())
            .filter(|&prefer| plan.lanes.iter().any(|lane| lane.prefers[prefer].is_some()));
        plan.prefers = met
            .map(|prefer| (prefer, lower.all(&preconditions(folder.value(&rules.prefers[prefer].when)))))
            .collect();
        plan.lottery = Lottery::new(&plan, rules);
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
                .flat_map(|colour| (0..rules.equipment.kinds as Id).map(move |kind| (colour, kind)))
            {
                work.reset();
                let built = LaneBuilder { rules, folder, judge, allow, player: self.player, colour, kind }
                    .build(&mut self.threat)?;
                // A lane rewrites the whole law, and is compared with each lane before it.
                spent +=
                    work.spent() + built.as_ref().map_or(phrases / 4, |_| 64 * phrases + self.lanes.len());
                if work.is_spent()
                    || spent > LANES_WORK
                    || self.lanes.len() * rules.equipment.geometry.extent() * W > TABLE_WORDS
                {
                    return Err(Unsupported);
                }
                if let Some(mut lane) = built {
                    lane.overlaps = self.lanes.iter().any(|earlier| may_share_text(earlier, &lane));
                    lane.special |= Bits::all_if(lane.overlaps);
                    lane.blank = Group {
                        source: Source::Lane(self.lanes.len() as u32),
                        actor: self.player as u8,
                        form: lane.form,
                        ..Group::NONE
                    };
                    self.lanes.push(lane);
                }
            }
        }
        Ok(())
    }
}

/// What a condition on an action says of the state alone.
fn preconditions(condition: Value) -> Vec<Value> {
    let of_state = |part: Value| match &part {
        _ if !Needs::value(&part).meets(Needs::ACTION) => Some(part),
        Value::Member(_, set) => match &**set {
            Set::Only(one) if !Needs::value(one).meets(Needs::ACTION) => {
                Some((**one).clone().equals(Value::NOTHING).negated())
            }
            _ => None,
        },
        _ => None,
    };
    conjuncts(condition).into_iter().filter_map(of_state).collect()
}

fn may_share_text<const W: usize>(one: &Lane<W>, other: &Lane<W>) -> bool {
    (one.form, one.kind) == (other.form, other.kind)
        && (one.colour == other.colour || one.form == Form::Place)
        && one.table.iter().zip(&other.table).any(|(one, other)| one.meets(*other))
}

/// A lane's groups do not carry their paths, so `choice has` could not see them.
fn choices_need_paths<const W: usize>(rules: &Rules<W>) -> bool {
    let asks = |node: &Node| matches!(node, Node::Value(Value::AnyChoice(condition)) if Needs::value(condition).meets(Needs::PASSED));
    rules.laws.iter().any(|law| law.contains(&asks))
}
