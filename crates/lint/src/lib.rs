//! Finds what is wrong with a rule file, by reading it and by playing it. Internal to Pravidla.
//!
//! [`check`] is the one entry point. Errors may lie in any file that the game is made of; warnings
//! are only about the file that was asked for.

mod accepted;
mod bounds;
mod checks;
mod deep;
mod explanation;
mod findings;
mod hosts;
mod request;
mod subject;
mod sweep;
#[cfg(test)]
mod testing;
mod trial;
mod wording;

use diagnostics::Sources;
use rules_format::{Kind, Library};

pub use accepted::Accepted;
pub use deep::Played;
pub use explanation::{Case, Explanation};
pub use findings::{Covered, Findings};
pub use request::{Deep, Request};
pub use wording::counted;

use trial::Trial;

/// Checks a game, a base as far as it goes, or an overlay on each game that it fits.
pub fn check(library: &dyn Library, request: &Request) -> Findings {
    let (mut findings, mut sources) = (Findings::default(), Sources::default());
    let header = match rules_format::peek(library, &request.file, &mut sources) {
        Ok(header) => header,
        Err(diagnostics) => return Findings { diagnostics, sources, ..findings },
    };
    findings.sources = sources;
    let trials = match header.kind {
        Kind::Overlay => hosts::try_each(library, request, &header, &mut findings.diagnostics),
        _ => vec![Trial::run(library, request, &header, &request.file)],
    };
    findings.diagnostics.extend(hosts::unknown_conflicts(library, request, &header));
    findings.gather(trials);
    findings
}
