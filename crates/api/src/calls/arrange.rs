//! Setting up a position by hand, one piece at a time.

use std::collections::BTreeMap;

use notation::{Notation, PositionText};
use serde::Deserialize;
use ts_rs::TS;

use super::Call;
use crate::error::{ApiError, ApiResult};
use crate::rules::GameSpec;
use crate::view::WAITING;

#[derive(Deserialize, TS)]
pub(super) struct ArrangeRequest {
    #[serde(flatten)]
    spec: GameSpec,
    position: String,
    /// The name of the player whose turn begins.
    turn: String,
    /// The keys of two spots. The top piece of the first goes to the second, or with none to wait.
    shift: Option<(String, Option<String>)>,
}

/// The start of a turn with these pieces. Whatever else the position said is forgotten.
pub(super) fn arrange(call: &Call, request: ArrangeRequest) -> ApiResult<String> {
    let loaded_game = call.game(&request.spec)?;
    let (game, position) = (&loaded_game.game, loaded_game.position(Some(&request.position))?);
    let mut cells = BTreeMap::<&str, Vec<String>>::new();
    for (cell, stack) in position.stacks() {
        cells.insert(game.cell_name(cell), stack.into_iter().map(|it| game.piece_name(it)).collect());
    }
    let waiting =
        position.reserve().into_iter().flat_map(|(piece, count)| vec![game.piece_name(piece); count]);
    let mut waiting: Vec<_> = waiting.collect();
    if let Some((from, to)) = &request.shift {
        let piece = match from.strip_prefix(WAITING) {
            Some(name) => waiting.iter().position(|it| it == name).map(|index| waiting.remove(index)),
            None => cells.get_mut(from.as_str()).and_then(Vec::pop),
        };
        let piece = piece.ok_or_else(|| ApiError::input("api-bad-position", from))?;
        to.as_deref().map_or(&mut waiting, |cell| cells.entry(cell).or_default()).push(piece);
    }
    let cells = cells.iter().filter(|(_, stack)| !stack.is_empty());
    let mut words = vec![format!("turn={}", request.turn)];
    words.extend(cells.map(|(cell, stack)| format!("{cell}={}", stack.join("/"))));
    words.extend((!waiting.is_empty()).then(|| format!("reserve={}", waiting.join(","))));
    Ok(loaded_game.position(Some(&words.join(" ")))?.text())
}
