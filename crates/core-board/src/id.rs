//! Cells, pieces, kinds, colours and players: each a type of its own, numbered from 0.

/// What a phrase evaluates to: a number, a truth as 0 or 1, or an encoded id. The type checker knows which.
pub type Value = i32;

/// The encoding of no cell, no piece, no player.
pub const NOTHING: Value = -1;

/// What a set can hold. [`Value`] is the untyped member of a set that may hold cells or pieces.
pub trait Id: Copy {
    fn from_value(value: Value) -> Self;
    fn value(self) -> Value;
}

impl Id for Value {
    #[inline(always)]
    fn from_value(value: Value) -> Self {
        value
    }

    #[inline(always)]
    fn value(self) -> Value {
        self
    }
}

#[inline(always)]
pub fn encode(id: Option<impl Id>) -> Value {
    id.map_or(NOTHING, Id::value)
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident < $limit:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(u16);

        impl $name {
            /// How many a game can have.
            pub const LIMIT: usize = $limit;

            #[inline(always)]
            pub fn new(index: usize) -> Self {
                debug_assert!(index < Self::LIMIT, "no {} has the index {index}", stringify!($name));
                $name(index as u16)
            }

            #[inline(always)]
            pub fn index(self) -> usize {
                self.0.into()
            }

            /// The opposite of [`encode`].
            #[inline(always)]
            pub fn decode(value: Value) -> Option<Self> {
                (value >= 0).then(|| Self::new(value as usize))
            }

            pub fn first_n(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
                (0..count).map(Self::new)
            }
        }

        impl Id for $name {
            #[inline(always)]
            fn from_value(value: Value) -> Self {
                Self::new(value as usize)
            }

            #[inline(always)]
            fn value(self) -> Value {
                self.0.into()
            }
        }
    )*};
}

ids! {
    /// A place on the board.
    Cell < 1024;
    /// One particular piece. It keeps its id wherever it goes, and the id is no part of a position.
    PieceId < 1024;
    /// A kind of piece, such as a pawn.
    Kind < 36;
    Colour < 12;
    /// A seat in the order of play. One player may have several colours.
    Player < 12;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_survives_encoding() {
        for cell in [None, Some(Cell::new(0)), Some(Cell::new(1023))] {
            assert_eq!(Cell::decode(encode(cell)), cell);
        }
    }

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic(expected = "no Colour has the index 12")]
    fn an_index_out_of_range_fails() {
        Colour::new(Colour::LIMIT);
    }
}
