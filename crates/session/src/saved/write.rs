use notation::{Notation, PositionText};
use rules_format::Recording;
use serde::Serialize;
use serde_yaml::Mapping;

use super::FORMAT;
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

impl Session {
    /// The text of a saved game.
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
