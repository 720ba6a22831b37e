//! A rulebook with its options folded in, sorted by what each clause does.

use std::sync::{Arc, OnceLock};

use core_board::{Bits, Id, NOTHING, Whereabouts};
use diagnostics::{Code, Diagnostic};
use rules_check::{
    Clause, ClauseId, Effect, Event, Law, Lifetime, Node, Offer, Rulebook, Slot, Sort, Value, Verb,
};

use crate::equipment::Equipment;
use crate::fast::{Plan, Program, Reaction, Shared};
use crate::fold::{Folder, Known, unfit};
use crate::judge::Work;
use crate::needs::Needs;
use crate::state::State;

/// Throws below this get a plan of their own.
const PLANNED_THROWS: usize = 64;

/// Variables that are reset in one go.
pub(crate) const CHUNK: usize = 8;

pub(crate) struct Allow {
    pub clause: ClauseId,
    pub offer: Offer,
    pub looks_ahead: bool,
}

pub(crate) struct Filter {
    pub clause: ClauseId,
    pub verb: Verb,
    pub when: Value,
    pub waivers: Vec<(ClauseId, Value)>,
    pub looks_ahead: bool,
}

pub(crate) struct Promotion {
    pub clause: ClauseId,
    pub when: Value,
    pub kinds: Vec<Value>,
}

/// Indices of the variables that the flow itself looks after.
#[derive(Default)]
pub(crate) struct Upkeep {
    /// For as many chunks of variables as have one that is per turn: all bits set in the others.
    pub kept_over_turns: Vec<[i32; CHUNK]>,
    pub per_turn_sets: Vec<usize>,
    pub pieces: Vec<usize>,
    pub piece_sets: Vec<usize>,
}

pub(crate) struct Rules<const W: usize> {
    pub equipment: Arc<Equipment>,
    /// Each clause's law, by its id.
    pub laws: Vec<Law>,
    pub allows: Vec<Allow>,
    pub forbids: Vec<Filter>,
    pub prefers: Vec<Filter>,
    pub promotions: Vec<Promotion>,
    pub upkeep: Upkeep,
    /// Whether any effect, or the condition for one, reads `passed`.
    pub reacts_to_paths: bool,
    pub has_dice: bool,
    /// Whether a turn's first choices read `repetitions`. What is remembered may read the choices, so they are found twice.
    pub counts_before_choices: bool,
    pub measures: usize,
    /// The variables at their initial values, and no piece.
    pub blank: State<W>,
    pub plain: Program<W>,
    /// By player.
    pub programs: Shared<Id, Program<W>>,
    /// By player, colour, kind and `allow` clause, and the clauses that may run.
    pub reactions: Shared<([Id; 4], Vec<ClauseId>), [Reaction<W>]>,
    plans: Vec<OnceLock<Option<Box<Plan<W>>>>>,
}

impl<const W: usize> Rules<W> {
    pub fn new(
        book: &Rulebook,
        options: &[i32],
        equipment: Arc<Equipment>,
        disabled: Option<ClauseId>,
    ) -> Result<Self, Vec<Diagnostic>> {
        let work = Work::default();
        let folder = Folder::new(&equipment, options, &work, Known::default().with(Slot::COLOUR, 0));
        let mut errors = Vec::new();
        let mut laws: Vec<Law> = Vec::new();
        for (id, Clause { law, span, .. }) in book.clauses.iter().enumerate() {
            let mut law = if disabled == Some(id) { Law::Declaration } else { law.clone() };
            law.each_phrase_mut(&mut |phrase| folder.fold(phrase));
            if work.is_spent() {
                return Err(vec![Diagnostic::error(
                    Code::TooMuchWork,
                    *span,
                    "this clause takes too much work to prepare",
                )]);
            }
            if !is_idle(&law) && errors.len() < rules_check::limits::ERRORS {
                law.each_phrase(&mut |phrase| {
                    errors.extend(unfit(phrase, &equipment).filter(|error| !errors.contains(error)))
                });
            }
            laws.push(law);
        }
        let (blank, upkeep) = variables(book, &folder, &equipment, &mut errors);
        if !errors.is_empty() {
            return Err(errors);
        }
        let plans = (0..equipment.players.len() * PLANNED_THROWS).map(|_| OnceLock::new()).collect();
        let mut rules = Rules {
            has_dice: equipment.dice.is_some(),
            counts_before_choices: equipment.dice.is_none() && laws.iter().any(offers_by_repetitions),
            plain: Program::plain(&laws, &upkeep),
            equipment,
            laws: Vec::new(),
            allows: Vec::new(),
            forbids: Vec::new(),
            prefers: Vec::new(),
            promotions: Vec::new(),
            upkeep,
            reacts_to_paths: laws.iter().any(reacts_to_path),
            measures: book.measures.len(),
            blank,
            programs: Shared::default(),
            reactions: Shared::default(),
            plans,
        };
        rules.sort(book, &laws);
        Ok(Rules { laws, ..rules })
    }

