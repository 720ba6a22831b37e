//! A picture, put together step by step.

use std::collections::BTreeMap;

use interpreter::{Action, Cell, Colour, Game, Piece, Position};
use layout::Layout;
use render::{Language, PieceCounts, Store, Words};

use crate::annotations::{Annotation, AnnotationStyle};
use crate::counts::{self, Count, OFF_CENTRE};
use crate::pieces::Painter;
use crate::placement::PictureLayout;
use crate::scoreboard::Scoreboard;
use crate::svg::{CELL, LINE_PAINT, document, point, put};
use crate::{board, emblem};

#[derive(Clone)]
pub struct Picture {
    words: Words,
    layout: Layout,
    stacks: BTreeMap<Cell, Vec<Piece>>,
    stores: Vec<(Store, PieceCounts)>,
    /// Kept only for a game with no board, whose picture is its scores.
    position: Option<Position>,
    annotations: Vec<Annotation>,
    label: String,
}

impl Picture {
    /// The board alone, as one would print it to play on.
    pub fn empty(game: &Game) -> Picture {
        Picture {
            words: Words::new(game, Language::English),
            layout: Layout::new(game.rules()),
            stacks: BTreeMap::new(),
            stores: Vec::new(),
            position: None,
            annotations: Vec::new(),
            label: String::new(),
        }
    }

    pub fn of(position: &Position) -> Picture {
        let empty = Picture::empty(position.game());
        Picture {
            stacks: position.stacks().into_iter().collect(),
            stores: render::stores(position, &empty.layout),
            position: render::has_no_board(position.game()).then(|| position.clone()),
            ..empty
        }
    }

    /// The language of its captions, which is otherwise English.
    pub fn language(mut self, language: Language) -> Picture {
        self.words.language = language;
        self
    }

    /// Labels the cells of a track as [`Words::cell`] tells them, and not as they are typed.
    pub fn in_plain_words(self) -> Picture {
        Picture { words: self.words.in_plain_words(), ..self }
    }

    /// Whether any piece is drawn that is not on a cell.
    pub fn has_reserve(&self) -> bool {
        self.stores.iter().any(|(_, pieces)| !pieces.is_empty())
    }

    /// Puts a piece on top of a cell, whatever the rules say.
    pub fn piece(mut self, cell: Cell, piece: Piece) -> Picture {
        self.stacks.entry(cell).or_default().push(piece);
        self
    }

    /// Leaves out the pieces that are not on a cell, and their trays.
    pub fn without_reserve(self) -> Picture {
        Picture { stores: Vec::new(), ..self }
    }

    /// Keeps only those waiting pieces that have a yard on the board.
    pub fn without_trays(mut self) -> Picture {
        self.stores.retain(|(store, _)| *store == Store::Waiting && !self.layout.yards.is_empty());
        self
    }

    pub fn highlight(mut self, cell: Cell, style: AnnotationStyle) -> Picture {
        self.annotations.push(Annotation::Cell(cell, style));
        self
    }

    pub fn number(mut self, cell: Cell, number: i32) -> Picture {
        self.annotations.push(Annotation::Number(cell, number));
        self
    }

    pub fn arrow(mut self, from: Cell, to: Cell, style: AnnotationStyle) -> Picture {
        self.annotations.push(Annotation::Arrow(from, to, style));
        self
    }

    /// An arrow for a move, with a cross at its end if it is refused, and a highlight for another action on a cell.
    pub fn action(self, action: Action, style: AnnotationStyle) -> Picture {
        match action {
            Action::Move { from, to, .. } if style == AnnotationStyle::Refused => {
                self.arrow(from, to, style).highlight(to, style)
            }
            Action::Move { from, to, .. } => self.arrow(from, to, style),
            Action::Place { to: cell, .. }
            | Action::BearOff { from: cell }
            | Action::Remove { cell }
            | Action::Choose(interpreter::Chosen::Cell(cell)) => self.highlight(cell, style),
            Action::Roll(_) | Action::Choose(_) | Action::Pass => self,
        }
    }

    /// What a screen reader says of it. With none, it says nothing.
    pub fn label(self, label: impl Into<String>) -> Picture {
        Picture { label: label.into(), ..self }
    }

    /// Where its cells and waiting pieces are.
    pub fn layout(&self) -> PictureLayout {
        PictureLayout::new(&self.words.game, self.layout.clone(), &self.stores)
    }

    /// It has a `viewBox` and no size, so it fills the width that it is given.
    pub fn svg(&self) -> String {
        let (layout, mut out) = (self.layout(), String::new());
        board::draw(&mut out, &self.words, &layout);
        if let Some(position) = &self.position {
            let faces = render::dice(position).iter().map(|die| die.face).collect();
            let scoreboard =
                Scoreboard { scores: self.words.scores(position), faces, to_act: position.to_act() };
            scoreboard.draw(&mut out, &self.words, &self.layout, layout.board.corner);
        }
        let painter = Painter { game: &self.words.game, layout: &self.layout };
        let mut numbers = Vec::new();
        out.push_str(r#"<g class="pieces">"#);
        for slot in layout.slots.iter().filter(|slot| slot.count > 0) {
            let place = if slot.store == Store::Out { "out" } else { "reserve" };
            painter.standing(&mut out, slot.piece, place, slot.centre, slot.scale * 0.92);
            if slot.count > 1 {
                numbers.push(Count { at: slot.centre + OFF_CENTRE * slot.scale, pieces: slot.count });
            }
        }
        // From the back to the front, since a tall stack reaches into the cell behind it.
        let mut stacks: Vec<_> = self
            .stacks
            .iter()
            .filter_map(|(&cell, stack)| Some((layout.centre(cell)?, layout.spot(cell)?, stack)))
            .collect();
        stacks.sort_by(|one, other| one.0.y.total_cmp(&other.0.y));
        for (centre, spot, stack) in stacks {
            numbers.extend(painter.pile(&mut out, spot, centre, stack));
        }
        out.push_str("</g>");
        for annotation in &self.annotations {
            annotation.draw(&mut out, &layout, |cell| self.stacks.contains_key(&cell));
        }
        counts::draw(&mut out, &numbers);
        document(layout.size, &self.label, &out)
    }
}

/// One piece, in a square of 100.
pub fn piece_svg(game: &Game, piece: Piece) -> String {
    let mut out = String::from(r#"<g transform="translate(50 50)">"#);
    Painter { game, layout: &Layout::new(game.rules()) }.figure(&mut out, piece);
    document(point(CELL, CELL), "", &(out + "</g>"))
}

/// A colour's paint with its emblem, in a square of 100.
pub fn colour_svg(game: &Game, colour: Colour) -> String {
    let (paint, mut out) = (Layout::new(game.rules()).paint(colour), String::new());
    put!(out, r#"<circle cx="50" cy="50" r="46" fill="{paint}" stroke="{LINE_PAINT}" stroke-width="5"/>"#);
    emblem::draw(&mut out, colour, point(50.0, 50.0), 27.0, paint.text_paint());
    document(point(CELL, CELL), "", &out)
}
