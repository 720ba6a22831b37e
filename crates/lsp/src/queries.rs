//! The questions about a place in a document: completion, hover and definition.

use std::collections::HashMap;

use lsp_types::{
    CompletionItem, CompletionResponse, Definition, DefinitionResponse, Hover, MarkupContent, MarkupKind,
    Range, TextDocumentPositionParams, TextEdit,
};

use crate::address::path_of;
use crate::complete::completions;
use crate::cursor::{Cursor, CursorContext};
use crate::describe::describe;
use crate::line_index::LineIndex;
use crate::model::Model;
use crate::workspace::Workspace;

#[derive(Default)]
pub struct Queries {
    /// For each document, the last model that loaded. It serves while the document is broken.
    models: HashMap<String, Model>,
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
        self.at(workspace, place, |cursor, model, path, range| {
            let colon = if cursor.lacks_colon { ": " } else { "" };
            let items = completions(cursor, model, workspace, path).0.into_iter();
            let items = items.map(|(label, (kind, detail))| CompletionItem {
                text_edit: Some(TextEdit { range, new_text: format!("{label}{colon}") }.into()),
                label,
                kind: Some(kind),
                detail: Some(detail),
                ..Default::default()
            });
            Some(CompletionResponse::CompletionItemList(items.collect()))
        })
    }

    pub fn hover(&mut self, workspace: &Workspace, place: &TextDocumentPositionParams) -> Option<Hover> {
        self.at(workspace, place, |cursor, model, path, range| {
            let value = describe(cursor, model, workspace, path)?.markdown;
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
        self.at(workspace, place, |cursor, model, path, _| {
            Some(Definition::Location(describe(cursor, model, workspace, path)?.location?).into())
        })
    }

    /// Gives `answer` the cursor, the names that are known there, the document's path, and the range of the word.
    fn at<T>(
        &mut self,
        workspace: &Workspace,
        place: &TextDocumentPositionParams,
        answer: impl FnOnce(&Cursor, &Model, &str, Range) -> Option<T>,
    ) -> Option<T> {
        let path = &path_of(&place.text_document.uri)?;
        let lines = LineIndex::new(&workspace.documents.get(path)?.text);
        let offset = lines.offset(place.position);
        let cursor = Cursor::at(&lines.text, offset)?;
        if let Some(model) = Model::of(workspace, path, &lines.text, offset) {
            self.models.insert(path.to_owned(), model);
        }
        // What is removed or replaced is found as the parent has it.
        let is_inherited = cursor.context == CursorContext::Paragraph
            && matches!(cursor.path()[..], ["remove" | "overturns" | "amends"] | ["replace", "name"]);
        let own = self.models.get(path).filter(|_| !is_inherited);
        let parent = if own.is_none() { Model::of_parent(workspace, path, &lines.text) } else { None };
        answer(&cursor, own.unwrap_or(&parent.unwrap_or_default()), path, lines.range(cursor.range.clone()))
    }
}
