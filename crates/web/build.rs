//! Embeds every file of `page/` that a browser asks for.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let variable =
        |name| env::var_os(name).ok_or_else(|| io::Error::other(format!("cargo did not set {name}")));
    println!("cargo::rerun-if-changed=page");
    let page = Path::new(&variable("CARGO_MANIFEST_DIR")?).join("page");
    let (mut folders, mut entries) = (vec![String::new()], Vec::new());
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(page.join(&folder))? {
            let name = format!("{folder}{}", entry?.file_name().display());
            let path = page.join(&name);
            if path.is_dir() {
                folders.push(name + "/");
            } else if [".html", ".css", ".js", ".svg"].iter().any(|extension| name.ends_with(extension)) {
                entries.push(format!("({name:?}, include_str!({path:?})),\n"));
            }
        }
    }
    entries.sort();
    fs::write(Path::new(&variable("OUT_DIR")?).join("page.rs"), format!("&[\n{}]", entries.concat()))
}
