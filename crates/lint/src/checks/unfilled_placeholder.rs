//! `{size}` in a file that has not asked for placeholders.

use diagnostics::{Code, Diagnostic};

use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let written = context.rules.paragraphs.iter().flat_map(|it| [&it.text].into_iter().chain(&it.ruling));
    let texts = written.flat_map(|it| it.texts()).filter(|text| context.owns(text.span));
    let first = texts.filter(|_| !context.rules.layers[context.layer].has_placeholders).find_map(|text| {
        let start = text.value.match_indices('{').map(|(at, _)| at).find(|&at| {
            let word = text.value[at + 1..].split(['}', '|', ' ']).next().unwrap_or_default();
            word == "if" || context.book.options.iter().any(|option| option.name == word)
        })?;
        Some(text.span_of(start..start + text.value[start..].find('}')? + 1))
    });
    let warning = first.map(|span| {
        Diagnostic::warning(Code::BadPlaceholder, span, "this is printed as it stands, with its braces")
            .help("to have it filled in, add `placeholders: true` at the top of the file")
    });
    Vec::from_iter(warning)
}

#[cfg(test)]
mod tests {
    use crate::testing::{RACE, assert_quiet, findings};

    #[test]
    fn only_braces_round_an_option_are_taken_for_one() {
        let game = format!(
            "options: {{faces: {{default: 6, min: 2, max: 6}}}}\n{}",
            RACE.replace("1 to 6", "1 to faces")
        );
        let forgetful = game.replace("by the throw.", "up to {faces} cells.");
        findings(&[("game", &forgetful)]).assert_has("bad-placeholder", "{faces}", "`placeholders: true`");
        let german = game.replace("Move by the throw.", "{de: 'Bis zu {faces} Felder.'}");
        findings(&[("game", &german)]).assert_has("bad-placeholder", "{faces}", "`placeholders: true`");
        assert_quiet(&[("game", &format!("placeholders: true\n{forgetful}"))]);
        assert_quiet(&[("game", &game.replace("by the throw.", "by the {big} throw."))]);
    }
}
