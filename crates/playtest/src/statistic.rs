use statrs::distribution::{ContinuousCDF, StudentsT};

/// 95% of a normal distribution lies within so many standard deviations.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;
/// With more degrees of freedom than this, Student's distribution is taken as normal.
const MAX_STUDENT_FREEDOM: f64 = 2_000.0;

/// A figure, with the range in which the true one lies with 95% confidence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Statistic {
    pub value: f64,
    /// Left out if the figure is a plain count, or the games are too few to tell.
    pub interval: Option<(f64, f64)>,
}

pub(crate) fn student(freedom: f64) -> Option<StudentsT> {
    StudentsT::new(0.0, 1.0, if freedom > MAX_STUDENT_FREEDOM { f64::INFINITY } else { freedom }).ok()
}

impl Statistic {
    pub fn exact(value: f64) -> Statistic {
        Statistic { value, interval: None }
    }

    /// Wilson's interval, which holds for rare events too.
    pub fn share(hits: u64, games: u64) -> Statistic {
        if games == 0 {
            return Statistic::exact(0.0);
        }
        let (value, games, hits) = (hits as f64 / games as f64, games as f64, hits as f64);
        let (middle, margin) =
            (hits + Z_95 * Z_95 / 2.0, Z_95 * (hits * (1.0 - value) + Z_95 * Z_95 / 4.0).sqrt());
        let end = |sign: f64| (middle + sign * margin) / (games + Z_95 * Z_95);
        let low = if value == 0.0 { 0.0 } else { end(-1.0) };
        Statistic { value, interval: Some((low, if value == 1.0 { 1.0 } else { end(1.0) })) }
    }

    /// The gap between two shares of the same games, from the pairs in which only the second side had the event
    /// (`higher`) or only the first (`lower`). The interval is Bonett and Price's, which holds for few of those too.
    pub(crate) fn paired_share_gap(higher: u64, lower: u64, games: u64) -> Statistic {
        let padded = games as f64 + 2.0;
        let [up, down] = [higher, lower].map(|pairs| (pairs as f64 + 1.0) / padded);
        let margin = Z_95 * ((up + down - (up - down).powi(2)) / padded).sqrt();
        let value = (higher as f64 - lower as f64) / games as f64;
        Statistic { value, interval: Some((up - down - margin, up - down + margin)) }
    }

    /// Student's interval, from a standard error.
    pub(crate) fn around(value: f64, error: f64, games: u64) -> Statistic {
        let freedom = games as f64 - 1.0;
        let errors = if freedom > MAX_STUDENT_FREEDOM {
            Some(Z_95)
        } else {
            student(freedom).map(|t| t.inverse_cdf(0.975))
        };
        Statistic { value, interval: errors.map(|errors| (value - errors * error, value + errors * error)) }
    }

    /// Student's interval falls short on the side of a long tail. This moves that end outwards by the first term
    /// of the Cornish–Fisher expansion. `skewness` is that of the mean.
    pub(crate) fn widened_for_skew(self, error: f64, skewness: f64) -> Statistic {
        let shift = error * skewness * (2.0 * Z_95 * Z_95 + 1.0) / 6.0;
        Statistic {
            interval: self.interval.map(|(low, high)| (low + shift.min(0.0), high + shift.max(0.0))),
            ..self
        }
    }

    pub(crate) fn within(self, min: f64, max: f64) -> Statistic {
        Statistic { interval: self.interval.map(|(low, high)| (low.max(min), high.min(max))), ..self }
    }
}
