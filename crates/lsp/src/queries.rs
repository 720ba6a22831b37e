//! The questions about a place in a document: completion, hover and definition.

use std::collections::HashMap;

use ide::{CompletionKind, ModelCache, Query};
use lsp_types::{
    CompletionItem, CompletionItemKind, CompletionResponse, Definition, DefinitionResponse, Hover,
    MarkupContent, MarkupKind, Range, TextDocumentPositionParams, TextEdit,
};
use rules_format::Language;

use crate::address::path_of;
use crate::line_index::LineIndex;
use crate::markdown::markdown;
use crate::workspace::Workspace;

#[derive(Default)]
pub struct Queries {
    /// By the path of their document.
    models: HashMap<String, ModelCache>,
}

impl Queries {
    pub fn forget(&mut self, path: &str) {
        self.models.remove(path);
    }

    pub fn completion(
        &mut self,
        workspace: &Workspace,
        place: &TextDocumentPositionParams,
    ) -> Option<CompletionResponse> {
        self.at(workspace, place, |query, cache, path, range| {
            let items = query.complete(Some(cache), || workspace.neighbours(path)).items.into_iter();
            let items = items.map(|item| CompletionItem {
                text_edit: Some(TextEdit { range, new_text: item.insert }.into()),
                label: item.label,
                kind: Some(item_kind(item.kind)),
                detail: Some(item.detail),
                ..Default::default()
            });
            Some(CompletionResponse::CompletionItemList(items.collect()))
        })
    }

    pub fn hover(&mut self, workspace: &Workspace, place: &TextDocumentPositionParams) -> Option<Hover> {
        self.at(workspace, place, |query, cache, _, range| {
            let value = markdown(&query.describe(Some(cache))?);
            Some(Hover {
                contents: MarkupContent { kind: MarkupKind::Markdown, value }.into(),
                range: Some(range),
            })
        })
    }

    pub fn definition(
        &mut self,
        workspace: &Workspace,
        place: &TextDocumentPositionParams,
    ) -> Option<DefinitionResponse> {
        self.at(workspace, place, |query, cache, _, _| {
            let (sources, span) = query.describe(Some(cache))?.definition?;
            Some(Definition::Location(workspace.locate(&sources, span)?).into())
        })
    }

    /// Gives `answer` the query, the document's last model and its path, and the range of the word.
    fn at<T>(
        &mut self,
        workspace: &Workspace,
        place: &TextDocumentPositionParams,
        answer: impl FnOnce(&Query, &mut ModelCache, &str, Range) -> Option<T>,
    ) -> Option<T> {
        let path = &path_of(&place.text_document.uri)?;
        let lines = LineIndex::new(&workspace.documents.get(path)?.text);
        let query =
            Query::new(workspace, path, &lines.text, lines.offset(place.position), Language::English)?;
        answer(&query, self.models.entry(path.clone()).or_default(), path, lines.range(query.range()))
    }
}

fn item_kind(kind: CompletionKind) -> CompletionItemKind {
    match kind {
        CompletionKind::Keyword => CompletionItemKind::Keyword,
        CompletionKind::Variable => CompletionItemKind::Variable,
        CompletionKind::Property => CompletionItemKind::Property,
        CompletionKind::Reference => CompletionItemKind::Reference,
        CompletionKind::File => CompletionItemKind::File,
    }
}
