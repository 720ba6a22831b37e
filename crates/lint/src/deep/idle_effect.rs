//! An effect that has often run, and has never changed anything.

use core_board::NOTHING;
use diagnostics::{Code, Diagnostic};
use rules_ir::{Dependencies, Destination, Effect, Loop, Slot};

use super::idle::ClauseReview;
use super::profile::EffectProfile;
use super::reasons::Reasoner;
use crate::conditions::is_local;

const MESSAGE: &str = "this effect never changes anything";
/// Runs that are enough where the cause is plain to see, and where it is only likely.
const FEW_RUNS: u32 = 10;
const MANY_RUNS: u32 = 100;

impl ClauseReview<'_> {
    pub fn idle_effect(&self) -> Option<Diagnostic> {
        let all = self.clause.law.effects().iter().zip(&self.seen.effects).enumerate();
        all.filter(|(_, (_, seen))| seen.changes == 0 && seen.runs.all(None) >= FEW_RUNS).find_map(
            |(index, (effect, seen))| {
                let span = self.context.effect_span(self.clause, index);
                let acts_on_pieces = matches!(
                    effect,
                    Effect::Capture(..)
                        | Effect::Send(..)
                        | Effect::ChangeKind(..)
                        | Effect::ChangeColour(..)
                        | Effect::Loop(Loop::Each(..))
                );
                // An effect runs less often than a condition is read, and mostly has something to act on.
                let reasoner = Reasoner { enough: self.reasoner.enough / 10, ..self.reasoner };
                if let Some(pieces) =
                    seen.phrases.first().filter(|it| acts_on_pieces && !it.was_ever(true, None))
                {
                    return Some(self.explained(
                        Code::NoEffect,
                        Some(span),
                        MESSAGE,
                        &reasoner.why_never(pieces, true)?,
                        &reasoner,
                    ));
                }
                self.why_idle(effect, seen)
                    .map(|help| Diagnostic::warning(Code::NoEffect, span, MESSAGE).help(help))
            },
        )
    }

    fn why_idle(&self, effect: &Effect, seen: &EffectProfile) -> Option<&'static str> {
        let runs = seen.runs.all(None);
        let is_plain = runs >= MANY_RUNS && seen.phrases.iter().all(|it| is_local(it.node()));
        Some(match effect {
            _ if seen.runs_off_board == runs => {
                "the piece is off the board by now, and only a piece on the board is remembered; to keep some apart, name a further reserve under `reserves` and write `capture … to` it"
            }
            Effect::Send(_, Destination::Cell(cell)) if seen.phrases[1].constant() == Some(NOTHING) => {
                let varies = Dependencies::slot(Slot::THROW)
                    | Dependencies::slot(Slot::TARGET)
                    | Dependencies::slot(Slot::ORIGIN);
                let is_sure = is_plain || is_local(seen.phrases[1].node()) && !cell.reads().meets(varies);
                is_sure.then_some(
                    "the cell that it sends to is always `nothing`, as one past the end of the route is",
                )?
            }
            Effect::Send(_, Destination::Cell(_)) if is_plain => "the piece is on that cell already",
            Effect::ChangeColour(..) if is_plain => {
                "the piece has that colour already; `piece` is the one that acts, and the other is `occupant` or `captured`"
            }
            Effect::ChangeKind(..) if is_plain => "the piece is of that kind already",
            Effect::Ask(ask) if seen.runs.scrambled(None) >= MANY_RUNS && self.is_local_offer(&ask.offer) => {
                "no answer is ever possible, so nobody is asked; the pieces are the asker's unless they name an owner"
            }
            _ => return None,
        })
    }
}
