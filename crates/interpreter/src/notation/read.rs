//! From a line of words to a position that the rules could be in.

use std::collections::HashMap;

use core_board::{Bits, Id, NOTHING, Register, Whereabouts};
use rules_check::{Effect, Lifetime, Sort, Variable};

use super::{Read, Word, tidy};
use crate::flow::Play;
use crate::rules::Rules;
use crate::width::make_play;
use crate::{Game, NotationError, Piece, Position, Stage};

const KEYS: [&str; 9] = ["turn", "reserve", "throw", "dice", "stage", "again", "places", "pending", "seen"];

pub(super) struct Reader<'a, const W: usize> {
    pub game: &'a Game,
    pub rules: &'a Rules<W>,
    pub play: Play<W>,
}

impl Game {
    /// Reads a line of `key=value` words, or a FEN.
    pub fn read_position(&self, text: &str) -> Result<Position, NotationError> {
        let whole = Word::whole(text)?;
        let is_fen = !text.contains('=') && text.contains('/');
        let play = make_play!(&self.rules, |rules| {
            let mut reader = Reader { game: self, rules, play: Play::new(rules, &rules.blank) };
            reader.play.state.turn = self.equipment().first;
            if is_fen { reader.fen(whole) } else { reader.words(whole) }?;
            reader.play
        });
        Position::settle(self.clone(), play)
            .map_err(|fault| whole.error(format!("this position is impossible: {fault}")))
    }
}

