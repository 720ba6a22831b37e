//! States of a game as `moves` and `replay` print them.

use std::collections::BTreeMap;
use std::io::{self, Write};

use i18n::tr;
use interpreter::{Action, Cell, Game, Player, Position};
use notation::{Notation, PositionText};
use render::{Language, TextBoard, Words, wrap};
use serde_json::{Map, Value, json};
use session::Step;

use crate::error::CliResult;
use crate::streams::wants_colour;

pub struct StatePrinter {
    pub words: Words,
    board: TextBoard,
    json: bool,
}

impl StatePrinter {
    pub fn new(game: &Game, language: Language, json: bool) -> Self {
        let board = TextBoard::new(game, language, wants_colour(&io::stdout()));
        StatePrinter { words: Words::new(game, language), board, json }
    }

    /// Shows each step of a game as it comes, and then the state reached; with `each`, every state on the way too.
    pub fn steps(
        &self,
        out: &mut impl Write,
        start: &Position,
        steps: impl Iterator<Item = CliResult<Step>>,
        each: bool,
    ) -> CliResult {
        let (mut last, mut position) = (None, start.clone());
        if each {
            self.state(out, last, &position)?;
        }
        for step in steps {
            let step = step?;
            self.step(out, &step)?;
            (last, position) = (Some(step.action), step.after);
            if each {
                self.state(out, last, &position)?;
            }
        }
        if !each {
            self.state(out, last, &position)?;
        }
        Ok(())
    }

    /// A state, with the action that led to it.
    fn state(&self, out: &mut impl Write, action: Option<Action>, position: &Position) -> io::Result<()> {
        if self.json {
            return writeln!(out, "{}", self.as_json(action, position));
        }
        let words = &self.words;
        writeln!(out, "{}\n{}", self.board.draw(position), words.status(position))?;
        let legal: Vec<_> =
            position.legal().into_iter().map(|action| words.game.show_action(action)).collect();
        if !legal.is_empty() {
            writeln!(out, "{}", wrap(&legal.join(" "), &(tr!(words.language, "moves-legal") + " "), "  "))?;
        }
        // It stays on one line, so that it can be copied.
        writeln!(out, "{}", tr!(words.language, "moves-position", position = position.text()))
    }

    /// For people: the action with its number, who played it, and what followed by itself.
    fn step(&self, out: &mut impl Write, step: &Step) -> io::Result<()> {
        if self.json {
            return Ok(());
        }
        let (number, player) = (step.number, self.board.player(step.player()));
        writeln!(out, "{number:>3}. {player} {}", self.words.game.show_action(step.action))?;
        let mut events = self.words.narrate(&step.after).into_iter();
        events.try_for_each(|event| writeln!(out, "{}", wrap(&self.words.tell(&event), "       ", "       ")))
    }

    fn as_json(&self, action: Option<Action>, position: &Position) -> Value {
        let game = position.game();
        let stack = |(cell, stack): (Cell, Vec<_>)| {
            (game.cell_name(cell).into(), stack.into_iter().map(|piece| game.piece_name(piece)).collect())
        };
        let waiting = |(piece, count): (_, usize)| (game.piece_name(piece), count.into());
        let named = |(name, pieces): (_, BTreeMap<_, _>)| {
            (name, pieces.into_iter().map(waiting).collect::<Map<_, _>>().into())
        };
        let place = |(player, place): (Player, u8)| (game.player_name(player).into(), place.into());
        let event = |event: render::Narration| {
            let paragraph = &game.rulebook().ruleset.paragraphs[event.paragraph];
            json!({"id": paragraph.id.value, "name": paragraph.name.value, "sentence": event.sentence})
        };
        json!({
            "position": position.text(),
            "to_act": position.to_act().map(|player| game.player_name(player)),
            "legal": position.legal().into_iter().map(|action| game.show_action(action)).collect::<Value>(),
            "board": position.stacks().into_iter().map(stack).collect::<Map<_, _>>(),
            "reserve": position.reserve().into_iter().map(waiting).collect::<Map<_, _>>(),
            "reserves": position.named_reserves().into_iter().map(named).collect::<Map<_, _>>(),
            "result": position.result().map(|places| game.equipment().each_player().zip(places).map(place).collect::<Map<_, _>>()),
            "turn": game.player_name(position.turn()),
            "throw": position.throw(),
            "dice": position.dice().into_iter().filter_map(|(face, is_left)| is_left.then_some(face)).collect::<Value>(),
            "action": action.map(|action| game.show_action(action)),
            "events": self.words.narrate(position).into_iter().map(event).collect::<Value>(),
        })
    }
}
