use playtest::Distribution;

/// The share of games past which a tail goes into the last bin, so that outliers do not stretch the axis.
const TAIL: f64 = 0.995;

/// Equal, round steps that several distributions share.
pub(crate) struct Bins {
    pub first: u64,
    pub width: u64,
    pub count: usize,
    /// Whether the last bin also holds everything above it.
    pub is_open: bool,
}

impl Bins {
    /// At most `most` bins, which is two or more.
    pub fn over<'a>(all: impl Iterator<Item = &'a Distribution> + Clone, most: u64) -> Bins {
        let all = all.filter(|values| values.games() > 0);
        let low = u64::from(all.clone().map(Distribution::min).min().unwrap_or(0));
        let max = u64::from(all.clone().map(Distribution::max).max().unwrap_or(0));
        let tail = all.map(|values| values.quantile(TAIL).value as u64).max().unwrap_or(0);
        let high = if max - low < most { max } else { tail };
        let mut widths = (0..11).flat_map(|power| [1, 2, 5].map(|step| step * 10u64.pow(power)));
        let width = widths.find(|width| high / width - low / width < most).unwrap_or(u64::from(u32::MAX));
        let count = (high / width - low / width + 1) as usize;
        Bins { first: low / width * width, width, count, is_open: max / width > high / width }
    }

    pub fn start(&self, bin: usize) -> u64 {
        self.first + self.width * bin as u64
    }

    /// Each bin's share of the games.
    pub fn shares(&self, values: &Distribution) -> Vec<f64> {
        let mut games = vec![0; self.count];
        for (value, count) in values.counts() {
            games[(((u64::from(value) - self.first) / self.width) as usize).min(self.count - 1)] += count;
        }
        games.into_iter().map(|games| games as f64 / values.games().max(1) as f64).collect()
    }

    /// As in `40–59`, `7` or `200+`.
    pub fn label(&self, bin: usize) -> String {
        match self.start(bin) {
            start if self.is_open && bin + 1 == self.count => format!("{start}+"),
            start if self.width == 1 => start.to_string(),
            start => format!("{start}–{}", start + self.width - 1),
        }
    }
}
