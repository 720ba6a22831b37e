//! Forsyth-Edwards notation, for any grid whose pieces have letters.

use core_board::{Bits, Id, Location, Piece, Player};

use crate::Read;
use crate::names::kind_with_letter;
use crate::read::Reader;
use crate::word::Word;

impl Reader<'_> {
    pub fn fen(&mut self, whole: Word) -> Read<()> {
        let (game, fields) = (self.game, whole.words().collect::<Vec<_>>());
        let Some(size) = game.equipment().geometry.grid().filter(|_| game.equipment().players.len() == 2)
        else {
            return Err(whole
                .error("this looks like a FEN, which needs a grid and two players")
                .help("write words such as `turn=` and `CELL=colour.kind`"));
        };
        if let Some(extra) = fields.get(6) {
            return Err(extra.error("a FEN has at most six fields"));
        }
        let ranks: Vec<_> = fields[0].items('/').collect();
        if ranks.len() != size.ranks as usize {
            return Err(fields[0].error(format!(
                "this has {} ranks, and the board has {}",
                ranks.len(),
                size.ranks
            )));
        }
        for (word, rank) in ranks.into_iter().zip((1..=size.ranks).rev()) {
            self.rank(word, rank, size.files)?;
        }
        self.reserve(None, whole)?;
        if let Some(side) = fields.get(1) {
            self.setup.state.turn = Player::new(side.one_of("a side to move", ["w", "b"].into_iter())?);
        }
        self.rights(fields.get(2).copied())?;
        let fen = &game.rulebook().equipment.fen;
        for (index, variable) in [(3, fen.en_passant), (4, fen.halfmoves), (5, fen.fullmoves)] {
            let Some(&word) = fields.get(index).filter(|word| word.text != "-") else { continue };
            let value = if index == 3 { word.cell(game)?.value() } else { word.number::<u16>()?.into() };
            match variable {
                Some(variable) => {
                    self.setup.state.variables[game.rulebook().variables[variable].index] = value
                }
                None if index == 3 => return Err(word.error("this game remembers no such square; write `-`")),
                None => {}
            }
        }
        Ok(())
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
            let kinds = &game.rulebook().kinds;
            let kind = kind_with_letter(game, first).ok_or_else(|| {
                let letters: String = kinds.iter().filter_map(|kind| kind.letter).collect();
                let help = if letters.is_empty() {
                    "give each kind of piece a `letter` in the rule file".into()
                } else {
                    format!("the letters are {letters}")
                };
                part.error(format!("no piece of this game has the letter `{}`", part.shown())).help(help)
            })?;
            let cell = cell.ok_or_else(|| part.error("this piece would stand in a hole of the board"))?;
            let colour = game.equipment().players[usize::from(first.is_ascii_lowercase())].colours[0];
            self.put(Piece { colour, kind }, Location::On(cell), part)?;
            file += 1;
        }
        if file == files + 1 && rest.is_empty() {
            Ok(())
        } else {
            Err(word.error(format!("rank {rank} should have {files} squares")))
        }
    }

    /// The third field: each letter adds a cell to a remembered set.
    fn rights(&mut self, field: Option<Word>) -> Read<()> {
        let game = self.game;
        let (fen, mut cells) = (&game.rulebook().equipment.fen, Bits::EMPTY);
        for field in field.into_iter().filter(|field| field.text != "-") {
            for letter in field.text.chars() {
                let cell = fen
                    .letters
                    .iter()
                    .find(|(known, _)| *known == letter)
                    .and_then(|(_, cell)| game_setup::constant(game.rules(), cell));
                cells |= Bits::only(cell.ok_or_else(|| {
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
