//! Named passes from the rules in force to a flat program. Internal to Pravidla.
//!
//! The crate `translator` turns one part of the law into terms, `passes` rewrites them, and `emit` turns them into a [`Unit`].
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod choices;
mod emit;
#[cfg(test)]
mod fixture;
mod passes;

use bumpalo::Bump;
use bytecode::{Fallback, Unit};
use core_board::Player;
use game_state::{ActiveRules, Site};
use rules_ir::{Event, Law};
use terms::Terms;

pub use passes::Pass;

use choices::ChoicePlanner;
use emit::Emitter;
use passes::Optimiser;
use translator::{Reaction, Translator};

/// A part of the law that is compiled by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Finding the player's choices, and playing each.
    Choices,
    /// The same for the answers of a player to an `ask`.
    Answers(Site, Player),
    /// The clauses of an event.
    React(Event),
    /// Those that are left once an effect has got its answer.
    Resume(Event, Site),
    /// Finding the first `when stuck` that fits.
    StuckClause,
    /// Finding the first `draw when` that fits.
    Draws,
    /// Hashing what `remember positions` lists.
    Hash,
}

#[derive(Clone, Debug)]
pub struct CompileOptions {
    pub passes: Vec<Pass>,
    /// Whether the program tells which clause is running.
    pub is_profiled: bool,
}

impl Default for CompileOptions {
    fn default() -> Self {
        CompileOptions { passes: Pass::ALL.into(), is_profiled: false }
    }
}

/// Compiles a task from one player's side, for one outcome of the dice or for any. Where actions spend the dice,
/// the choices are compiled for one hand, and `outcome` is its index.
pub fn compile<const W: usize>(
    rules: &ActiveRules,
    task: Task,
    player: Player,
    outcome: Option<usize>,
    options: &CompileOptions,
) -> Result<Unit<W>, Fallback> {
    let arena = Bump::new();
    let terms = Terms::new(rules, &arena);
    let optimiser = Optimiser::new(&terms, &options.passes);
    let mut emitter = Emitter::new(&optimiser, options.is_profiled);
    let hand = outcome.filter(|_| rules.spends_dice && task == Task::Choices).map(|hand| hand as u16);
    let outcome = outcome.filter(|_| hand.is_none());
    emit_task(
        task,
        (player, hand),
        &Translator::new(&terms, outcome, matches!(task, Task::Answers(..))),
        &optimiser,
        &mut emitter,
    );
    match terms.is_exhausted() {
        true => Err(terms
            .fallback
            .get()
            .unwrap_or(Fallback { clause: terms.clause.get(), reason: "it is too large to compile" })),
        false => Ok(emitter.finish()),
    }
}

fn emit_task<'a>(
    task: Task,
    (player, hand): (Player, Option<u16>),
    translator: &Translator<'_, 'a>,
    optimiser: &Optimiser<'_, 'a>,
    emitter: &mut Emitter<'_, 'a>,
) {
    let (t, rules, env) = (translator.terms, translator.terms.rules, translator.environment(player));
    let optimised = |reactions: Vec<Reaction<'a>>| {
        Vec::from_iter(reactions.iter().map(|it| optimiser.finish_reaction(it)))
    };
    let conditions = |clauses: &[usize]| -> Vec<_> {
        let condition = |&clause: &usize| {
            let (Law::React { when, .. } | Law::DrawWhen(when)) = &rules.laws[clause] else { return None };
            t.clause.set(clause);
            Some((clause, optimiser.finish(translator.condition(when, &env))))
        };
        clauses.iter().filter_map(condition).collect()
    };
    let (event, first, clauses) = match task {
        Task::Choices => {
            return ChoicePlanner { translator, optimiser, actor: player, hand, question: None }
                .emit(emitter);
        }
        Task::Answers(site, actor) => {
            return ChoicePlanner { translator, optimiser, actor, hand, question: Some((site, player)) }
                .emit(emitter);
        }
        Task::StuckClause => return emitter.first_that_fits(&conditions(rules.reactions(Event::Stuck))),
        Task::Draws => return emitter.first_that_fits(&conditions(&rules.draws)),
        Task::Hash => {
            let (mut phrases, clause) = ([Vec::new(), Vec::new()], rules.history.unwrap_or(0));
            if let Some(Law::RememberPositions { values, sets }) = rules.laws.get(clause) {
                t.clause.set(clause);
                phrases[0].extend(values.iter().map(|it| optimiser.optimise(translator.value(it, &env))));
                phrases[1].extend(sets.iter().map(|it| optimiser.optimise(translator.set(it, &env))));
            }
            return emitter.hash(&phrases[0], &phrases[1]);
        }
        Task::React(event) => (event, None, rules.reactions(event)),
        Task::Resume(event, site) => {
            (event, Some(Site { effect: site.effect + 1, ..site }), rules.reactions_after(event, site.clause))
        }
    };
    emitter.reactions(
        &optimised(translator.reactions(first, clauses, translator.environment_of_event(player))),
        event,
        player,
    );
}
