//! A playtest of the edited rules against the original ones.

use playtest::{PlaytestError, PlaytestPlan, Results, RunControl};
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
        vec![play(call, &edited)?]
    } else {
        // The edit may have brought options of its own.
        let plain =
            call.state.cache.loaded_game(&GameSpec { rules: rules.clone(), set: Default::default() })?;
        set.retain(|name, _| plain.game.rulebook().options.iter().any(|option| option.name == *name));
        let original = call.state.cache.loaded_game(&GameSpec { rules, set })?;
        // Side by side, so that the time limit cuts both alike.
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(work::STACK_BYTES);
            let first = thread.spawn_scoped(scope, || play(call, &original)).map_err(ApiError::input)?;
            let second = play(call, &edited);
            let first = first.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            ApiResult::Ok(vec![first?, second?])
        })?
    };
    Ok(PlaytestReport::new(&results, request.lang.into()).fragment().into())
}

fn play(call: &Call, loaded_game: &LoadedGame) -> ApiResult<Results> {
    let mut control = RunControl::default();
    control.stop = call.stop.clone();
    let plan =
        PlaytestPlan { threads: Some(1), ..PlaytestPlan::new(&loaded_game.game, limits::PLAYTEST_GAMES) };
    plan.run(&control).map_err(|error| match error {
        PlaytestError::Rules(failed) => loaded_game.runtime_error(failed.error),
        other => ApiError::input(other),
    })
}
