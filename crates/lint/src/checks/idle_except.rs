//! An `except` that takes nothing away.

use std::collections::BTreeMap;

use core_board::Wide;
use diagnostics::{Code, Diagnostic, Span};
use interpreter::{Colour, Equipment};
use rules_ir::{Expr, Node, NodeMut, Phrase, SetExpr, Slot, Type, Whose};

use crate::bounds::{colours_of, kinds_of};
use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    if context.loaded.sources.get(context.file()).is_none_or(|file| !file.text.contains("except")) {
        return Vec::new();
    }
    // A definition is read once for each use, and must be idle in all.
    let mut idle: BTreeMap<Span, bool> = BTreeMap::new();
    for written in context.phrases().iter().filter(|it| context.owns(it.span)) {
        let Phrase::Set(SetExpr::Except(all, but)) = &written.phrase else { continue };
        if context.source(written.span).contains(" except ") {
            let is_idle = idle.entry(written.span).or_insert(true);
            *is_idle = *is_idle && are_apart(context, written.ty, all, but);
        }
    }
    idle.into_iter().filter(|(_, is_idle)| *is_idle).map(|(span, _)| warning(context, span)).collect()
}

fn warning(context: &LintContext, span: Span) -> Diagnostic {
    let text = context.source(span);
    let (all, but) = text.rsplit_once(" except ").unwrap_or_default();
    let line = context.loaded.sources.slice(Span { start: 0, end: span.start, ..span }).trim_end();
    let cells = line
        .strip_suffix(" from")
        .and_then(|it| it.rsplit(|it: char| !it.is_alphanumeric() && it != '_').next());
    let warning = Diagnostic::warning(Code::NoEffect, span, "this `except` takes nothing away")
        .help(format!("it applies to `{all}` alone, which has nothing of `{but}` in it"));
    cells
        .into_iter()
        .fold(warning, |it, cells| it.help(format!("you may have meant `{cells} except {but} from {all}`")))
}

fn are_apart(context: &LintContext, ty: Type, all: &SetExpr, but: &SetExpr) -> bool {
    if ty == Type::Piece {
        return kinds_of(all).is_disjoint(kinds_of(but)) || colours_of(all).is_disjoint(colours_of(but));
    }
    // An option that only the law reads has one value in all the layouts.
    let reads_option = |set| Node::Set(set).contains(&|it| matches!(it, Node::Expr(Expr::Option(_))));
    let is_apart_in = |(layout, options): (&Equipment, &Vec<i32>)| {
        layout.colours.iter().all(|&colour| {
            let [all, but] = [all, but].map(|set| {
                let mut set = set.clone();
                interpreter::fold(layout, options, colour, NodeMut::Set(&mut set));
                possible_cells(&set, layout, colour)
            });
            !all.meets(but)
        })
    };
    !reads_option(all)
        && !reads_option(but)
        && context.layouts.iter().zip(context.layout_options).all(is_apart_in)
}

/// The cells that a folded set may have while the owner of a colour acts.
fn possible_cells(set: &SetExpr, layout: &Equipment, colour: Colour) -> Wide {
    let of = |inner| possible_cells(inner, layout, colour);
    match set {
        SetExpr::Fixed(cells) => **cells,
        SetExpr::Zone(zone, whose) => {
            let is_meant = |other: &Colour| match (whose, layout.owner(colour)) {
                (Whose::Related(relation, to), Some(player)) if **to == Expr::Slot(Slot::PLAYER) => {
                    layout.related(*relation, player).contains(*other)
                }
                _ => true,
            };
            let zones = &layout.zones[*zone];
            Colour::first_n(zones.len()).filter(is_meant).fold(Wide::EMPTY, |all, it| all | zones[it.index()])
        }
        SetExpr::Union(parts) => parts.iter().map(of).fold(Wide::EMPTY, |all, part| all | part),
        SetExpr::Intersection(parts) => parts.iter().map(of).fold(Wide::FULL, |all, part| all & part),
        SetExpr::Except(all, _) | SetExpr::Where(all, ..) => of(all),
        _ => Wide::FULL,
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, RACE, assert_quiet, findings, with_law};

    #[test]
    fn in_a_route_the_other_grouping_is_suggested() {
        let game = |route: &str| {
            let keys = format!("zones: {{start: t1, skipped: t9}}\n  route: {route}");
            RACE.replace("route: t", &keys).replace("cells: 12", "cells: 12, loop: true")
        };
        let found = findings(&[("game", &game("t from start except skipped"))]);
        found.assert_has("no-effect", "start except skipped", "`t except skipped from start`");
        assert_quiet(&[("game", &game("t except skipped from start"))]);
    }

    #[test]
    fn in_a_law_it_is_found_for_cells_and_for_pieces() {
        for (idle, sound) in
            [("target is in rank 1 except b2", "b1"), ("occupant is own except enemy", "king in a1")]
        {
            let game = |condition: &str| with_law(DUEL, &format!("forbid move when {condition}"));
            let (kept, marked) = (idle.rsplit_once(' ').unwrap().0, idle.rsplit_once(" is ").unwrap().1);
            findings(&[("game", &game(idle))]).assert_has(
                "no-effect",
                marked.trim_start_matches("in "),
                "takes nothing away",
            );
            assert_quiet(&[("game", &game(&format!("{kept} {sound}")))]);
        }
    }
}
