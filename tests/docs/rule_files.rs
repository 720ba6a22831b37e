//! YAML blocks: whole rule files, and excerpts.

use diagnostics::Sources;
use interpreter::{Game, Rng};
use loader::{Disk, Loaded, SHIPPED};
use notation::{Diagnose, Notation, PositionText};
use rules_format::FileKind;

use super::console;
use super::page::CodeBlock;
use crate::support::TestFolder;

const GAMES: u64 = 3;
const ACTIONS: usize = 120;

pub fn run(block: &CodeBlock, later: &[CodeBlock], folder: &TestFolder) -> Result<(), String> {
    let first_line = block.text.lines().next().unwrap_or("");
    let name = first_line.strip_prefix("# ").filter(|name| name.ends_with(".yaml") && !name.contains(' '));
    if name.is_none() && !block.text.lines().any(|line| line.starts_with("format:")) {
        return excerpt(&block.text, folder);
    }
    let file = name.map_or_else(|| format!("line-{}.yaml", block.line), String::from);
    std::fs::write(folder.path().join(&file), &block.text).unwrap();
    for command in ["check", "test"] {
        let ran = folder.run(&[command, &file]);
        if ran.status != 0 && is_shown_to_be_wrong(&file, later) {
            return Ok(());
        } else if ran.status != 0 {
            return Err(format!("`pravidla {command} {file}` fails:\n{}{}", ran.stdout, ran.stderr));
        }
    }
    let played =
        games_of(&folder.path().join(&file).display().to_string())?.iter().try_for_each(compare_backends);
    played.or_else(|problem| match problem {
        PlayProblem::Runtime(_) if is_shown_to_be_wrong(&file, later) => Ok(()),
        PlayProblem::Runtime(what) | PlayProblem::BackendsDiffer(what) => Err(what),
    })
}

/// Whether a command shows a problem in the file before the page writes it anew.
fn is_shown_to_be_wrong(file: &str, later: &[CodeBlock]) -> bool {
    let in_force = later.iter().take_while(|block| !block.text.starts_with(&format!("# {file}\n")));
    let mut steps = in_force.filter(|block| block.language == "console").flat_map(console::steps);
    steps.any(|step| step.output.contains(&format!("{file}:")))
}

fn excerpt(text: &str, folder: &TestFolder) -> Result<(), String> {
    fn lines(text: &str) -> Vec<&str> {
        text.lines().map(str::trim).filter(|line| !line.is_empty()).collect()
    }
    let made = folder.path().read_dir().unwrap();
    let made = made.filter_map(|entry| std::fs::read_to_string(entry.unwrap().path()).ok());
    let mut files = SHIPPED.iter().map(|(_, text)| text.to_string()).chain(made);
    let wanted = lines(text);
    if !wanted.is_empty() && files.any(|file| lines(&file).windows(wanted.len()).any(|run| run == wanted)) {
        return Ok(());
    }
    Err("this is no whole rule file, and no excerpt of a shipped file or of one on this page".into())
}

/// The game itself, or for an overlay, each game that it says it fits.
fn games_of(path: &str) -> Result<Vec<Game>, String> {
    let header = rules_format::read_header(&Disk, path, &mut Sources::default())
        .map_err(|error| format!("{error:?}"))?;
    let load = |game: &str, overlays: &[String]| Loaded::new(&Disk, game, overlays)?.game(&[]);
    let beside = |game: &str| {
        let file = std::path::Path::new(path).with_file_name(format!("{game}.yaml"));
        if file.exists() { file.display().to_string() } else { game.into() }
    };
    let games = match header.kind {
        FileKind::Base => Vec::new(),
        FileKind::Game => vec![load(path, &[])],
        FileKind::Overlay if header.fits.is_empty() => {
            return Err("say which games this overlay `fits`".into());
        }
        FileKind::Overlay => {
            header.fits.iter().map(|game| load(&beside(&game.value), &[path.into()])).collect()
        }
    };
    games.into_iter().map(|game| game.map_err(|problems| problems.to_string())).collect()
}

enum PlayProblem {
    /// A hole in the rules.
    Runtime(String),
    BackendsDiffer(String),
}

/// Random games, in which both back ends must offer the same actions and reach the same states.
fn compare_backends(game: &Game) -> Result<(), PlayProblem> {
    for seed in 0..GAMES {
        let (mut rng, mut offered) = (Rng::with_seed(seed), Vec::new());
        let mut evaluated = game.start().map_err(|error| PlayProblem::Runtime(error.message()))?;
        let mut compiled = evaluated.playout();
        for _ in 0..ACTIONS {
            let legal = evaluated.legal();
            compiled.legal(&mut offered);
            offered.sort();
            let reached = compiled.position().map_err(|error| {
                PlayProblem::Runtime(format!("at {}: {}", evaluated.text(), error.message()))
            })?;
            if offered != legal || reached.text() != evaluated.text() {
                return Err(PlayProblem::BackendsDiffer(format!(
                    "the evaluator and the compiled program differ:\n{}\n{legal:?}\n{}\n{offered:?}",
                    evaluated.text(),
                    reached.text()
                )));
            }
            let Some(&action) = rng.choice(&legal) else { break };
            let next = compiled.play(action).and_then(|()| evaluated.after(action));
            evaluated = next.map_err(|error| {
                PlayProblem::Runtime(format!(
                    "{} at {}: {}",
                    game.show_action(action),
                    evaluated.text(),
                    error.message()
                ))
            })?;
        }
    }
    Ok(())
}
