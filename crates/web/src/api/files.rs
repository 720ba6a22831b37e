//! What the page hands to the user as a file, or takes from one.

use std::collections::BTreeMap;

use booklet::{Booklet, Contents};
use notation::{Notation, PositionText};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use session::{Controller, Session, saved};

use super::play::ActionList;
use super::{Call, NoParams};
use crate::error::{ApiError, ApiResult};

pub(super) fn save(call: &Call) -> ApiResult {
    #[derive(Deserialize)]
    struct SaveParams {
        #[serde(flatten)]
        line: ActionList,
        seats: BTreeMap<String, String>,
    }
    let (loaded_game, request) = call.loaded_game::<SaveParams>()?;
    let (SaveParams { line, seats }, game) = (request.params, &loaded_game.game);
    let mut session = line.play(call, &loaded_game, |_| {})?;
    let controller =
        |player| seats.get(game.player_name(player)).map_or(Ok(Controller::Person), |word| word.parse());
    session.seats =
        game.equipment().each_player().map(controller).collect::<Result<_, _>>().map_err(ApiError::input)?;
    let name = format!("{}.{}", game.rulebook().ruleset.name, saved::EXTENSION);
    Ok(json!({"name": name, "text": session.try_to_saved().map_err(ApiError::input)?}))
}

pub(super) fn load(call: &Call) -> ApiResult {
    let session = Session::from_saved("the saved game", &call.body)?;
    let game = session.game();
    let seat =
        |(player, controller): (_, &Controller)| (game.player_name(player).into(), controller.word().into());
    Ok(json!({
        "rules": *session.loaded().recording,
        "set": game.settings().into_iter().map(|it| (it.name, it.value.into())).collect::<Map<_, _>>(),
        "seats": game.equipment().each_player().zip(&session.seats).map(seat).collect::<Map<_, _>>(),
        "from": session.start().text(),
        "actions": session.actions().iter().map(|&action| game.show_action(action)).collect::<Value>(),
    }))
}

/// A page to print, for players: it has no law.
pub(super) fn rulebook(call: &Call) -> ApiResult {
    let (loaded_game, request) = call.loaded_game::<NoParams>()?;
    let (language, contents) =
        (loaded_game.words(request.lang).language, Contents { law: false, examples: true });
    Ok(json!(Booklet::new(&loaded_game.loaded, &loaded_game.game, language, contents).html()))
}
