//! From a position to its line of words.

use std::collections::BTreeMap;

use core_board::{Bits, Cell, Colour, Kind, Location, Piece, PieceId, Player, Register, Value, WIDE};
use game_state::State;
use interpreter::{Game, Position, Setup, Stage};
use rules_ir::{Event, Lifetime, Type, Variable};

use crate::{Notation, pending};

pub(crate) const STAGES: [(&str, Stage); 4] =
    [("throw", Stage::Throw), ("choose", Stage::Choose), ("answer", Stage::Answer), ("over", Stage::Over)];

/// One `key=value` of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionWord {
    pub key: String,
    pub value: String,
    /// Whether it is what a reader would assume, and so is not printed.
    pub is_implied: bool,
}

pub trait PositionText {
    /// Every word that can be said of the position, but for the empty cells.
    fn words(&self) -> Vec<PositionWord>;

    /// The shortest line that reads back as the same state.
    fn text(&self) -> String {
        let said = self.words().into_iter().filter(|word| !word.is_implied);
        joined(said.map(|word| format!("{}={}", word.key, word.value)), " ")
    }
}

impl PositionText for Position {
    fn words(&self) -> Vec<PositionWord> {
        let (game, stacks, mut words) = (self.game(), self.stacks(), Vec::new());
        let mut add =
            |key: &str, value, is_implied| words.push(PositionWord { key: key.into(), value, is_implied });
        let names = |pieces: &[Piece], separator| {
            joined(pieces.iter().map(|&piece| game.piece_name(piece)), separator)
        };
        add("turn", game.player_name(self.turn()).into(), false);
        stacks.iter().for_each(|(cell, stack)| add(game.cell_name(*cell), names(stack, "/"), false));
        let listed = |counts: BTreeMap<Piece, usize>| {
            Vec::from_iter(counts.into_iter().flat_map(|(piece, count)| vec![piece; count]))
        };
        let (reserve, named) = (
            listed(self.reserve()),
            Vec::from_iter(self.named_reserves().into_iter().map(|(name, it)| (name, listed(it)))),
        );
        let elsewhere = stacks.iter().map(|(_, stack)| stack).chain(named.iter().map(|(_, pieces)| pieces));
        add("reserve", names(&reserve, ","), reserve == implied_reserve(game, elsewhere.flatten().copied()));
        named.iter().for_each(|(name, pieces)| add(name, names(pieces, ","), pieces.is_empty()));
        words_of_turn(game, &self.setup(), &mut add);
        words
    }
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// What waits when a position does not say, in order.
pub(crate) fn implied_reserve(game: &Game, standing: impl Iterator<Item = Piece>) -> Vec<Piece> {
    let all = game.equipment().pieces.iter().map(|&(piece, _)| piece);
    let mut unlisted: Vec<_> = all.filter(|_| game.rulebook().equipment.unlisted_wait).collect();
    for piece in standing {
        if let Some(index) = unlisted.iter().position(|&other| other == piece) {
            unlisted.remove(index);
        }
    }
    unlisted
}

/// A standing piece is named by its cell, and by its level from 1 if it is not on top.
pub(crate) fn piece(game: &Game, piece: PieceId, state: &State<WIDE>) -> String {
    let (board, reserve) = (&state.board, state.reserve_of(&game.rules().variables, piece));
    let reserve = reserve.map_or("reserve", |index| &game.rulebook().equipment.reserves[index]);
    match board.location(piece) {
        Location::On(cell) if board.top(cell) == Some(piece) => game.cell_name(cell).into(),
        Location::On(cell) => format!("{}.{}", game.cell_name(cell), board.level(piece) + 1),
        Location::Waiting => format!("{reserve}.{}", game.piece_name(board.piece(piece))),
        Location::Out => format!("out.{}", game.piece_name(board.piece(piece))),
    }
}

pub(crate) fn value(game: &Game, ty: Type, value: Value, state: &State<WIDE>) -> String {
    let name = match ty {
        Type::Truth => Some((value != 0).to_string()),
        Type::Number | Type::Word(_) => Some(value.to_string()),
        Type::Cell => Cell::decode(value).map(|cell| game.cell_name(cell).into()),
        Type::Piece => PieceId::decode(value).map(|id| piece(game, id, state)),
        Type::Colour => Colour::decode(value).map(|colour| game.colour_name(colour).into()),
        Type::Kind => Kind::decode(value).map(|kind| game.kind_name(kind).into()),
        Type::Player => Player::decode(value).map(|player| game.player_name(player).into()),
        Type::Choice => Some(game.chosen_name(rules_ir::Chosen::decode(value)).into()),
    };
    name.unwrap_or_else(|| "nothing".into())
}

/// The names of some members, in an order that does not depend on the ids of pieces.
pub(crate) fn members(game: &Game, ty: Type, set: Bits<WIDE>, state: &State<WIDE>) -> Vec<String> {
    in_order(ty, set, state).into_iter().map(|member| value(game, ty, member, state)).collect()
}

fn in_order(ty: Type, set: Bits<WIDE>, state: &State<WIDE>) -> Vec<Value> {
    let mut members = Vec::from_iter(set);
    if ty == Type::Piece {
        members.sort_by_key(|&member| PieceId::decode(member).map(|piece| state.board.sort_key(piece)));
    }
    members
}

fn variable(game: &Game, variable: &Variable, state: &State<WIDE>) -> String {
    let (show, variables) = (|held| value(game, variable.ty, held, state), &state.variables);
    let set = |bit| state.board.get(Register::spare(variable.index + bit));
    if variable.lifetime == Lifetime::PerPiece && variable.ty == Type::Number {
        let differing = (0..variable.sets()).map(set).fold(Bits::EMPTY, |all, it| all | it);
        let differences = |piece| {
            (0..variable.sets()).map(|bit| Value::from(set(bit).contains(piece)) << bit).sum::<Value>()
        };
        let held = |piece| differences(piece) ^ variable.initial.constant().unwrap_or(0);
        let entry = |piece| format!("{}:{}", value(game, Type::Piece, piece, state), held(piece));
        joined(in_order(Type::Piece, differing, state).into_iter().map(entry), ",")
    } else if variable.lifetime == Lifetime::PerPiece {
        let opposite = if variable.initial.constant() == Some(0) { "" } else { ":false" };
        joined(members(game, Type::Piece, set(0), state).into_iter().map(|name| name + opposite), ",")
    } else if variable.is_set {
        joined(members(game, variable.ty, set(0), state), ",")
    } else if variable.lifetime == Lifetime::PerPlayer {
        let each = game.equipment().each_player().zip(&variables[variable.index..]);
        joined(each.map(|(player, &held)| format!("{}:{}", game.player_name(player), show(held))), ",")
    } else {
        show(variables[variable.index])
    }
}

fn words_of_turn(
    game: &Game,
    Setup { state, suspended, history }: &Setup,
    add: &mut impl FnMut(&str, String, bool),
) {
    let (rules, dice) = (game.rules(), game.equipment().dice_of_turn());
    let is_thrown = dice.is_some() && (state.stage == Stage::Choose || !suspended.is_empty());
    add("throw", if is_thrown { state.throw.to_string() } else { String::new() }, !is_thrown);
    if is_thrown && dice.is_some_and(|dice| dice.apart) {
        add("dice", game.show_outcome(state.outcome), false);
    }
    if let Some(dice) = dice.filter(|_| is_thrown && rules.spends_dice) {
        let left = joined(&dice.hands[usize::from(state.hand)].faces, "+");
        add("to_play", left, state.hand == dice.outcomes[state.outcome].hand);
    }
    // Without `stage` a reader begins the turn, which must not do anything a second time.
    let start_acts = rules.history.is_some() || !rules.reactions(Event::BeforeTurn).is_empty();
    let is_begun = start_acts && history.is_empty() || !rules.draws.is_empty() && state.mid_turn;
    let stage = STAGES.iter().filter(|(_, stage)| *stage == state.stage).map(|(name, _)| *name).collect();
    add("stage", stage, is_thrown || !is_begun || state.stage == Stage::Over || !suspended.is_empty());
    let again = joined(
        [state.play_again.then_some("play"), state.throw_again.then_some("throw")].iter().flatten(),
        ",",
    );
    add("again", again.clone(), again.is_empty());
    let initial = State::empty(&rules.variables, state.turn);
    for declared in &game.rulebook().variables {
        let text = variable(game, declared, state);
        add(&declared.name, text.clone(), text == variable(game, declared, &initial));
    }
    let placed = game.equipment().each_player().zip(state.places).filter(|&(_, place)| place != 0);
    let places = joined(placed.map(|(player, place)| format!("{}:{place}", game.player_name(player))), ",");
    let frames = joined(suspended.iter().map(|frame| pending::show(game, frame, state)), ";");
    let seen = joined(history.iter().map(|hash| format!("{hash:x}")), ",");
    for (key, text) in [("places", places), ("pending", frames), ("seen", seen)] {
        add(key, text.clone(), text.is_empty());
    }
}
