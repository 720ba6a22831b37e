//! A state as a few bytes, from which play can go on. States that differ only in the ids of their pieces give the
//! same bytes. The bytes are for one run of a search, and not for keeping.

mod read;
mod write;

use core_board::{PieceId, Value};
use game_state::{ActiveRules, Site, Stage};
use rules_ir::{Effect, Loop, Slot, Type};

use crate::width::with_width;
use crate::{Game, Playout, RuntimeError};

const STAGES: [Stage; 4] = [Stage::Throw, Stage::Choose, Stage::Answer, Stage::Over];
// The codes of the locations. That of a cell is `FIRST_CELL` plus its index.
const OUT: u64 = 0;
const WAITING: u64 = 1;
const FIRST_CELL: u64 = 2;

/// What a packed state leaves out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Omitted {
    /// One bit for each remembered number that is unpacked with its initial value.
    pub counters: u64,
    /// One bit for each that is unpacked with a value that the caller gives.
    pub clocks: u64,
    /// The remembered positions.
    pub history: bool,
}

/// Packs and unpacks the states of one game.
#[derive(Clone)]
pub struct Packer {
    omitted: Omitted,
    /// The remembered sets that hold pieces, and the others.
    piece_sets: Vec<usize>,
    other_sets: Vec<usize>,
    // The rest are buffers.
    bytes: Vec<u8>,
    /// The pieces that are written one by one, in order. A reference to a piece is its index here.
    numbered: Vec<PieceId>,
    /// The other pieces off the board, each as its location, its looks and its sets.
    unnumbered: Vec<[u64; 3]>,
}

impl Packer {
    pub fn new(game: &Game, omitted: Omitted) -> Packer {
        let declared = &game.rules().variables;
        let (piece_sets, other_sets) = (0..declared.initial_sets.len())
            .partition(|index| *index < declared.reserves || declared.sets_of_pieces.contains(index));
        let (bytes, numbered, unnumbered) = Default::default();
        Packer { omitted, piece_sets, other_sets, bytes, numbered, unnumbered }
    }

    pub fn pack(&mut self, playout: &Playout) -> &[u8] {
        with_width!(&playout.machine, |it| self.write(&it.play, playout.game().rules()));
        &self.bytes
    }

    /// Makes `playout` the state that [`Self::pack`] gave `bytes` for, with `fill` on each omitted clock.
    pub fn unpack(&self, bytes: &[u8], fill: Value, playout: &mut Playout) -> Result<(), RuntimeError> {
        playout.replace_play(|rules, machine| {
            with_width!(machine, |it| self.read(bytes, fill, rules, &mut it.play))
        })
    }

    fn kept_variables(&self, rules: &ActiveRules) -> impl Iterator<Item = usize> + use<> {
        let omitted = self.omitted.counters | self.omitted.clocks;
        (0..rules.variables.initial.len()).filter(move |index| omitted >> index & 1 == 0)
    }
}

/// The loops that a suspended effect is or lies in: the slot of each, and whether it holds pieces.
fn open_loops(rules: &ActiveRules, at: Option<Site>) -> impl Iterator<Item = (Slot, bool)> {
    let effects = at.map_or(&[][..], |at| &rules.laws[at.clause].effects()[..=at.effect]);
    effects.iter().filter_map(|effect| match effect {
        Effect::Loop(kind) => Some((kind.slot()?, matches!(kind, Loop::Each(_, Type::Piece, _)))),
        _ => None,
    })
}

/// The slots of a suspended frame that can still be read, and whether each holds a piece.
fn live_slots(rules: &ActiveRules, at: Option<Site>) -> impl Iterator<Item = (Slot, bool)> {
    let of_event = (0..Slot::binder(0).0).map(Slot);
    of_event
        .map(|slot| (slot, [Slot::PIECE, Slot::OCCUPANT, Slot::CAPTURED].contains(&slot)))
        .chain(open_loops(rules, at))
}

fn rest_holds_pieces(rules: &ActiveRules, at: Option<Site>) -> bool {
    open_loops(rules, at).last().is_some_and(|(_, holds_pieces)| holds_pieces)
}
