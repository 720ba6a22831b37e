//! The values that a blank can have in a game, and what players call them.

use std::collections::BTreeSet;

use interpreter::{Colour, Game};
use notation::Notation;
use render::Words;
use rules_ir::Law;

use crate::cells;
use crate::data::{Alternative, Blank, Sort};

pub(crate) fn values(game: &Game, blank: &Blank) -> Vec<String> {
    let equipment = game.equipment();
    let colour_name = |&colour: &Colour| game.colour_name(colour).to_owned();
    let mut values: Vec<String> = match blank.sort {
        Sort::Cells => return cells::allowed(game, blank),
        Sort::Choice => blank.choices.iter().map(|choice| choice.value.clone()).collect(),
        Sort::Number => blank.numbers.iter().map(usize::to_string).collect(),
        Sort::Pieces => {
            let owned = |player| {
                equipment.pieces.iter().filter(|(it, _)| equipment.owner(it.colour) == Some(player)).count()
            };
            (1..equipment.each_player().map(owned).min().unwrap_or(0)).map(|it| it.to_string()).collect()
        }
        Sort::Throw => {
            let sums: BTreeSet<_> =
                equipment.dice.iter().flat_map(|it| &it.outcomes).map(|it| it.sum).collect();
            sums.iter().map(i32::to_string).collect()
        }
        Sort::Kind => kinds(game).collect(),
        Sort::KindWithParagraph => kinds(game).filter(|kind| paragraph_allows(game, kind)).collect(),
        Sort::Colour => equipment.players.iter().flat_map(|side| &side.colours).map(colour_name).collect(),
        Sort::Player => equipment.players.iter().map(|side| colour_name(&side.colours[0])).collect(),
    };
    values.retain(|value| !blank.except.contains(value));
    values
}

/// Those that some player has in the box.
fn kinds(game: &Game) -> impl Iterator<Item = String> {
    let equipment = game.equipment();
    let owned = equipment.pieces.iter().filter(|(piece, _)| equipment.owner(piece.colour).is_some());
    let kinds: BTreeSet<_> = owned.map(|(piece, _)| piece.kind).collect();
    kinds.into_iter().map(|kind| game.kind_name(kind).to_owned())
}

fn paragraph_allows(game: &Game, name: &str) -> bool {
    let book = game.rulebook();
    let mut allows = book.clauses.iter().filter(|clause| matches!(clause.law, Law::Allow(..)));
    allows.any(|clause| book.ruleset.paragraphs[clause.paragraph].name.value == name)
}

pub(crate) fn alternative<'a>(blank: &'a Blank, value: &str) -> Option<&'a Alternative> {
    blank.choices.iter().find(|choice| choice.value == value)
}

pub(crate) fn label(words: &Words, blank: &Blank, value: &str) -> String {
    let game = &words.game;
    let label = match blank.sort {
        Sort::Choice => alternative(blank, value).map(|choice| choice.label.get(words.language).to_owned()),
        Sort::Kind | Sort::KindWithParagraph => Some(words.word(value)),
        Sort::Colour | Sort::Player => {
            let mut colours = game.equipment().colours.iter().copied();
            colours.find(|&colour| game.colour_name(colour) == value).map(|colour| words.colour(colour))
        }
        Sort::Number | Sort::Pieces | Sort::Throw | Sort::Cells => None,
    };
    label.unwrap_or_else(|| value.to_owned())
}
