//! A paint and a sign for the cells of one house rule.

use interpreter::Game;

/// Pale, so that pieces show on them and none is taken for a player's colour.
const MARKS: [Mark; 12] = [
    Mark { sign: '■', paint: [0xc8, 0xc8, 0xc8] },
    Mark { sign: '◆', paint: [0xff, 0xc0, 0x80] },
    Mark { sign: '▲', paint: [0xc8, 0xa8, 0xf0] },
    Mark { sign: '✚', paint: [0x88, 0xdc, 0xd4] },
    Mark { sign: '♥', paint: [0xf8, 0xb0, 0xd8] },
    Mark { sign: '♣', paint: [0xcc, 0xe0, 0x80] },
    Mark { sign: '☾', paint: [0xa8, 0xb8, 0xd8] },
    Mark { sign: '♠', paint: [0xd0, 0xb0, 0x90] },
    Mark { sign: '✿', paint: [0xe8, 0x98, 0xf0] },
    Mark { sign: '▼', paint: [0xa8, 0xe4, 0xff] },
    Mark { sign: '♪', paint: [0xe4, 0xd0, 0x98] },
    Mark { sign: '✖', paint: [0xa8, 0xc8, 0xa8] },
];

#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub sign: char,
    pub paint: [u8; 3],
}

impl Mark {
    /// The number at the end of the name decides, so that rules differ even if neither is in the other's game.
    /// A mark that the game has already is passed over.
    pub fn choose(game: &Game, name: &str) -> Mark {
        let number = name.rsplit(|c: char| !c.is_ascii_digit()).next().and_then(|it| it.parse().ok());
        let first = number.unwrap_or_else(|| crate::comment::hash(name.bytes())) as usize % MARKS.len();
        let used = &game.rulebook().equipment.marks;
        let is_free =
            |mark: &Mark| !used.iter().any(|it| it.sign == Some(mark.sign) || it.paint == Some(mark.paint));
        MARKS.into_iter().cycle().skip(first).take(MARKS.len()).find(is_free).unwrap_or(MARKS[first])
    }
}
