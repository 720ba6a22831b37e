//! A plan's tables, laid out to fill a [`Drum`] with no list of the legal actions.

use core_board::{Bits, Board, Id, Register};

use super::drum::{Drum, ENTRANTS, Entrant, Load, Spread, TARGETS};
use super::hops::{Entry, Hops};
use super::lane::{Lane, Way};
use super::mask::Product;
use super::plan::Plan;
use super::quick::{Quick, Within};
use crate::action::Form;
use crate::judge::{Judge, Scene, Work};
use crate::rules::Rules;
use crate::state::State;

/// Words in the first table of one bundle. Past it, a lottery would cost more memory than it saves time.
const BUNDLE_WORDS: usize = 1 << 13;

/// Lanes for different kinds of one colour that close the same cells, so that one loop serves all.
/// Its tables go by origin, then by kind.
#[repr(C)]
struct Bundle<const W: usize> {
    origins: Bits<W>,
    open: Product<W>,
    /// Each with all the targets of its table.
    entrants: Vec<Entrant<W>>,
    colour: Register,
    kinds: Bits<1>,
    blockers: Option<Product<W>>,
    /// With each, every cell on the way to one of the targets.
    spreads: Vec<(Spread, Bits<W>)>,
}

#[repr(C)]
pub(crate) struct Lottery<const W: usize> {
    kinds: u8,
    /// Whether there is one kind of piece, with one target at most, and nothing can bar its way there.
    is_narrow: bool,
    /// Whether the bundles hold just what `can move` is about.
    pub has_every_move: bool,
    /// What must hold for any `prefer` to matter.
    may_prefer: Option<Within>,
    /// The lanes that tables alone do not settle, each with its spreads by origin.
    others: Box<[(u8, Vec<Spread>)]>,
    /// One that would be among the others, in a narrow lottery.
    entry: Option<Entry<W>>,
    /// The same as the bundles, if they are one narrow lane.
    hops: Option<Hops<W>>,
    bundles: Box<[Bundle<W>]>,
}

/// The cells that a lane leaves open and those that bar its way, if nothing else narrows it.
fn closures<const W: usize>(lane: &Lane<W>) -> Option<(Product<W>, Option<Product<W>>)> {
    match &lane.way {
        Way::Clear => Some((lane.quick_open?, None)),
        Way::Blockable(blockers) => Some((lane.quick_open?, Some(blockers.as_product()?))),
        Way::Slide(_) | Way::Walk(_) => None,
    }
}

impl<const W: usize> Bundle<W> {
    fn new(colour: Register, open: Product<W>, size: usize) -> Self {
        Bundle {
            origins: Bits::EMPTY,
            open,
            entrants: vec![Entrant::NOBODY; size],
            colour,
            kinds: Bits::EMPTY,
            blockers: None,
            spreads: vec![(Spread::NONE, Bits::EMPTY); size],
        }
    }

    fn suits(&self, lane: &Lane<W>, open: Product<W>, blockers: Option<Product<W>>) -> bool {
        (self.colour, self.open) == (lane.registers[0], open)
            && !self.kinds.contains(lane.kind)
            && self.blockers.zip(blockers).is_none_or(|(ours, its)| ours == its)
    }

    fn add(&mut self, number: u8, lane: &Lane<W>, blockers: Option<Product<W>>, kinds: usize) {
        self.kinds.toggle(lane.kind);
        self.origins |= lane.origins;
        self.blockers = self.blockers.or(blockers);
        for (origin, &targets) in lane.table.iter().enumerate() {
            let paths = lane.paths.get(origin).filter(|_| blockers.is_some()).into_iter().flatten();
            let passed = paths.fold(Bits::EMPTY, |all, &(_, passed)| all | passed);
            let index = origin * kinds + lane.kind as usize;
            self.entrants[index] = Entrant { targets, origin: origin as i16, lane: number };
            self.spreads[index] = (Spread::of(targets), passed);
        }
    }
}

