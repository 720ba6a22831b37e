//! Runs the program as a user would, and loads games for tests that need none.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, LazyLock};

use bots::{Bot, BuiltInBot, Model, Models, Training};
use interpreter::{Game, Setting};
use loader::{Loaded, SHIPPED, Shipped};
use tempfile::TempDir;

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A shipped game, as in `clovece players=2 bounce`: its name, then any settings and overlays.
pub fn game(choice: &str) -> Game {
    let (name, rest) = choice.split_once(' ').unwrap_or((choice, ""));
    let overlays: Vec<_> =
        rest.split_whitespace().filter(|word| !word.contains('=')).map(String::from).collect();
    let settings: Vec<_> = rest
        .split_whitespace()
        .filter_map(|word| word.split_once('='))
        .map(|(name, value)| Setting::new(name, value))
        .collect();
    Loaded::new(&Shipped, name, &overlays).unwrap().game(&settings).unwrap()
}

/// All the tests share what is learnt.
static MODELS: LazyLock<Models> = LazyLock::new(Models::default);

pub fn bot(level: BuiltInBot, game: &Game) -> Bot {
    MODELS.bot(level, game, Training::Short)
}

pub fn model(game: &Game) -> Arc<Model> {
    MODELS.model(game, Training::Short, &|| {}).unwrap()
}

/// Options that reach clauses which the defaults switch off, and the wider sets of cells.
const SETTINGS: &[&str] = &[
    "clovece players=2 hold_block=true switch_piece=as_listed",
    "clovece side=16 pieces=6 home_jumping=false entered_piece_runs=true",
    "clovece players=3 pieces=1 side=7 play_on=false",
    "animal-chess size=10 captured_return=true recruit_optional=true quiet_limit=20",
    "animal-chess size=6 first=blue dark_corners=blue occupied_start=stay",
];

/// Each playable shipped file, each overlay on each of those that it fits, and the settings above.
pub fn shipped_games() -> Vec<(String, Game)> {
    static GAMES: LazyLock<Vec<(String, Game)>> = LazyLock::new(load_shipped_games);
    GAMES.clone()
}

fn load_shipped_games() -> Vec<(String, Game)> {
    let load = |name: &str, overlays: &[String]| Loaded::new(&Shipped, name, overlays).ok()?.game(&[]).ok();
    let mut games: Vec<_> =
        SHIPPED.iter().filter_map(|&(name, _)| Some((name.to_owned(), load(name, &[])?))).collect();
    for &(overlay, _) in SHIPPED.iter().filter(|(_, text)| text.contains("\noverlay:")) {
        let fitted: Vec<_> = ["animal-chess", "clovece", "clovece-classic"]
            .into_iter()
            .filter_map(|name| Some((format!("{name} {overlay}"), load(name, &[overlay.into()])?)))
            .collect();
        assert!(!fitted.is_empty(), "{overlay} fits no game");
        games.extend(fitted);
    }
    assert!(games.len() >= SHIPPED.len());
    games.extend(SETTINGS.iter().map(|&choice| (choice.to_owned(), game(choice))));
    games
}

/// All the cases of a long test, or every seventh in the quick run of `cargo xtask test`.
pub fn cases<T>(all: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    all.into_iter().step_by(if std::env::var_os("PRAVIDLA_QUICK").is_some() { 7 } else { 1 })
}

/// An empty folder, far from the checkout, in which the program runs.
pub struct TestFolder(TempDir);

#[derive(Debug)]
pub struct RunOutput {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl TestFolder {
    pub fn new() -> Self {
        TestFolder(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn file(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pravidla"));
        command
            .args(arguments)
            .current_dir(self.path())
            .env("PRAVIDLA_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("models"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> RunOutput {
        self.type_into(arguments, "")
    }

    /// Runs it as a terminal would show it: `stdout` has both streams, in the order in which they were written.
    pub fn run_interleaved(&self, arguments: &[&str]) -> RunOutput {
        let (mut screen, writer) = std::io::pipe().unwrap();
        let mut command = self.command(arguments);
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let (mut child, mut stdout) = (command.spawn().unwrap(), String::new());
        // The pipe stays open while the command holds its ends.
        drop(command);
        screen.read_to_string(&mut stdout).unwrap();
        RunOutput { status: child.wait().unwrap().code().unwrap(), stdout, stderr: String::new() }
    }

    pub fn type_into(&self, arguments: &[&str], input: &str) -> RunOutput {
        let mut child = self.command(arguments).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
        // The program may end before it has read everything.
        std::thread::spawn(move || stdin.write_all(input.as_bytes()).ok());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        RunOutput {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

pub fn run(arguments: &[&str]) -> RunOutput {
    TestFolder::new().run(arguments)
}

#[cfg(unix)]
pub fn send_signal(child: &std::process::Child, name: &str) {
    assert!(
        Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status().unwrap().success()
    );
}

/// Waits for another process to bring something about.
pub fn wait_until(mut holds: impl FnMut() -> bool) {
    while !holds() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}

impl RunOutput {
    /// What a run that went well printed.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// The errors of a run that ended with `status`.
    #[track_caller]
    pub fn fails(self, status: i32) -> String {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        self.stderr
    }
}
