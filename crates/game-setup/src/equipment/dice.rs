use std::collections::BTreeMap;

use diagnostics::{Code, Diagnostic};
use game_state::{Dice, Outcome, limits};
use rules_ir::DiceDecl;

use super::{Builder, Built};

impl Builder<'_> {
    pub fn dice(&self, dice: &DiceDecl) -> Built<Dice> {
        let count = self.amount(&dice.count, None, 1..=limits::DICE, "dice")?;
        let too_large = |span, message: String| Diagnostic::error(Code::GameTooLarge, span, message);
        let mut faces = Vec::new();
        for run in &dice.faces {
            let (low, high) = (self.value(&run.value.0, None)?, self.value(&run.value.1, None)?);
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
