//! Whether a game means its pieces to stand on each other.

use rules_ir::{Destination, Effect, Expr, Fate, Node, Property, SetExpr};

use crate::context::LintContext;
use crate::texts::says;

const PILE_WORDS: &str = "stack*|pile*|top|atop|beneath|under|underneath|cover*|buried|tower*|stoh*|kôp*|navrch*|vrch*|prikr*|zakr*|pod";

pub(crate) const HOW_TO_RULE: &str = "a covered piece cannot move; if that is meant, say in the text that pieces stack, \
    and if they share a cell as equals, add `before turn do raise own`";

/// Whether the law, the set-up, the picture or a text speaks of piles.
pub(crate) fn are_ruled(context: &LintContext) -> bool {
    let reads_pile = |node: &Node| match node {
        Node::Expr(Expr::Property(property, _)) => {
            matches!(property, Property::Height | Property::Below | Property::Above)
        }
        _ => matches!(node, Node::Set(SetExpr::Covered)),
    };
    let mut placements = context.book.equipment.setup.iter().flatten().flatten();
    context.mentions(&reads_pile)
        || context
            .effects()
            .any(|it| matches!(it, Effect::Send(_, Destination::Top) | Effect::Capture(_, Fate::InPlace)))
        || context.offers().any(|offer| offer.from_below)
        || placements.any(|placement| placement.value.count != Expr::Const(1))
        || context.book.equipment.layout.style.piles.is_some()
        || context.rules.paragraphs.iter().any(|paragraph| says(paragraph, PILE_WORDS))
}
