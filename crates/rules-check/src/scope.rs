use rules_ir::{Event, Expr, Property, Relation, Slot, Type, Verb, Whose};

use crate::coerce::Typed;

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
    /// Whether the phrase is a placeholder, which may use definitions and `everybody` although it is not in play.
    pub in_text: bool,
    pub throw: bool,
    pub captured: bool,
    pub choices: bool,
    /// Whether the throw is still to come, so that any choice may turn out to be there.
    pub choices_assumed: bool,
    /// Whether the action is a `choose`, which has a `target` or a `chosen` but no piece.
    pub choosing: bool,
    /// Whether `origin`, `target` and `passed` are those of one round of a repeated way.
    pub round: bool,
    /// Whether the phrase has no part in finding the legal actions, and so may ask what they are.
    pub reacting: bool,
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
    /// A parameter that is written out wherever its name stands.
    pub parameter: Option<(String, Typed)>,
}

impl Scope {
    pub fn at(phase: SetupPhase) -> Scope {
        Scope {
            phase,
            action: ActionScope::None,
            each_colour: false,
            in_text: false,
            throw: false,
            captured: false,
            choices: false,
            choices_assumed: false,
            choosing: false,
            round: false,
            reacting: false,
            parameter: None,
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

    /// A zone or a route with no owner is that of the first colour.
    pub fn in_text() -> Scope {
        Scope { in_text: true, ..Scope::for_each_colour(SetupPhase::Routes) }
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
        let scope = Scope { captured: true, choices: true, ..Scope::in_turn(ActionScope::Proposed) };
        Scope { choosing: true, reacting: true, ..scope }
    }

    /// With the words of an action of this sort.
    pub fn about(self, verb: Verb, action: ActionScope) -> Scope {
        let action = if matches!(verb, Verb::Pass | Verb::Choose) { ActionScope::None } else { action };
        Scope { action, choosing: verb == Verb::Choose, ..self }
    }

    pub fn of_event(event: Event) -> Scope {
        let played = Scope::in_turn(ActionScope::Played);
        let scope = match event {
            Event::BeforeGame | Event::BeforeTurn | Event::AfterTurn => Scope::at(SetupPhase::Play),
            Event::AfterThrow | Event::Stuck => Scope::in_turn(ActionScope::None),
            Event::AfterCapture => Scope { captured: true, ..played },
            Event::AfterArrival => played,
            Event::After(verb) => played.about(verb, ActionScope::Played),
        };
        Scope { reacting: true, ..scope }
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
