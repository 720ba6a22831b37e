use rules_ir::{Expr, Property, Relation, Slot, Type, Whose};

/// How much of the game exists where a phrase is worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SetupPhase {
    Options,
    Cells,
    Zones,
    Routes,
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ActionScope {
    None,
    /// A piece is picked, and its target is being looked for.
    Picked,
    Proposed,
    Played,
}

/// Which words have a meaning in a phrase.
#[derive(Clone, Debug)]
pub(crate) struct Scope {
    pub phase: SetupPhase,
    pub action: ActionScope,
    pub each_colour: bool,
    pub throw: bool,
    pub captured: bool,
    pub choices: bool,
    /// Whether `afterwards` has an action to play.
    pub afterwards: bool,
    /// Whether a kind means what the piece was before any promotion.
    pub kind_as_chosen: bool,
    /// The option whose values are in scope as names.
    pub option_values: Option<usize>,
    /// The variables bound by `any`, `every` and `where`, from the outermost; `it` is the last that has no name.
    pub binders: Vec<(Option<String>, Type)>,
    /// A definition cannot see the binders of the place that uses it.
    pub hidden_binders: usize,
}

impl Scope {
    pub fn at(phase: SetupPhase) -> Scope {
        Scope {
            phase,
            action: ActionScope::None,
            each_colour: false,
            throw: false,
            captured: false,
            choices: false,
            afterwards: false,
            kind_as_chosen: false,
            option_values: None,
            binders: Vec::new(),
            hidden_binders: 0,
        }
    }

    pub fn for_each_colour(phase: SetupPhase) -> Scope {
        Scope { each_colour: true, ..Scope::at(phase) }
    }

    /// Within a turn, once the dice are thrown.
    pub fn in_turn(action: ActionScope) -> Scope {
        Scope {
            action,
            throw: true,
            afterwards: action == ActionScope::Proposed,
            ..Scope::at(SetupPhase::Play)
        }
    }

    /// Everything at once, for a definition that may be used anywhere.
    pub fn anywhere() -> Scope {
        Scope { captured: true, choices: true, ..Scope::in_turn(ActionScope::Proposed) }
    }

    fn has_piece(&self) -> bool {
        self.action != ActionScope::None && !self.captured
    }

    /// The colour whose `forward` and `row` are meant.
    pub fn colour(&self) -> Expr {
        if self.each_colour {
            Expr::Slot(Slot::COLOUR)
        } else if self.phase < SetupPhase::Play {
            Expr::Const(0)
        } else if self.has_piece() {
            Expr::Slot(Slot::PIECE).property(Property::Colour)
        } else {
            Expr::Slot(Slot::PLAYER).property(Property::NameColour)
        }
    }

    /// The colours whose zone is meant when the law does not say.
    pub fn whose(&self) -> Whose {
        if self.phase == SetupPhase::Play && !self.has_piece() {
            Whose::to_player(Relation::Own)
        } else {
            Whose::Colour(Box::new(self.colour()))
        }
    }
}