    fn sort(&mut self, book: &Rulebook, laws: &[Law]) {
        let waivers: Vec<_> = laws
            .iter()
            .enumerate()
            .filter_map(|(id, law)| match law {
                Law::Waive { paragraph, when } => Some((*paragraph, id, when)),
                _ => None,
            })
            .collect();
        for (clause, law) in laws.iter().enumerate() {
            // What is folded away may have looked ahead, and whether a clause counts must not hang on that.
            let looks_ahead = |clause: ClauseId| {
                let mut found = false;
                match &book.clauses[clause].law {
                    Law::Allow(offer, _) => offer.each_phrase(&mut |phrase| found |= phrase.looks_ahead()),
                    other => other.each_phrase(&mut |phrase| found |= phrase.looks_ahead()),
                }
                found
            };
            let filter = |filter: &rules_check::Filter| {
                let own =
                    waivers.iter().filter(|(paragraph, ..)| *paragraph == book.clauses[clause].paragraph);
                let waivers: Vec<_> = own.map(|&(_, waiver, when)| (waiver, when.clone())).collect();
                let looks_ahead =
                    looks_ahead(clause) || waivers.iter().any(|&(waiver, _)| looks_ahead(waiver));
                Filter { clause, verb: filter.verb, when: filter.when.clone(), waivers, looks_ahead }
            };
            match law {
                Law::Allow(offer, _) => {
                    self.allows.push(Allow { clause, offer: offer.clone(), looks_ahead: looks_ahead(clause) })
                }
                _ if is_idle(law) => {}
                Law::Forbid(forbid) => self.forbids.push(filter(forbid)),
                Law::Prefer(prefer) => self.prefers.push(filter(prefer)),
                Law::Promote { when, kinds } => {
                    self.promotions.push(Promotion { clause, when: when.clone(), kinds: kinds.clone() })
                }
                _ => {}
            }
        }
    }

    /// The rewritten law for one player and throw, made when it is first needed.
    #[inline(always)]
    pub fn plan(&self, player: Id, throw: i32) -> Option<&Plan<W>> {
        let throw = usize::try_from(throw).ok().filter(|&throw| throw < PLANNED_THROWS)?;
        let plan = self.plans.get(player as usize * PLANNED_THROWS + throw)?;
        plan.get().unwrap_or_else(|| self.make_plan(plan, player, throw as i32)).as_deref()
    }

    #[cold]
    fn make_plan<'a>(
        &self,
        place: &'a OnceLock<Option<Box<Plan<W>>>>,
        player: Id,
        throw: i32,
    ) -> &'a Option<Box<Plan<W>>> {
        place.get_or_init(|| Plan::new(self, player, throw).map(Box::new))
    }

    pub fn set_up(&self) -> State<W> {
        let mut state = State { turn: self.equipment.first, ..self.blank };
        for &(piece, cell) in &self.equipment.pieces {
            let piece = state.board.create(piece.colour, piece.kind);
            state
                .board
                .send(piece, if cell == NOTHING { Whereabouts::Waiting } else { Whereabouts::On(cell) });
        }
        state
    }

    pub fn has_effect(&self, test: impl Fn(&Effect) -> bool) -> bool {
        self.laws.iter().filter(|law| !is_idle(law)).flat_map(Law::effects).any(test)
    }

    /// Whether the start of a turn does something that must not be done twice.
    pub fn turn_start_acts(&self) -> bool {
        let acts = |law: &Law| {
            matches!(law, Law::React { event: Event::BeforeTurn, .. } | Law::RememberPositions { .. })
        };
        self.laws.iter().any(|law| acts(law) && !is_idle(law))
    }
}

fn offers_by_repetitions(law: &Law) -> bool {
    !matches!(law, Law::DrawWhen(_) | Law::Always(_) | Law::RememberPositions { .. })
        && law.contains(&|node| matches!(node, Node::Value(Value::Repetitions)))
}

fn reacts_to_path(law: &Law) -> bool {
    let mut found = false;
    let mut visit = |phrase| found |= Needs::of(phrase).meets(Needs::PASSED);
    match law {
        Law::React { .. } => law.each_phrase(&mut visit),
        _ => law.effects().iter().for_each(|effect| effect.each_phrase(&mut visit)),
    }
    found
}

/// Whether the options have switched a clause off.
pub(crate) fn is_idle(law: &Law) -> bool {
    match law {
        Law::Allow(offer, _) => offer.conditions.iter().any(|condition| condition.value == Value::FALSE),
        Law::Forbid(filter) | Law::Prefer(filter) => filter.when == Value::FALSE,
        Law::React { when, .. }
        | Law::Promote { when, .. }
        | Law::Waive { when, .. }
        | Law::DrawWhen(when) => *when == Value::FALSE,
        _ => false,
    }
}

fn variables<const W: usize>(
    book: &Rulebook,
    folder: &Folder,
    equipment: &Equipment,
    errors: &mut Vec<Diagnostic>,
) -> (State<W>, Upkeep) {
    let (mut blank, mut upkeep) = (State::default(), Upkeep::default());
    let mut per_turn_values = Vec::new();
    for variable in &book.variables {
        let (per_turn, pieces) = if variable.is_set {
            let members = variable.initial_members.as_ref().map(|members| folder.set(members));
            errors.extend(members.iter().filter_map(|members| unfit(Node::Set(members), equipment)));
            blank.board.set_spare(
                variable.index,
                if let Some(rules_check::Set::Fixed(cells)) = members { cells.resize() } else { Bits::EMPTY },
            );
            (&mut upkeep.per_turn_sets, &mut upkeep.piece_sets)
        } else {
            let initial = folder.value(&variable.initial);
            errors.extend(unfit(Node::Value(&initial), equipment));
            let copies = if variable.lifetime == Lifetime::PerPlayer { equipment.players.len() } else { 1 };
            blank.variables[variable.index..][..copies].fill(initial.constant().unwrap_or(NOTHING));
            if variable.sort == Sort::Piece {
                upkeep.pieces.extend(variable.index + 1..variable.index + copies);
            }
            (&mut per_turn_values, &mut upkeep.pieces)
        };
        per_turn.extend((variable.lifetime == Lifetime::PerTurn).then_some(variable.index));
        pieces.extend((variable.sort == Sort::Piece).then_some(variable.index));
    }
    for index in per_turn_values {
        upkeep.kept_over_turns.resize(index / CHUNK + 1, [-1; CHUNK]);
        upkeep.kept_over_turns[index / CHUNK][index % CHUNK] = 0;
    }
    (blank, upkeep)
}
