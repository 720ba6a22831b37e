//! From a line of words to a position that the rules could be in.

use std::collections::HashMap;

use core_board::{Bits, Id, Location, NOTHING, Piece, PieceId, Player, Register, Value, Wide};
use game_setup::{is_gap, normalise_name};
use game_state::State;
use interpreter::{Cause, Game, Position, RuntimeError, Setup, SetupError, Stage};
use rules_ir::{Effect, Fate, Lifetime, Type, Variable};

use crate::pgn::{self, Token};
use crate::show::{STAGES, implied_reserve};
use crate::word::Word;
use crate::{Diagnose, Notation, NotationError, Read};

const KEYS: [&str; 9] = ["turn", "reserve", "throw", "dice", "stage", "again", "places", "pending", "seen"];

/// The values of the keys that are no cells.
type Named<'a, 'w> = HashMap<&'a str, Word<'w>>;

pub(crate) struct Reader<'a> {
    pub game: &'a Game,
    pub setup: Setup,
}

pub(crate) fn position(game: &Game, whole: Word) -> Read<Position> {
    let state = Box::new(State::empty(&game.rules().variables, game.equipment().first));
    let mut reader = Reader { game, setup: Setup { state, suspended: Vec::new(), history: Vec::new() } };
    let whole = if whole.text.trim_start_matches(is_gap).starts_with('[') { fen_tag(whole)? } else { whole };
    let is_fen = whole.words().next().is_some_and(|it| it.text.contains('/') && !it.text.contains('='));
    let named = if is_fen { reader.fen(whole).map(|()| Named::new()) } else { reader.words(whole) }?;
    let word = |key| named.get(key).copied().unwrap_or(whole);
    game.position(&reader.setup).map_err(|error| match error {
        SetupError::NoAnswer => word("pending").error("this does not end in a question that has an answer"),
        SetupError::NoChoice => word("throw")
            .error("nothing can be played here, so the game would not have stopped at this position"),
        SetupError::Runtime(error) if matches!(error.cause, Cause::BrokenAlways(_)) => {
            whole.error(format!("this position is impossible: {}", error.message()))
        }
        SetupError::Runtime(error) => rules_fail(whole, error),
    })
}

pub(crate) fn rules_fail(position: Word, error: RuntimeError) -> NotationError {
    let message = format!("the rules fail at this position: {}", error.message());
    NotationError { runtime_error: Some(Box::new(error)), ..position.error(message) }
}

/// The value of `FEN` among the tags of a PGN.
fn fen_tag(whole: Word) -> Read<Word> {
    let (mut rest, mut fen) = (whole.text.trim_matches(is_gap), None);
    while !rest.is_empty() {
        let (token, length) = pgn::token(whole.part(rest))?;
        match token {
            Token::Tag { name, value } if name.text.eq_ignore_ascii_case("FEN") => fen = Some(value),
            Token::Move => {
                let error = whole.part(&rest[..length]).error("a position holds no moves");
                return Err(error.help("give the whole PGN where actions go"));
            }
            _ => {}
        }
        rest = rest[length..].trim_start_matches(is_gap);
    }
    fen.ok_or_else(|| whole.error("these tags have no `FEN`"))
}

