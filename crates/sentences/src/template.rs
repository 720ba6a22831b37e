//! The `$name` and `$name(one|few|many)` in the texts and the law of a sentence.

pub(crate) enum Token<'a> {
    Literal(&'a str),
    Name(&'a str),
    /// The form of a word that goes with the number in a blank.
    Plural(&'a str, &'a str),
}

/// A name has letters only, so that `$rule_used` is the rule's name and a suffix.
pub(crate) fn tokens(template: &str) -> impl Iterator<Item = Token<'_>> {
    let mut pieces = template.split('$');
    let first = pieces.next().map(Token::Literal);
    first.into_iter().chain(pieces.flat_map(|piece| {
        let (name, rest) =
            piece.split_at(piece.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(piece.len()));
        match rest.strip_prefix('(').and_then(|rest| rest.split_once(')')) {
            Some((forms, rest)) => [Token::Plural(name, forms), Token::Literal(rest)],
            None => [Token::Name(name), Token::Literal(rest)],
        }
    }))
}

/// As in the texts of a rule file: the forms are for 1, for 2 to 4 if there are three, and for the rest.
pub(crate) fn plural<'a>(number: &str, forms: &'a str) -> &'a str {
    let index = match number {
        "1" => 0,
        "2" | "3" | "4" => 1,
        _ => 2,
    };
    forms.split('|').take(index + 1).last().unwrap_or_default()
}

pub(crate) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
