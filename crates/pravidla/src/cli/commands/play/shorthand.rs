//! What a person reads on the screen can be typed back: a cell's short label, or a piece's name in Slovak.

use interpreter::Kind;
use notation::Notation;
use render::{TextBoard, Words};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// In small letters and with no accents, which many keyboards lack.
pub fn fold_case_and_accents(word: &str) -> String {
    word.to_lowercase().nfd().filter(|&letter| !is_combining_mark(letter)).collect()
}

/// The text, with each such word as the notation has it.
pub fn expand_shorthand(text: &str, words: &Words, board: &TextBoard) -> String {
    let (game, text) = (&words.game, text.nfc().collect::<String>());
    let meaning = |word: &str| {
        let kinds = Kind::first_n(game.rulebook().kinds.len());
        let kinds = kinds
            .filter(|&kind| fold_case_and_accents(&words.kind(kind)) == fold_case_and_accents(word))
            .map(|kind| game.kind_name(kind));
        let cells =
            board.labels().filter(|(label, _)| fold_case_and_accents(label) == fold_case_and_accents(word));
        let meanings: Vec<_> = kinds.chain(cells.map(|(_, cell)| game.cell_name(cell))).collect();
        let is_name = game.equipment().geometry.named(word).is_some();
        if let ([only], false) = (&meanings[..], is_name) { (*only).to_owned() } else { word.to_owned() }
    };
    let parts = text.split_inclusive(|letter: char| !letter.is_alphanumeric());
    let parts =
        parts.map(|part| part.split_at(part.trim_end_matches(|it: char| !it.is_alphanumeric()).len()));
    parts.map(|(word, sign)| meaning(word) + sign).collect()
}
