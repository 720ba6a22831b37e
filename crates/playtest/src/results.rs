use interpreter::{Player, Playout, Stage};

use crate::{Distribution, ParagraphStats, PlaytestPlan, Statistic};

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
    /// For each game that is wanted, the rank and number of the best so far.
    best: Vec<Option<(i64, u64)>>,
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
            best: vec![None; plan.wanted.len()],
        }
    }

    pub(crate) fn count(&mut self, number: u64, state: &Playout) {
        let tally = state.tally();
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
        for (best, wanted) in self.best.iter_mut().zip(&self.plan.wanted) {
            *best = best.iter().copied().chain(wanted.rank(number, state).map(|rank| (rank, number))).min();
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
        for (ours, &theirs) in self.best.iter_mut().zip(&other.best) {
            *ours = ours.iter().copied().chain(theirs).min();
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
        let (share, error) = self.real_choices.ratio_to(&self.choices, self.choice_products)?;
        Some(Statistic::around(share, error, self.games()).within(0.0, 1.0))
    }

    pub(crate) fn real_choice_error(&self) -> Option<f64> {
        Some(self.real_choices.ratio_to(&self.choices, self.choice_products)?.1)
    }

    /// For each game that the playtest wanted, its number, if there was such a game.
    pub fn found(&self) -> Vec<Option<u64>> {
        self.best.iter().map(|best| best.map(|(_, number)| number)).collect()
    }
}
