//! Groups the features by what they speak of, and measures what each group adds to a rating.

use crate::feature::{Common, Feature};
use crate::feature_set::FeatureSet;
use crate::findings::regress;

/// Something about a team's position that several features describe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Influence {
    Choices,
    Centre,
    /// Up the board, or towards the cells that win.
    Advance,
    RouteLeft,
    Together,
    BesideEmpty,
    Space,
    Threats,
    NearEnemyRoyal,
    NearOwnRoyal,
    RoyalFreedom,
    Stacks,
    BeingHeld,
    Holding,
    Exposure,
    Pursuit,
    OpenLines,
    /// Being in or near the zone with this index: its own, or with the flag, an enemy's.
    Zone(usize, bool),
    /// The variable with this index in the rulebook.
    Variable(usize),
}

/// What a feature speaks of, and whether more of the feature is less of that.
fn influence(set: &FeatureSet, feature: Feature) -> Option<(Influence, bool)> {
    use Common::*;
    let influence = match feature {
        Feature::Common(DistanceToWin | DistanceToWinSquared) => return Some((Influence::Advance, true)),
        Feature::Common(Mobility | Activity) => Influence::Choices,
        Feature::Common(Centrality) | Feature::Centrality(_) => Influence::Centre,
        Feature::Advance(_) => Influence::Advance,
        Feature::Common(Remaining | RemainingSquared | Hindmost) => Influence::RouteLeft,
        Feature::Common(Neighbours | Defences) => Influence::Together,
        Feature::Common(Frontier) => Influence::BesideEmpty,
        Feature::Common(Space) => Influence::Space,
        Feature::Common(Attacks | Hits | HitsToIdle) => Influence::Threats,
        Feature::Common(RoyalAttack) => Influence::NearEnemyRoyal,
        Feature::Common(RoyalGuard) => Influence::NearOwnRoyal,
        Feature::Common(RoyalFreedom) => Influence::RoyalFreedom,
        Feature::Common(Stacks) => Influence::Stacks,
        Feature::Common(Covered | CoveredRemaining | HeldFor | IdleFor) => Influence::BeingHeld,
        Feature::Common(Covering | CoveringRemaining | KeepsIdleFor) => Influence::Holding,
        Feature::Common(Exposure | ExposureOfProgress | ExposureOfStack | ExposureToIdling) => {
            Influence::Exposure
        }
        Feature::Common(Pursuing) => Influence::Pursuit,
        Feature::OpenLines { .. } | Feature::Completes(..) => Influence::OpenLines,
        Feature::InZone(zone) | Feature::NearZone(zone) | Feature::NearZoneWithReserve(zone) => {
            set.goals.zones[usize::from(zone)]
                .declared
                .map_or(Influence::Advance, |(zone, its)| Influence::Zone(zone, its))
        }
        Feature::Variable(index) => Influence::Variable(index.into()),
        _ => return None,
    };
    Some((influence, false))
}

/// `samples` has, by position and feature, the value and what it adds to the rating.
pub(crate) fn influences(set: &FeatureSet, samples: &[Vec<[f32; 2]>]) -> Vec<(Influence, f32)> {
    let (of_feature, mut found) =
        (Vec::from_iter(set.features.iter().map(|&it| influence(set, it))), Vec::new());
    for &(influence, _) in of_feature.iter().flatten() {
        if found.iter().any(|&(known, _)| known == influence) {
            continue;
        }
        let totals = |terms: &Vec<[f32; 2]>| {
            let own = terms
                .iter()
                .zip(&of_feature)
                .filter_map(|(term, of)| Some((term, of.filter(|it| it.0 == influence)?.1)));
            own.fold((0.0, 0.0), |(x, y), (&[value, term], is_less)| {
                (if is_less { x - value } else { x + value }, y + term)
            })
        };
        let (amounts, terms): (Vec<f32>, Vec<f32>) = samples.iter().map(totals).unzip();
        let ([mean, _], slope) = regress(&amounts, &terms);
        let variance =
            amounts.iter().map(|it| (it - mean) * (it - mean)).sum::<f32>() / amounts.len().max(1) as f32;
        found.push((influence, slope * variance.sqrt()));
    }
    found.retain(|&(_, effect)| effect != 0.0);
    found.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
    found
}
