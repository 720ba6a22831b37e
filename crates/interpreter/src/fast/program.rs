//! The clauses that react to events, ready to run.

use core_board::{Bits, Whereabouts};
use rules_check::{ClauseId, Destination, Effect, Event, Fate, Law, NodeMut, Order, Set, Slot, Value, Verb};

use super::lower::Lower;
use super::mask::Mask;
use super::nodes::{Number, Test};
use super::quick::{Notes, Quick};
use crate::action::Form;
use crate::fold::conjuncts;
use crate::needs::Needs;
use crate::rules::{Rules, Upkeep, is_idle};

#[derive(Debug)]
pub(crate) enum Step<const W: usize> {
    Set {
        variable: usize,
        keeper: Number<W>,
        value: Number<W>,
        is_piece: bool,
    },
    SetMembers {
        variable: usize,
        members: Mask<W>,
        are_pieces: bool,
    },
    SetThrow(Number<W>),
    Capture(Mask<W>, Fate),
    CaptureOne(Number<W>, Fate),
    /// To a cell, or with none, to the other place.
    Send(Mask<W>, Option<Number<W>>, Whereabouts),
    Raise(Mask<W>),
    Change {
        pieces: Mask<W>,
        to: Number<W>,
        of_colour: bool,
    },
    /// Its question stays in the clause.
    Ask,
    RankBy(Value),
    Measure(usize, Option<Number<W>>),
    Order(Order),
}

#[derive(Debug)]
pub(crate) struct Reaction<const W: usize> {
    pub clause: ClauseId,
    /// The targets for which it cannot run.
    pub not_for: Bits<W>,
    pub when: Test<W>,
    /// One for each of the clause's effects.
    pub steps: Vec<Step<W>>,
    /// The same as the steps, where they are simple enough.
    pub notes: Option<Notes>,
    pub ends_game: bool,
}

/// The targets on which, while they are empty, a lane's reactions come to the same few notes.
#[derive(Default)]
#[repr(C)]
pub(crate) struct Quiet<const W: usize> {
    pub targets: Bits<W>,
    /// Whether the turn can pass on with no notes taken, unless something earlier has prolonged it.
    pub passes_on: bool,
    pub notes: Notes,
}

impl<const W: usize> Quiet<W> {
    pub fn of(reactions: &[Reaction<W>], rules: &Rules<W>) -> Self {
        let mut quiet = Quiet { targets: Bits::FULL, ..Quiet::default() };
        for reaction in
            reactions.iter().filter(|reaction| !reaction.when.quick.iter().any(Quick::needs_occupant))
        {
            match &reaction.notes {
                Some(notes) if reaction.is_certain() => quiet.notes.append(notes.clone()),
                _ => quiet.targets &= reaction.not_for,
            }
        }
        quiet.passes_on =
            quiet.notes.are_fleeting(&rules.upkeep) && rules.plain.reactions(Event::AfterTurn).is_empty();
        quiet
    }
}

#[derive(Debug)]
pub(crate) struct HistoryKey<const W: usize> {
    pub values: Vec<Number<W>>,
    pub sets: Vec<Mask<W>>,
}

const EVENTS: [Event; 9] = [
    Event::BeforeTurn,
    Event::AfterThrow,
    Event::Stuck,
    Event::AfterCapture,
    Event::AfterTurn,
    Event::After(Verb::Move),
    Event::After(Verb::Place),
    Event::After(Verb::Remove),
    Event::After(Verb::Pass),
];

#[derive(Debug)]
pub(crate) struct Program<const W: usize> {
    by_event: [Vec<Reaction<W>>; EVENTS.len()],
    /// By clause: the effects of each that has some, with no condition.
    effects: Vec<Option<Reaction<W>>>,
    pub draws: Vec<(ClauseId, Test<W>)>,
    pub history: Option<HistoryKey<W>>,
}

