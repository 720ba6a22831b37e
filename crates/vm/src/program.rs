use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

use bytecode::{Fallback, Unit};
use compiler::{CompileOptions, Task};
use core_board::{Piece, Player};
use game_state::{ActiveRules, EVENTS, Site, State, event_index};
use rules_ir::{ClauseId, Dependencies, Effect, Event, Slot};

/// Dice with more outcomes than this get one unit for all.
const MOST_OUTCOMES: usize = 128;

/// The tasks that every game has, after those of the events.
const CHOICES: usize = EVENTS.len();
const COMMON: [Task; 4] = [Task::Choices, Task::StuckClause, Task::Draws, Task::Hash];

/// The units of a game. Each is compiled when it is first needed.
pub struct Program<const W: usize> {
    pub rules: Arc<ActiveRules>,
    options: CompileOptions,
    /// The tasks of the events, and the common ones.
    common: [TaskUnits; EVENTS.len() + COMMON.len()],
    /// The same, and then those of each clause.
    tasks: Vec<TaskUnits>,
    /// By clause: where its tasks begin.
    first_task: Vec<usize>,
    units: Vec<OnceLock<Result<Unit<W>, Fallback>>>,
    /// The sum of each outcome that has units of its own.
    sums: Vec<i32>,
    /// In a profiled program, one more than the clause that is running, or 0.
    running: AtomicU32,
}

/// Where the units of a task are: by player, and then one for any throw and one for each outcome. Where actions
/// spend the dice, the choices have one for each hand instead.
#[derive(Clone, Copy)]
struct TaskUnits {
    task: Task,
    first: usize,
    per_player: usize,
}

/// A unit as text, for people.
pub struct CompiledUnit {
    pub task: Task,
    /// The dice that it is compiled for, if any.
    pub dice: Option<Vec<i32>>,
    pub listing: Result<String, Fallback>,
}

impl<const W: usize> Program<W> {
    pub fn new(rules: Arc<ActiveRules>, options: CompileOptions) -> Self {
        let hands = rules.equipment.dice.as_ref().map_or(0, |dice| dice.hands.len());
        let outcomes = rules.equipment.dice_of_turn().into_iter().flat_map(|dice| &dice.outcomes);
        let sums = Some(outcomes.map(|outcome| outcome.sum).collect::<Vec<_>>())
            .filter(|sums| sums.len() <= MOST_OUTCOMES)
            .unwrap_or_default();
        let reads_dice = |event| {
            rules
                .reactions(event)
                .iter()
                .any(|&it| rules.laws[it].reads().meets(Dependencies::DICE | Dependencies::slot(Slot::THROW)))
        };
        let is_by_outcome = |task| match task {
            Task::Choices => true,
            Task::React(event) if rules.spends_dice && event != Event::AfterThrow => false,
            // `set throw` changes the throw while the clauses of this event run.
            Task::React(Event::AfterThrow)
                if rules.has_effect(|effect| matches!(effect, Effect::SetThrow(_))) =>
            {
                false
            }
            Task::React(event) => !matches!(event, Event::BeforeTurn | Event::AfterTurn) && reads_dice(event),
            Task::Answers(..) | Task::Resume(..) | Task::StuckClause | Task::Draws | Task::Hash => false,
        };
        let (mut all, mut first_task) =
            (Vec::from_iter(EVENTS.map(Task::React).into_iter().chain(COMMON)), Vec::new());
        for clause in 0..rules.laws.len() {
            first_task.push(all.len());
            all.extend(tasks_of(&rules, clause));
        }
        let mut count = 0;
        let mut place = |task| {
            let per_player = 1 + match task {
                Task::Choices if rules.spends_dice => hands,
                _ => sums.len() * usize::from(is_by_outcome(task)),
            };
            count += per_player * rules.equipment.players.len();
            TaskUnits { task, first: count - per_player * rules.equipment.players.len(), per_player }
        };
        let tasks: Vec<_> = all.into_iter().map(&mut place).collect();
        let units = (0..count).map(|_| OnceLock::new()).collect();
        Program {
            rules,
            options,
            common: std::array::from_fn(|index| tasks[index]),
            tasks,
            first_task,
            units,
            sums,
            running: AtomicU32::new(0),
        }
    }

