//! The numbered list of legal actions.

use i18n::tr;
use interpreter::{Action, Cell, Chosen, Position};
use notation::Notation;
use render::{WIDTH, Words, pack_lines, width};

use super::shorthand::fold_case_and_accents as fold;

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
            under.map(|piece| format!(" [{}]", tr!(words.language, "play-onto", piece = words.piece(piece))));
        let is_new = |note: &String| {
            !words.game.show_action(action).ends_with(&format!(":{}", note.replace(' ', "_")))
        };
        let name = local_name(words, action).or_else(|| words.action_note(action).filter(is_new));
        let note = name
            .filter(|_| note.is_none() || words.action_note(action).is_some())
            .map(|it| format!(" [{it}]"))
            .or(note);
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

/// The legal choice that a person means by typing only what is chosen. `cell` is the one that `text` names.
pub fn named(words: &Words, position: &Position, text: &str, cell: Option<Cell>) -> Option<Action> {
    position.legal().into_iter().filter(|action| matches!(action, Action::Choose(_))).find(|&action| {
        let written = words.game.show_action(action).replace("choose:", "");
        let mut names = [written].into_iter().chain(words.action_note(action));
        cell.is_some() && cells(action).contains(&cell) || names.any(|name| fold(&name) == fold(text))
    })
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
        Action::Choose(Chosen::Cell(cell)) => [Some(cell), None],
        Action::Roll(_) | Action::Choose(_) | Action::Pass => [None, None],
    }
}
