//! The dice as they lie on the table.

use diagnostics::printable;
use interpreter::{Dice, Position, Rng};

use crate::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    pub face: i32,
    pub is_spent: bool,
}

/// The throw that is being played. Empty when there is none.
pub fn dice(position: &Position) -> Vec<Die> {
    let thrown = position.dice().into_iter();
    let each = thrown.flat_map(|(face, is_left)| {
        faces(position, &[face]).into_iter().map(move |face| Die { face, is_spent: !is_left })
    });
    each.collect()
}

/// A face for each die of an outcome that was thrown in `position`.
///
/// Where only the sum counts, the engine keeps no faces. Some that give the sum are then picked, and the board
/// decides which, so that they stay the same whenever it is drawn.
pub fn faces(position: &Position, outcome: &[i32]) -> Vec<i32> {
    match (&position.game().equipment().dice, outcome) {
        (Some(dice), &[sum]) if dice.count > 1 && !dice.apart => {
            let seed = position
                .stacks()
                .iter()
                .fold(0u64, |seed, (cell, _)| seed.rotate_left(7) ^ cell.index() as u64);
            split(dice, sum, &mut Rng::with_seed(seed)).unwrap_or_else(|| vec![sum])
        }
        _ => outcome.to_vec(),
    }
}

fn split(dice: &Dice, sum: i32, rng: &mut Rng) -> Option<Vec<i32>> {
    // By number of dice: the sums that they can make.
    let mut sums = vec![vec![0]];
    for count in 1..dice.count {
        let more = sums[count - 1]
            .iter()
            .flat_map(|&sum: &i32| dice.faces.iter().map(move |&it| sum.saturating_add(it)));
        let mut more: Vec<_> = more.collect();
        more.sort_unstable();
        more.dedup();
        sums.push(more);
    }
    let mut left = sum;
    let mut next = |rest: &Vec<i32>| {
        let fits = |&&face: &&i32| rest.binary_search(&left.saturating_sub(face)).is_ok();
        let face = *rng.choice(dice.faces.iter().filter(fits).collect::<Vec<_>>())?;
        left -= face;
        Some(face)
    };
    sums.iter().rev().map(&mut next).collect()
}

/// A face with a name of its own.
#[derive(Clone, Debug)]
pub struct NamedFace {
    pub face: i32,
    pub label: String,
    pub sign: Option<char>,
}

impl Words {
    pub fn named_faces(&self) -> Vec<NamedFace> {
        let named = self.game.rulebook().equipment.dice.iter().flat_map(|dice| &dice.named);
        named.map(|it| NamedFace { face: it.face.value, label: self.word(&it.name), sign: it.sign }).collect()
    }

    /// The sum of several dice is a number, whatever their faces are called.
    pub(crate) fn throw(&self, sum: i32) -> String {
        let is_one_die = self.game.equipment().dice.as_ref().is_some_and(|dice| dice.count == 1);
        if is_one_die { self.face(sum) } else { sum.to_string() }
    }

    /// Its name with its sign, if it has them, and else its number.
    pub fn face(&self, face: i32) -> String {
        match self.named_faces().into_iter().find(|named| named.face == face) {
            Some(NamedFace { label, sign: Some(sign), .. }) => printable(&format!("{sign} {label}")),
            Some(named) => named.label,
            None => face.to_string(),
        }
    }
}
