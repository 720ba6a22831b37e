//! The files as the editor has them: those that are open stand in for those on disk.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use diagnostics::{Sources, Span};
use loader::{Disk, SHIPPED};
use lsp_types::{Location, Uri};
use rules_format::{Library, RuleFile};
use tempfile::TempDir;

use crate::address::{normalised, uri_of};
use crate::line_index::LineIndex;

pub struct OpenDocument {
    pub uri: Uri,
    pub version: i32,
    pub text: String,
}

#[derive(Default)]
pub struct Workspace {
    /// Keyed by [`crate::address::path_of`] their URIs.
    pub documents: BTreeMap<String, OpenDocument>,
    /// Copies of the shipped files, made when the editor first needs to show one.
    shipped: OnceCell<Option<TempDir>>,
}

impl Workspace {
    /// Where the editor finds a span, and the start of the file for an empty one.
    pub fn locate(&self, sources: &Sources, span: Span) -> Option<Location> {
        let source = sources.get(span.file)?;
        let range = |text: &str| LineIndex::new(text).range(span.start as usize..span.end as usize);
        let (path, open) = (Path::new(&source.name), self.documents.get(&source.name));
        let uri = match open {
            Some(document) => document.uri.clone(),
            None if path.has_root() => uri_of(path),
            None => uri_of(&self.shipped_folder()?.join(path.file_name()?)),
        };
        // The sources may be older than the document, and then its offsets mean other places.
        let typed = open.filter(|document| LineIndex::new(&document.text).text == source.text);
        Some(Location { uri, range: range(typed.map_or(&source.text, |document| &document.text)) })
    }

    fn shipped_folder(&self) -> Option<&Path> {
        let write = || {
            let folder = TempDir::with_prefix("pravidla-")?;
            for (name, text) in SHIPPED {
                let path = folder.path().join(format!("{name}.yaml"));
                fs::write(&path, text)?;
                let mut permissions = fs::metadata(&path)?.permissions();
                permissions.set_readonly(true);
                fs::set_permissions(&path, permissions)?;
            }
            std::io::Result::Ok(folder)
        };
        self.shipped.get_or_init(|| write().ok()).as_ref().map(TempDir::path)
    }

    /// The names of the rule files in the folder of `path`, saved or not.
    pub fn neighbours(&self, path: &str) -> Vec<String> {
        let (own, folder) = (Path::new(path), Path::new(path).parent());
        let saved = folder.and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
        let files = saved.map(|entry| entry.path()).chain(self.documents.keys().map(Into::into));
        let others = files.filter(|file| file != own && file.parent() == folder);
        others
            .filter_map(|file| Some(file.file_name()?.to_str()?.strip_suffix(".yaml")?.to_owned()))
            .collect()
    }
}

impl Library for Workspace {
    fn open(&self, path: &str, from: Option<&RuleFile>) -> Result<Option<RuleFile>, String> {
        let folder = from.and_then(|from| Path::new(&from.name).parent());
        let path = normalised(&folder.unwrap_or(Path::new("")).join(path));
        let Some(document) = self.documents.get(&path) else { return Disk.open(&path, None) };
        let id = fs::canonicalize(&path).map_or(path.clone(), |path| path.display().to_string());
        Ok(Some(RuleFile { id, name: path, bytes: document.text.clone().into() }))
    }

    fn shipped(&self, name: &str) -> Option<RuleFile> {
        Disk.shipped(name)
    }

    fn names(&self, from: Option<&RuleFile>) -> Vec<String> {
        Disk.names(from)
    }
}
