//! Embeds every file of `rules/sentences/`, so that the crate needs no disk.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let variable =
        |name| env::var_os(name).ok_or_else(|| io::Error::other(format!("cargo did not set {name}")));
    let folder = Path::new(&variable("CARGO_MANIFEST_DIR")?).join("../../rules/sentences").canonicalize()?;
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut entries = Vec::new();
    for entry in fs::read_dir(&folder)? {
        let path = entry?.path();
        if let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".sentences")) {
            entries.push(format!("({name:?}, include_str!({path:?})),\n"));
        }
    }
    entries.sort();
    fs::write(Path::new(&variable("OUT_DIR")?).join("files.rs"), format!("&[\n{}]", entries.concat()))
}
