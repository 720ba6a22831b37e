//! The chores of this workspace: `cargo xtask --help`. Internal to Pravidla.

mod bench;
mod browser;
mod dist;
mod editor;
mod limits;
mod peers;
mod python;
mod site;
mod test;
mod vendor;

use std::path::{Path, PathBuf};

use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Check the formatting, run clippy, and run all quick tests
    Test {
        /// Run the slow tests too, and every case of the long ones
        #[arg(long)]
        full: bool,
    },
    /// Measure the speed of a release build on one thread
    Bench {
        /// Also time OpenSpiel, which it installs from PyPI under target/, and an installed Fairy-Stockfish
        #[arg(long)]
        peers: bool,
    },
    /// Build an archive with the program, the rule files, the schema, completions and man pages
    Dist,
    /// Test the language server with a real client, and the schema with a real validator, both from PyPI
    Editor,
    /// Feed damaged and random input to our own parsers; see `cargo xtask fuzz --help`
    #[command(disable_help_flag = true)]
    Fuzz {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Measure what large and hostile rule files cost, and `check` on each shipped game
    Limits {
        /// Measure this program, and not a fresh release build
        #[arg(long)]
        program: Option<PathBuf>,
    },
    /// Write the page as a static site and as one file, to target/site/
    Site {
        /// Also measure its speed in Chromium, against a release build
        #[arg(long)]
        bench: bool,
    },
    /// Lint the scripts of the page, and play on it in Chromium
    Browser,
    /// Compare seeded random games with other programs, which it installs from PyPI under target/
    Peers {
        /// How many games of each kind
        #[arg(long, default_value_t = 100)]
        games: u32,
    },
    /// Bundle the page's libraries from npm, and list the law's keywords for its editor
    Vendor {
        /// Write nothing, and fail if the committed files differ
        #[arg(long)]
        check: bool,
    },
}

fn main() -> anyhow::Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").canonicalize()?);
    match Task::parse() {
        Task::Bench { peers } => bench::run(&shell, peers),
        Task::Dist => dist::run(&shell),
        Task::Editor => editor::run(&shell),
        // A debug build, for its checks of overflow and its larger stack frames.
        Task::Fuzz { arguments } => {
            Ok(cmd!(shell, "cargo run --locked --package fuzz -- {arguments...}").run()?)
        }
        Task::Limits { program } => limits::run(&shell, program),
        Task::Site { bench: false } => site::build(&shell).map(drop),
        Task::Site { bench: true } => site::bench(&shell),
        Task::Test { full } => test::run(&shell, full),
        Task::Browser => browser::run(&shell),
        Task::Peers { games } => peers::run(&shell, games),
        Task::Vendor { check } => vendor::run(&shell, check),
    }
}

fn target_folder(shell: &Shell) -> PathBuf {
    shell.current_dir().join(shell.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Builds the program, and gives its path.
fn build_program(shell: &Shell, release: bool) -> anyhow::Result<PathBuf> {
    let flag = release.then_some("--release");
    cmd!(shell, "cargo build --locked --package pravidla {flag...}").run()?;
    let name = format!("pravidla{}", std::env::consts::EXE_SUFFIX);
    Ok(target_folder(shell).join(if release { "release" } else { "debug" }).join(name))
}
