//! Actions and positions as text.

mod actions;
mod fen;
mod pending;
mod read;
mod show;

use std::ops::Range;

use core_board::{Id, NOTHING};
use unicode_normalization::UnicodeNormalization;

pub use show::PositionWord;

use crate::{Game, Piece, limits};

/// A position or an action that cannot be read.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct NotationError {
    pub message: String,
    /// The bytes of the text that are to blame.
    pub range: Range<usize>,
    pub help: Option<String>,
}

/// A part of a text, with its place.
#[derive(Clone, Copy, Debug)]
struct Word<'a> {
    text: &'a str,
    at: usize,
}

type Read<T> = Result<T, NotationError>;

/// A name as the rule file would have it, however it was typed or saved.
pub(crate) fn tidy(name: &str) -> String {
    name.trim_matches(is_gap).nfc().collect()
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}'
}

impl<'a> Word<'a> {
    fn whole(text: &'a str) -> Read<Self> {
        let word = Word { text, at: 0 };
        if text.len() > limits::NOTATION_BYTES {
            Err(word.error(format!("this is longer than {} characters", limits::NOTATION_BYTES)))
        } else {
            Ok(word)
        }
    }

    fn part(self, part: &'a str) -> Self {
        Word { text: part, at: self.at + (part.as_ptr() as usize - self.text.as_ptr() as usize) }
    }

    fn words(self) -> impl Iterator<Item = Word<'a>> {
        self.text.split(is_gap).filter(|part| !part.is_empty()).map(move |part| self.part(part))
    }

    /// The items of a list, of which an empty word has none.
    fn items(self, separator: char) -> impl Iterator<Item = Word<'a>> {
        self.text.split(separator).filter(move |_| !self.text.is_empty()).map(move |part| self.part(part))
    }

    fn cut(self, separator: char) -> Option<(Self, Self)> {
        self.text.split_once(separator).map(|(left, right)| (self.part(left), self.part(right)))
    }

    fn error(self, message: impl Into<String>) -> NotationError {
        NotationError { message: message.into(), range: self.at..self.at + self.text.len(), help: None }
    }

    /// The word, short and harmless enough for a message.
    fn shown(self) -> String {
        diagnostics::printable(&self.text.chars().take(60).collect::<String>()).replace(['\n', '\t'], " ")
    }

    fn number<T: std::str::FromStr>(self) -> Read<T> {
        self.text
            .parse()
            .map_err(|_| self.error(format!("`{}` is not a number that fits here", self.shown())))
    }

    /// The index of this word among `names`. Case counts only where two names differ in nothing else.
    fn among<'n>(self, names: impl Iterator<Item = &'n str> + Clone) -> Option<Id> {
        let word = tidy(self.text);
        let loosely = || names.clone().position(|name| name.to_lowercase() == word.to_lowercase());
        names.clone().position(|name| name == word).or_else(loosely).map(|index| index as Id)
    }

    fn one_of<'n>(self, what: &str, names: impl Iterator<Item = &'n str> + Clone) -> Read<Id> {
        self.among(names.clone()).ok_or_else(|| {
            let help = match diagnostics::nearest(self.text, names.clone()) {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("choose one of: {}", names.collect::<Vec<_>>().join(", ")),
            };
            self.error(format!("`{}` is not {what}", self.shown())).help(help)
        })
    }
}

impl NotationError {
    fn help(self, help: impl Into<String>) -> Self {
        NotationError { help: Some(help.into()), ..self }
    }
}

impl Game {
    fn find_cell(&self, word: Word) -> Option<Id> {
        let (geometry, name) = (&self.equipment().geometry, tidy(word.text));
        geometry.named(&name).or_else(|| geometry.named(&name.to_lowercase()))
    }

    fn read_cell(&self, word: Word) -> Read<Id> {
        self.find_cell(word).ok_or_else(|| {
            word.error(format!("this board has no cell `{}`", word.shown()))
                .help(self.equipment().describe_cells())
        })
    }

    fn read_kind(&self, word: Word) -> Read<Id> {
        word.one_of(
            "a kind of piece in this game",
            self.rulebook().kinds.iter().map(|kind| kind.name.as_str()),
        )
    }

    fn read_colour(&self, word: Word) -> Read<Id> {
        let colours = &self.equipment().colours;
        word.one_of("a colour in this game", colours.iter().map(|&colour| self.colour_name(colour)))
            .map(|index| colours[index as usize])
    }

    fn read_player(&self, word: Word) -> Read<Id> {
        word.one_of(
            "a player in this game",
            (0..self.equipment().players.len() as Id).map(|player| self.player_name(player)),
        )
    }

    fn read_piece(&self, word: Word) -> Read<Piece> {
        let Some((colour, kind)) = word.cut('.') else {
            let example = self.piece_name(Piece { colour: self.equipment().colours[0], kind: 0 });
            return Err(word
                .error(format!("`{}` is not a piece", word.shown()))
                .help(format!("write its colour and kind, as in `{example}`")));
        };
        Ok(Piece { colour: self.read_colour(colour)?, kind: self.read_kind(kind)? })
    }

    /// What `read` makes of a word, or [`NOTHING`] for an empty one and for `nothing`.
    fn read_optional(word: Word, read: impl FnOnce(Word) -> Read<Id>) -> Read<Id> {
        if ["", "nothing"].contains(&word.text) { Ok(NOTHING) } else { read(word) }
    }
}
