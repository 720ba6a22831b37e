//! The games and house rules to choose from.

use diagnostics::Sources;
use loader::{Loaded, SHIPPED_HEADERS, Shipped, family_of, shipped_families};
use pictures::Picture;
use rules_format::{FileKind, Header, Recording, read_header};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Call;
use crate::error::ApiResult;
use crate::rules::{RecordingShape, RequestLibrary};

#[derive(Deserialize, TS)]
pub(super) struct GamesRequest {}

#[derive(Serialize, TS)]
pub(super) struct GameEntry {
    name: String,
    title: String,
    family: String,
}

/// Each shipped game in the order of its family.
pub(super) fn games(call: &Call, _: GamesRequest) -> ApiResult<Vec<GameEntry>> {
    let entry = |header: &Header| GameEntry {
        name: header.name.clone(),
        title: header.title.get(call.language).into(),
        family: family_of(header, &[]).map_or("", |family| family.get(call.language)).into(),
    };
    Ok(shipped_families().into_iter().flat_map(|family| family.games).map(entry).collect())
}

#[derive(Deserialize, TS)]
pub(super) struct PictureRequest {
    name: String,
}

/// The set-up of a shipped game. Each is a call of its own, so that the list need not wait for them all.
pub(super) fn game_picture(call: &Call, request: PictureRequest) -> ApiResult<String> {
    let loaded = Loaded::new(&Shipped, &request.name, &[])?;
    let start = loaded.game(&[])?.start().map_err(|error| loaded.diagnose(&error))?;
    Ok(Picture::of(&start).language(call.language).in_plain_words().without_trays().svg())
}

#[derive(Deserialize, TS)]
pub(super) struct HouseRulesRequest {
    /// Any overlay among its files is listed, whether or not it is in use.
    #[ts(as = "RecordingShape")]
    rules: Recording,
    /// The game and its ancestors, as `open` gives them.
    lineage: Vec<String>,
}

#[derive(Serialize, TS)]
pub(super) struct HouseRuleEntry {
    /// A path among the files of the request, or a shipped name.
    reference: String,
    title: String,
    about: String,
}

/// The overlays that fit a game. A file too broken to say so is listed by its path, so that it can be mended.
pub(super) fn house_rules(call: &Call, request: HouseRulesRequest) -> ApiResult<Vec<HouseRuleEntry>> {
    let HouseRulesRequest { rules, lineage } = request;
    let is_in_lineage = |name: &str| {
        let file = name.rsplit('/').next().unwrap_or(name);
        lineage.iter().any(|game| game == file.trim_end_matches(".yaml"))
    };
    let fits = |header: &Header| {
        header.kind == FileKind::Overlay
            && (header.fits.is_empty() || header.fits.iter().any(|game| is_in_lineage(&game.value)))
    };
    let entry = |reference: &str, header: Option<&Header>| HouseRuleEntry {
        reference: reference.into(),
        title: header.map_or(reference, |it| it.title.get(call.language)).into(),
        about: header.and_then(|it| it.about.as_ref()).map_or("", |about| about.get(call.language)).into(),
    };
    let paths = rules.library.files().map(|(path, _)| path);
    // Parsing a game's file again only to learn that it is no overlay would be slow.
    let paths = paths.filter(|path| rules.overlays.iter().any(|it| it == path) || !is_in_lineage(path));
    let header = |path| read_header(&RequestLibrary(&rules.library), path, &mut Sources::default()).ok();
    let own = paths.map(|path| (path, header(path))).filter(|(_, header)| header.as_ref().is_none_or(fits));
    let shipped = SHIPPED_HEADERS.iter().filter(|header| fits(header));
    let shipped = shipped.filter(|header| rules.library.text(&format!("{}.yaml", header.name)).is_none());
    let mut all: Vec<_> = shipped.map(|header| entry(&header.name, Some(header))).collect();
    all.extend(own.map(|(path, header)| entry(path, header.as_ref())));
    all.sort_by_cached_key(|entry| entry.reference.trim_end_matches(".yaml").to_owned());
    Ok(all)
}
