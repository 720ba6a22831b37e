use std::collections::HashSet;

use interpreter::{Rng, Setting};
use rules_ir::{GameOption, OptionValues, Rulebook};

/// A longer range is thinned out. Even this many values are more than any check tries.
const LONGEST_RANGE: i32 = 2_000;

/// The values that each option may take. The first is its default, or the only one if it is set.
pub(crate) struct OptionDomains {
    values: Vec<Vec<i32>>,
    /// How many each has, before any thinning.
    counts: Vec<u64>,
}

pub(crate) struct Combinations {
    /// A value for every option. Those nearer to the defaults come first, so a finding names few options.
    pub list: Vec<Vec<i32>>,
    pub varied: Vec<usize>,
    pub total: u64,
    /// The options of which some values are left out.
    pub sampled: Vec<usize>,
}

impl OptionDomains {
    pub fn new(book: &Rulebook, settings: &[Setting]) -> OptionDomains {
        let each = book.options.iter().map(|option| {
            let set = settings.iter().rev().find(|setting| setting.name.trim() == option.name);
            if let Some(value) = set.and_then(|setting| option.parse(setting.value.trim())) {
                return (vec![value], 1);
            }
            let (all, count) = values_of(option);
            let others = all.into_iter().filter(|&value| value != option.default);
            (std::iter::once(option.default).chain(others).collect(), count)
        });
        let (values, counts) = each.unzip();
        OptionDomains { values, counts }
    }

    pub fn of(&self, option: usize) -> &[i32] {
        &self.values[option]
    }

    pub fn defaults(&self) -> Vec<i32> {
        self.values.iter().map(|values| values[0]).collect()
    }

    /// Every combination of `options`, if there are no more than `most`. Otherwise each value by
    /// itself, and then a seeded sample that leans to the ends of each range.
    pub fn combine(&self, options: &[usize], most: usize) -> Combinations {
        let varied: Vec<_> = options.iter().copied().filter(|&option| self.of(option).len() > 1).collect();
        let total = varied.iter().fold(1u64, |total, &at| total.saturating_mul(self.counts[at]));
        let defaults = self.defaults();
        let mut combinations =
            Combinations { list: vec![defaults.clone()], varied, total, sampled: Vec::new() };
        if total <= most as u64 {
            self.add_all(&mut combinations);
        } else {
            self.add_each_alone(&mut combinations, most);
            self.add_sample(&mut combinations, most);
        }
        let changes = |values: &Vec<i32>| values.iter().zip(&defaults).filter(|(a, b)| a != b).count();
        combinations.list.sort_by_cached_key(changes);
        combinations
    }

    fn add_all(&self, Combinations { list, varied, .. }: &mut Combinations) {
        for &option in varied.iter() {
            let so_far = list.len();
            for &value in &self.of(option)[1..] {
                for index in 0..so_far {
                    list.push(with(&list[index], option, value));
                }
            }
        }
    }

    fn add_each_alone(&self, Combinations { list, varied, sampled, .. }: &mut Combinations, most: usize) {
        let mut shortest_first = varied.clone();
        shortest_first.sort_by_key(|&option| self.of(option).len());
        for (done, &option) in shortest_first.iter().enumerate() {
            let others = &self.of(option)[1..];
            let share = (most * 3 / 4).saturating_sub(list.len()) / (varied.len() - done);
            let share = share.max(2).min(others.len());
            sampled.extend((share < others.len()).then_some(option));
            // The lowest values one by one, since most mistakes show there; then evenly up to the highest.
            let low = share / 2;
            let spread = (1..=share - low).map(|step| low + step * (others.len() - low) / (share - low) - 1);
            for index in (0..low).chain(spread) {
                list.push(with(&list[0], option, others[index]));
            }
        }
    }

    fn add_sample(&self, Combinations { list, varied, .. }: &mut Combinations, most: usize) {
        let (mut rng, mut seen) = (Rng::with_seed(1), list.iter().cloned().collect::<HashSet<_>>());
        for _ in 0..4 * most {
            if list.len() >= most {
                return;
            }
            let mut values = list[0].clone();
            for &option in varied.iter() {
                let all = self.of(option);
                values[option] = match rng.u8(0..4) {
                    0 => all[0].min(all[1]),
                    1 => all[0].max(all[all.len() - 1]),
                    _ => all[rng.u32(0..all.len() as u32) as usize],
                };
            }
            if seen.insert(values.clone()) {
                list.push(values);
            }
        }
    }
}

fn values_of(option: &GameOption) -> (Vec<i32>, u64) {
    match &option.values {
        &OptionValues::Range(min, max) => {
            let (dense, step) = (max.min(min + LONGEST_RANGE), 1 + (max - min) / LONGEST_RANGE);
            let mut values: Vec<_> = (min..dense).chain((dense..max).step_by(step as usize)).collect();
            values.push(max);
            (values, u64::from(max.abs_diff(min)) + 1)
        }
        OptionValues::Listed(values) => {
            (values.iter().map(|&(_, value)| value).collect(), values.len() as u64)
        }
    }
}

fn with(values: &[i32], option: usize, value: i32) -> Vec<i32> {
    let mut values = values.to_vec();
    values[option] = value;
    values
}
