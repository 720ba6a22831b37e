//! The checks that need no play. Each is a file, with its tests.

mod bad_example;
mod cannot_end;
mod immobile_piece;
mod lawless;
mod lost_route;
mod missing_translation;
mod never_holds;
mod no_example;
mod stale_text;
mod target_holds_mover;
mod unordered_prefer;
mod unruled_landing;
mod unused;

use diagnostics::Diagnostic;

pub(crate) use cannot_end::ends_game;

use crate::bounds::Bounds;
use crate::subject::Subject;

/// The checks of the law.
pub(crate) fn run(subject: &Subject) -> Vec<Diagnostic> {
    let mut found = target_holds_mover::check(subject);
    found.extend(unordered_prefer::check(subject));
    if subject.is_base {
        return found;
    }
    let bounds = Bounds::of(subject);
    found.extend(bad_example::check(subject));
    found.extend(unruled_landing::check(subject));
    found.extend(lost_route::check(subject));
    found.extend(lawless::check(subject));
    if subject.is_whole() {
        found.extend(unused::check(subject));
        found.extend(never_holds::check(subject, &bounds));
        found.extend(immobile_piece::check(subject));
    }
    found.extend(cannot_end::check(subject, &bounds));
    found
}

/// The checks of what people read.
pub(crate) fn run_on_texts(subject: &Subject) -> Vec<Diagnostic> {
    [stale_text::check, no_example::check, missing_translation::check]
        .iter()
        .flat_map(|check| check(subject))
        .collect()
}