#[inline(always)]
fn index_of(event: Event) -> usize {
    match event {
        Event::BeforeTurn => 0,
        Event::AfterThrow => 1,
        Event::Stuck => 2,
        Event::AfterCapture => 3,
        Event::AfterTurn => 4,
        Event::After(Verb::Move | Verb::Play) => 5,
        Event::After(Verb::Place) => 6,
        Event::After(Verb::Remove) => 7,
        Event::After(Verb::Pass) => 8,
    }
}

/// Whether a clause about `about` reacts to `event`.
pub(crate) fn reacts_to(about: Event, event: Event) -> bool {
    about == event
        || about == Event::After(Verb::Play) && matches!(event, Event::After(Verb::Move | Verb::Place))
}

impl<const W: usize> Reaction<W> {
    /// `has_target` says that the event always has one, so that a condition on it alone can be a table.
    pub fn new(
        clause: ClauseId,
        when: &Value,
        effects: &[Effect],
        has_target: bool,
        lower: Lower,
        upkeep: &Upkeep,
    ) -> Self {
        let (mut not_for, mut rest) = (Bits::EMPTY, Vec::new());
        for part in conjuncts(when.clone()) {
            let is_static = has_target && Needs::value(&part) == Needs::TARGET;
            match is_static
                .then(|| lower.satisfying::<W>(&part, Slot::TARGET, Needs::TARGET)?.constant())
                .flatten()
            {
                Some(targets) => not_for |= !targets,
                None => rest.push(part),
            }
        }
        let ends = |effect: &Effect| {
            matches!(
                effect,
                Effect::RankBy(_) | Effect::Order(Order::Win | Order::Lose | Order::Draw | Order::Finish)
            )
        };
        let steps = effects.iter().map(|effect| step(effect, lower, upkeep)).collect();
        let notes = lower.0.and_then(|_| Notes::of(effects, upkeep));
        Reaction {
            clause,
            not_for,
            when: lower.all(&rest),
            steps,
            notes,
            ends_game: effects.iter().any(ends),
        }
    }

    fn is_certain(&self) -> bool {
        self.not_for.is_empty() && self.when.is_trivial()
    }

    /// Adds itself to a lane's list, in which notes that are always taken become one.
    pub fn join(mut self, list: &mut Vec<Self>) {
        match list
            .last_mut()
            .filter(|last| last.is_certain() && self.is_certain())
            .and_then(|last| last.notes.as_mut())
        {
            Some(notes) if self.notes.is_some() => notes.append(self.notes.take().unwrap_or_default()),
            _ => list.push(self),
        }
    }
}

fn step<const W: usize>(effect: &Effect, lower: Lower, upkeep: &Upkeep) -> Step<W> {
    match effect {
        Effect::Set(variable, keeper, value) => Step::Set {
            variable: *variable,
            keeper: lower.number(keeper),
            value: lower.number(value),
            is_piece: upkeep.pieces.contains(variable),
        },
        Effect::SetMembers(variable, members) => Step::SetMembers {
            variable: *variable,
            members: lower.mask(members),
            are_pieces: upkeep.piece_sets.contains(variable),
        },
        Effect::SetThrow(value) => Step::SetThrow(lower.number(value)),
        Effect::Capture(Set::Only(piece), fate) if lower.0.is_some() => {
            Step::CaptureOne(lower.number(piece), *fate)
        }
        Effect::Capture(pieces, fate) => Step::Capture(lower.mask(pieces), *fate),
        Effect::Send(pieces, Destination::Cell(cell)) => {
            Step::Send(lower.mask(pieces), Some(lower.number(cell)), Whereabouts::Out)
        }
        Effect::Send(pieces, Destination::Reserve) => {
            Step::Send(lower.mask(pieces), None, Whereabouts::Waiting)
        }
        Effect::Send(pieces, Destination::Top) => Step::Raise(lower.mask(pieces)),
        Effect::Send(pieces, Destination::Out) => Step::Send(lower.mask(pieces), None, Whereabouts::Out),
        Effect::ChangeKind(pieces, to) | Effect::ChangeColour(pieces, to) => Step::Change {
            pieces: lower.mask(pieces),
            to: lower.number(to),
            of_colour: matches!(effect, Effect::ChangeColour(..)),
        },
        Effect::Ask(_) => Step::Ask,
        Effect::RankBy(score) => Step::RankBy(score.clone()),
        Effect::Measure(measure, value) => {
            Step::Measure(*measure, value.as_ref().map(|value| lower.number(value)))
        }
        Effect::Order(order) => Step::Order(*order),
    }
}

