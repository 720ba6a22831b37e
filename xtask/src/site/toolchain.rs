//! Builds the WebAssembly module, with a Rust that has the target.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use xshell::{Shell, cmd};

const TARGET: &str = "wasm32-unknown-unknown";
/// What conda-forge has the target for.
const CONDA_RUST: &str = "1.96";
/// The checker and the interpreter recurse, within the limits of a rule file.
const STACK_BYTES: usize = 16 << 20;

pub fn build_module(shell: &Shell) -> anyhow::Result<PathBuf> {
    let (rustc, folder) = (compiler(shell)?, crate::target_folder(shell).join("wasm"));
    let stack = format!("link-arg=-zstack-size={STACK_BYTES}");
    // A panic's message holds the path of its source file, which would tell the builder's home folder.
    let home = std::env::home_dir().map(|home| format!("--remap-path-prefix={}=~", home.display()));
    cmd!(shell, "cargo rustc --locked --package wasm --crate-type cdylib --profile site --target {TARGET}")
        .args(["--target-dir".as_ref(), folder.as_path()])
        .args(["--", "-C", &stack])
        .env("RUSTC", rustc)
        .env("CARGO_ENCODED_RUSTFLAGS", home.unwrap_or_default())
        .run()?;
    Ok(folder.join(TARGET).join("site/wasm.wasm"))
}

fn has_target(shell: &Shell, rustc: &Path) -> bool {
    let folder =
        cmd!(shell, "{rustc} --print target-libdir --target {TARGET}").quiet().ignore_stderr().read();
    folder.is_ok_and(|folder| Path::new(&folder).exists())
}

/// The usual `rustc` if it has the target. Else `micromamba`, if it is there, installs another under `target/`.
fn compiler(shell: &Shell) -> anyhow::Result<PathBuf> {
    let (usual, prefix) = (PathBuf::from("rustc"), crate::target_folder(shell).join("wasm-rust"));
    let other = prefix.join("bin/rustc");
    if has_target(shell, &usual) {
        return Ok(usual);
    }
    if !has_target(shell, &other) && cmd!(shell, "micromamba --version").quiet().read().is_ok() {
        let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")];
        cmd!(shell, "micromamba create --yes --quiet --prefix {prefix} --channel conda-forge {packages...}")
            .run()?;
    }
    ensure!(
        has_target(shell, &other),
        "Rust has no WebAssembly target here; run `rustup target add {TARGET}`"
    );
    Ok(other)
}
