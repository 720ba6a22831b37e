//! A bot's reasons for an action, in words.

use bots::{Forced, Reason};
use i18n::tr;

use crate::Words;

impl Words {
    /// One sentence about an action, which it does not name. It is empty if there is no reason.
    pub fn reasons(&self, reasons: &[Reason]) -> String {
        // More than two would bury the one that matters.
        match *reasons {
            [] => String::new(),
            [only] => tr!(self.language, "hint-one-reason", reason = self.reason(only)),
            [first, second, ..] => {
                tr!(
                    self.language,
                    "hint-two-reasons",
                    first = self.reason(first),
                    second = self.reason(second)
                )
            }
        }
    }

    fn reason(&self, reason: Reason) -> String {
        let language = self.language;
        match reason {
            Reason::Forced(Forced::Win(..=1)) => tr!(language, "hint-wins-now"),
            Reason::Forced(Forced::Win(turns)) => tr!(language, "hint-wins", turns = turns),
            Reason::Forced(Forced::Loss(..=1)) => tr!(language, "hint-loses-now"),
            Reason::Forced(Forced::Loss(turns)) => tr!(language, "hint-loses", turns = turns),
            Reason::Stops(player) => tr!(language, "hint-stops", player = self.player(player)),
            Reason::Captures(piece, count) => {
                tr!(language, "hint-captures", piece = self.piece(piece), count = count)
            }
            Reason::Converts(count) => tr!(language, "hint-converts", count = count),
            Reason::HoldsDown(piece) => tr!(language, "hint-holds-down", piece = self.piece(piece)),
            Reason::Escapes(kind) => tr!(language, "hint-escapes", kind = self.kind(kind)),
            Reason::Promotes(kind) => tr!(language, "hint-promotes", kind = self.kind(kind)),
            Reason::Recruits(kind) => tr!(language, "hint-recruits", kind = self.kind(kind)),
            Reason::PlaysAgain => tr!(language, "hint-plays-again"),
        }
    }
}
