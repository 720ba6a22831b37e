//! What the page hands to the user as a file, or takes from one.

use std::collections::BTreeMap;

use rulebook::{Booklet, Contents};
use saved::{SavedGame, Sitter};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::play::Line;
use super::{Call, NothingMore};
use crate::refusal::{Answer, Refusal};

pub(super) fn save(call: &Call) -> Answer {
    #[derive(Deserialize)]
    struct Sitting {
        #[serde(flatten)]
        line: Line,
        seats: BTreeMap<String, String>,
    }
    let (table, asked) = call.table::<Sitting>()?;
    let (Sitting { line, seats }, game) = (asked.rest, &table.game);
    let mut saved = SavedGame::new(table.loaded.clone(), table.position(line.from.as_deref())?);
    line.play(call, &table, |_, action, _| saved.actions.push(action))?;
    let sitter =
        |(player, _)| seats.get(game.player_name(player)).map_or(Ok(Sitter::Person), |word| word.parse());
    saved.seats =
        (0..).zip(&game.equipment().players).map(sitter).collect::<Result<_, _>>().map_err(Refusal::input)?;
    let name = format!("{}.{}", game.rulebook().ruleset.name, saved::EXTENSION);
    Ok(json!({"name": name, "text": saved.to_text()}))
}

pub(super) fn load(call: &Call) -> Answer {
    let saved = SavedGame::read("the saved game", &call.body)?;
    let game = saved.start.game();
    let seat = |(player, sitter): (_, &Sitter)| (game.player_name(player).into(), sitter.word().into());
    Ok(json!({
        "rules": *saved.loaded.recording,
        "set": game.settings().into_iter().map(|it| (it.name, it.value.into())).collect::<Map<_, _>>(),
        "seats": (0..).zip(&saved.seats).map(seat).collect::<Map<_, _>>(),
        "from": saved.start.to_string(),
        "actions": saved.actions.iter().map(|&action| game.show_action(action)).collect::<Value>(),
    }))
}

/// A page to print, for players: it has no law.
pub(super) fn rulebook(call: &Call) -> Answer {
    let (table, asked) = call.table::<NothingMore>()?;
    let (language, contents) = (table.words(asked.lang).language, Contents { law: false, examples: true });
    Ok(json!(Booklet::new(&table.loaded, &table.game, language, contents).html()))
}
