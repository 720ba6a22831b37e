//! A plan's tables, laid out to fill a [`Drum`] with no list of the legal actions.

use core_board::{Bits, Board, Id, MAX_KINDS, Register};

use super::drum::{Drum, ENTRANTS, Entrant, Load, Spread, TARGETS};
use super::lane::{Lane, Way};
use super::mask::Product;
use super::plan::Plan;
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
    targets: Vec<Bits<W>>,
    colour: Register,
    lane_of_kind: [Option<u8>; MAX_KINDS],
    blockers: Option<Product<W>>,
    /// With each, every cell on the way to one of the targets.
    spreads: Vec<(Spread, Bits<W>)>,
}

pub(crate) struct Lottery<const W: usize> {
    kinds: u8,
    /// Whether a piece has one target at most, and nothing can bar its way there.
    is_narrow: bool,
    /// Whether the bundles hold just what `can move` is about.
    pub has_every_move: bool,
    bundles: Box<[Bundle<W>]>,
    /// The lanes that tables alone do not settle, each with its spreads by origin.
    others: Box<[(u8, Vec<Spread>)]>,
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
            targets: vec![Bits::EMPTY; size],
            colour,
            lane_of_kind: [None; _],
            blockers: None,
            spreads: vec![(Spread::NONE, Bits::EMPTY); size],
        }
    }

    fn suits(&self, lane: &Lane<W>, open: Product<W>, blockers: Option<Product<W>>) -> bool {
        (self.colour, self.open, self.lane_of_kind[lane.kind as usize]) == (lane.registers[0], open, None)
            && self.blockers.zip(blockers).is_none_or(|(ours, its)| ours == its)
    }

    fn add(&mut self, number: u8, lane: &Lane<W>, blockers: Option<Product<W>>, kinds: usize) {
        self.lane_of_kind[lane.kind as usize] = Some(number);
        self.origins |= lane.origins;
        self.blockers = self.blockers.or(blockers);
        for (origin, &targets) in lane.table.iter().enumerate() {
            let paths = lane.paths.get(origin).filter(|_| blockers.is_some()).into_iter().flatten();
            let passed = paths.fold(Bits::EMPTY, |all, &(_, passed)| all | passed);
            let index = origin * kinds + lane.kind as usize;
            (self.targets[index], self.spreads[index]) = (targets, (Spread::of(targets), passed));
        }
    }
}

impl<const W: usize> Lottery<W> {
    /// `None` unless every action is one of a few targets of a piece, and needs no look ahead.
    pub fn new(plan: &Plan<W>, rules: &Rules<W>) -> Option<Self> {
        let (lanes, size) = (&plan.lanes, rules.kinds * rules.equipment.geometry.extent());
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
            bundles[index].add(number, lane, blockers, rules.kinds);
        }
        let is_bundled_move =
            |lane: &Lane<W>| lane.form == Form::Move && !lane.looks_ahead && closures(lane).is_some();
        Some(Lottery {
            kinds: rules.kinds as u8,
            is_narrow: widest <= 1 && bundles.iter().all(|bundle| bundle.blockers.is_none()),
            has_every_move: lanes.iter().all(|lane| lane.form == Form::Place || is_bundled_move(lane)),
            bundles: bundles.into(),
            others: others.into(),
        })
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
            let look_up = |origin: Id| {
                let kind = if self.kinds > 1 { board.top_kind(origin) } else { 0 };
                let (index, lane) =
                    (origin as usize * usize::from(self.kinds) + kind, bundle.lane_of_kind[kind]);
                let targets = bundle.targets[index] & open;
                (Entrant { targets, origin: origin as i16, lane: lane.unwrap_or(0) }, index)
            };
            if self.is_narrow {
                origins.into_iter().for_each(|origin| visit(look_up(origin).0, None));
                continue;
            }
            let blockers = bundle.blockers.as_ref().map_or(Bits::EMPTY, |blockers| blockers.members(board));
            for origin in origins {
                let (mut entrant, index) = look_up(origin);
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

    #[inline(never)]
    fn enter_others<'a>(
        &'a self,
        plan: &Plan<W>,
        judge: &Judge<W>,
        drum: &mut Drum<'a, W>,
        mut load: Load,
    ) -> Load {
        let scene = &mut Scene::new(plan.player, plan.throw);
        for (lane, spreads) in &self.others {
            plan.lanes[usize::from(*lane)].each_piece(judge, scene, |_, _, origin, targets| {
                let spread = (!self.is_narrow).then(|| &spreads[origin.max(0) as usize]);
                drum.enter(&mut load, Entrant { targets, origin: origin as i16, lane: *lane }, spread);
                true
            });
        }
        load
    }
}

impl<const W: usize> Plan<W> {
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
        lottery.each_entrant(Bits::FULL, &self.lanes, &state.board, |entrant, spread| {
            drum.enter(&mut load, entrant, spread)
        });
        if !lottery.others.is_empty() {
            load = lottery.enter_others(self, &judge(), drum, load);
        }
        if load.has_spilled() {
            return None;
        }
        for (prefer, given) in &self.prefers {
            if given.may_hold(state, &Scene::BLANK) {
                load = self.prefer(*prefer, &judge(), drum, load);
            }
        }
        (!work.is_spent()).then_some(load)
    }

    #[inline(never)]
    fn prefer(&self, prefer: usize, judge: &Judge<W>, drum: &mut Drum<W>, load: Load) -> Load {
        let scene = &mut Scene::new(self.player, self.throw);
        drum.narrow(load, |entrant| {
            let lane = &self.lanes[usize::from(entrant.lane)];
            let piece = lane.piece_on(entrant.origin.into(), judge.board());
            let when = lane.prefers[prefer].as_ref();
            when.map_or(Bits::EMPTY, |when| lane.sift(when, judge, scene, piece, entrant.targets))
        })
    }
}
