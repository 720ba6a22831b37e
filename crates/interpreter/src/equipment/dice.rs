use std::collections::BTreeMap;

use diagnostics::{Code, Diagnostic};
use fastrand::Rng;

use super::builder::{Builder, Laid};
use crate::limits;

#[derive(Clone, Debug)]
pub struct Dice {
    pub count: usize,
    pub faces: Vec<i32>,
    pub apart: bool,
    pub outcomes: Vec<Outcome>,
    total_weight: u64,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    /// Each die from the lowest if they count apart, or else the sum alone.
    pub faces: Vec<i32>,
    pub sum: i32,
    /// In how many ways it can be thrown.
    pub weight: u64,
}

impl Dice {
    /// The index of an outcome, each as likely as its weight says.
    #[inline]
    pub fn throw(&self, rng: &mut Rng) -> usize {
        let mut drawn = rng.u64(0..self.total_weight);
        if self.total_weight == self.outcomes.len() as u64 {
            return drawn as usize;
        }
        let hit = |outcome: &Outcome| drawn.checked_sub(outcome.weight).map(|left| drawn = left).is_none();
        self.outcomes.iter().position(hit).unwrap_or(0)
    }
}

impl Builder<'_> {
    pub fn dice(&self, dice: &rules_check::Dice) -> Laid<Dice> {
        let count = self.amount(&dice.count, 0, 1..=limits::DICE, "dice")?;
        let too_large = |span, message: String| Diagnostic::error(Code::GameTooLarge, span, message);
        let mut faces = Vec::new();
        for run in &dice.faces {
            let (low, high) = (self.value(&run.value.0, 0)?, self.value(&run.value.1, 0)?);
            if low > high || low < 0 {
                return Err(Diagnostic::error(
                    Code::BadEquipment,
                    run.span,
                    "faces run upwards, from 0 or more, as in `1 to 6`",
                ));
            }
            faces.extend((low..=high).take(limits::FACES + 1));
            if faces.len() > limits::FACES {
                return Err(too_large(run.span, format!("a die can have at most {} faces", limits::FACES)));
            }
        }
        let too_many = || {
            too_large(
                dice.count.span,
                format!("these dice fall in too many ways; a throw can have {} outcomes", limits::OUTCOMES),
            )
        };
        let total_weight = (faces.len() as u64).checked_pow(count as u32).ok_or_else(too_many)?;
        let mut ways = BTreeMap::from([(Vec::new(), 1)]);
        for _ in 0..count {
            for (thrown, weight) in std::mem::take(&mut ways) {
                for &face in &faces {
                    let mut thrown = [thrown.as_slice(), &[face]].concat();
                    thrown.sort_unstable();
                    *ways.entry(if dice.apart { thrown } else { vec![sum(&thrown)] }).or_insert(0) += weight;
                }
            }
            if ways.len() > limits::OUTCOMES {
                return Err(too_many());
            }
        }
        let outcomes =
            ways.into_iter().map(|(faces, weight)| Outcome { sum: sum(&faces), faces, weight }).collect();
        Ok(Dice { count: count as usize, faces, apart: dice.apart, outcomes, total_weight })
    }
}

fn sum(faces: &[i32]) -> i32 {
    faces.iter().fold(0, |sum, &face| sum.saturating_add(face))
}
