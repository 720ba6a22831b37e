//! What stands around the rules: the house rules and options in force, the set-up, and the credits.

use diagnostics::printable;
use interpreter::{Colour, Game, Kind, Piece};
use notation::Diagnose;
use pictures::{Picture, legend, piece_svg};
use render::{TextBoard, Words};
use rules_ir::{OptionValues, Type};

use crate::block::{Block, Figure, FigureKind, capital, listed};

pub(crate) fn blocks(words: &Words) -> Vec<Block> {
    let rules = &words.game.rulebook().ruleset;
    let mut blocks: Vec<_> = rules.about.iter().map(|about| Block::Text(words.text(about))).collect();
    let family: Vec<_> = rules.layers.iter().filter(|layer| !layer.is_overlay).collect();
    if let [parents @ .., _] = &family[..]
        && !parents.is_empty()
    {
        let names = listed(parents.iter().rev().map(|layer| printable(&layer.name)));
        blocks.push(Block::Aside(format!("{} {names}.", words.pick("Based on", "Vychádza z pravidiel"))));
    }
    blocks.extend([house_rules(words), options(words), set_up(words)].into_iter().flatten());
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
    table(words.pick("House rules", "Domáce pravidlá"), head, overlays.map(row).collect())
}

fn options(words: &Words) -> Vec<Block> {
    let book = words.game.rulebook();
    let rows = book.options.iter().zip(words.game.options()).map(|(option, &value)| {
        let shown = |value| match (option.ty, &option.values) {
            (Type::Colour, OptionValues::Listed(_)) => words.colour(Colour::new(value as usize)),
            (Type::Kind, OptionValues::Listed(_)) => words.kind(Kind::new(value as usize)),
            _ => printable(&option.show(value)),
        };
        let mut in_force = shown(value);
        if value != option.default {
            in_force += &format!(" ({} {})", words.pick("usually", "zvyčajne"), shown(option.default));
        }
        let text = book.ruleset.options.get(&option.name).and_then(|spec| spec.text.as_ref());
        vec![printable(&option.name), in_force, text.map_or(String::new(), |text| words.text(text))]
    });
    let head = words.pick(["Option", "Value", "Meaning"], ["Voľba", "Hodnota", "Význam"]);
    table(words.pick("Options", "Voľby"), head, rows.collect())
}

fn table(heading: &str, head: [&str; 3], rows: Vec<Vec<String>>) -> Vec<Block> {
    if rows.is_empty() {
        return Vec::new();
    }
    vec![Block::Heading(heading.into()), Block::Table { head: head.map(String::from).into(), rows }]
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
    let players = game.equipment().players.iter().map(|player| {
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

pub(crate) fn tokens(game: &Game) -> Vec<String> {
    game.equipment().pieces.iter().map(|&(piece, _)| piece_svg(game, piece)).collect()
}
