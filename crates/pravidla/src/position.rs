use std::collections::BTreeMap;

use interpreter::PlayError;
use notation::{Notation, PositionText};

use crate::{Error, ErrorKind, Game, Paragraph};

/// A state of a game. It prints as one line that [`Game::position`] reads back whole.
/// To try an action, or to undo one, keep a clone.
#[derive(Clone)]
pub struct Position {
    game: Game,
    inner: interpreter::Position,
}

/// Why an action is legal, or why it is not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Why {
    /// Whether it is.
    pub legal: bool,
    /// The paragraphs that allow or refuse it. There are none when, for example, the dice must be thrown first.
    pub paragraphs: Vec<Paragraph>,
    /// The reason, for a player.
    pub text: String,
}

/// Something that followed from an action by itself, such as a capture or a lost throw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The paragraph that caused it.
    pub paragraph: Paragraph,
    /// What happened, for a player.
    pub text: String,
}

impl Position {
    pub(crate) fn new(game: Game, inner: interpreter::Position) -> Position {
        Position { game, inner }
    }

    /// The game that is being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who throws or chooses now. Nobody once the game is over.
    pub fn to_act(&self) -> Option<&str> {
        self.inner.to_act().map(|player| self.game.inner().player_name(player))
    }

    /// The legal actions. Each outcome of a throw is one, such as `roll:6`.
    pub fn legal(&self) -> Vec<String> {
        self.inner.legal().into_iter().map(|action| self.game.inner().show_action(action)).collect()
    }

    /// If the dice are to be thrown, each outcome with its probability. Otherwise nothing.
    pub fn chances(&self) -> Vec<(String, f64)> {
        let dice = self
            .game
            .inner()
            .equipment()
            .dice
            .as_ref()
            .filter(|_| self.inner.stage() == interpreter::Stage::Throw);
        let weights =
            || dice.into_iter().flat_map(|dice| &dice.outcomes).map(|outcome| outcome.weight as f64);
        let total: f64 = weights().sum();
        self.legal().into_iter().zip(weights().map(|weight| weight / total)).collect()
    }

    /// Each cell that is not empty, with its pieces from the bottom up, such as `red.pawn`.
    pub fn board(&self) -> BTreeMap<String, Vec<String>> {
        let game = self.game.inner();
        let named = |stack: Vec<_>| stack.into_iter().map(|piece| game.piece_name(piece)).collect();
        self.inner
            .stacks()
            .into_iter()
            .map(|(cell, stack)| (game.cell_name(cell).into(), named(stack)))
            .collect()
    }

    /// How many of each piece are waiting, where there are any.
    pub fn reserve(&self) -> BTreeMap<String, usize> {
        self.inner
            .reserve()
            .into_iter()
            .map(|(piece, count)| (self.game.inner().piece_name(piece), count))
            .collect()
    }

    /// Each player's place from 1, once the game is over. A draw is place 1 for all.
    pub fn result(&self) -> Option<BTreeMap<String, u32>> {
        let places = self.inner.result()?.into_iter().map(u32::from);
        Some(self.game.players().into_iter().map(String::from).zip(places).collect())
    }

    /// Plays an action, and tells what followed by itself. After an error the position is as it was.
    pub fn play(&mut self, action: &str) -> Result<Vec<Event>, Error> {
        let (game, read) =
            (&self.game, notation::read_action_at(&self.inner, action).map_err(Error::notation)?);
        self.inner = self.inner.after(read).map_err(|error| match error {
            PlayError::Runtime(error) => Error::runtime_error(error, game.loaded()),
            PlayError::Illegal => {
                let why = game.words().explain(&self.inner, read, &game.loaded().sources);
                Error::new(ErrorKind::Illegal, game.words().verdict(read, &why).trim_end())
            }
        })?;
        let events = game.words().narrate(&self.inner).into_iter();
        Ok(events
            .map(|event| Event { paragraph: game.paragraph(event.paragraph), text: event.sentence })
            .collect())
    }

    /// Says which paragraphs allow or refuse an action.
    pub fn why(&self, action: &str) -> Result<Why, Error> {
        let action = notation::read_action_at(&self.inner, action).map_err(Error::notation)?;
        let why = self.game.words().explain(&self.inner, action, &self.game.loaded().sources);
        let paragraphs = why.paragraphs.iter().map(|&paragraph| self.game.paragraph(paragraph)).collect();
        Ok(Why { legal: why.legal, paragraphs, text: why.sentences.join(" ") })
    }
}

impl std::fmt::Display for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.inner.text())
    }
}

impl std::fmt::Debug for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Position").field(&self.to_string()).finish()
    }
}
