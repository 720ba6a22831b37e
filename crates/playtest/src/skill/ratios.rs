//! The reward of skill is a ratio of two totals over rounds. These are the sums that its standard error needs.

/// What some rounds add to the reward of skill, which is `gain / room`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Gain {
    /// The skilled player's points above those that luck gives.
    pub gain: i64,
    /// What the gain would be if it won every game.
    pub room: i64,
}

impl Gain {
    pub fn add(&mut self, other: Gain) {
        self.gain += other.gain;
        self.room += other.room;
    }

    pub fn ratio(self) -> Option<f64> {
        (self.room > 0).then(|| self.gain as f64 / self.room as f64)
    }

    fn is_like(self, other: Gain) -> bool {
        self == other || self.room * other.room > 0 && self.gain * other.room == other.gain * self.room
    }
}

/// One variant's rounds, each paired with the same round of the first variant.
#[derive(Clone, Debug, Default)]
pub(super) struct PairedRatios {
    pub rounds: u64,
    /// Rounds with a gain or a loss.
    pub unlike_luck: u64,
    /// Rounds that went differently in the two variants.
    pub unlike_first: u64,
    /// The first variant's, and then this one's.
    totals: [Gain; 2],
    /// Sums of the products of the first variant's gain and room, and this one's gain and room.
    products: [[i128; 4]; 4],
}

impl PairedRatios {
    pub fn add(&mut self, first: Gain, own: Gain) {
        self.rounds += 1;
        self.unlike_luck += u64::from(own.gain != 0);
        self.unlike_first += u64::from(!own.is_like(first));
        self.totals[0].add(first);
        self.totals[1].add(own);
        let terms = [first.gain, first.room, own.gain, own.room];
        for (row, one) in self.products.iter_mut().zip(terms) {
            row.iter_mut().zip(terms).for_each(|(sum, other)| *sum += i128::from(one * other));
        }
    }

    pub fn merge(&mut self, other: &PairedRatios) {
        self.rounds += other.rounds;
        self.unlike_luck += other.unlike_luck;
        self.unlike_first += other.unlike_first;
        self.totals.iter_mut().zip(other.totals).for_each(|(ours, theirs)| ours.add(theirs));
        let products = self.products.iter_mut().flatten().zip(other.products.iter().flatten());
        products.for_each(|(ours, theirs)| *ours += theirs);
    }

    /// This variant's ratio, and its standard error.
    pub fn own(&self) -> Option<(f64, f64)> {
        let (ratio, [gain, room]) = linearised(self.totals[1])?;
        Some((ratio, self.standard_error([0.0, 0.0, gain, room])))
    }

    /// This variant's ratio less the first's, and the standard error of that gap.
    pub fn gap(&self) -> Option<(f64, f64)> {
        let ((first, before), (own, after)) = (linearised(self.totals[0])?, linearised(self.totals[1])?);
        // The formula would leave a rounding error in place of this zero.
        if self.unlike_first == 0 {
            return Some((0.0, 0.0));
        }
        Some((own - first, self.standard_error([-before[0], -before[1], after[0], after[1]])))
    }

    /// Of a weighted sum of the four totals, whose weights make it zero.
    fn standard_error(&self, weights: [f64; 4]) -> f64 {
        let weighted =
            |row: &[i128; 4]| row.iter().zip(weights).map(|(&sum, by)| sum as f64 * by).sum::<f64>();
        let squares: f64 = self.products.iter().zip(weights).map(|(row, by)| weighted(row) * by).sum();
        let rounds = self.rounds.max(2) as f64;
        (squares.max(0.0) * rounds / (rounds - 1.0)).sqrt()
    }
}

/// The ratio, and its derivatives by the gain and by the room, for the delta method.
fn linearised(total: Gain) -> Option<(f64, [f64; 2])> {
    let ratio = total.ratio()?;
    Some((ratio, [1.0, -ratio].map(|weight| weight / total.room as f64)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_equal_room_the_error_is_that_of_students_sleep_data() {
        // In tenths of an hour. The textbook's paired t is 4.0621, and the second drug's own t is 3.6799.
        let (first, second) =
            ([7, -16, -2, -12, -1, 34, 37, 8, 0, 20], [19, 8, 11, 1, -1, 44, 55, 16, 46, 34]);
        let mut ratios = PairedRatios::default();
        for (first, own) in first.into_iter().zip(second) {
            ratios.add(Gain { gain: first, room: 10 }, Gain { gain: 3 * own, room: 30 });
        }
        let t = |(value, error): (f64, f64)| value / error;
        assert!((t(ratios.gap().unwrap()) - 4.0621).abs() < 1e-4);
        assert!((t(ratios.own().unwrap()) - 3.6799).abs() < 1e-4);
        assert_eq!(ratios.unlike_first, 9);
    }
}
