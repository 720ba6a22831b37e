use core_board::{Cell, Kind};
use rules_ir::{Chosen, Offer, Reach, Verb};

/// A throw or a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Action {
    /// An index into the outcomes of the dice.
    Roll(usize),
    Place {
        kind: Kind,
        to: Cell,
    },
    Move {
        from: Cell,
        to: Cell,
        promotion: Option<Kind>,
        detail: Detail,
    },
    BearOff {
        from: Cell,
    },
    Remove {
        cell: Cell,
    },
    Choose(Chosen),
    Pass,
}

/// What tells a move from others with the same ends. Most moves have the default, which says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Detail {
    level: u16,
    /// Each one more than a cell, or 0.
    cells: [u16; Detail::CELLS],
}

impl Detail {
    pub const CELLS: usize = 4;

    pub fn new(level: Option<i32>, passed: impl Iterator<Item = Cell>) -> Detail {
        let mut passed = passed.map(|cell| cell.index() as u16 + 1);
        Detail {
            level: level.unwrap_or(0) as u16,
            cells: std::array::from_fn(|_| passed.next().unwrap_or(0)),
        }
    }

    /// The place in its stack, from 1, of a covered piece that moves.
    pub fn level(self) -> Option<i32> {
        (self.level > 0).then_some(self.level.into())
    }

    /// Cells that this move passes, and no other passes all of.
    pub fn passed(self) -> impl Iterator<Item = Cell> {
        self.cells.into_iter().filter_map(|cell| Some(Cell::new(cell.checked_sub(1)?.into())))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ActionKind {
    Move,
    BearOff,
    Place,
    Remove,
    ChooseCell,
    /// A player or a named choice.
    Choose(Chosen),
    Pass,
}

impl ActionKind {
    /// For an offer of players or named choices, each has its own.
    pub fn of(offer: &Offer) -> ActionKind {
        match (offer.verb, &offer.reach) {
            (Verb::Place, _) => ActionKind::Place,
            (Verb::Remove, _) => ActionKind::Remove,
            (Verb::Choose, _) => ActionKind::ChooseCell,
            (Verb::Pass, _) => ActionKind::Pass,
            (Verb::Move | Verb::Play, Reach::Nowhere) => ActionKind::BearOff,
            (Verb::Move | Verb::Play, _) => ActionKind::Move,
        }
    }

    pub fn verb(self) -> Verb {
        match self {
            ActionKind::Move | ActionKind::BearOff => Verb::Move,
            ActionKind::Place => Verb::Place,
            ActionKind::Remove => Verb::Remove,
            ActionKind::ChooseCell | ActionKind::Choose(_) => Verb::Choose,
            ActionKind::Pass => Verb::Pass,
        }
    }

    /// Whether `target` is a cell. That of a removal is the cell of the piece.
    pub fn has_target(self) -> bool {
        !matches!(self, ActionKind::BearOff | ActionKind::Choose(_) | ActionKind::Pass)
    }

    pub fn has_piece(self) -> bool {
        !matches!(self, ActionKind::ChooseCell | ActionKind::Choose(_) | ActionKind::Pass)
    }

    /// Whether there is only one action of this kind, since it has neither a piece nor a cell.
    pub fn is_single(self) -> bool {
        matches!(self, ActionKind::Choose(_) | ActionKind::Pass)
    }
}
