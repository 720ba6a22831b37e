//! The numbered list of legal actions.

use interpreter::{Action, Cell, Position};
use notation::Notation;
use render::{WIDTH, Words, pack_lines, width};

/// With no more actions than this, each says what it would land on.
const MAX_ANNOTATED: usize = 8;

/// The legal actions in columns: all, or those that begin or end on one cell. Their numbers are the same
/// either way.
pub fn listed(words: &Words, position: &Position, cell: Option<Cell>) -> Vec<String> {
    let legal = position.legal();
    let digits = legal.len().to_string().len();
    let shown: Vec<_> = (1..)
        .zip(legal)
        .filter(|(_, action)| cell.is_none_or(|cell| cells(*action).contains(&Some(cell))))
        .collect();
    let item = |&(number, action): &(usize, Action)| {
        let [from, to] = cells(action);
        let under =
            to.filter(|_| shown.len() <= MAX_ANNOTATED && to != from).and_then(|to| position.stack(to).pop());
        let note =
            under.map(|piece| format!(" [{} {}]", words.pick("onto", "tam stojí"), words.piece(piece)));
        let note = note.or_else(|| local_name(words, action).map(|name| format!(" [{name}]")));
        format!(" {number:>digits$}) {}{}", words.game.show_action(action), note.unwrap_or_default())
    };
    let items: Vec<_> = shown.iter().map(item).collect();
    let widest = if shown.len() <= MAX_ANNOTATED {
        0
    } else {
        items.iter().map(|item| width(item)).max().unwrap_or(0)
    };
    let padded =
        items.into_iter().map(|item| format!("{item}{}", " ".repeat(widest.saturating_sub(width(&item)))));
    pack_lines(padded, " ", WIDTH).into_iter().map(|line| line.trim_end().to_owned()).collect()
}

/// What players call the kind that an action names, if that is another word.
fn local_name(words: &Words, action: Action) -> Option<String> {
    let (Action::Place { kind, .. } | Action::Move { promotion: Some(kind), .. }) = action else {
        return None;
    };
    Some(words.kind(kind)).filter(|name| name.replace(' ', "_") != words.game.kind_name(kind))
}

/// The cell that an action leaves, and the one that it reaches.
fn cells(action: Action) -> [Option<Cell>; 2] {
    match action {
        Action::Move { from, to, .. } => [Some(from), Some(to)],
        Action::BearOff { from } | Action::Remove { cell: from } => [Some(from), None],
        Action::Place { to, .. } => [None, Some(to)],
        Action::Roll(_) | Action::Choose(_) | Action::Pass => [None, None],
    }
}
