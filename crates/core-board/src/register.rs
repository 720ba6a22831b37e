use deranged::RangedU8;

use crate::{Colour, Kind};

/// Names one of the sets that a [`crate::Board`] keeps up to date as pieces move. Its range spares a bounds check.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Register(RangedU8<0, 127>);

impl Register {
    pub(crate) const COUNT: usize = 128;
    /// Always full, so that intersecting with it changes nothing.
    pub const FULL: Register = Register::at(0);
    /// Always empty, so that taking it away changes nothing.
    pub const EMPTY: Register = Register::at(1);
    /// The cells with a piece on them.
    pub const OCCUPIED: Register = Register::at(2);
    /// The pieces on the board.
    pub const STANDING: Register = Register::at(3);
    /// The pieces in the reserve.
    pub const WAITING: Register = Register::at(4);
    /// The pieces on the board or in the reserve.
    pub const IN_GAME: Register = Register::at(5);
    /// The pieces with another on top of them.
    pub const COVERED: Register = Register::at(6);

    const BY_COLOUR: usize = 7;
    const BY_KIND: usize = Self::BY_COLOUR + 2 * Colour::LIMIT;
    const SPARE: usize = Self::BY_KIND + 2 * Kind::LIMIT;
    /// How many registers the board leaves to its user.
    pub const SPARES: usize = Self::COUNT - Self::SPARE;

    #[inline(always)]
    pub fn of_colour(colour: Colour) -> Register {
        Register::at(Self::BY_COLOUR + 2 * colour.index())
    }

    #[inline(always)]
    pub fn of_kind(kind: Kind) -> Register {
        Register::at(Self::BY_KIND + 2 * kind.index())
    }

    /// For the pieces of a colour or kind, the cells on which one of them is on top.
    #[inline(always)]
    pub fn tops(self) -> Register {
        Register::at(self.index() + 1)
    }

    #[inline(always)]
    pub fn spare(index: usize) -> Register {
        debug_assert!(index < Self::SPARES);
        Register::at(Self::SPARE + index)
    }

    /// The mask only spares a branch: every caller stays in range.
    #[inline(always)]
    const fn at(index: usize) -> Register {
        debug_assert!(index < Self::COUNT);
        Register(RangedU8::new_saturating((index & (Self::COUNT - 1)) as u8))
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0.get().into()
    }
}

impl std::fmt::Debug for Register {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (what, offset) = match self.index() {
            index @ ..Self::BY_COLOUR => {
                return f.write_str(
                    ["full", "none", "occupied", "standing", "waiting", "in_game", "covered"][index],
                );
            }
            index @ Self::SPARE.. => return write!(f, "set{}", index - Self::SPARE),
            index @ Self::BY_KIND.. => ("kind", index - Self::BY_KIND),
            index => ("colour", index - Self::BY_COLOUR),
        };
        write!(f, "{what}{}{}", offset / 2, if offset % 2 == 1 { "_tops" } else { "" })
    }
}
