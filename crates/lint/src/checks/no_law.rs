//! A house rule that has a text and nothing to enforce it.

use diagnostics::{Code, Diagnostic};

use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let warning = || {
        Diagnostic::warning(
            Code::Unused,
            context.anchor(),
            "this house rule changes nothing in play: it has no `law`",
        )
        .help("`text` is for people; under it, write the same rule for the program, as `law: …`")
    };
    let layer = &context.rules.layers[context.layer];
    Vec::from_iter((layer.is_overlay && layer.only_adds_text).then(warning))
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, assert_finds, assert_quiet};

    #[test]
    fn a_text_needs_a_law_or_some_other_change() {
        let overlay =
            "format: 1\noverlay: mine\nfits: duel\nadd:\n  - {name: wide, text: The board is wider.}\n";
        assert_finds(&[("mine", overlay), ("duel", DUEL)], "unused", "no `law`");
        assert_quiet(&[("mine", &format!("{overlay}equipment: {{grid: {{files: 5}}}}")), ("duel", DUEL)]);
    }
}
