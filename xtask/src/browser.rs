use xshell::{Shell, cmd};

/// Needs Node.js 20 or later, and Chromium on the `PATH` or in `CHROMIUM`.
pub fn run(shell: &Shell) -> anyhow::Result<()> {
    let program = crate::build_program(shell, false)?;
    let _inside = shell.push_dir("tests/browser");
    cmd!(shell, "npm ci --no-audit --no-fund").run()?;
    cmd!(shell, "npm run --silent lint").run()?;
    Ok(cmd!(shell, "npm test --silent").env("PRAVIDLA", program).run()?)
}
