use std::collections::HashMap;

use diagnostics::{Diagnostic, Sources};
use serde::{Deserialize, Serialize};

use crate::library::{ResolvedFile, stem};
use crate::{MemoryLibrary, Ruleset, decode};

/// All that it takes to load the same rules again, on any machine. It holds no folder's name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording {
    /// The game's path in the library.
    pub game: String,
    /// The overlays' paths in the library.
    pub overlays: Vec<String>,
    #[serde(flatten)]
    pub library: MemoryLibrary,
}

impl Recording {
    pub fn load(&self, sources: &mut Sources) -> Result<Ruleset, Vec<Diagnostic>> {
        crate::load(&self.library, &self.game, &self.overlays, sources)
    }

    /// Records `files`, each of which comes after the one that named it.
    pub(crate) fn of<'a>(
        files: impl Iterator<Item = &'a ResolvedFile>,
        game: &ResolvedFile,
        overlays: impl Iterator<Item = &'a ResolvedFile>,
    ) -> Self {
        let mut library = MemoryLibrary::default();
        let mut paths: HashMap<&str, String> = HashMap::new();
        for ResolvedFile { file, via, .. } in files {
            let path = paths.entry(&file.id).or_insert_with(|| {
                // A game is named after its file, so the second file of a name goes into a folder.
                let name = format!("{}.yaml", stem(&file.name));
                let (mut path, mut folder) = (name.clone(), 1);
                while library.text(&path).is_some() {
                    folder += 1;
                    path = format!("{folder}/{name}");
                }
                library.insert(&path, decode(&file.bytes).unwrap_or_default());
                path
            });
            let path = path.clone();
            if let Some((from, reference)) = via {
                library.link(&paths[from.as_str()], stem(reference), &path);
            }
        }
        let path_of = |found: &ResolvedFile| paths[found.file.id.as_str()].clone();
        Recording { game: path_of(game), overlays: overlays.map(path_of).collect(), library }
    }
}
