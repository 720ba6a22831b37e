//! The checks that need no play. Each is a file, with its tests.

mod absolute_rank;
mod always_holds;
mod bad_example;
mod cannot_end;
mod cannot_start;
mod constant_variable;
mod early_test;
mod grouping;
mod hidden_piece;
mod hits_mover;
mod idle_except;
mod immobile_piece;
mod inherited_conflict;
mod lost_route;
mod missing_translation;
mod never_holds;
mod no_example;
mod no_law;
mod partial_look_ahead;
mod passes_nothing;
mod reversed_move;
mod same_score;
mod stale_text;
mod target_holds_mover;
mod text_claims;
mod text_numbers;
mod unfilled_placeholder;
mod unordered_prefer;
mod unreachable;
mod unruled_landing;
mod unused;

use diagnostics::Diagnostic;

pub(crate) use cannot_end::ends_game;
pub(crate) use partial_look_ahead::is_attack_test;
pub(crate) use unreachable::shadowed;

use crate::bounds::Bounds;
use crate::context::LintContext;

/// The checks of the law.
pub(crate) fn run(context: &LintContext) -> Vec<Diagnostic> {
    let mut found = target_holds_mover::check(context);
    found.extend(unordered_prefer::check(context));
    found.extend(grouping::check(context));
    found.extend(unreachable::check(context));
    if context.is_base {
        return found;
    }
    let bounds = Bounds::of(context);
    found.extend(bad_example::check(context));
    found.extend(unruled_landing::check(context));
    found.extend(lost_route::check(context));
    found.extend(inherited_conflict::check(context));
    found.extend(no_law::check(context));
    found.extend(hidden_piece::check(context));
    found.extend(cannot_start::check(context));
    found.extend(hits_mover::check(context));
    found.extend(same_score::check(context));
    found.extend(early_test::check(context));
    found.extend(absolute_rank::check(context));
    found.extend(reversed_move::check(context, &bounds));
    found.extend(partial_look_ahead::check(context));
    if context.is_unrestricted() {
        found.extend(always_holds::check(context, &bounds));
        found.extend(constant_variable::check(context));
        found.extend(idle_except::check(context));
        found.extend(passes_nothing::check(context));
        found.extend(unused::check(context));
        found.extend(never_holds::check(context, &bounds));
        found.extend(immobile_piece::check(context));
    }
    found.extend(cannot_end::check(context, &bounds));
    found
}

/// The checks of what people read.
pub(crate) fn run_on_texts(context: &LintContext) -> Vec<Diagnostic> {
    [
        stale_text::check,
        no_example::check,
        missing_translation::check,
        text_numbers::check,
        text_claims::check,
        unfilled_placeholder::check,
    ]
    .iter()
    .flat_map(|check| check(context))
    .collect()
}
