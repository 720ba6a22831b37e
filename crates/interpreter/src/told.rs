use core_board::{Board, Id, Whereabouts};
use rules_check::{ClauseId, Fate, Order};

/// A piece as a player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece {
    pub colour: Id,
    pub kind: Id,
}

impl Piece {
    pub(crate) fn of<const W: usize>(piece: Id, board: &Board<W>) -> Piece {
        Piece { colour: board.colour(piece), kind: board.kind(piece) }
    }
}

/// Something that a clause did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Told {
    pub clause: ClauseId,
    /// The player from whose side the clause was read, or for an order about the turn, whose turn it is.
    pub player: Id,
    pub what: Happening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// It allowed, asked for or promoted the action that was played.
    Allowed,
    /// It struck an action from the next choice, by `forbid` or by `prefer`.
    Struck,
    /// It lifted a `forbid` or a `prefer` from an action of the next choice.
    Waived,
    /// The player had no action, and this clause said what follows.
    Stuck,
    Remembered,
    Measured,
    ThrowSet(i32),
    Captured {
        piece: Piece,
        from: Whereabouts,
        fate: Fate,
    },
    /// A piece that is raised to the top of its stack has one place for both.
    Sent {
        piece: Piece,
        from: Whereabouts,
        to: Whereabouts,
    },
    Changed {
        piece: Piece,
        at: Whereabouts,
        into: Piece,
    },
    Asked {
        who: Id,
    },
    Ranked,
    /// A `draw when` tells [`Order::Draw`] too.
    Ordered(Order),
}
