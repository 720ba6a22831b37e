//! A paragraph whose law does something, with no example to prove it.

use diagnostics::{Code, Diagnostic};

use crate::subject::{Subject, acts};

pub(super) fn check(subject: &Subject) -> Vec<Diagnostic> {
    let mut acting: Vec<_> =
        subject.own_clauses().filter(|clause| acts(&clause.law)).map(|it| it.paragraph).collect();
    acting.dedup();
    let bare =
        acting.iter().map(|&index| &subject.rules.paragraphs[index]).filter(|it| it.examples.is_empty());
    let mut warnings: Vec<_> = bare
        .map(|paragraph| {
            let replaced = paragraph.replaced_by.iter().find(|(layer, _)| *layer == subject.layer);
            let message = format!("the paragraph `{}` has no example", paragraph.name.value);
            Diagnostic::warning(Code::NoExample, replaced.map_or(paragraph.name.span, |by| by.1), message)
                .help("under `examples`, give a position and say what is `legal` or `refused` there; `pravidla test` tries it")
        })
        .collect();
    // A base may leave the proving to its heirs, and a first draft need be told only once.
    if subject.is_base {
        warnings.clear();
    } else if warnings.len() > 1 && warnings.len() == acting.len() {
        warnings.sort_by_key(|warning| warning.span);
        warnings.truncate(1);
        warnings[0].message = "no paragraph in this file has an example yet".into();
    }
    warnings
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, assert_finds, assert_quiet};

    #[test]
    fn each_law_that_acts_needs_one() {
        assert_finds(
            &[("game", &DUEL.replace("    examples: [{legal: b1-b2}]\n", ""))],
            "no-example",
            "`moving`",
        );
        assert_quiet(&[("game", &format!("{DUEL}  - {{name: manners, text: Be kind.}}"))]);
    }

    #[test]
    fn a_first_draft_is_told_once_and_its_variant_never() {
        let draft = DUEL.replace("examples:", "# examples:");
        assert_finds(&[("game", &draft)], "no-example", "no paragraph in this file");
        assert_quiet(&[("variant", "format: 1\nextends: game"), ("game", &draft)]);
    }
}
