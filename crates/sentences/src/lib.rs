//! House rules made from sentences with blanks. Internal to Pravidla.
//!
//! The sentences are data in `rules/sentences/`. A [`Recipe`] fills one, and [`write`] makes an overlay of it.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod blanks;
mod cells;
mod comment;
mod data;
mod filling;
mod fits;
pub mod limits;
mod marks;
mod offer;
mod overlay;
mod recipe;
mod sentence;
mod template;
#[cfg(test)]
mod tests;

use interpreter::Game;
pub use rules_format::Language;

pub use comment::read;
pub use recipe::{Recipe, RecipeError, RecipeExample};
pub use sentence::{Choice, Part, Sentence};

use filling::Filling;
use offer::Offer;

/// The sentences for this game, with their defaults. Those of one group are next to each other.
pub fn offered(game: &Game, language: Language) -> Vec<Sentence> {
    let fillings = Offer::all(game).into_iter().map(|offer| Filling::new(game, offer, &Default::default()));
    fillings.map(|filling| filling.sentence(language)).collect()
}

/// One sentence as the recipe fills it, so that words agree with numbers. None if the game does not have it.
///
/// A value that the game does not have gives way to the default, and such a cell is left out.
pub fn filled(game: &Game, recipe: &Recipe, language: Language) -> Option<Sentence> {
    Some(Filling::new(game, Offer::find(game, &recipe.sentence)?, &recipe.blanks).sentence(language))
}

/// The overlay called `name`. `game` is the game without it.
///
/// It loads the shipped games that the overlay fits, and plays their examples to see which it overturns.
pub fn write(game: &Game, name: &str, recipe: &Recipe) -> Result<String, RecipeError> {
    let mut overlay = overlay::Overlay::new(game, name, recipe)?;
    fits::settle(&mut overlay, game, recipe);
    Ok(comment::with_recipe(&overlay.yaml(), recipe))
}
