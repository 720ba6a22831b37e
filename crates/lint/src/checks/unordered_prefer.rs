//! Two overlays that both `prefer`, with only their names to say which comes first.

use diagnostics::{Code, Diagnostic};
use rules_format::Ruleset;
use rules_ir::Law;

use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let rules = context.rules;
    let layer = |paragraph: usize| rules.paragraphs[paragraph].added_by;
    let prefers = context
        .book
        .clauses
        .iter()
        .filter(|it| matches!(it.law, Law::Prefer(_)) && rules.layers[layer(it.paragraph)].is_overlay);
    let mut prefers: Vec<_> = prefers.collect();
    prefers.dedup_by_key(|clause| clause.paragraph);
    let pairs = prefers.iter().zip(prefers.iter().skip(1));
    let unordered = pairs.filter(|(a, b)| {
        layer(a.paragraph) != layer(b.paragraph) && !is_ordered(rules, a.paragraph, b.paragraph)
    });
    let warnings = unordered.map(|(first, second)| {
        let [one, other] = [first, second].map(|clause| &rules.layers[layer(clause.paragraph)].name);
        let message = format!("`{one}` and `{other}` both prefer some actions, and nothing says which duty is the stronger");
        let [own, later] = [first, second].map(|clause| &rules.paragraphs[clause.paragraph].name.value);
        Diagnostic::warning(Code::UnorderedPrefer, first.span, message)
            .label(second.span, "this one gives way, only because of its overlay's name")
            .help(format!("write `before: {later}` in the paragraph `{own}` to keep it so, or the reverse to turn it round"))
    });
    warnings.collect()
}

/// One is `before` the other, or they stand at different places among the game's own paragraphs.
fn is_ordered(rules: &Ruleset, first: usize, second: usize) -> bool {
    let next = |&at: &usize| {
        let before = rules.paragraphs[at].before.as_ref()?;
        rules.paragraphs.iter().position(|paragraph| paragraph.name.value == before.value)
    };
    let chain = |start| std::iter::successors(Some(start), next);
    let anchor = |start| chain(start).find(|&at| !rules.layers[rules.paragraphs[at].added_by].is_overlay);
    chain(first).any(|at| at == second) || anchor(first) != anchor(second)
}

#[cfg(test)]
mod tests {
    use crate::CheckRequest;
    use crate::testing::{DUEL, check_files};

    #[test]
    fn before_settles_it() {
        let overlay = |name: &str, keys: &str| {
            format!(
                "format: 1\noverlay: {name}\nadd:\n  - {{name: {name}, text: Must., law: prefer move when target is b2{keys}}}"
            )
        };
        let with = |keys: &str| {
            let request =
                CheckRequest { overlays: vec!["one".into(), "two".into()], ..CheckRequest::default() };
            check_files(
                &[("duel", DUEL), ("one", &overlay("one", "")), ("two", &overlay("two", keys))],
                request,
            )
        };
        with("").assert_only("unordered-prefer", "`before: two`");
        assert_eq!(with(", before: one").render(false), "");
        assert_eq!(with(", before: winning").render(false), "");
    }
}
