use std::io::Write;

use interpreter::{Id, PlayError, Position};
use serde_json::{Map, Value, json};

use crate::choice::GameChoice;
use crate::failure::{Failure, Outcome};

/// Play some actions, and show the state reached
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pravidla moves clovece roll:6 pawn@t0")]
pub struct Moves {
    #[command(flatten)]
    game: GameChoice,
    /// Begin from this position, and not from the set-up
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// Print each state as one line of JSON
    #[arg(long)]
    json: bool,
    /// Show the first state, and one after every action
    #[arg(long)]
    each: bool,
    #[arg(value_name = "ACTION")]
    actions: Vec<String>,
}

impl Moves {
    pub fn run(self) -> Outcome {
        let (chosen, mut out) = (self.game.load()?, std::io::stdout().lock());
        let mut position = chosen.position(self.from.as_deref())?;
        for text in &self.actions {
            if self.each {
                writeln!(out, "{}", as_json(&position))?;
            }
            let action = chosen.game.read_action(text).map_err(|error| Failure::Input(error.to_string()))?;
            position = position.after(action).map_err(|error| match error {
                PlayError::Illegal => Failure::Input(format!("`{text}` is not legal here")),
                PlayError::Fault(fault) => chosen.fault(fault),
            })?;
        }
        Ok(writeln!(out, "{}", as_json(&position))?)
    }
}

fn as_json(position: &Position) -> Value {
    let game = position.game();
    let names = |stack: Vec<_>| stack.into_iter().map(|piece| game.piece_name(piece)).collect();
    let places = |places: Vec<u8>| {
        (0..)
            .zip(places)
            .map(|(player, place): (Id, u8)| (game.player_name(player).into(), place.into()))
            .collect::<Map<_, _>>()
    };
    json!({
        "position": position.to_string(),
        "to_act": position.to_act().map(|player| game.player_name(player)),
        "legal": position.legal().into_iter().map(|action| game.show_action(action)).collect::<Vec<_>>(),
        "board": position.stacks().into_iter().map(|(cell, stack)| (game.cell_name(cell).into(), names(stack))).collect::<Map<_, _>>(),
        "reserve": position.reserve().into_iter().map(|(piece, count)| (game.piece_name(piece), count.into())).collect::<Map<_, _>>(),
        "result": position.result().map(places),
    })
}
