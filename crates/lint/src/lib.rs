//! Finds what is wrong with a rule file, by reading it and by playing it. Internal to Pravidla.
//!
//! [`check`] is the one entry point. Errors may lie in any file that the game is made of; warnings
//! are only about the file that was asked for.

mod accepted;
mod bounds;
mod checks;
mod conditions;
mod context;
mod deep;
mod explanation;
mod findings;
mod game_check;
mod overlay_games;
mod piles;
mod request;
mod sweep;
#[cfg(test)]
mod testing;
mod texts;
mod wording;

use diagnostics::Sources;
use rules_format::{FileKind, Library};

pub use accepted::AcceptedFinding;
pub use deep::DeepStats;
pub use explanation::{CodeExplanation, SampleCase};
pub use findings::{CheckScope, Findings};
pub use request::{CheckRequest, DeepOptions};
pub use wording::counted;

use game_check::GameCheck;

/// Checks a game, a base as far as it goes, or an overlay on each game that it fits.
pub fn check(library: &dyn Library, request: &CheckRequest) -> Findings {
    let (mut findings, mut sources) = (Findings::default(), Sources::default());
    let header = match rules_format::read_header(library, &request.file, &mut sources) {
        Ok(header) => header,
        Err(diagnostics) => return Findings { diagnostics, sources, ..findings },
    };
    findings.sources = sources;
    let game_checks = match header.kind {
        FileKind::Overlay => {
            overlay_games::check_on_each_game(library, request, &header, &mut findings.diagnostics)
        }
        _ => vec![GameCheck::run(library, request, &header, &request.file)],
    };
    findings.diagnostics.extend(overlay_games::unknown_conflicts(library, request, &header));
    findings.gather(game_checks);
    findings
}
