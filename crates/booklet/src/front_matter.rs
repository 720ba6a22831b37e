//! What stands around the rules: the house rules and options in force, the set-up, and the credits.

use diagnostics::printable;
use i18n::tr;
use interpreter::{Kind, Piece};
use notation::Diagnose;
use pictures::{Picture, legend};
use render::{TextBoard, Words, capital};

use crate::Contents;
use crate::block::{Block, Figure, FigureKind, listed};

pub(crate) fn blocks(words: &Words, contents: Contents) -> Vec<Block> {
    let rules = &words.game.rulebook().ruleset;
    let mut blocks: Vec<_> = rules.about.iter().map(|about| Block::Text(words.text(about))).collect();
    // A base is no game that a player could know.
    let family: Vec<_> = rules.layers.iter().filter(|layer| !layer.is_overlay && !layer.is_base).collect();
    if let [parents @ .., _] = &family[..]
        && !parents.is_empty()
    {
        let names = listed(parents.iter().rev().map(|layer| words.text(&layer.title)));
        blocks.push(Block::Aside(tr!(words.language, "booklet-based-on", games = names)));
    }
    blocks.extend(
        [set_up(words, contents), house_rules(words), options(words, contents)].into_iter().flatten(),
    );
    blocks
}

fn house_rules(words: &Words) -> Vec<Block> {
    let rules = &words.game.rulebook().ruleset;
    let overlays = rules.layers.iter().enumerate().filter(|(_, layer)| layer.is_overlay);
    let row = |(index, layer): (usize, &rules_format::Layer)| {
        let touched = rules.reading_order().into_iter().filter(|&paragraph| {
            let paragraph = &rules.paragraphs[paragraph];
            paragraph.added_by == index || paragraph.replaced_by.iter().any(|by| by.0 == index)
        });
        let about = layer.about.as_ref().map_or(String::new(), |about| words.text(about));
        vec![words.text(&layer.title), listed(touched.map(|paragraph| words.label(paragraph))), about]
    };
    let head = ["booklet-column-house-rule", "booklet-column-see", "booklet-column-effect"];
    let mut blocks = table(words, "booklet-house-rules", &head, overlays.map(row).collect());
    let precedence = tr!(words.language, "booklet-house-rules-prevail");
    blocks.extend((!blocks.is_empty()).then(|| Block::Aside(precedence)));
    blocks
}

/// The name of an option stands beside the law that uses it. Without the law, its text alone says what it is.
fn options(words: &Words, contents: Contents) -> Vec<Block> {
    let rows = words.game.rulebook().options.iter().zip(words.game.options()).map(|(option, &value)| {
        let mut in_force = words.option_value(option, value);
        if value != option.default {
            let default = words.option_value(option, option.default);
            in_force = tr!(words.language, "booklet-unusual-value", value = in_force, default = default);
        }
        match (words.option_text(option), contents.law) {
            (text, true) => vec![printable(&option.name), in_force, text.unwrap_or_default()],
            (Some(text), false) => vec![text.trim_end_matches('.').to_owned(), in_force],
            (None, false) => vec![capital(&words.word(&option.name)), in_force],
        }
    });
    let head = ["booklet-column-option", "booklet-column-value", "booklet-column-meaning"];
    table(words, "booklet-options", &head[..if contents.law { 3 } else { 2 }], rows.collect())
}

/// `heading` and `head` are the ids of messages.
fn table(words: &Words, heading: &str, head: &[&str], rows: Vec<Vec<String>>) -> Vec<Block> {
    if rows.is_empty() {
        return Vec::new();
    }
    vec![
        Block::Heading(tr!(words.language, heading)),
        Block::Table { head: head.iter().map(|id| tr!(words.language, id)).collect(), rows },
    ]
}

fn set_up(words: &Words, contents: Contents) -> Vec<Block> {
    let (game, heading) = (&words.game, tr!(words.language, "booklet-set-up"));
    let start = match game.start() {
        Ok(start) => start,
        Err(error) => {
            let id = if contents.law { "booklet-cannot-begin" } else { "booklet-cannot-begin-plain" };
            let text = tr!(words.language, id, reason = printable(&error.message()));
            return vec![Block::Heading(heading), Block::Text(text)];
        }
    };
    let (later, from_first) = game.equipment().players.split_at(game.equipment().first.index());
    let players = from_first.iter().chain(later).map(|player| {
        player.colours.iter().map(|&colour| words.colour(colour)).collect::<Vec<_>>().join(" + ")
    });
    let mut caption = vec![tr!(words.language, "booklet-players", players = listed(players))];
    caption.extend(piece_lists(words));
    caption.extend(game.equipment().dice.as_ref().map(|dice| {
        let faces = listed(dice.faces.iter().map(|&face| words.face(face)));
        tr!(words.language, "booklet-dice", count = dice.count, faces = faces)
    }));
    caption.push(words.status(&start));
    let figure = Figure {
        title: String::new(),
        pictures: vec![contents.worded(words, Picture::of(&start)).label(&heading)],
        drawing: TextBoard::new(game, words.language, false).draw(&start),
        caption,
        description: Vec::new(),
    };
    vec![
        Block::Heading(heading),
        Block::Figures(FigureKind::SetUp, vec![figure]),
        Block::Legend(legend(words)),
    ]
}

/// The pieces of each colour. Colours that have the same share a line.
fn piece_lists(words: &Words) -> Vec<String> {
    let (equipment, mut sets) = (words.game.equipment(), Vec::<(Vec<String>, String)>::new());
    for &colour in &equipment.colours {
        let kinds = Kind::first_n(words.game.rulebook().kinds.len());
        let counts = kinds.map(|kind| (kind, equipment.supply(Piece { colour, kind }))).filter(|it| it.1 > 0);
        let set = listed(counts.map(|(kind, count)| format!("{count}×\u{a0}{}", words.kind(kind))));
        match sets.iter_mut().find(|(_, same)| *same == set) {
            Some((colours, _)) => colours.push(words.colour(colour)),
            None => sets.push((vec![words.colour(colour)], set)),
        }
    }
    let line = |(colours, set): &(Vec<String>, String)| match sets.len() {
        1 => tr!(words.language, "booklet-pieces-of-each", pieces = set),
        _ => format!("{}: {set}.", capital(&listed(colours))),
    };
    sets.iter().filter(|(_, set)| !set.is_empty()).map(line).collect()
}

pub(crate) fn credits(words: &Words) -> Vec<Block> {
    let layers = &words.game.rulebook().ruleset.layers;
    let mut credits: Vec<_> =
        layers.iter().filter_map(|layer| Some(words.text(layer.credit.as_ref()?))).collect();
    credits.dedup();
    let heading = (!credits.is_empty()).then(|| Block::Heading(tr!(words.language, "booklet-credits")));
    heading.into_iter().chain(credits.into_iter().map(Block::Text)).collect()
}
