//! What `check` finds, as an editor shows it.

use std::path::PathBuf;

use diagnostics::{Diagnostic, Span};
use lsp_types::{DiagnosticRelatedInformation, DiagnosticSeverity};
use yaml_tree::SourceText;

use crate::line_index::LineIndex;
use crate::workspace::Workspace;

/// The problems of a document, and the files that were read to find them.
pub fn problems(
    workspace: &Workspace,
    path: &str,
    lines: &LineIndex,
) -> (Vec<lsp_types::Diagnostic>, Vec<PathBuf>) {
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
            Some(DiagnosticRelatedInformation {
                location: workspace.locate(&sources, span)?,
                message: message.into(),
            })
        });
        lsp_types::Diagnostic {
            range: lines.range(own.start as usize..own.end as usize),
            severity: Some(if problem.is_error() {
                DiagnosticSeverity::Error
            } else {
                DiagnosticSeverity::Warning
            }),
            code: Some(problem.code.name().to_owned().into()),
            code_description: None,
            source: Some("pravidla".into()),
            message: diagnostics::printable(&format!("{place}{}{help}", problem.message)).into(),
            tags: None,
            related_information: Some(related.collect()),
            data: None,
        }
    };
    let files = sources.iter().map(|(_, source)| PathBuf::from(&source.name)).filter(|file| file.has_root());
    (diagnostics.iter().map(shown).collect(), files.collect())
}
