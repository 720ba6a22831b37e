//! An inherited clause that was written without the file's new rule in mind, and works against it.

use core_board::NOTHING;
use diagnostics::{Code, Diagnostic, Span};
use interpreter::{Game, Location, Rng, Stage};
use rules_check::SymbolKind;
use rules_ir::{
    Clause, Comparison, Dependencies, Effect, Event, Expr, Law, Lifetime, Node, Order, SetExpr, Type,
    Variable, Verb,
};

use crate::context::LintContext;

/// How many random actions are played to see an extra action meet a remembered value.
const TRIAL_ACTIONS: usize = 2_000;
/// The trial also ends after this much work, which bounds it in a slow game.
const TRIAL_EFFORT: u64 = 20_000_000;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let Some(own) = context.own_clauses().next() else { return Vec::new() };
    let clauses = context.book.clauses.iter();
    let inherited: Vec<_> = clauses.filter(|it| context.rules.builds_on(own.span, it.span)).collect();
    let mut found = early_draws(context, &inherited);
    found.extend(stale_replies(context, &inherited));
    found
}

fn name<'a>(context: &LintContext<'a>, clause: &Clause) -> &'a str {
    &context.rules.paragraphs[clause.paragraph].name.value
}

fn warning(
    context: &LintContext,
    own: &Clause,
    inherited: &Clause,
    message: String,
    label: &str,
) -> Diagnostic {
    let help = format!("replace or remove `{}`", name(context, inherited));
    Diagnostic::warning(Code::InheritedConflict, own.span, message).label(inherited.span, label).help(help)
}

/// A draw for too few pieces, beside a new way to win with few or to bring more in.
fn early_draws(context: &LintContext, inherited: &[&Clause]) -> Vec<Diagnostic> {
    let layouts = context.layouts.iter();
    let on_board = layouts.map(|it| it.pieces.iter().filter(|(_, at)| matches!(at, Location::On(_))).count());
    let at_first = on_board.max().unwrap_or(0);
    let is_scarce = |when: &Expr| holds_for_few_pieces(when, true, at_first);
    let draws = inherited.iter().filter(|it| matches!(&it.law, Law::DrawWhen(when) if is_scarce(when)));
    // One that also counts turns or repetitions is no judgement of the pieces alone.
    let counters = Dependencies::VARIABLES | Dependencies::HISTORY | Dependencies::CHOICES;
    let draws: Vec<_> = draws.filter(|it| !it.law.reads().meets(counters)).collect();
    let parent_places = inherited.iter().any(|it| places(&it.law));
    let each = context.own_clauses().filter_map(|own| {
        let (draw, lost) = if places(&own.law) && !parent_places {
            (draws.iter().find(|draw| overlooks_reserve(&draw.law))?, "a piece could still be brought in")
        } else if is_new_win(context, own, &is_scarce) {
            (
                draws.iter().find(|draw| may_spare_winner(context, draw, own))?,
                "it could still be won this way",
            )
        } else {
            return None;
        };
        let message = format!("`{}` draws the game for too few pieces, while {lost}", name(context, draw));
        Some(warning(context, own, draw, message, "this draw is inherited"))
    });
    each.collect()
}

/// Whether taking pieces off the board can make a condition come out as `outcome`.
fn holds_for_few_pieces(condition: &Expr, outcome: bool, at_first: usize) -> bool {
    let counts = |number: &Expr| matches!(number, Expr::Count(set) if is_of_pieces(set));
    match condition {
        Expr::Not(inner) => holds_for_few_pieces(inner, !outcome, at_first),
        Expr::And(parts) | Expr::Or(parts) => {
            parts.iter().any(|it| holds_for_few_pieces(it, outcome, at_first))
        }
        Expr::Exists(set) => !outcome && is_of_pieces(set),
        Expr::Compare(Comparison::Less | Comparison::AtMost, left, right) => {
            counts(if outcome { left } else { right })
        }
        Expr::Compare(Comparison::Greater | Comparison::AtLeast, left, right) => {
            counts(if outcome { right } else { left })
        }
        Expr::Compare(Comparison::Equal, left, right) => {
            outcome && counts(left) && right.constant().is_some_and(|count| count < at_first as i32)
        }
        _ => false,
    }
}

/// Whether these are pieces that may stand on the board, as opposed to cells or to those in a reserve.
fn is_of_pieces(set: &SetExpr) -> bool {
    match set {
        SetExpr::Standing
        | SetExpr::Anything
        | SetExpr::InGame
        | SetExpr::OfKind(_)
        | SetExpr::OfColour(_) => true,
        SetExpr::Union(parts) => parts.iter().any(is_of_pieces),
        SetExpr::Intersection(parts) => parts.iter().all(is_of_pieces),
        SetExpr::Except(all, _) => is_of_pieces(all),
        _ => false,
    }
}

fn places(law: &Law) -> bool {
    matches!(law, Law::Allow(offer, _) if offer.verb == Verb::Place)
        || law.effects().iter().any(|it| matches!(it, Effect::Ask(ask) if ask.offer.verb == Verb::Place))
}

fn overlooks_reserve(draw: &Law) -> bool {
    draw.contains(&|node| matches!(node, Node::Set(SetExpr::Standing)))
        && !draw.contains(&|node| matches!(node, Node::Set(SetExpr::Waiting)))
}

