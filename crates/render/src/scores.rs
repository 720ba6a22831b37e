//! The remembered numbers that players are meant to see: those with an entry in `words`.

use interpreter::{Player, Position};
use rules_ir::{Lifetime, Type};

use crate::Words;

#[derive(Clone, Debug)]
pub struct Score {
    pub label: String,
    /// None for a number that is not kept for each player.
    pub player: Option<Player>,
    pub value: i32,
}

impl Words {
    pub fn scores(&self, position: &Position) -> Vec<Score> {
        let (book, values) = (self.game.rulebook(), position.setup().state.variables);
        let mut scores = Vec::new();
        for variable in &book.variables {
            if variable.ty != Type::Number
                || variable.is_set
                || book.ruleset.words.get(&variable.name).is_none()
            {
                continue;
            }
            let players = match variable.lifetime {
                Lifetime::PerPlayer => self.game.equipment().each_player().map(Some).collect(),
                Lifetime::Game | Lifetime::PerTurn => vec![None],
                Lifetime::PerPiece => continue,
            };
            let score = |(player, &value)| Score { label: self.word(&variable.name), player, value };
            scores.extend(players.into_iter().zip(&values[variable.index..]).map(score));
        }
        scores
    }
}
