use std::io::{self, Write};

use booklet::{Booklet, Contents};

use crate::error::CliResult;
use crate::game_args::{GameArgs, LanguageArgs};

/// Print the rulebook in force, after every parent, house rule and option
///
/// The texts follow the options, and a paragraph that a house rule amends says so. The diagrams and the pictures of
/// the examples are worked out from the law, so they show what the game really does.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  pravidla rules clovece-classic --with barriers --no-examples\n  \
                        pravidla rules animal-chess --lang sk --format html --no-law > rules.html")]
pub struct RulesArgs {
    #[command(flatten)]
    game: GameArgs,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    pub lang: LanguageArgs,
    /// Leave out the clauses under each paragraph, and the names that only they use
    #[arg(long)]
    no_law: bool,
    /// Leave out the examples
    #[arg(long)]
    no_examples: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For a terminal
    Text,
    /// With pictures drawn in characters
    Markdown,
    /// One page to print, with a board and pieces to cut out
    Html,
}

impl RulesArgs {
    pub fn run(self) -> CliResult {
        let (chosen, contents) =
            (self.game.load()?, Contents { law: !self.no_law, examples: !self.no_examples });
        // A game that cannot begin has an error to show, and no rulebook.
        chosen.position(None)?;
        let booklet = Booklet::new(&chosen.loaded, &chosen.game, self.lang.of(&chosen.game)?, contents);
        let written = match self.format {
            Format::Text => booklet.text(),
            Format::Markdown => booklet.markdown(),
            Format::Html => booklet.html(),
        };
        Ok(io::stdout().write_all(written.as_bytes())?)
    }
}
