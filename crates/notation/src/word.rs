use std::ops::Range;

use game_setup::{is_gap, normalise_name};

use crate::{MOST_BYTES, NotationError, Read};

/// A part of a text, with its place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Word<'a> {
    pub text: &'a str,
    at: usize,
}

impl<'a> Word<'a> {
    pub fn whole(text: &'a str) -> Read<Self> {
        Word::unlimited(text).within_limit()
    }

    pub fn unlimited(text: &'a str) -> Self {
        Word { text, at: 0 }
    }

    pub fn within_limit(self) -> Read<Self> {
        if self.text.len() > MOST_BYTES {
            Err(self.error(format!("this is longer than {} characters", MOST_BYTES)))
        } else {
            Ok(self)
        }
    }

    pub fn range(self) -> Range<usize> {
        self.at..self.at + self.text.len()
    }

    pub fn part(self, part: &'a str) -> Self {
        Word { text: part, at: self.at + (part.as_ptr() as usize - self.text.as_ptr() as usize) }
    }

    pub fn words(self) -> impl Iterator<Item = Word<'a>> {
        self.text.split(is_gap).filter(|part| !part.is_empty()).map(move |part| self.part(part))
    }

    /// The items of a list, of which an empty word has none.
    pub fn items(self, separator: char) -> impl Iterator<Item = Word<'a>> {
        self.text.split(separator).filter(move |_| !self.text.is_empty()).map(move |part| self.part(part))
    }

    pub fn cut(self, separator: char) -> Option<(Self, Self)> {
        self.text.split_once(separator).map(|(left, right)| (self.part(left), self.part(right)))
    }

    pub fn error(self, message: impl Into<String>) -> NotationError {
        NotationError::new(message, self.range())
    }

    /// The word, short and harmless enough for a message.
    pub fn shown(self) -> String {
        diagnostics::printable(&self.text.chars().take(60).collect::<String>()).replace(['\n', '\t'], " ")
    }

    pub fn number<T: std::str::FromStr>(self) -> Read<T> {
        self.text
            .parse()
            .map_err(|_| self.error(format!("`{}` is not a number that fits here", self.shown())))
    }

    /// The index of this word among `names`. Case counts only where two names differ in nothing else.
    pub fn among<'n>(self, names: impl Iterator<Item = &'n str> + Clone) -> Option<usize> {
        let word = normalise_name(self.text);
        let loosely = || names.clone().position(|name| name.to_lowercase() == word.to_lowercase());
        names.clone().position(|name| name == word).or_else(loosely)
    }

    pub fn one_of<'n>(self, what: &str, names: impl Iterator<Item = &'n str> + Clone) -> Read<usize> {
        self.among(names.clone()).ok_or_else(|| {
            let help = match diagnostics::nearest(self.text, names.clone()) {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("choose one of: {}", names.collect::<Vec<_>>().join(", ")),
            };
            self.error(format!("`{}` is not {what}", self.shown())).help(help)
        })
    }
}
