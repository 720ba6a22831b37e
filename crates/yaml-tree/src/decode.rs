use diagnostics::{Code, Diagnostic, Sources, Span};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

const SAVE_AS_UTF8: &str = "open the file in your editor, and save it with the encoding UTF-8";

/// Bytes that are not text in any encoding that we read.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause} (line {line}, column {column}); {SAVE_AS_UTF8}")]
pub struct Undecodable {
    pub cause: &'static str,
    pub line: usize,
    pub column: usize,
    /// The text as far as it can be made out, and the place of the first fault in it.
    text: String,
    offset: usize,
}

impl Undecodable {
    fn new(cause: &'static str, good: &str, rest: &str) -> Self {
        let good = normalise(good);
        let line = good.matches('\n').count() + 1;
        let column = good.chars().rev().take_while(|&c| c != '\n').count() + 1;
        Undecodable { cause, line, column, offset: good.len(), text: good + &normalise(rest) }
    }

    /// Adds what can be read of the file to `sources`, and points into it.
    pub fn diagnostic(self, name: &str, sources: &mut Sources) -> Diagnostic {
        let start = self.offset as u32;
        let span = Span { file: sources.add(name, self.text), start, end: start + 1 };
        Diagnostic::error(Code::BadEncoding, span, self.cause).help(SAVE_AS_UTF8)
    }
}

/// The text of a file as people save it: UTF-8 or UTF-16, with or without a byte order mark. Line ends become
/// `\n`, non-breaking spaces become spaces, and letters with accents take their composed form.
pub fn decode(bytes: &[u8]) -> Result<String, Undecodable> {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => utf8(bytes)?,
    };
    match text.find('\0') {
        Some(at) => Err(Undecodable::new("this file is not plain text", &text[..at], &text[at..])),
        None => Ok(normalise(&text)),
    }
}

fn utf8(bytes: &[u8]) -> Result<String, Undecodable> {
    let error = match str::from_utf8(bytes) {
        Ok(text) => return Ok(text.to_owned()),
        Err(error) => error,
    };
    let (good, rest) = bytes.split_at(error.valid_up_to());
    let cause = if bytes.contains(&0) {
        "this file is not plain text"
    } else if error.error_len().is_none() && !good.is_ascii() {
        "this file ends in the middle of a letter"
    } else {
        "this letter is not in UTF-8: the file seems to be saved as Windows-1250 (ANSI)"
    };
    Err(Undecodable::new(cause, &String::from_utf8_lossy(good), &String::from_utf8_lossy(rest)))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Undecodable> {
    let (pairs, odd) = bytes.as_chunks();
    let broken =
        |good: &str| Undecodable::new("this file is UTF-16, but is damaged or cut off here", good, "�");
    let mut text = String::new();
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| broken(&text))?);
    }
    if odd.is_empty() { Ok(text) } else { Err(broken(&text)) }
}

fn normalise(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    let plain = text.chars().filter_map(|character| match character {
        '\u{feff}' | '\u{200b}' => None,
        '\r' => Some('\n'),
        '\u{a0}' | '\u{2007}' | '\u{202f}' => Some(' '),
        _ => Some(character),
    });
    let plain: String = plain.collect();
    if is_nfc_quick(plain.chars()) == IsNormalized::Yes { plain } else { plain.nfc().collect() }
}
