use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::library::stem;
use crate::{Library, RuleFile};

/// Rule files held in memory. Each can be reached by its path, and by its name as if it were shipped.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemoryLibrary {
    files: BTreeMap<String, String>,
    /// For each recorded file, the files that the names in it meant.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    links: BTreeMap<String, BTreeMap<String, String>>,
}

impl MemoryLibrary {
    /// From pairs of a path, such as `race.yaml` or just `race`, and a text.
    pub fn new(files: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>) -> Self {
        let files = files.into_iter().map(|(path, text)| (path.into(), text.into())).collect();
        MemoryLibrary { files, links: BTreeMap::new() }
    }

    /// Each file's path, which is also its name in [`Sources`], and its text.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files.iter().map(|(path, text)| (path.as_str(), text.as_str()))
    }

    /// For each file, the files that the names in it mean.
    pub fn links(&self) -> &BTreeMap<String, BTreeMap<String, String>> {
        &self.links
    }

    pub fn text(&self, path: &str) -> Option<&str> {
        self.files.get(path).map(String::as_str)
    }

    /// Adds a file, or swaps its text and returns the old one.
    pub fn insert(&mut self, path: impl Into<String>, text: impl Into<String>) -> Option<String> {
        self.files.insert(path.into(), text.into())
    }

    /// Says that `name`, in the file at `from`, means the file at `to`.
    pub fn link(&mut self, from: &str, name: &str, to: &str) {
        self.links.entry(from.to_owned()).or_default().insert(name.to_owned(), to.to_owned());
    }

    fn file(&self, path: &str) -> Option<RuleFile> {
        Some(RuleFile { id: path.to_owned(), name: path.to_owned(), bytes: self.text(path)?.into() })
    }
}

impl Library for MemoryLibrary {
    fn open(&self, path: &str, from: Option<&RuleFile>) -> Result<Option<RuleFile>, String> {
        let mut parts: Vec<&str> = from.map_or(Vec::new(), |from| from.id.split('/').collect());
        parts.pop();
        for part in path.split('/') {
            match part {
                "." => {}
                ".." if parts.last().is_some_and(|&last| last != "..") => _ = parts.pop(),
                _ => parts.push(part),
            }
        }
        let path = parts.join("/");
        Ok(self.file(&path).or_else(|| self.file(path.strip_suffix(".yaml")?)))
    }

    fn shipped(&self, name: &str) -> Option<RuleFile> {
        let paths = self.files.keys().filter(|path| stem(path) == name);
        self.file(paths.min_by_key(|path| path.matches('/').count())?)
    }

    fn names(&self, _from: Option<&RuleFile>) -> Vec<String> {
        let names: BTreeSet<&str> = self.files.keys().map(|path| stem(path)).collect();
        names.into_iter().map(str::to_owned).collect()
    }

    fn recorded(&self, reference: &str, from: &RuleFile) -> Option<RuleFile> {
        self.file(self.links.get(&from.id)?.get(stem(reference))?)
    }
}
