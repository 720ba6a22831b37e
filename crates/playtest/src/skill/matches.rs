use super::SkillPlan;
use super::outcome::{Outcome, POINT};
use super::ratios::{Gain, PairedRatios};
use crate::Statistic;
use crate::runner::GameRunner;

/// The share of wins from which a stronger player could hardly do better.
const NEARLY_ALL: f64 = 0.95;
/// With fewer games than this, winning them all says little.
const MIN_GAMES: u64 = 20;

/// How the skilled player did against the weaker one, in one variant.
#[derive(Clone)]
pub struct MatchResults {
    pub plan: SkillPlan,
    /// For each side, the games that the skilled player won there, and shared with no other side.
    pub wins_by_side: Vec<u64>,
    pub losses: u64,
    /// Games in which it shared first place.
    pub draws: u64,
    /// Games that were stopped while it could still come first.
    pub capped: u64,
    /// Games that one side won, whichever it was.
    with_winner: u64,
    /// In a solo game, the weaker player's own games.
    weaker_wins: u64,
    pub weaker_capped: u64,
    pub(super) actions: u64,
    pub(super) ratios: PairedRatios,
    /// The totals if each capped game had gone against the skilled player, and if each had gone its way.
    extremes: [Gain; 2],
}

impl MatchResults {
    pub(super) fn new(plan: &SkillPlan) -> MatchResults {
        MatchResults {
            plan: plan.clone(),
            wins_by_side: vec![0; plan.sides()],
            losses: 0,
            draws: 0,
            capped: 0,
            with_winner: 0,
            weaker_wins: 0,
            weaker_capped: 0,
            actions: 0,
            ratios: PairedRatios::default(),
            extremes: Default::default(),
        }
    }

    /// Counts one game of each seating, and returns what they add to the reward of skill.
    pub(super) fn count(&mut self, runners: &[GameRunner]) -> Gain {
        self.actions += runners.iter().map(|it| u64::from(it.state.tally().actions())).sum::<u64>();
        let (sides, mut points) = (self.plan.sides(), [0; 3]);
        for (side, runner) in runners[..sides].iter().enumerate() {
            let outcomes = Outcome::of_sides(&runner.state);
            self.with_winner += u64::from(outcomes.contains(&Outcome::Win));
            *match outcomes[side] {
                Outcome::Win => &mut self.wins_by_side[side],
                Outcome::Loss => &mut self.losses,
                Outcome::Draw(_) => &mut self.draws,
                Outcome::Capped(_) => &mut self.capped,
            } += 1;
            points.iter_mut().zip(outcomes[side].points()).for_each(|(sum, more)| *sum += more);
        }
        // Luck gives one point in a round. With no opponent, it gives what the weaker player gets.
        let mut luck = [POINT; 3];
        if let Some(weaker) = runners.get(sides) {
            let outcome = Outcome::of_sides(&weaker.state)[0];
            self.weaker_wins += u64::from(outcome == Outcome::Win);
            self.weaker_capped += u64::from(matches!(outcome, Outcome::Capped(_)));
            luck = outcome.points();
        }
        let gain = |points, luck| Gain { gain: points - luck, room: sides as i64 * POINT - luck };
        self.extremes[0].add(gain(points[1], luck[2]));
        self.extremes[1].add(gain(points[2], luck[1]));
        gain(points[0], luck[0])
    }

    pub(super) fn merge(&mut self, other: &MatchResults) {
        self.wins_by_side.iter_mut().zip(&other.wins_by_side).for_each(|(ours, theirs)| *ours += theirs);
        self.losses += other.losses;
        self.draws += other.draws;
        self.capped += other.capped;
        self.with_winner += other.with_winner;
        self.weaker_wins += other.weaker_wins;
        self.weaker_capped += other.weaker_capped;
        self.actions += other.actions;
        self.ratios.merge(&other.ratios);
        self.extremes.iter_mut().zip(other.extremes).for_each(|(ours, theirs)| ours.add(theirs));
    }

    pub fn rounds(&self) -> u64 {
        self.ratios.rounds
    }

    /// Those that the skilled player took part in.
    pub fn games(&self) -> u64 {
        self.rounds() * self.plan.sides() as u64
    }

    pub fn wins(&self) -> u64 {
        self.wins_by_side.iter().sum()
    }

    /// A number of games as a share of all.
    pub fn share(&self, games: u64) -> Statistic {
        Statistic::share(games, self.games())
    }

    /// The games among which luck alone would give the skilled player the share [`Self::luck`]: those that one
    /// side won, or in a solo game all.
    pub fn decided(&self) -> u64 {
        if self.plan.is_solo() { self.games() } else { self.with_winner }
    }

    /// The skilled player's share of the [`Self::decided`] games. Nothing if there are none.
    pub fn decided_share(&self) -> Option<Statistic> {
        (self.decided() > 0).then(|| Statistic::share(self.wins(), self.decided()))
    }

    /// 1/n, or in a solo game the weaker player's share of wins.
    pub fn luck(&self) -> Statistic {
        match self.plan.is_solo() {
            true => self.share(self.weaker_wins),
            false => Statistic::exact(1.0 / self.plan.sides() as f64),
        }
    }

    pub fn wins_nearly_all(&self) -> bool {
        self.games() >= MIN_GAMES && self.share(self.wins()).value >= NEARLY_ALL
    }

    /// (score − luck) / (1 − luck): 0 if the skilled player does as luck would, and 1 if it always wins. Nothing
    /// if there is no game, or the weaker player won every solo game.
    pub fn reward(&self) -> Option<Statistic> {
        let (value, error) = self.ratios.own()?;
        let least = (-1.0 / (self.plan.seatings() - 1) as f64).min(value);
        let student = Statistic::around(value, error, self.rounds());
        // Student's interval is empty if all rounds went alike, so allow for a rare game that none has shown.
        let unseen = self.share(0).interval?.1;
        let interval = student.interval.map(|(low, high)| {
            (low.min(value - unseen * (value - least)), high.max(value + unseen * (1.0 - value)))
        });
        let floor = if self.plan.is_solo() { f64::MIN } else { least };
        Some(Statistic { value, interval }.within(floor, 1.0))
    }

    /// The least and the most that the reward could have been if the capped games had been played out.
    pub(super) fn reward_without_cap(&self) -> (f64, f64) {
        (self.extremes[0].ratio().unwrap_or(f64::MIN), self.extremes[1].ratio().unwrap_or(1.0))
    }

    /// The reward in the games that were not drawn.
    pub(super) fn reward_without_draws(&self) -> Option<f64> {
        let luck = self.luck().value;
        Some((self.decided_share()?.value - luck) / (1.0 - luck))
    }
}
