use core_board::{Board, Id, NOTHING, Register, Whereabouts};
use rules_check::{Law, Lifetime, Sort, Variable};

use crate::flow::Play;
use crate::rules::Rules;
use crate::width::with_play;
use crate::{Game, Piece, Position, Stage};

pub(super) fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The shortest line that reads back as the same state.
impl std::fmt::Display for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let words = self
            .words()
            .into_iter()
            .filter(|word| !word.is_implied)
            .map(|word| format!("{}={}", word.key, word.value));
        f.write_str(&joined(words, " "))
    }
}

/// One `key=value` of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionWord {
    pub key: String,
    pub value: String,
    /// Whether it is what a reader would assume, and so is not printed.
    pub is_implied: bool,
}

impl Position {
    /// Every word that can be said of this position, but for the empty cells.
    pub fn words(&self) -> Vec<PositionWord> {
        let (game, mut words) = (&self.game, Vec::new());
        let mut add = |key: &str, value: String, is_implied: bool| {
            words.push(PositionWord { key: key.into(), value, is_implied })
        };
        add("turn", game.player_name(self.turn()).into(), false);
        for (cell, stack) in self.stacks() {
            add(
                game.cell_name(cell),
                joined(stack.into_iter().map(|piece| game.piece_name(piece)), "/"),
                false,
            );
        }
        let reserve: Vec<_> =
            self.reserve().into_iter().flat_map(|(piece, count)| std::iter::repeat_n(piece, count)).collect();
        let standing: Vec<_> = self.stacks().into_iter().flat_map(|(_, stack)| stack).collect();
        add(
            "reserve",
            joined(reserve.iter().map(|&piece| game.piece_name(piece)), ","),
            reserve == game.implied_reserve(&standing),
        );
        with_play!(&self.play, |rules, play| play.flow_words(game, rules, &mut add));
        words
    }
}

impl Game {
    /// What waits when a position does not say, in order.
    pub(super) fn implied_reserve(&self, standing: &[Piece]) -> Vec<Piece> {
        let mut unlisted: Vec<_> = self
            .equipment()
            .pieces
            .iter()
            .map(|&(piece, _)| piece)
            .filter(|_| self.rulebook().equipment.unlisted_wait)
            .collect();
        for piece in standing {
            unlisted
                .iter()
                .position(|other| other == piece)
                .into_iter()
                .for_each(|index| _ = unlisted.remove(index));
        }
        unlisted
    }

    /// A standing piece is named by its cell, and by its level from 1 if it is not on top.
    pub(super) fn show_piece<const W: usize>(&self, piece: Id, board: &Board<W>) -> String {
        match board.whereabouts(piece) {
            _ if piece == NOTHING => "nothing".into(),
            Whereabouts::On(cell) if board.top(cell) == piece => self.cell_name(cell).into(),
            Whereabouts::On(cell) => format!("{}.{}", self.cell_name(cell), board.level(piece) + 1),
            Whereabouts::Waiting => format!("reserve.{}", self.piece_name(Piece::of(piece, board))),
            Whereabouts::Out => format!("out.{}", self.piece_name(Piece::of(piece, board))),
        }
    }

    fn show_value<const W: usize>(&self, sort: Sort, value: i32, board: &Board<W>) -> String {
        match sort {
            Sort::Truth => (value != 0).to_string(),
            Sort::Number | Sort::Word(_) => value.to_string(),
            Sort::Cell => self.cell_name(value).into(),
            Sort::Piece => self.show_piece(value, board),
            Sort::Colour => self.colour_name(value).into(),
            Sort::Kind => self.kind_name(value).into(),
            Sort::Player => self.player_name(value).into(),
        }
    }

    fn show_variable<const W: usize>(&self, variable: &Variable, state: &crate::state::State<W>) -> String {
        let show = |value| self.show_value(variable.sort, value, &state.board);
        if variable.is_set {
            let mut members: Vec<_> = state.board.get(Register::spare(variable.index)).into_iter().collect();
            members.sort_by_key(|&member| {
                (variable.sort == Sort::Piece).then(|| (state.board.cell(member), state.board.level(member)))
            });
            joined(members.into_iter().map(show), ",")
        } else if variable.lifetime == Lifetime::PerPlayer {
            let players = 0..self.equipment().players.len();
            joined(
                players.map(|player| {
                    format!(
                        "{}:{}",
                        self.player_name(player as Id),
                        show(state.variable(variable.index + player))
                    )
                }),
                ",",
            )
        } else {
            show(state.variable(variable.index))
        }
    }
}

impl<const W: usize> Play<W> {
    fn flow_words(&self, game: &Game, rules: &Rules<W>, add: &mut impl FnMut(&str, String, bool)) {
        let state = &self.state;
        let is_thrown =
            game.equipment().dice.is_some() && matches!(state.stage, Stage::Choose | Stage::Answer);
        add("throw", if is_thrown { state.throw.to_string() } else { String::new() }, !is_thrown);
        if is_thrown && game.equipment().dice.as_ref().is_some_and(|dice| dice.apart) {
            add("dice", game.show_outcome(state.outcome), false);
        }
        // Without this word a reader begins the turn, which must not do anything a second time.
        let has_draws =
            rules.laws.iter().any(|law| matches!(law, Law::DrawWhen(_)) && !crate::rules::is_idle(law));
        let is_begun = rules.turn_start_acts() && self.history.is_empty() || has_draws && state.mid_turn;
        let stage = match state.stage {
            Stage::Throw => "throw",
            Stage::Choose => "choose",
            Stage::Answer => "answer",
            Stage::Over => "over",
        };
        add(
            "stage",
            stage.into(),
            is_thrown || !is_begun || matches!(state.stage, Stage::Answer | Stage::Over),
        );
        let again = joined(
            [(state.play_again, "play"), (state.throw_again, "throw")]
                .iter()
                .filter(|flag| flag.0)
                .map(|flag| flag.1),
            ",",
        );
        add("again", again.clone(), again.is_empty());
        for variable in &game.rulebook().variables {
            let value = game.show_variable(variable, state);
            add(&variable.name, value.clone(), value == game.show_variable(variable, &rules.blank));
        }
        let placed = self.places(rules).into_iter().enumerate().filter(|&(_, place)| place != 0);
        let places =
            joined(placed.map(|(player, place)| format!("{}:{place}", game.player_name(player as Id))), ",");
        add("places", places.clone(), places.is_empty());
        add(
            "pending",
            joined(self.chain.iter().map(|frame| game.show_frame(frame, &state.board)), ";"),
            self.chain.is_empty(),
        );
        add(
            "seen",
            joined(self.history.iter().map(|hash| format!("{hash:x}")), ","),
            self.history.is_empty(),
        );
    }
}
