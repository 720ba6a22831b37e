use xshell::{Shell, cmd};

use crate::{build_program, python};

pub fn run(shell: &Shell) -> anyhow::Result<()> {
    let (program, python) = (build_program(shell, false)?, python::prepare(shell, "editor")?);
    let _inside = shell.push_dir("xtask/editor");
    Ok(cmd!(shell, "{python} -B -m pytest").env("PRAVIDLA", program).run()?)
}
