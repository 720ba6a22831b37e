//! What else counts in a position, in a player's words.

use bots::{Findings, Influence};
use render::Words;

pub fn describe(influence: Influence, findings: &Findings, words: &Words) -> String {
    let book = words.game.rulebook();
    let royal = Vec::from_iter(findings.royal.iter().map(|&kind| words.kind(kind))).join(", ");
    let plain = |english: &str, slovak: &str| (english.to_owned(), slovak.to_owned());
    let (english, slovak) = match influence {
        Influence::Choices => plain("more moves to choose from", "viac ťahov na výber"),
        Influence::Centre => plain("pieces near the middle", "figúrky blízko stredu"),
        Influence::Advance => plain("pieces that have advanced", "figúrky, ktoré postúpili dopredu"),
        Influence::RouteLeft => plain("a long way still to go", "dlhá cesta do cieľa"),
        Influence::Together => plain("pieces that stand together", "figúrky, ktoré stoja pri sebe"),
        Influence::BesideEmpty => plain("pieces beside empty cells", "figúrky pri prázdnych políčkach"),
        Influence::Space => plain("more cells within reach", "viac políčok na dosah"),
        Influence::Threats => plain("opponents within reach", "súperove figúrky na dosah"),
        Influence::NearEnemyRoyal => {
            (format!("pieces near the other {royal}"), format!("blízkosť k súperovej figúrke „{royal}“"))
        }
        Influence::NearOwnRoyal => {
            (format!("pieces near one's own {royal}"), format!("blízkosť k vlastnej figúrke „{royal}“"))
        }
        Influence::RoyalFreedom => {
            (format!("safe moves for one's {royal}"), format!("bezpečné ťahy pre figúrku „{royal}“"))
        }
        Influence::Stacks => plain("stacks of one's own pieces", "vlastné figúrky na sebe"),
        Influence::BeingHeld => plain("being held down", "byť zablokovaný"),
        Influence::Holding => plain("staying on top of an opponent", "stáť na súperovi"),
        Influence::Exposure => plain("standing within an opponent's throw", "stáť na dosah súperovho hodu"),
        Influence::Pursuit => plain("opponents ahead on one's route", "súperi vpredu na vlastnej trase"),
        Influence::OpenLines => plain("lines that can still be filled", "rady, ktoré sa ešte dajú doplniť"),
        Influence::Zone(zone, is_enemys) => {
            let name = words.word(&book.equipment.zones[zone].name);
            let (english, slovak) =
                if is_enemys { ("the opponent's", "súperova") } else { ("one's own", "vlastná") };
            (
                format!("pieces in or near {english} {name}"),
                format!("figúrky tam, kde je {slovak} zóna „{name}“"),
            )
        }
        Influence::Variable(index) => {
            let name = words.word(&book.variables[index].name);
            (format!("a higher {name}"), format!("vyššia hodnota „{name}“"))
        }
    };
    words.pick(english, slovak)
}
