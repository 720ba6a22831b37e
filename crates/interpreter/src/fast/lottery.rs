//! A random action without a list of the legal ones. Each piece that can act puts a ticket in the
//! drum for every target in its table, and tickets are drawn until one is legal.

use core_board::{Bits, Board, Id, NOTHING, Register};
use fastrand::Rng;

use super::lane::{Lane, Way};
use super::mask::{Mask, Product};
use super::plan::Plan;
use crate::action::Form;
use crate::judge::{Judge, Scene, Work};
use crate::rules::Rules;
use crate::state::State;

/// The most targets that a piece may have in one lane. With [`ENTRANTS`], a ticket fits a byte.
const TARGETS: usize = 8;
const ENTRANTS: usize = 32;
/// Words in the tables of one bundle. Past it, they would cost more memory than they save time.
const BUNDLE_WORDS: usize = 1 << 13;

/// What one lane offers from one cell.
#[derive(Clone, Copy)]
pub(crate) struct Offer<const W: usize> {
    targets: Bits<W>,
    /// Every cell on the way to one of them.
    passed: Bits<W>,
    cells: [i16; TARGETS],
    count: u8,
    pub lane: u8,
    pub origin: i16,
}

impl<const W: usize> Offer<W> {
    const NONE: Self = Offer {
        targets: Bits::EMPTY,
        passed: Bits::EMPTY,
        cells: [0; TARGETS],
        count: 0,
        lane: 0,
        origin: 0,
    };

    fn new(index: usize, lane: &Lane<W>, origin: Id) -> Self {
        let targets = lane.table[origin.max(0) as usize];
        let paths = lane.paths.get(origin as usize).filter(|_| matches!(lane.way, Way::Blockable(_)));
        Offer {
            targets,
            passed: paths.into_iter().flatten().fold(Bits::EMPTY, |all, path| all | path.1),
            cells: std::array::from_fn(|index| targets.select(index) as i16),
            count: targets.len() as u8,
            lane: index as u8,
            origin: origin as i16,
        }
    }
}

/// Lanes for different kinds of one colour that close the same cells, so that one loop serves all.
struct Bundle<const W: usize> {
    colour: Register,
    kinds: Bits<1>,
    origins: Bits<W>,
    open: Product<W>,
    blockers: Option<Product<W>>,
    /// By origin, then by kind.
    offers: Vec<Offer<W>>,
}

pub(crate) struct Lottery<const W: usize> {
    kinds: usize,
    bundles: Vec<Bundle<W>>,
    /// Whether the bundles hold just what `can move` is about.
    pub has_every_move: bool,
    /// The lanes that tables alone do not settle, each with its offers by origin.
    others: Vec<(usize, Vec<Offer<W>>)>,
}

/// The cells that a lane leaves open and those that bar its way, if nothing else narrows it.
fn closures<const W: usize>(lane: &Lane<W>) -> Option<(Product<W>, Option<Product<W>>)> {
    match &lane.way {
        Way::Clear => Some((lane.quick_open?, None)),
        Way::Blockable(blockers) => Some((lane.quick_open?, Some(Mask::as_product(blockers)?))),
        Way::Slide(_) | Way::Walk(_) => None,
    }
}

