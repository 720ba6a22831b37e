//! The shipped games, as they are and with one file changed.

use std::sync::LazyLock;

use fastrand::Rng;
use interpreter::{Game, Position};
use loader::{Loaded, Problems, SHIPPED, SHIPPED_HEADERS, Shipped};
use rules_format::{FileKind, Header, MemoryLibrary};

use crate::pick;

/// Each playable game by name.
pub(crate) static GAMES: LazyLock<Vec<(Loaded, Game)>> = LazyLock::new(|| {
    let load = |header: &Header| {
        let loaded = Loaded::new(&Shipped, &header.name, &[]).ok()?;
        loaded.game(&[]).ok().map(|game| (loaded, game))
    };
    SHIPPED_HEADERS.iter().filter(|header| header.kind == FileKind::Game).filter_map(load).collect()
});

/// A game that can be played and is, or extends, the named one.
fn playable(name: &str) -> &str {
    let is_base = SHIPPED_HEADERS.iter().any(|header| header.name == name && header.kind == FileKind::Base);
    let is_child = |header: &&Header| header.extends.as_ref().is_some_and(|parent| parent.value == name);
    SHIPPED_HEADERS.iter().find(is_child).filter(|_| is_base).map_or(name, |child| playable(&child.name))
}

/// Loads `text` as the file `NAME.yaml` among the shipped ones: an overlay on a game that it fits, and a
/// base under a game that extends it.
pub fn load_in_place_of(name: &str, text: &str) -> Result<Loaded, Problems> {
    let mut library = MemoryLibrary::new(SHIPPED.iter().map(|&(name, text)| (format!("{name}.yaml"), text)));
    library.insert(format!("{name}.yaml"), text);
    match SHIPPED_HEADERS.iter().find(|header| header.name == name).and_then(|header| header.fits.first()) {
        Some(game) => Loaded::new(&library, playable(&game.value), &[name.to_owned()]),
        None => Loaded::new(&library, playable(name), &[]),
    }
}

/// Where some random play leads. After a runtime error, the start.
pub(crate) fn random_position(start: &Position, rng: &mut Rng) -> Position {
    let (mut playout, length) = (start.playout(), *pick(rng, &[5, 40, 200, 1000]));
    let length = rng.u32(..length);
    playout.play_out(rng, length).and_then(|()| playout.position()).unwrap_or_else(|_| start.clone())
}
