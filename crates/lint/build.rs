//! Embeds every file of `explanations/`.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let variable =
        |name| env::var_os(name).ok_or_else(|| io::Error::other(format!("cargo did not set {name}")));
    println!("cargo::rerun-if-changed=explanations");
    let mut entries = String::new();
    for entry in fs::read_dir("explanations")? {
        if let Some(code) = entry?.file_name().to_str().and_then(|name| name.strip_suffix(".txt")) {
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/explanations/{code}.txt")"#);
            entries += &format!("({code:?}, include_str!({path})),\n");
        }
    }
    fs::write(Path::new(&variable("OUT_DIR")?).join("explanations.rs"), format!("&[\n{entries}]"))
}
