//! Whether a seat has an advantage, and whether a change lessens it.

use i18n::tr;
use interpreter::Player;
use playtest::{Metric, MetricDifference, SeatAdvantage};

use crate::PlaytestReport;
use crate::variant::Variant;

impl PlaytestReport<'_> {
    /// One sentence about the seats of one variant.
    pub(super) fn fairness_of(&self, index: usize) -> String {
        let variant = &self.variants[index];
        let (results, equipment) = (variant.results, variant.game().equipment());
        let (id, player) = match self.clear_advantage(index) {
            Some(advantage) => ("report-summary-advantage", advantage.most),
            None if equipment.teams == 1 => ("report-summary-wins-alone", equipment.first),
            None if self.lead(index).is_none() => ("report-summary-no-winner", equipment.first),
            None => ("report-summary-no-advantage", equipment.first),
        };
        tr!(
            self.language,
            id,
            rules = if self.is_comparison() { "changed" } else { "only" },
            side = self.side(variant, player),
            share = self.numbers.percent(results.share(results.wins(player)).value, 0),
            count = results.games(),
            games = self.numbers.whole(results.games())
        )
    }

    /// One sentence or two.
    pub(super) fn fairness_change(&self) -> Vec<String> {
        let players = || self.variants[0].players().map(|(player, _)| Metric::Wins(player));
        let changes = players().filter_map(|wins| self.change_in(wins));
        let largest = changes
            .reduce(|one, other| if other.gap.value.abs() > one.gap.value.abs() { other } else { one });
        let claims = [
            ("report-summary-fairer", self.fairer_in(1, 0)),
            ("report-summary-less-fair", self.fairer_in(0, 1)),
            ("report-summary-other-chances", largest),
        ];
        if let Some((id, difference)) = claims.into_iter().find_map(|(id, it)| Some((id, it?)))
            && let Metric::Wins(player) = difference.metric
        {
            let ([was, is], side) = (self.shares(difference), self.side(&self.variants[0], player));
            return vec![tr!(self.language, id, side = side, is = is, was = was)];
        }
        // Wins are not compared where the variants have different sides.
        if players().all(|wins| self.test_of(wins).is_none()) {
            return vec![self.fairness_of(1)];
        }
        let has_rivals = self.lead(0).is_some() && self.lead(1).is_some();
        match (self.clear_advantage(0), self.clear_advantage(1)) {
            (None, None) if has_rivals => vec![self.with_games("report-summary-as-fair")],
            // A lead that shows in one variant and not in the other is no proof that they differ.
            (Some(_), None) => vec![self.with_games("report-summary-same-chances")],
            _ => vec![self.with_games("report-summary-same-chances"), self.fairness_of(1)],
        }
    }

    /// The widest gap between two sides. Nothing if nobody won, or there is only one side.
    fn lead(&self, index: usize) -> Option<&SeatAdvantage> {
        self.tests.advantages.iter().find(|each| each.variant == index)
    }

    fn clear_advantage(&self, index: usize) -> Option<&SeatAdvantage> {
        self.lead(index).filter(|each| each.is_significant)
    }

    /// The change in wins which shows that a clear advantage in the variant `unfair` is smaller in `fair`.
    fn fairer_in(&self, fair: usize, unfair: usize) -> Option<&MetricDifference> {
        let (clear, other) = (self.clear_advantage(unfair)?, self.lead(fair)?);
        let name = |lead: &SeatAdvantage, player| {
            self.variants[lead.variant].players().find(|it| it.0 == player).map(|it| it.1)
        };
        let width = |lead: &SeatAdvantage| {
            let [most, least] =
                [lead.most, lead.least].map(|it| self.variants[lead.variant].results.wins(it) as f64);
            (most - least) / (most + least)
        };
        let has_passed_to_another =
            other.is_significant && name(other, other.most) != name(clear, clear.most);
        if has_passed_to_another || width(other) >= width(clear) {
            return None;
        }
        let rise = |each: &MetricDifference| each.values[fair] - each.values[unfair];
        let moved = |player, direction: f64| {
            let (same, _) = self.variants[0].players().find(|it| Some(it.1) == name(clear, player))?;
            // More games with no winner take wins from everybody, and fewer give wins to everybody.
            let mut undecided =
                [Metric::Draws, Metric::Capped].into_iter().filter_map(|it| self.change_in(it));
            let is_explained = undecided.any(|it| rise(it) * direction < 0.0);
            self.change_in(Metric::Wins(same)).filter(|it| rise(it) * direction > 0.0 && !is_explained)
        };
        moved(clear.most, -1.0).or_else(|| moved(clear.least, 1.0))
    }

    /// A player or their team. The colour is always given, since the law may let somebody else move first.
    fn side(&self, variant: &Variant, player: Player) -> String {
        let equipment = variant.game().equipment();
        let partners =
            equipment.each_player().filter(|&it| equipment.side(it).team == equipment.side(player).team);
        let names: Vec<_> = partners.map(|it| variant.words.player(it)).collect();
        let is_first = |it: &Variant| it.game().equipment().first == player;
        let id = match names.len() {
            2.. => "report-summary-team",
            _ if equipment.teams > 1 && self.variants.iter().take(2).all(is_first) => {
                "report-summary-first-player"
            }
            _ => return names.concat(),
        };
        tr!(self.language, id, players = names.join(" + "))
    }
}
