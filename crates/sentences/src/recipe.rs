//! What the user has chosen, and what can be wrong with it.

use std::collections::BTreeMap;

use interpreter::Game;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::limits;

/// Users keep this in their files, so a field that is added must have a default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Recipe {
    pub sentence: String,
    /// A blank that is left out has its default. A `Choice` has one value.
    #[serde(default)]
    pub blanks: BTreeMap<String, Vec<String>>,
    /// If it is empty, the sentence is the title.
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub examples: Vec<RecipeExample>,
}

/// Becomes an example of the paragraph. It needs `then` or `refused`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct RecipeExample {
    pub set: BTreeMap<String, String>,
    /// A position. If it is empty, the set-up.
    pub from: String,
    pub play: Vec<String>,
    /// Words of the position that `play` reaches, such as `t7=red.pawn turn=blue`.
    pub then: Option<String>,
    /// An action that is refused after all those of `play`.
    pub refused: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(tag = "sort", rename_all = "snake_case")]
pub enum RecipeError {
    #[error("this game has no such sentence")]
    UnknownSentence,
    #[error("no cell is picked for `{blank}`")]
    NoCells { blank: String },
    /// Also a blank that the sentence lacks, too many cells, and a cell that is picked twice.
    #[error("`{blank}` cannot have this value")]
    BadValue { blank: String },
    /// It is no name, or the game has a paragraph or a file of that name.
    #[error("a house rule cannot have this name")]
    BadName,
    #[error("the title is too long")]
    LongTitle,
    /// It expects nothing, sets an option that the game lacks, or is past the limits.
    #[error("example {} cannot be used", index + 1)]
    BadExample { index: usize },
}

impl Recipe {
    /// Checks all but the sentence and its blanks.
    pub(crate) fn validate(&self, game: &Game) -> Result<(), RecipeError> {
        if self.title.chars().count() > limits::TITLE_CHARS {
            return Err(RecipeError::LongTitle);
        }
        let mut examples = self.examples.iter().enumerate();
        let bad = examples.find(|(index, example)| *index >= limits::EXAMPLES || !example.is_valid(game));
        bad.map_or(Ok(()), |(index, _)| Err(RecipeError::BadExample { index }))
    }
}

impl RecipeExample {
    fn is_valid(&self, game: &Game) -> bool {
        let expected = || self.then.iter().chain(&self.refused);
        let texts = expected().chain(&self.play).chain([&self.from]);
        let has_option = |(name, value): (&String, &String)| {
            game.rulebook().options.iter().any(|it| it.name == *name && it.parse(value).is_some())
        };
        expected().any(|text| !crate::overlay::one_line(text).is_empty())
            && texts.chain(self.set.values()).map(|text| text.len() + 1).sum::<usize>()
                <= limits::EXAMPLE_BYTES
            && self.set.iter().all(has_option)
    }
}
