//! The first key and the last, which are looked at before any YAML is read. A later format, or half of a
//! file, may well be YAML that reads without an error, or with a misleading one.

use std::ops::Range;

use diagnostics::{Code, Diagnostic, FileId, PlayerMessage, Span};

use super::FORMAT;

pub(crate) fn check(file: FileId, text: &str) -> Result<(), Diagnostic> {
    let span = |range: Range<usize>| Span { file, start: range.start as u32, end: range.end as u32 };
    let end = text.trim_end().len();
    let cut_off = || {
        Diagnostic::error(Code::BadSavedGame, span(end..end), "this saved game is cut off here")
            .help("a whole one ends with the line `end: true`; copy or download it again")
            .tell(PlayerMessage::new("problem-cut-off-save"))
    };
    let Some(format) = value_of("saved_format", text) else {
        let mut lines = text.lines().map(str::trim).filter(|line| !line.starts_with('#'));
        if lines.all(|line| "saved_format:".starts_with(line)) {
            return Err(cut_off());
        }
        let help = match value_of("format", text) {
            Some(_) => "it looks like a rule file; begin a game of it with `pravidla play FILE`",
            None => "a saved game begins with `saved_format: 1`",
        };
        return Err(Diagnostic::error(Code::WrongKindOfFile, span(0..0), "this is not a saved game")
            .help(help)
            .tell(PlayerMessage::new("problem-not-saved-game")));
    };
    let start = format.as_ptr().addr() - text.as_ptr().addr();
    let place = span(start..start + format.len());
    if format.parse::<f64>().is_ok_and(|number| number.is_finite() && number > FORMAT.into()) {
        let message = format!("this game is saved in format {format}, and needs a newer Pravidla");
        return Err(Diagnostic::error(Code::UnknownFormat, place, message)
            .help(format!("this one reads format {FORMAT}"))
            .tell(PlayerMessage::new("problem-later-format")));
    }
    if !value_of("end", text).is_some_and(|value| value.eq_ignore_ascii_case("true")) {
        return Err(cut_off());
    }
    if format != FORMAT.to_string() {
        let message = format!("`{format}` is not a format of saved games");
        return Err(Diagnostic::error(Code::UnknownFormat, place, message).help(format!("write `{FORMAT}`")));
    }
    Ok(())
}

/// The value of a key at the left margin. The rule files inside are indented, so their keys never count.
fn value_of<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    let quotes = ['"', '\''];
    let (_, rest) = text
        .lines()
        .filter_map(|line| line.split_once(':'))
        .find(|(name, _)| name.trim_end().trim_matches(quotes) == key)?;
    Some(rest.split('#').next().unwrap_or(rest).trim().trim_matches(quotes))
}
