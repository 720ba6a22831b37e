use std::path::PathBuf;

use xshell::{Shell, cmd};

use crate::target_folder;

/// Installs what the scripts in `xtask/NAME` need under `target/`, lints them, and gives their Python.
pub fn prepare(shell: &Shell, name: &str) -> anyhow::Result<PathBuf> {
    let folder = target_folder(shell).join(name);
    let (venv, cache) = (folder.join("venv"), folder.join("mypy"));
    let python = venv.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    if !python.exists() {
        cmd!(shell, "python3 -m venv {venv}").run()?;
    }
    let _inside = shell.push_dir(format!("xtask/{name}"));
    cmd!(shell, "{python} -m pip install --quiet --requirement requirements.txt").run()?;
    cmd!(shell, "{python} -m ruff format --no-cache --check").run()?;
    cmd!(shell, "{python} -m ruff check --no-cache").run()?;
    cmd!(shell, "{python} -m mypy --strict --cache-dir {cache} .").run()?;
    Ok(python)
}
