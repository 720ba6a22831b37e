use examples::{ExampleResult, ExampleStatus, Run};
use serde_json::{Value, json};

use super::FileResult;

pub(super) fn report(tested: &FileResult) -> Value {
    let diagnostics = (tested.problems.iter())
        .flat_map(|problems| problems.diagnostics.iter().map(|problem| problems.sources.to_json(problem)));
    json!({
        "file": tested.file,
        "ok": tested.has_passed(),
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
        "examples": run.results.iter().map(|result| of_example(run, result)).collect::<Vec<_>>(),
    })
}

fn of_example(run: &Run, result: &ExampleResult) -> Value {
    let (status, overturned_by, reason) = match &result.status {
        ExampleStatus::Passed => ("passed", None, None),
        ExampleStatus::Failed => ("failed", None, None),
        ExampleStatus::Overturned(layer) => ("overturned", Some(&run.rules().layers[*layer].name), None),
        ExampleStatus::SetAside(reason) => ("set_aside", None, Some(reason)),
    };
    let (paragraph, place) = (run.paragraph(result), run.loaded.sources.place(run.example(result).span));
    json!({
        "id": paragraph.id.value,
        "name": paragraph.name.value,
        "example": result.example + 1,
        "file": place.as_ref().map(|place| &place.file),
        "line": place.as_ref().map(|place| place.line),
        "status": status,
        "overturned_by": overturned_by,
        "reason": reason.or(result.playthrough.problems.first().map(|problem| &problem.message)),
    })
}
