use notation::{Notation, PositionText};
use rules_format::Recording;
use serde::Serialize;
use serde_yaml::Mapping;

use super::{FILE_BYTES, FORMAT};
use crate::{Controller, Session};

const HEADING: &str = "# A saved game. Go on with it by: pravidla play --resume FILE\n";

#[derive(Serialize)]
struct SavedOutput<'a> {
    saved_format: u32,
    #[serde(skip_serializing_if = "Mapping::is_empty")]
    set: Mapping,
    #[serde(skip_serializing_if = "Mapping::is_empty")]
    seats: Mapping,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    typed_dice: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    actions: String,
    rules: &'a Recording,
    /// The last line, without which a file is known to be cut off.
    end: bool,
}

/// Why a game would give a file that cannot be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("with its rules it takes more than the {} MiB that a saved game may have", FILE_BYTES >> 20)]
    TooLarge,
    /// With the first error that the reader gave.
    #[error("it could not be loaded again: {0}")]
    Unreadable(String),
}

impl Session {
    /// The text of a saved game, unless [`Self::from_saved`] would refuse it.
    pub fn try_to_saved(&self) -> Result<String, SaveError> {
        let text = self.to_saved();
        if text.len() > FILE_BYTES {
            return Err(SaveError::TooLarge);
        }
        // The actions need no check: the reader plays them as this session has.
        self.start_reads_back.get_or_init(|| self.read_back_start()).clone().map(|()| text)
    }

    fn read_back_start(&self) -> Result<(), SaveError> {
        let text = Session::new(self.loaded().clone(), self.start().clone()).to_saved();
        Session::from_saved("the saved game", text.as_bytes()).map(drop).map_err(|problems| {
            let first = problems.diagnostics.first().map_or("", |error| &error.message);
            SaveError::Unreadable(diagnostics::printable(first))
        })
    }

    /// The text of a saved game, with no check that it can be loaded.
    pub fn to_saved(&self) -> String {
        let (game, from) = (self.game(), self.start().text());
        let actions = self.actions.iter().map(|&action| game.show_action(action));
        let seat = |(player, controller): (_, &Controller)| {
            (game.player_name(player).into(), controller.word().into())
        };
        let output = SavedOutput {
            saved_format: FORMAT,
            set: game
                .settings()
                .into_iter()
                .map(|setting| (setting.name.into(), setting.value.into()))
                .collect(),
            seats: game.equipment().each_player().zip(&self.seats).map(seat).collect(),
            seed: self.seed,
            typed_dice: self.typed_dice,
            from: (!game.start().is_ok_and(|set_up| set_up.text() == from)).then_some(from),
            actions: render::pack_lines(actions, " ", render::WIDTH - 2)
                .into_iter()
                .map(|line| line + "\n")
                .collect(),
            rules: &self.loaded().recording,
            end: true,
        };
        HEADING.to_owned() + &serde_yaml::to_string(&output).expect("texts and numbers can always be written")
    }
}
