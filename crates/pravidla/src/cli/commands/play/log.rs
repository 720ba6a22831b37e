//! What the bots did, short enough to stay on the screen with the board.

use interpreter::{Action, Id, Position};
use render::{EventKind, TextBoard, Words, wrap};

/// One player's actions in a row, as in `blue: throws 6, t1-t7, again (§8); throws 2, t7-t9`.
#[derive(Default)]
pub struct Log {
    player: Option<Id>,
    line: String,
    /// Events that take a sentence of their own.
    sentences: Vec<String>,
}

impl Log {
    pub fn is_of(&self, player: Option<Id>) -> bool {
        self.player == player
    }

    pub fn add(&mut self, words: &Words, player: Option<Id>, action: Action, after: &Position) {
        let (gap, text) = match action {
            Action::Roll(outcome) => {
                ("; ", format!("{} {}", words.pick("throws", "hod"), words.game.show_outcome(outcome)))
            }
            _ => (", ", words.game.show_action(action)),
        };
        if self.player.is_some() {
            self.line += gap;
        }
        (self.player, self.line) = (player, std::mem::take(&mut self.line) + &text);
        for event in words.narrate(after) {
            let short = match event.kind {
                _ if Some(event.player) != player => None,
                EventKind::Retry => Some(words.pick("no move", "bez ťahu")),
                EventKind::Lost if matches!(action, Action::Roll(_)) => Some(words.pick("lost", "prepadá")),
                EventKind::ThrowAgain => Some(words.pick("again", "znova")),
                _ => None,
            };
            match short {
                Some(short) => self.line += &format!(", {short} ({})", words.label(event.paragraph)),
                None => self.sentences.push(words.tell(&event)),
            }
        }
    }

    /// The lines so far, after which the log is empty.
    pub fn take(&mut self, board: &TextBoard) -> Vec<String> {
        let Log { player, line, sentences } = std::mem::take(self);
        let line = player.map(|player| wrap(&line, &format!("{}: ", board.player(player)), "  "));
        line.into_iter().chain(sentences.iter().map(|sentence| wrap(sentence, "  ", "  "))).collect()
    }
}
