//! The warnings about a file that loads, and its examples as pictures.

use examples::{Expectation, Outcome, Run, Status, Trial};
use pictures::{Picture, Tone};
use render::Words;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Call;
use crate::limits;
use crate::refusal::Answer;
use crate::rules::Brought;

/// More arrows than this hide the board.
const MOST_ARROWS: usize = 16;

pub(super) fn check(call: &Call) -> Answer {
    #[derive(Deserialize)]
    struct Subject {
        file: String,
    }
    let (table, asked) = call.table::<Subject>()?;
    let findings = lint::check(&Brought(&asked.choice.rules.bundle), &lint::Request::new(asked.rest.file));
    // Examples are written for the default options, whatever is being played.
    let (run, words) = (examples::run(&table.loaded, &[]), table.words(asked.lang));
    let found = findings.diagnostics.iter().map(|it| findings.sources.report(it));
    let problems: Vec<_> = found.chain(run.problems().map(|it| table.loaded.sources.report(it))).collect();
    let mut outcomes: Vec<_> = run.outcomes.iter().collect();
    outcomes.sort_by_key(|outcome| outcome.status != Status::Failed);
    let each = outcomes
        .iter()
        .enumerate()
        .map(|(index, it)| example(&words, &run, it, index < limits::EXAMPLE_PICTURES));
    Ok(json!({"problems": problems, "examples": each.collect::<Value>()}))
}

fn example(words: &Words, run: &Run, outcome: &Outcome, is_drawn: bool) -> Value {
    let (example, trial) = (run.example(outcome), &outcome.trial);
    let status = match outcome.status {
        Status::Passed => "passed",
        Status::Failed => "failed",
        Status::Overturned(_) => "overturned",
        Status::SetAside(_) => "aside",
    };
    json!({
        "label": words.label(outcome.paragraph),
        "text": example.text.as_ref().map_or(String::new(), |text| words.text(text)),
        "status": status,
        "reasons": trial.problems.iter().map(|problem| problem.message.as_str()).collect::<Value>(),
        "picture": is_drawn.then(|| picture(trial)).flatten(),
        "place": run.loaded.sources.place(example.span),
    })
}

/// The position of which the example speaks, with what led to it and what it says is legal or refused there.
fn picture(trial: &Trial) -> Option<String> {
    let position = trial.after.as_ref().or(trial.before.as_ref())?;
    let claims = trial.checks.iter().flat_map(|check| match &check.expectation {
        Expectation::Legal(action) => vec![(*action, Tone::Legal)],
        Expectation::Refused(action) => vec![(*action, Tone::Refused)],
        Expectation::Only(actions) => actions.iter().map(|&action| (action, Tone::Legal)).collect(),
        _ => Vec::new(),
    });
    let played = trial.played.iter().rev().take(4).map(|&action| (action, Tone::Note));
    let notes = played.chain(claims).take(MOST_ARROWS);
    Some(notes.fold(Picture::of(position), |picture, (action, tone)| picture.action(action, tone)).svg())
}
