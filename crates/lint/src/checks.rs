//! The checks that need no play. Each is a file, with its tests.

mod bad_example;
mod cannot_end;
mod immobile_piece;
mod inherited_conflict;
mod lost_route;
mod missing_translation;
mod never_holds;
mod no_example;
mod no_law;
mod stale_text;
mod target_holds_mover;
mod unordered_prefer;
mod unruled_landing;
mod unused;

use diagnostics::Diagnostic;

pub(crate) use cannot_end::ends_game;

use crate::bounds::Bounds;
use crate::context::LintContext;

/// The checks of the law.
pub(crate) fn run(context: &LintContext) -> Vec<Diagnostic> {
    let mut found = target_holds_mover::check(context);
    found.extend(unordered_prefer::check(context));
    if context.is_base {
        return found;
    }
    let bounds = Bounds::of(context);
    found.extend(bad_example::check(context));
    found.extend(unruled_landing::check(context));
    found.extend(lost_route::check(context));
    found.extend(inherited_conflict::check(context));
    found.extend(no_law::check(context));
    if context.is_unrestricted() {
        found.extend(unused::check(context));
        found.extend(never_holds::check(context, &bounds));
        found.extend(immobile_piece::check(context));
    }
    found.extend(cannot_end::check(context, &bounds));
    found
}

/// The checks of what people read.
pub(crate) fn run_on_texts(context: &LintContext) -> Vec<Diagnostic> {
    [stale_text::check, no_example::check, missing_translation::check]
        .iter()
        .flat_map(|check| check(context))
        .collect()
}
