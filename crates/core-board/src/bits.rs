use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub};

use crate::{Cell, Id, PieceId, Value};

/// The words in a set that is wide enough for any game.
pub const WIDE: usize = Cell::LIMIT / 64;
pub type Wide<T = Cell> = Bits<WIDE, T>;
pub type CellSet<const W: usize> = Bits<W, Cell>;
pub type PieceSet<const W: usize> = Bits<W, PieceId>;

/// A set of ids, in `W` words. Iterating yields its members in ascending order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bits<const W: usize, T = Value>(pub [u64; W], PhantomData<T>);

impl<const W: usize, T: Id> Bits<W, T> {
    pub const CAPACITY: usize = 64 * W;
    pub const EMPTY: Self = Self::from_words([0; W]);
    pub const FULL: Self = Self::from_words([u64::MAX; W]);

    #[inline(always)]
    pub const fn from_words(words: [u64; W]) -> Self {
        Bits(words, PhantomData)
    }

    /// A member's word, and its bit there. [`crate::NOTHING`] has no bit, and so is in no set.
    #[inline(always)]
    fn place(member: T) -> (usize, u64) {
        let value = member.value();
        debug_assert!(
            (-1..Self::CAPACITY as Value).contains(&value),
            "{value} is outside a set of {W} words"
        );
        ((value as usize / 64).min(W - 1), u64::from(value >= 0) << (value & 63))
    }

    #[inline(always)]
    pub fn only(member: T) -> Self {
        let (word, bit) = Self::place(member);
        Self::from_words(std::array::from_fn(|index| if index == word { bit } else { 0 }))
    }

    #[inline(always)]
    pub fn all_if(condition: bool) -> Self {
        Self::from_words([u64::from(condition).wrapping_neg(); W])
    }

    #[inline(always)]
    pub fn contains(&self, member: T) -> bool {
        let (word, bit) = Self::place(member);
        self.0[word] & bit != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, member: T) {
        let (word, bit) = Self::place(member);
        self.0[word] |= bit;
    }

    /// Adds `member` if it is absent, and takes it out if it is present.
    #[inline(always)]
    pub fn toggle(&mut self, member: T) {
        let (word, bit) = Self::place(member);
        self.0[word] ^= bit;
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    pub fn meets(&self, other: Self) -> bool {
        !(*self & other).is_empty()
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn lowest(&self) -> Option<T> {
        { *self }.pop_lowest()
    }

    #[inline(always)]
    pub fn pop_lowest(&mut self) -> Option<T> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let member = 64 * index as u32 + word.trailing_zeros();
        *word &= *word - 1;
        Some(T::from_value(member as Value))
    }

    /// The member that has `index` members below it.
    #[inline(always)]
    pub fn select(&self, mut index: usize) -> Option<T> {
        for (number, &word) in self.0.iter().enumerate() {
            match index.checked_sub(word.count_ones() as usize) {
                Some(left) => index = left,
                None => return Some(T::from_value((64 * number + select_in_word(word, index)) as Value)),
            }
        }
        None
    }

    /// The members up to and including the lowest of `stops`; all of them if there is none.
    #[inline(always)]
    pub fn up_to_lowest_of(mut self, stops: Self) -> Self {
        let mut open = u64::MAX;
        for (word, stops) in self.0.iter_mut().zip(stops.0) {
            *word &= open & (stops ^ stops.wrapping_sub(1));
            open &= u64::from(stops == 0).wrapping_neg();
        }
        self
    }

    /// The members down to and including the highest of `stops`; all of them if there is none.
    #[inline(always)]
    pub fn down_to_highest_of(mut self, stops: Self) -> Self {
        let mut open = u64::MAX;
        for index in (0..W).rev() {
            self.0[index] &= open & u64::MAX << (stops.0[index] | 1).ilog2();
            open &= u64::from(stops.0[index] == 0).wrapping_neg();
        }
        self
    }

    /// Adds `by` to each member, going round at the ends. It is 1 to 63, up or down.
    #[inline(always)]
    pub fn rotated(self, by: i32) -> Self {
        let (bits, lag) = ((by & 63) as u32, if by < 0 { 1 } else { 0 });
        let word = |index: usize| self.0[(index + lag) % W];
        Self::from_words(std::array::from_fn(|index| {
            word(index) << bits | word(index + W - 1) >> (64 - bits)
        }))
    }

    /// The same members in another width, less those that do not fit.
    #[inline(always)]
    pub fn resize<const V: usize>(&self) -> Bits<V, T> {
        Bits::from_words(std::array::from_fn(|index| self.0.get(index).copied().unwrap_or(0)))
    }

    /// The same bits as members of another type, such as the untyped [`Value`].
    #[inline(always)]
    pub fn cast<U: Id>(self) -> Bits<W, U> {
        Bits::from_words(self.0)
    }
}

/// By byte and index: the position of that one of the byte's bits.
static SELECT_IN_BYTE: [[u8; 8]; 256] = {
    let (mut table, mut byte) = ([[0; 8]; 256], 0);
    while byte < 256 {
        let (mut left, mut index) = (byte as u8, 0);
        while left != 0 {
            (table[byte][index], left, index) = (left.trailing_zeros() as u8, left & (left - 1), index + 1);
        }
        byte += 1;
    }
    table
};

/// Broadword selection, which has no branch to mispredict: sums of the bytes' counts find the byte, and a table the bit.
#[inline(always)]
fn select_in_word(word: u64, index: usize) -> usize {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let pairs = word - (word >> 1 & (0x55 * ONES));
    let nibbles = (pairs & (0x33 * ONES)) + (pairs >> 2 & (0x33 * ONES));
    let sums = ((nibbles + (nibbles >> 4)) & (0x0f * ONES)).wrapping_mul(ONES);
    let shift = 8 * ((((index as u64 * ONES) | (0x80 * ONES)) - sums) & (0x80 * ONES)).count_ones();
    let below = ((sums << 8) >> shift) as u8;
    shift as usize
        + usize::from(SELECT_IN_BYTE[usize::from((word >> shift) as u8)][(index - usize::from(below)) & 7])
}

impl<const W: usize, T: Id> Default for Bits<W, T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize, T: Id> std::fmt::Debug for Bits<W, T> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_set().entries(self.cast::<Value>()).finish()
    }
}

