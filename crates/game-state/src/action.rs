use core_board::{Cell, Kind};
use rules_ir::{Offer, Reach, Verb};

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
    },
    BearOff {
        from: Cell,
    },
    Remove {
        cell: Cell,
    },
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ActionKind {
    Move,
    BearOff,
    Place,
    Remove,
    Pass,
}

impl ActionKind {
    pub fn of(offer: &Offer) -> ActionKind {
        match (offer.verb, &offer.reach) {
            (Verb::Place, _) => ActionKind::Place,
            (Verb::Remove, _) => ActionKind::Remove,
            (Verb::Pass, _) => ActionKind::Pass,
            (Verb::Move | Verb::Play, Reach::Nowhere) => ActionKind::BearOff,
            (Verb::Move | Verb::Play, Reach::By(_) | Reach::To(_)) => ActionKind::Move,
        }
    }

    pub fn verb(self) -> Verb {
        match self {
            ActionKind::Move | ActionKind::BearOff => Verb::Move,
            ActionKind::Place => Verb::Place,
            ActionKind::Remove => Verb::Remove,
            ActionKind::Pass => Verb::Pass,
        }
    }

    /// Whether `target` is a cell. That of a removal is the cell of the piece.
    pub fn has_target(self) -> bool {
        !matches!(self, ActionKind::BearOff | ActionKind::Pass)
    }
}
