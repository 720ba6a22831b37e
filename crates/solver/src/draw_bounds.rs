//! Decides whether a value that was found without the clocks and the repetitions holds with them.
//!
//! These counts only add draws. So a draw stays a draw, and a win stays a win at the same distance if no count can
//! reach its limit within that distance.

use interpreter::{Playout, RuntimeError, Stage};

use crate::counts::{Clock, Counts, DrawCount};
use crate::enumerate::Visitor;
use crate::graph::Mover;
use crate::table::Table;
use crate::{Progress, Value};

struct ClockBound {
    clock: Clock,
    /// The most that the clock shows one action after it showed 0, and so the most that an action adds.
    step: i32,
    /// Whether each action of a won game begins a turn and advances the clock.
    always_advances: bool,
}

/// A hash that an action adds to the history.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Remembered {
    hash: u64,
    /// The position that the action leads to.
    number: u32,
    /// How often the same action has added the hash before.
    earlier: u32,
}

/// Filled in while the positions are listed, each of which is expanded with its clocks at 0 and no history.
pub(crate) struct DrawBounds {
    clocks: Vec<ClockBound>,
    repetitions: Option<DrawCount>,
    /// Whether any action is followed by a turn in which nobody acts.
    has_idle_turns: bool,
    /// Sorted by [`Self::finish`], which keeps only those of won positions.
    remembered: Vec<Remembered>,
    /// By position: a hash that `remembered` has for it already.
    last_hashes: Vec<Option<u64>>,
    /// The most often that a line which visits no position twice can add one hash.
    most_repetitions: usize,
}

impl Visitor for DrawBounds {
    fn reach(&mut self, child: &Playout, number: u32, turns: u32) {
        self.has_idle_turns |= turns > 1;
        self.clocks.iter_mut().for_each(|it| it.step = it.step.max(child.variable(it.clock.variable)));
        if self.repetitions.is_none() {
            return;
        }
        self.last_hashes.resize(self.last_hashes.len().max(number as usize + 1), None);
        let (added, last) = (child.history(), &mut self.last_hashes[number as usize]);
        if added != last.as_slice() {
            for (index, &hash) in added.iter().enumerate() {
                let earlier = added[..index].iter().filter(|&&it| it == hash).count() as u32;
                self.remembered.push(Remembered { hash, number, earlier });
                *last = Some(hash);
            }
        }
    }

    fn memory(&self) -> usize {
        size_of_val(&self.remembered[..]) + size_of_val(&self.last_hashes[..])
    }
}

impl DrawBounds {
    pub fn new(counts: &Counts) -> DrawBounds {
        let bound = |clock: &Clock| ClockBound { clock: clock.clone(), step: 0, always_advances: false };
        DrawBounds {
            clocks: counts.clocks.iter().map(bound).collect(),
            repetitions: counts.repetitions,
            has_idle_turns: false,
            remembered: Vec::new(),
            last_hashes: Vec::new(),
            most_repetitions: 0,
        }
    }

    pub fn finish(&mut self, table: &Table) {
        self.last_hashes = Vec::new();
        self.remembered.retain(|it| table.value(it.number) != Value::Draw);
        self.remembered.sort_unstable();
        self.remembered.dedup();
        let alike = self.remembered.chunk_by(|one, other| one.hash == other.hash);
        self.most_repetitions = alike.map(<[_]>::len).max().unwrap_or(0);
    }

    /// The names of the counts that were left out.
    pub fn names(&self) -> Vec<&str> {
        let clocks = self.clocks.iter().map(|it| it.clock.name.as_str());
        clocks.chain(self.repetitions.map(|_| "repetitions")).collect()
    }

    /// A count could reach its limit and be reset between two actions, where it is not seen.
    fn is_hidden(&self, count: DrawCount) -> bool {
        self.has_idle_turns && count.resets_in_idle_turns
    }

    /// The value of the position with this number, if the counts of `playout` leave no doubt of it.
    pub fn value(
        &self,
        table: &Table,
        number: u32,
        playout: &Playout,
        checks_history: bool,
    ) -> Option<Value> {
        let value = table.value(number);
        let Some(distance) = value.distance() else { return Some(value) };
        let time = |bound: &ClockBound| i64::from(playout.variable(bound.clock.variable));
        let runs_out = |it: &ClockBound| {
            let at_last_action = time(it) + i64::from(distance) - 1;
            it.always_advances
                && distance > 1
                && it.clock.count.certain_limit.is_some_and(|limit| at_last_action >= limit.into())
        };
        let lasts = |it: &ClockBound| {
            !self.is_hidden(it.clock.count)
                && time(it) + i64::from(distance) * i64::from(it.step) < it.clock.count.limit.into()
        };
        if self.clocks.iter().any(runs_out) {
            return Some(Value::Draw);
        }
        let is_on_the_way = |other| table.value(other).distance() < Some(distance);
        (self.clocks.iter().all(lasts) && (!checks_history || self.cannot_repeat(playout, is_on_the_way)))
            .then_some(value)
    }

    /// Whether no line draws by repetition that visits only won positions which pass `may_visit`, and none twice.
    pub fn cannot_repeat(&self, playout: &Playout, may_visit: impl Fn(u32) -> bool) -> bool {
        let Some(count) = self.repetitions else { return true };
        let (limit, history) = (count.limit.max(0) as usize, playout.history());
        let stays_below = |hash: &u64| {
            let from = &self.remembered[self.remembered.partition_point(|it| it.hash < *hash)..];
            let to_come =
                from.iter().take_while(|it| it.hash == *hash).filter(|it| may_visit(it.number)).count();
            to_come == 0 || to_come + history.iter().filter(|&it| it == hash).count() < limit
        };
        !self.is_hidden(count) && self.most_repetitions < limit && history.iter().all(stays_below)
    }

    /// Finds the clocks that no action of a won game resets or leaves alone. It plays all those actions again.
    pub fn find_advancing_clocks(
        &mut self,
        table: &Table,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<(), RuntimeError> {
        let (reached, mut actions) = (&table.reached, Vec::new());
        let (mut parent, mut child, mut packer) =
            (reached.start.clone(), reached.start.clone(), reached.packer.clone());
        let is_open_win =
            |it: u32| table.value(it) != Value::Draw && table.movers[it as usize] != Mover::Nobody;
        // After a reset a clock shows at most its step, so one that shows more than this was not reset.
        let fill = self.clocks.iter().map(|it| it.step).max().unwrap_or(0);
        if self.clocks.iter().any(|it| fill.saturating_add(it.step) >= it.clock.count.limit) {
            // A clock would draw games here that the table has as won.
            return Ok(());
        }
        let mut advancing =
            Vec::from_iter(self.clocks.iter_mut().filter(|it| it.clock.count.certain_limit.is_some()));
        for number in table.numbers().filter(|&it| is_open_win(it)) {
            if advancing.is_empty() {
                break;
            }
            progress(Progress::Listing { found: table.movers.len(), expanded: number as usize });
            reached.unpack(number, fill, &mut parent)?;
            parent.legal(&mut actions);
            for &action in &actions {
                child.play_from(&parent, action)?;
                match reached.positions.find(packer.pack(&child)) {
                    Some(found) if !is_open_win(found) => {}
                    _ if child.stage() != Stage::Choose || child.is_mid_turn() => advancing.clear(),
                    _ => advancing.retain(|it| child.variable(it.clock.variable) > fill),
                }
            }
        }
        advancing.into_iter().for_each(|it| it.always_advances = true);
        Ok(())
    }
}
