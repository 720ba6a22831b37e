use interpreter::{Colour, Kind, Piece};

use crate::{Words, width};

/// The letters that stand for pieces. No two pieces look alike, even with no colour.
#[derive(Clone)]
pub(super) struct PieceSymbols {
    colours: Vec<char>,
    kinds: Vec<char>,
    /// The colour in small letters, where only two play.
    second: Option<Colour>,
}

impl PieceSymbols {
    pub fn new(words: &Words) -> PieceSymbols {
        let book = words.game.rulebook();
        let colours =
            Colour::first_n(book.colours.len()).map(|colour| (None, words.colour(colour))).collect();
        let kinds = Kind::first_n(book.kinds.len())
            .zip(&book.kinds)
            .map(|(kind, its)| (its.letter, words.kind(kind)))
            .collect();
        let second = if let [_, second] = words.game.equipment().colours[..] { Some(second) } else { None };
        PieceSymbols { colours: letters(colours), kinds: letters(kinds), second }
    }

    /// With one kind of piece, a piece is shown by the letter of its colour.
    pub fn are_colours(&self) -> bool {
        self.kinds.len() == 1
    }

    pub fn colour(&self, colour: Colour) -> String {
        self.colours[colour.index()].into()
    }

    pub fn kind(&self, kind: Kind) -> String {
        self.kinds[kind.index()].into()
    }

    pub fn piece(&self, Piece { colour, kind }: Piece) -> String {
        match self.second {
            _ if self.are_colours() => self.colour(colour),
            Some(second) if second == colour => self.kind(kind).to_lowercase(),
            Some(_) => self.kind(kind),
            None => self.colour(colour).to_lowercase() + &self.kind(kind),
        }
    }
}

/// A capital for each name that has none: its initial, or else its last free consonant, or else any free one.
fn letters(names: Vec<(Option<char>, String)>) -> Vec<char> {
    let mut taken: Vec<char> = names.iter().filter_map(|(declared, _)| *declared).collect();
    let choose = |(declared, name): (Option<char>, String)| {
        let name = name.to_uppercase();
        let consonants = name.chars().rev().filter(|letter| letter.is_ascii() && !"AEIOUY".contains(*letter));
        let mut candidates = name.chars().take(1).chain(consonants).chain('A'..='Z').chain('Α'..='Ω');
        let is_free = |letter: &char| {
            letter.is_uppercase() && width(&letter.to_lowercase().to_string()) == 1 && !taken.contains(letter)
        };
        let letter = declared.or_else(|| candidates.find(is_free)).unwrap_or('?');
        taken.push(letter);
        letter
    };
    names.into_iter().map(choose).collect()
}
