//! Play on the evaluator, with every analysis looking on.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use core_board::{Colour, Player};
use diagnostics::Diagnostic;
use interpreter::{Action, ActionKind, Game, Moment, Observer, Position, Proposed, Rng, Site, Stage};
use rules_ir::{ClauseId, Expr, Slot};

use super::command::Line;
use super::explore::{Budget, EVALUATOR_COST};
use super::idle;
use super::ignored_prefer::IgnoredPrefer;
use super::landings::Landings;
use super::late_ending::LateEnding;
use super::probe::Sample;
use super::profile::Profile;
use super::scramble::{Coverage, Scrambler};
use super::skipped_number::ExactEnding;
use super::turns::Turns;
use crate::context::LintContext;

/// The evaluator's steps that take as long as an action on the compiled program.
const STEPS_PER_ACTION: u64 = 30;
/// The throws and choices that are played from one scrambled position, and the others that are tried beside each choice.
const SCRAMBLED_STEPS: usize = 4;
const SIBLINGS: usize = 2;

struct Analyses<'a> {
    profile: Profile<'a>,
    landings: Landings<'a>,
    turns: Turns,
    exact_endings: Vec<ExactEnding>,
    late_endings: Vec<LateEnding>,
    ignored_prefers: Vec<IgnoredPrefer>,
    scrambler: Scrambler,
}

pub(super) struct ObservedPlay<'a> {
    game: Game,
    analyses: RefCell<Analyses<'a>>,
    pub coverage: Coverage,
    is_scrambled: Cell<bool>,
    /// The evaluator's steps that the budget has yet to be charged for.
    work: Cell<u64>,
}

impl<'a> ObservedPlay<'a> {
    pub fn new(context: &'a LintContext<'a>, game: &Game, known: &[Diagnostic]) -> Self {
        let own = || context.own_clauses_by_id();
        let analyses = Analyses {
            profile: Profile::new(context),
            landings: Landings::new(context, known),
            turns: Turns::default(),
            exact_endings: own().filter_map(|(id, clause)| ExactEnding::of(context, id, clause)).collect(),
            late_endings: own().filter_map(|(id, clause)| LateEnding::of(id, clause)).collect(),
            ignored_prefers: own().flat_map(|(id, clause)| IgnoredPrefer::of(context, id, clause)).collect(),
            scrambler: Scrambler::new(game),
        };
        let (coverage, is_scrambled, work) = Default::default();
        ObservedPlay { game: game.clone(), analyses: analyses.into(), coverage, is_scrambled, work }
    }

    /// Turns to another choice of options.
    pub fn prepare(&mut self, game: &Game) {
        let it = self.analyses.get_mut();
        it.profile.prepare(game);
        it.landings.prepare(game);
        it.exact_endings.iter_mut().for_each(|it| it.prepare(game));
        it.late_endings.iter_mut().for_each(|it| it.prepare(game));
        it.ignored_prefers.iter_mut().for_each(|it| it.prepare(game));
        (it.scrambler, self.game) = (Scrambler::new(game), game.clone());
        self.coverage.alike_sides.extend(idle::alike_sides(game));
    }

    pub fn is_open(&self) -> bool {
        self.analyses.borrow().profile.is_open()
    }

    fn after(&self, position: &Position, action: Action, budget: &mut Budget) -> Option<Position> {
        let next = position.after_observed(action, self);
        let work = self.work.take() + next.as_ref().map_or(0, |it| u64::from(it.work()));
        next.inspect(|next| self.analyses.borrow_mut().scrambler.reached(next))
            .filter(|_| budget.spend(EVALUATOR_COST.max(work / STEPS_PER_ACTION)))
    }

    /// Follows a line of real play from its action `first` on, which is played in `position`.
    pub fn follow(
        &self,
        mut position: Position,
        line: &[Action],
        first: usize,
        rng: &mut Rng,
        budget: &mut Budget,
    ) {
        self.analyses.borrow_mut().turns.begin();
        for played in first..line.len() {
            self.analyses.borrow_mut().scrambler.offer_base(&position, rng);
            let Some(next) = self.after(&position, line[played], budget) else { return };
            let line = || Line { game: self.game.clone(), from: None, actions: line[..=played].to_vec() };
            let mut analyses = self.analyses.borrow_mut();
            analyses.turns.step(&position, &next, &line);
            analyses.landings.step(&next, &line);
            position = next;
        }
    }

    /// Plays an example, whose position may be one that play cannot reach.
    pub fn play_example(&self, before: &Position, actions: &[Action]) {
        before.show_proposals(self);
        let begun = before.setup();
        if !begun.state.mid_turn {
            self.game.begin_observed(Some(&begun), self);
        }
        actions.iter().try_fold(before.clone(), |position, &action| position.after_observed(action, self));
    }

