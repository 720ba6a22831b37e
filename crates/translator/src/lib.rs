//! From the checked law to terms, specialised for all that is known: the player, the dice, and the sort of piece.
//! Internal to Pravidla.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod can;
mod effects;
mod offers;
mod phrases;
mod repeat;
mod route;
mod ways;

use bytecode::{Field, IntRegister};
use core_board::{NOTHING, Player};
use game_state::Spend;
use rules_ir::{Effect, Slot, Type};
use terms::{Op, Term, TermType, Terms, Var};

pub use effects::{EffectStep, Reaction};
pub use offers::Offered;

/// The variables that a routine is given. Each has the number of its register.
pub struct Inputs;

impl Inputs {
    pub const PIECE: Var = input(Slot::PIECE.0, TermType::Piece, true);
    pub const ORIGIN: Var = input(Slot::ORIGIN.0, TermType::Cell, false);
    pub const TARGET: Var = input(Slot::TARGET.0, TermType::Cell, false);
    pub const OCCUPANT: Var = input(Slot::OCCUPANT.0, TermType::Piece, true);
    pub const KIND: Var = input(Slot::KIND.0, TermType::Number, true);
    pub const CAPTURED: Var = input(Slot::CAPTURED.0, TermType::Piece, true);
    /// It takes the number of the one slot that no clause can read.
    pub const PASSED: Var = input(Slot::COLOUR.0, TermType::Cells, false);
    /// The action that is being offered or checked. The words above may speak of the action that asked for it.
    pub const SOURCE: Var = input(IntRegister::SOURCE.0, TermType::Cell, false);
    pub const MEMBER: Var = input(IntRegister::MEMBER.0, TermType::Cell, false);
}

const fn input(index: u8, ty: TermType, may_be_nothing: bool) -> Var {
    Var { index, ty, may_be_nothing }
}

/// The term that each word of the moment stands for.
#[derive(Clone, Copy)]
pub struct Environment<'a> {
    slots: [Term<'a>; Slot::COUNT],
    passed: Term<'a>,
    /// The source and the member of the action that `afterwards` would play.
    tried: Option<[Term<'a>; 2]>,
    /// No variable from this one on is in use.
    next: u8,
    /// A hand that can be spent as the dice that are left can, if that is known.
    hand: Option<u16>,
    /// How the action is paid for, if it spends dice.
    pub spend: Option<Spend>,
}

impl<'a> std::ops::Index<Slot> for Environment<'a> {
    type Output = Term<'a>;

    fn index(&self, slot: Slot) -> &Term<'a> {
        &self.slots[usize::from(slot.0)]
    }
}

impl<'a> Environment<'a> {
    fn with(mut self, slot: Slot, term: Term<'a>) -> Self {
        self.slots[usize::from(slot.0)] = term;
        self
    }

    fn with_price_of(self, other: &Self) -> Self {
        self.with(Slot::THROW, other[Slot::THROW]).with(Slot::SPENT, other[Slot::SPENT])
    }

    /// These words once the action is paid for.
    fn paid(self) -> Self {
        Environment {
            hand: self.spend.map(|spend| spend.rest).or(self.hand),
            spend: None,
            tried: None,
            ..self
        }
    }

    /// These words, but with those of an action taken from `other`.
    fn with_action_of(self, other: &Self) -> Self {
        let all =
            Environment { passed: other.passed, tried: other.tried, next: self.next.max(other.next), ..self };
        Slot::OF_ACTION.into_iter().fold(all, |all, slot| all.with(slot, other[slot]))
    }
}

pub struct Translator<'t, 'a> {
    pub terms: &'t Terms<'a>,
    /// The outcome of the dice, if the unit is for just one.
    outcome: Option<usize>,
    /// Whether this may run inside an `afterwards`, where a further one does not hold.
    may_be_hypothetical: bool,
    /// Whether a piece can ever get another colour, and another kind.
    looks_change: [bool; 2],
}

impl<'t, 'a> Translator<'t, 'a> {
    pub fn new(terms: &'t Terms<'a>, outcome: Option<usize>, may_be_hypothetical: bool) -> Self {
        let rules = terms.rules;
        let colours = rules.has_effect(|effect| matches!(effect, Effect::ChangeColour(..)));
        let kinds = !rules.promotions.is_empty()
            || rules.has_effect(|effect| matches!(effect, Effect::ChangeKind(..)));
        Translator { terms, outcome, may_be_hypothetical, looks_change: [colours, kinds] }
    }

    /// A player's side, with no action.
    pub fn environment(&self, player: Player) -> Environment<'a> {
        let t = self.terms;
        let throw = match (&t.rules.equipment.dice, self.outcome) {
            (None, _) => t.constant(0),
            (Some(dice), Some(outcome)) => t.constant(dice.outcomes[outcome].sum),
            (Some(_), None) => t.make(Op::Load(Field::Throw), &[]),
        };
        let slots = [t.constant(NOTHING); Slot::COUNT];
        let blank = Environment {
            slots,
            passed: t.empty(),
            tried: None,
            next: IntRegister::FIRST_FREE,
            hand: None,
            spend: None,
        };
        blank.with(Slot::PLAYER, t.constant(player)).with(Slot::THROW, throw).with(Slot::SPENT, t.constant(0))
    }

    /// A player's side for each way to pay for an action, given the dice that are left if actions spend them.
    pub fn environments(&self, player: Player, hand: Option<u16>) -> Vec<Environment<'a>> {
        let (t, env) = (self.terms, Environment { hand, ..self.environment(player) });
        let Some((dice, hand)) = t.rules.equipment.dice.as_ref().zip(hand) else { return vec![env] };
        let paying = |&spend: &Spend| {
            let env = env
                .with(Slot::THROW, t.constant(spend.throw))
                .with(Slot::SPENT, t.constant(i32::from(spend.count)));
            Environment { spend: Some(spend), ..env }
        };
        dice.hands[usize::from(hand)].spends.iter().map(paying).collect()
    }

    /// A player's side, with whatever action the routine is given.
    pub fn environment_of_event(&self, player: Player) -> Environment<'a> {
        let inputs =
            [Inputs::PIECE, Inputs::ORIGIN, Inputs::TARGET, Inputs::OCCUPANT, Inputs::KIND, Inputs::CAPTURED];
        let given = |all: Environment<'a>, var: Var| {
            all.with(Slot(var.index), self.terms.var(Var { may_be_nothing: true, ..var }))
        };
        Environment {
            passed: self.terms.var(Inputs::PASSED),
            ..inputs.into_iter().fold(self.environment(player), given)
        }
    }

    fn new_var(&self, env: &mut Environment<'a>, ty: TermType, may_be_nothing: bool) -> Var {
        if env.next == 63 {
            self.terms.exhaust();
        } else {
            env.next += 1;
        }
        Var { index: env.next - 1, ty, may_be_nothing }
    }

    fn type_of_variable(&self, index: usize, is_set: bool) -> TermType {
        let mut declared = self.terms.rules.book.variables.iter().rev();
        match (declared.find(|it| (it.sets() > 0) == is_set && it.index <= index), is_set) {
            (Some(it), true) if it.ty == Type::Cell => TermType::Cells,
            (_, true) => TermType::Pieces,
            (found, false) => found.map_or(TermType::Number, |it| it.ty.into()),
        }
    }
}
