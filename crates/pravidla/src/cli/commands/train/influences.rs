//! What else counts in a position, in a player's words.

use bots::{Findings, Influence};
use i18n::tr;
use render::Words;

pub fn describe(influence: Influence, findings: &Findings, words: &Words) -> String {
    let (book, language) = (words.game.rulebook(), words.language);
    let royal = Vec::from_iter(findings.royal.iter().map(|&kind| words.kind(kind))).join(", ");
    match influence {
        Influence::Choices => tr!(language, "train-influence-choices"),
        Influence::Centre => tr!(language, "train-influence-centre"),
        Influence::Advance => tr!(language, "train-influence-advance"),
        Influence::RouteLeft => tr!(language, "train-influence-route-left"),
        Influence::Together => tr!(language, "train-influence-together"),
        Influence::BesideEmpty => tr!(language, "train-influence-beside-empty"),
        Influence::Space => tr!(language, "train-influence-space"),
        Influence::Threats => tr!(language, "train-influence-threats"),
        Influence::Stacks => tr!(language, "train-influence-stacks"),
        Influence::BeingHeld => tr!(language, "train-influence-being-held"),
        Influence::Holding => tr!(language, "train-influence-holding"),
        Influence::Exposure => tr!(language, "train-influence-exposure"),
        Influence::Pursuit => tr!(language, "train-influence-pursuit"),
        Influence::OpenLines => tr!(language, "train-influence-open-lines"),
        Influence::NearEnemyRoyal => tr!(language, "train-influence-near-enemy-royal", royal = royal),
        Influence::NearOwnRoyal => tr!(language, "train-influence-near-own-royal", royal = royal),
        Influence::RoyalFreedom => tr!(language, "train-influence-royal-freedom", royal = royal),
        Influence::Zone(zone, is_enemys) => {
            let id = if is_enemys { "train-influence-enemy-zone" } else { "train-influence-own-zone" };
            tr!(language, id, name = words.word(&book.equipment.zones[zone].name))
        }
        Influence::Variable(index) => {
            tr!(language, "train-influence-variable", name = words.word(&book.variables[index].name))
        }
    }
}
