//! A text that lacks one of its file's languages.

use std::collections::BTreeSet;

use diagnostics::{Code, Diagnostic};
use rules_format::{Language, Localised};

use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let texts = own_texts(context);
    let languages =
        BTreeSet::from_iter(texts.iter().flat_map(|text| text.iter()).map(|(language, _)| language));
    let help = match languages.iter().any(|language| matches!(language, Language::Other(_))) {
        true => format!("give it in each of {}", Vec::from_iter(languages.iter().map(quoted)).join(", ")),
        false => "give both, as in `{en: pawn, sk: figúrka}`".into(),
    };
    let warnings = texts.into_iter().filter_map(|text| {
        let missing = languages.iter().filter(|&&language| text.exactly(language).is_none());
        let missing = missing.map(name).reduce(|all, next| format!("{all} and no {next}"))?;
        let message = format!("this text has no {missing}, though others in the file have");
        Some(Diagnostic::warning(Code::MissingTranslation, text.texts().next()?.span, message).help(&help))
    });
    warnings.collect()
}

fn quoted(language: &Language) -> String {
    format!("`{}`", language.code())
}

fn name(language: &Language) -> String {
    match language {
        Language::English => "English".into(),
        Language::Slovak => "Slovak".into(),
        Language::Other(_) => quoted(language),
    }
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
    texts.retain(|text| text.texts().any(|it| context.owns(it.span) && it.span.start < it.span.end));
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
    fn a_third_language_is_wanted_everywhere_too() {
        let game = |ending| {
            RACE.replace("Move by the throw.", "{en: Go., sk: Choď., de: Geh.}")
                .replace("The first at the end wins.", ending)
        };
        assert_finds(&[("game", &game("{en: Win., sk: Vyhraj.}"))], "missing-translation", "Win.");
        assert_quiet(&[("game", &game("{en: Win., sk: Vyhraj., de: Gewinne.}"))]);
    }

    #[test]
    fn two_languages_are_wanted_everywhere_in_that_file() {
        let half = RACE.replace("Move by the throw.", "{en: Go., sk: Choď.}");
        assert_finds(&[("game", &half)], "missing-translation", "The first at the end wins.");
        assert_quiet(&[("variant", "format: 1\nextends: game\ntitle: Mine"), ("game", &half)]);
    }
}
