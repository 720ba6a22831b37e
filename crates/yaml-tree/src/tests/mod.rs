mod generate;
mod recovery;
mod serde_yaml_parity;

use std::path::{Path, PathBuf};

/// The path and text of each file with one of these extensions under `rules/` and `tests/compatibility/`.
fn project_files(extensions: &[&str]) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let (mut pending, mut files) = (vec![root.join("rules"), root.join("tests/compatibility")], Vec::new());
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if extensions.iter().any(|extension| path.extension() == Some(extension.as_ref())) {
            let text = std::fs::read_to_string(&path).unwrap();
            files.push((path, text));
        }
    }
    assert!(!files.is_empty());
    files
}
