use diagnostics::{Code, Diagnostic};

use super::paragraphs::Draft;
use crate::Paragraph;
use crate::problems::Problems;

/// A circle may be as long as the file.
const PLACES_SHOWN: usize = 5;

/// The paragraphs in force, in the order in which they run. `targets` says which each runs directly before.
pub(super) fn arrange(
    drafts: Vec<Draft>,
    targets: &[Option<usize>],
    problems: &mut Problems,
) -> Vec<Paragraph> {
    let mut ahead_of: Vec<Vec<usize>> = vec![Vec::new(); drafts.len()];
    let mut pending = Vec::new();
    for (index, target) in targets.iter().enumerate() {
        target.map_or(&mut pending, |target| &mut ahead_of[target]).push(index);
    }
    // From the last paragraph backwards: each is followed by those that run before it.
    let mut drafts: Vec<Option<Draft>> = drafts.into_iter().map(Some).collect();
    let mut backwards = Vec::new();
    while let Some(index) = pending.pop() {
        backwards.extend(drafts[index].take());
        pending.append(&mut ahead_of[index]);
    }
    report_circles(&drafts, targets, problems);
    backwards
        .into_iter()
        .rev()
        .filter(|draft| draft.removed_at.is_none())
        .map(|draft| draft.paragraph)
        .collect()
}

/// A draft that is `left` is in a circle, or leads to one.
fn report_circles(left: &[Option<Draft>], targets: &[Option<usize>], problems: &mut Problems) {
    let mut seen = vec![false; left.len()];
    for start in (0..left.len()).filter(|&start| left[start].is_some()) {
        let (mut walk, mut at) = (Vec::new(), start);
        while !std::mem::replace(&mut seen[at], true) {
            walk.push(at);
            at = targets[at].unwrap_or(at);
        }
        let circle = walk.iter().skip_while(|&&index| index != at).filter_map(|&index| left[index].as_ref());
        let mut steps =
            circle.filter_map(|draft| Some((&draft.paragraph.name, draft.paragraph.before.as_ref()?)));
        let Some((name, before)) = steps.next() else { continue };
        let message = format!("`before` goes in a circle, so `{}` would run before itself", name.value);
        let problem =
            Diagnostic::error(Code::CircularOrder, before.span, message).help("remove one `before`");
        problems.push(steps.take(PLACES_SHOWN).fold(problem, |problem, (name, before)| {
            problem.label(before.span, format!("`{}` runs before `{}`", name.value, before.value))
        }));
    }
}
