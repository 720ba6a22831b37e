//! What `check` finds, as an editor shows it.

use diagnostics::{Diagnostic, Span};
use serde_json::{Value, json};

use crate::lines::Lines;
use crate::outline::{Role, scan};
use crate::workspace::Workspace;

pub fn problems(workspace: &Workspace, path: &str, lines: &Lines) -> Vec<Value> {
    let lint::Findings { diagnostics, sources, .. } = lint::check(workspace, &lint::Request::new(path));
    let is_own = |span: &Span| sources.get(span.file).is_some_and(|source| source.name == path);
    // A problem in another file is shown on the key that brings that file in.
    let tokens = scan(&lines.text);
    let link = tokens.iter().find(|token| {
        token.role == Role::Key && token.path.is_empty() && ["extends", "fits"].contains(&token.text)
    });
    let link = link.map_or(0..0, |key| {
        let start = key.text.as_ptr().addr() - lines.text.as_ptr().addr();
        start..start + key.text.len()
    });
    let shown = |problem: &Diagnostic| {
        let labels = problem.labels.iter().map(|label| (label.span, label.message.as_str()));
        let own = problem.span.into_iter().chain(labels.clone().map(|(span, _)| span)).find(is_own);
        let foreign = problem.span.filter(|span| !is_own(span));
        let place = foreign.and_then(|span| sources.place(span));
        let place = place.map_or(String::new(), |place| format!("in {}:{}: ", place.file, place.line));
        let help: String = problem.help.iter().map(|help| format!("\nhelp: {help}")).collect();
        let related = foreign.map(|span| (span, "the problem is here")).into_iter().chain(labels);
        let related = related.filter_map(|(span, message)| {
            Some(json!({"location": workspace.locate(&sources, span)?, "message": message}))
        });
        json!({
            "range": lines.extent(own.map_or(link.clone(), |span| span.start as usize..span.end as usize)),
            "severity": if problem.is_error() { 1 } else { 2 },
            "code": problem.code.name(),
            "source": "pravidla",
            "message": diagnostics::printable(&format!("{place}{}{help}", problem.message)),
            "relatedInformation": related.collect::<Vec<_>>(),
        })
    };
    diagnostics.iter().map(shown).collect()
}