    /// Visits every position, and says whether the budget has lasted.
    pub fn visit_all(&self, start: &Position, budget: &mut Budget) -> bool {
        let (mut seen, mut waiting) = (HashSet::new(), vec![start.playout()]);
        while let Some(playout) = waiting.pop() {
            let Ok(position) = playout.position() else { continue };
            for action in position.legal() {
                let next = self.after(&position, action, budget).map(|next| next.playout());
                waiting.extend(next.filter(|next| seen.insert(next.fingerprint())));
            }
            if budget.0 == 0 {
                return false;
            }
        }
        true
    }

    pub fn play_scrambled(&mut self, rng: &mut Rng, budget: &mut Budget) {
        self.is_scrambled.set(true);
        while self.is_open() && budget.spend(EVALUATOR_COST) {
            let Some(setup) = self.analyses.get_mut().scrambler.scramble(rng) else { break };
            let mut position = self.game.begin_observed(Some(&setup), self);
            for _ in 0..SCRAMBLED_STEPS {
                let Some(from) = position.take() else { break };
                let tries = if from.stage() == Stage::Throw { 1 } else { 1 + SIBLINGS };
                let mut legal = from.legal();
                rng.shuffle(&mut legal);
                for action in legal.into_iter().take(tries) {
                    position = self.after(&from, action, budget).or(position);
                }
            }
            self.coverage.scrambled_positions += 1;
        }
        self.is_scrambled.set(false);
        self.analyses.get_mut().scrambler.add_to(&mut self.coverage);
    }

    /// Each with a line of play that shows it, if there is one.
    pub fn findings(self, context: &LintContext, known: &[Diagnostic]) -> Vec<(Diagnostic, Option<Line>)> {
        let it = self.analyses.into_inner();
        let mut plain = idle::findings(context, &it.profile, &self.coverage, known);
        plain.extend(it.exact_endings.iter().filter_map(|it| it.finding(context)));
        plain.extend(it.late_endings.iter().filter_map(|it| it.finding(context)));
        plain.extend(it.ignored_prefers.iter().filter_map(|it| it.finding(context)));
        let mut found: Vec<_> = plain.into_iter().map(|finding| (finding, None)).collect();
        found.extend(it.turns.findings(context).into_iter().map(|(finding, line)| (finding, line.cloned())));
        found.extend(it.landings.found.into_iter().flatten().map(|(finding, line)| (finding, Some(line))));
        found
    }

    /// Lets the analyses read a moment, and notes the work that they take.
    fn with<T>(&self, moment: &dyn Moment, read: impl FnOnce(&mut Analyses<'a>, Sample) -> T) -> T {
        let player = Player::decode(moment.value(&Expr::Slot(Slot::PLAYER)));
        let side = player.map_or(Colour::default(), |player| self.game.equipment().side(player).colours[0]);
        let result =
            read(&mut self.analyses.borrow_mut(), Sample { side, is_scrambled: self.is_scrambled.get() });
        self.work.set(self.work.get() + u64::from(moment.work()));
        result
    }
}

impl Observer for ObservedPlay<'_> {
    fn proposed(&self, action: Proposed, moment: &dyn Moment) {
        self.with(moment, |it, sample| {
            it.profile.proposed(action, moment, sample);
            it.scrambler.proposed(action, moment);
        })
    }

    fn chosen(&self, kind: ActionKind, clause: ClauseId, moment: &dyn Moment) {
        self.with(moment, |it, sample| {
            it.landings.chosen(kind, clause, moment);
            it.late_endings.iter_mut().filter(|_| !sample.is_scrambled).for_each(|it| it.chosen(moment));
        })
    }

    fn event(&self, clause: ClauseId, stopped_by: Option<ClauseId>, moment: &dyn Moment) {
        self.with(moment, |it, sample| {
            it.profile.event(clause, stopped_by, moment, sample);
            if !sample.is_scrambled && stopped_by.is_none() {
                it.exact_endings.iter_mut().filter(|it| it.clause == clause).for_each(|it| it.event(moment));
                it.late_endings.iter_mut().filter(|it| it.clause == clause).for_each(|it| it.event(moment));
                it.ignored_prefers
                    .iter_mut()
                    .filter(|it| (it.clause, it.effect) == (clause, None))
                    .for_each(|it| it.read(moment));
            }
        })
    }

    fn effect(&self, site: Site, moment: &dyn Moment) -> bool {
        self.with(moment, |it, sample| {
            let is_here = |it: &&mut IgnoredPrefer| {
                (it.clause, it.effect) == (site.clause, Some(site.effect)) && !sample.is_scrambled
            };
            it.ignored_prefers.iter_mut().filter(is_here).for_each(|it| it.read(moment));
            it.profile.effect(site, moment, sample)
        })
    }

    fn effect_done(&self, site: Site, has_changed_state: bool) {
        self.analyses.borrow_mut().profile.effect_done(site, has_changed_state);
    }
}