impl<const W: usize> Lottery<W> {
    /// `None` unless every action is one of a few targets of a piece, and needs no look ahead.
    pub fn new(plan: &Plan<W>, rules: &Rules<W>) -> Option<Self> {
        let (lanes, size) = (&plan.lanes, rules.equipment.kinds * rules.equipment.geometry.extent());
        let widest = lanes.iter().flat_map(|lane| &lane.table).map(Bits::len).max().unwrap_or(0);
        let is_small = widest <= TARGETS
            && lanes.len() <= ENTRANTS
            && size * W <= BUNDLE_WORDS
            && rules.equipment.pieces.len() <= ENTRANTS * rules.equipment.colours.len();
        let is_simple = plan.is_whole && plan.threat.is_none() && plan.passes.is_empty();
        if !(is_small && is_simple && lanes.iter().all(|lane| lane.special.is_empty())) {
            return None;
        }
        let (mut bundles, mut others) = (Vec::<Bundle<W>>::new(), Vec::new());
        for (number, lane) in (0..).zip(lanes) {
            let Some((open, blockers)) = closures(lane) else {
                others.push((number, lane.table.iter().map(|&targets| Spread::of(targets)).collect()));
                continue;
            };
            let index = bundles.iter().position(|bundle| bundle.suits(lane, open, blockers));
            let index = index.unwrap_or_else(|| {
                bundles.push(Bundle::new(lane.registers[0], open, size));
                bundles.len() - 1
            });
            bundles[index].add(number, lane, blockers, rules.equipment.kinds);
        }
        let is_bundled_move =
            |lane: &Lane<W>| lane.form == Form::Move && !lane.looks_ahead && closures(lane).is_some();
        let is_narrow = rules.equipment.kinds == 1
            && widest <= 1
            && bundles.iter().all(|bundle| bundle.blockers.is_none());
        let sole_lane =
            (0..).zip(lanes).find(|(_, lane)| is_narrow && bundles.len() == 1 && closures(lane).is_some());
        let entry = (0..).zip(lanes).filter(|_| is_narrow).find_map(|(number, lane)| Entry::of(number, lane));
        others.retain(|(number, _)| entry.as_ref().is_none_or(|entry| entry.lane != *number));
        Some(Lottery {
            entry,
            hops: sole_lane.and_then(|(number, lane)| Hops::of(number, lane)),
            kinds: rules.equipment.kinds as u8,
            is_narrow,
            has_every_move: lanes.iter().all(|lane| lane.form == Form::Place || is_bundled_move(lane)),
            may_prefer: match &plan.prefers[..] {
                [] => None,
                [(_, given)] if let [Quick::Variable(within), ..] = given.quick[..] => Some(within),
                _ => Some(Within::ALWAYS),
            },
            bundles: bundles.into(),
            others: others.into(),
        })
    }

    /// Whether some lane or `prefer` is left that the tables do not settle.
    #[inline(always)]
    fn needs_judge(&self, state: &State<W>) -> bool {
        !self.others.is_empty() || self.may_prefer.is_some_and(|within| within.holds(state))
    }

    /// Shows what the bundles give each piece on top of one of `origins`, even if that is nothing.
    #[inline(always)]
    fn each_entrant<'a>(
        &'a self,
        origins: Bits<W>,
        lanes: &[Lane<W>],
        board: &Board<W>,
        mut visit: impl FnMut(Entrant<W>, Option<&'a Spread>),
    ) {
        for bundle in &self.bundles {
            let (open, origins) =
                (bundle.open.members(board), origins & bundle.origins & board.get(bundle.colour));
            let entrant = |index: usize| {
                let entrant = bundle.entrants[index];
                Entrant { targets: entrant.targets & open, ..entrant }
            };
            if self.is_narrow {
                origins.into_iter().for_each(|origin| visit(entrant(origin as usize), None));
                continue;
            }
            let blockers = bundle.blockers.as_ref().map_or(Bits::EMPTY, |blockers| blockers.members(board));
            for origin in origins {
                let index = origin as usize * usize::from(self.kinds) + board.top_kind(origin);
                let mut entrant = entrant(index);
                let (spread, passed) = &bundle.spreads[index];
                if passed.meets(blockers) {
                    entrant.targets &= lanes[usize::from(entrant.lane)].unblocked(origin, blockers);
                }
                visit(entrant, Some(spread));
            }
        }
    }

