use xshell::{Shell, cmd};

/// Needs Node.js 20 or later, and Chromium on the `PATH` or in `CHROMIUM`.
pub fn run(shell: &Shell) -> anyhow::Result<()> {
    let (program, page) = (crate::build_program(shell, false)?, crate::site::build(shell)?);
    crate::vendor::run(shell, true)?;
    let (_inside, _program) = (shell.push_dir("tests/browser"), shell.push_env("PRAVIDLA", program));
    cmd!(shell, "npm run --silent lint").run()?;
    let files = shell.read_dir(".")?;
    let tests_but = |omitted: &'static str| {
        files.iter().filter(move |it| it.to_string_lossy().ends_with(".test.js") && !it.ends_with(omitted))
    };
    let (served, from_disk) = (tests_but("hosting.test.js"), tests_but("serving.test.js"));
    cmd!(shell, "npm test --silent -- {served...}").run()?;
    Ok(cmd!(shell, "npm test --silent -- {from_disk...}").env("PRAVIDLA_PAGE", page).run()?)
}