impl<const W: usize> Lottery<W> {
    /// `None` unless every action is one of a few targets of a piece, and needs no look ahead.
    pub fn new(plan: &Plan<W>, rules: &Rules<W>) -> Option<Self> {
        let (kinds, cells) = (rules.kinds, rules.equipment.geometry.extent());
        let fits =
            |lane: &Lane<W>| lane.special.is_empty() && lane.table.iter().all(|all| all.len() <= TARGETS);
        let is_small = plan.lanes.len() <= ENTRANTS
            && kinds * cells * W <= BUNDLE_WORDS
            && rules.equipment.pieces.len() <= ENTRANTS * rules.equipment.colours.len();
        let is_simple = plan.is_whole && plan.threat.is_none() && plan.passes.is_empty();
        if !(is_small && is_simple && plan.lanes.iter().all(fits)) {
            return None;
        }
        let is_bundled_move =
            |lane: &Lane<W>| lane.form == Form::Move && !lane.looks_ahead && closures(lane).is_some();
        let has_every_move = plan.lanes.iter().all(|lane| lane.form == Form::Place || is_bundled_move(lane));
        let mut lottery = Lottery { kinds, has_every_move, bundles: Vec::new(), others: Vec::new() };
        for (index, lane) in plan.lanes.iter().enumerate() {
            let origins = if lane.form == Form::Place { NOTHING..0 } else { 0..cells as Id };
            let offers = origins.map(|origin| Offer::new(index, lane, origin));
            let Some((open, blockers)) = closures(lane) else {
                lottery.others.push((index, offers.collect()));
                continue;
            };
            let bundle = lottery.bundle_for(lane, open, blockers, cells);
            bundle.kinds |= Bits::only(lane.kind);
            bundle.origins |= lane.origins;
            bundle.blockers = bundle.blockers.or(blockers);
            let of_kind = bundle.offers.iter_mut().skip(lane.kind as usize).step_by(kinds);
            of_kind.zip(offers).for_each(|(place, offer)| *place = offer);
        }
        Some(lottery)
    }

    fn bundle_for(
        &mut self,
        lane: &Lane<W>,
        open: Product<W>,
        blockers: Option<Product<W>>,
        cells: usize,
    ) -> &mut Bundle<W> {
        let colour = lane.registers[0];
        let suits = |bundle: &Bundle<W>| {
            (bundle.colour, bundle.open) == (colour, open)
                && !bundle.kinds.contains(lane.kind)
                && bundle.blockers.zip(blockers).is_none_or(|(its, ours)| its == ours)
        };
        let index = self.bundles.iter().position(suits).unwrap_or_else(|| {
            let offers = vec![Offer::NONE; cells * self.kinds];
            self.bundles.push(Bundle {
                colour,
                kinds: Bits::EMPTY,
                origins: Bits::EMPTY,
                open,
                blockers,
                offers,
            });
            self.bundles.len() - 1
        });
        &mut self.bundles[index]
    }

    #[inline(always)]
    fn each_offer<'a>(
        &self,
        bundle: &'a Bundle<W>,
        origins: Bits<W>,
        lanes: &[Lane<W>],
        board: &Board<W>,
        mut visit: impl FnMut(&'a Offer<W>, Bits<W>),
    ) {
        let open = bundle.open.members(board);
        let blockers = bundle.blockers.as_ref().map_or(Bits::EMPTY, |blockers| blockers.members(board));
        for origin in board.get(bundle.colour) & origins {
            let offer = &bundle.offers[origin as usize * self.kinds + board.top_kind(origin)];
            let mut legal = offer.targets & open;
            if offer.passed.meets(blockers) {
                legal &= lanes[usize::from(offer.lane)].unblocked(origin, blockers);
            }
            visit(offer, legal);
        }
    }

    /// The targets that the bundles give one piece.
    #[inline(always)]
    pub fn reach(&self, lanes: &[Lane<W>], piece: Id, board: &Board<W>) -> Bits<W> {
        let (origin, mut reached) = (board.cell(piece), Bits::EMPTY);
        let origins = Bits::only(origin) & Bits::all_if(board.top(origin) == piece);
        for bundle in &self.bundles {
            self.each_offer(bundle, origins, lanes, board, |_, legal| reached |= legal);
        }
        reached
    }

    /// Enters the legal actions, before any `prefer`.
    #[inline(always)]
    fn fill<'a>(&'a self, lanes: &[Lane<W>], board: &Board<W>, drum: &mut Drum<'a, W>) -> Load {
        let mut load = Load::default();
        for bundle in &self.bundles {
            self.each_offer(bundle, bundle.origins, lanes, board, |offer, legal| {
                drum.enter(&mut load, offer, legal)
            });
        }
        load
    }

    /// Enters what [`Self::fill`] leaves out.
    #[inline(never)]
    fn top_up<'a>(
        &'a self,
        plan: &Plan<W>,
        judge: &Judge<W>,
        drum: &mut Drum<'a, W>,
        mut load: Load,
    ) -> Load {
        let scene = &mut Scene::new(plan.player, plan.throw);
        for (lane, offers) in &self.others {
            plan.lanes[*lane].each_piece(judge, scene, |_, _, origin, legal| {
                drum.enter(&mut load, &offers[origin.max(0) as usize], legal);
                true
            });
        }
        load
    }
}