pub struct Members<const W: usize, T>(Bits<W, T>);

impl<const W: usize, T: Id> Iterator for Members<W, T> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        self.0.pop_lowest()
    }
}

impl<const W: usize, T: Id> IntoIterator for Bits<W, T> {
    type Item = T;
    type IntoIter = Members<W, T>;

    #[inline(always)]
    fn into_iter(self) -> Members<W, T> {
        Members(self)
    }
}

impl<const W: usize, T: Id> FromIterator<T> for Bits<W, T> {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

macro_rules! wordwise {
    ($($operator:ident $method:ident |$a:ident, $b:ident| $word:expr;)*) => {$(
        impl<const W: usize, T> $operator for Bits<W, T> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                // A plain loop, because an iterator here is slow in the lightly optimised test build.
                let mut index = 0;
                while index < W {
                    let ($a, $b) = (self.0[index], other.0[index]);
                    self.0[index] = $word;
                    index += 1;
                }
                self
            }
        }
    )*};
}

wordwise! {
    BitAnd bitand |a, b| a & b;
    BitOr bitor |a, b| a | b;
    BitXor bitxor |a, b| a ^ b;
    Sub sub |a, b| a & !b;
}

impl<const W: usize, T: Id> Not for Bits<W, T> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::FULL - self
    }
}

impl<const W: usize, T: Id> BitAndAssign for Bits<W, T> {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const W: usize, T: Id> BitOrAssign for Bits<W, T> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::NOTHING;

    fn set(members: &[Value]) -> Bits<2> {
        members.iter().copied().collect()
    }

    #[test]
    fn members_come_in_order_across_words() {
        let set = set(&[127, 3, NOTHING, 64]);
        assert_eq!(set.into_iter().collect::<Vec<_>>(), [3, 64, 127]);
        assert_eq!((set.len(), set.lowest(), set.select(2), set.select(3)), (3, Some(3), Some(127), None));
    }

    #[test]
    fn select_finds_each_member() {
        let set = Bits::<2>::from_words([0x9e37_79b9_7f4a_7c15, u64::MAX]);
        assert!((0..set.len()).map(|index| set.select(index)).eq(set.into_iter().map(Some)));
    }

    #[test]
    fn a_run_ends_on_its_first_stop() {
        let (ray, stops) = (set(&[1, 30, 60, 70, 100]), set(&[30, 70]));
        assert_eq!(ray.up_to_lowest_of(stops), set(&[1, 30]));
        assert_eq!(ray.down_to_highest_of(stops), set(&[70, 100]));
        assert_eq!((ray.up_to_lowest_of(Bits::EMPTY), ray.down_to_highest_of(Bits::EMPTY)), (ray, ray));
    }

    #[test]
    fn rotating_carries_between_words() {
        assert_eq!(set(&[0, 60, 127]).rotated(9), set(&[9, 69, 8]));
        assert_eq!(set(&[0, 66, 127]).rotated(-9), set(&[119, 57, 118]));
        assert_eq!(Bits::<1>::only(3).rotated(-2), Bits::only(1));
    }

    #[test]
    fn nothing_is_in_no_set() {
        assert!(!Bits::<1>::FULL.contains(NOTHING));
        assert!(Bits::<2>::only(NOTHING).is_empty());
    }
}
