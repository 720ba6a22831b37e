use examples::{Outcome, Run, Status};
use serde_json::{Value, json};

use super::Tested;

pub(super) fn report(tested: &Tested) -> Value {
    let diagnostics = (tested.problems.iter())
        .flat_map(|problems| problems.diagnostics.iter().map(|problem| problems.sources.report(problem)));
    json!({
        "file": tested.file,
        "ok": tested.is_sound(),
        "runs": tested.suite.iter().flat_map(|suite| &suite.runs).map(of_run).collect::<Vec<_>>(),
        "coverage": tested.coverage.as_ref().map(|coverage| {
            json!({"clauses": coverage.clauses, "tested": coverage.clauses - coverage.untested.len()})
        }),
        "diagnostics": diagnostics.collect::<Vec<_>>(),
    })
}

fn of_run(run: &Run) -> Value {
    let overlays = run.rules().layers.iter().filter(|layer| layer.is_overlay);
    json!({
        "game": run.rules().name,
        "with": overlays.map(|layer| &layer.name).collect::<Vec<_>>(),
        "examples": run.outcomes.iter().map(|outcome| of_example(run, outcome)).collect::<Vec<_>>(),
    })
}

fn of_example(run: &Run, outcome: &Outcome) -> Value {
    let (status, overturned_by, reason) = match &outcome.status {
        Status::Passed => ("passed", None, None),
        Status::Failed => ("failed", None, None),
        Status::Overturned(layer) => ("overturned", Some(&run.rules().layers[*layer].name), None),
        Status::SetAside(reason) => ("set_aside", None, Some(reason)),
    };
    let (paragraph, place) = (run.paragraph(outcome), run.loaded.sources.place(run.example(outcome).span));
    json!({
        "id": paragraph.id.value,
        "name": paragraph.name.value,
        "example": outcome.example + 1,
        "file": place.as_ref().map(|place| &place.file),
        "line": place.as_ref().map(|place| place.line),
        "status": status,
        "overturned_by": overturned_by,
        "reason": reason.or(outcome.trial.problems.first().map(|problem| &problem.message)),
    })
}
