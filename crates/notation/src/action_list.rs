//! Several actions as people type or paste them: with spaces between, or as a PGN.

use std::collections::VecDeque;
use std::ops::Range;

use game_setup::is_gap;
use interpreter::{Action, Game, Position};

use crate::pgn::{self, Token};
use crate::word::Word;
use crate::{NotationError, Read, algebraic, read};

/// The actions are read one at a time, since an algebraic move needs the position that it is played in.
/// Every range is one of the parts joined with spaces.
#[derive(Clone, Default)]
pub struct ActionList {
    text: String,
    unread: VecDeque<Range<usize>>,
    fen: Option<Range<usize>>,
    /// Whether anything in it is not in the game's own notation.
    is_algebraic: bool,
}

pub struct ListedAction {
    pub range: Range<usize>,
    pub action: Result<Action, NotationError>,
}

impl ActionList {
    /// A part is one action, such as `roll 6`, or else any stretch of the list.
    pub fn new(game: &Game, parts: &[&str]) -> Result<ActionList, NotationError> {
        // A comment that runs to the end of its line also ends with its part.
        let lines = parts.join("\n");
        let (whole, mut list) =
            (Word::unlimited(&lines), ActionList { text: parts.join(" "), ..Self::default() });
        let (mut at, mut start, mut is_over) = (0, 0, false);
        for part in parts {
            let end = start + part.len();
            let is_one = part.trim().is_empty() || Word::whole(part).is_ok_and(|it| it.action(game).is_ok());
            while at <= end {
                let rest = if at <= start && is_one {
                    &lines[start..]
                } else {
                    lines[at..].trim_start_matches(is_gap)
                };
                let from = lines.len() - rest.len();
                let (token, length) = match () {
                    () if at <= start && is_one => (Token::Move, part.len()),
                    () if from >= end => break,
                    () if algebraic::is_used_in(game) => pgn::token(whole.part(rest))?,
                    () => (Token::Move, rest.find(char::is_whitespace).unwrap_or(rest.len())),
                };
                list.add(game, token, whole.part(&rest[..length]), &mut is_over)?;
                at = from + length + usize::from(from + length == end);
            }
            start = end + 1;
        }
        Ok(list)
    }

    fn add(&mut self, game: &Game, token: Token, word: Word, is_over: &mut bool) -> Read<()> {
        let is_own = matches!(token, Token::Move) && word.action(game).is_ok();
        self.is_algebraic |= !is_own;
        let another_game = || word.error("another game begins here").help("give one game at a time");
        match token {
            Token::Skipped => {}
            Token::Result => *is_over = true,
            Token::Tag { .. } | Token::Move if *is_over => return Err(another_game()),
            Token::Tag { .. } if !self.unread.is_empty() => return Err(another_game()),
            Token::Tag { name, value } if name.text.eq_ignore_ascii_case("FEN") => {
                self.fen = Some(value.range())
            }
            Token::Tag { name, value } if name.text.is_empty() || value.range().start == name.range().end => {
                return Err(word.error("a tag has a name and a value, as in `[Event \"Open\"]`"));
            }
            Token::Tag { .. } => {}
            Token::Move => {
                // A move number needs no dot before an algebraic move, where it cannot be a throw.
                let is_number = |last: &mut Range<usize>| self.text[last.clone()].parse::<u32>().is_ok();
                if !is_own && game.equipment().dice.is_none() && word.text.parse::<u32>().is_err() {
                    self.unread.pop_back_if(is_number);
                }
                self.unread.push_back(word.range());
            }
        }
        Ok(())
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether no action is left to read.
    pub fn is_empty(&self) -> bool {
        self.unread.is_empty()
    }

    /// The position of a `FEN` tag, with the place of its text.
    pub fn start(&self, game: &Game) -> Option<(Range<usize>, Result<Position, NotationError>)> {
        self.fen.clone().map(|range| (range.clone(), read::position(game, self.word(range))))
    }

    /// The next action, legal or not.
    pub fn read_next(&mut self, position: &Position) -> Option<ListedAction> {
        let range = self.unread.pop_front()?;
        let read = |word: Word| algebraic::read(position, word.within_limit()?, self.is_algebraic);
        let is_legal = |action: &Read<Action>| action.as_ref().is_ok_and(|it| position.legal().contains(it));
        let (word, action) = (self.word(range.clone()), read(self.word(range.clone())));
        // `e4 e5` is one move from e4, or two moves of pawns.
        if let (Ok(Action::Move { .. }), [first, second]) = (&action, &word.words().collect::<Vec<_>>()[..])
            && !is_legal(&action)
            && let action @ Ok(Action::Move { .. }) = read(*first)
            && is_legal(&action)
        {
            let (range, later) = (first.range(), second.range());
            self.unread.push_front(later);
            return Some(ListedAction { range, action });
        }
        Some(ListedAction { range, action })
    }

    fn word(&self, range: Range<usize>) -> Word<'_> {
        Word::unlimited(&self.text).part(&self.text[range])
    }
}
