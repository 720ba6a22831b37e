use crate::{Property, Relation, Slot, Sort, Value, Whose};

/// How much of the game exists where a phrase is worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Options,
    Cells,
    Zones,
    Routes,
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    None,
    /// A piece is picked, and its target is being looked for.
    Picked,
    Proposed,
    Played,
}

/// Which words have a meaning in a phrase.
#[derive(Clone, Debug)]
pub(crate) struct Scope {
    pub stage: Stage,
    pub action: Action,
    pub each_colour: bool,
    pub throw: bool,
    pub captured: bool,
    pub choices: bool,
    /// Whether `afterwards` has an action to play.
    pub afterwards: bool,
    /// Whether a kind means what the piece was before any promotion.
    pub kind_as_chosen: bool,
    /// The option whose values are in reach as names.
    pub words_of: Option<usize>,
    /// The members being tried, from the outermost; `it` is the last that has no name.
    pub binders: Vec<(Option<String>, Sort)>,
    /// A definition cannot see the binders of the place that uses it.
    pub hidden_binders: usize,
}

impl Scope {
    pub fn at(stage: Stage) -> Scope {
        Scope {
            stage,
            action: Action::None,
            each_colour: false,
            throw: false,
            captured: false,
            choices: false,
            afterwards: false,
            kind_as_chosen: false,
            words_of: None,
            binders: Vec::new(),
            hidden_binders: 0,
        }
    }

    pub fn for_each_colour(stage: Stage) -> Scope {
        Scope { each_colour: true, ..Scope::at(stage) }
    }

    /// Within a turn, once the dice are thrown.
    pub fn in_turn(action: Action) -> Scope {
        Scope { action, throw: true, afterwards: action == Action::Proposed, ..Scope::at(Stage::Play) }
    }

    /// Everything at once, for a definition that may be used anywhere.
    pub fn anywhere() -> Scope {
        Scope { captured: true, choices: true, ..Scope::in_turn(Action::Proposed) }
    }

    fn has_piece(&self) -> bool {
        self.action != Action::None && !self.captured
    }

    /// The colour whose `forward` and `row` are meant.
    pub fn colour(&self) -> Value {
        if self.each_colour {
            Value::Slot(Slot::COLOUR)
        } else if self.stage < Stage::Play {
            Value::Const(0)
        } else if self.has_piece() {
            Value::Slot(Slot::PIECE).property(Property::Colour)
        } else {
            Value::Slot(Slot::PLAYER).property(Property::NameColour)
        }
    }

    /// The colours whose zone is meant when the law does not say.
    pub fn whose(&self) -> Whose {
        if self.stage == Stage::Play && !self.has_piece() {
            Whose::to_player(Relation::Own)
        } else {
            Whose::Colour(Box::new(self.colour()))
        }
    }
}
