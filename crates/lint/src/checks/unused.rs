//! Something that the file declares, and that makes no difference to the game.

use diagnostics::{Code, Diagnostic};
use interpreter::{Colour, Kind};
use rules_check::{Symbol, SymbolKind};
use rules_ir::{Effect, Expr, Node, SetExpr};

use super::immobile_piece::is_created_in_play;
use crate::context::LintContext;

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let own = context.loaded.symbols.iter().filter(|symbol| context.owns(symbol.span));
    own.filter_map(|symbol| declaration(context, symbol)).collect()
}

fn declaration(context: &LintContext, Symbol { name, kind, span, uses }: &Symbol) -> Option<Diagnostic> {
    // These are part of the board, whether or not a law names them.
    let equipment = &context.rules.equipment;
    let is_board = equipment.tracks.get(name).is_some() || equipment.forks.get(name).is_some();
    let (message, help) = match kind {
        SymbolKind::Option | SymbolKind::Definition | SymbolKind::Zone | SymbolKind::Variable
            if uses.iter().all(|used| used == span) && !is_board =>
        {
            (
                format!("`{name}` is {} that nothing uses", kind.describe()),
                "use it in a law, or take it out".into(),
            )
        }
        SymbolKind::Variable => variable(context, name)?,
        SymbolKind::Kind => {
            let kind = Kind::new(context.book.kinds.iter().position(|kind| kind.name == *name)?);
            let mut pieces = context.layouts.iter().flat_map(|layout| &layout.pieces);
            if pieces.any(|(piece, _)| piece.kind == kind) || is_created_in_play(context, kind) {
                return None;
            }
            (
                format!("there is never any `{name}` in the game"),
                "give it a `count`, or put it under `setup`".into(),
            )
        }
        SymbolKind::Colour => {
            let colour = Colour::new(context.book.colours.iter().position(|colour| colour == name)?);
            if context.layouts.iter().any(|layout| layout.colours.contains(&colour)) {
                return None;
            }
            (
                format!("nobody ever plays `{name}`"),
                "give it to a player under `seats`, or take it out".into(),
            )
        }
        _ => return None,
    };
    Some(Diagnostic::warning(Code::Unused, *span, message).help(help))
}

fn variable(context: &LintContext, name: &str) -> Option<(String, String)> {
    let (number, variable) = context.book.variables.iter().enumerate().find(|(_, it)| it.name == name)?;
    let fen = &context.book.equipment.fen;
    if [fen.castling, fen.en_passant, fen.halfmoves, fen.fullmoves].contains(&Some(number)) {
        return None;
    }
    let is_it = |is_set: bool, index: usize| (is_set, index) == (variable.sets() > 0, variable.index);
    let is_written = context.effects().any(|effect| match effect {
        Effect::Set(index, ..) => is_it(false, *index),
        Effect::SetMembers(index, _) => is_it(true, *index),
        Effect::SetOfPieces(number, ..) => is_it(true, number.first),
        Effect::AskThrow(ask) => is_it(false, ask.first),
        _ => false,
    });
    let is_read = context.mentions(&|node| match node {
        Node::Expr(Expr::Variable(index) | Expr::PlayerVariable(index, _)) => is_it(false, *index),
        Node::Set(SetExpr::Variable(index)) => is_it(true, *index),
        _ => false,
    });
    match (is_written, is_read) {
        (false, _) => Some((
            format!("`{name}` is remembered, but nothing ever sets it"),
            format!("add an effect `set {name} to …`, or `define` it if it never changes"),
        )),
        (_, false) => Some((
            format!("`{name}` is set, but no clause ever looks at it"),
            "use it in a condition, or take it out".into(),
        )),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, RACE, assert_finds, assert_quiet, findings, with_law};

    #[test]
    fn each_sort_of_declaration_is_found() {
        let equipment = |line: &str| DUEL.replace("  pieces:", &format!("  {line}\n  pieces:"));
        for (file, words) in [
            (format!("options: {{fast: {{default: true}}}}\n{DUEL}"), "`fast` is an option"),
            (equipment("zones: {middle: b2}"), "`middle` is a zone"),
            (
                equipment("seats: [{players: [red, blue]}]").replacen("blue]", "blue, green]", 1),
                "plays `green`",
            ),
            (DUEL.replace("{count: 1}}", "{count: 1}, ghost: {letter: G}}"), "any `ghost`"),
            (with_law(DUEL, "define middle as b2"), "`middle` is a definition"),
            (with_law(DUEL, "remember moved as truth\nforbid move when moved"), "nothing ever sets it"),
            (with_law(DUEL, "remember moved as truth\nafter move do set moved to true"), "looks at it"),
        ] {
            assert_finds(&[("game", &file)], "unused", words);
        }
    }

    #[test]
    fn a_fork_is_used_by_advancing_and_a_variable_is_set_by_a_throw_or_for_a_piece() {
        assert_quiet(&[("game", &RACE.replace("  pieces:", "  forks: {leap: t2 to t6}\n  pieces:"))]);
        for law in [
            "remember luck as number\nbefore turn do ask player to throw for luck\nforbid move when luck is 1",
            "remember tired as truth per piece\nafter move do set tired to true\nforbid move when tired",
        ] {
            let found = findings(&[("game", &with_law(RACE, law))]).render(false);
            assert!(!found.contains("[unused]") && !found.contains("error["), "{found}");
        }
    }

    #[test]
    fn a_drawing_is_a_use_and_a_parent_is_not_our_concern() {
        assert_quiet(&[(
            "game",
            &DUEL.replace("  pieces:", "  zones: {middle: b2}\n  marks: {middle: {sign: x}}\n  pieces:"),
        )]);
        assert_quiet(&[
            ("mine", "format: 1\nextends: duel"),
            ("duel", &with_law(DUEL, "define middle as b2")),
        ]);
    }
}
