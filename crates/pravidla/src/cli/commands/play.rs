//! A game in the terminal. It only ever adds lines, so it reads the same on a screen and in a pipe.

mod algebraic;
mod autosave;
mod choices;
mod commands;
mod completion;
mod input;
mod shared;
mod shorthand;
mod terminal;
mod turn_log;

use std::path::PathBuf;

use bots::Seat;
use render::Words;
use session::{Controller, Session};

use crate::error::{CliError, CliResult};
use crate::files;
use crate::game_args::{LanguageArgs, RuleArgs};
use crate::training::TrainingArgs;
use crate::typed_actions::TypedActions;
use autosave::Autosave;
use terminal::Terminal;

/// Play a game in the terminal
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pravidla play clovece
  pravidla play animal-chess --seat blue=easy --lang sk
  pravidla play clovece --set players=3 --seat all=person --dice typed
  pravidla play --resume clovece.saved")]
pub struct PlayArgs {
    /// A shipped game's name, or the path of a rule file
    #[arg(required_unless_present = "resume")]
    game: Option<String>,
    #[command(flatten)]
    rule_args: RuleArgs,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "settings", "overlays", "from"])]
    resume: Option<PathBuf>,
    /// Begin from this position, and not from the set-up
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// Who plays a player, or `all`: person, random, quick, easy, normal or strong [default: a person, then normal bots]
    #[arg(long = "seat", value_name = "PLAYER=WHO")]
    seats: Vec<Seat<Controller>>,
    /// Who throws for people [default: seeded]
    #[arg(long, value_enum)]
    dice: Option<DiceMode>,
    /// The same seed gives the same throws, and the same answers from the bots [default: any]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    training: TrainingArgs,
    /// Keep the game in this new file, even once it is over
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    pub lang: LanguageArgs,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq, Eq)]
enum DiceMode {
    /// The program, from the seed
    Seeded,
    /// They throw real dice, and type what fell
    Typed,
}

impl PlayArgs {
    pub fn run(self) -> CliResult {
        let (mut session, resumed) = match &self.resume {
            Some(path) => files::read_saved(path, self.lang.language)
                .map(|(session, bytes)| (session, Some((path.clone(), bytes))))?,
            None => (self.new_session()?, None),
        };
        session
            .assign_seats(&self.seats)
            .map_err(|error| CliError::unknown_player(error, self.lang.language))?;
        session.seed = self.seed.or(session.seed).or_else(|| Some(random_seed()));
        session.typed_dice = self.dice.map_or(session.typed_dice, |dice| dice == DiceMode::Typed);
        let words = Words::new(session.game(), self.lang.of(session.game())?);
        let mut autosave = Autosave::new(words.clone(), resumed);
        if let Some(path) = &self.save {
            autosave.save_as(&session, path).map_err(CliError::Input)?;
        }
        Terminal::new(session, autosave, words, &self.training.trainer()).run()
    }

    fn new_session(&self) -> CliResult<Session> {
        let chosen = self.rule_args.load(self.game.as_deref().unwrap_or_default())?;
        let words = Words::new(&chosen.game, self.lang.language);
        TypedActions::new(&chosen, &words, &[])?.session(self.from.as_deref())
    }
}

/// Short enough to be typed again.
fn random_seed() -> u64 {
    use std::hash::BuildHasher;
    std::hash::RandomState::new().hash_one(()) % 1_000_000
}
