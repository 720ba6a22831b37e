use std::path::PathBuf;

use xshell::{Shell, cmd};

use crate::{build_program, target_folder};

pub fn run(shell: &Shell, games: u32) -> anyhow::Result<()> {
    let (program, python) = (build_program(shell, false)?, python(shell)?);
    let (cache, games) = (target_folder(shell).join("peers/mypy"), games.to_string());
    let _inside = shell.push_dir("xtask/peers");
    cmd!(shell, "{python} -m ruff format --no-cache --check").run()?;
    cmd!(shell, "{python} -m ruff check --no-cache").run()?;
    cmd!(shell, "{python} -m mypy --strict --cache-dir {cache} .").run()?;
    Ok(cmd!(shell, "{python} -B compare.py {program} --games {games}").run()?)
}

/// A Python of its own, with the other programs installed.
pub fn python(shell: &Shell) -> anyhow::Result<PathBuf> {
    let venv = target_folder(shell).join("peers/venv");
    let python = venv.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    if !python.exists() {
        cmd!(shell, "python3 -m venv {venv}").run()?;
    }
    cmd!(shell, "{python} -m pip install --quiet --requirement xtask/peers/requirements.txt").run()?;
    Ok(python)
}