impl<'a> Reader<'a> {
    fn words<'w>(&mut self, whole: Word<'w>) -> Read<Named<'a, 'w>> {
        let game = self.game;
        let names = || {
            let (book, to_play) = (game.rulebook(), game.rules().spends_dice.then_some("to_play"));
            let declared =
                book.variables.iter().map(|variable| &variable.name).chain(&book.equipment.reserves);
            KEYS.into_iter().chain(to_play).chain(declared.map(String::as_str))
        };
        let (mut named, mut cells) = (HashMap::new(), <Wide>::EMPTY);
        if whole.words().next().is_none() {
            return Err(whole
                .error("this position is empty")
                .help(format!("an empty board is `turn={}`", game.player_name(Player::new(0)))));
        }
        for word in whole.words() {
            let Some((key, value)) = word.cut('=').filter(|(key, _)| !key.text.is_empty()) else {
                let help = if word.text.contains(['"', '\'', '“', '”', '„']) {
                    "leave the quotes out"
                } else {
                    "put no spaces around `=` or after a comma"
                };
                return Err(word
                    .error(format!("`{}` should be a name, a `=` and a value", word.shown()))
                    .help(help));
            };
            let is_new = match (key.among(names()), key.find_cell(game)) {
                (Some(index), _) => named.insert(names().nth(index).unwrap_or(""), value).is_none(),
                (None, Some(cell)) => {
                    self.put_all(value.items('/'), Location::On(cell))?;
                    cells.toggle(cell);
                    cells.contains(cell)
                }
                (None, None) => {
                    let near = diagnostics::nearest(&normalise_name(key.text), names())
                        .filter(|_| !key.text.ends_with(|c: char| c.is_ascii_digit()));
                    let help = near.map_or_else(
                        || game.equipment().describe_cells(),
                        |near| format!("did you mean `{near}`?"),
                    );
                    return Err(key
                        .error(format!("this game has no cell or word `{}`", key.shown()))
                        .help(help));
                }
            };
            if !is_new {
                return Err(key.error(format!("`{}` is given twice", key.shown())));
            }
        }
        for (index, name) in game.rulebook().equipment.reserves.iter().enumerate() {
            let listed = named.get(name.as_str()).into_iter().flat_map(|listed| listed.items(','));
            for piece in self.put_all(listed, Location::Waiting)? {
                self.setup.state.take_off(&game.rules().variables, piece, Fate::NamedReserve(index));
            }
        }
        self.reserve(named.get("reserve").copied(), whole)?;
        named.retain(|key, value| !value.text.is_empty() || !KEYS.contains(key) || *key == "turn");
        for variable in &game.rulebook().variables {
            named.get(variable.name.as_str()).map_or(Ok(()), |&value| self.variable(variable, value))?;
        }
        self.turn(&named).map(|()| named)
    }

    fn put_all<'w>(&mut self, words: impl Iterator<Item = Word<'w>>, to: Location) -> Read<Vec<PieceId>> {
        let mut added = Vec::new();
        for word in words {
            for piece in word.pieces(self.game)? {
                added.push(self.put(piece, to, word)?);
            }
        }
        Ok(added)
    }

    /// Adds a piece, if the box has one more. Pieces that can change need only add up.
    pub fn put(&mut self, piece: Piece, to: Location, word: Word) -> Read<PieceId> {
        let any_colour = self.game.rules().has_effect(|effect| matches!(effect, Effect::ChangeColour(..)));
        let any_kind = !self.game.rules().promotions.is_empty()
            || self.game.rules().has_effect(|effect| matches!(effect, Effect::ChangeKind(..)));
        let is_like = |other: Piece| {
            (any_colour || other.colour == piece.colour) && (any_kind || other.kind == piece.kind)
        };
        let board = &mut self.setup.state.board;
        let supply = self.game.equipment().pieces.iter().filter(|(other, _)| is_like(*other)).count();
        if board.all_pieces().filter(|&other| is_like(board.piece(other))).count() >= supply {
            let colour =
                if any_colour { String::new() } else { format!(" {}", self.game.colour_name(piece.colour)) };
            let kind =
                if any_kind { "pieces".into() } else { format!("of `{}`", self.game.kind_name(piece.kind)) };
            let what = if any_kind {
                format!("{colour} {kind}")
            } else {
                format!(" {kind} for{colour}").trim_end_matches(" for").into()
            };
            return Err(word.error(format!("this is one piece too many: the game has {supply}{what}")));
        }
        Ok(board.create(piece, to))
    }

    pub fn reserve(&mut self, listed: Option<Word>, whole: Word) -> Read<()> {
        if let Some(listed) = listed {
            return self.put_all(listed.items(','), Location::Waiting).map(drop);
        }
        let board = &self.setup.state.board;
        let standing = board.pieces(Register::IN_GAME).into_iter().map(|piece| board.piece(piece));
        // Where pieces have changed kind, the box may run out before the list does.
        implied_reserve(self.game, standing)
            .into_iter()
            .for_each(|piece| _ = self.put(piece, Location::Waiting, whole));
        Ok(())
    }

    /// The piece that [`crate::show::piece`] names. One that is off the board can be meant only if `taken` is given,
    /// and is none of those.
    pub fn named_piece(&mut self, word: Word, taken: Option<Wide<PieceId>>) -> Read<PieceId> {
        let (game, state, board) = (self.game, &self.setup.state, &self.setup.state.board);
        let (place, rest) = word.cut('.').map_or((word, None), |(place, rest)| (place, Some(rest)));
        let named = game.rulebook().equipment.reserves.iter().position(|name| name == place.text);
        let found = match (place.text, rest) {
            (name, Some(rest))
                if let Some(taken) = taken.filter(|_| name == "reserve" || named.is_some()) =>
            {
                let alike = (board.alike(rest.piece(game)?) & board.pieces(Register::WAITING)) - taken;
                alike.into_iter().find(|&piece| state.reserve_of(&game.rules().variables, piece) == named)
            }
            ("out", Some(rest)) if let Some(taken) = taken => {
                match (board.alike(rest.piece(game)?) - board.pieces(Register::IN_GAME) - taken).lowest() {
                    None => Some(self.put(rest.piece(game)?, Location::Out, word)?),
                    found => found,
                }
            }
            (_, None) => board.top(place.cell(game)?),
            (_, Some(level)) => {
                let level: i32 = level.number()?;
                board.stack(place.cell(game)?).find(|&piece| board.level(piece) + 1 == level)
            }
        };
        found.ok_or_else(|| word.error(format!("there is no piece at `{}`", word.shown())))
    }

    pub fn value(&mut self, ty: Type, word: Word) -> Read<Value> {
        let game = self.game;
        Ok(match ty {
            Type::Truth => word.one_of("`true` or `false`", ["false", "true"].into_iter())? as Value,
            Type::Number | Type::Word(_) => word.number()?,
            _ if ["", "nothing"].contains(&word.text) => NOTHING,
            Type::Cell => word.cell(game)?.value(),
            Type::Piece => self.named_piece(word, None)?.value(),
            Type::Colour => word
                .one_of("a colour in this game", game.rulebook().colours.iter().map(String::as_str))?
                as Value,
            Type::Kind => word.kind(game)?.value(),
            Type::Player => word.player(game)?.value(),
            Type::Choice => word.chosen(game)?.code(),
        })
    }

    fn variable(&mut self, variable: &Variable, word: Word) -> Read<()> {
        if variable.lifetime == Lifetime::PerPiece {
            return word.items(',').try_for_each(|item| self.value_of_piece(variable, item));
        } else if variable.is_set {
            let members =
                word.items(',').map(|member| self.value(variable.ty, member)).collect::<Read<_>>()?;
            self.setup.state.board.set_spare(variable.index, members);
        } else if variable.lifetime == Lifetime::PerPlayer {
            for (player, value) in self.by_player(word)? {
                self.setup.state.variables[variable.index + player.index()] =
                    self.value(variable.ty, value)?;
            }
        } else {
            self.setup.state.variables[variable.index] = self.value(variable.ty, word)?;
        }
        Ok(())
    }

    /// As in `t4:3`. For a truth, a piece alone has the opposite of the first value.
    fn value_of_piece(&mut self, variable: &Variable, item: Word) -> Read<()> {
        let (piece, differences) = match item.cut(':') {
            None if variable.ty == Type::Truth => (item, 1),
            None => {
                return Err(item.error(format!("`{}` should be a piece, a `:` and a number", item.shown())));
            }
            Some((piece, value)) => {
                let value = if variable.ty == Type::Truth {
                    self.value(Type::Truth, value)?
                } else {
                    value.number::<u8>()?.into()
                };
                (piece, value ^ variable.initial.constant().unwrap_or(0))
            }
        };
        let (piece, board) =
            (Bits::only(self.named_piece(piece, None)?.value()), &mut self.setup.state.board);
        for (bit, set) in (0..variable.sets()).zip(variable.index..) {
            board.set_spare(
                set,
                (board.get(Register::spare(set)) - piece) | piece & Bits::all_if(differences >> bit & 1 == 1),
            );
        }
        Ok(())
    }

    /// A list such as `red:1,blue:2`.
    fn by_player<'w>(&self, word: Word<'w>) -> Read<Vec<(Player, Word<'w>)>> {
        let mut pairs: Vec<(Player, Word)> = Vec::new();
        for item in word.items(',') {
            let (name, value) = item.cut(':').ok_or_else(|| {
                item.error(format!("`{}` should be a player, a `:` and a value", item.shown()))
            })?;
            let player = name.player(self.game)?;
            if pairs.iter().any(|(earlier, _)| *earlier == player) {
                return Err(name.error(format!("`{}` is given twice", name.shown())));
            }
            pairs.push((player, value));
        }
        Ok(pairs)
    }

    /// Whether the places end the game.
    fn places(&mut self, word: Word, is_asking: bool) -> Read<bool> {
        let (equipment, last) = (self.game.equipment(), self.game.equipment().teams.max(2) as u8);
        for (player, value) in self.by_player(word)? {
            let place = Some(value.number()?).filter(|place| (1..=last).contains(place));
            self.setup.state.places[player.index()] =
                place.ok_or_else(|| value.error(format!("a place is a number from 1 to {last}")))?;
        }
        let placed: Vec<_> =
            equipment.players.iter().map(|player| player.team).zip(self.setup.state.places).collect();
        let left: Bits<1> =
            placed.iter().filter(|(_, place)| *place == 0).map(|&(team, _)| team as Value).collect();
        let clash = |&(team, place): &(usize, u8)| {
            placed.iter().any(|&(other, its)| {
                if other == team { its != place } else { its == place && place != 0 && !left.is_empty() }
            })
        };
        if placed.iter().any(clash) || left.len() == 1 {
            return Err(word.error("these places cannot be").help("partners share a place, others do so only once the game is over, and the last one left has a place too"));
        }
        // `after turn` may still ask something in the turn of a player who has just finished.
        if !left.is_empty() && !is_asking && self.setup.state.places[self.setup.state.turn.index()] != 0 {
            return Err(word.error("the player whose turn it is has already finished"));
        }
        Ok(left.is_empty())
    }

    /// The words that say how far the turn has got.
    fn turn(&mut self, named: &Named) -> Read<()> {
        let (game, rules, get) = (self.game, self.game.rules(), |key: &str| named.get(key).copied());
        let has_dice = rules.throws_each_turn;
        self.setup.state.turn = get("turn").map_or(Ok(self.setup.state.turn), |word| word.player(game))?;
        self.setup.state.to_act = self.setup.state.turn;
        let is_over = get("places").map_or(Ok(false), |word| self.places(word, get("pending").is_some()))?;
        for hash in get("seen").into_iter().flat_map(|word| word.items(',')) {
            let error = || hash.error(format!("`{}` is not the mark of a position", hash.shown()));
            self.setup.history.push(u64::from_str_radix(hash.text, 16).map_err(|_| error())?);
        }
        for word in get("again").into_iter().flat_map(|word| word.items(',')) {
            let throws = word.one_of(
                "something that can be done again",
                ["play", "throw"].into_iter().take(1 + usize::from(has_dice)),
            )? == 1;
            *if throws { &mut self.setup.state.throw_again } else { &mut self.setup.state.play_again } = true;
        }
        if let Some(word) = get("dice").or(get("throw")) {
            // The law may have set a throw that the dice cannot show.
            let is_free =
                get("pending").is_some() || rules.has_effect(|effect| matches!(effect, Effect::SetThrow(_)));
            let outcome =
                word.outcome(game).or_else(|error| if is_free && has_dice { Ok(0) } else { Err(error) })?;
            let dice = game
                .equipment()
                .dice_of_turn()
                .ok_or_else(|| word.error("no turn of this game has a throw"))?;
            let (thrown, state) = (&dice.outcomes[outcome], &mut self.setup.state);
            (state.outcome, state.hand) = (outcome, thrown.hand);
            if let Some(word) = get("to_play").filter(|_| rules.spends_dice) {
                let faces = word.faces(game)?;
                let mut all = dice.hands[usize::from(thrown.hand)].faces.iter();
                let hand = dice
                    .hands
                    .iter()
                    .position(|it| it.faces == faces)
                    .filter(|_| faces.iter().all(|face| all.any(|it| it == face)));
                state.hand =
                    hand.ok_or_else(|| word.error("these are not among the dice that were thrown"))? as u16;
            }
            let left = dice.hands[usize::from(state.hand)].sum;
            state.throw = match get("throw").filter(|_| is_free || get("dice").is_some()) {
                _ if state.hand != 0 && get("pending").is_none() => left,
                Some(word) => word.number()?,
                None => thrown.sum,
            };
        } else if let Some(word) = get("to_play").filter(|_| rules.spends_dice) {
            return Err(word.error("this needs `dice`, as in `dice=3+5`"));
        }
        get("pending").filter(|_| !is_over).map_or(Ok(()), |pending| self.pending(pending))?;
        let awaited = self
            .setup
            .suspended
            .last()
            .and_then(|frame| frame.at)
            .map(|at| &game.law(at.clause).effects()[at.effect]);
        let is_thrown = get("throw").or(get("dice")).is_some();
        let stage = match () {
            () if is_over => Stage::Over,
            () if matches!(awaited, Some(Effect::AskThrow(_))) => Stage::Throw,
            () if get("pending").is_some() => Stage::Answer,
            () if has_dice && !is_thrown => Stage::Throw,
            () => Stage::Choose,
        };
        if let Some(word) = get("stage")
            && STAGES[word.one_of("a stage", STAGES.iter().map(|(name, _)| *name))?].1 != stage
        {
            return Err(word.error("this stage does not go with the rest of the position"));
        }
        (self.setup.state.stage, self.setup.state.mid_turn) =
            (stage, is_thrown || get("stage").is_some() || !is_over && get("pending").is_some());
        Ok(())
    }
}
