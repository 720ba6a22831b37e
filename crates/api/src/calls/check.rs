//! The warnings about a file that loads, and its examples as pictures.

use examples::{ExampleResult, ExampleStatus, Expectation, Playthrough, Run};
use pictures::{AnnotationStyle, Picture};
use render::Words;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Call;
use crate::error::{ApiResult, Place, Problem};
use crate::limits;
use crate::rules::{GameSpec, RequestLibrary};

/// More arrows than this hide the board.
const MAX_ARROWS: usize = 16;

#[derive(Deserialize, TS)]
pub(super) struct CheckRequest {
    #[serde(flatten)]
    spec: GameSpec,
    file: String,
}

#[derive(Serialize, TS)]
pub(super) struct Checked {
    problems: Vec<Problem>,
    examples: Vec<Example>,
}

#[derive(Serialize, TS)]
struct Example {
    label: String,
    text: String,
    #[ts(type = r#""passed" | "failed" | "overturned" | "aside""#)]
    status: &'static str,
    reasons: Vec<String>,
    picture: Option<String>,
    place: Option<Place>,
}

pub(super) fn check(call: &Call, CheckRequest { spec, file }: CheckRequest) -> ApiResult<Checked> {
    let loaded_game = call.game(&spec)?;
    let findings = lint::check(&RequestLibrary(&spec.rules.library), &lint::CheckRequest::new(file));
    // Examples are written for the default options, whatever is being played.
    let (run, words) = (examples::run(&loaded_game.loaded, &[]), call.words(&loaded_game));
    let found = findings.diagnostics.iter().map(|it| Problem::new(&findings.sources, it, call.language));
    let failed = run.problems().map(|it| Problem::new(&loaded_game.loaded.sources, it, call.language));
    let mut results: Vec<_> = run.results.iter().collect();
    results.sort_by_key(|result| result.status != ExampleStatus::Failed);
    let each =
        (0..).zip(results).map(|(index, it)| example(&words, &run, it, index < limits::EXAMPLE_PICTURES));
    Ok(Checked { problems: found.chain(failed).collect(), examples: each.collect() })
}

fn example(words: &Words, run: &Run, result: &ExampleResult, is_drawn: bool) -> Example {
    let (example, playthrough) = (run.example(result), &result.playthrough);
    Example {
        label: words.label(result.paragraph),
        text: example.text.as_ref().map_or(String::new(), |text| words.text(text)),
        status: match result.status {
            ExampleStatus::Passed => "passed",
            ExampleStatus::Failed => "failed",
            ExampleStatus::Overturned(_) => "overturned",
            ExampleStatus::SetAside(_) => "aside",
        },
        reasons: playthrough.problems.iter().map(|problem| problem.message.clone()).collect(),
        picture: is_drawn.then(|| picture(words, playthrough)).flatten(),
        place: run.loaded.sources.place(example.span).map(Place::from),
    }
}

/// The position of which the example speaks, with what led to it and what it says is legal or refused there.
fn picture(words: &Words, playthrough: &Playthrough) -> Option<String> {
    let position = playthrough.after.as_ref().or(playthrough.before.as_ref())?;
    let claims = playthrough.checks.iter().flat_map(|check| match &check.expectation {
        Expectation::Legal(action) => vec![(*action, AnnotationStyle::Legal)],
        Expectation::Refused(action) => vec![(*action, AnnotationStyle::Refused)],
        Expectation::Only(actions) => {
            actions.iter().map(|&action| (action, AnnotationStyle::Legal)).collect()
        }
        _ => Vec::new(),
    });
    let played = playthrough.played.iter().rev().take(4).map(|&action| (action, AnnotationStyle::Note));
    let notes = played.chain(claims).take(MAX_ARROWS);
    Some(
        notes
            .fold(
                Picture::of(position).language(words.language).in_plain_words(),
                |picture, (action, tone)| picture.action(action, tone),
            )
            .svg(),
    )
}
