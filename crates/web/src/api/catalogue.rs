//! The games and house rules to choose from.

use std::sync::LazyLock;

use diagnostics::Sources;
use loader::{Loaded, SHIPPED_HEADERS, Shipped, family_of, shipped_families};
use pictures::Picture;
use render::Language;
use rules_format::{FileKind, Header, Library, Recording, read_header};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Call;
use crate::error::ApiResult;
use crate::rules::{Lang, RequestLibrary};

/// Each shipped game in the order of its family, with a picture of its set-up.
static GAMES: LazyLock<Vec<(&Header, String)>> = LazyLock::new(|| {
    let picture = |name| {
        let start = Loaded::new(&Shipped, name, &[]).ok()?.game(&[]).ok()?.start().ok()?;
        Some(Picture::of(&start).without_trays().svg())
    };
    let games = shipped_families().into_iter().flat_map(|family| family.games);
    games.map(|header| (header, picture(&header.name).unwrap_or_default())).collect()
});

fn header(library: &dyn Library, reference: &str) -> Option<Header> {
    read_header(library, reference, &mut Sources::default()).ok()
}

pub(super) fn games(call: &Call) -> ApiResult {
    #[derive(Deserialize)]
    struct GamesParams {
        lang: Lang,
    }
    let language = call.read::<GamesParams>()?.lang.into();
    let entry = |(header, picture): &(&Header, String)| {
        let family = family_of(header, &[]).map_or("", |family| family.get(language));
        json!({"name": header.name, "title": header.title.get(language), "family": family, "picture": picture})
    };
    Ok(GAMES.iter().map(entry).collect())
}

/// The overlays that came with the request, and the shipped ones that fit the game.
pub(super) fn house_rules(recording: &Recording, loaded: &Loaded, language: Language) -> Value {
    let layers = &loaded.rulebook.ruleset.layers;
    let is_in_family = |name: &str| layers.iter().any(|layer| !layer.is_overlay && layer.name == name);
    // Parsing a game's file again only to learn that it is no overlay would be slow.
    let others = recording.library.files().map(|(path, _)| path).filter(|path| {
        recording.overlays.iter().any(|overlay| overlay == path)
            || !is_in_family(path.trim_end_matches(".yaml"))
    });
    let own: Vec<_> =
        others.filter_map(|path| Some((path, header(&RequestLibrary(&recording.library), path)?))).collect();
    let shipped = SHIPPED_HEADERS.iter().filter(|header| {
        let fits = header.fits.is_empty() || header.fits.iter().any(|game| is_in_family(&game.value));
        fits && own.iter().all(|(_, other)| other.name != header.name)
    });
    let mut all: Vec<_> = shipped.map(|header| (header.name.as_str(), header)).collect();
    all.extend(own.iter().map(|(path, header)| (*path, header)));
    all.retain(|(_, header)| header.kind == FileKind::Overlay);
    all.sort_by_key(|(_, header)| &header.name);
    let entry = |(reference, header): (&str, &Header)| {
        let about = header.about.as_ref().map_or("", |about| about.get(language));
        json!({"reference": reference, "title": header.title.get(language), "about": about})
    };
    all.into_iter().map(entry).collect()
}
