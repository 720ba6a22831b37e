//! What the page hands to the user as a file, or takes from one.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use booklet::{Booklet, Contents};
use diagnostics::Sources;
use loader::Problems;
use notation::{Notation, PositionText};
use rules_format::{FileKind, Recording, decode, read_header};
use serde::{Deserialize, Serialize};
use session::{Controller, Session, saved};
use ts_rs::TS;

use super::Call;
use super::import::{ImportedGame, file_name, own_file_name};
use super::play::Line;
use crate::error::{ApiError, ApiResult};
use crate::rules::{GameSpec, RecordingShape, RequestLibrary};

#[derive(Deserialize, TS)]
pub(super) struct SaveRequest {
    #[serde(flatten)]
    line: Line,
    seats: BTreeMap<String, String>,
}

#[derive(Serialize, TS)]
pub(super) struct NamedText {
    name: String,
    text: String,
}

pub(super) fn save(call: &Call, SaveRequest { line, seats }: SaveRequest) -> ApiResult<NamedText> {
    let mut session = line.play(call, |_| {})?;
    let game = session.game().clone();
    let controller =
        |player| seats.get(game.player_name(player)).map_or(Ok(Controller::Person), |word| word.parse());
    let controllers = game.equipment().each_player().map(controller).collect::<Result<_, _>>();
    session.seats = controllers.map_err(ApiError::malformed)?;
    Ok(NamedText {
        name: format!("{}.{}", game.rulebook().ruleset.name, saved::EXTENSION),
        text: session.try_to_saved().map_err(|error| ApiError::input("api-cannot-save", error))?,
    })
}

#[derive(Deserialize, TS)]
pub(super) struct LoadRequest {
    name: String,
    /// The bytes of the file, which may be in any encoding.
    base64: String,
    /// The rules on the table. A rule file may extend their files, or be one of them.
    #[ts(as = "Option<RecordingShape>")]
    beside: Option<Recording>,
}

#[derive(Serialize, TS)]
#[serde(tag = "sort", rename_all = "snake_case")]
pub(super) enum LoadedFile {
    Game(ImportedGame),
    /// `games` are the names of those that it fits. With none, it fits any.
    HouseRule {
        name: String,
        text: String,
        title: String,
        games: Vec<String>,
    },
    /// One of the files on the table, which is no game by itself or has errors.
    Edit(NamedText),
}

/// Reads whatever the page has given out: a saved game, a game, a house rule, or a part of a game.
pub(super) fn load(call: &Call, request: LoadRequest) -> ApiResult<LoadedFile> {
    let bytes = BASE64_STANDARD.decode(&request.base64).map_err(ApiError::malformed)?;
    let text = decode(&bytes).unwrap_or_default();
    let has_key =
        |key: &str| text.lines().any(|line| line.trim_start_matches(['{', '"', '\'']).starts_with(key));
    if has_key("saved_format") || request.name.ends_with(saved::EXTENSION) {
        return Ok(LoadedFile::Game(saved_game(&Session::from_saved(&request.name, &bytes)?)));
    }
    if !has_key("format") && !request.name.contains(".yaml") {
        return Err(ApiError::input("api-unknown-file", &request.name));
    }
    let (name, mut sources) = (file_name(&request.name), Sources::default());
    let mut library = request.beside.unwrap_or_default().library;
    let is_on_table = library.insert(&name, &text).is_some();
    let edit = || LoadedFile::Edit(NamedText { name: name.clone(), text: text.clone() });
    let header = match read_header(&RequestLibrary(&library), &name, &mut sources) {
        Ok(header) => header,
        Err(_) if is_on_table => return Ok(edit()),
        Err(diagnostics) => return Err(Problems { diagnostics, sources: Arc::new(sources) }.into()),
    };
    if header.kind == FileKind::Overlay {
        let (title, games) =
            (header.title.get(call.language).into(), header.fits.into_iter().map(|it| it.value));
        return Ok(LoadedFile::HouseRule { name: own_file_name(&name), text, title, games: games.collect() });
    }
    let rules = Recording { game: name.clone(), overlays: Vec::new(), library };
    match call.game(&GameSpec { rules, set: BTreeMap::new() }) {
        Ok(it) => {
            let rules = Recording::clone(&it.loaded.recording);
            Ok(LoadedFile::Game(ImportedGame::new(GameSpec { rules, set: BTreeMap::new() })))
        }
        Err(_) if is_on_table => Ok(edit()),
        Err(error) => Err(error),
    }
}

fn saved_game(session: &Session) -> ImportedGame {
    let game = session.game();
    let seat =
        |(player, controller): (_, &Controller)| (game.player_name(player).into(), controller.word().into());
    let rules = Recording::clone(&session.loaded().recording);
    let set = game.settings().into_iter().map(|it| (it.name, it.value)).collect();
    ImportedGame::new(GameSpec { rules, set }).played(
        game.equipment().each_player().zip(&session.seats).map(seat).collect(),
        Some(session.start().text()),
        session.actions().iter().map(|&action| game.show_action(action)).collect(),
    )
}

/// A page to print, for players: it has no law.
pub(super) fn rulebook(call: &Call, spec: GameSpec) -> ApiResult<String> {
    let (it, contents) = (call.game(&spec)?, Contents { law: false, examples: true });
    Ok(Booklet::new(&it.loaded, &it.game, call.language, contents).html())
}
