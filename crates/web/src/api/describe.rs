//! All about a game that does not change in play.

use interpreter::{Id, Piece};
use pictures::{Picture, badge, portrait};
use render::Words;
use rules_check::{GameOption, OptionValues, Sort};
use serde_json::{Map, Value, json};

use super::{Call, NothingMore, catalogue};
use crate::refusal::Answer;

pub(super) fn open(call: &Call) -> Answer {
    let (table, asked) = call.table::<NothingMore>()?;
    let (game, words) = (&table.game, table.words(asked.lang));
    let (book, equipment) = (game.rulebook(), game.equipment());
    let player = |(index, player): (Id, &interpreter::Player)| {
        let badges: String = player.colours.iter().map(|&colour| badge(game, colour)).collect();
        json!({"name": game.player_name(index), "label": words.player(index), "badges": badges})
    };
    let pieces = equipment
        .colours
        .iter()
        .flat_map(|&colour| (0..book.kinds.len() as Id).map(move |kind| Piece { colour, kind }));
    let piece = |piece: Piece| {
        (game.piece_name(piece), json!({"label": words.kind(piece.kind), "picture": portrait(game, piece)}))
    };
    Ok(json!({
        "rules": *table.loaded.recording,
        "title": words.title(),
        "about": book.ruleset.about.as_ref().map_or(String::new(), |about| words.text(about)),
        "picture": Picture::of(&table.position(None)?).svg(),
        "options": book.options.iter().zip(game.options()).map(|(it, &value)| option(&words, it, value)).collect::<Value>(),
        "house_rules": catalogue::house_rules(&asked.choice.rules, &table.loaded, words.language),
        "players": (0..).zip(&equipment.players).map(player).collect::<Value>(),
        "pieces": pieces.map(piece).collect::<Map<_, _>>(),
        "paragraphs": book.ruleset.reading_order().into_iter().map(|index| paragraph(&words, index)).collect::<Value>(),
        "has_dice": equipment.dice.is_some(),
    }))
}

fn option(words: &Words, option: &GameOption, value: i32) -> Value {
    let written = words.game.rulebook().ruleset.options.get(&option.name).and_then(|it| it.text.as_ref());
    let text = written.map_or_else(|| words.word(&option.name), |text| words.text(text));
    let label = |name: &str, value: Id| {
        if option.sort == Sort::Colour { words.colour(value) } else { words.word(name) }
    };
    let listed =
        option.listed().iter().map(|(name, value)| json!({"value": name, "label": label(name, *value)}));
    json!({
        "name": option.name,
        "text": text,
        "value": option.show(value),
        "is_switch": option.sort == Sort::Truth,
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
    json!({
        "index": index,
        "label": words.label(index),
        "text": words.text(&paragraph.text),
        "ruling": paragraph.ruling.as_ref().map(|ruling| words.text(ruling)),
        "house_rules": overlays.map(|layer| words.text(&layer.title)).collect::<Value>(),
    })
}
