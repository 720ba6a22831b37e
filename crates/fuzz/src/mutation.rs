//! Mutations of a text.

use std::ops::Range;

use fastrand::Rng;

use crate::pick;

#[rustfmt::skip]
const SPECIAL_TOKENS: &[&str] = &[
    "", " ", "\n", "\t", "\r", "\0", "\x1b", ":", ": ", "=", "\"", "'", "“", "[", "]", "{", "}", "(", ")", ",", ";",
    ".", "/", "+", "-", "- ", "@", " #", "|", ">", "&a ", "*a", "!", "?", "%", "\\", "---", "~", "null", "ž", "İ",
    "\u{301}", "\u{a0}", "\u{feff}", "\u{2028}", "🐉", "0", "1", "-1", "64", "65", "255", "256", "1000000",
    "2147483647", "-2147483648", "99999999999999999999", "nothing", "true",
];

/// One typo of the kind that people make.
pub struct Corruption {
    pub text: String,
    /// The line of the typo, from 1.
    pub line: usize,
    pub what: &'static str,
}

/// Spoils a letter, a word, a line or an indent. Blank lines and comments are left alone.
pub fn corrupt(text: &str, rng: &mut Rng) -> Corruption {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    loop {
        let index = rng.usize(..lines.len());
        let old = lines[index].clone();
        let words = words(&old);
        if words.is_empty() || old.trim_start().starts_with('#') {
            continue;
        }
        let (word, indent) = (pick(rng, &words).clone(), old.len() - old.trim_start().len());
        let at = old.floor_char_boundary(rng.usize(indent..old.len()));
        let letter = at..old.ceil_char_boundary(at + 1);
        let typed =
            rng.choice("abcdefghijklmnopqrstuvwxyz0123456789:,.-=\"[]{} ".chars().collect::<Vec<_>>());
        let typed = typed.map(String::from).unwrap_or_default();
        let (what, range, new) = match rng.u8(..10) {
            0 => ("letter dropped", letter, String::new()),
            1 => ("letter changed", letter, typed),
            2 => ("letter added", at..at, typed),
            3 => ("word dropped", word, String::new()),
            4 => ("word doubled", word.start..word.start, format!("{} ", &old[word])),
            5 => ("word changed", word, random_word(text, rng).to_owned()),
            6 => ("line dropped", 0..old.len(), String::new()),
            7 => ("line doubled", 0..0, format!("{old}\n")),
            8 => ("indent grown", 0..0, " ".repeat(rng.usize(1..=2))),
            _ => ("indent shrunk", 0..indent.min(rng.usize(1..=2)), String::new()),
        };
        lines[index].replace_range(range, &new);
        if lines[index] != old {
            return Corruption { text: lines.join("\n") + "\n", line: index + 1, what };
        }
    }
}

fn words(text: &str) -> Vec<Range<usize>> {
    let place = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    words.map(|word| place(word)..place(word) + word.len()).collect()
}

fn random_word<'a>(text: &'a str, rng: &mut Rng) -> &'a str {
    rng.choice(words(text)).map_or("", |word| &text[word])
}

fn random_range(text: &str, longest: usize, rng: &mut Rng) -> Range<usize> {
    let start = text.floor_char_boundary(rng.usize(..=text.len()));
    start..text.ceil_char_boundary(start + rng.usize(..=longest))
}

/// Makes a few changes of any kind, some of them with pieces of `donor`.
pub(crate) fn mutate(text: &str, donor: &str, rng: &mut Rng) -> String {
    let mut text = text.to_owned();
    for _ in 0..*pick(rng, &[1, 1, 1, 2, 2, 4]) {
        let word = rng.choice(words(&text)).unwrap_or(0..0);
        let (range, new) = match rng.u8(..10) {
            0 => (random_range(&text, 1, rng), (*pick(rng, SPECIAL_TOKENS)).to_owned()),
            1 => (word, (*pick(rng, SPECIAL_TOKENS)).to_owned()),
            2 | 3 => (word, random_word(donor, rng).to_owned()),
            4 => (word, random_word(&text, rng).to_owned()),
            5 => (random_range(&text, 30, rng), String::new()),
            6 => (random_range(&text, 0, rng), donor[random_range(donor, 60, rng)].to_owned()),
            7 => {
                let range = random_range(&text, 12, rng);
                (range.clone(), text[range].repeat(*pick(rng, &[2, 3, 15, 47, 1000])))
            }
            _ => {
                // A whole line or word of the donor stays readable, and so gets further.
                let separator = if text.contains('\n') { '\n' } else { ' ' };
                let mut parts: Vec<_> = text.split(separator).collect();
                let at = rng.usize(..parts.len());
                let new = rng.choice(donor.split(separator).collect::<Vec<_>>());
                parts.splice(at..at + rng.usize(..2), new.filter(|_| rng.u8(..4) > 0));
                (0..text.len(), parts.join(&separator.to_string()))
            }
        };
        text.replace_range(range, &new);
    }
    text
}
