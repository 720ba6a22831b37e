//! Routes and movements as figures.

use std::collections::{BTreeMap, BTreeSet};

use i18n::tr;
use interpreter::{Action, Cell, Colour, Game};
use layout::{LabelStyle, Layout};
use notation::Notation;
use pictures::{AnnotationStyle, Picture};
use render::{Words, capital};
use rules_ir::{Effect, Fate};

use crate::Contents;
use crate::block::{Block, Figure, FigureKind, listed};
use crate::movement::{Movement, movements, outcomes};

pub(crate) fn blocks(words: &Words, contents: Contents) -> Vec<Block> {
    let found = movements(&words.game);
    if found.is_empty() {
        return Vec::new();
    }
    let is_first = |index: usize| index == 0 || found[index - 1].piece != found[index].piece;
    let each =
        found.iter().enumerate().map(|(index, movement)| figure(words, contents, movement, is_first(index)));
    let figures = route(words, contents, found[0].piece.colour).into_iter().chain(each).collect();
    let has_dice = words.game.equipment().dice.is_some();
    let moves = tr!(words.language, if has_dice { "booklet-key-throws" } else { "booklet-key-moves" });
    let named = words.named_faces().into_iter().map(|it| format!(" {} = {}.", it.face, words.face(it.face)));
    let named: String = named.filter(|_| has_dice).collect();
    let captures = tr!(
        words.language,
        if captures_in_place(words) { "booklet-key-holds" } else { "booklet-key-captures" }
    );
    vec![
        Block::Heading(tr!(words.language, "booklet-movements")),
        Block::Key {
            in_pictures: format!("{moves}{named} {captures}"),
            in_text: has_text_drawing(words).then(|| tr!(words.language, "booklet-key-signs")),
        },
        Block::Figures(FigureKind::Diagram, figures),
    ]
}

/// Whether every piece that is captured stays where it stands.
fn captures_in_place(words: &Words) -> bool {
    let effects = words.game.rulebook().clauses.iter().flat_map(|clause| clause.law.effects());
    let in_place = effects.filter_map(|effect| match effect {
        Effect::Capture(_, fate) => Some(*fate == Fate::InPlace),
        _ => None,
    });
    in_place.min().unwrap_or(false)
}

/// Whether a movement has a drawing in characters. If not, its caption lists the cells.
fn has_text_drawing(words: &Words) -> bool {
    let equipment = words.game.equipment();
    equipment.dice.is_none() && equipment.geometry.tracks().is_empty()
}

fn route(words: &Words, contents: Contents, colour: Colour) -> Option<Figure> {
    let game = &words.game;
    let cells = Some(game.equipment().route(colour)).filter(|route| !route.is_empty())?;
    // Numbered cells show the way by themselves, if everybody goes the same way.
    let layout = Layout::new(game.rules());
    let is_numbered = layout.spots.iter().all(|spot| spot.labels == LabelStyle::Numbers);
    if is_numbered && game.equipment().colours.iter().all(|&other| game.equipment().route(other) == cells) {
        return None;
    }
    let start = contents.worded(words, Picture::empty(game)).highlight(cells[0], AnnotationStyle::Note);
    let picture =
        cells.windows(2).fold(start, |picture, step| picture.arrow(step[0], step[1], AnnotationStyle::Note));
    let caption = match contents.law {
        true => route_in_notation(game, cells) + ".",
        false => {
            let [first, last] = [cells[0], cells[cells.len() - 1]].map(|cell| words.cell(cell));
            tr!(words.language, "booklet-route-plain", count = cells.len(), first = first, last = last)
        }
    };
    let title = tr!(words.language, "booklet-route", colour = words.colour(colour));
    let pictures = vec![picture.label(&title)];
    Some(Figure { title, pictures, drawing: String::new(), caption: vec![caption], description: Vec::new() })
}

fn route_in_notation(game: &Game, cells: &[Cell]) -> String {
    let stem = |cell| game.cell_name(cell).trim_end_matches(|c: char| c.is_ascii_digit());
    let is_square = |cell| game.equipment().geometry.coordinates(cell).is_some();
    let runs = cells.chunk_by(|&one, &next| {
        one.index().abs_diff(next.index()) == 1 && stem(one) == stem(next) && !is_square(one)
    });
    let runs = runs.map(|run| match run {
        [first, _, .., last] => format!("{} … {}", game.cell_name(*first), game.cell_name(*last)),
        _ => listed(run.iter().map(|&cell| game.cell_name(cell))),
    });
    listed(runs)
}

