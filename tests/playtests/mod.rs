//! Bots, playtests and their reports.

mod bots;
mod calibration;
mod command;
mod counting;
mod output_files;
mod reports;
mod skill;
mod summary;

use interpreter::Game;
use loader::{Disk, Loaded};
use playtest::{Comparison, PlaytestPlan, PlaytestRun, Results, RunControl};

use crate::support::TestFolder;

/// Its odds are known exactly: at random, red wins 737 games in 1,260, blue 363, and 160 are drawn.
const THREE: &str = "format: 1
title: Three in a row
options:
  need: {default: 3, min: 2, max: 4}
equipment:
  colours: [red, blue]
  grid: {files: 3, ranks: 3}
  pieces:
    stone: {count: 5}
rules:
  - name: placing
    text: Players take turns to put a stone on an empty square.
    law: |
      allow place stone on empty
      measure stones after place
  - name: full
    text: A full board is a draw.
    law: when stuck do draw
  - name: winning
    text: A line wins.
    law: after place when line of target >= need do win
";

fn written(rules: &str) -> Game {
    let folder = TestFolder::new().file("three.yaml", rules);
    Loaded::new(&Disk, folder.path().join("three.yaml").to_str().unwrap(), &[]).unwrap().game(&[]).unwrap()
}

/// Nobody can win, and a full board is passed over for ever.
fn endless() -> String {
    THREE.replace(">= need", ">= 9").replace("when stuck do draw", "allow pass")
}

/// Nothing says what happens when the board is full.
fn with_a_hole() -> String {
    THREE.replace("when stuck do draw", "define unused as 1")
}

fn play(plan: PlaytestPlan) -> Results {
    plan.run(&RunControl::default()).unwrap()
}

fn compare(plans: impl Into<Vec<PlaytestPlan>>) -> Comparison {
    let run = PlaytestRun::new(plans.into());
    run.play(&RunControl::default());
    run.results().unwrap()
}
