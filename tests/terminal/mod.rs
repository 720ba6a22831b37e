//! Boards as text, and the commands `play`, `moves`, `why`, `list` and `replay`.

mod boards;
mod commands;
mod play;
mod saving;
mod sentences;

/// A small race with a die. Tests of wording use it, so that they do not change with the shipped texts.
const RACE: &str = include_str!("race.yaml");

fn race() -> crate::support::Folder {
    crate::support::Folder::new().file("race.yaml", RACE)
}

fn load(text: &str) -> shelf::Loaded {
    shelf::Loaded::new(&rules_format::Bundle::new([("game.yaml", text)]), "game.yaml", &[]).unwrap()
}

fn json(line: &str) -> serde_json::Value {
    serde_json::from_str(line).unwrap()
}
