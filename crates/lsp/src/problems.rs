//! What `check` finds, as an editor shows it.

use diagnostics::{Diagnostic, Span};
use serde_json::{Value, json};
use yaml_tree::SourceText;

use crate::line_index::LineIndex;
use crate::workspace::Workspace;

pub fn problems(workspace: &Workspace, path: &str, lines: &LineIndex) -> Vec<Value> {
    let lint::Findings { diagnostics, sources, .. } = lint::check(workspace, &lint::CheckRequest::new(path));
    let is_own = |span: &Span| sources.get(span.file).is_some_and(|source| source.name == path);
    // A problem in another file is shown on the key that brings that file in.
    let root = yaml_tree::parse(SourceText::detached(&lines.text)).root;
    let mut keys = root.leaves().into_iter().filter(|leaf| leaf.is_key && leaf.path.is_empty());
    let link = keys.find(|key| ["extends", "fits"].contains(&&*key.text.value));
    let link = link.map_or(Span::default(), |key| key.text.span);
    let shown = |problem: &Diagnostic| {
        let labels = problem.labels.iter().map(|label| (label.span, label.message.as_str()));
        let own = problem.span.into_iter().chain(labels.clone().map(|(span, _)| span)).find(is_own);
        let own = own.unwrap_or(link);
        let foreign = problem.span.filter(|span| !is_own(span));
        let place = foreign.and_then(|span| sources.place(span));
        let place = place.map_or(String::new(), |place| format!("in {}:{}: ", place.file, place.line));
        let help: String = problem.help.iter().map(|help| format!("\nhelp: {help}")).collect();
        let related = foreign.map(|span| (span, "the problem is here")).into_iter().chain(labels);
        let related = related.filter_map(|(span, message)| {
            Some(json!({"location": workspace.locate(&sources, span)?, "message": message}))
        });
        json!({
            "range": lines.range(own.start as usize..own.end as usize),
            "severity": if problem.is_error() { 1 } else { 2 },
            "code": problem.code.name(),
            "source": "pravidla",
            "message": diagnostics::printable(&format!("{place}{}{help}", problem.message)),
            "relatedInformation": related.collect::<Vec<_>>(),
        })
    };
    diagnostics.iter().map(shown).collect()
}
