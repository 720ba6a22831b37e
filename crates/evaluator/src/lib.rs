//! The reference meaning of every phrase and effect. Internal to Pravidla.
//!
//! What this crate says is what the law means. It is written to be read, and knows of no compiled form.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod choice;
mod distinct;
mod effects;
mod events;
mod lookahead;
mod loops;
mod observer;
mod obstacle;
mod pieces;
mod proposals;
mod repeat;
mod sets;
mod values;
mod walk;

use core_board::Board;
use game_state::{ActiveRules, Equipment, Fuel, Play, State};

pub use choice::Choice;
pub use events::Executor;
pub use observer::{Moment, Observer, Proposed};
pub use proposals::{Proposal, Proposals, Status};
pub use values::{property, seen};
pub use walk::headings;

/// Reads phrases against one state, which it cannot change.
#[derive(Clone, Copy)]
pub struct Evaluator<'a, const W: usize> {
    equipment: &'a Equipment,
    /// Absent before play, where nothing can look ahead.
    rules: Option<&'a ActiveRules>,
    state: &'a State<W>,
    fuel: &'a Fuel,
    /// What `any choice` ranges over.
    choices: &'a [Choice<W>],
    /// The action that `afterwards` would play.
    tried: Option<&'a Choice<W>>,
    /// Inside an `afterwards`, a further one does not hold.
    is_hypothetical: bool,
}

impl<'a, const W: usize> Evaluator<'a, W> {
    pub fn new(rules: &'a ActiveRules, play: &'a Play<W>, choices: &'a [Choice<W>]) -> Self {
        let plain = Evaluator::before_play(&rules.equipment, &play.state, &play.fuel);
        Evaluator { rules: Some(rules), choices, is_hypothetical: play.is_hypothetical, ..plain }
    }

    /// For phrases that read the equipment alone.
    pub fn before_play(equipment: &'a Equipment, state: &'a State<W>, fuel: &'a Fuel) -> Self {
        Evaluator { equipment, rules: None, state, fuel, choices: &[], tried: None, is_hypothetical: false }
    }

    fn board(&self) -> &'a Board<W> {
        &self.state.board
    }
}
