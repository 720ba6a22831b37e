//! Forsyth-Edwards notation, for any grid whose pieces have letters.

use core_board::{Bits, Cell, Id, Location, Piece, PieceId, Player, Register, Value};
use diagnostics::PlayerMessage;
use game_setup::is_gap;
use rules_ir::{Fate, Lifetime, Verb};
use rules_model::Language;

use crate::names::{kind_with_letter, unknown_letter};
use crate::read::{Reader, rules_fail};
use crate::word::Word;
use crate::{Read, epd};

/// The fields of a FEN, and the operations of an EPD that follow them.
fn split(whole: Word) -> (Vec<Word>, Word) {
    let head = whole.part(whole.text.split(';').next().unwrap_or(whole.text));
    let is_field = |(index, word): &(usize, Word)| {
        *index < 4 || *index < 6 && word.text.starts_with(|c: char| c.is_ascii_digit() || c == '-')
    };
    let fields: Vec<_> = head.words().enumerate().take_while(is_field).map(|(_, word)| word).collect();
    let end = fields.last().map_or(0, |last| last.range().end - whole.range().start);
    (fields, whole.part(whole.text[end..].trim_start_matches(is_gap)))
}

impl Reader<'_> {
    pub fn fen(&mut self, whole: Word) -> Read<()> {
        let (game, (fields, operations)) = (self.game, split(whole));
        let Some(size) = game.equipment().geometry.grid().filter(|_| game.equipment().players.len() == 2)
        else {
            return Err(whole
                .error("this looks like a FEN, which needs a grid and two players")
                .help("write words such as `turn=` and `CELL=colour.kind`"));
        };
        let [halfmoves, fullmoves] = epd::counters(operations)?;
        let board = fields.first().copied().unwrap_or(whole);
        let (mut ranks, mut pockets): (Vec<_>, _) = match board.cut('[') {
            Some((ranks, rest)) => {
                let inside = rest
                    .text
                    .strip_suffix(']')
                    .ok_or_else(|| rest.error("the pockets should end with `]`"))?;
                (ranks.items('/').collect(), Some(rest.part(inside)))
            }
            None => (board.items('/').collect(), None),
        };
        if pockets.is_none() && ranks.len() == size.ranks as usize + 1 {
            let has_drops = game.rules().allows.iter().any(|allow| allow.offer.verb == Verb::Place);
            let is_rank = |text: &str| {
                text.contains(|c: char| c.is_ascii_digit()) || !has_drops && text.len() == size.files as usize
            };
            pockets = ranks.pop_if(|last| !is_rank(last.text));
        }
        if ranks.len() != size.ranks as usize {
            return Err(board.error(format!(
                "this has {} ranks, and the board has {}",
                ranks.len(),
                size.ranks
            )));
        }
        for (word, rank) in ranks.into_iter().zip((1..=size.ranks).rev()) {
            self.rank(word, rank, size.files)?;
        }
        match pockets {
            Some(pockets) => self.pockets(pockets)?,
            None => self.reserve(None, whole)?,
        }
        if let Some(side) = fields.get(1) {
            self.setup.state.turn = Player::new(side.one_of("a side to move", ["w", "b"].into_iter())?);
        }
        self.rights(fields.get(2).copied())?;
        let fen = &game.rulebook().equipment.fen;
        for (index, variable, operand) in
            [(3, fen.en_passant, None), (4, fen.halfmoves, halfmoves), (5, fen.fullmoves, fullmoves)]
        {
            let Some(word) = fields.get(index).copied().or(operand).filter(|word| word.text != "-") else {
                continue;
            };
            let value = if index == 3 { word.cell(game)?.value() } else { word.number::<u16>()?.into() };
            match variable {
                Some(variable) => {
                    self.setup.state.variables[game.rulebook().variables[variable].index] = value
                }
                None if index == 3 => return Err(word.error("this game remembers no such square; write `-`")),
                None => {}
            }
        }
        let impossible = game.impossibility(&self.setup).map_err(|error| rules_fail(whole, error))?;
        impossible.map_or(Ok(()), |found| {
            let cause = Vec::from_iter(found.because.get(Language::English).split_whitespace()).join(" ");
            Err(whole
                .error(format!("this position is impossible: {}", diagnostics::printable(&cause)))
                .tell(PlayerMessage::new("notation-impossible").with("reason", &found.because)))
        })
    }

    fn rank(&mut self, word: Word, rank: i32, files: i32) -> Read<()> {
        let (game, mut file, mut rest) = (self.game, 1, word.text);
        while let Some(first) = rest.chars().next().filter(|_| file <= files) {
            let length = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()).max(first.len_utf8());
            let (part, cell) = (word.part(&rest[..length]), game.equipment().geometry.square(file, rank));
            rest = &rest[length..];
            if first.is_ascii_digit() {
                file += i32::from(part.number::<u8>()?);
                continue;
            }
            let piece = self.lettered(first, part)?;
            let cell = cell.ok_or_else(|| part.error("this piece would stand in a hole of the board"))?;
            let piece = self.put(piece, Location::On(cell), part)?;
            let after_mark = rest.strip_prefix('~');
            self.set_promoted(piece, after_mark.is_some());
            rest = after_mark.unwrap_or(rest);
            file += 1;
        }
        if file == files + 1 && rest.is_empty() {
            Ok(())
        } else {
            Err(word.error(format!("rank {rank} should have {files} squares")))
        }
    }

    fn lettered(&self, letter: char, word: Word) -> Read<Piece> {
        let game = self.game;
        let kind = kind_with_letter(game, letter).ok_or_else(|| unknown_letter(game, letter, word))?;
        Ok(Piece {
            colour: game.equipment().players[usize::from(letter.is_ascii_lowercase())].colours[0],
            kind,
        })
    }

    /// A game that does not remember which pieces were promoted has no use for the mark.
    fn set_promoted(&mut self, piece: PieceId, is_promoted: bool) {
        let book = self.game.rulebook();
        let Some(variable) = book.equipment.fen.promoted.map(|index| &book.variables[index]) else { return };
        // For a truth kept per piece, the set holds the pieces that do not have its first value.
        let is_inverted = variable.lifetime == Lifetime::PerPiece && variable.initial.constant() == Some(1);
        if is_promoted != is_inverted {
            let board = &mut self.setup.state.board;
            board.set_spare(
                variable.index,
                board.get(Register::spare(variable.index)) | Bits::only(piece.value()),
            );
        }
    }

    fn pockets(&mut self, word: Word) -> Read<()> {
        let game = self.game;
        for (at, letter) in word.text.char_indices().filter(|_| word.text != "-") {
            let part = word.part(&word.text[at..at + letter.len_utf8()]);
            let piece = self.put(self.lettered(letter, part)?, Location::Waiting, part)?;
            if let Some(reserve) = game.rulebook().equipment.fen.pockets {
                self.setup.state.take_off(&game.rules().variables, piece, Fate::NamedReserve(reserve));
            }
        }
        Ok(())
    }

    /// The cell that a letter of the third field stands for. As in a Shredder-FEN, a letter that the game does not
    /// list is a file, on the rank of that side's other letters.
    fn right(&self, letter: char) -> Option<Value> {
        let (game, geometry) = (self.game, &self.game.equipment().geometry);
        let cell = |is_wanted: &dyn Fn(char) -> bool| {
            let (_, cell) =
                game.rulebook().equipment.fen.letters.iter().find(|(known, _)| is_wanted(*known))?;
            game_setup::constant(game.rules(), cell)
        };
        cell(&|known| known == letter).or_else(|| {
            let other = Cell::decode(cell(&|known| known.is_lowercase() == letter.is_lowercase())?)?;
            let (_, rank) = geometry.coordinates(other)?;
            geometry.named(&format!("{}{rank}", letter.to_ascii_lowercase())).map(Id::value)
        })
    }

    /// The third field: each letter adds a cell to a remembered set.
    fn rights(&mut self, field: Option<Word>) -> Read<()> {
        let game = self.game;
        let (fen, mut cells) = (&game.rulebook().equipment.fen, Bits::EMPTY);
        for field in field.into_iter().filter(|field| field.text != "-") {
            for letter in field.text.chars() {
                cells |= Bits::only(self.right(letter).ok_or_else(|| {
                    field.error(format!("`{}` names a right that this game does not have", field.shown()))
                })?);
            }
        }
        if let Some(variable) = fen.castling {
            self.setup.state.board.set_spare(game.rulebook().variables[variable].index, cells);
        }
        Ok(())
    }
}
