//! A position and an action, as the page shows them. A *spot* is a cell by its name, or a sort of waiting piece.

use interpreter::{Action, Cell, Game, Location, Piece, Position, Stage, TraceEvent};
use notation::{Notation, PositionText};
use pictures::{Picture, PictureLayout, Point, Rect, die_svg};
use render::{Die, Score, Store, Words};
use rules_ir::Fate;
use serde_json::{Value, json};
use session::Step;

pub(super) fn view(words: &Words, position: &Position) -> Value {
    let (game, picture) = (position.game(), Picture::of(position).language(words.language));
    let (layout, is_throw) = (picture.layout(), position.stage() == Stage::Throw);
    let legal =
        position.legal().into_iter().filter(|_| !is_throw).map(|action| offer(words, position, action));
    let names = |stack: Vec<Piece>| stack.into_iter().map(|piece| game.piece_name(piece)).collect::<Vec<_>>();
    let stacks: Vec<_> =
        position.stacks().into_iter().map(|(cell, stack)| (game.cell_name(cell), names(stack))).collect();
    let to_act = position.to_act().map(|player| game.player_name(player));
    let score = |Score { label, player, value }| json!({"label": label, "player": player.map(|player| game.player_name(player)), "value": value});
    json!({
        "position": position.text(),
        "scene": json!([to_act, position.throw(), stacks]).to_string(),
        "picture": picture.svg(),
        "size": [layout.size.x, layout.size.y],
        "spots": spots(words, position, &layout),
        "status": words.status(position),
        "to_act": to_act,
        "must_throw": is_throw,
        "throw": position.throw(),
        "dice": render::dice(position).into_iter().map(|it| die(words, it)).collect::<Value>(),
        "scores": words.scores(position).into_iter().map(score).collect::<Value>(),
        "asked_by": position.asked_by().map(|clause| game.rulebook().clauses[clause].paragraph),
        "legal": legal.collect::<Value>(),
        "places": position.places(),
    })
}

fn die(words: &Words, Die { face, is_spent }: Die) -> Value {
    json!({"picture": die_svg(words, Some(face)), "label": words.face(face), "is_spent": is_spent})
}

fn waiting(game: &Game, piece: Piece) -> String {
    format!("reserve:{}", game.piece_name(piece))
}

fn spots(words: &Words, position: &Position, layout: &PictureLayout) -> Value {
    let game = position.game();
    let spot = |key: &str, rect: Rect, label: String, top: Option<Piece>| {
        let (at, size) = (rect.middle(), rect.size);
        json!({
            "key": key, "x": at.x.round(), "y": at.y.round(), "size": size.x.round(), "height": size.y.round(),
            "label": label,
            "piece": top.map(|piece| game.piece_name(piece)),
            "is_own": top.and_then(|piece| game.equipment().owner(piece.colour)).is_some_and(|owner| Some(owner) == position.to_act()),
        })
    };
    let counted = |piece, count| {
        if count > 1 { format!("{count}× {}", words.piece(piece)) } else { words.piece(piece) }
    };
    let cells = layout.cells().map(|(cell, rect)| {
        let (name, stack) = (game.cell_name(cell), position.stack(cell));
        let runs = stack.chunk_by(|one, other| one == other).rev().map(|run| counted(run[0], run.len()));
        let pieces = runs.collect::<Vec<_>>().join(words.pick(", on ", ", pod ním "));
        spot(
            name,
            rect,
            if stack.is_empty() { name.into() } else { format!("{name}: {pieces}") },
            stack.last().copied(),
        )
    });
    let slots = layout.slots.iter().filter(|slot| slot.count > 0).map(|slot| {
        let label = format!("{}: {}", words.store(&slot.store), counted(slot.piece, slot.count));
        let rect = Rect::around(slot.centre, Point { x: 100.0, y: 100.0 } * slot.scale);
        match slot.store {
            Store::Out => spot(&format!("out:{}", game.piece_name(slot.piece)), rect, label, None),
            _ => spot(&waiting(game, slot.piece), rect, label, Some(slot.piece)),
        }
    });
    cells.chain(slots).collect()
}

/// `piece` is the one that acts, or the one that it becomes.
fn offer(words: &Words, position: &Position, action: Action) -> Value {
    let (game, mut piece) = (position.game(), position.piece_of(action));
    let cell = |cell| Some(game.cell_name(cell).to_owned());
    let (sort, from, to) = match action {
        Action::Move { from, to, promotion, .. } => {
            piece = piece.map(|piece| Piece { kind: promotion.unwrap_or(piece.kind), ..piece });
            ("move", cell(from), cell(to))
        }
        Action::Place { to, .. } => ("place", piece.map(|piece| waiting(game, piece)), cell(to)),
        Action::BearOff { from } => ("off", cell(from), None),
        Action::Remove { cell: from } => ("remove", cell(from), None),
        Action::Choose(interpreter::Chosen::Cell(chosen)) => ("choose", None, cell(chosen)),
        Action::Choose(_) => ("choose", None, None),
        Action::Pass => ("pass", None, None),
        Action::Roll(_) => ("roll", None, None),
    };
    let piece = piece.map(|piece| game.piece_name(piece));
    json!({"text": game.show_action(action), "sort": sort, "from": from, "to": to, "piece": piece, "label": words.action_note(action)})
}

/// An action that was played, with what followed from it.
pub(super) fn step(words: &Words, step: &Step) -> Value {
    let (before, action, after) = (&step.before, step.action, &step.after);
    let game = before.game();
    let faces = match (action, &game.equipment().dice) {
        (Action::Roll(outcome), Some(dice)) => render::faces(before, &dice.outcomes[outcome].faces),
        _ => Vec::new(),
    };
    let event = |event: render::Narration| json!({"text": words.tell(&event), "paragraph": event.paragraph});
    json!({
        "action": offer(words, before, action),
        "player": game.player_name(step.player()),
        "dice": faces.iter().map(|&face| die(words, Die { face, is_spent: false })).collect::<Value>(),
        "faces": faces,
        "through": cells_passed(before, action).into_iter().map(|cell| game.cell_name(cell)).collect::<Value>(),
        "sent": pieces_sent(after),
        "events": words.narrate(after).into_iter().map(event).collect::<Value>(),
    })
}

/// The cells of its route that a piece passes, in their order.
fn cells_passed(position: &Position, action: Action) -> Vec<Cell> {
    let (Action::Move { from, .. } | Action::BearOff { from }, Some(piece)) =
        (action, position.piece_of(action))
    else {
        return Vec::new();
    };
    let progress = |cell| position.game().equipment().progress(piece.colour, cell);
    let mut passed = position.passed_by(action);
    passed.retain(|&cell| progress(cell) > 0);
    passed.sort_by_key(|&cell| (progress(cell) - progress(from)).abs());
    passed
}

/// The pieces that the rules moved, from one spot to another.
fn pieces_sent(position: &Position) -> Value {
    let game = position.game();
    let spot = |piece, place| match place {
        Location::On(cell) => Some(game.cell_name(cell).to_owned()),
        Location::Waiting => Some(waiting(game, piece)),
        Location::Out => None,
    };
    let each = position.trace().iter().filter_map(|entry| {
        let (piece, from, to) = match entry.event {
            TraceEvent::Sent { piece, from, to } => (piece, from, to),
            TraceEvent::Captured { piece, from, fate: Fate::Reserve } => (piece, from, Location::Waiting),
            _ => return None,
        };
        Some(json!({"from": spot(piece, from)?, "to": spot(piece, to)?}))
    });
    each.collect()
}
