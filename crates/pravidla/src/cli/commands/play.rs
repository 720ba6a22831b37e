//! A game in the terminal. It only ever adds lines, so it needs no mode that would have to be undone.

mod choices;
mod commands;
mod keeper;
mod log;
mod session;
mod shorthand;
mod table;

use std::path::PathBuf;

use interpreter::Game;
use players::{Bot, Seat};
use saved::{SavedGame, Sitter};

use crate::choice::{LanguageChoice, Variation};
use crate::failure::{Failure, Outcome};
use crate::files;
use keeper::Keeper;
use session::Session;

/// Play a game in the terminal
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pravidla play clovece
  pravidla play animal-chess --seat blue=easy --lang sk
  pravidla play clovece --set players=3 --seat all=person --dice typed
  pravidla play --resume clovece.saved")]
pub struct Play {
    /// A shipped game's name, or the path of a rule file
    #[arg(required_unless_present = "resume")]
    game: Option<String>,
    #[command(flatten)]
    variation: Variation,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "settings", "overlays", "from"])]
    resume: Option<PathBuf>,
    /// Begin from this position, and not from the set-up
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// Who plays a player, or `all`: person, random, easy, normal or strong [default: a person, then normal bots]
    #[arg(long = "seat", value_name = "PLAYER=WHO")]
    seats: Vec<Seat<Sitter>>,
    /// Who throws for people [default: seeded]
    #[arg(long, value_enum)]
    dice: Option<Dice>,
    /// The same seed gives the same throws, and the same answers from the bots [default: any]
    #[arg(long)]
    seed: Option<u64>,
    /// Save the game in this new file when you leave, even if it is over
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    lang: LanguageChoice,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq, Eq)]
enum Dice {
    /// The program, from the seed
    Seeded,
    /// They throw real dice, and type what fell
    Typed,
}

impl Play {
    pub fn run(self) -> Outcome {
        let (mut saved, resumed) = match &self.resume {
            Some(path) => {
                files::read_saved(path).map(|(saved, bytes)| (saved, Some((path.clone(), bytes))))?
            }
            None => (self.new_game()?, None),
        };
        saved.seats = self.seat(saved.start.game(), &saved.seats)?;
        saved.seed = self.seed.or(saved.seed).or_else(|| Some(any_seed()));
        saved.typed_dice = self.dice.map_or(saved.typed_dice, |dice| dice == Dice::Typed);
        let mut keeper = Keeper::new(saved, resumed, self.lang.language);
        if let Some(path) = &self.save {
            keeper.save_as(path).map_err(Failure::Input)?;
        }
        Session::new(keeper).run()
    }

    fn new_game(&self) -> Outcome<SavedGame> {
        let chosen = self.variation.load(self.game.as_deref().unwrap_or_default())?;
        let start = chosen.position(self.from.as_deref())?;
        Ok(SavedGame::new(chosen.loaded, start))
    }

    /// `--seat` comes first, and then the seats of a saved game. If that seats no person and leaves a seat
    /// open, the first open one is a person's.
    fn seat(&self, game: &Game, earlier: &[Sitter]) -> Outcome<Vec<Sitter>> {
        let asked = |seat: &Seat<Sitter>| Seat { player: seat.player.clone(), taken_by: Some(seat.taken_by) };
        let asked: Vec<_> = self.seats.iter().map(asked).collect();
        let asked = players::seat(game, &asked, None).map_err(|error| Failure::Input(error.to_string()))?;
        let mut seats: Vec<_> =
            asked.iter().enumerate().map(|(player, who)| who.or(earlier.get(player).copied())).collect();
        if !seats.contains(&Some(Sitter::Person))
            && let Some(open) = seats.iter_mut().find(|who| who.is_none())
        {
            *open = Some(Sitter::Person);
        }
        Ok(seats.into_iter().map(|who| who.unwrap_or(Sitter::Bot(Bot::default()))).collect())
    }
}

/// Short enough to be typed again.
fn any_seed() -> u64 {
    use std::hash::BuildHasher;
    std::hash::RandomState::new().hash_one(()) % 1_000_000
}
