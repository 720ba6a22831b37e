//! Actions, positions and FEN as text. Internal to Pravidla.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod action_list;
mod actions;
mod algebraic;
mod epd;
mod errors;
mod fen;
mod names;
mod pending;
mod pgn;
mod read;
mod show;
mod word;

use std::ops::Range;

use core_board::{Cell, Colour, Kind, Piece, Player};
use diagnostics::PlayerMessage;
use interpreter::{Action, Chosen, Game, Position, RuntimeError};

pub use action_list::{ActionList, ListedAction};
pub use errors::Diagnose;
pub use show::{PositionText, PositionWord};

/// Bytes in a position or an action.
pub const MOST_BYTES: usize = 1 << 20;

/// A position or an action that cannot be read.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct NotationError {
    pub message: String,
    /// The bytes of the text that are to blame.
    pub range: Range<usize>,
    pub help: Option<String>,
    /// The message for any language, where it is one for players.
    pub for_players: Option<Box<PlayerMessage>>,
    /// The hole in the rules, where they are to blame and the text is not.
    pub runtime_error: Option<Box<RuntimeError>>,
}

impl NotationError {
    pub fn new(message: impl Into<String>, range: Range<usize>) -> Self {
        NotationError { message: message.into(), range, help: None, for_players: None, runtime_error: None }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        NotationError { help: Some(help.into()), ..self }
    }

    fn tell(self, message: PlayerMessage) -> Self {
        NotationError { for_players: Some(Box::new(message)), ..self }
    }
}

type Read<T> = Result<T, NotationError>;

/// A game's names and texts.
pub trait Notation {
    fn game(&self) -> &Game;

    fn colour_name(&self, colour: Colour) -> &str {
        &self.game().rulebook().colours[colour.index()]
    }

    fn kind_name(&self, kind: Kind) -> &str {
        &self.game().rulebook().kinds[kind.index()].name
    }

    fn player_name(&self, player: Player) -> &str {
        self.colour_name(self.game().equipment().side(player).colours[0])
    }

    fn cell_name(&self, cell: Cell) -> &str {
        self.game().equipment().geometry.name(cell)
    }

    fn chosen_name(&self, chosen: Chosen) -> &str {
        match chosen {
            Chosen::Cell(cell) => self.cell_name(cell),
            Chosen::Player(player) => self.player_name(player),
            Chosen::Named(index) => &self.game().rulebook().equipment.choices[usize::from(index)],
        }
    }

    /// As in `red.pawn`.
    fn piece_name(&self, piece: Piece) -> String {
        format!("{}.{}", self.colour_name(piece.colour), self.kind_name(piece.kind))
    }

    /// As in `§8 sixes`.
    fn cite(&self, paragraph: usize) -> String {
        let paragraph = &self.game().rulebook().ruleset.paragraphs[paragraph];
        format!("§{} {}", paragraph.id.value, paragraph.name.value)
    }

    /// As in `6`, or `3+5` where the dice count apart.
    fn show_outcome(&self, outcome: usize) -> String {
        let thrown = self.game().equipment().dice.as_ref().and_then(|dice| dice.outcomes.get(outcome));
        show::joined(thrown.into_iter().flat_map(|outcome| &outcome.faces), "+")
    }

    fn show_action(&self, action: Action) -> String {
        actions::show(self.game(), action)
    }

    /// Reads an action of this game, legal or not. It forgives case, spaces, and other ways to join two cells.
    fn read_action(&self, text: &str) -> Result<Action, NotationError> {
        word::Word::whole(text)?.action(self.game())
    }

    /// Whether the game has a grid and pieces with letters, as algebraic moves need.
    fn reads_algebraic(&self) -> bool {
        algebraic::is_used_in(self.game())
    }

    /// Reads a line of `key=value` words, a FEN or an EPD.
    fn read_position(&self, text: &str) -> Result<Position, NotationError> {
        read::position(self.game(), word::Word::whole(text)?)
    }
}

impl Notation for Game {
    fn game(&self) -> &Game {
        self
    }
}

/// Like [`Notation::read_action`], but it also reads an algebraic move, which needs the position.
pub fn read_action_at(position: &Position, text: &str) -> Result<Action, NotationError> {
    algebraic::read(position, word::Word::whole(text)?, false)
}
