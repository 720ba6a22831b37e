use core_board::{Bits, Id, NOTHING};
use rules_check::{ClauseId, Verb};

/// A throw or a choice. [`crate::Game::show_action`] gives its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Action {
    /// An index into the outcomes of the dice.
    Roll(usize),
    Place {
        kind: Id,
        to: Id,
    },
    Move {
        from: Id,
        to: Id,
        promotion: Option<Id>,
    },
    BearOff {
        from: Id,
    },
    Remove {
        cell: Id,
    },
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Move,
    BearOff,
    Place,
    Remove,
    Pass,
}

impl Form {
    pub fn of(offer: &rules_check::Offer) -> Form {
        match (offer.verb, &offer.reach) {
            (Verb::Place, _) => Form::Place,
            (Verb::Remove, _) => Form::Remove,
            (Verb::Pass, _) => Form::Pass,
            (_, rules_check::Reach::Nowhere) => Form::BearOff,
            _ => Form::Move,
        }
    }

    pub fn verb(self) -> Verb {
        match self {
            Form::Move | Form::BearOff => Verb::Move,
            Form::Place => Verb::Place,
            Form::Remove => Verb::Remove,
            Form::Pass => Verb::Pass,
        }
    }

    /// Whether a clause about `verb` is about this.
    #[inline]
    pub fn is(self, verb: Verb) -> bool {
        self.verb() == verb || verb == Verb::Play && matches!(self.verb(), Verb::Move | Verb::Place)
    }

    /// What the law calls `target` for a member of [`Group::targets`].
    #[inline(always)]
    pub fn target(self, member: Id) -> Id {
        if matches!(self, Form::BearOff | Form::Pass) { NOTHING } else { member }
    }
}

/// Where a group's effects are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Clause(u32),
    Lane(u32),
    Answer,
}

impl Source {
    pub fn clause(clause: ClauseId) -> Source {
        Source::Clause(clause as u32)
    }
}

/// Actions of one piece that differ only in their target.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Group<const W: usize> {
    /// An action that has no target has one member here all the same.
    pub targets: Bits<W>,
    /// Set only in a group of one that no lane made.
    pub passed: Bits<W>,
    pub source: Source,
    /// How many actions the groups before it have. Only a random choice fills this in.
    pub before: u32,
    pub piece: i16,
    pub origin: i16,
    pub promotion: i8,
    pub actor: u8,
    pub form: Form,
}

impl<const W: usize> Group<W> {
    pub const NONE: Self = Group {
        targets: Bits::EMPTY,
        passed: Bits::EMPTY,
        source: Source::Answer,
        before: 0,
        piece: -1,
        origin: -1,
        promotion: -1,
        actor: 0,
        form: Form::Pass,
    };

    #[inline]
    pub fn action(&self, member: Id, board: &core_board::Board<W>) -> Action {
        let from = Id::from(self.origin);
        match self.form {
            Form::Move => Action::Move {
                from,
                to: member,
                promotion: (self.promotion >= 0).then_some(self.promotion.into()),
            },
            Form::BearOff => Action::BearOff { from },
            Form::Place => Action::Place { kind: board.kind(self.piece.into()), to: member },
            Form::Remove => Action::Remove { cell: from },
            Form::Pass => Action::Pass,
        }
    }
}