/// How full a drum is.
#[derive(Clone, Copy, Default)]
pub(crate) struct Load {
    entrants: u32,
    tickets: u32,
}

impl Load {
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.entrants == 0
    }

    /// Whether some entrant was overwritten.
    #[inline(always)]
    fn has_spilled(self) -> bool {
        self.entrants as usize >= ENTRANTS
    }
}

pub(crate) struct Drum<'a, const W: usize> {
    /// Each with those of its targets that are legal.
    entrants: [(&'a Offer<W>, Bits<W>); ENTRANTS],
    /// An entrant's number times [`TARGETS`], and the number of one of its targets.
    tickets: [u8; (ENTRANTS + 1) * TARGETS],
}

impl<'a, const W: usize> Drum<'a, W> {
    pub fn new() -> Self {
        Drum { entrants: [(&Offer::NONE, Bits::EMPTY); ENTRANTS], tickets: [0; _] }
    }

    /// It writes first and counts afterwards, so that there is no branch to guess wrong.
    #[inline(always)]
    fn enter(&mut self, load: &mut Load, offer: &'a Offer<W>, legal: Bits<W>) {
        let number = load.entrants as usize % ENTRANTS;
        self.entrants[number] = (offer, legal);
        let tickets = 0x0706_0504_0302_0100 + 0x0808_0808_0808_0808 * number as u64;
        self.tickets[load.tickets as u8 as usize..][..TARGETS].copy_from_slice(&tickets.to_le_bytes());
        let counts = u32::from(!legal.is_empty());
        load.entrants += counts;
        load.tickets += counts * u32::from(offer.count);
    }

    /// Keeps only the actions that one of the rules' `prefer` clauses is about, if there are any.
    #[inline(never)]
    fn narrow(&mut self, load: Load, plan: &Plan<W>, prefer: usize, judge: &Judge<W>) -> Load {
        let (mut kept, scene) = (Load::default(), &mut Scene::new(plan.player, plan.throw));
        for index in 0..load.entrants as usize {
            let (offer, legal) = self.entrants[index % ENTRANTS];
            let lane = &plan.lanes[usize::from(offer.lane)];
            let Some(when) = &lane.prefers[prefer] else { continue };
            let legal =
                lane.sift(when, judge, scene, lane.piece_on(offer.origin.into(), judge.board()), legal);
            if !legal.is_empty() {
                self.enter(&mut kept, offer, legal);
            }
        }
        if kept.is_empty() { load } else { kept }
    }

    #[inline(always)]
    pub fn has_several(&self, load: Load) -> bool {
        (load.entrants > 1) | self.entrants[0].1.has_several()
    }

    /// A legal offer and target, each as likely as the others. The drum must not be empty.
    #[inline(always)]
    pub fn draw(&self, load: Load, rng: &mut Rng) -> (&'a Offer<W>, Id) {
        loop {
            let ticket = usize::from(self.tickets[rng.u32(0..load.tickets) as u8 as usize]);
            let (offer, legal) = self.entrants[ticket / TARGETS];
            let target = offer.cells[ticket % TARGETS].into();
            if legal.contains(target) {
                return (offer, target);
            }
        }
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
        let mut load = lottery.fill(&self.lanes, &state.board, drum);
        if !lottery.others.is_empty() {
            load = lottery.top_up(self, &judge(), drum, load);
        }
        if load.has_spilled() {
            return None;
        }
        for (prefer, given) in &self.prefers {
            if given.may_hold(state, &Scene::BLANK) {
                load = drum.narrow(load, self, *prefer, &judge());
            }
        }
        (!work.is_spent()).then_some(load)
    }
}
