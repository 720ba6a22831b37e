//! What stands around the rules: the house rules and options in force, the set-up, and the credits.

use diagnostics::printable;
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
        blocks.push(Block::Aside(format!("{} {names}.", words.pick("Based on", "Vychádza z hry"))));
    }
    blocks.extend([set_up(words), house_rules(words), options(words, contents)].into_iter().flatten());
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
    let head = words.pick(["House rule", "See", "What it does"], ["Domáce pravidlo", "Pozri", "Čo mení"]);
    let mut blocks = table(words.pick("House rules", "Domáce pravidlá"), &head, overlays.map(row).collect());
    let precedence = words.pick(
        "Where a house rule differs from an option or from a rule of the game, the house rule holds.",
        "Kde sa domáce pravidlo líši od voľby alebo od pravidla hry, platí domáce pravidlo.",
    );
    blocks.extend((!blocks.is_empty()).then(|| Block::Aside(precedence.into())));
    blocks
}

/// The name of an option stands beside the law that uses it. Without the law, its text alone says what it is.
fn options(words: &Words, contents: Contents) -> Vec<Block> {
    let rows = words.game.rulebook().options.iter().zip(words.game.options()).map(|(option, &value)| {
        let mut in_force = words.option_value(option, value);
        if value != option.default {
            in_force += &format!(
                " ({} {})",
                words.pick("usually", "zvyčajne"),
                words.option_value(option, option.default)
            );
        }
        match (words.option_text(option), contents.law) {
            (text, true) => vec![printable(&option.name), in_force, text.unwrap_or_default()],
            (Some(text), false) => vec![text.trim_end_matches('.').to_owned(), in_force],
            (None, false) => vec![capital(&words.word(&option.name)), in_force],
        }
    });
    let head = words.pick(["Option", "Value", "Meaning"], ["Voľba", "Hodnota", "Význam"]);
    table(words.pick("Options", "Voľby"), &head[..if contents.law { 3 } else { 2 }], rows.collect())
}

fn table(heading: &str, head: &[&str], rows: Vec<Vec<String>>) -> Vec<Block> {
    if rows.is_empty() {
        return Vec::new();
    }
    vec![
        Block::Heading(heading.into()),
        Block::Table { head: head.iter().map(|&it| it.into()).collect(), rows },
    ]
}

fn set_up(words: &Words) -> Vec<Block> {
    let (game, heading) = (&words.game, words.pick("Set-up", "Príprava hry"));
    let start = match game.start() {
        Ok(start) => start,
        Err(error) => {
            let cannot = words.pick("The game cannot begin", "Hra sa nedá začať");
            return vec![
                Block::Heading(heading.into()),
                Block::Text(printable(&format!("{cannot}: {}", error.message()))),
            ];
        }
    };
    let (later, from_first) = game.equipment().players.split_at(game.equipment().first.index());
    let players = from_first.iter().chain(later).map(|player| {
        player.colours.iter().map(|&colour| words.colour(colour)).collect::<Vec<_>>().join(" + ")
    });
    let mut caption =
        vec![format!("{}: {}.", words.pick("Players, in order", "Poradie hráčov"), listed(players))];
    caption.extend(piece_lists(words));
    caption.extend(game.equipment().dice.as_ref().map(|dice| {
        let faces = listed(dice.faces.iter().map(|&face| words.face(face)));
        match dice.count {
            1 => format!("{} {faces}.", words.pick("One die, with the faces", "Jedna kocka s číslami")),
            count => words.pick(
                format!("{count} dice, each with the faces {faces}."),
                format!("Počet kociek: {count}, každá s číslami {faces}."),
            ),
        }
    }));
    caption.push(words.status(&start));
    let figure = Figure {
        title: String::new(),
        pictures: vec![Picture::of(&start).language(words.language).label(heading)],
        drawing: TextBoard::new(game, words.language, false).draw(&start),
        caption,
    };
    vec![
        Block::Heading(heading.into()),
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
    let each = words.pick("Each colour has", "Každá farba má");
    let owners = |colours: &[String]| if sets.len() == 1 { each.into() } else { capital(&listed(colours)) };
    let sets = sets.iter().filter(|(_, set)| !set.is_empty());
    sets.map(|(colours, set)| format!("{}: {set}.", owners(colours))).collect()
}

pub(crate) fn credits(words: &Words) -> Vec<Block> {
    let layers = &words.game.rulebook().ruleset.layers;
    let mut credits: Vec<_> =
        layers.iter().filter_map(|layer| Some(words.text(layer.credit.as_ref()?))).collect();
    credits.dedup();
    let heading = (!credits.is_empty()).then(|| Block::Heading(words.pick("Credits", "Pôvod hry").into()));
    heading.into_iter().chain(credits.into_iter().map(Block::Text)).collect()
}
