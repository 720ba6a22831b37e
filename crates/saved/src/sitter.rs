use players::Bot;

/// Who takes a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sitter {
    Person,
    Bot(Bot),
}

impl Sitter {
    /// Its name on the command line and in a saved game.
    pub fn word(self) -> &'static str {
        match self {
            Sitter::Person => "person",
            Sitter::Bot(bot) => bot.word(),
        }
    }
}

impl std::str::FromStr for Sitter {
    type Err = String;

    fn from_str(word: &str) -> Result<Sitter, String> {
        if ["person", "human"].contains(&word.trim().to_lowercase().as_str()) {
            return Ok(Sitter::Person);
        }
        Bot::named(word).map(Sitter::Bot).map_err(|_| {
            let (word, bots) = (diagnostics::printable(word), Bot::ALL.map(Bot::word).join(", "));
            format!("`{word}` cannot take a seat; choose `person`, or a bot: {bots}")
        })
    }
}
