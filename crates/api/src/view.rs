//! A position and an action, as the page shows them. A *spot* is a cell by its name, or a sort of waiting piece.

use i18n::tr;
use interpreter::{Action, Cell, Game, Location, Piece, Position, Stage, TraceEvent};
use notation::{Notation, PositionText};
use pictures::{Picture, PictureLayout, Point, Rect, die_svg};
use render::{NarrationKind, Store, Words};
use rules_ir::Fate;
use serde::Serialize;
use ts_rs::TS;

/// What the key of a waiting piece's spot begins with.
pub(crate) const WAITING: &str = "reserve:";

#[derive(Serialize, TS)]
pub(crate) struct View {
    position: String,
    /// What a player sees of the position, to compare it under other rules.
    scene: String,
    picture: String,
    size: (f64, f64),
    spots: Vec<Spot>,
    status: String,
    to_act: Option<String>,
    must_throw: bool,
    dice: Vec<Die>,
    scores: Vec<Score>,
    /// The paragraph whose question is open.
    asked_by: Option<usize>,
    legal: Vec<Offer>,
    places: Vec<u8>,
}

#[derive(Serialize, TS)]
struct Spot {
    key: String,
    x: f64,
    y: f64,
    size: f64,
    height: f64,
    label: String,
    piece: Option<String>,
    is_own: bool,
}

#[derive(Serialize, TS)]
struct Score {
    label: String,
    player: Option<String>,
    value: i32,
}

#[derive(Serialize, TS)]
pub(crate) struct Die {
    picture: String,
    label: String,
    is_spent: bool,
}

/// An action, with the keys of its spots.
#[derive(Serialize, TS)]
pub(crate) struct Offer {
    /// In notation, which a player never sees.
    text: String,
    label: String,
    #[ts(type = r#""move" | "place" | "off" | "remove" | "pass" | "roll" | "choose""#)]
    sort: &'static str,
    from: Option<String>,
    to: Option<String>,
    /// The one that acts, or the one that it becomes.
    piece: Option<String>,
    /// What is chosen, or what tells a move from others with the same ends.
    note: Option<String>,
}

/// An action that was played, with what followed from it.
#[derive(Serialize, TS)]
pub(crate) struct Step {
    action: Offer,
    player: String,
    dice: Vec<Die>,
    through: Vec<String>,
    /// The pieces that the rules moved, each from one spot to another.
    sent: Vec<(String, String)>,
    events: Vec<StepEvent>,
}

#[derive(Serialize, TS)]
struct StepEvent {
    text: String,
    paragraph: usize,
    /// Whether it still matters some actions later, as a lost piece does and a second throw does not.
    is_lasting: bool,
}

impl View {
    pub fn new(words: &Words, position: &Position) -> View {
        View::with_picture(words, position, Picture::of(position))
    }

    pub fn with_picture(words: &Words, position: &Position, picture: Picture) -> View {
        let (game, picture) = (position.game(), picture.language(words.language).in_plain_words());
        let (layout, must_throw) = (picture.layout(), position.stage() == Stage::Throw);
        let legal = position.legal().into_iter().filter(|_| !must_throw);
        let names = |stack: Vec<Piece>| stack.into_iter().map(|it| game.piece_name(it)).collect::<Vec<_>>();
        let stacks: Vec<_> =
            position.stacks().into_iter().map(|(cell, stack)| (game.cell_name(cell), names(stack))).collect();
        let name = |player| game.player_name(player).to_owned();
        let to_act = position.to_act().map(name);
        let score =
            |it: render::Score| Score { label: it.label, player: it.player.map(name), value: it.value };
        View {
            position: position.text(),
            scene: format!("{:?}", (&to_act, position.throw(), stacks)),
            picture: picture.svg(),
            size: (layout.size.x.into(), layout.size.y.into()),
            spots: spots(words, position, &layout),
            status: words.status(position),
            to_act,
            must_throw,
            dice: render::dice(position).into_iter().map(|it| Die::new(words, it)).collect(),
            scores: words.scores(position).into_iter().map(score).collect(),
            asked_by: position.asked_by().map(|clause| game.rulebook().clauses[clause].paragraph),
            legal: legal.map(|action| Offer::new(words, position, action)).collect(),
            places: position.places(),
        }
    }
}

impl Die {
    fn new(words: &Words, render::Die { face, is_spent }: render::Die) -> Die {
        Die { picture: die_svg(words, Some(face)), label: words.face(face), is_spent }
    }

    /// The dice that an action throws, if it is a throw.
    pub fn thrown(words: &Words, before: &Position, action: Action) -> Vec<Die> {
        let (Action::Roll(outcome), Some(dice)) = (action, &before.game().equipment().dice) else {
            return Vec::new();
        };
        let faces = render::faces(before, &dice.outcomes[outcome].faces).into_iter();
        faces.map(|face| Die::new(words, render::Die { face, is_spent: false })).collect()
    }
}

fn waiting(game: &Game, piece: Piece) -> String {
    format!("{WAITING}{}", game.piece_name(piece))
}

fn spots(words: &Words, position: &Position, layout: &PictureLayout) -> Vec<Spot> {
    let game = position.game();
    let owner = |piece: Piece| game.equipment().owner(piece.colour);
    let spot = |key: &str, rect: Rect, label: String, top: Option<Piece>| Spot {
        key: key.into(),
        x: rect.middle().x.round().into(),
        y: rect.middle().y.round().into(),
        size: rect.size.x.round().into(),
        height: rect.size.y.round().into(),
        label,
        piece: top.map(|piece| game.piece_name(piece)),
        is_own: top.and_then(owner).is_some_and(|owner| Some(owner) == position.to_act()),
    };
    let counted = |piece, count| {
        if count > 1 { format!("{count}× {}", words.piece(piece)) } else { words.piece(piece) }
    };
    let cells = layout.cells().map(|(cell, rect)| {
        let (name, stack) = (words.cell(cell), position.stack(cell));
        let runs = stack.chunk_by(|one, other| one == other).rev().map(|run| counted(run[0], run.len()));
        let pieces =
            runs.reduce(|above, below| tr!(words.language, "api-stacked", above = above, below = below));
        let label = pieces.map_or(name.clone(), |pieces| format!("{name}: {pieces}"));
        spot(game.cell_name(cell), rect, label, stack.last().copied())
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

impl Offer {
    pub fn new(words: &Words, position: &Position, action: Action) -> Offer {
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
        let (text, label) = (game.show_action(action), words.action(position, action));
        let piece = piece.map(|piece| game.piece_name(piece));
        Offer { text, label, sort, from, to, piece, note: words.action_note(action) }
    }
}

impl Step {
    pub fn new(words: &Words, step: &session::Step) -> Step {
        let (before, action, after) = (&step.before, step.action, &step.after);
        let game = before.game();
        let event = |event: render::Narration| StepEvent {
            text: words.tell(&event),
            paragraph: event.paragraph,
            is_lasting: matches!(event.kind, NarrationKind::Piece | NarrationKind::Ending),
        };
        Step {
            action: Offer::new(words, before, action),
            player: game.player_name(step.player()).into(),
            dice: Die::thrown(words, before, action),
            through: cells_passed(before, action)
                .into_iter()
                .map(|cell| game.cell_name(cell).into())
                .collect(),
            sent: pieces_sent(after),
            events: words.narrate(after).into_iter().map(event).collect(),
        }
    }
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

fn pieces_sent(position: &Position) -> Vec<(String, String)> {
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
        Some((spot(piece, from)?, spot(piece, to)?))
    });
    each.collect()
}
