//! The warnings about a file that loads, and its examples as pictures.

use examples::{ExampleResult, ExampleStatus, Expectation, Playthrough, Run};
use pictures::{AnnotationStyle, Picture};
use render::Words;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Call;
use crate::error::ApiResult;
use crate::limits;
use crate::rules::RequestLibrary;

/// More arrows than this hide the board.
const MAX_ARROWS: usize = 16;

pub(super) fn check(call: &Call) -> ApiResult {
    #[derive(Deserialize)]
    struct CheckParams {
        file: String,
    }
    let (loaded_game, request) = call.loaded_game::<CheckParams>()?;
    let findings = lint::check(
        &RequestLibrary(&request.spec.rules.library),
        &lint::CheckRequest::new(request.params.file),
    );
    // Examples are written for the default options, whatever is being played.
    let (run, words) = (examples::run(&loaded_game.loaded, &[]), loaded_game.words(request.lang));
    let found = findings.diagnostics.iter().map(|it| findings.sources.to_json(it));
    let problems: Vec<_> =
        found.chain(run.problems().map(|it| loaded_game.loaded.sources.to_json(it))).collect();
    let mut results: Vec<_> = run.results.iter().collect();
    results.sort_by_key(|result| result.status != ExampleStatus::Failed);
    let each = results
        .iter()
        .enumerate()
        .map(|(index, it)| example(&words, &run, it, index < limits::EXAMPLE_PICTURES));
    Ok(json!({"problems": problems, "examples": each.collect::<Value>()}))
}

fn example(words: &Words, run: &Run, result: &ExampleResult, is_drawn: bool) -> Value {
    let (example, playthrough) = (run.example(result), &result.playthrough);
    let status = match result.status {
        ExampleStatus::Passed => "passed",
        ExampleStatus::Failed => "failed",
        ExampleStatus::Overturned(_) => "overturned",
        ExampleStatus::SetAside(_) => "aside",
    };
    json!({
        "label": words.label(result.paragraph),
        "text": example.text.as_ref().map_or(String::new(), |text| words.text(text)),
        "status": status,
        "reasons": playthrough.problems.iter().map(|problem| problem.message.as_str()).collect::<Value>(),
        "picture": is_drawn.then(|| picture(words, playthrough)).flatten(),
        "place": run.loaded.sources.place(example.span),
    })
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
            .fold(Picture::of(position).language(words.language), |picture, (action, tone)| {
                picture.action(action, tone)
            })
            .svg(),
    )
}