/// A reacting clause, or the effects of an `allow`, with what is known folded in.
pub(crate) fn folded(law: &Law, fold: &dyn Fn(NodeMut)) -> Law {
    let (event, mut when) = match law {
        Law::React { event, when, .. } => (*event, when.clone()),
        Law::Allow(offer, _) => (Event::After(Form::of(offer).verb()), Value::TRUE),
        other => {
            let mut other = other.clone();
            other.each_phrase_mut(&mut |phrase| fold(phrase));
            return other;
        }
    };
    fold(NodeMut::Value(&mut when));
    let mut effects = law.effects().to_vec();
    // A score is read for each player in turn, and a question is read from the clause itself.
    for effect in effects.iter_mut().filter(|effect| !matches!(effect, Effect::RankBy(_) | Effect::Ask(_))) {
        effect.each_phrase_mut(&mut |phrase| fold(phrase));
    }
    Law::React { event, when, effects }
}

/// The clauses that a program runs, each rewritten. The others keep their places as declarations.
pub(crate) fn specialised(laws: &[Law], specialise: impl Fn(&Law) -> Law) -> Vec<Law> {
    let counts = |law: &Law| {
        !law.effects().is_empty() || matches!(law, Law::DrawWhen(_) | Law::RememberPositions { .. })
    };
    laws.iter().map(|law| if counts(law) { specialise(law) } else { Law::Declaration }).collect()
}

impl<const W: usize> Program<W> {
    pub fn plain(laws: &[Law], upkeep: &Upkeep) -> Self {
        Program::new(laws, &specialised(laws, |law| folded(law, &|_| {})), Lower(None), upkeep)
    }

    pub fn new(laws: &[Law], specialised: &[Law], lower: Lower, upkeep: &Upkeep) -> Self {
        let mut program =
            Program { by_event: Default::default(), effects: Vec::new(), draws: Vec::new(), history: None };
        for (clause, (written, law)) in laws.iter().zip(specialised).enumerate() {
            let reaction = |when| Reaction::new(clause, when, law.effects(), false, lower, upkeep);
            program.effects.push((!law.effects().is_empty()).then(|| reaction(&Value::TRUE)));
            match law {
                _ if is_idle(law) => {}
                Law::React { event, when, .. } if matches!(written, Law::React { .. }) => {
                    for listed in EVENTS.into_iter().filter(|&listed| reacts_to(*event, listed)) {
                        program.by_event[index_of(listed)].push(reaction(when));
                    }
                }
                Law::DrawWhen(when) => program.draws.push((clause, lower.test(when))),
                Law::RememberPositions { values, sets } => {
                    let values = values.iter().map(|value| lower.number(value)).collect();
                    program.history =
                        Some(HistoryKey { values, sets: sets.iter().map(|set| lower.mask(set)).collect() });
                }
                _ => {}
            }
        }
        program
    }

    #[inline(always)]
    pub fn reactions(&self, event: Event) -> &[Reaction<W>] {
        &self.by_event[index_of(event)]
    }

    #[inline(always)]
    pub fn watches_for_draws(&self) -> bool {
        self.history.is_some() || !self.draws.is_empty()
    }

    #[inline(always)]
    pub fn effects_of(&self, clause: ClauseId) -> Option<&Reaction<W>> {
        self.effects.get(clause)?.as_ref()
    }
}
