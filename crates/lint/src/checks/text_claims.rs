//! A text that makes one of some common claims, above a law that goes against it.
//!
//! A claim has cues in the text, and a test of the law. The test looks at the whole game where another paragraph
//! could make the text true.

mod effects;
mod moves;

use diagnostics::{Diagnostic, Span};
use rules_format::ParagraphSpec;
use rules_ir::Clause;
use rules_syntax::{ExprKind, ExprNode, Written};

use crate::context::{LintContext, acts};
use crate::texts::{asserts, contradiction, mentions, says};

struct Claim {
    /// Any of these makes the claim. See [`asserts`].
    cues: &'static [&'static str],
    /// Words with which the text may mean something else.
    unless: &'static str,
    /// The words of the law that go against it.
    broken_by: fn(&OwnLaw) -> Option<Span>,
    /// How the law would say what the text does.
    help: &'static str,
}

/// The clauses that the file has written in one paragraph.
struct OwnLaw<'a> {
    context: &'a LintContext<'a>,
    paragraph: &'a ParagraphSpec,
    clauses: Vec<&'a Clause>,
}

impl OwnLaw<'_> {
    fn parts(&self) -> impl Iterator<Item = Written<'_>> {
        self.clauses.iter().filter_map(|it| self.context.written(it)).flat_map(|it| it.descendants())
    }

    fn exprs(&self) -> impl Iterator<Item = &ExprNode> {
        self.parts().filter_map(|part| if let Written::Expr(expr) = part { Some(expr) } else { None })
    }

    /// The first of some words that the law has.
    fn word(&self, words: &[&str]) -> Option<Span> {
        let is_one =
            |expr: &&ExprNode| matches!(&*expr.kind, ExprKind::Name(word) if words.contains(&word.as_str()));
        self.exprs().find(is_one).map(|expr| expr.span)
    }

    /// Where the English text names each kind.
    fn kinds_in_text(&self) -> Vec<(&str, Span)> {
        let names = self.context.book.kinds.iter().map(|kind| kind.name.as_str());
        let english = ParagraphSpec {
            text: self.paragraph.text.en.clone().map(Into::into).unwrap_or_default(),
            ..Default::default()
        };
        names.filter_map(|name| Some((name, asserts(&english, &format!("{name}|{name}s"))?))).collect()
    }
}

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let each = |(index, paragraph): (usize, &ParagraphSpec)| {
        let clauses: Vec<_> = context.own_clauses().filter(|it| it.paragraph == index).collect();
        let law = clauses.iter().any(|it| acts(&it.law)).then_some(OwnLaw { context, paragraph, clauses })?;
        let test = |claim: &Claim, find: fn(&ParagraphSpec, &str) -> Option<Span>| {
            let said = claim
                .cues
                .iter()
                .find_map(|cue| find(paragraph, cue))
                .filter(|_| !says(paragraph, claim.unless))?;
            Some(contradiction(context, said, (claim.broken_by)(&law)?)?.help(claim.help))
        };
        let by_claim = (moves::CLAIMS.iter().chain(effects::CLAIMS).find_map(|claim| test(claim, asserts)))
            .or_else(|| effects::SCOPES.iter().find_map(|claim| test(claim, mentions)));
        let by_kind = || moves::other_kind(&law).or_else(|| effects::any_kind_wins(&law));
        by_claim.or_else(|| by_kind().and_then(|(said, written)| contradiction(context, said, written)))
    };
    context.rules.paragraphs.iter().enumerate().filter_map(each).collect()
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, findings};

    const BOX: &str = "format: 1
equipment:
  colours: [red, blue]
  dice: {faces: 1 to 6}
  grid: {files: 4, ranks: 4}
  route: a1 to d4
  pieces: {king: {count: 1}, rook: {count: 3}}
setup: {king: row 1 file 2}
rules:
  - name: playing
    text: Play.
    law: |
      allow place rook on empty
      allow move anything to a1
      when stuck and throw is 1 do draw
  - name: more
