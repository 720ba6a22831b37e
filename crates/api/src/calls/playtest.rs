//! A playtest of changed rules against the original ones.

use playtest::{PlaytestError, PlaytestPlan, PlaytestRun, RunControl};
use report::PlaytestReport;
use rules_format::Recording;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Call;
use crate::error::{ApiError, ApiResult};
use crate::rules::{GameSpec, RecordingShape};
use crate::{Progress, limits};

#[derive(Deserialize, TS)]
pub(super) struct PlaytestRequest {
    #[serde(flatten)]
    spec: GameSpec,
    #[ts(as = "RecordingShape")]
    original: Recording,
}

#[derive(Serialize, TS)]
pub(super) struct Playtested {
    summary: Vec<String>,
    /// As a part of a page.
    report: String,
}

/// With no change, it is about the original alone.
pub(super) fn compare(
    call: &Call,
    PlaytestRequest { spec, original }: PlaytestRequest,
) -> ApiResult<Playtested> {
    let mut variants = vec![call.game(&spec)?];
    if original != spec.rules {
        // The change may have brought options of its own.
        let plain = call.api.games.without_bad_settings(GameSpec { rules: original, set: spec.set })?;
        variants.insert(0, call.game(&plain)?);
    }
    let run = PlaytestRun::new(
        variants.iter().map(|it| PlaytestPlan::new(&it.game, limits::PLAYTEST_GAMES)).collect(),
    );
    let mut control = RunControl::default();
    control.stop = call.control.stop.clone();
    let progress = || Progress { done: control.finished() as u32, total: run.planned_games() as u32 };
    run.play_here(&control, &|| (call.control.report)(progress()));
    let results = run.results().map_err(|failure| match failure.error {
        PlaytestError::Rules(failed) => variants[failure.variant].runtime_error(failed.error),
        other => ApiError::malformed(other),
    })?;
    if control.finished() == 0 {
        return Err(ApiError::TooSlow);
    }
    let report = PlaytestReport::new(&results, call.language);
    Ok(Playtested { summary: report.summary(), report: report.fragment() })
}
