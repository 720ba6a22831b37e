//! A playtest of the edited rules against the original ones.

use playtest::{Comparison, PlaytestError, PlaytestPlan, PlaytestRun, RunControl};
use report::PlaytestReport;
use rules_format::Recording;
use serde::Deserialize;

use super::Call;
use crate::error::{ApiError, ApiResult};
use crate::rules::{GameSpec, LoadedGame};
use crate::{limits, work};

/// The report, as a part of a page. With no edit, it is about the original alone.
pub(super) fn compare(call: &Call) -> ApiResult {
    #[derive(Deserialize)]
    struct PlaytestParams {
        original: Recording,
    }
    let (edited, request) = call.loaded_game::<PlaytestParams>()?;
    let (rules, mut set) = (request.params.original, request.spec.set.clone());
    let results = if rules == request.spec.rules {
        play(call, &[&edited])?
    } else {
        // The edit may have brought options of its own.
        let plain =
            call.state.cache.loaded_game(&GameSpec { rules: rules.clone(), set: Default::default() })?;
        set.retain(|name, _| plain.game.rulebook().options.iter().any(|option| option.name == *name));
        let original = call.state.cache.loaded_game(&GameSpec { rules, set })?;
        play(call, &[&original, &edited])?
    };
    Ok(PlaytestReport::new(&results, request.lang.into()).fragment().into())
}

/// Uses as many threads as there are variants.
fn play(call: &Call, variants: &[&LoadedGame]) -> ApiResult<Comparison> {
    let mut control = RunControl::default();
    control.stop = call.stop.clone();
    let plan = |variant: &&LoadedGame| PlaytestPlan {
        threads: Some(1),
        ..PlaytestPlan::new(&variant.game, limits::PLAYTEST_GAMES)
    };
    let run = PlaytestRun::new(variants.iter().map(plan).collect());
    std::thread::scope(|scope| {
        for _ in 1..variants.len() {
            let thread = std::thread::Builder::new().stack_size(work::STACK_BYTES);
            // If it cannot be started, this thread plays its games too.
            thread.spawn_scoped(scope, || run.play(&control)).ok();
        }
        run.play(&control);
    });
    run.results().map_err(|failure| match failure.error {
        PlaytestError::Rules(failed) => variants[failure.variant].runtime_error(failed.error),
        other => ApiError::input(other),
    })
}
