//! The rules in force, as text, Markdown and a page to print. Internal to Pravidla.
//!
//! A [`Booklet`] is put together once, from plain strings and pictures. Each format then only lays it out, and
//! escapes what it must.

mod block;
mod diagram;
mod example;
mod front_matter;
mod html;
mod markdown;
mod movement;
mod paragraph;
mod text;

use interpreter::Game;
use loader::Loaded;
use pictures::Picture;
use render::{Language, Words};

use block::Block;
pub use movement::{Movement, movements};

/// What a booklet has beside the texts, the set-up and the diagrams.
#[derive(Clone, Copy, Debug)]
pub struct Contents {
    pub law: bool,
    pub examples: bool,
}

/// A rulebook for people.
pub struct Booklet {
    title: String,
    language: Language,
    blocks: Vec<Block>,
}

impl Booklet {
    /// `game` is one of `loaded`, with its options set.
    pub fn new(loaded: &Loaded, game: &Game, language: Language, contents: Contents) -> Booklet {
        let words = Words::new(game, language);
        let mut blocks = front_matter::blocks(&words);
        blocks.extend(diagram::blocks(&words));
        blocks.extend(paragraph::blocks(&words, loaded, contents));
        blocks.extend(front_matter::credits(&words));
        if !render::has_no_board(game) {
            blocks.push(Block::Board {
                heading: words.pick("A board to play on", "Hrací plán").into(),
                picture: Box::new(Picture::empty(game).label(words.title())),
                legend: pictures::legend(&words),
                tokens: front_matter::tokens(game),
            });
        }
        Booklet { title: words.title(), language, blocks }
    }
}
