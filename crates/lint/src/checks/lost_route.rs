//! A `route` for some colours that takes the inherited one away from the players.

use diagnostics::{Code, Diagnostic};
use rules_format::PerColourSpec;

use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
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