/// A win by capturing, or by leaving too few pieces, is what such a draw is about already.
fn is_new_win(context: &LintContext, clause: &Clause, is_scarce: &dyn Fn(&Expr) -> bool) -> bool {
    let decides = |it: &Effect| it.awards_places() && *it != Effect::Order(Order::Draw);
    let is_other_sort = match &clause.law {
        Law::React { event: Event::Stuck | Event::AfterCapture, .. } => false,
        Law::React { when, .. } => !is_scarce(when),
        _ => true,
    };
    is_other_sort
        && clause.law.effects().iter().any(decides)
        && context.rules.paragraphs[clause.paragraph].added_by == context.layer
}

/// The kinds that a draw names are those that it lets remain. A win that names only others cannot come any more.
fn may_spare_winner(context: &LintContext, draw: &Clause, win: &Clause) -> bool {
    let kinds_in = |place: Span| {
        let is_inside =
            move |it: &Span| it.file == place.file && (place.start..place.end).contains(&it.start);
        let symbols = context.loaded.symbols.iter();
        symbols
            .filter(move |it| it.kind == SymbolKind::Kind && it.uses.iter().any(is_inside))
            .map(|it| &it.name)
    };
    let law = context.rules.paragraphs[draw.paragraph].law.as_ref().map_or(draw.span, |law| law.span);
    let (spared, needed): (Vec<_>, Vec<_>) = (kinds_in(law).collect(), kinds_in(win.span).collect());
    spared.is_empty() || needed.is_empty() || needed.iter().any(|kind| spared.contains(kind))
}

fn grants_action(clause: &Clause) -> bool {
    clause.law.effects().iter().any(|it| matches!(it, Effect::Order(Order::PlayAgain | Order::ThrowAgain)))
}

/// A value that each action leaves for the opponent's reply, beside a new way to act twice in a row.
fn stale_replies(context: &LintContext, inherited: &[&Clause]) -> Vec<Diagnostic> {
    let again = context.own_clauses().find(|it| grants_action(it));
    let Some(again) = again.filter(|_| !inherited.iter().any(|it| grants_action(it))) else {
        return Vec::new();
    };
    let each = context.book.variables.iter().filter_map(|variable| {
        let reader = reader_of_reply(context, inherited, variable)?;
        is_set_for_same_player(context, variable).then_some(())?;
        let message = format!(
            "`{}` remembers `{}` for the opponent's reply, but now the same player may act next",
            name(context, reader),
            variable.name
        );
        let help = format!("or say in a clause of your own when `{}` counts", variable.name);
        Some(warning(context, again, reader, message, "this inherited clause reads it").help(help))
    });
    each.collect()
}

/// The inherited clause that judges actions by a cell or a piece that every action overwrites, unless the file heeds it.
fn reader_of_reply<'a>(
    context: &LintContext,
    inherited: &[&'a Clause],
    variable: &Variable,
) -> Option<&'a Clause> {
    let is_shared = ![Lifetime::PerTurn, Lifetime::PerPlayer].contains(&variable.lifetime);
    if !is_shared || variable.sets() > 0 || !matches!(variable.ty, Type::Cell | Type::Piece) {
        return None;
    }
    let it = Dependencies::variable(variable.index);
    let sets = |effect: &Effect| matches!(effect, Effect::Set(index, ..) if *index == variable.index);
    let overwrites = |law: &Law| {
        matches!(law, Law::React { event: Event::After(_), when, effects }
            if when.reads() == Dependencies::NONE && effects.iter().any(sets) && !law.reads().meets(it))
    };
    let judges =
        |law: &Law| matches!(law, Law::Allow(..) | Law::Forbid(_) | Law::Prefer(_)) && reads(law, variable);
    let reader = inherited.iter().find(|clause| judges(&clause.law))?;
    let heeds = |law: &Law| {
        reads(law, variable)
            || law.effects().iter().any(sets)
            || matches!(law, Law::Waive { paragraphs, .. } if paragraphs.contains(&reader.paragraph))
    };
    let is_heeded = context.own_clauses().any(|clause| heeds(&clause.law));
    (inherited.iter().any(|clause| overwrites(&clause.law)) && !is_heeded).then_some(reader)
}

/// By name: a `can` or an `afterwards` depends on every variable.
fn reads(law: &Law, variable: &Variable) -> bool {
    law.contains(&|node| matches!(node, Node::Expr(Expr::Variable(index)) if *index == variable.index))
}

/// Whether random play comes to an extra action while the variable holds something. An extra action that is
/// earned only by moves which clear it does no harm.
fn is_set_for_same_player(context: &LintContext, variable: &Variable) -> bool {
    let trial = || {
        let game = Game::new(context.loaded.rulebook.clone(), &context.request.settings).ok()?;
        let start = game.start().ok()?.playout();
        let (mut playout, mut rng, mut effort) = (start.clone(), Rng::with_seed(0), 0);
        for _ in 0..TRIAL_ACTIONS {
            let (actor, has_chosen, before) =
                (playout.to_act(), playout.stage() == Stage::Choose, playout.effort());
            let turns = playout.tally().turns;
            let has_failed = playout.play_out(&mut rng, 1).is_err();
            effort += playout.effort().saturating_sub(before);
            if effort > TRIAL_EFFORT {
                break;
            } else if has_failed || playout.stage() == Stage::Over {
                playout.reset(&start);
            } else if has_chosen
                && playout.stage() != Stage::Answer
                && (playout.to_act(), playout.tally().turns) == (actor, turns)
                && playout.position().ok()?.setup().state.variables[variable.index] != NOTHING
            {
                return Some(());
            }
        }
        None
    };
    trial().is_some()
}
