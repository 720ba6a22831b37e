use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub};

use crate::{Id, NOTHING};

/// The words in a set that is wide enough for any game.
pub const WIDE: usize = 16;
pub type Wide = Bits<WIDE>;

/// A set of cells or of pieces, in `W` words. Iterating yields its members in ascending order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits<const W: usize>(pub [u64; W]);

impl<const W: usize> Bits<W> {
    pub const CAPACITY: usize = 64 * W;
    pub const EMPTY: Self = Bits([0; W]);
    pub const FULL: Self = Bits([u64::MAX; W]);

    /// The set of one member, or the empty set for [`NOTHING`].
    #[inline]
    pub fn only(member: Id) -> Self {
        let mut set = Self::EMPTY;
        set.0[member as usize / 64 % W] = u64::from(member >= 0) << (member as usize % 64);
        set
    }

    pub fn first_n(count: usize) -> Self {
        (0..count as Id).collect()
    }

    #[inline]
    pub fn all_if(condition: bool) -> Self {
        Bits([u64::from(condition).wrapping_neg(); W])
    }

    #[inline]
    pub fn contains(&self, member: Id) -> bool {
        (member >= 0) & (self.0[member as usize / 64 % W] >> (member as usize % 64) & 1 == 1)
    }

    /// Adds `member` if it is absent, and takes it out if it is present.
    #[inline]
    pub fn toggle(&mut self, member: Id) {
        self.0[member as usize / 64 % W] ^= 1 << (member as usize % 64);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn meets(&self, other: Self) -> bool {
        !(*self & other).is_empty()
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn has_several(&self) -> bool {
        let words = self.0.iter();
        words.clone().any(|word| word & word.wrapping_sub(1) != 0)
            | (words.filter(|&&word| word != 0).count() > 1)
    }

    #[inline]
    pub fn lowest(&self) -> Id {
        let word = self.0.iter().position(|&word| word != 0);
        word.map_or(NOTHING, |index| (index * 64) as Id + self.0[index].trailing_zeros() as Id)
    }

    /// Takes out the lowest member and gives it, with no branch. What it gives for the empty set has no meaning.
    #[inline(always)]
    pub fn take_lowest_or_any(&mut self) -> Id {
        let index = self.0[..W - 1].iter().take_while(|&&word| word == 0).count();
        let word = self.0[index];
        self.0[index] = word & word.wrapping_sub(1);
        (index * 64) as Id + (word | 1 << 63).trailing_zeros() as Id
    }

    /// The members up to and including the lowest of `stops`; all of them if there is none.
    #[inline]
    pub fn up_to_lowest_of(mut self, stops: Self) -> Self {
        let mut open = u64::MAX;
        for (word, stops) in self.0.iter_mut().zip(stops.0) {
            *word &= open & (stops ^ stops.wrapping_sub(1));
            open &= u64::from(stops == 0).wrapping_neg();
        }
        self
    }

    /// The members down to and including the highest of `stops`; all of them if there is none.
    #[inline]
    pub fn down_to_highest_of(mut self, stops: Self) -> Self {
        let mut open = u64::MAX;
        for (word, stops) in self.0.iter_mut().zip(stops.0).rev() {
            *word &= open & u64::MAX << (stops | 1).ilog2();
            open &= u64::from(stops == 0).wrapping_neg();
        }
        self
    }

    /// The member that has `index` members below it.
    #[inline]
    pub fn select(self, index: usize) -> Id {
        self.into_iter().nth(index).unwrap_or(NOTHING)
    }

    /// The same members in another width, less those that do not fit.
    #[inline]
    pub fn resize<const V: usize>(&self) -> Bits<V> {
        Bits(std::array::from_fn(|index| self.0.get(index).copied().unwrap_or(0)))
    }
}

impl<const W: usize> Default for Bits<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

pub struct Members<const W: usize> {
    left: [u64; W],
    word: usize,
}

impl<const W: usize> Iterator for Members<W> {
    type Item = Id;

    #[inline]
    fn next(&mut self) -> Option<Id> {
        loop {
            let word = &mut self.left[self.word % W];
            if *word != 0 {
                let member = (self.word % W * 64) as Id + word.trailing_zeros() as Id;
                *word &= *word - 1;
                return Some(member);
            }
            if self.word + 1 >= W {
                return None;
            }
            self.word += 1;
        }
    }
}

impl<const W: usize> IntoIterator for Bits<W> {
    type Item = Id;
    type IntoIter = Members<W>;

    #[inline]
    fn into_iter(self) -> Members<W> {
        Members { left: self.0, word: 0 }
    }
}

impl<const W: usize> FromIterator<Id> for Bits<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Id>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        for member in members {
            if member >= 0 {
                set.0[member as usize / 64 % W] |= 1 << (member as usize % 64);
            }
        }
        set
    }
}

macro_rules! wordwise {
    ($($operator:ident $method:ident |$a:ident, $b:ident| $word:expr;)*) => {$(
        impl<const W: usize> $operator for Bits<W> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                // No iterator, which a build with little optimisation would not see through.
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

impl<const W: usize> Not for Bits<W> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::FULL - self
    }
}

impl<const W: usize> BitAndAssign for Bits<W> {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const W: usize> BitOrAssign for Bits<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_come_in_order_across_words() {
        let set: Bits<2> = [127, 3, NOTHING, 64].into_iter().collect();
        assert_eq!(set.into_iter().collect::<Vec<_>>(), [3, 64, 127]);
        assert_eq!((set.len(), set.lowest(), set.select(2), set.select(3)), (3, 3, 127, NOTHING));
    }

    #[test]
    fn a_run_ends_on_its_first_stop() {
        let set = |members: &[Id]| members.iter().copied().collect::<Bits<2>>();
        let (ray, stops) = (set(&[1, 30, 60, 70, 100]), set(&[30, 70]));
        assert_eq!(ray.up_to_lowest_of(stops), set(&[1, 30]));
        assert_eq!(ray.down_to_highest_of(stops), set(&[70, 100]));
        assert_eq!((ray.up_to_lowest_of(Bits::EMPTY), ray.down_to_highest_of(Bits::EMPTY)), (ray, ray));
    }

    #[test]
    fn several_may_lie_in_one_word_or_in_two() {
        let has_several = |members: &[Id]| members.iter().copied().collect::<Bits<2>>().has_several();
        assert_eq!([&[][..], &[70], &[3, 4], &[3, 70]].map(has_several), [false, false, true, true]);
    }

    #[test]
    fn nothing_is_in_no_set() {
        assert!(!Bits::<1>::FULL.contains(NOTHING));
        assert!(Bits::<2>::only(NOTHING).is_empty());
    }
}
