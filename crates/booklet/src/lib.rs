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

use i18n::tr;
use interpreter::Game;
use loader::Loaded;
use pictures::{Picture, Tokens};
use render::{Language, Words};

use block::{Block, Sheet};
pub use movement::{Movement, movements};

/// What a booklet has beside the texts, the set-up and the diagrams.
#[derive(Clone, Copy, Debug)]
pub struct Contents {
    /// Without the law it is for players, and names cells and actions in words.
    pub law: bool,
    pub examples: bool,
}

impl Contents {
    /// Makes a picture label its cells as the captions name them.
    fn worded(self, words: &Words, picture: Picture) -> Picture {
        let picture = picture.language(words.language);
        if self.law { picture } else { picture.in_plain_words() }
    }

    /// Cells or actions. In words they may hold commas of their own.
    fn list(self, items: impl Iterator<Item = String>) -> String {
        items.collect::<Vec<_>>().join(if self.law { ", " } else { "; " })
    }
}

/// A rulebook for people.
pub struct Booklet {
    title: String,
    /// The code of the language that most of it is in.
    language: String,
    blocks: Vec<Block>,
    sheet: Option<Sheet>,
}

impl Booklet {
    /// `game` is one of `loaded`, with its options set.
    pub fn new(loaded: &Loaded, game: &Game, language: Language, contents: Contents) -> Booklet {
        // Notation, and names that only the law uses, are left out with it.
        let words = Words::new(game, language);
        let words = if contents.law { words } else { words.in_plain_words() };
        let mut blocks = front_matter::blocks(&words, contents);
        blocks.extend(diagram::blocks(&words, contents));
        blocks.extend(paragraph::blocks(&words, loaded, contents));
        blocks.extend(front_matter::credits(&words));
        let sheet = (!render::has_no_board(game)).then(|| Sheet {
            heading: tr!(language, "booklet-sheet"),
            board: contents.worded(&words, Picture::empty(game)).label(words.title()),
            legend: pictures::legend(&words),
            tokens: Tokens::new(game),
        });
        let is_translated =
            game.rulebook().ruleset.paragraphs.iter().any(|it| it.text.exactly(language).is_some());
        let language = if is_translated { language.code().into() } else { tr!(language, "booklet-language") };
        Booklet { title: words.title(), language, blocks, sheet }
    }
}
