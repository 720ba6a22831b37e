//! A `route` for some colours that takes the inherited one away from the players.

use diagnostics::{Code, Diagnostic};
use rules_format::PerColour;

use crate::subject::Subject;

pub(super) fn check(subject: &Subject) -> Vec<Diagnostic> {
    let Some(PerColour::Each(named)) = &subject.rules.equipment.route else { return Vec::new() };
    let span =
        named.iter().map(|(colour, _)| colour.span).find(|&span| subject.layer > 0 && subject.owns(span));
    let lost = subject.layouts.iter().find_map(|layout| {
        let mut colours = layout.players.iter().flat_map(|player| &player.colours);
        colours.find(|&&colour| layout.routes.get(colour as usize).is_none_or(Vec::is_empty))
    });
    let warning = span.zip(lost).map(|(span, &colour)| {
        let message = format!("`{}` has no route now", subject.book.colours[colour as usize]);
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
