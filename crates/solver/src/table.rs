//! The positions of one enumeration, with their values.

use crate::chances::{self, Strategy};
use crate::enumerate::{Enumeration, Reached};
use crate::graph::Mover;
use crate::retrograde::{self, Score};
use crate::{Progress, SolveError, Value};

pub(crate) struct Table {
    pub reached: Reached,
    pub movers: Vec<Mover>,
    pub values: Values,
}

pub(crate) enum Values {
    Certain(Vec<Score>),
    WithDice(Strategy),
}

impl Table {
    pub fn new(
        Enumeration { reached, graph, .. }: Enumeration,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Table, SolveError> {
        progress(Progress::Valuing { positions: graph.movers.len(), sweep: 0 });
        let values = match &reached.start.game().equipment().dice {
            Some(dice) if graph.movers.contains(&Mover::Dice) => {
                let weights = dice.outcomes.iter().map(|it| it.weight as f64 / dice.total_weight as f64);
                Values::WithDice(chances::analyse(&graph, &Vec::from_iter(weights), progress)?)
            }
            _ => Values::Certain(retrograde::analyse(&graph)),
        };
        Ok(Table { reached, movers: graph.movers, values })
    }

    pub fn value(&self, number: u32) -> Value {
        match &self.values {
            Values::Certain(scores) => scores[number as usize].value(),
            Values::WithDice(strategy) => Value::Chances(strategy.chances[number as usize]),
        }
    }

    pub fn numbers(&self) -> std::ops::Range<u32> {
        0..self.movers.len() as u32
    }
}