";

    fn shown(text: &str, law: &str) -> String {
        let file = format!("{BOX}    text: {text}\n    law: |\n      {}", law.replace('\n', "\n      "));
        let found = findings(&[("game", &file)]);
        assert_eq!(found.errors(), 0, "{}", found.render(false));
        found
            .diagnostics
            .iter()
            .filter(|it| it.code.name() == "text-contradicts-law")
            .map(|it| it.message.clone())
            .collect()
    }

    #[test]
    fn each_claim_is_set_beside_the_law_that_breaks_it_and_is_quiet_once_that_is_mended() {
        let counting = "remember n as number\nafter move do set n to n + 1\ndraw when n > 9";
        for (text, said, law, written, mended) in [
            (
                "A king slides diagonally.",
                "diagonally",
                "allow move king by slide orthogonal",
                "orthogonal",
                "diagonal",
            ),
            (
                "{sk: Kráľ skáče dopredu.}",
                "dopredu",
                "allow move king by jump 2 backward diagonal",
                "backward diagonal",
                "forward diagonal",
            ),
            (
                "A king steps in any direction.",
                "any direction",
                "allow move king by step orthogonal",
                "orthogonal",
                "around",
            ),
            (
                "Go forward, straight or diagonally.",
                "forward, straight or diagonally",
                "allow move king by step [forward, diagonal]",
                "diagonal",
                "forward diagonal",
            ),
            (
                "It goes any distance.",
                "any distance",
                "allow move king by step orthogonal",
                "step orthogonal",
                "slide orthogonal",
            ),
            (
                "It goes one square.",
                "one square",
                "allow move king by slide orthogonal",
                "slide orthogonal",
                "step orthogonal",
            ),
            (
                "It steps to an empty square.",
                "to an empty",
                "allow move king by step sideways",
                "step sideways",
                "step sideways when target is empty",
            ),
            (
                "The square between must be free.",
                "between must be free",
                "allow move king by jump 2 forward",
                "jump 2 forward",
                "jump 2 forward when every passed is empty",
            ),
            ("Rooks slide, and cannot jump.", "Rooks", "allow move king by slide orthogonal", "king", "rook"),
            ("Whoever is stuck loses.", "loses", "when stuck do win", "win", "lose"),
            (
                "Bring all across.",
                "all",
                "after move when any own is in row 3 do win",
                "any own is in row 3",
                "every own is in row 3",
            ),
            (
                "Bring a rook across.",
                "rook",
                "after move when row of target is 4 do win",
                "row of target is 4",
                "piece is rook and row of target is 4",
            ),
            (
                "A six lets you roll again.",
                "roll again",
                "after move when throw is 6 and origin is b1 do play again",
                "play again",
                "throw again",
            ),
            (
                "The loser goes back.",
                "goes back",
                "after move when occupant is enemy do capture occupant",
                "capture occupant",
                "capture occupant to reserve",
            ),
            (
                "It holds if placed or moved.",
                "placed or moved",
                "forbid move when target is c3",
                "forbid move",
                "forbid play",
            ),
            (
                "Do not go beside your own.",
                "own",
                "forbid place when any rook in neighbours of target",
                "rook in neighbours of target",
                "own rook in neighbours of target",
            ),
            (
                "Ten quiet moves in a row draw.",
                "moves in a row",
                counting,
                "set n to n + 1",
                "set n to if origin is b1 then 0 else n + 1",
            ),
            (
                "Bring all home.",
                "all",
                "after move when every own standing is in row 4 do win",
                "standing",
                "rook",
            ),
            (
                "The rest go for second place.",
                "second place",
                "after move when target is d4 do win",
                "win",
                "finish",
            ),
            (
                "Take an opponent's piece.",
                "opponent",
                "after place do ask player to remove rook",
                "ask player to remove rook",
                "ask player to remove enemy rook",
            ),
            (
                "With a six it jumps.",
                "With a six",
                "allow move king by jump 3 left",
                "allow move king by jump 3 left",
                "allow move king by jump 3 left when throw is 6",
            ),
            (
                "From d4 go back.",
                "back",
                "after move when target is d4 do send piece by advance 2",
                "advance 2",
                "retreat 2",
            ),
            (
                "Take the eight squares.",
                "eight squares",
                "after move do capture enemy in neighbours of target",
                "neighbours of target",
                "step around from target",
            ),
            (
                "From its second row it jumps.",
                "its second row",
                "allow move king by jump 2 forward when rank of origin is 2",
                "rank of origin",
                "row of origin",
            ),
            (
                "It captures by a jump.",
                "captures",
                "allow move king by jump 2 left",
                "allow move king by jump 2 left",
                "allow move king by jump 2 left do capture enemy in passed",
            ),
            (
                "Add the throw.",
                "Add",
                "remember n as number\nafter move do set n to throw\ndraw when n > 5",
                "set n to throw",
                "set n to n + throw",
            ),
            (
                "Each player keeps a score.",
                "Each player keeps",
                counting,
                "remember n as number",
                "remember n as number per player",
            ),
        ] {
            assert_eq!(shown(text, law), format!("the text says `{said}`, and the law says `{written}`"));
            assert_eq!(shown(text, &law.replacen(written, mended, 1)), "", "{text}");
        }
    }

    #[test]
    fn a_replaced_move_and_a_bare_zone_are_not_what_the_text_takes_them_for() {
        let parent = DUEL.replace("  pieces:", "  zones: {camp: row 1}\n  pieces:");
        for (change, marked, mended) in [
            (
                "replace: [{name: moving, text: It may also leap., law: allow move king by leap 1 2}]",
                "leap 1 2",
                ("also ", ""),
            ),
            (
                "add: [{name: x, text: Keep out of the opponent's camp., law: forbid move when target is in camp}]",
                "camp",
                ("in camp", "in enemy camp"),
            ),
        ] {
            let check = |change: &str| {
                findings(&[("mine", &format!("format: 1\nextends: duel\n{change}")), ("duel", &parent)])
            };
            check(change).assert_has("text-contradicts-law", marked, "");
            assert!(
                !check(&change.replace(mended.0, mended.1)).render(false).contains("text-contradicts-law")
            );
        }
    }

    #[test]
    fn a_text_may_say_the_same_from_the_other_side() {
        for (text, law) in [
            ("A king never slides diagonally.", "allow move king by slide orthogonal"),
            ("A king steps diagonally, or straight forward.", "allow move king by step [forward, diagonal]"),
            ("A king steps diagonally in any direction.", "allow move king by step diagonal"),
            ("The last to move wins.", "when stuck do lose"),
            ("Whoever has no piece left loses.", "after move when no enemy standing do win"),
            ("It may slide like a rook.", "allow move king by slide orthogonal"),
            ("The loser never comes back.", "after move when occupant is enemy do capture occupant"),
            ("Keep away from any rook, even your own.", "forbid place when any rook in neighbours of target"),
        ] {
            assert_eq!(shown(text, law), "", "{text}");
        }
    }
}
