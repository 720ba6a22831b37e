//! Each piece that can act puts in a ticket for every target in its table, and tickets are drawn
//! until one is legal. That is quicker than counting the legal ones.

use core_board::{Bits, Id};
use fastrand::Rng;

/// The most targets that a piece may have in one lane. With [`ENTRANTS`], a ticket fits a byte.
pub(super) const TARGETS: usize = 8;
pub(super) const ENTRANTS: usize = 32;

/// One entry of a lane's table, as a list.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    cells: [i16; TARGETS],
    count: u16,
}

impl Spread {
    pub const NONE: Spread = Spread { cells: [0; TARGETS], count: 0 };

    pub fn of<const W: usize>(targets: Bits<W>) -> Spread {
        Spread {
            cells: std::array::from_fn(|index| targets.select(index) as i16),
            count: targets.len() as u16,
        }
    }
}

/// The legal actions of one piece in one lane.
#[derive(Clone, Copy)]
pub(crate) struct Entrant<const W: usize> {
    pub targets: Bits<W>,
    pub origin: i16,
    pub lane: u8,
}

impl<const W: usize> Entrant<W> {
    pub(super) const NOBODY: Self = Entrant { targets: Bits::EMPTY, origin: 0, lane: 0 };
}

/// How full a drum is. It is kept apart, so that it can stay in registers.
#[derive(Clone, Copy, Default)]
pub(crate) struct Load {
    pub(super) entrants: u32,
    /// 0 if each entrant has one target, and is its own ticket.
    tickets: u32,
}

impl Load {
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.entrants == 0
    }

    /// Whether some entrant was overwritten.
    #[inline(always)]
    pub(super) fn has_spilled(self) -> bool {
        self.entrants as usize >= ENTRANTS
    }
}

pub(crate) struct Drum<'a, const W: usize> {
    entrants: [Entrant<W>; ENTRANTS],
    spreads: [&'a Spread; ENTRANTS],
    /// An entrant's number times [`TARGETS`], and the number of one of its targets.
    tickets: [u8; (ENTRANTS + 1) * TARGETS],
}

impl<'a, const W: usize> Drum<'a, W> {
    pub fn new() -> Self {
        Drum { entrants: [Entrant::NOBODY; ENTRANTS], spreads: [&Spread::NONE; ENTRANTS], tickets: [0; _] }
    }

    /// Every entrant of one load has a spread, or none has. It writes first and counts afterwards,
    /// so that there is no branch to guess wrong.
    #[inline(always)]
    pub(super) fn enter(&mut self, load: &mut Load, entrant: Entrant<W>, spread: Option<&'a Spread>) {
        let (number, counts) = (load.entrants as usize % ENTRANTS, u32::from(!entrant.targets.is_empty()));
        self.entrants[number] = entrant;
        load.entrants += counts;
        if let Some(spread) = spread {
            self.spreads[number] = spread;
            let tickets = 0x0706_0504_0302_0100 + 0x0808_0808_0808_0808 * number as u64;
            self.tickets[load.tickets as u8 as usize..][..TARGETS].copy_from_slice(&tickets.to_le_bytes());
            load.tickets += counts * u32::from(spread.count);
        }
    }

    /// Keeps only the targets that `preferred` gives, if it gives any.
    #[inline(always)]
    pub(super) fn narrow(&mut self, load: Load, mut preferred: impl FnMut(&Entrant<W>) -> Bits<W>) -> Load {
        let mut kept = Load::default();
        for index in (0..load.entrants as usize).map(|index| index % ENTRANTS) {
            let entrant = Entrant { targets: preferred(&self.entrants[index]), ..self.entrants[index] };
            if !entrant.targets.is_empty() {
                self.enter(&mut kept, entrant, (load.tickets > 0).then_some(self.spreads[index]));
            }
        }
        if kept.is_empty() { load } else { kept }
    }

    #[inline(always)]
    pub fn has_several(&self, load: Load) -> bool {
        (load.entrants > 1) | self.entrants[0].targets.has_several()
    }

    /// An entrant and one of its targets, each pair as likely as the others. The drum must not be empty.
    #[inline(always)]
    pub fn draw(&self, load: Load, rng: &mut Rng) -> (&Entrant<W>, Id) {
        if load.tickets == 0 {
            let entrant = &self.entrants[rng.u32(0..load.entrants) as usize % ENTRANTS];
            return (entrant, entrant.targets.lowest());
        }
        loop {
            let ticket = usize::from(self.tickets[rng.u32(0..load.tickets) as u8 as usize]);
            let entrant = &self.entrants[ticket / TARGETS];
            let target = self.spreads[ticket / TARGETS].cells[ticket % TARGETS].into();
            if entrant.targets.contains(target) {
                return (entrant, target);
            }
        }
    }
}
