use xshell::{Shell, cmd};

/// The quick run leaves out the tests whose names begin with `slow_`, and some cases of the long ones.
pub fn run(shell: &Shell, is_full: bool) -> anyhow::Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    // Clippy compiles every crate and its tests in the place of `rustc`. That checks what
    // `cargo clippy --all-targets -- -D warnings` does, without a pass of its own, which would take over a minute.
    let _clippy = [
        shell.push_env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver"),
        shell.push_env("CLIPPY_ARGS", "-Dwarnings"),
        shell.push_env("CARGO_INCREMENTAL", "0"),
    ];
    cmd!(shell, "cargo build --locked --workspace --lib --tests").run()?;
    let test = cmd!(shell, "cargo test --locked --workspace");
    let test = if is_full { test } else { test.args(["--", "--skip", "::slow_"]).env("PRAVIDLA_QUICK", "1") };
    Ok(test.run()?)
}
