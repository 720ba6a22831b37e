//! A game as the fragment of a link: `game1=`, and then JSON, packed with zlib and written in URL-safe Base64.
//!
//! People keep links, so what [`LinkV1`] reads must never change. Another shape needs another number.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use rules_format::{MemoryLibrary, Recording};
use serde::{Deserialize, Serialize};
use session::Controller;
use ts_rs::TS;

use super::Call;
use super::import::{ImportedGame, shipped_text};
use crate::error::{ApiError, ApiResult};
use crate::limits;
use crate::rules::GameSpec;

const KEY: &str = "game1";

#[derive(Deserialize, Serialize)]
struct LinkV1 {
    game: String,
    overlays: Vec<String>,
    /// A shipped file that is unchanged has no text here.
    files: BTreeMap<String, Option<String>>,
    links: BTreeMap<String, BTreeMap<String, String>>,
    set: BTreeMap<String, String>,
    seats: BTreeMap<String, String>,
    position: Option<String>,
}

#[derive(Deserialize, TS)]
pub(super) struct WriteLinkRequest {
    #[serde(flatten)]
    spec: GameSpec,
    seats: BTreeMap<String, String>,
    position: Option<String>,
}

pub(super) fn write(call: &Call, request: WriteLinkRequest) -> ApiResult<String> {
    let WriteLinkRequest { spec, seats, position } = request;
    let Recording { game, overlays, library } = Recording::clone(&call.game(&spec)?.loaded.recording);
    let file =
        |(path, text): (&str, &str)| (path.into(), (shipped_text(path) != Some(text)).then(|| text.into()));
    let (files, links) = (library.files().map(file).collect(), library.links().clone());
    let link = LinkV1 { game, overlays, files, links, set: spec.set, seats, position };
    let json = serde_json::to_vec(&link).map_err(ApiError::malformed)?;
    let fragment = format!("{KEY}={}", BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&json, 9)));
    if json.len() > limits::LINK_BYTES || fragment.len() > limits::LINK_CHARACTERS {
        return Err(ApiError::input("api-too-large-for-link", ""));
    }
    Ok(fragment)
}

#[derive(Deserialize, TS)]
pub(super) struct ReadLinkRequest {
    /// What follows the `#`.
    fragment: String,
}

pub(super) fn read(call: &Call, request: ReadLinkRequest) -> ApiResult<ImportedGame> {
    let LinkV1 { game, overlays, files, links, set, seats, position } = unpack(&request.fragment)?;
    let mut library = MemoryLibrary::default();
    for (path, text) in &files {
        let text = text.as_deref().or_else(|| shipped_text(path));
        library.insert(path, text.ok_or_else(|| ApiError::input("api-link-newer", path))?);
    }
    for (from, names) in &links {
        names.iter().for_each(|(name, to)| library.link(from, name, to));
    }
    if let Some(error) = seats.values().find_map(|word| word.parse::<Controller>().err()) {
        return Err(ApiError::input("api-link-newer", error));
    }
    let loaded_game =
        call.game(&GameSpec { rules: Recording { game, overlays, library }, set: set.clone() })?;
    loaded_game.position(position.as_deref())?;
    let rules = Recording::clone(&loaded_game.loaded.recording);
    Ok(ImportedGame::new(GameSpec { rules, set }).played(seats, position, Vec::new()))
}

fn unpack(fragment: &str) -> ApiResult<LinkV1> {
    let damaged = |cause: &dyn ToString| ApiError::input("api-link-damaged", cause.to_string());
    if fragment.len() > limits::LINK_CHARACTERS {
        return Err(ApiError::input("api-link-too-large", ""));
    }
    let (key, data) = fragment.split_once('=').ok_or_else(|| damaged(&"it has no `=`"))?;
    if key != KEY {
        let is_later = key.strip_prefix("game").is_some_and(|number| number.parse::<u32>().is_ok());
        return Err(if is_later { ApiError::input("api-link-newer", key) } else { damaged(&key) });
    }
    // A mail may break a long line, or end a sentence right after the link.
    let data: String = data.trim_end_matches(['.', ',', ')', '>']).split_whitespace().collect();
    let packed = BASE64_URL_SAFE_NO_PAD.decode(data).map_err(|error| damaged(&error))?;
    let json = decompress_to_vec_zlib_with_limit(&packed, limits::LINK_BYTES).map_err(|error| match error
        .status
    {
        TINFLStatus::HasMoreOutput => ApiError::input("api-link-too-large", error),
        _ => damaged(&error),
    })?;
    serde_json::from_slice(&json).map_err(|error| damaged(&error))
}
