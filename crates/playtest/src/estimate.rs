use statrs::distribution::{ContinuousCDF, StudentsT};

/// 95% of a normal distribution lies within so many standard deviations.
pub(crate) const Z: f64 = 1.959_963_984_540_054;
/// With more degrees of freedom than this, Student's distribution is taken as normal.
const MANY: f64 = 2_000.0;

/// A figure, with the range in which the true one lies with 95% confidence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    /// Left out if the figure is a plain count, or the games are too few to tell.
    pub interval: Option<(f64, f64)>,
}

pub(crate) fn student(freedom: f64) -> Option<StudentsT> {
    StudentsT::new(0.0, 1.0, if freedom > MANY { f64::INFINITY } else { freedom }).ok()
}

impl Estimate {
    pub fn exact(value: f64) -> Estimate {
        Estimate { value, interval: None }
    }

    /// Wilson's interval, which holds for rare events too.
    pub fn share(hits: u64, games: u64) -> Estimate {
        if games == 0 {
            return Estimate::exact(0.0);
        }
        let (value, games, hits) = (hits as f64 / games as f64, games as f64, hits as f64);
        let (middle, reach) = (hits + Z * Z / 2.0, Z * (hits * (1.0 - value) + Z * Z / 4.0).sqrt());
        let end = |sign: f64| (middle + sign * reach) / (games + Z * Z);
        let low = if value == 0.0 { 0.0 } else { end(-1.0) };
        Estimate { value, interval: Some((low, if value == 1.0 { 1.0 } else { end(1.0) })) }
    }

    /// Student's interval, from a standard error.
    pub(crate) fn around(value: f64, error: f64, games: u64) -> Estimate {
        let freedom = games as f64 - 1.0;
        let errors = if freedom > MANY { Some(Z) } else { student(freedom).map(|t| t.inverse_cdf(0.975)) };
        Estimate { value, interval: errors.map(|errors| (value - errors * error, value + errors * error)) }
    }

    pub(crate) fn within(self, min: f64, max: f64) -> Estimate {
        Estimate { interval: self.interval.map(|(low, high)| (low.max(min), high.min(max))), ..self }
    }
}
