use interpreter::{Player, Playout, Stage};

use crate::runner::GameRunner;
use crate::{Distribution, FoundGame, ParagraphStats, PlaytestPlan, Statistic};

/// What the finished games of a run add up to. A capped game counts in everything, as it stood at the cap.
#[derive(Clone)]
pub struct Results {
    pub plan: PlaytestPlan,
    pub turns: Distribution,
    pub throws: Distribution,
    /// Throws and choices.
    pub actions: Distribution,
    pub choices: Distribution,
    /// The choices among two actions or more.
    pub real_choices: Distribution,
    /// One for each of the rulebook's measures.
    pub measures: Vec<Distribution>,
    /// By player, and then by place from the first. Draws are not counted here.
    pub places: Vec<Vec<u64>>,
    /// Games that ended with everyone first.
    pub draws: u64,
    pub capped: u64,
    pub paragraph_stats: ParagraphStats,
    /// The sum over the games of choices times real choices, for the interval of their ratio.
    choice_products: u128,
    /// For each game that is wanted, the best so far, if any fits.
    pub found: Vec<Option<FoundGame>>,
}

pub(crate) fn is_draw(state: &Playout) -> bool {
    state.places().iter().all(|&place| place == 1) && state.game().equipment().teams > 1
}

impl Results {
    pub(crate) fn new(plan: &PlaytestPlan) -> Results {
        let equipment = plan.game.equipment();
        Results {
            plan: plan.clone(),
            turns: Distribution::default(),
            throws: Distribution::default(),
            actions: Distribution::default(),
            choices: Distribution::default(),
            real_choices: Distribution::default(),
            measures: vec![Distribution::default(); plan.game.rulebook().measures.len()],
            // One who plays alone can still come second, by losing.
            places: vec![vec![0; equipment.teams.max(2)]; equipment.players.len()],
            draws: 0,
            capped: 0,
            paragraph_stats: ParagraphStats::new(&plan.game),
            choice_products: 0,
            found: vec![None; plan.wanted.len()],
        }
    }

    pub(crate) fn count(&mut self, number: u64, runner: &GameRunner) {
        let (state, tally) = (&runner.state, runner.state.tally());
        self.turns.add(tally.turns);
        self.throws.add(tally.throws);
        self.actions.add(tally.actions());
        self.choices.add(tally.choices);
        self.real_choices.add(tally.real_choices);
        self.choice_products += u128::from(tally.choices) * u128::from(tally.real_choices);
        for (measure, &value) in self.measures.iter_mut().zip(&tally.measures) {
            measure.add(value.max(0) as u32);
        }
        self.capped += u64::from(state.stage() != Stage::Over);
        if is_draw(state) {
            self.draws += 1;
        } else {
            for (counts, &place) in self.places.iter_mut().zip(state.places()) {
                if let Some(count) = counts.get_mut(usize::from(place).wrapping_sub(1)) {
                    *count += 1;
                }
            }
        }
        if let Some(effects) = &runner.effects {
            self.paragraph_stats.add(effects);
        }
        for (best, wanted) in self.found.iter_mut().zip(&self.plan.wanted) {
            if let Some(rank) = wanted.rank(number, state)
                && best.as_ref().is_none_or(|best| (rank, number) < (best.rank, best.number))
            {
                *best = Some(FoundGame { rank, number, line: runner.recorded_line() });
            }
        }
    }

    pub(crate) fn merge(&mut self, other: &Results) {
        self.turns.merge(&other.turns);
        self.throws.merge(&other.throws);
        self.actions.merge(&other.actions);
        self.choices.merge(&other.choices);
        self.real_choices.merge(&other.real_choices);
        self.measures.iter_mut().zip(&other.measures).for_each(|(ours, theirs)| ours.merge(theirs));
        let places = self.places.iter_mut().flatten().zip(other.places.iter().flatten());
        places.for_each(|(ours, theirs)| *ours += theirs);
        self.draws += other.draws;
        self.capped += other.capped;
        self.paragraph_stats.merge(&other.paragraph_stats);
        self.choice_products += other.choice_products;
        for (ours, theirs) in self.found.iter_mut().zip(&other.found) {
            *ours = ours.take().into_iter().chain(theirs.clone()).min();
        }
    }

    /// How many were finished.
    pub fn games(&self) -> u64 {
        self.actions.games()
    }

    pub fn was_interrupted(&self) -> bool {
        self.games() < self.plan.games
    }

    /// Games in which a player came first, and not by a draw.
    pub fn wins(&self, player: Player) -> u64 {
        self.places[player.index()][0]
    }

    /// A number of games as a share of all.
    pub fn share(&self, games: u64) -> Statistic {
        Statistic::share(games, self.games())
    }

    /// The share of choices that had two actions or more. Nothing if nobody ever chose.
    pub fn real_choice_share(&self) -> Option<Statistic> {
        let (share, error) = self.real_choice_ratio()?;
        Some(Statistic::around(share, error, self.games()).within(0.0, 1.0))
    }

    /// That share, and its standard error.
    pub(crate) fn real_choice_ratio(&self) -> Option<(f64, f64)> {
        self.real_choices.ratio_to(&self.choices, self.choice_products)
    }
}
