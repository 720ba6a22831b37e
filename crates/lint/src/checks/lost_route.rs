//! A colour that should travel and has no route.

use diagnostics::{Code, Diagnostic};
use rules_format::PerColourSpec;
use rules_ir::{Law, Leg, Offer, Reach, Relation};

use crate::bounds::{colours_of, kinds_of};
use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let mut found = of_players(context);
    found.extend(of_neutral_pieces(context));
    found
}

/// A clause that advances neutral pieces, none of which has a route.
fn of_neutral_pieces(context: &LintContext) -> Vec<Diagnostic> {
    let each = context.own_clauses().filter_map(|clause| {
        let Law::Allow(Offer { subject, reach: Reach::By(legs), .. }, _) = &clause.law else { return None };
        let advances = legs.iter().any(|leg| matches!(leg, Leg::Advance(..) | Leg::AdvanceTo(..)));
        if !advances || !colours_of(subject).is_only(Relation::Neutral) {
            return None;
        }
        let kinds = kinds_of(subject);
        let pieces =
            context.layouts.iter().flat_map(|it| it.pieces.iter().map(move |(piece, _)| (it, piece)));
        let mut movers =
            pieces.filter(|(layout, it)| kinds.has(it.kind) && layout.owner(it.colour).is_none());
        let colour = &context.book.colours[movers.clone().next()?.1.colour.index()];
        movers.all(|(layout, piece)| layout.route(piece.colour).is_empty()).then(|| {
            Diagnostic::warning(
                Code::BrokenRoute,
                clause.span,
                format!("`{colour}` has no route to go along"),
            )
            .help(format!("list `{colour}` under `colours` as well as `neutral`, or name it under `route`"))
        })
    });
    each.collect()
}

/// A `route` for some colours that takes the inherited one away from the players.
fn of_players(context: &LintContext) -> Vec<Diagnostic> {
    let Some(PerColourSpec::Each(named)) = &context.rules.equipment.route else { return Vec::new() };
    let span =
        named.iter().map(|(colour, _)| colour.span).find(|&span| context.layer > 0 && context.owns(span));
    let lost = context.layouts.iter().find_map(|layout| {
        let mut colours = layout.players.iter().flat_map(|player| &player.colours);
        colours.find(|&&colour| layout.route(colour).is_empty())
    });
    let warning = span.zip(lost).map(|(span, &colour)| {
        let message = format!("`{}` has no route now", context.book.colours[colour.index()]);
        Diagnostic::warning(Code::BrokenRoute, span, message)
            .help("a `route` replaces the inherited one whole, so name every colour that travels")
    });
    Vec::from_iter(warning)
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, assert_finds, assert_quiet};

    #[test]
    fn every_player_needs_one() {
        let variant = |routes: &str| format!("format: 1\nextends: duel\nequipment: {{route: {{{routes}}}}}");
        assert_finds(&[("mine", &variant("red: a1 to a3")), ("duel", DUEL)], "broken-route", "`blue`");
        assert_quiet(&[("mine", &variant("red: a1 to a3, blue: a3 to a1")), ("duel", DUEL)]);
    }
}
