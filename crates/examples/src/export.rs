//! Writes a position and some actions as an example for a rule file.

use interpreter::{Action, Position};
use notation::{Notation, PositionText};
use serde_yaml::{Mapping, Value};

/// With more legal actions than this, an example does not list them.
const LISTED_ACTIONS: usize = 12;

/// An item for a paragraph's `examples` that plays `actions` from `position`, and expects what the rules now
/// make of them. It ends at the first action that cannot be played, and expects that one to be refused.
pub fn as_example(position: &Position, actions: &[Action]) -> String {
    let game = position.game();
    let shown =
        |actions: &[Action]| actions.iter().map(|&it| game.show_action(it)).collect::<Vec<_>>().join(" ");
    let (mut after, mut played) = (position.clone(), 0);
    while let Some(Ok(next)) = actions.get(played).map(|&action| after.after(action)) {
        (after, played) = (next, played + 1);
    }
    let (legal, from) = (after.legal(), position.text());
    let is_choice = !matches!(legal.first(), None | Some(Action::Roll(_)));

    let mut example = Mapping::new();
    let mut add = |key: &str, value: Value| {
        if value.as_str() != Some("") && !value.as_mapping().is_some_and(Mapping::is_empty) {
            example.insert(key.into(), value);
        }
    };
    let set = game.settings().into_iter().map(|setting| (setting.name.into(), plain(setting.value)));
    add("set", Value::Mapping(set.collect()));
    if !game.start().is_ok_and(|start| start.text() == from) {
        add("from", from.into());
    }
    add("play", shown(&actions[..played]).into());
    match actions.get(played).filter(|action| !legal.contains(action)) {
        Some(&refused) => add("refused", shown(&[refused]).into()),
        None if is_choice && (played == 0 || legal.len() <= LISTED_ACTIONS) => {
            add("only", shown(&legal).into())
        }
        None => {}
    }
    add("then", changes(position, &after).into());
    if let Some(player) = after.to_act() {
        add("to_act", game.player_name(player).into());
    }
    let places = game.equipment().each_player().zip(after.result().unwrap_or_default());
    add(
        "result",
        Value::Mapping(places.map(|(who, place)| (game.player_name(who).into(), place.into())).collect()),
    );
    serde_yaml::to_string(&[example]).unwrap_or_default()
}

/// A number or a truth needs no quotes.
fn plain(value: String) -> Value {
    let number = value.parse::<i32>().ok().filter(|number| number.to_string() == value).map(Value::from);
    number.or(value.parse::<bool>().ok().map(Value::from)).unwrap_or(value.into())
}

/// The words for the cells whose pieces differ.
fn changes(before: &Position, after: &Position) -> String {
    let game = after.game();
    let cells = game.equipment().geometry.cells().into_iter();
    let words = cells.filter(|&cell| before.stack(cell) != after.stack(cell)).map(|cell| {
        let stack: Vec<_> = after.stack(cell).into_iter().map(|piece| game.piece_name(piece)).collect();
        format!("{}={}", game.cell_name(cell), stack.join("/"))
    });
    words.collect::<Vec<_>>().join(" ")
}
