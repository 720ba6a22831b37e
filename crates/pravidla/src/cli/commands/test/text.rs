use examples::{ExampleResult, ExampleStatus, Run};

use super::FileResult;

/// A line for each run, with the examples that did not pass under it, and a line for the coverage.
pub(super) fn lines(tested: &FileResult) -> Vec<String> {
    let Some(suite) = &tested.suite else { return Vec::new() };
    let mut lines: Vec<_> = suite.runs.iter().flat_map(of_run).collect();
    lines.extend(tested.coverage.iter().map(|coverage| match coverage.clauses {
        0 => format!("{}: no clause to switch off", suite.name),
        all => {
            let noticed = all - coverage.untested.len();
            format!("{}: coverage {}% ({noticed} of {all} clauses)", suite.name, 100 * noticed / all)
        }
    }));
    lines
}

fn word(status: &ExampleStatus) -> &'static str {
    match status {
        ExampleStatus::Passed => "passed",
        ExampleStatus::Failed => "failed",
        ExampleStatus::Overturned(_) => "overturned",
        ExampleStatus::SetAside(_) => "set aside",
    }
}

fn of_run(run: &Run) -> Vec<String> {
    let overlays = run.rules().layers.iter().filter(|layer| layer.is_overlay);
    let title =
        overlays.fold(run.rules().name.clone(), |title, layer| format!("{title} --with {}", layer.name));
    let counts = ["passed", "failed", "overturned", "set aside"].into_iter().filter_map(|wanted| {
        let count = run.results.iter().filter(|result| word(&result.status) == wanted).count();
        (count > 0).then(|| format!("{count} {wanted}"))
    });
    let counts = counts.reduce(|all, next| format!("{all}, {next}")).unwrap_or("no examples".into());
    let others: Vec<_> = run.results.iter().filter(|result| result.status != ExampleStatus::Passed).collect();
    let alike = others.chunk_by(|a, b| (a.paragraph, &a.status) == (b.paragraph, &b.status));
    std::iter::once(format!("{title}: {counts}")).chain(alike.map(|alike| of_alike(run, alike))).collect()
}

/// Examples of one paragraph that have one status.
fn of_alike(run: &Run, alike: &[&ExampleResult]) -> String {
    let status = match &alike[0].status {
        ExampleStatus::Overturned(layer) => format!("overturned by {}", run.rules().layers[*layer].name),
        ExampleStatus::SetAside(reason) => format!("set aside, as {reason}"),
        other => word(other).into(),
    };
    let numbers: Vec<_> = alike.iter().map(|result| (result.example + 1).to_string()).collect();
    let (paragraph, plural) = (run.paragraph(alike[0]), if alike.len() > 1 { "s" } else { "" });
    format!(
        "  §{} {}, example{plural} {}: {status}",
        paragraph.id.value,
        paragraph.name.value,
        numbers.join(", ")
    )
}
