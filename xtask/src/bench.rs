//! Speed on one thread, timed around the whole process, so that loading the rules counts too.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::Context;
use xshell::{Shell, cmd};

const ROUNDS: usize = 5;
const PERFT_DEPTH: &str = "5";

/// A game with its flags, how many games to play, and the same game in OpenSpiel.
const ROWS: &[(&str, u32, Option<&str>)] = &[
    ("clovece", 20_000, None),
    ("animal-chess", 60_000, None),
    ("clovece-classic --with all-waiting --set play_on=false", 10_000, Some("maedn(players=4)")),
    ("breakthrough", 25_000, Some("breakthrough")),
    ("chess", 2_000, Some("chess")),
    ("backgammon", 3_000, Some("backgammon")),
    ("morris", 15_000, Some("nine_mens_morris")),
    ("kalah", 60_000, Some("mancala")),
    ("go", 5_000, Some("go(board_size=9)")),
    ("draughts", 500, None),
    ("xtask/bench/long-clovece.yaml", 1_000, None),
    ("xtask/bench/wide-animal-chess.yaml", 2_000, None),
    ("tests/wordings/four.yaml", 60_000, Some("connect_four")),
    ("tests/wordings/reversi.yaml", 5_000, Some("othello")),
    ("tests/wordings/hex.yaml", 15_000, Some("hex")),
    ("tests/wordings/morris.yaml", 15_000, Some("nine_mens_morris")),
    ("tests/wordings/chess.yaml", 1_000, Some("chess")),
    ("tests/wordings/go.yaml", 500, None),
    ("tests/wordings/amazons.yaml", 15_000, None),
    ("clovece-classic --with tests/wordings/bump.yaml", 4_000, None),
];

fn median(mut measure: impl FnMut() -> anyhow::Result<f64>) -> anyhow::Result<f64> {
    let mut figures = (0..ROUNDS).map(|_| measure()).collect::<anyhow::Result<Vec<_>>>()?;
    figures.sort_by(f64::total_cmp);
    Ok(figures[ROUNDS / 2])
}

/// What a command printed, and the seconds that it took.
fn timed(command: xshell::Cmd) -> anyhow::Result<(String, f64)> {
    let start = Instant::now();
    Ok((command.read()?, start.elapsed().as_secs_f64()))
}

pub fn run(shell: &Shell, with_peers: bool) -> anyhow::Result<()> {
    let program = crate::build_program(shell, true)?;
    let python = with_peers.then(|| crate::python::prepare(shell, "peers")).transpose()?;
    println!(
        "| Random games | Million actions a second | Games a second | Times the peer |\n|---|--:|--:|--:|"
    );
    for &(game, games, peer) in ROWS {
        let (words, count, mut actions) = (game.split(' '), games.to_string(), 0.0);
        let seconds = median(|| {
            let words = words.clone();
            let (json, seconds) = timed(cmd!(
                shell,
                "{program} sim {words...} --games {count} --seed 1 --threads 1 --sample 0 --json"
            ))?;
            actions = serde_json::from_str::<serde_json::Value>(&json)?["actions"]
                .as_f64()
                .context("`sim` gave no `actions`")?;
            Ok(seconds)
        })?;
        let (rate, fewer) = (f64::from(games) / seconds, (games / 5).to_string());
        let theirs = python.as_ref().zip(peer).map(|(python, peer)| {
            median(|| Ok(cmd!(shell, "{python} -B xtask/peers/speed.py {peer} {fewer}").read()?.parse()?))
        });
        let ratio = theirs.transpose()?.map_or(String::new(), |theirs| format!("{:.1}", rate / theirs));
        println!("| `{game}` | {:.1} | {rate:.0} | {ratio} |", actions / seconds / 1e6);
    }
    let ours = median(|| {
        let (leaves, seconds) = timed(cmd!(shell, "{program} perft chess {PERFT_DEPTH}"))?;
        Ok(leaves.parse::<f64>()? / seconds)
    })?;
    println!("\nperft chess {PERFT_DEPTH}: {:.0} million leaves a second", ours / 1e6);
    if with_peers {
        println!("{:.1} times Fairy-Stockfish", ours / median(fairy_stockfish)?);
    }
    Ok(())
}

/// Leaves a second, once it has started.
fn fairy_stockfish() -> anyhow::Result<f64> {
    let debian = Path::new("/usr/games/fairy-stockfish");
    let mut engine = Command::new(if debian.exists() { debian } else { Path::new("fairy-stockfish") });
    let mut engine = engine
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("fairy-stockfish is not installed")?;
    let mut input = engine.stdin.take().context("no pipe to the engine")?;
    let mut lines = BufReader::new(engine.stdout.take().context("no pipe from the engine")?)
        .lines()
        .map_while(Result::ok);
    writeln!(input, "isready")?;
    lines.find(|line| line == "readyok");
    let start = Instant::now();
    writeln!(input, "go perft {PERFT_DEPTH}")?;
    let leaves = lines.find_map(|line| line.strip_prefix("Nodes searched: ")?.trim().parse::<f64>().ok());
    let seconds = start.elapsed().as_secs_f64();
    drop(input);
    engine.wait()?;
    Ok(leaves.context("the engine gave no count")? / seconds)
}
