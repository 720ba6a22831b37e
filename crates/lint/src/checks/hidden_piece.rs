//! A set-up that puts one piece on another, or a piece nowhere.

use std::collections::HashMap;

use diagnostics::{Code, Diagnostic, Span};
use interpreter::{Cell, Colour, Equipment, Location, Piece};
use rules_ir::{NodeMut, SetExpr};

use crate::context::LintContext;
use crate::piles;
use crate::sweep::name_options;

pub(super) fn check(context: &LintContext) -> Option<Diagnostic> {
    if piles::are_ruled(context) {
        return None;
    }
    context.layouts.iter().zip(context.layout_options).find_map(|(layout, options)| {
        let mut bottoms = HashMap::new();
        let standing = layout.pieces.iter().filter_map(|&(piece, at)| match at {
            Location::On(cell) => Some((cell, piece)),
            _ => None,
        });
        let mut piled = standing.filter_map(|(cell, top)| Some((cell, bottoms.insert(cell, top)?, top)));
        let finding =
            piled.find_map(|(cell, below, top)| describe(context, (layout, options), cell, [below, top]))?;
        Some(name_options(finding, context.book, options))
    })
}

fn describe(
    context: &LintContext,
    laid_out: (&Equipment, &[i32]),
    cell: Cell,
    pieces: [Piece; 2],
) -> Option<Diagnostic> {
    let [below, top] = pieces.map(|piece| placement(context, laid_out, piece, cell));
    // All who race on one track may begin on its first cell.
    let is_shared_start = pieces[0].kind == pieces[1].kind
        && pieces.iter().all(|it| is_first_of_route(laid_out.0, it.colour, cell));
    if is_shared_start {
        return None;
    }
    let board = context.rules.changes.iter().rev().find(|it| it.path.get(1).is_some_and(|key| key == "grid"));
    let span = [top, below, board.map(|it| it.at)].into_iter().flatten().find(|&span| context.owns(span))?;
    let [hidden, above] = pieces.map(|it| {
        format!("{} {}", context.book.colours[it.colour.index()], context.book.kinds[it.kind.index()].name)
    });
    let name = laid_out.0.geometry.name(cell);
    let warning = Diagnostic::warning(
        Code::UnruledPile,
        span,
        format!("the set-up puts the {above} on top of the {hidden} on {name}"),
    );
    let others = [below, top].into_iter().flatten().filter(|&other| other != span);
    let help = match pieces[0].colour == pieces[1].colour {
        true => "leave the cell out of one of them with `except`",
        false => {
            "`row` counts from each colour's own side, where `rank` and a cell's name are the same for all"
        }
    };
    Some(
        others
            .fold(warning, |warning, other| warning.label(other, format!("this has {name} too")))
            .help(help)
            .help(piles::HOW_TO_RULE),
    )
}

fn is_first_of_route(layout: &Equipment, colour: Colour, cell: Cell) -> bool {
    layout.route(colour).first() == Some(&cell)
}

/// The entry of the set-up that puts a piece on a cell.
fn placement(
    context: &LintContext,
    (layout, options): (&Equipment, &[i32]),
    piece: Piece,
    cell: Cell,
) -> Option<Span> {
    let entries = context.book.equipment.setup[piece.kind.index()].get(piece.colour.index())?;
    let has_cell = |cells: &SetExpr| {
        let mut cells = cells.clone();
        interpreter::fold(layout, options, piece.colour, NodeMut::Set(&mut cells));
        matches!(cells, SetExpr::Fixed(cells) if cells.contains(cell))
    };
    entries.iter().find(|entry| has_cell(&entry.value.cells)).map(|entry| entry.span)
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, assert_quiet, findings, with_law};

    #[test]
    fn a_pile_needs_a_rule_or_a_word() {
        let game =
            DUEL.replace("{count: 1}}", "{count: 1}, pawn: {}}").replace("file 2}", "file 2, pawn: row 1}");
        let game =
            game.replace("allow move king", "allow move anything").replace("b1-b2 b3-b2", "a1-a2 a3-a2");
        findings(&[("game", &game)]).assert_has(
            "unruled-pile",
            "row 1",
            "the red pawn on top of the red king on b1",
        );
        assert_quiet(&[("game", &game.replace("takes one step.", "begins under a pawn."))]);
        assert_quiet(&[("game", &with_law(&game, "before turn do raise own king"))]);
    }

    #[test]
    fn both_colours_on_one_rank_are_told_of_rows() {
        findings(&[("game", &DUEL.replace("row 1 file 2", "rank 1 file 2"))]).assert_has(
            "unruled-pile",
            "rank 1 file 2",
            "`row` counts",
        );
    }
}
