use diagnostics::{Code, Diagnostic};

use super::paragraphs::MergedParagraph;
use crate::ParagraphSpec;
use crate::errors::ErrorList;

/// Caps the labels of an error, as a cycle may be as long as the file.
const PLACES_SHOWN: usize = 5;

/// The paragraphs in force, in the order in which they run. `targets` says which each runs directly before.
pub(super) fn arrange(
    merged: Vec<MergedParagraph>,
    targets: &[Option<usize>],
    errors: &mut ErrorList,
) -> Vec<ParagraphSpec> {
    let mut ahead_of: Vec<Vec<usize>> = vec![Vec::new(); merged.len()];
    let mut pending = Vec::new();
    for (index, target) in targets.iter().enumerate() {
        target.map_or(&mut pending, |target| &mut ahead_of[target]).push(index);
    }
    // From the last paragraph backwards: each is followed by those that run before it.
    let mut merged: Vec<Option<MergedParagraph>> = merged.into_iter().map(Some).collect();
    let mut backwards = Vec::new();
    while let Some(index) = pending.pop() {
        backwards.extend(merged[index].take());
        pending.append(&mut ahead_of[index]);
    }
    report_cycles(&merged, targets, errors);
    backwards.into_iter().rev().filter(|item| item.removed_at.is_none()).map(|item| item.paragraph).collect()
}

/// The paragraphs that are `left` were never reached, so each is in a cycle or leads to one.
fn report_cycles(left: &[Option<MergedParagraph>], targets: &[Option<usize>], errors: &mut ErrorList) {
    let mut seen = vec![false; left.len()];
    for start in (0..left.len()).filter(|&start| left[start].is_some()) {
        let (mut walk, mut at) = (Vec::new(), start);
        while !std::mem::replace(&mut seen[at], true) {
            walk.push(at);
            at = targets[at].unwrap_or(at);
        }
        let cycle = walk.iter().skip_while(|&&index| index != at).filter_map(|&index| left[index].as_ref());
        let mut steps =
            cycle.filter_map(|item| Some((&item.paragraph.name, item.paragraph.before.as_ref()?)));
        let Some((name, before)) = steps.next() else { continue };
        let message = format!("`before` goes in a circle, so `{}` would run before itself", name.value);
        let diagnostic =
            Diagnostic::error(Code::CircularOrder, before.span, message).help("remove one `before`");
        errors.push(steps.take(PLACES_SHOWN).fold(diagnostic, |diagnostic, (name, before)| {
            diagnostic.label(before.span, format!("`{}` runs before `{}`", name.value, before.value))
        }));
    }
}
