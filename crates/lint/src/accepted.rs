//! Findings that a paragraph `accepts`: known, meant, and explained in its ruling.

use diagnostics::{Code, Diagnostic, Span, Text};
use rules_format::ParagraphSpec;
use serde::Serialize;

use crate::context::LintContext;

const STATIC_CODES: &[Code] = &[
    Code::Unused,
    Code::ImmobilePiece,
    Code::CannotEnd,
    Code::TargetHoldsMover,
    Code::HitsMover,
    Code::MisleadingGrouping,
    Code::ReversedMove,
    Code::TextContradictsLaw,
    Code::UnruledLanding,
    Code::InheritedConflict,
    Code::NoExample,
];

/// Those that play may find, although reading finds some of them too.
const DEEP_CODES: &[Code] = &[
    Code::Stuck,
    Code::NeverEnds,
    Code::EndlessEffects,
    Code::AmbiguousAction,
    Code::IdleClause,
    Code::NeverHolds,
    Code::NoEffect,
    Code::PartialLookAhead,
    Code::UnruledPile,
    Code::OneSided,
    Code::SkippedNumber,
    Code::LostThrow,
    Code::EndlessTurn,
    Code::InstantEnd,
    Code::LateEnd,
];

/// These are about the whole game, wherever they are shown.
const WHOLE_GAME_CODES: &[Code] = &[
    Code::Stuck,
    Code::NeverEnds,
    Code::EndlessEffects,
    Code::CannotEnd,
    Code::UnruledLanding,
    Code::UnruledPile,
];

#[derive(Clone, Debug, Serialize)]
pub struct AcceptedFinding {
    pub code: &'static str,
    pub message: String,
    /// With the line of play, if it was found by playing.
    pub help: Vec<String>,
    /// The name of the paragraph that accepts it.
    pub paragraph: String,
}

/// Takes the accepted findings out of `found`, and adds what is wrong with the file's own `accepts`.
pub(crate) fn filter_accepted(context: &LintContext, found: &mut Vec<Diagnostic>) -> Vec<AcceptedFinding> {
    let (mut accepted, mut problems) = (Vec::new(), Vec::new());
    let records =
        context.rules.paragraphs.iter().flat_map(|it| it.accepts.iter().map(move |record| (it, record)));
    let mut is_accepted = vec![false; found.len()];
    for (paragraph, record) in records {
        let code = match read(paragraph, record) {
            Ok(code) => code,
            Err(error) => {
                problems.push(*error);
                continue;
            }
        };
        let before = accepted.len();
        for (index, finding) in found
            .iter()
            .enumerate()
            .filter(|(_, it)| covers(code, it.code) && concerns(context, it, paragraph))
        {
            is_accepted[index] = true;
            accepted.push(AcceptedFinding {
                code: code.name(),
                message: finding.message.clone(),
                help: finding.help.clone(),
                paragraph: paragraph.name.value.clone(),
            });
        }
        let was_looked_for =
            context.is_unrestricted() && (STATIC_CODES.contains(&code) || context.request.is_thorough());
        // Whether a clause is found idle depends on the size of the game, so such a record is left in peace.
        if accepted.len() == before && was_looked_for && code != Code::IdleClause && context.owns(record.span)
        {
            problems.push(stale(record, code));
        }
    }
    let mut is_accepted = is_accepted.into_iter();
    found.retain(|_| is_accepted.next() == Some(false));
    found.extend(problems);
    accepted
}

/// An idle clause is reported under the code of its cause, if that is known.
fn covers(accepted: Code, found: Code) -> bool {
    accepted == found || accepted == Code::IdleClause && matches!(found, Code::NeverHolds | Code::NoEffect)
}

fn read(paragraph: &ParagraphSpec, record: &Text) -> Result<Code, Box<Diagnostic>> {
    let acceptable = || STATIC_CODES.iter().chain(DEEP_CODES).copied();
    let error = |message| Diagnostic::error(Code::BadAcceptance, record.span, message);
    match acceptable().find(|code| code.name() == record.value) {
        Some(code) if paragraph.ruling.is_some() => Ok(code),
        Some(_) => {
            let error = error(format!("this paragraph accepts `{}`, and does not say why", record.value));
            Err(error.help("give the reason in its `ruling`, where players will read it").into())
        }
        None => {
            let names: Vec<_> = acceptable().map(Code::name).collect();
            let error = error(format!("`{}` is not a finding that can be accepted", record.value));
            Err(error
                .suggest(&record.value, names.iter().copied())
                .help(format!("these can: {}", names.join(", ")))
                .into())
        }
    }
}

/// A finding that lies in paragraphs can be accepted only by one of them.
fn concerns(context: &LintContext, finding: &Diagnostic, paragraph: &ParagraphSpec) -> bool {
    let lies_in = |paragraph: &ParagraphSpec| {
        let law = paragraph.law.iter().map(|law| law.span);
        let mut places = law.chain([paragraph.name.span]).chain(paragraph.replaced_by.iter().map(|by| by.1));
        let spans = || finding.span.into_iter().chain(finding.labels.iter().map(|label| label.span));
        places.any(|place: Span| spans().any(|span| span.starts_in(place)))
    };
    WHOLE_GAME_CODES.contains(&finding.code)
        || lies_in(paragraph)
        || !context.rules.paragraphs.iter().any(lies_in)
}

fn stale(record: &Text, code: Code) -> Diagnostic {
    let message = format!("this accepts `{}`, but the check finds nothing of the kind", record.value);
    let warning = Diagnostic::warning(Code::StaleAcceptance, record.span, message)
        .help("if that has been mended, take this out");
    match DEEP_CODES.contains(&code) {
        true => warning.help("if it is only rare, give this paragraph an example that comes near it; the check plays on from there"),
        false => warning,
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, assert_finds, check_files, findings, with_law};
    use crate::{CheckRequest, DeepOptions};

    fn accepting(game: &str, paragraph: &str, keys: &str) -> String {
        game.replace(
            &format!("name: {paragraph}\n"),
            &format!("name: {paragraph}\n    {}\n", keys.replace(", ", "\n    ")),
        )
    }

    #[test]
    fn only_the_paragraph_of_a_finding_can_accept_it() {
        let (game, keys) = (with_law(DUEL, "forbid place"), "accepts: never-holds, ruling: For variants.");
        let found = findings(&[("game", &accepting(&game, "moving", keys))]);
        assert_eq!((found.render(false).as_str(), found.covered[0].accepted[0].code), ("", "never-holds"));
        let deep = CheckRequest { deep: Some(DeepOptions::DEFAULT), ..CheckRequest::default() };
        let found = check_files(&[("game", &accepting(&game, "winning", keys))], deep);
        found.assert_has("never-holds", "forbid place", "");
        found.assert_has("stale-acceptance", "never-holds", "take this out");
    }

    #[test]
    fn a_record_needs_a_known_code_and_a_reason() {
        assert_finds(
            &[("game", &accepting(DUEL, "moving", "accepts: stuk, ruling: So."))],
            "bad-acceptance",
            "mean `stuck`?",
        );
        assert_finds(&[("game", &accepting(DUEL, "moving", "accepts: stuck"))], "bad-acceptance", "say why");
    }
}
