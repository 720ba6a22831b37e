//! A picture, put together step by step.

use std::collections::BTreeMap;

use interpreter::{Action, Game, Id, Piece, Position};
use render::Layout;

use crate::notes::{Note, Tone};
use crate::pieces::{Painter, count};
use crate::plan::Plan;
use crate::svg::{CELL, INK, document, point, put};
use crate::{board, emblem};

#[derive(Clone)]
pub struct Picture {
    game: Game,
    stacks: BTreeMap<Id, Vec<Piece>>,
    reserve: Option<BTreeMap<Piece, usize>>,
    notes: Vec<Note>,
    label: String,
}

impl Picture {
    /// The board alone, as one would print it to play on.
    pub fn empty(game: &Game) -> Picture {
        Picture {
            game: game.clone(),
            stacks: BTreeMap::new(),
            reserve: None,
            notes: Vec::new(),
            label: String::new(),
        }
    }

    pub fn of(position: &Position) -> Picture {
        let stacks = position.stacks().into_iter().collect();
        Picture { stacks, reserve: Some(position.reserve()), ..Picture::empty(position.game()) }
    }

    /// Puts a piece on top of a cell, whatever the rules say.
    pub fn piece(mut self, cell: Id, piece: Piece) -> Picture {
        self.stacks.entry(cell).or_default().push(piece);
        self
    }

    /// Leaves out the waiting pieces and their trays.
    pub fn without_reserve(self) -> Picture {
        Picture { reserve: None, ..self }
    }

    pub fn highlight(mut self, cell: Id, tone: Tone) -> Picture {
        self.notes.push(Note::Cell(cell, tone));
        self
    }

    pub fn number(mut self, cell: Id, number: i32) -> Picture {
        self.notes.push(Note::Number(cell, number));
        self
    }

    pub fn arrow(mut self, from: Id, to: Id, tone: Tone) -> Picture {
        self.notes.push(Note::Arrow(from, to, tone));
        self
    }

    /// An arrow for a move, with a cross at its end if it is refused, and a highlight for another action on a cell.
    pub fn action(self, action: Action, tone: Tone) -> Picture {
        match action {
            Action::Move { from, to, .. } if tone == Tone::Refused => {
                self.arrow(from, to, tone).highlight(to, tone)
            }
            Action::Move { from, to, .. } => self.arrow(from, to, tone),
            Action::Place { to: cell, .. } | Action::BearOff { from: cell } | Action::Remove { cell } => {
                self.highlight(cell, tone)
            }
            Action::Roll(_) | Action::Pass => self,
        }
    }

    /// What a screen reader says of it. With none, it says nothing.
    pub fn label(self, label: impl Into<String>) -> Picture {
        Picture { label: label.into(), ..self }
    }

    /// Where its cells and waiting pieces are.
    pub fn plan(&self) -> Plan {
        Plan::new(&self.game, self.reserve.as_ref())
    }

    /// It has a `viewBox` and no size, so it fills the width that it is given.
    pub fn svg(&self) -> String {
        let (plan, mut out) = (self.plan(), String::new());
        board::draw(&mut out, &self.game, &plan);
        let painter = Painter { game: &self.game, layout: &plan.layout };
        out.push_str(r#"<g class="pieces">"#);
        for berth in plan.berths.iter().filter(|berth| berth.count > 0) {
            painter.standing(&mut out, berth.piece, "reserve", berth.centre, berth.scale * 0.92);
            if berth.count > 1 {
                count(&mut out, berth.centre - point(30.0, 28.0) * berth.scale, berth.count);
            }
        }
        // From the back to the front, since a tall stack reaches into the cell behind it.
        let mut stacks: Vec<_> =
            self.stacks.iter().filter_map(|(&cell, stack)| Some((plan.centre(cell)?, cell, stack))).collect();
        stacks.sort_by(|one, other| one.0.y.total_cmp(&other.0.y));
        for (centre, cell, stack) in stacks {
            painter.stack(&mut out, self.game.cell_name(cell), centre, stack);
        }
        out.push_str("</g>");
        for note in &self.notes {
            note.draw(&mut out, &plan, |cell| self.stacks.contains_key(&cell));
        }
        document(plan.size, &self.label, &out)
    }
}

/// One piece, in a square of 100.
pub fn portrait(game: &Game, piece: Piece) -> String {
    let mut out = String::from(r#"<g transform="translate(50 50)">"#);
    Painter { game, layout: &Layout::new(game) }.figure(&mut out, piece);
    document(point(CELL, CELL), "", &(out + "</g>"))
}

/// A colour's paint with its emblem, in a square of 100.
pub fn badge(game: &Game, colour: Id) -> String {
    let (paint, mut out) = (Layout::new(game).paint(colour), String::new());
    put!(out, r#"<circle cx="50" cy="50" r="46" fill="{paint}" stroke="{INK}" stroke-width="5"/>"#);
    emblem::draw(&mut out, colour, point(50.0, 50.0), 27.0, paint.ink());
    document(point(CELL, CELL), "", &out)
}
