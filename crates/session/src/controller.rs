use bots::BuiltInBot;

/// Who makes a player's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Person,
    Bot(BuiltInBot),
}

impl Controller {
    /// Its name on the command line and in a saved game.
    pub fn word(self) -> &'static str {
        match self {
            Controller::Person => "person",
            Controller::Bot(bot) => bot.word(),
        }
    }
}

impl std::str::FromStr for Controller {
    type Err = String;

    fn from_str(word: &str) -> Result<Controller, String> {
        if ["person", "human"].contains(&word.trim().to_lowercase().as_str()) {
            return Ok(Controller::Person);
        }
        BuiltInBot::named(word).map(Controller::Bot).map_err(|_| {
            let (word, bots) =
                (diagnostics::printable(word), BuiltInBot::ALL.map(BuiltInBot::word).join(", "));
            format!("`{word}` cannot take a seat; choose `person`, or a bot: {bots}")
        })
    }
}
