use xshell::{Shell, cmd};

use crate::{build_program, python};

pub fn run(shell: &Shell, games: u32) -> anyhow::Result<()> {
    // A debug build would need about twenty minutes for the turns of backgammon.
    let (program, python) = (build_program(shell, true)?, python::prepare(shell, "peers")?);
    let (_inside, games) = (shell.push_dir("xtask/peers"), games.to_string());
    Ok(cmd!(shell, "{python} -B compare.py {program} --games {games}").run()?)
}
