use core_board::Id;

use super::{Read, Word, is_gap};
use crate::{Action, Game, NotationError};

/// What people put between the two cells of a move.
const JOINERS: [&str; 9] = ["-", "x", "X", "×", ":", "–", "—", "→", "->"];

impl Game {
    pub fn show_action(&self, action: Action) -> String {
        match action {
            Action::Roll(outcome) => format!("roll:{}", self.show_outcome(outcome)),
            Action::Move { from, to, promotion } => {
                let kind = promotion.map_or(String::new(), |kind| format!("={}", self.kind_name(kind)));
                format!("{}-{}{kind}", self.cell_name(from), self.cell_name(to))
            }
            Action::BearOff { from } => format!("{}-off", self.cell_name(from)),
            Action::Place { kind, to } => format!("{}@{}", self.kind_name(kind), self.cell_name(to)),
            Action::Remove { cell } => format!("remove:{}", self.cell_name(cell)),
            Action::Pass => "pass".into(),
        }
    }

    /// As in `6`, or `3+5` where the dice count apart.
    pub fn show_outcome(&self, outcome: usize) -> String {
        let faces = self
            .equipment()
            .dice
            .iter()
            .filter_map(|dice| dice.outcomes.get(outcome))
            .flat_map(|outcome| &outcome.faces);
        faces.map(i32::to_string).collect::<Vec<_>>().join("+")
    }

    /// Reads an action of this game, legal or not. It forgives case, spaces, and other ways to join two cells.
    pub fn read_action(&self, text: &str) -> Result<Action, NotationError> {
        let whole = Word::whole(text)?;
        let word = whole.part(text.trim_matches(is_gap));
        let after = |keyword: &str| {
            let rest = word
                .text
                .get(..keyword.len())
                .filter(|start| start.eq_ignore_ascii_case(keyword))
                .map(|_| &word.text[keyword.len()..])?;
            rest.starts_with(|c| c == ':' || is_gap(c))
                .then(|| word.part(rest.trim_start_matches(|c| c == ':' || is_gap(c))))
        };
        if word.text.eq_ignore_ascii_case("pass") {
            Ok(Action::Pass)
        } else if let Some(faces) =
            after("roll").or(word.text.starts_with(|c: char| c.is_ascii_digit()).then_some(word))
        {
            self.read_outcome(faces).map(Action::Roll)
        } else if let Some(cell) = after("remove") {
            Ok(Action::Remove { cell: self.read_cell(cell)? })
        } else if let Some((kind, cell)) = word.cut('@') {
            Ok(Action::Place { kind: self.read_kind_or_letter(kind)?, to: self.read_cell(cell)? })
        } else {
            self.read_move(word)
        }
    }

    pub(super) fn read_outcome(&self, word: Word) -> Read<usize> {
        let Some(dice) = &self.equipment().dice else { return Err(word.error("this game has no dice")) };
        let parts = word.text.split(|c| c == '+' || c == ',' || is_gap(c)).filter(|part| !part.is_empty());
        let mut faces: Vec<i32> = parts.map(|part| word.part(part).number()).collect::<Read<_>>()?;
        faces.sort_unstable();
        if !dice.apart && faces.len() == dice.count && faces.iter().all(|face| dice.faces.contains(face)) {
            faces = vec![faces.iter().fold(0, |sum: i32, &face| sum.saturating_add(face))];
        }
        dice.outcomes.iter().position(|outcome| outcome.faces == faces).ok_or_else(|| {
            let help = format!(
                "a throw is one from {} to {}",
                self.show_outcome(0),
                self.show_outcome(dice.outcomes.len() - 1)
            );
            word.error(format!("the dice cannot show `{}`", word.shown())).help(help)
        })
    }

    fn read_kind_or_letter(&self, word: Word) -> Read<Id> {
        let letter = word.text.trim().parse::<char>().ok().map(|letter| letter.to_ascii_uppercase());
        let lettered =
            || self.rulebook().kinds.iter().position(|kind| letter.is_some() && kind.letter == letter);
        self.read_kind(word).or_else(|error| lettered().map(|kind| kind as Id).ok_or(error))
    }

    fn read_move(&self, word: Word) -> Read<Action> {
        let (way, promotion) = match word.cut('=') {
            Some((way, kind)) => (way, Some(self.read_kind_or_letter(kind)?)),
            None => (word, None),
        };
        let cuts = way.text.char_indices().take(200).map(|(at, _)| way.text.split_at(at));
        let starts: Vec<_> = cuts
            .filter_map(|(from, rest)| {
                Some((self.find_cell(way.part(from))?, rest.trim_start_matches(is_gap)))
            })
            .collect();
        for &(from, rest) in starts.iter().rev() {
            for end in JOINERS.iter().filter_map(|joiner| rest.strip_prefix(joiner)).chain([rest]) {
                if end.trim_matches(is_gap).eq_ignore_ascii_case("off") && promotion.is_none() {
                    return Ok(Action::BearOff { from });
                }
                if let Some(to) = self.find_cell(way.part(end)) {
                    return Ok(Action::Move { from, to, promotion });
                }
                // As in `e7e8q`.
                let (cell, letter) = end.split_at(end.char_indices().next_back().map_or(0, |(at, _)| at));
                if let (Some(to), Ok(kind), None) =
                    (self.find_cell(way.part(cell)), self.read_kind_or_letter(way.part(letter)), promotion)
                {
                    return Ok(Action::Move { from, to, promotion: Some(kind) });
                }
            }
        }
        if let Some((from, to)) = way.cut('-') {
            self.read_cell(from).and_then(|_| self.read_cell(to))?;
        }
        let cells: Vec<_> =
            self.equipment().geometry.cells().into_iter().take(2).map(|cell| self.cell_name(cell)).collect();
        let (cell, other) = (cells.first().unwrap_or(&"a1"), cells.last().unwrap_or(&"a2"));
        let roll = if self.equipment().dice.is_some() {
            format!("`roll:{}`, ", self.show_outcome(0))
        } else {
            String::new()
        };
        let help = format!(
            "actions look like {roll}`{cell}-{other}`, `{}@{cell}`, `remove:{cell}` or `pass`",
            self.kind_name(0)
        );
        Err(word.error(format!("`{}` is not an action", word.shown())).help(help))
    }
}
