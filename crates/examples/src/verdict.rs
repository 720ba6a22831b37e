//! Says which paragraph is behind a verdict that an example did not expect.

use diagnostics::{Code, Diagnostic, Span};
use interpreter::{Action, Game, Position, Refusal, Verdict};
use notation::Notation;
use rules_ir::ClauseId;

/// More actions than this are cut short in a message.
const LISTED_ACTIONS: usize = 12;

/// `expected` follows the action, as in "`a1-a2` should be legal".
pub(crate) fn unexpected_verdict(
    position: &Position,
    action: Action,
    span: Span,
    expected: &str,
) -> Diagnostic {
    let game = position.game();
    let verdict = position.why(action);
    let message = format!("`{}` {expected}: {}", game.show_action(action), reason(game, &verdict));
    let places = places(game, &verdict).into_iter();
    let problem = places
        .fold(Diagnostic::error(Code::FailedExample, span, message), |all, (at, what)| all.label(at, what));
    match position.legal() {
        legal if legal.is_empty() || legal.contains(&action) => problem,
        legal => problem.help(format!("legal here: {}", listed(game, &legal))),
    }
}

fn listed(game: &Game, actions: &[Action]) -> String {
    let shown: Vec<_> = actions.iter().take(LISTED_ACTIONS).map(|&action| game.show_action(action)).collect();
    let rest = actions.len() - shown.len();
    shown.join(" ") + &if rest > 0 { format!(" and {rest} more") } else { String::new() }
}

fn cited(game: &Game, clauses: &[ClauseId]) -> String {
    let mut cited: Vec<_> =
        clauses.iter().map(|&clause| game.cite(game.rulebook().clauses[clause].paragraph)).collect();
    cited.dedup();
    cited.join(" and ")
}

fn reason(game: &Game, verdict: &Verdict) -> String {
    let refusal = match verdict {
        Verdict::Allowed(clauses) if clauses.is_empty() => return "a throw is due".into(),
        Verdict::Allowed(clauses) => return format!("it is allowed by {}", cited(game, clauses)),
        Verdict::Refused(refusal) => refusal,
    };
    let by = cited(game, &refusal.clauses());
    match refusal {
        Refusal::GameOver => "the game is over".into(),
        Refusal::ThrowFirst => "a throw is due first".into(),
        Refusal::NoThrowDue => "no throw is due".into(),
        Refusal::NotAnAnswer(_) => format!("it is no answer to what {by} asks"),
        Refusal::Forbidden(_) => format!("it is forbidden by {by}"),
        Refusal::Displaced { .. } => format!("{by} prefers another action"),
        Refusal::Waived { .. } => format!("{by} waives the clause that would allow it"),
        Refusal::Promotion { instead, .. } | Refusal::WhichWay(instead) => {
            format!("it must be written as one of: {}", listed(game, instead))
        }
        Refusal::EmptyCell(cell) => format!("`{}` is empty", game.cell_name(*cell)),
        Refusal::NoneWaiting { kind } => format!("no `{}` is waiting", game.kind_name(*kind)),
        Refusal::NotOwn(piece) => format!("`{}` is not this player's", game.piece_name(*piece)),
        Refusal::Unproposed(near) if near.is_empty() => "no paragraph allows it".into(),
        Refusal::Unproposed(_) => format!("it is not allowed by {by}"),
    }
}

fn places(game: &Game, verdict: &Verdict) -> Vec<(Span, &'static str)> {
    let at = |clauses: &[ClauseId], what| {
        clauses.iter().map(|&clause| (game.rulebook().clauses[clause].span, what)).collect()
    };
    match verdict {
        Verdict::Allowed(clauses) => at(clauses, "this allows it"),
        Verdict::Refused(Refusal::Unproposed(near)) => {
            near.iter().filter_map(|near| Some((near.unmet?, "this is not so"))).collect()
        }
        Verdict::Refused(refusal) => at(&refusal.clauses(), "this refuses it"),
    }
}
