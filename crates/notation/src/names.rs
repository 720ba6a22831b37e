//! Reads the names of cells, kinds, colours, players and pieces.

use core_board::{Cell, Colour, Kind, Piece, Player};
use diagnostics::PlayerMessage;
use game_setup::normalise_name;
use interpreter::Game;

use crate::word::Word;
use crate::{Notation, NotationError, Read};

impl Word<'_> {
    pub fn find_cell(self, game: &Game) -> Option<Cell> {
        let (geometry, name) = (&game.equipment().geometry, normalise_name(self.text));
        geometry.named(&name).or_else(|| geometry.named(&name.to_lowercase()))
    }

    pub fn cell(self, game: &Game) -> Read<Cell> {
        self.find_cell(game).ok_or_else(|| {
            self.error(format!("this board has no cell `{}`", self.shown()))
                .help(game.equipment().describe_cells())
        })
    }

    pub fn kind(self, game: &Game) -> Read<Kind> {
        let names = game.rulebook().kinds.iter().map(|kind| kind.name.as_str());
        self.one_of("a kind of piece in this game", names).map(Kind::new)
    }

    pub fn kind_or_letter(self, game: &Game) -> Read<Kind> {
        let lettered = || kind_with_letter(game, self.text.trim().parse().ok()?);
        self.kind(game).or_else(|error| lettered().ok_or(error))
    }

    fn colour(self, game: &Game) -> Read<Colour> {
        let colours = &game.equipment().colours;
        let names = colours.iter().map(|&colour| game.colour_name(colour));
        self.one_of("a colour in this game", names).map(|index| colours[index])
    }

    pub fn player(self, game: &Game) -> Read<Player> {
        let names = game.equipment().each_player().map(|player| game.player_name(player));
        self.one_of("a player in this game", names).map(Player::new)
    }

    pub fn piece(self, game: &Game) -> Read<Piece> {
        let Some((colour, kind)) = self.cut('.') else {
            if game.rulebook().kinds.is_empty() {
                return Err(self.error("this game has no pieces"));
            }
            let any = Piece { colour: game.equipment().colours[0], kind: Kind::new(0) };
            let example = game.piece_name(game.equipment().pieces.first().map_or(any, |&(piece, _)| piece));
            return Err(self.error(format!("`{}` is not a piece", self.shown())).help(format!(
                "write its colour and kind, as in `{example}`, or `3*{example}` for several"
            )));
        };
        Ok(Piece { colour: colour.colour(game)?, kind: kind.kind(game)? })
    }

    /// A piece, or several alike, as in `4*brown.seed`.
    pub fn pieces(self, game: &Game) -> Read<impl Iterator<Item = Piece>> {
        let (count, piece) = match self.cut('*') {
            Some((count, piece)) => (count.number::<u16>()?, piece),
            None => (1, self),
        };
        Ok(std::iter::repeat_n(piece.piece(game)?, count.into()))
    }
}

pub(crate) fn kind_with_letter(game: &Game, letter: char) -> Option<Kind> {
    game.rulebook()
        .kinds
        .iter()
        .position(|kind| kind.letter == Some(letter.to_ascii_uppercase()))
        .map(Kind::new)
}

pub(crate) fn unknown_letter(game: &Game, letter: char, word: Word) -> NotationError {
    let letters: String = game.rulebook().kinds.iter().filter_map(|kind| kind.letter).collect();
    let help = if letters.is_empty() {
        "give each kind of piece a `letter` in the rule file".into()
    } else {
        format!("the letters are {letters}")
    };
    let letter = diagnostics::printable(&letter.to_string());
    word.error(format!("no piece of this game has the letter `{letter}`"))
        .tell(PlayerMessage::new("notation-unknown-letter").with("letter", letter))
        .help(help)
}
