use core_board::{Cell, Location, Piece, Player};
use rules_ir::{ClauseId, Fate, Order, Verb};

/// Something that a clause did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TraceEntry {
    pub clause: ClauseId,
    /// The player from whose side the clause was read, or for an order about the turn, whose turn it is.
    pub player: Player,
    pub event: TraceEvent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraceEvent {
    /// It allowed, asked for or promoted the action that was played.
    Allowed,
    /// It struck an action from the next choice, by `forbid` or by `prefer`.
    Struck,
    /// It lifted a clause from an action or an event.
    Waived,
    /// The player had no action, and this clause said what follows.
    Stuck,
    Remembered,
    Measured,
    ThrowSet(i32),
    Captured {
        piece: Piece,
        from: Location,
        fate: Fate,
    },
    /// A piece that is raised to the top of its stack has one location for both.
    Sent {
        piece: Piece,
        from: Location,
        to: Location,
    },
    SentToNamedReserve {
        piece: Piece,
        reserve: usize,
    },
    TurnGiven(Player),
    Changed {
        piece: Piece,
        at: Location,
        into: Piece,
    },
    Asked {
        who: Player,
    },
    /// An `ask` had no possible answer, so nobody was asked.
    Unasked {
        who: Player,
        verb: Verb,
        obstacle: Obstacle,
    },
    AskedToThrow {
        who: Player,
    },
    Ranked,
    /// A `draw when` is traced as [`Order::Draw`] too.
    Ordered(Order),
}

/// Why an `ask` had no possible answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// There is no piece of the sort that it speaks of.
    NoPiece,
    /// The only cell that it offers must be empty.
    Occupied {
        cell: Cell,
        piece: Piece,
    },
    Forbidden(ClauseId),
    /// Its own `when` holds for no answer.
    Condition,
    Unknown,
}
