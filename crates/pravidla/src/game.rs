use std::sync::Arc;

use loader::Loaded;
use notation::Notation;
use render::Words;

use crate::{Error, Playtest, Position};

/// A game that is ready to play. Clones are cheap, and can go to other threads.
#[derive(Clone)]
pub struct Game(Arc<(Loaded, Words)>);

/// A paragraph of the rulebook in force.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Paragraph {
    /// Its label, such as `8`.
    pub id: String,
    /// What other rule files call it.
    pub name: String,
    /// The rule.
    pub text: String,
    /// What fills a gap in the original rules.
    pub ruling: Option<String>,
    /// A note for each house rule or variant that changes what the text or the ruling says.
    pub amendments: Vec<String>,
}

impl Game {
    pub(crate) fn new(loaded: Loaded, words: Words) -> Game {
        Game(Arc::new((loaded, words)))
    }

    pub(crate) fn loaded(&self) -> &Loaded {
        &self.0.0
    }

    pub(crate) fn words(&self) -> &Words {
        &self.0.1
    }

    pub(crate) fn inner(&self) -> &interpreter::Game {
        &self.words().game
    }

    pub(crate) fn paragraph(&self, index: usize) -> Paragraph {
        let paragraph = &self.loaded().rulebook.ruleset.paragraphs[index];
        let render::ParagraphText { text, ruling, amendments } = self.words().paragraph(index);
        Paragraph {
            id: paragraph.id.value.clone(),
            name: paragraph.name.value.clone(),
            text,
            ruling,
            amendments,
        }
    }

    /// Its title.
    pub fn title(&self) -> String {
        self.words().title()
    }

    /// The players, in the order of play.
    pub fn players(&self) -> Vec<&str> {
        self.inner().equipment().each_player().map(|player| self.inner().player_name(player)).collect()
    }

    /// The paragraphs in force, in the order in which they are read.
    pub fn paragraphs(&self) -> Vec<Paragraph> {
        self.loaded()
            .rulebook
            .ruleset
            .reading_order()
            .into_iter()
            .map(|index| self.paragraph(index))
            .collect()
    }

    /// The set-up.
    pub fn start(&self) -> Result<Position, Error> {
        let position = self.inner().start().map_err(|error| Error::runtime_error(error, self.loaded()))?;
        Ok(Position::new(self.clone(), position))
    }

    /// Reads a position as [`Position`] prints it, or a FEN.
    pub fn position(&self, text: &str) -> Result<Position, Error> {
        Ok(Position::new(self.clone(), self.inner().read_position(text).map_err(Error::notation)?))
    }

    /// A playtest of so many games, with random players in every seat.
    pub fn playtest(&self, games: u64) -> Playtest {
        Playtest::new(self.clone(), games)
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Game").field(&self.loaded().rulebook.ruleset.name).finish()
    }
}
