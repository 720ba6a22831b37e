//! A text in one language, in a file that has both.

use diagnostics::{Code, Diagnostic};
use rules_format::Localised;

use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let texts = own_texts(context);
    if texts.iter().all(|text| text.sk.is_none()) || texts.iter().all(|text| text.en.is_none()) {
        return Vec::new();
    }
    let warnings = texts.into_iter().filter_map(|text| {
        let (written, missing) = match (&text.en, &text.sk) {
            (Some(english), None) => (english, "Slovak"),
            (None, Some(slovak)) => (slovak, "English"),
            _ => return None,
        };
        let message = format!("this text has no {missing}, though others in the file have");
        Some(
            Diagnostic::warning(Code::MissingTranslation, written.span, message)
                .help("give both, as in `{en: pawn, sk: figúrka}`"),
        )
    });
    warnings.collect()
}

fn own_texts<'a>(context: &LintContext<'a>) -> Vec<&'a Localised> {
    let (rules, layer) = (context.rules, &context.rules.layers[context.layer]);
    let mut texts = vec![&layer.title];
    texts.extend(layer.about.iter().chain(&layer.credit));
    texts.extend(rules.options.iter().flat_map(|(_, option)| &option.text));
    texts.extend(rules.requires.iter().flat_map(|requirement| &requirement.because));
    texts.extend(rules.words.iter().map(|(_, word)| word));
    for paragraph in &rules.paragraphs {
        texts.push(&paragraph.text);
        texts.extend(
            paragraph.ruling.iter().chain(paragraph.examples.iter().flat_map(|example| &example.text)),
        );
    }
    // A title that the file leaves out is made up, and takes no room in it.
    texts.retain(|text| {
        text.en.iter().chain(&text.sk).any(|it| context.owns(it.span) && it.span.start < it.span.end)
    });
    texts
}

#[cfg(test)]
mod tests {
    use crate::testing::{RACE, assert_finds, assert_quiet};

    #[test]
    fn one_language_throughout_is_fine() {
        assert_quiet(&[("game", RACE)]);
        assert_quiet(&[(
            "game",
            &RACE
                .replace("Move by the throw.", "{sk: Choď.}")
                .replace("The first at the end wins.", "{sk: Vyhraj.}"),
        )]);
    }

    #[test]
    fn two_languages_are_wanted_everywhere_in_that_file() {
        let half = RACE.replace("Move by the throw.", "{en: Go., sk: Choď.}");
        assert_finds(&[("game", &half)], "missing-translation", "The first at the end wins.");
        assert_quiet(&[("variant", "format: 1\nextends: game\ntitle: Mine"), ("game", &half)]);
    }
}
