use xshell::{Shell, cmd};

use crate::{build_program, target_folder};

pub fn run(shell: &Shell, games: u32) -> anyhow::Result<()> {
    let program = build_program(shell, false)?;
    let folder = target_folder(shell).join("peers");
    let (venv, cache) = (folder.join("venv"), folder.join("mypy"));
    let python = venv.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    if !python.exists() {
        cmd!(shell, "python3 -m venv {venv}").run()?;
    }
    let _inside = shell.push_dir("xtask/peers");
    cmd!(shell, "{python} -m pip install --quiet --requirement requirements.txt").run()?;
    cmd!(shell, "{python} -m ruff format --no-cache --check").run()?;
    cmd!(shell, "{python} -m ruff check --no-cache").run()?;
    cmd!(shell, "{python} -m mypy --strict --cache-dir {cache} .").run()?;
    let games = games.to_string();
    Ok(cmd!(shell, "{python} -B compare.py {program} --games {games}").run()?)
}
