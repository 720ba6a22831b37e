//! YAML blocks: whole rule files, and excerpts.

use diagnostics::Sources;
use interpreter::{Game, Rng};
use rules_format::Kind;
use shelf::{Disk, Loaded, SHIPPED};

use super::console;
use super::page::Block;
use crate::support::Folder;

const GAMES: u64 = 3;
const ACTIONS: usize = 120;

pub fn run(block: &Block, later: &[Block], folder: &Folder) -> Result<(), String> {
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
    let played = games_of(&folder.path().join(&file).display().to_string())?.iter().try_for_each(plays_alike);
    played.or_else(|problem| match problem {
        Trouble::Fault(_) if is_shown_to_be_wrong(&file, later) => Ok(()),
        Trouble::Fault(what) | Trouble::PathsPart(what) => Err(what),
    })
}

/// Whether a command shows a problem in the file before the page writes it anew.
fn is_shown_to_be_wrong(file: &str, later: &[Block]) -> bool {
    let in_force = later.iter().take_while(|block| !block.text.starts_with(&format!("# {file}\n")));
    let mut steps = in_force.filter(|block| block.language == "console").flat_map(console::steps);
    steps.any(|step| step.output.contains(&format!("{file}:")))
}

fn excerpt(text: &str, folder: &Folder) -> Result<(), String> {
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
    let header =
        rules_format::peek(&Disk, path, &mut Sources::default()).map_err(|error| format!("{error:?}"))?;
    let load = |game: &str, overlays: &[String]| Loaded::new(&Disk, game, overlays)?.game(&[]);
    let beside = |game: &str| {
        let file = std::path::Path::new(path).with_file_name(format!("{game}.yaml"));
        if file.exists() { file.display().to_string() } else { game.into() }
    };
    let games = match header.kind {
        Kind::Base => Vec::new(),
        Kind::Game => vec![load(path, &[])],
        Kind::Overlay if header.fits.is_empty() => return Err("say which games this overlay `fits`".into()),
        Kind::Overlay => header.fits.iter().map(|game| load(&beside(&game.value), &[path.into()])).collect(),
    };
    games.into_iter().map(|game| game.map_err(|problems| problems.to_string())).collect()
}

enum Trouble {
    /// A hole in the rules.
    Fault(String),
    PathsPart(String),
}

/// Random games, in which both paths must offer the same actions and reach the same states.
fn plays_alike(game: &Game) -> Result<(), Trouble> {
    for seed in 0..GAMES {
        let (mut rng, mut offered) = (Rng::with_seed(seed), Vec::new());
        let mut plain = game.start().map_err(|fault| Trouble::Fault(fault.to_string()))?;
        let mut fast = plain.playout();
        for _ in 0..ACTIONS {
            let legal = plain.legal();
            fast.legal(&mut offered);
            offered.sort();
            let reached = fast.position().map_err(|fault| Trouble::Fault(format!("at {plain}: {fault}")))?;
            if offered != legal || reached.to_string() != plain.to_string() {
                return Err(Trouble::PathsPart(format!(
                    "the paths part:\n{plain}\n{legal:?}\n{reached}\n{offered:?}"
                )));
            }
            let Some(&action) = rng.choice(&legal) else { break };
            let next = fast.play(action).and_then(|()| plain.after(action));
            plain = next.map_err(|error| {
                Trouble::Fault(format!("{} at {plain}: {error}", game.show_action(action)))
            })?;
        }
    }
    Ok(())
}
