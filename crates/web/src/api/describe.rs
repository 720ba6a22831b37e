//! All about a game that does not change in play.

use interpreter::{Kind, Piece, Player};
use notation::Notation;
use pictures::{Picture, colour_svg, die_svg, legend, piece_svg};
use render::Words;
use rules_ir::{GameOption, OptionValues, Type};
use serde_json::{Map, Value, json};

use super::{Call, NoParams, catalogue};
use crate::error::ApiResult;

pub(super) fn open(call: &Call) -> ApiResult {
    let (loaded_game, request) = call.loaded_game::<NoParams>()?;
    let (game, words) = (&loaded_game.game, loaded_game.words(request.lang));
    let (book, equipment) = (game.rulebook(), game.equipment());
    let player = |player: Player| {
        let badges: String =
            equipment.side(player).colours.iter().map(|&colour| colour_svg(game, colour)).collect();
        json!({"name": game.player_name(player), "label": words.player(player), "badges": badges})
    };
    let pieces = equipment
        .colours
        .iter()
        .flat_map(|&colour| Kind::first_n(book.kinds.len()).map(move |kind| Piece { colour, kind }));
    let piece = |piece: Piece| {
        (game.piece_name(piece), json!({"label": words.kind(piece.kind), "picture": piece_svg(game, piece)}))
    };
    Ok(json!({
        "rules": *loaded_game.loaded.recording,
        "title": words.title(),
        "about": book.ruleset.about.as_ref().map_or(String::new(), |about| words.text(about)),
        "picture": Picture::of(&loaded_game.position(None)?).svg(),
        "options": book.options.iter().zip(game.options()).map(|(it, &value)| option(&words, it, value)).collect::<Value>(),
        "house_rules": catalogue::house_rules(&request.spec.rules, &loaded_game.loaded, words.language),
        "players": equipment.each_player().map(player).collect::<Value>(),
        "pieces": pieces.map(piece).collect::<Map<_, _>>(),
        "paragraphs": book.ruleset.reading_order().into_iter().map(|index| paragraph(&words, index)).collect::<Value>(),
        "unthrown_dice": vec![die_svg(&words, None); equipment.dice.as_ref().map_or(0, |dice| dice.count)],
        "legend": legend(&words).into_iter().map(|it| json!({"picture": it.svg, "text": it.text})).collect::<Value>(),
    }))
}

fn option(words: &Words, option: &GameOption, value: i32) -> Value {
    let text = words.option_text(option).unwrap_or_else(|| words.word(&option.name));
    let listed = option
        .listed()
        .iter()
        .map(|(name, value)| json!({"value": name, "label": words.option_value(option, *value)}));
    json!({
        "name": option.name,
        "text": text,
        "value": option.show(value),
        "is_switch": option.ty == Type::Truth,
        "listed": listed.collect::<Value>(),
        "range": if let OptionValues::Range(min, max) = option.values { json!([min, max]) } else { Value::Null },
    })
}

fn paragraph(words: &Words, index: usize) -> Value {
    let rules = &words.game.rulebook().ruleset;
    let paragraph = &rules.paragraphs[index];
    let authors =
        [paragraph.added_by].into_iter().chain(paragraph.replaced_by.iter().map(|&(layer, _)| layer));
    let overlays = authors.map(|layer| &rules.layers[layer]).filter(|layer| layer.is_overlay);
    let shown = words.paragraph(index);
    json!({
        "index": index,
        "label": words.label(index),
        "text": shown.text,
        "ruling": shown.ruling,
        "amendments": shown.amendments,
        "house_rules": overlays.map(|layer| words.text(&layer.title)).collect::<Value>(),
    })
}
