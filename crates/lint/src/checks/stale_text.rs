//! A replaced law under the text that was written for the old one.

use diagnostics::{Code, Diagnostic};

use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let changed = context
        .rules
        .paragraphs
        .iter()
        .filter(|it| it.law_by == context.layer && it.added_by != context.layer);
    let warnings = changed.filter_map(|paragraph| {
        let text = paragraph.text.texts().next()?;
        let written_by = context.rules.layers.iter().position(|layer| layer.file == text.span.file)?;
        let (_, name) = paragraph.replaced_by.iter().find(|(layer, _)| *layer == context.layer)?;
        let message = format!("the law of `{}` is replaced, but its text is not", paragraph.name.value);
        let warning = Diagnostic::warning(Code::StaleText, *name, message)
            .label(text.span, "players will still read this")
            .help("give it a `text` that says the new rule; if the old words still fit, write them again");
        (written_by < context.layer).then_some(warning)
    });
    warnings.collect()
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, assert_finds, assert_quiet};

    #[test]
    fn a_new_law_needs_a_new_text_but_not_the_reverse() {
        let variant =
            |keys: &str| format!("format: 1\nextends: duel\nreplace:\n  - {{name: moving, {keys}}}");
        let law = "law: allow move king by step orthogonal";
        assert_finds(&[("mine", &variant(law)), ("duel", DUEL)], "stale-text", "A king takes one step.");
        assert_quiet(&[("mine", &variant(&format!("text: Straight only., {law}"))), ("duel", DUEL)]);
        assert_quiet(&[("mine", &variant("text: One step.")), ("duel", DUEL)]);
    }
}
