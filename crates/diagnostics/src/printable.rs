/// `text` with nothing in it that a terminal would obey. Line breaks stay, a tab becomes a space, and any
/// other control character or change of writing direction becomes `�`.
pub fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\n' => '\n',
        '\t' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(shown).collect()
}

#[cfg(test)]
mod tests {
    use super::printable;

    #[test]
    fn only_text_is_left() {
        assert_eq!(printable("kôň\t🐉\n\x1b[2J\r\u{9b}\u{202e}"), "kôň 🐉\n�[2J���");
    }
}
