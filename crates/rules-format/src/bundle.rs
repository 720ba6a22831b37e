use std::collections::{BTreeMap, BTreeSet, HashMap};

use diagnostics::{Diagnostic, Sources};
use serde::{Deserialize, Serialize};

use crate::library::{Found, stem};
use crate::{File, Library, Ruleset, decode};

/// Rule files held in memory. Each can be reached by its path, and by its name as if it were shipped.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bundle {
    files: BTreeMap<String, String>,
    /// For each recorded file, the files that the names in it meant.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    links: BTreeMap<String, BTreeMap<String, String>>,
}

impl Bundle {
    /// From pairs of a path, such as `race.yaml` or just `race`, and a text.
    pub fn new(files: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>) -> Self {
        let files = files.into_iter().map(|(path, text)| (path.into(), text.into())).collect();
        Bundle { files, links: BTreeMap::new() }
    }

    /// Each file's path, which is also its name in [`Sources`], and its text.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files.iter().map(|(path, text)| (path.as_str(), text.as_str()))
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

    fn file(&self, path: &str) -> Option<File> {
        Some(File { id: path.to_owned(), name: path.to_owned(), bytes: self.text(path)?.into() })
    }
}

impl Library for Bundle {
    fn open(&self, path: &str, from: Option<&File>) -> Result<Option<File>, String> {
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

    fn shipped(&self, name: &str) -> Option<File> {
        let paths = self.files.keys().filter(|path| stem(path) == name);
        self.file(paths.min_by_key(|path| path.matches('/').count())?)
    }

    fn names(&self, _from: Option<&File>) -> Vec<String> {
        let names: BTreeSet<&str> = self.files.keys().map(|path| stem(path)).collect();
        names.into_iter().map(str::to_owned).collect()
    }

    fn recorded(&self, reference: &str, from: &File) -> Option<File> {
        self.file(self.links.get(&from.id)?.get(stem(reference))?)
    }
}

/// All that it takes to load the same rules again, on any machine. It holds no folder's name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording {
    /// The game's path in the bundle.
    pub game: String,
    /// The overlays' paths in the bundle.
    pub overlays: Vec<String>,
    #[serde(flatten)]
    pub bundle: Bundle,
}

impl Recording {
    pub fn load(&self, sources: &mut Sources) -> Result<Ruleset, Vec<Diagnostic>> {
        crate::load(&self.bundle, &self.game, &self.overlays, sources)
    }

    /// Records `files`, each of which comes after the one that named it.
    pub(crate) fn of<'a>(
        files: impl Iterator<Item = &'a Found>,
        game: &Found,
        overlays: impl Iterator<Item = &'a Found>,
    ) -> Self {
        let mut bundle = Bundle::default();
        let mut paths: HashMap<&str, String> = HashMap::new();
        for Found { file, via, .. } in files {
            let path = paths.entry(&file.id).or_insert_with(|| {
                // A game is named after its file, so the second file of a name goes into a folder.
                let name = format!("{}.yaml", stem(&file.name));
                let (mut path, mut folder) = (name.clone(), 1);
                while bundle.files.contains_key(&path) {
                    folder += 1;
                    path = format!("{folder}/{name}");
                }
                bundle.insert(&path, decode(&file.bytes).unwrap_or_default());
                path
            });
            let path = path.clone();
            if let Some((from, reference)) = via {
                let links = bundle.links.entry(paths[from.as_str()].clone()).or_default();
                links.insert(stem(reference).to_owned(), path);
            }
        }
        let path_of = |found: &Found| paths[found.file.id.as_str()].clone();
        Recording { game: path_of(game), overlays: overlays.map(path_of).collect(), bundle }
    }
}
