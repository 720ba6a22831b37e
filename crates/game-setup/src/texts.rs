//! Works out the phrases that stand in texts.

use core_board::{Colour, Id, NOTHING, Value};
use game_state::{ActiveRules, Fuel};
use rules_ir::{SetExpr, TextPhrase, Type};

use crate::fold::Folder;

/// The values of a phrase: one, or the members of a list or set. `None` if this game has no such thing.
pub type TextValues = Option<Vec<(Type, Value)>>;

/// One entry for each phrase of the rulebook's templates.
pub fn text_values(rules: &ActiveRules) -> Vec<TextValues> {
    let ActiveRules { equipment, options, book, .. } = rules;
    let folder = Folder { equipment, options, fuel: &Fuel::default(), colour: Colour::default() };
    let values = |phrase: &TextPhrase| {
        let mut values: Vec<_> = match phrase {
            TextPhrase::Values(values) => values
                .iter()
                .map(|(ty, value)| Some((*ty, folder.expr(value).constant()?)))
                .collect::<Option<_>>()?,
            TextPhrase::Cells(cells) => {
                let SetExpr::Fixed(cells) = folder.set(cells) else { return None };
                cells.into_iter().map(|cell| (Type::Cell, cell.value())).collect()
            }
            TextPhrase::Unknown => return None,
        };
        values.retain(|&(ty, value)| ty == Type::Number || value != NOTHING);
        (!folder.fuel.is_spent()).then_some(values)
    };
    book.templates.phrases.iter().map(values).collect()
}
