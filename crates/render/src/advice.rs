//! A bot's reasons for an action, in words.

use bots::{Forced, Reason};

use crate::Words;
use crate::words::sentence;

/// More would bury the one that matters.
const MAX_REASONS: usize = 2;

impl Words {
    /// One sentence about an action, which it does not name. It is empty if there is no reason.
    pub fn reasons(&self, reasons: &[Reason]) -> String {
        let parts: Vec<_> = reasons.iter().take(MAX_REASONS).map(|&reason| self.reason(reason)).collect();
        match parts.join(self.pick(", and ", " a ")) {
            nothing if nothing.is_empty() => nothing,
            all => sentence(&format!("{} {all}", self.pick("it", "tento ťah"))),
        }
    }

    fn reason(&self, reason: Reason) -> String {
        let (english, slovak) = match reason {
            Reason::Forced(Forced::Win(..=1)) => ("wins in this turn".into(), "hneď vyhráva".into()),
            Reason::Forced(Forced::Win(turns)) => {
                (format!("wins in {turns} turns"), format!("vyhráva do {turns} ťahov"))
            }
            Reason::Forced(Forced::Loss(..=1)) => (
                "is as good as any, for the other side can win at once".into(),
                "je dobrý ako každý iný, lebo súper môže hneď vyhrať".into(),
            ),
            Reason::Forced(Forced::Loss(turns)) => (
                format!("holds out longest, but the other side can win in {turns} turns"),
                format!("vzdoruje najdlhšie, ale súper môže vyhrať do {turns} ťahov"),
            ),
            Reason::Stops(player) => {
                let who = self.player(player);
                (format!("stops {who} from winning"), format!("zabráni výhre súpera ({who})"))
            }
            Reason::Captures(piece, 1) => {
                let piece = self.piece(piece);
                (format!("captures the {piece}"), format!("vyradí figúrku „{piece}“"))
            }
            Reason::Captures(_, count) => {
                (format!("captures {count} pieces"), format!("vyradí {}", slovak_pieces(count)))
            }
            Reason::Converts(1) => ("wins a piece over".into(), "získa súperovu figúrku".into()),
            Reason::Converts(count) => {
                (format!("wins {count} pieces over"), format!("získa od súpera {}", slovak_pieces(count)))
            }
            Reason::HoldsDown(piece) => {
                let piece = self.piece(piece);
                (format!("holds the {piece} down"), format!("zablokuje figúrku „{piece}“"))
            }
            Reason::Escapes(kind) => {
                let kind = self.kind(kind);
                (format!("gets the {kind} out of danger"), format!("dostane figúrku „{kind}“ do bezpečia"))
            }
            Reason::Promotes(kind) => {
                let kind = self.kind(kind);
                (format!("makes a new {kind}"), format!("získa figúrku „{kind}“"))
            }
            Reason::Recruits(kind) => {
                let kind = self.kind(kind);
                (format!("brings the {kind} into play"), format!("privedie do hry figúrku „{kind}“"))
            }
            Reason::PlaysAgain => ("earns another move".into(), "dovolí hrať znova".into()),
        };
        self.pick(english, slovak)
    }
}

/// Two or more, as the object of a verb.
fn slovak_pieces(count: usize) -> String {
    format!("{count} {}", if count < 5 { "figúrky" } else { "figúrok" })
}
