use examples::{ExampleResult, ExampleStatus, Run};
use i18n::{Language, tr};

use super::FileResult;

/// A line for each run, with the examples that did not pass under it, and a line for the coverage.
pub(super) fn lines(tested: &FileResult, language: Language) -> Vec<String> {
    let Some(suite) = &tested.suite else { return Vec::new() };
    let mut lines: Vec<_> = suite.runs.iter().flat_map(|run| of_run(run, language)).collect();
    lines.extend(tested.coverage.iter().map(|coverage| match coverage.clauses {
        0 => tr!(language, "test-no-clause", name = &suite.name),
        all => {
            let noticed = all - coverage.untested.len();
            tr!(
                language,
                "test-coverage",
                name = &suite.name,
                percent = 100 * noticed / all,
                noticed = noticed,
                all = all
            )
        }
    }));
    lines
}

/// The message that counts examples of this status.
fn count_id(status: &ExampleStatus) -> &'static str {
    match status {
        ExampleStatus::Passed => "test-count-passed",
        ExampleStatus::Failed => "test-count-failed",
        ExampleStatus::Overturned(_) => "test-count-overturned",
        ExampleStatus::SetAside(_) => "test-count-set-aside",
    }
}

fn of_run(run: &Run, language: Language) -> Vec<String> {
    let overlays = run.rules().layers.iter().filter(|layer| layer.is_overlay);
    let title =
        overlays.fold(run.rules().name.clone(), |title, layer| format!("{title} --with {}", layer.name));
    let ids = ["test-count-passed", "test-count-failed", "test-count-overturned", "test-count-set-aside"];
    let counts = ids.into_iter().filter_map(|wanted| {
        let count = run.results.iter().filter(|result| count_id(&result.status) == wanted).count();
        (count > 0).then(|| tr!(language, wanted, count = count))
    });
    let counts = counts
        .reduce(|all, next| format!("{all}, {next}"))
        .unwrap_or_else(|| tr!(language, "test-no-examples"));
    let others: Vec<_> = run.results.iter().filter(|result| result.status != ExampleStatus::Passed).collect();
    let alike = others.chunk_by(|a, b| (a.paragraph, &a.status) == (b.paragraph, &b.status));
    std::iter::once(format!("{title}: {counts}"))
        .chain(alike.map(|alike| of_alike(run, alike, language)))
        .collect()
}

/// Examples of one paragraph that have one status.
fn of_alike(run: &Run, alike: &[&ExampleResult], language: Language) -> String {
    let status = match &alike[0].status {
        ExampleStatus::Overturned(layer) => {
            tr!(language, "test-overturned", file = &run.rules().layers[*layer].name)
        }
        ExampleStatus::SetAside(reason) => tr!(language, "test-set-aside", reason = reason.to_string()),
        _ => tr!(language, "test-failed"),
    };
    let numbers: Vec<_> = alike.iter().map(|result| (result.example + 1).to_string()).collect();
    let (paragraph, count) = (run.paragraph(alike[0]), alike.len());
    let examples = tr!(language, "test-examples", count = count, numbers = numbers.join(", "));
    format!("  §{} {}, {examples}: {status}", paragraph.id.value, paragraph.name.value)
}
