//! A game that comes from elsewhere: from a saved game, a rule file or a link.

use std::collections::BTreeMap;

use loader::{Loaded, SHIPPED, Shipped};
use rules_format::Recording;
use serde::Serialize;
use ts_rs::TS;

use crate::rules::GameSpec;

#[derive(Serialize, TS)]
pub(super) struct ImportedGame {
    #[serde(flatten)]
    spec: GameSpec,
    seats: BTreeMap<String, String>,
    from: Option<String>,
    actions: Vec<String>,
    /// The name of the shipped game, if it is that one word for word.
    shipped: Option<String>,
    /// For the path of each overlay that is not a shipped one, a file name that no shipped file has.
    own_overlays: BTreeMap<String, String>,
}

impl ImportedGame {
    pub fn new(spec: GameSpec) -> ImportedGame {
        let rules = &spec.rules;
        let own = rules.overlays.iter().filter(|path| !is_shipped(rules, path));
        let own_overlays = own.map(|path| (path.clone(), own_file_name(path))).collect();
        let name = rules.game.trim_end_matches(".yaml");
        let is_unchanged =
            |loaded: Loaded| loaded.recording.library.files().all(|(it, _)| is_shipped(rules, it));
        let shipped = Loaded::new(&Shipped, name, &[]).is_ok_and(is_unchanged).then(|| name.to_owned());
        ImportedGame { spec, seats: BTreeMap::new(), from: None, actions: Vec::new(), shipped, own_overlays }
    }

    pub fn played(self, seats: BTreeMap<String, String>, from: Option<String>, actions: Vec<String>) -> Self {
        ImportedGame { seats, from, actions, ..self }
    }
}

/// A recording puts a second file of one name into a folder, so the folder does not count.
pub(super) fn shipped_text(path: &str) -> Option<&'static str> {
    let name = path.rsplit('/').next()?.strip_suffix(".yaml")?;
    SHIPPED.iter().find(|(known, _)| *known == name).map(|&(_, text)| text)
}

fn is_shipped(rules: &Recording, path: &str) -> bool {
    shipped_text(path).is_some_and(|text| rules.library.text(path) == Some(text))
}

/// A file's name without what a browser or an editor has added to it, as in `race (1).yaml.txt`.
pub(super) fn file_name(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let stem = name.split(['.', '(']).next().unwrap_or(name).trim();
    format!("{}.yaml", if stem.is_empty() { "rules" } else { stem })
}

pub(super) fn own_file_name(path: &str) -> String {
    let name = file_name(path);
    if shipped_text(&name).is_some() { format!("my-{name}") } else { name }
}
