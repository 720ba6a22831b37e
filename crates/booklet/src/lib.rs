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
    pub law: bool,
    pub examples: bool,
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
        // Names that only the law uses are left out with it.
        let words = Words::new(game, language);
        let words = if contents.law { words } else { words.without_paragraph_names() };
        let mut blocks = front_matter::blocks(&words, contents);
        blocks.extend(diagram::blocks(&words));
        blocks.extend(paragraph::blocks(&words, loaded, contents));
        blocks.extend(front_matter::credits(&words));
        let sheet = (!render::has_no_board(game)).then(|| Sheet {
            heading: tr!(language, "booklet-sheet"),
            board: Picture::empty(game).label(words.title()),
            legend: pictures::legend(&words),
            tokens: Tokens::new(game),
        });
        let is_translated =
            game.rulebook().ruleset.paragraphs.iter().any(|it| it.text.exactly(language).is_some());
        let language = if is_translated { language.code().into() } else { tr!(language, "booklet-language") };
        Booklet { title: words.title(), language, blocks, sheet }
    }
}
