//! All about a game that does not change in play. Every `picture` and `badges` is SVG.

use std::collections::BTreeMap;

use interpreter::{Kind, Piece, Player};
use notation::Notation;
use pictures::{Picture, colour_svg, die_svg, legend, piece_svg};
use render::Words;
use rules_ir::{GameOption, OptionValues, Type};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Call;
use crate::error::ApiResult;
use crate::rules::GameSpec;

#[derive(Deserialize, TS)]
pub(super) struct OpenRequest {
    #[serde(flatten)]
    spec: GameSpec,
    /// Whether to drop the settings that these rules do not have, as after a change of the rules.
    #[ts(optional)]
    lenient: Option<bool>,
}

#[derive(Serialize, TS)]
pub(super) struct Game {
    /// With every file that it needs, and no other.
    #[serde(flatten)]
    spec: GameSpec,
    /// The names of the game and its ancestors.
    lineage: Vec<String>,
    /// The paths of those and of the overlays. Any other file is only there because an overlay names it.
    files_in_force: Vec<String>,
    /// The codes of the languages in which its paragraphs are written.
    languages: Vec<String>,
    title: String,
    about: String,
    picture: String,
    options: Vec<OptionEntry>,
    players: Vec<PlayerEntry>,
    pieces: BTreeMap<String, Pictured>,
    paragraphs: Vec<Paragraph>,
    /// A picture for each die.
    unthrown_dice: Vec<String>,
    legend: Vec<Pictured>,
}

#[derive(Serialize, TS)]
struct OptionEntry {
    name: String,
    text: String,
    value: String,
    is_switch: bool,
    listed: Vec<sentences::Choice>,
    range: Option<(i32, i32)>,
}

#[derive(Serialize, TS)]
struct PlayerEntry {
    name: String,
    label: String,
    badges: String,
}

#[derive(Serialize, TS)]
struct Pictured {
    label: String,
    picture: String,
}

#[derive(Serialize, TS)]
struct Paragraph {
    index: usize,
    label: String,
    text: String,
    ruling: Option<String>,
    amendments: Vec<String>,
    /// The titles of those that wrote it.
    house_rules: Vec<String>,
}

pub(super) fn open(call: &Call, OpenRequest { spec, lenient }: OpenRequest) -> ApiResult<Game> {
    let spec = if lenient == Some(true) { call.api.games.without_bad_settings(spec)? } else { spec };
    let loaded_game = call.game(&spec)?;
    let (game, words) = (&loaded_game.game, call.words(&loaded_game));
    let (book, equipment) = (game.rulebook(), game.equipment());
    let player = |player: Player| PlayerEntry {
        name: game.player_name(player).into(),
        label: words.player(player),
        badges: equipment.side(player).colours.iter().map(|&colour| colour_svg(game, colour)).collect(),
    };
    let pieces = equipment
        .colours
        .iter()
        .flat_map(|&colour| Kind::first_n(book.kinds.len()).map(move |kind| Piece { colour, kind }));
    let piece = |piece: Piece| {
        (game.piece_name(piece), Pictured { label: words.kind(piece.kind), picture: piece_svg(game, piece) })
    };
    Ok(Game {
        spec: GameSpec { rules: (*loaded_game.loaded.recording).clone(), set: spec.set },
        lineage: book.ruleset.layers.iter().filter(|it| !it.is_overlay).map(|it| it.name.clone()).collect(),
        files_in_force: book
            .ruleset
            .layers
            .iter()
            .filter_map(|it| Some(loaded_game.loaded.sources.get(it.file)?.name.clone()))
            .collect(),
        languages: book.ruleset.languages().iter().map(|language| language.code().into()).collect(),
        title: words.title(),
        about: book.ruleset.about.as_ref().map_or(String::new(), |about| words.text(about)),
        picture: Picture::of(&loaded_game.position(None)?)
            .language(call.language)
            .in_plain_words()
            .without_trays()
            .svg(),
        options: book
            .options
            .iter()
            .zip(game.options())
            .map(|(it, &value)| option(&words, it, value))
            .collect(),
        players: equipment.each_player().map(player).collect(),
        pieces: pieces.map(piece).collect(),
        paragraphs: book.ruleset.reading_order().into_iter().map(|index| paragraph(&words, index)).collect(),
        unthrown_dice: vec![die_svg(&words, None); equipment.dice.as_ref().map_or(0, |dice| dice.count)],
        legend: legend(&words).into_iter().map(|it| Pictured { picture: it.svg, label: it.text }).collect(),
    })
}

fn option(words: &Words, option: &GameOption, value: i32) -> OptionEntry {
    let listed = option.listed().iter();
    OptionEntry {
        name: option.name.clone(),
        text: words.option_text(option).unwrap_or_else(|| words.word(&option.name)),
        value: option.show(value),
        is_switch: option.ty == Type::Truth,
        listed: listed
            .map(|(name, it)| sentences::Choice {
                value: name.clone(),
                label: words.option_value(option, *it),
            })
            .collect(),
        range: if let OptionValues::Range(min, max) = option.values { Some((min, max)) } else { None },
    }
}

fn paragraph(words: &Words, index: usize) -> Paragraph {
    let rules = &words.game.rulebook().ruleset;
    let written = &rules.paragraphs[index];
    let authors = [written.added_by].into_iter().chain(written.replaced_by.iter().map(|&(layer, _)| layer));
    let overlays = authors.map(|layer| &rules.layers[layer]).filter(|layer| layer.is_overlay);
    let render::ParagraphText { text, ruling, amendments } = words.paragraph(index);
    let house_rules = overlays.map(|layer| words.text(&layer.title)).collect();
    Paragraph { index, label: words.label(index), text, ruling, amendments, house_rules }
}
