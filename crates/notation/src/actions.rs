use core_board::Kind;
use game_setup::is_gap;
use interpreter::{Action, Game};

use crate::word::Word;
use crate::{Notation, Read};

/// What people put between the two cells of a move.
const JOINERS: [&str; 9] = ["-", "x", "X", "×", ":", "–", "—", "→", "->"];

pub(crate) fn show(game: &Game, action: Action) -> String {
    match action {
        Action::Roll(outcome) => format!("roll:{}", game.show_outcome(outcome)),
        Action::Move { from, to, promotion } => {
            let kind = promotion.map_or(String::new(), |kind| format!("={}", game.kind_name(kind)));
            format!("{}-{}{kind}", game.cell_name(from), game.cell_name(to))
        }
        Action::BearOff { from } => format!("{}-off", game.cell_name(from)),
        Action::Place { kind, to } => format!("{}@{}", game.kind_name(kind), game.cell_name(to)),
        Action::Remove { cell } => format!("remove:{}", game.cell_name(cell)),
        Action::Pass => "pass".into(),
    }
}

impl Word<'_> {
    pub fn action(self, game: &Game) -> Read<Action> {
        let word = self.part(self.text.trim_matches(is_gap));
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
            faces.outcome(game).map(Action::Roll)
        } else if let Some(cell) = after("remove") {
            Ok(Action::Remove { cell: cell.cell(game)? })
        } else if let Some((kind, cell)) = word.cut('@') {
            Ok(Action::Place { kind: kind.kind_or_letter(game)?, to: cell.cell(game)? })
        } else {
            word.movement(game)
        }
    }

    pub fn outcome(self, game: &Game) -> Read<usize> {
        let Some(dice) = &game.equipment().dice else { return Err(self.error("this game has no dice")) };
        let parts = self.text.split(|c| c == '+' || c == ',' || is_gap(c)).filter(|part| !part.is_empty());
        let mut faces: Vec<i32> = parts.map(|part| self.part(part).number()).collect::<Read<_>>()?;
        faces.sort_unstable();
        if !dice.apart && faces.len() == dice.count && faces.iter().all(|face| dice.faces.contains(face)) {
            faces = vec![faces.iter().fold(0, |sum: i32, &face| sum.saturating_add(face))];
        }
        dice.outcomes.iter().position(|outcome| outcome.faces == faces).ok_or_else(|| {
            let help = format!(
                "a throw is one from {} to {}",
                game.show_outcome(0),
                game.show_outcome(dice.outcomes.len() - 1)
            );
            self.error(format!("the dice cannot show `{}`", self.shown())).help(help)
        })
    }

    fn movement(self, game: &Game) -> Read<Action> {
        let (way, promotion) = match self.cut('=') {
            Some((way, kind)) => (way, Some(kind.kind_or_letter(game)?)),
            None => (self, None),
        };
        let cuts = way.text.char_indices().take(200).map(|(at, _)| way.text.split_at(at));
        let starts: Vec<_> = cuts
            .filter_map(|(from, rest)| {
                Some((way.part(from).find_cell(game)?, rest.trim_start_matches(is_gap)))
            })
            .collect();
        for &(from, rest) in starts.iter().rev() {
            for end in JOINERS.iter().filter_map(|joiner| rest.strip_prefix(joiner)).chain([rest]) {
                if end.trim_matches(is_gap).eq_ignore_ascii_case("off") && promotion.is_none() {
                    return Ok(Action::BearOff { from });
                }
                if let Some(to) = way.part(end).find_cell(game) {
                    return Ok(Action::Move { from, to, promotion });
                }
                // As in `e7e8q`.
                let (cell, letter) = end.split_at(end.char_indices().next_back().map_or(0, |(at, _)| at));
                if let (Some(to), Ok(kind), None) =
                    (way.part(cell).find_cell(game), way.part(letter).kind_or_letter(game), promotion)
                {
                    return Ok(Action::Move { from, to, promotion: Some(kind) });
                }
            }
        }
        if let Some((from, to)) = way.cut('-') {
            from.cell(game).and_then(|_| to.cell(game))?;
        }
        let cells: Vec<_> =
            game.equipment().geometry.cells().into_iter().take(2).map(|cell| game.cell_name(cell)).collect();
        let (cell, other) = (cells.first().unwrap_or(&"a1"), cells.last().unwrap_or(&"a2"));
        let roll = if game.equipment().dice.is_some() {
            format!("`roll:{}`, ", game.show_outcome(0))
        } else {
            String::new()
        };
        let help = format!(
            "actions look like {roll}`{cell}-{other}`, `{}@{cell}`, `remove:{cell}` or `pass`",
            game.kind_name(Kind::new(0))
        );
        Err(self.error(format!("`{}` is not an action", self.shown())).help(help))
    }
}
