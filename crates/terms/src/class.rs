//! Descriptions of pieces by colour, kind and place.

use core_board::{Bits, Colour, Kind, Piece};
use game_state::ColourSet;

/// Where a piece can be, as bits.
pub struct Places;

impl Places {
    pub const TOP: u64 = 1;
    pub const COVERED: u64 = 2;
    pub const WAITING: u64 = 4;
    pub const OUT: u64 = 8;
    pub const STANDING: u64 = Self::TOP | Self::COVERED;
    pub const ANY: u64 = 15;
}

/// The pieces that have one of some colours, one of some kinds and one of some places. Each is a set of bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Class {
    pub colours: u64,
    pub kinds: u64,
    pub places: u64,
}

impl Class {
    pub fn of(piece: Piece, places: u64) -> Class {
        Class { colours: 1 << piece.colour.index(), kinds: 1 << piece.kind.index(), places }
    }

    fn fields(self) -> [u64; 3] {
        [self.colours, self.kinds, self.places]
    }

    pub(crate) fn zip(self, other: Class, join: impl Fn(u64, u64) -> u64) -> Class {
        let [colours, kinds, places] =
            std::array::from_fn(|index| join(self.fields()[index], other.fields()[index]));
        Class { colours, kinds, places }
    }

    pub fn each_colour(self) -> impl Iterator<Item = Colour> {
        ColourSet::from_words([self.colours]).into_iter()
    }

    pub fn each_kind(self) -> impl Iterator<Item = Kind> {
        Bits::from_words([self.kinds]).into_iter()
    }

    pub fn is_empty(self) -> bool {
        self.fields().contains(&0)
    }

    pub fn at(self, places: u64) -> Class {
        Class { places: self.places & places, ..self }
    }

    pub fn meet(self, other: Class) -> Class {
        self.zip(other, |a, b| a & b)
    }

    pub fn within(self, other: Class) -> bool {
        self.meet(other) == self
    }

    /// The pieces of both classes, if they make a class.
    pub fn union(self, other: Class) -> Option<Class> {
        let differences = self.fields().iter().zip(other.fields()).filter(|(a, b)| *a != b).count();
        (differences <= 1 || self.within(other) || other.within(self)).then(|| self.zip(other, |a, b| a | b))
    }

    /// The pieces that are not of the other class, if they make a class.
    pub fn difference(self, other: Class) -> Option<Class> {
        match self.zip(other, |a, b| a & !b).fields().iter().filter(|&&left| left != 0).count() {
            _ if self.meet(other).is_empty() => Some(self),
            0 => Some(self.at(0)),
            1 => Some(self.zip(other, |a, b| if a & !b == 0 { a } else { a & !b })),
            _ => None,
        }
    }
}