    /// The targets that the bundles give one piece.
    #[inline(always)]
    pub fn reach(&self, lanes: &[Lane<W>], piece: Id, board: &Board<W>) -> Bits<W> {
        let (origin, mut reached) = (board.cell(piece), Bits::EMPTY);
        let origins = Bits::only(origin) & Bits::all_if(board.top(origin) == piece);
        self.each_entrant(origins, lanes, board, |entrant, _| reached |= entrant.targets);
        reached
    }
}

impl<const W: usize> Plan<W> {
    /// Its hops, if they give all the legal actions here.
    #[inline(always)]
    pub fn bare_hops(&self, state: &State<W>) -> Option<&Hops<W>> {
        let lottery = self.lottery.as_ref()?;
        lottery.hops.as_ref().filter(|_| lottery.entry.is_none() && !lottery.needs_judge(state))
    }

    /// Fills a drum with the legal actions, or says that they must be listed.
    #[inline(always)]
    pub fn load<'a>(
        &'a self,
        rules: &Rules<W>,
        state: &State<W>,
        work: &Work,
        drum: &mut Drum<'a, W>,
    ) -> Option<Load> {
        let lottery = self.lottery.as_ref()?;
        let judge = || Judge { rules: Some(rules), ..Judge::before_play(&rules.equipment, state, work) };
        let mut load = Load::default();
        match &lottery.hops {
            Some(hops) => hops.each_entrant(&state.board, |entrant| drum.enter(&mut load, entrant, None)),
            None => lottery.each_entrant(Bits::FULL, &self.lanes, &state.board, |entrant, spread| {
                drum.enter(&mut load, entrant, spread)
            }),
        }
        if let Some(entry) = &lottery.entry {
            drum.enter(&mut load, entry.entrant(state), None);
        }
        if !lottery.needs_judge(state) {
            return (!load.has_spilled() & !work.is_spent()).then_some(load);
        }
        self.finish_loading(lottery, &judge(), drum, load)
    }

    #[inline(never)]
    fn finish_loading<'a>(
        &self,
        lottery: &'a Lottery<W>,
        judge: &Judge<W>,
        drum: &mut Drum<'a, W>,
        mut load: Load,
    ) -> Option<Load> {
        let scene = &mut Scene::new(self.player, self.throw);
        for (lane, spreads) in &lottery.others {
            self.lanes[usize::from(*lane)].each_piece(judge, scene, |_, _, origin, targets| {
                let spread = (!lottery.is_narrow).then(|| &spreads[origin.max(0) as usize]);
                drum.enter(&mut load, Entrant { targets, origin: origin as i16, lane: *lane }, spread);
                true
            });
        }
        if load.has_spilled() {
            return None;
        }
        // With one action, there is nothing to prefer it to.
        for (prefer, given) in self.prefers.iter() {
            if !load.is_empty() && drum.has_several(load) && given.may_hold(judge.state, &Scene::BLANK) {
                load = drum.narrow(load, |entrant| {
                    let lane = &self.lanes[usize::from(entrant.lane)];
                    let piece = lane.piece_on(entrant.origin.into(), judge.board());
                    let when = lane.prefers[*prefer].as_ref();
                    when.map_or(Bits::EMPTY, |when| lane.sift(when, judge, scene, piece, entrant.targets))
                });
            }
        }
        (!judge.work.is_spent()).then_some(load)
    }
}
