//! Which differences between variants, and between seats, are real.

use interpreter::Id;

use crate::{Distribution, Estimate, Results, significance};

/// Something in which two variants can differ. Players and measures are those of the first variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Turns,
    Throws,
    RealChoices,
    Draws,
    Capped,
    Wins(Id),
    Measure(usize),
}

/// A later variant against the first.
#[derive(Clone, Debug)]
pub struct Difference {
    pub variant: usize,
    pub quantity: Quantity,
    /// The first variant's figure, and then this one's.
    pub values: [f64; 2],
    /// The second less the first.
    pub gap: Estimate,
    /// How often luck alone gives a gap this wide.
    pub chance: f64,
    pub is_real: bool,
}

/// Within one variant, the side that won most often against the one that won least.
#[derive(Clone, Debug)]
pub struct Lead {
    pub variant: usize,
    pub most: Id,
    pub least: Id,
    pub chance: f64,
    pub is_real: bool,
}

/// All the tests of one report. They are judged together, so that many tests do not breed false findings.
#[derive(Clone, Debug)]
pub struct Findings {
    pub differences: Vec<Difference>,
    pub leads: Vec<Lead>,
}

impl Quantity {
    /// Whether it is a part of a whole, and not a mean.
    pub fn is_share(self) -> bool {
        !matches!(self, Quantity::Turns | Quantity::Throws | Quantity::Measure(_))
    }
}

impl Findings {
    pub fn new(variants: &[Results]) -> Findings {
        let mut differences: Vec<_> = (1..variants.len())
            .flat_map(|variant| Pair { variant, sides: [&variants[0], &variants[variant]] }.differences())
            .collect();
        let mut leads: Vec<_> =
            variants.iter().enumerate().filter_map(|(variant, results)| lead(variant, results)).collect();
        let tests = differences.iter_mut().map(|each| (each.chance, &mut each.is_real));
        let (chances, verdicts): (Vec<_>, Vec<_>) =
            tests.chain(leads.iter_mut().map(|each| (each.chance, &mut each.is_real))).unzip();
        verdicts.into_iter().zip(significance::believe(&chances)).for_each(|(verdict, real)| *verdict = real);
        Findings { differences, leads }
    }
}

fn lead(variant: usize, results: &Results) -> Option<Lead> {
    let (equipment, wins) = (results.plan.game.equipment(), |player: &usize| results.wins(*player));
    let team = |player: usize| equipment.players[player].team;
    let most = (0..equipment.players.len()).rev().max_by_key(wins).filter(|most| wins(most) > 0)?;
    let least = (0..equipment.players.len()).filter(|&player| team(player) != team(most)).min_by_key(wins)?;
    // These two were picked from all pairs, after the event.
    let pairs = (equipment.teams * (equipment.teams - 1) / 2) as f64;
    let chance = (significance::of_wins(wins(&most), wins(&least)) * pairs).min(1.0);
    Some(Lead { variant, most: most as Id, least: least as Id, chance, is_real: false })
}

struct Pair<'a> {
    variant: usize,
    sides: [&'a Results; 2],
}

impl Pair<'_> {
    fn differences(&self) -> Vec<Difference> {
        let [first, other] = self.sides;
        let (game, other_game) = (&first.plan.game, &other.plan.game);
        let mut all = vec![self.of_means(Quantity::Turns, [&first.turns, &other.turns])];
        if game.equipment().dice.is_some() && other_game.equipment().dice.is_some() {
            all.push(self.of_means(Quantity::Throws, [&first.throws, &other.throws]));
        }
        all.extend(self.of_real_choices());
        all.push(self.of_shares(Quantity::Draws, [first.draws, other.draws]));
        all.push(self.of_shares(Quantity::Capped, [first.capped, other.capped]));
        // With more or fewer rivals, a change in wins says nothing.
        if game.equipment().teams == other_game.equipment().teams {
            all.extend((0..first.places.len()).filter_map(|player| {
                let name = game.player_name(player as Id);
                let same = (0..other.places.len()).find(|&its| other_game.player_name(its as Id) == name)?;
                Some(self.of_shares(Quantity::Wins(player as Id), [first.wins(player), other.wins(same)]))
            }));
        }
        all.extend(game.rulebook().measures.iter().enumerate().filter_map(|(measure, name)| {
            let same = other_game.rulebook().measures.iter().position(|its| its == name)?;
            Some(self.of_means(Quantity::Measure(measure), [&first.measures[measure], &other.measures[same]]))
        }));
        all.retain(|difference| difference.values != [0.0; 2] && first.games().min(other.games()) > 0);
        all
    }

    fn of_means(&self, quantity: Quantity, sides: [&Distribution; 2]) -> Difference {
        self.of_errors(quantity, sides.map(|side| side.mean().value), sides.map(Distribution::standard_error))
    }

    fn of_real_choices(&self) -> Option<Difference> {
        let [first, other] = self.sides;
        let shares = [first.real_choice_share()?.value, other.real_choice_share()?.value];
        let errors = [first.real_choice_error()?, other.real_choice_error()?];
        Some(self.of_errors(Quantity::RealChoices, shares, errors))
    }

    fn of_errors(&self, quantity: Quantity, values: [f64; 2], errors: [f64; 2]) -> Difference {
        let (games, gap) = (self.sides.map(Results::games), values[1] - values[0]);
        let chance = significance::of_means(gap, [(errors[0], games[0]), (errors[1], games[1])]);
        let gap = Estimate::around(gap, errors[0].hypot(errors[1]), games[0].min(games[1]));
        Difference { variant: self.variant, quantity, values, gap, chance, is_real: false }
    }

    fn of_shares(&self, quantity: Quantity, hits: [u64; 2]) -> Difference {
        let sides = [0, 1].map(|side| (hits[side], self.sides[side].games()));
        let [first, other] = sides.map(|(hits, games)| Estimate::share(hits, games));
        let value = other.value - first.value;
        // Newcombe's interval, from the two shares' own.
        let interval = first.interval.zip(other.interval).map(|(old, new)| {
            let below = (other.value - new.0).hypot(old.1 - first.value);
            (value - below, value + (new.1 - other.value).hypot(first.value - old.0))
        });
        let (values, chance) = ([first.value, other.value], significance::of_shares(sides));
        let gap = Estimate { value, interval };
        Difference { variant: self.variant, quantity, values, gap, chance, is_real: false }
    }
}
