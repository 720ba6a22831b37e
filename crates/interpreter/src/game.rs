use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use core_board::{Piece, Player, Value, WIDE};
use diagnostics::Diagnostic;
use game_setup::{Setting, TextValues};
use game_state::{ActiveRules, Equipment};
use rules_ir::{ClauseId, Law, PhraseId, Rulebook, Type};
use vm::{CompileOptions, CompiledUnit, Fallback, Program};

use crate::width::{Width, any_width, with_width};

/// A rulebook with its options set. Clones are cheap, and can go to other threads.
#[derive(Clone)]
pub struct Game {
    rules: Arc<ActiveRules>,
    /// Each part of it is compiled when a [`crate::Playout`] first needs it.
    pub(crate) program: any_width!(Arc<Program>),
    /// Worked out when a text is first shown.
    text_values: Arc<OnceLock<Vec<TextValues>>>,
}

impl Game {
    /// Of two settings of one option, the later counts.
    pub fn new(book: Arc<Rulebook>, settings: &[Setting]) -> Result<Game, Vec<Diagnostic>> {
        let options = game_setup::option_values(&book, settings)?;
        Game::with_values(book, &options, None)
    }

    /// With a value for each of the rulebook's options, and perhaps with one clause switched off.
    pub fn with_values(
        book: Arc<Rulebook>,
        options: &[Value],
        disabled: Option<ClauseId>,
    ) -> Result<Game, Vec<Diagnostic>> {
        let rules = Arc::new(game_setup::activate(book, options, disabled)?);
        Ok(Game::compiled(rules, &CompileOptions::default()))
    }

    /// The same game with a program of its own, compiled in another way.
    pub fn recompiled(&self, options: &CompileOptions) -> Game {
        Game::compiled(self.rules.clone(), options)
    }

    fn compiled(rules: Arc<ActiveRules>, options: &CompileOptions) -> Game {
        let (shared, options) = (rules.clone(), options.clone());
        let program = match rules.equipment.set_size().div_ceil(64) {
            ..=1 => Width::Narrow(Arc::new(Program::new(shared, options))),
            2 => Width::Small(Arc::new(Program::new(shared, options))),
            3 => Width::Medium(Arc::new(Program::new(shared, options))),
            4..=6 => Width::Large(Arc::new(Program::new(shared, options))),
            _ => Width::Wide(Arc::new(Program::<WIDE>::new(shared, options))),
        };
        Game { rules, program, text_values: Arc::default() }
    }

    /// Compiles the whole program now.
    pub fn compile(&self) {
        self.fallbacks();
    }

    /// The clauses that the compiler leaves to the evaluator, in whole or in part.
    pub fn fallbacks(&self) -> BTreeSet<Fallback> {
        with_width!(&self.program, |program| program.fallbacks())
    }

    /// A player's part of the program as text. `cite` names a clause, and `name` a piece.
    pub fn listing(
        &self,
        player: Player,
        cite: &dyn Fn(ClauseId) -> String,
        name: &dyn Fn(Piece) -> String,
    ) -> Vec<CompiledUnit> {
        with_width!(&self.program, |program| program.listing(player, cite, name))
    }

    /// The clause that some playout is running, if the program is profiled. One past the last clause means that
    /// the evaluator is finding the choices.
    pub fn running_clause(&self) -> Option<ClauseId> {
        with_width!(&self.program, |program| program.running_clause())
    }

    pub(crate) fn shares_program_with(&self, other: &Game) -> bool {
        let address = |game: &Game| with_width!(&game.program, |program| Arc::as_ptr(program).addr());
        address(self) == address(other)
    }

    pub fn rules(&self) -> &ActiveRules {
        &self.rules
    }

    pub fn rulebook(&self) -> &Arc<Rulebook> {
        &self.rules.book
    }

    /// The value of each of the rulebook's options.
    pub fn options(&self) -> &[Value] {
        &self.rules.options
    }

    /// The options that are not at their defaults.
    pub fn settings(&self) -> Vec<Setting> {
        let changed = self
            .rulebook()
            .options
            .iter()
            .zip(self.options())
            .filter(|(option, value)| option.default != **value);
        changed.map(|(option, &value)| Setting::new(&option.name, option.show(value))).collect()
    }

    pub fn equipment(&self) -> &Equipment {
        &self.rules.equipment
    }

    /// The values of a phrase that stands in a text, if this game has what it speaks of.
    pub fn text_values(&self, phrase: PhraseId) -> Option<&[(Type, Value)]> {
        self.text_values.get_or_init(|| game_setup::text_values(&self.rules))[phrase].as_deref()
    }

    /// A clause's law with the options folded in.
    pub fn law(&self, clause: ClauseId) -> &Law {
        &self.rules.laws[clause]
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Game").field(&self.rulebook().ruleset.name).finish()
    }
}