    /// The number of the unit for a task in this state, and the unit unless it is left to the evaluator.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn unit(&self, task: Task, player: Player, state: &State<W>) -> (usize, Option<&Unit<W>>) {
        let &TaskUnits { first, per_player, .. } = match task {
            Task::React(event) => &self.common[event_index(event)],
            Task::Choices => &self.common[CHOICES],
            Task::StuckClause => &self.common[CHOICES + 1],
            Task::Draws => &self.common[CHOICES + 2],
            Task::Hash => &self.common[CHOICES + 3],
            Task::Answers(site, _) | Task::Resume(_, site) => match self.find(task, site) {
                Some(units) => units,
                None => return (0, None),
            },
        };
        let mut key = if per_player > 1 { 1 + state.outcome } else { 0 };
        if let (Task::Choices, true, Some(dice)) = (task, self.rules.spends_dice, &self.rules.equipment.dice)
        {
            key = 1 + usize::from(dice.hands[usize::from(state.hand)].first_alike);
        } else if key > 0 && self.sums.get(state.outcome) != Some(&state.throw) {
            std::hint::cold_path();
            key = 0;
        }
        let number = first + player.index() * per_player + key;
        let unit = self.units[number].get().unwrap_or_else(|| self.compile(number, task, player, key));
        (number, unit.as_ref().ok())
    }

    fn find(&self, task: Task, site: Site) -> Option<&TaskUnits> {
        self.tasks[self.first_task[site.clause]..].iter().find(|units| units.task == task)
    }

    /// A unit that [`Self::unit`] has given.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn numbered(&self, number: usize) -> &Unit<W> {
        match self.units[number].get() {
            Some(Ok(unit)) => unit,
            _ => unreachable!("choices come from a unit that is compiled"),
        }
    }

    #[cold]
    fn compile(&self, number: usize, task: Task, player: Player, key: usize) -> &Result<Unit<W>, Fallback> {
        self.units[number]
            .get_or_init(|| compiler::compile(&self.rules, task, player, key.checked_sub(1), &self.options))
    }

    /// Compiles every unit that a player can need, each with its task and the dice that it is for.
    fn units(
        &self,
        player: Player,
    ) -> impl Iterator<Item = (Task, Option<Vec<i32>>, &Result<Unit<W>, Fallback>)> {
        let rules = &self.rules;
        let is_needed = move |units: &&TaskUnits| match units.task {
            Task::React(Event::BeforeGame | Event::After(_)) => false,
            Task::React(event) => !rules.reactions(event).is_empty(),
            Task::StuckClause => !rules.throws_each_turn && !rules.draws.is_empty(),
            Task::Draws => !rules.draws.is_empty(),
            Task::Hash => rules.history.is_some(),
            Task::Choices | Task::Answers(..) | Task::Resume(..) => true,
        };
        let sets_throw = rules.has_effect(|effect| matches!(effect, Effect::SetThrow(_)));
        self.tasks.iter().filter(is_needed).flat_map(move |&TaskUnits { task, first, per_player }| {
            let dice = move |key: usize| match rules.equipment.dice.as_ref().zip(key.checked_sub(1)) {
                Some((dice, hand)) if task == Task::Choices && rules.spends_dice => {
                    (usize::from(dice.hands[hand].first_alike) == hand)
                        .then(|| Some(dice.hands[hand].faces.clone()))
                }
                known => Some(known.map(|(dice, outcome)| dice.outcomes[outcome].faces.clone())),
            };
            (usize::from(per_player > 1 && !sets_throw)..per_player).filter_map(move |key| {
                Some((
                    task,
                    dice(key)?,
                    self.compile(first + player.index() * per_player + key, task, player, key),
                ))
            })
        })
    }

    /// Compiles the whole program, and gives what is left to the evaluator.
    pub fn fallbacks(&self) -> BTreeSet<Fallback> {
        let of_unit = |(.., unit): (_, _, &Result<Unit<W>, Fallback>)| match unit {
            Ok(unit) => {
                unit.phrases.iter().map(|call| call.fallback).chain(unit.hand_overs.iter().copied()).collect()
            }
            Err(fallback) => vec![*fallback],
        };
        self.rules.equipment.each_player().flat_map(|player| self.units(player)).flat_map(of_unit).collect()
    }

    pub fn listing(
        &self,
        player: Player,
        cite: &dyn Fn(ClauseId) -> String,
        name: &dyn Fn(Piece) -> String,
    ) -> Vec<CompiledUnit> {
        let text = |unit: &Result<Unit<W>, Fallback>| {
            unit.as_ref().map(|it| it.listing(cite, name)).map_err(|&it| it)
        };
        self.units(player)
            .map(|(task, dice, unit)| CompiledUnit { task, dice, listing: text(unit) })
            .collect()
    }

    /// For another thread that samples a profiled program.
    pub fn running_clause(&self) -> Option<ClauseId> {
        (self.running.load(Ordering::Relaxed) as usize).checked_sub(1)
    }

    pub(crate) fn mark(&self, clause: Option<ClauseId>) {
        if self.options.is_profiled {
            self.running.store(clause.map_or(0, |clause| clause as u32 + 1), Ordering::Relaxed);
        }
    }
}

/// A clause can be suspended at an `ask`, or at an effect that leads to one. The evaluator resumes a loop.
fn tasks_of(rules: &ActiveRules, clause: ClauseId) -> Vec<Task> {
    let (law, mut tasks) = (&rules.laws[clause], Vec::new());
    let is_ask = |effect: &Effect| matches!(effect, Effect::Ask(_));
    let about = match law {
        rules_ir::Law::React { event, .. } => *event,
        rules_ir::Law::Allow(offer, _) => Event::After(offer.verb),
        _ => return tasks,
    };
    for (effect, it) in law
        .effects()
        .iter()
        .enumerate()
        .take_while(|(_, it)| !law.is_idle() && !matches!(it, Effect::Loop(_)))
    {
        let site = Site { clause, effect };
        tasks
            .extend(rules.equipment.each_player().filter(|_| is_ask(it)).map(|who| Task::Answers(site, who)));
        if rules.may_ask(it) {
            tasks.extend(
                EVENTS
                    .into_iter()
                    .filter(|&event| about.covers(event))
                    .map(|event| Task::Resume(event, site)),
            );
        }
    }
    tasks
}