impl<const W: usize> Reader<'_, W> {
    fn words(&mut self, whole: Word) -> Read<()> {
        let game = self.game;
        let names = || {
            KEYS.into_iter().chain(game.rulebook().variables.iter().map(|variable| variable.name.as_str()))
        };
        let (mut named, mut cells) = (HashMap::new(), Bits::<W>::EMPTY);
        if whole.words().next().is_none() {
            return Err(whole
                .error("this position is empty")
                .help(format!("an empty board is `turn={}`", game.player_name(0))));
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
            let is_new = match (key.among(names()), game.find_cell(key)) {
                (Some(index), _) => named.insert(names().nth(index as usize).unwrap_or(""), value).is_none(),
                (None, Some(cell)) => {
                    value.items('/').try_for_each(|piece| {
                        self.put(game.read_piece(piece)?, Whereabouts::On(cell), piece)
                    })?;
                    cells.toggle(cell);
                    cells.contains(cell)
                }
                (None, None) => {
                    let near = diagnostics::nearest(&tidy(key.text), names())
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
        self.reserve(named.get("reserve").copied(), whole)?;
        named.retain(|key, value| !value.text.is_empty() || !KEYS.contains(key) || *key == "turn");
        for variable in &game.rulebook().variables {
            named.get(variable.name.as_str()).map_or(Ok(()), |&value| self.variable(variable, value))?;
        }
        self.flow(&named, whole)
    }

    /// Adds a piece, if the box has one more. Pieces that can change need only add up.
    pub fn put(&mut self, piece: Piece, to: Whereabouts, word: Word) -> Read<()> {
        let any_colour = self.rules.has_effect(|effect| matches!(effect, Effect::ChangeColour(..)));
        let any_kind = !self.rules.promotions.is_empty()
            || self.rules.has_effect(|effect| matches!(effect, Effect::ChangeKind(..)));
        let is_like = |other: Piece| {
            (any_colour || other.colour == piece.colour) && (any_kind || other.kind == piece.kind)
        };
        let board = &mut self.play.state.board;
        let supply = self.game.equipment().pieces.iter().filter(|(other, _)| is_like(*other)).count();
        if (0..board.piece_count() as Id).filter(|&other| is_like(Piece::of(other, board))).count() >= supply
        {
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
        let piece = board.create(piece.colour, piece.kind);
        board.send(piece, to);
        Ok(())
    }

    pub fn reserve(&mut self, listed: Option<Word>, whole: Word) -> Read<()> {
        if let Some(listed) = listed {
            return listed
                .items(',')
                .try_for_each(|word| self.put(self.game.read_piece(word)?, Whereabouts::Waiting, word));
        }
        let board = &self.play.state.board;
        let standing: Vec<_> =
            board.get(Register::STANDING).into_iter().map(|piece| Piece::of(piece, board)).collect();
        // Where pieces have changed kind, the box may run out before the list does.
        self.game
            .implied_reserve(&standing)
            .into_iter()
            .for_each(|piece| _ = self.put(piece, Whereabouts::Waiting, whole));
        Ok(())
    }

    /// The piece that [`Game::show_piece`] names.
    pub fn named_piece(&mut self, word: Word, may_be_off: bool) -> Read<Id> {
        let board = &self.play.state.board;
        let (place, rest) = word.cut('.').map_or((word, None), |(place, rest)| (place, Some(rest)));
        let found = match (place.text, rest) {
            ("reserve" | "out", Some(rest)) if may_be_off => {
                let piece = self.game.read_piece(rest)?;
                let within = if place.text == "out" {
                    !board.get(Register::IN_GAME)
                } else {
                    board.get(Register::WAITING)
                };
                match (board.alike(piece.colour, piece.kind) & within).lowest() {
                    NOTHING if place.text == "out" => {
                        let next = board.piece_count() as Id;
                        self.put(piece, Whereabouts::Out, word).map(|()| next)?
                    }
                    found => found,
                }
            }
            (_, None) => board.top(self.game.read_cell(place)?),
            (_, Some(level)) => {
                let level: i32 = level.number()?;
                board
                    .stack(self.game.read_cell(place)?)
                    .find(|&piece| board.level(piece) + 1 == level)
                    .unwrap_or(NOTHING)
            }
        };
        if found == NOTHING {
            Err(word.error(format!("there is no piece at `{}`", word.shown())))
        } else {
            Ok(found)
        }
    }

    fn value(&mut self, sort: Sort, word: Word) -> Read<i32> {
        let game = self.game;
        match sort {
            Sort::Truth => word.one_of("`true` or `false`", ["false", "true"].into_iter()),
            Sort::Number | Sort::Word(_) => word.number(),
            Sort::Cell => Game::read_optional(word, |word| game.read_cell(word)),
            Sort::Piece => Game::read_optional(word, |word| self.named_piece(word, false)),
            Sort::Colour => Game::read_optional(word, |word| {
                word.one_of("a colour in this game", game.rulebook().colours.iter().map(String::as_str))
            }),
            Sort::Kind => Game::read_optional(word, |word| game.read_kind(word)),
            Sort::Player => Game::read_optional(word, |word| game.read_player(word)),
        }
    }

    fn variable(&mut self, variable: &Variable, word: Word) -> Read<()> {
        if variable.is_set {
            let members =
                word.items(',').map(|member| self.value(variable.sort, member)).collect::<Read<_>>()?;
            self.play.state.board.set_spare(variable.index, members);
        } else if variable.lifetime == Lifetime::PerPlayer {
            for (player, value) in self.by_player(word)? {
                self.play.state.variables[variable.index + player as usize] =
                    self.value(variable.sort, value)?;
            }
        } else {
            self.play.state.variables[variable.index] = self.value(variable.sort, word)?;
        }
        Ok(())
    }

    /// A list such as `red:1,blue:2`.
    fn by_player<'w>(&self, word: Word<'w>) -> Read<Vec<(Id, Word<'w>)>> {
        let mut pairs: Vec<(Id, Word)> = Vec::new();
        for item in word.items(',') {
            let (name, value) = item.cut(':').ok_or_else(|| {
                item.error(format!("`{}` should be a player, a `:` and a value", item.shown()))
            })?;
            let player = self.game.read_player(name)?;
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
            self.play.state.places[player as usize] =
                place.ok_or_else(|| value.error(format!("a place is a number from 1 to {last}")))?;
        }
        let placed: Vec<_> =
            equipment.players.iter().map(|player| player.team).zip(self.play.places(self.rules)).collect();
        let left: Bits<1> =
            placed.iter().filter(|(_, place)| *place == 0).map(|&(team, _)| team as Id).collect();
        let clash = |&(team, place): &(usize, u8)| {
            placed.iter().any(|&(other, its)| {
                if other == team { its != place } else { its == place && place != 0 && !left.is_empty() }
            })
        };
        if placed.iter().any(clash) || left.len() == 1 {
            return Err(word.error("these places cannot be").help("partners share a place, others do so only once the game is over, and the last one left has a place too"));
        }
        // `after turn` may still ask something in the turn of a player who has just finished.
        if !left.is_empty() && !is_asking && self.play.state.places[self.play.state.turn as usize] != 0 {
            return Err(word.error("the player whose turn it is has already finished"));
        }
        Ok(left.is_empty())
    }

    fn flow(&mut self, named: &HashMap<&str, Word>, whole: Word) -> Read<()> {
        let (game, rules, get) = (self.game, self.rules, |key: &str| named.get(key).copied());
        let has_dice = game.equipment().dice.is_some();
        self.play.state.turn = get("turn").map_or(Ok(self.play.state.turn), |word| game.read_player(word))?;
        self.play.state.to_act = self.play.state.turn;
        let is_over = get("places").map_or(Ok(false), |word| self.places(word, get("pending").is_some()))?;
        for hash in get("seen").into_iter().flat_map(|word| word.items(',')) {
            let error = || hash.error(format!("`{}` is not the mark of a position", hash.shown()));
            self.play.history.push(u64::from_str_radix(hash.text, 16).map_err(|_| error())?);
        }
        self.play.count_repetitions();
        for word in get("again").into_iter().flat_map(|word| word.items(',')) {
            let throws = word.one_of(
                "something that can be done again",
                ["play", "throw"].into_iter().take(1 + usize::from(has_dice)),
            )? == 1;
            *if throws { &mut self.play.state.throw_again } else { &mut self.play.state.play_again } = true;
        }
        if let Some(word) = get("dice").or(get("throw")) {
            // The law may have set a throw that the dice cannot show.
            let is_free =
                get("pending").is_some() || rules.has_effect(|effect| matches!(effect, Effect::SetThrow(_)));
            self.play.state.outcome = game
                .read_outcome(word)
                .or_else(|error| if is_free && has_dice { Ok(0) } else { Err(error) })?;
            let sum =
                game.equipment().dice.as_ref().map_or(0, |dice| dice.outcomes[self.play.state.outcome].sum);
            self.play.state.throw =
                get("throw").filter(|_| is_free || get("dice").is_some()).map_or(Ok(sum), Word::number)?;
        }
        let is_thrown = get("throw").or(get("dice")).is_some();
        let stage = match () {
            () if is_over => Stage::Over,
            () if get("pending").is_some() => Stage::Answer,
            () if has_dice && !is_thrown => Stage::Throw,
            () => Stage::Choose,
        };
        if let Some(word) = get("stage")
            && [Stage::Throw, Stage::Choose, Stage::Answer, Stage::Over]
                [word.one_of("a stage", ["throw", "choose", "answer", "over"].into_iter())? as usize]
                != stage
        {
            return Err(word.error("this stage does not go with the rest of the position"));
        }
        (self.play.state.stage, self.play.state.mid_turn) =
            (stage, is_thrown || get("stage").is_some() || stage == Stage::Answer);
        match (stage, get("pending")) {
            (Stage::Over, _) => {}
            (_, Some(pending)) => self.answer(pending)?,
            _ if !self.play.state.mid_turn && self.play.history.is_empty() => self.play.open(rules),
            (Stage::Choose, _) => {
                self.play.find_choices(rules);
                if self.play.choices.is_empty() && self.play.trouble.is_none() {
                    return Err(get("throw").unwrap_or(whole).error(
                        "nothing can be played here, so the game would not have stopped at this position",
                    ));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn answer(&mut self, pending: Word) -> Read<()> {
        self.pending(pending)?;
        let question =
            self.play.open_question(self.rules).filter(|(_, answers)| answers.legal().next().is_some());
        let (who, answers) =
            question.ok_or_else(|| pending.error("this does not end in a question that has an answer"))?;
        self.play.state.to_act = who;
        self.play.adopt(self.rules, &answers, who);
        Ok(())
    }
}
