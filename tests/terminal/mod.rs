//! Boards as text, and the commands `play`, `moves`, `why`, `list` and `replay`.

mod boards;
mod commands;
mod editing;
mod layouts;
mod listing;
mod plain_words;
mod play;
mod saving;
mod sentences;

/// A small race with a die. Tests of wording use it, so that they do not change with the shipped texts.
const RACE: &str = include_str!("race.yaml");

fn race() -> crate::support::TestFolder {
    crate::support::TestFolder::new().file("race.yaml", RACE)
}

fn load(text: &str) -> loader::Loaded {
    loader::Loaded::new(&rules_format::MemoryLibrary::new([("game.yaml", text)]), "game.yaml", &[]).unwrap()
}

fn json(line: &str) -> serde_json::Value {
    serde_json::from_str(line).unwrap()
}
