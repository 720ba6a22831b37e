use rules_format::Recording;
use serde::Serialize;
use serde_yaml::Mapping;

use crate::{FORMAT, SavedGame};

const HEADING: &str = "# A saved game. Go on with it by: pravidla play --resume FILE\n";

#[derive(Serialize)]
struct Written<'a> {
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

impl SavedGame {
    pub fn to_text(&self) -> String {
        let (game, from) = (self.start.game(), self.start.to_string());
        let actions = self.actions.iter().map(|&action| game.show_action(action));
        let seat =
            |(player, sitter): (_, &crate::Sitter)| (game.player_name(player).into(), sitter.word().into());
        let written = Written {
            saved_format: FORMAT,
            set: game
                .settings()
                .into_iter()
                .map(|setting| (setting.name.into(), setting.value.into()))
                .collect(),
            seats: (0..).zip(&self.seats).map(seat).collect(),
            seed: self.seed,
            typed_dice: self.typed_dice,
            from: (!game.start().is_ok_and(|set_up| set_up.to_string() == from)).then_some(from),
            actions: render::flow(actions, " ", render::WIDTH - 2)
                .into_iter()
                .map(|line| line + "\n")
                .collect(),
            rules: &self.loaded.recording,
            end: true,
        };
        HEADING.to_owned()
            + &serde_yaml::to_string(&written).expect("texts and numbers can always be written")
    }
}
