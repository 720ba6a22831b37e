//! Board games as rule files: a rulebook that runs.
//!
//! Load a game with [`Rules`], play it through [`Position`], and try it on many games with [`Playtest`].
//! Players, cells, pieces and actions are the same texts as on the command line.
//!
//! ```
//! use pravidla::Rules;
//!
//! let game = Rules::named("clovece").set("players", 3).with("must-capture").load()?;
//! let mut position = game.start()?;
//! position.play("roll:6")?;
//! assert_eq!(position.to_act(), Some("red"));
//! assert_eq!(position.legal(), ["pawn@t0"]);
//!
//! let why = position.why("pawn@t5")?;
//! assert!(!why.legal);
//! assert_eq!(why.paragraphs[0].id, "2");
//! # Ok::<(), pravidla::Error>(())
//! ```
//!
//! The default feature `cli` builds the program. For the library alone, write `default-features = false`.
#![warn(missing_docs)]

mod bot;
mod error;
mod game;
mod playtest;
mod position;
mod report;
mod rules;

pub use bot::Bot;
pub use error::{Error, ErrorKind};
pub use game::{Game, Paragraph};
pub use playtest::Playtest;
pub use position::{Event, Position, Why};
pub use report::{Estimate, Report};
pub use rules::{Language, Rules};
