use core_board::{Kind, Wide};
use game_setup::is_gap;
use interpreter::{Action, Chosen, Detail, Game};

use crate::word::Word;
use crate::{Notation, Read};

/// What people put between the two cells of a move.
const JOINERS: [&str; 9] = ["-", "x", "X", "×", ":", "–", "—", "→", "->"];

pub(crate) fn show(game: &Game, action: Action) -> String {
    match action {
        Action::Roll(outcome) => format!("roll:{}", game.show_outcome(outcome)),
        Action::Move { from, to, promotion, detail } => {
            let level = detail.level().map_or(String::new(), |level| format!(".{level}"));
            let passed: String = detail.passed().flat_map(|cell| ["/", game.cell_name(cell)]).collect();
            let kind = promotion.map_or(String::new(), |kind| format!("={}", game.kind_name(kind)));
            format!("{}{level}-{}{passed}{kind}", game.cell_name(from), game.cell_name(to))
        }
        Action::BearOff { from } => format!("{}-off", game.cell_name(from)),
        Action::Place { kind, to } => format!("{}@{}", game.kind_name(kind), game.cell_name(to)),
        Action::Remove { cell } => format!("remove:{}", game.cell_name(cell)),
        Action::Choose(chosen) => format!("choose:{}", game.chosen_name(chosen)),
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
        } else if let Some(faces) = after("roll").or(word.is_throw(game).then_some(word)) {
            faces.outcome(game).map(Action::Roll)
        } else if let Some(cell) = after("remove") {
            Ok(Action::Remove { cell: cell.cell(game)? })
        } else if let Some(chosen) = after("choose") {
            chosen.chosen(game).map(Action::Choose)
        } else if let Some(chosen) = word.chosen(game).ok().filter(|_| game.rules().offers_choices()) {
            Ok(Action::Choose(chosen))
        } else if let Some((kind, cell)) = word.cut('@') {
            Ok(Action::Place { kind: kind.kind_or_letter(game)?, to: cell.cell(game)? })
        } else {
            word.movement(game)
        }
    }

    fn is_throw(self, game: &Game) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit()) || self.named_face(game).is_some()
    }

    fn named_face(self, game: &Game) -> Option<i32> {
        let named = &game.rulebook().equipment.dice.as_ref()?.named;
        self.among(named.iter().map(|it| it.name.as_str())).map(|index| named[index].face.value)
    }

    pub fn chosen(self, game: &Game) -> Read<Chosen> {
        let choices = game.rulebook().equipment.choices.iter().map(String::as_str);
        let players = game.equipment().each_player().map(|player| game.player_name(player));
        if let Some(cell) = self.find_cell(game) {
            return Ok(Chosen::Cell(cell));
        } else if let Some(index) = self.among(choices.clone()) {
            return Ok(Chosen::Named(index as u16));
        }
        self.one_of("a cell, a player or a named choice in this game", choices.chain(players))?;
        self.player(game).map(Chosen::Player)
    }

    /// The faces that a word lists, from the lowest.
    pub fn faces(self, game: &Game) -> Read<Vec<i32>> {
        let parts = self.text.split(|c| c == '+' || c == ',' || is_gap(c)).filter(|part| !part.is_empty());
        let face = |part: Word| part.named_face(game).map_or_else(|| part.number(), Ok);
        let mut faces: Vec<i32> = parts.map(|part| face(self.part(part))).collect::<Read<_>>()?;
        faces.sort_unstable();
        Ok(faces)
    }

    pub fn outcome(self, game: &Game) -> Read<usize> {
        let Some(dice) = &game.equipment().dice else { return Err(self.error("this game has no dice")) };
        let mut faces = self.faces(game)?;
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
        let (way, passed) = way.cut('/').map_or((way, None), |(way, passed)| (way, Some(passed)));
        let passed: Wide =
            passed.into_iter().flat_map(|it| it.items('/')).map(|it| it.cell(game)).collect::<Read<_>>()?;
        if passed.len() > Detail::CELLS {
            return Err(
                self.error(format!("a move names at most {} of the cells that it passes", Detail::CELLS))
            );
        }
        let cuts = way.text.char_indices().take(200).map(|(at, _)| way.text.split_at(at));
        let starts: Vec<_> = cuts
            .filter_map(|(from, rest)| {
                Some((way.part(from).find_cell(game)?, rest.trim_start_matches(is_gap)))
            })
            .collect();
        for &(from, rest) in starts.iter().rev() {
            let (level, rest) = rest.strip_prefix('.').map_or((None, rest), |rest| {
                let (digits, rest) =
                    rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
                (Some(way.part(digits)), rest)
            });
            let level = level.map(|level| level.number::<std::num::NonZeroU16>()).transpose()?;
            let detail = Detail::new(level.map(|level| level.get().into()), passed.into_iter());
            for end in JOINERS.iter().filter_map(|joiner| rest.strip_prefix(joiner)).chain([rest]) {
                if end.trim_matches(is_gap).eq_ignore_ascii_case("off")
                    && promotion.is_none()
                    && detail == Detail::default()
                {
                    return Ok(Action::BearOff { from });
                }
                if let Some(to) = way.part(end).find_cell(game) {
                    return Ok(Action::Move { from, to, promotion, detail });
                }
                // As in `e7e8q`.
                let (cell, letter) = end.split_at(end.char_indices().next_back().map_or(0, |(at, _)| at));
                if let (Some(to), Ok(kind), None) =
                    (way.part(cell).find_cell(game), way.part(letter).kind_or_letter(game), promotion)
                {
                    return Ok(Action::Move { from, to, promotion: Some(kind), detail });
                }
            }
        }
        let stops: Vec<_> = way.items('-').map(|stop| stop.find_cell(game)).collect();
        if let [Some(from), Some(_), .., Some(to)] = stops[..] {
            let ends = format!("{}-{}", game.cell_name(from), game.cell_name(to));
            return Err(self.error("a move names only its two ends").help(format!("write `{ends}`")));
        } else if let Some((from, to)) = way.cut('-') {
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
        let named = game.rulebook().equipment.choices.first().map_or(*cell, String::as_str);
        let choose =
            if game.rules().offers_choices() { format!("`choose:{named}`, ") } else { String::new() };
        let help = match game.rulebook().kinds.is_empty() {
            true => format!("actions look like {roll}{choose}or `pass`"),
            false => format!(
                "actions look like {roll}{choose}`{cell}-{other}`, `{}@{cell}`, `remove:{cell}` or `pass`",
                game.kind_name(Kind::new(0))
            ),
        };
        Err(self.error(format!("`{}` is not an action", self.shown())).help(help))
    }
}
