//! What the bots did, short enough to stay on the screen with the board.

use i18n::tr;
use interpreter::{Action, Player};
use notation::Notation;
use render::{NarrationKind, TextBoard, Words, wrap};
use session::Step;

/// One player's actions in a row, as in `blue: throws 6, t1-t7, again (§8); throws 2, t7-t9`.
#[derive(Default)]
pub struct TurnLog {
    player: Option<Player>,
    line: String,
    /// Events that take a sentence of their own.
    sentences: Vec<String>,
}

impl TurnLog {
    pub fn is_of(&self, player: Option<Player>) -> bool {
        self.player == player
    }

    pub fn add(&mut self, words: &Words, step: &Step) {
        let (player, action) = (Some(step.player()), step.action);
        let (gap, text) = match action {
            Action::Roll(outcome) => {
                ("; ", tr!(words.language, "play-throws", throw = words.game.show_outcome(outcome)))
            }
            _ => (", ", words.game.show_action(action)),
        };
        if self.player.is_some() {
            self.line += gap;
        }
        (self.player, self.line) = (player, std::mem::take(&mut self.line) + &text);
        for event in words.narrate(&step.after) {
            let short = match event.kind {
                _ if Some(event.player) != player => None,
                NarrationKind::Retry => Some("play-log-retry"),
                NarrationKind::Lost if matches!(action, Action::Roll(_)) => Some("play-log-lost"),
                NarrationKind::ThrowAgain => Some("play-log-again"),
                _ => None,
            };
            match short {
                Some(id) => {
                    self.line +=
                        &format!(", {}", tr!(words.language, id, paragraph = words.label(event.paragraph)))
                }
                None => self.sentences.push(words.tell(&event)),
            }
        }
    }

    /// The lines so far, after which the log is empty.
    pub fn take(&mut self, board: &TextBoard) -> Vec<String> {
        let TurnLog { player, line, sentences } = std::mem::take(self);
        let line = player.map(|player| wrap(&line, &format!("{}: ", board.player(player)), "  "));
        line.into_iter().chain(sentences.iter().map(|sentence| wrap(sentence, "  ", "  "))).collect()
    }
}
