use std::collections::{BTreeMap, BTreeSet};

use diagnostics::{Code, Diagnostic};
use game_state::{Dice, Hand, Outcome, Spend, limits};
use rules_ir::{DiceDecl, Spending};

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
            // Doubles may play each die several times, up to the limit of dice.
            if high.checked_mul(if dice.spending.is_some() { limits::DICE } else { count }).is_none() {
                return Err(crate::fold::overflow(run.span));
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
        if let Some(named) = dice.named.iter().find(|named| !faces.contains(&named.face.value)) {
            let message = format!("the dice have no face {}", named.face.value);
            return Err(Diagnostic::error(Code::BadEquipment, named.face.span, message));
        }
        let doubles = self.amount(&dice.doubles, None, 1..=limits::DICE / count, "plays of each die")?;
        let mut hands = Hands {
            spending: dice.spending,
            all: vec![Hand::default()],
            by_faces: BTreeMap::from([(Vec::new(), 0)]),
        };
        let outcome = |(faces, weight): (Vec<i32>, u64)| {
            let is_double = faces.len() > 1 && faces.first() == faces.last();
            let hand = hands.index_of(faces.repeat(if is_double { doubles as usize } else { 1 }))?;
            Some(Outcome { sum: sum(&faces), faces, weight, hand })
        };
        let outcomes = ways.into_iter().map(outcome).collect::<Option<_>>().ok_or_else(|| {
            let (hands, spends) = (limits::HANDS, limits::SPENDS);
            too_large(dice.count.span, "these dice can be spent in too many ways".into()).help(format!(
                "there can be {hands} sets of dice left to play, and {spends} ways to pay for one action"
            ))
        })?;
        let (apart, each_turn) = (dice.apart, dice.each_turn);
        Ok(Dice { count: count as usize, faces, apart, outcomes, total_weight, each_turn, hands: hands.all })
    }
}

struct Hands {
    spending: Option<Spending>,
    all: Vec<Hand>,
    by_faces: BTreeMap<Vec<i32>, u16>,
}

impl Hands {
    /// Adds a hand and all that can be left of it, unless that is past a limit.
    fn index_of(&mut self, faces: Vec<i32>) -> Option<u16> {
        let Some(spending) = self.spending else { return Some(0) };
        if let Some(&known) = self.by_faces.get(&faces) {
            return Some(known);
        }
        let those = |bits: u32| {
            Vec::from_iter((0..).zip(&faces).filter(|(at, _)| bits >> at & 1 == 1).map(|(_, &face)| face))
        };
        let subsets = (1..1u32 << faces.len())
            .filter(|bits| spending == Spending::SinglyOrTogether || bits.count_ones() == 1);
        let ways = BTreeSet::from_iter(
            subsets.map(|bits| (bits.count_ones() as u8, sum(&those(bits)), those(!bits))),
        );
        if ways.len() > limits::SPENDS {
            return None;
        }
        let spend =
            |(index, (count, throw, rest))| Some(Spend { throw, count, index, rest: self.index_of(rest)? });
        let spends: Vec<_> = (0..).zip(ways).map(spend).collect::<Option<_>>()?;
        let price = |spend: &Spend| (spend.throw, spend.count);
        let are_alike = |one: &Spend, other: &Spend| {
            let [after_one, after_other] =
                [one, other].map(|it| self.all[usize::from(it.rest)].spends.iter().map(price));
            price(one) == price(other) && after_one.eq(after_other)
        };
        let is_alike = |hand: &Hand| {
            hand.spends.len() == spends.len() && hand.spends.iter().zip(&spends).all(|(a, b)| are_alike(a, b))
        };
        let index = self.all.len() as u16;
        let first_alike = self.all.iter().position(is_alike).map_or(index, |first| first as u16);
        self.all.push(Hand { faces: faces.clone(), sum: sum(&faces), spends, first_alike });
        self.by_faces.insert(faces, index);
        (self.all.len() <= limits::HANDS).then_some(index)
    }
}

fn sum(faces: &[i32]) -> i32 {
    faces.iter().sum()
}
