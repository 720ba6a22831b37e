use crate::Statistic;
use crate::statistic::Z_95;

/// Values below two to this power are kept exactly.
const EXACT_BITS: u32 = 12;
/// Each doubling above that is cut into two to this power of buckets.
const SUB_BUCKET_BITS: u32 = 8;

/// One whole number from each game, in memory that does not grow with the games.
///
/// The mean and the extremes are exact. So is all else below 4,096, and above it values are rounded down by
/// less than 0.4%.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Distribution {
    buckets: Vec<u64>,
    games: u64,
    sum: u64,
    squares: u128,
    extremes: Option<(u32, u32)>,
}

fn bucket(value: u32) -> usize {
    if value >> EXACT_BITS == 0 {
        return value as usize;
    }
    let within = (value >> (value.ilog2() - SUB_BUCKET_BITS)) - (1 << SUB_BUCKET_BITS);
    ((1 << EXACT_BITS) + ((value.ilog2() - EXACT_BITS) << SUB_BUCKET_BITS) + within) as usize
}

fn lowest_in(bucket: usize) -> u32 {
    let Some(rough) = (bucket as u32).checked_sub(1 << EXACT_BITS) else { return bucket as u32 };
    ((1 << SUB_BUCKET_BITS) + rough % (1 << SUB_BUCKET_BITS))
        << ((rough >> SUB_BUCKET_BITS) + EXACT_BITS - SUB_BUCKET_BITS)
}

impl Distribution {
    pub(crate) fn add(&mut self, value: u32) {
        let bucket = bucket(value);
        if bucket >= self.buckets.len() {
            self.buckets.resize(bucket + 1, 0);
        }
        self.buckets[bucket] += 1;
        self.games += 1;
        self.sum += u64::from(value);
        self.squares += u128::from(value).pow(2);
        self.widen((value, value));
    }

    fn widen(&mut self, (low, high): (u32, u32)) {
        self.extremes = Some(self.extremes.map_or((low, high), |(min, max)| (min.min(low), max.max(high))));
    }

    pub(crate) fn merge(&mut self, other: &Distribution) {
        self.buckets.resize(self.buckets.len().max(other.buckets.len()), 0);
        self.buckets.iter_mut().zip(&other.buckets).for_each(|(ours, theirs)| *ours += theirs);
        self.games += other.games;
        self.sum += other.sum;
        self.squares += other.squares;
        other.extremes.into_iter().for_each(|extremes| self.widen(extremes));
    }

    pub fn games(&self) -> u64 {
        self.games
    }

    pub fn total(&self) -> u64 {
        self.sum
    }

    pub fn min(&self) -> u32 {
        self.extremes.map_or(0, |extremes| extremes.0)
    }

    pub fn max(&self) -> u32 {
        self.extremes.map_or(0, |extremes| extremes.1)
    }

    /// Each value that was seen, from the lowest, with its number of games.
    pub fn counts(&self) -> impl Iterator<Item = (u32, u64)> {
        let seen = self.buckets.iter().enumerate().filter(|(_, games)| **games > 0);
        seen.map(|(bucket, &games)| (lowest_in(bucket).max(self.min()), games))
    }

    /// The games in which the value was this or more.
    pub fn reaching(&self, value: u32) -> u64 {
        self.buckets.iter().skip(bucket(value)).sum()
    }

    pub fn mean(&self) -> Statistic {
        let mean = self.sum as f64 / self.games.max(1) as f64;
        Statistic::around(mean, self.standard_error(), self.games).within(0.0, f64::MAX)
    }

    /// Of the mean.
    pub(crate) fn standard_error(&self) -> f64 {
        let games = self.games.max(2) as f64;
        let spread = u128::from(self.games) * self.squares - u128::from(self.sum).pow(2);
        (spread as f64 / (games - 1.0)).sqrt() / games
    }

    /// The value that this share of the games does not exceed. Its interval is two other games' values, and
    /// is left out if the run is too short to have them.
    pub fn quantile(&self, share: f64) -> Statistic {
        let games = self.games as f64;
        let (rank, margin) = (games * share, Z_95 * (games * share * (1.0 - share)).sqrt());
        let (low, high) = ((rank - margin).floor(), (rank + margin).ceil() + 1.0);
        let interval = (low >= 1.0 && high <= games).then(|| (self.at_rank(low), self.at_rank(high)));
        Statistic { value: self.at_rank(rank.ceil()), interval }
    }

    fn at_rank(&self, rank: f64) -> f64 {
        let mut seen = 0;
        let found = self.counts().find(|(_, games)| {
            seen += games;
            seen as f64 >= rank
        });
        found.map_or(0, |(value, _)| value).into()
    }

    /// This total over another, with its standard error. `products` sums the two values' product in each game.
    pub(crate) fn ratio_to(&self, whole: &Distribution, products: u128) -> Option<(f64, f64)> {
        let (ratio, games) = (self.sum as f64 / whole.sum as f64, self.games.max(2) as f64);
        let residual =
            self.squares as f64 - 2.0 * ratio * products as f64 + ratio * ratio * whole.squares as f64;
        (whole.sum > 0)
            .then(|| (ratio, (residual.max(0.0) * games / (games - 1.0)).sqrt() / whole.sum as f64))
    }
}

impl FromIterator<u32> for Distribution {
    fn from_iter<I: IntoIterator<Item = u32>>(values: I) -> Self {
        let mut distribution = Distribution::default();
        values.into_iter().for_each(|value| distribution.add(value));
        distribution
    }
}
