//! A paragraph whose law does something, with no example to prove it.

use diagnostics::{Code, Diagnostic};

use crate::context::{LintContext, acts};

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let mut acting: Vec<_> =
        context.own_clauses().filter(|clause| acts(&clause.law)).map(|it| it.paragraph).collect();
    acting.dedup();
    let bare =
        acting.iter().map(|&index| &context.rules.paragraphs[index]).filter(|it| it.examples.is_empty());
    let mut warnings: Vec<_> = bare
        .map(|paragraph| {
            let replaced = paragraph.replaced_by.iter().find(|(layer, _)| *layer == context.layer);
            let message = format!("the paragraph `{}` has no example", paragraph.name.value);
            Diagnostic::warning(Code::NoExample, replaced.map_or(paragraph.name.span, |by| by.1), message)
                .help("under `examples`, give a position and say what is `legal` or `refused` there; `pravidla test` tries it")
        })
        .collect();
    // A base may leave examples to the games that extend it. A file with none at all gets one warning.
    if context.is_base {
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
    fn a_file_with_no_example_gets_one_warning_and_its_variant_none() {
        let draft = DUEL.replace("examples:", "# examples:");
        assert_finds(&[("game", &draft)], "no-example", "no paragraph in this file");
        assert_quiet(&[("variant", "format: 1\nextends: game"), ("game", &draft)]);
    }
}