fn figure(words: &Words, contents: Contents, movement: &Movement, is_first: bool) -> Figure {
    let (game, Movement { piece, origin, hurdles, moves, captures }) = (&words.game, movement);
    // Without the law, a title names only a square. The picture shows where any other cell is.
    let names_origin = if has_text_drawing(words) { !is_first } else { contents.law };
    let mut title = capital(&words.kind(piece.kind));
    if !hurdles.is_empty() {
        title = tr!(words.language, "booklet-movement-among-others", kind = title);
    } else if names_origin {
        title = tr!(words.language, "booklet-movement-from", kind = title, cell = game.cell_name(*origin));
    }
    if game.equipment().dice.as_ref().is_some_and(|dice| dice.apart) {
        let throw = game.show_outcome(outcomes(game)[0]);
        title = tr!(words.language, "booklet-movement-after-throw", movement = title, throw = throw);
    }
    let mut picture = contents.worded(words, Picture::empty(game)).piece(*origin, *piece).label(&title);
    picture = hurdles.iter().fold(picture, |picture, &(hurdle, cell)| picture.piece(cell, hurdle));
    picture = captures.iter().fold(picture, |picture, &cell| picture.highlight(cell, AnnotationStyle::Note));
    picture = moves.iter().fold(picture, |picture, (&cell, outcomes)| {
        match game.equipment().dice.as_ref().zip(outcomes.first()) {
            Some((dice, &outcome)) if !dice.apart => picture.number(cell, dice.outcomes[outcome].sum),
            _ => picture.highlight(cell, AnnotationStyle::Legal),
        }
    });
    let mut figure = Figure {
        title,
        pictures: vec![picture],
        drawing: String::new(),
        caption: Vec::new(),
        description: Vec::new(),
    };
    if has_text_drawing(words) {
        figure.drawing = drawing(words, movement);
        return figure;
    }
    let [entries, moves, captures] = cell_lists(words, contents, movement);
    figure.caption.extend(entries);
    if contents.law {
        figure.caption.extend(moves.into_iter().chain(captures));
    } else {
        // These lists are long in words, and the picture says the same.
        let origin = tr!(words.language, "booklet-starts-from-plain", cell = words.cell(*origin));
        figure.description.extend([origin].into_iter().chain(moves).chain(captures));
    }
    figure
}

/// A sentence each for the cells where it enters, goes and captures, if there are any.
fn cell_lists(words: &Words, contents: Contents, movement: &Movement) -> [Option<String>; 3] {
    let (game, mut entries) = (&words.game, BTreeMap::<Cell, BTreeSet<usize>>::new());
    for outcome in outcomes(game) {
        for imagined in game.imagine(&[(movement.piece, None)], outcome).unwrap_or_default() {
            if let Action::Place { to, .. } = imagined.action {
                entries.entry(to).or_default().insert(outcome);
            }
        }
    }
    let name = |cell| if contents.law { game.cell_name(cell).into() } else { words.cell(cell) };
    let by_throw = |cells: &BTreeMap<Cell, BTreeSet<usize>>| {
        let mut cells: Vec<_> = cells.iter().collect();
        cells.sort_by_key(|(_, outcomes)| outcomes.first());
        contents.list(cells.into_iter().map(|(&cell, outcomes)| {
            let throws = || listed(outcomes.iter().map(|&outcome| throw(words, outcome)));
            match game.equipment().dice {
                Some(_) if contents.law => format!("{} ({})", name(cell), throws()),
                Some(_) => tr!(words.language, "booklet-cell-by-throw", cell = name(cell), throws = throws()),
                None => name(cell),
            }
        }))
    };
    let sentence = |[with_law, plain]: [&str; 2], cells: String| {
        (!cells.is_empty())
            .then(|| tr!(words.language, if contents.law { with_law } else { plain }, cells = cells))
    };
    let captures = match captures_in_place(words) {
        true => ["booklet-holds-on", "booklet-holds-on-plain"],
        false => ["booklet-captures-on", "booklet-captures-on-plain"],
    };
    [
        sentence(["booklet-enters-on", "booklet-enters-on-plain"], by_throw(&entries)),
        sentence(["booklet-goes-to", "booklet-goes-to-plain"], by_throw(&movement.moves)),
        sentence(captures, contents.list(movement.captures.iter().map(|&cell| name(cell)))),
    ]
}

/// The face of a single die goes by its name, if it has one.
fn throw(words: &Words, outcome: usize) -> String {
    match &words.game.equipment().dice {
        Some(dice) if dice.count == 1 => words.face(dice.outcomes[outcome].sum),
        _ => words.game.show_outcome(outcome),
    }
}

fn drawing(words: &Words, movement: &Movement) -> String {
    let geometry = &words.game.equipment().geometry;
    let Some(size) = geometry.grid() else { return String::new() };
    let sign = |cell: Cell| {
        let is_hurdle = movement.hurdles.iter().any(|&(_, at)| at == cell);
        match (movement.moves.contains_key(&cell), movement.captures.contains(&cell)) {
            _ if cell == movement.origin => " @",
            (_, true) if is_hurdle => " X",
            _ if is_hurdle => " #",
            (true, true) => " *",
            (true, false) => " o",
            (false, true) => " x",
            (false, false) => " .",
        }
    };
    // Each rank of hexagons lies half a cell to the right of the one below.
    let row = |rank| {
        let shift = " ".repeat(if geometry.is_hexagonal() { rank as usize } else { 0 });
        shift
            + &(1..=size.files).map(|file| geometry.square(file, rank).map_or("  ", sign)).collect::<String>()
    };
    let rows: Vec<_> = (1..=size.ranks).rev().map(row).collect();
    let indent = rows.iter().filter_map(|row| row.find(|sign| sign != ' ')).min().unwrap_or(0);
    rows.iter().map(|row| row.get(indent..).unwrap_or("").trim_end()).collect::<Vec<_>>().join("\n")
}
