//! Words that group otherwise than they read.

use diagnostics::{Code, Diagnostic, Span, Text};
use rules_check::SymbolKind;
use rules_format::PerColourSpec;
use rules_ir::{Arithmetic, Dependencies, Expr, Node, Phrase};
use rules_syntax::{ExprKind, ExprNode, Predicate, Quantifier, Written};

use crate::context::LintContext;

/// How the law reads a phrase, and what the author may have meant.
struct Readings {
    taken: String,
    meant: String,
}

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let entries: Vec<_> =
        equipment_texts(context).filter_map(|text| rules_syntax::parse_entry(text).ok()).collect();
    let in_entries =
        entries.iter().flat_map(|it| [Some(&it.first), it.second.as_ref().map(|it| &it.1)]).flatten();
    let in_laws = context.own_clauses().filter_map(|it| context.written(it)).flat_map(|it| it.descendants());
    let grouping = Grouping { context };
    let mut found = Vec::new();
    for written in in_laws.chain(in_entries.flat_map(|it| Written::Expr(it).descendants())) {
        let Written::Expr(expr) = written else { continue };
        found.extend(grouping.readings(expr).map(|readings| warning(expr.span, readings)));
    }
    found.extend(grouping.after_afterwards());
    found
}

fn warning(span: Span, Readings { taken, meant }: Readings) -> Diagnostic {
    Diagnostic::warning(Code::MisleadingGrouping, span, format!("this is read as `{taken}`"))
        .help(format!("you may have meant `{meant}`"))
        .help("write the one that you mean, with its brackets")
}

fn equipment_texts<'a>(context: &'a LintContext) -> impl Iterator<Item = &'a Text> {
    let (equipment, setup) = (&context.rules.equipment, &context.rules.setup);
    let specs = equipment.zones.iter().chain(setup.iter()).map(|(_, spec)| spec).chain(&equipment.route);
    let texts = specs.flat_map(|spec| match spec {
        PerColourSpec::Same(texts) => texts.iter().collect::<Vec<_>>(),
        PerColourSpec::Each(colours) => colours.iter().flat_map(|(_, texts)| texts).collect(),
    });
    let holes = equipment.grid.iter().flat_map(|grid| &grid.holes);
    texts.chain(holes).filter(|text| context.owns(text.span))
}

struct Grouping<'a> {
    context: &'a LintContext<'a>,
}

impl Grouping<'_> {
    fn text(&self, expr: &ExprNode) -> String {
        self.context.source(expr.span)
    }

    /// The text from one place to another.
    fn between(&self, file: Span, start: u32, end: u32) -> String {
        self.context.source(Span { start, end, ..file })
    }

    /// Whether brackets of its own are round the whole of it.
    fn is_bracketed(&self, expr: &ExprNode) -> bool {
        let (text, mut depth) = (self.text(expr), 0);
        let closed =
            text.find(|sign| (depth += i32::from(sign == '(') - i32::from(sign == ')'), depth == 0).1);
        text.starts_with('(') && closed == Some(text.len() - 1)
    }

    fn is_declared(&self, word: &str, kind: Option<SymbolKind>) -> bool {
        self.context
            .loaded
            .symbols
            .iter()
            .any(|it| it.name == word && kind.is_none_or(|kind| it.kind == kind))
    }

    fn readings(&self, expr: &ExprNode) -> Option<Readings> {
        match &*expr.kind {
            ExprKind::Where { members, .. }
            | ExprKind::Most { members, .. }
            | ExprKind::In(members, _)
            | ExprKind::Except(members, _) => self.narrowed_one(expr, members),
            ExprKind::Or(parts) => parts.windows(2).find_map(|pair| {
                self.or_beside_and(&pair[0], &pair[1]).or_else(|| self.or_after_not(&pair[0], &pair[1]))
            }),
            ExprKind::Statement { quantifier: Some(Quantifier::No), subject, predicate: None } => {
                self.swallowed_by_where(subject)
            }
            ExprKind::Arithmetic(Arithmetic::Add | Arithmetic::Subtract, left, right) => {
                self.sum_before_mod(left, right)
            }
            ExprKind::List(items) => self.owner_of_first(items),
            _ => None,
        }
    }

    /// `one of empty where …` takes the first, and then asks about it.
    fn narrowed_one(&self, whole: &ExprNode, members: &ExprNode) -> Option<Readings> {
        let first = if let ExprKind::Phrase(words) = &*members.kind { &words[0] } else { members };
        let ExprKind::Property(name, of) = &*first.kind else { return None };
        if name.word != "one"
            || self.is_declared("one", None)
            || self.is_bracketed(members)
            || self.is_bracketed(first)
        {
            return None;
        }
        let end = whole.span.end - u32::from(self.is_bracketed(whole));
        let rest = self.between(whole.span, members.span.end, end);
        Some(Readings {
            taken: format!("({}) {rest}", self.text(members)),
            meant: format!("one of ({})", self.between(whole.span, of.span.start, end)),
        })
    }

    /// Whether two conditions offer two values for one thing, as `throw is 1` and `throw is 6` do.
    fn are_alternatives(&self, one: &ExprNode, other: &ExprNode) -> bool {
        let parts = |expr: &ExprNode| match &*expr.kind {
            ExprKind::Statement { quantifier: None, subject, predicate: Some(predicate) } => {
                match predicate {
                    Predicate::Is { negated: false, within, .. } => Some((self.text(subject), Some(*within))),
                    Predicate::Holds(_) => Some((self.text(subject), None)),
                    _ => None,
                }
            }
            _ => None,
        };
        parts(one).is_some() && parts(one) == parts(other)
    }

    /// `throw is 1 or throw is 6 and …`, where the `and` holds only for the 6.
    fn or_beside_and(&self, left: &ExprNode, right: &ExprNode) -> Option<Readings> {
        let (whole, left_text, right_text) = (left.span, self.text(left), self.text(right));
        match (&*left.kind, &*right.kind) {
            (_, ExprKind::And(parts))
                if !self.is_bracketed(right) && self.are_alternatives(left, &parts[0]) =>
            {
                let rest = self.between(whole, parts[0].span.end, right.span.end);
                let meant = format!("({left_text} or {}) {rest}", self.text(&parts[0]));
                Some(Readings { taken: format!("{left_text} or ({right_text})"), meant })
            }
            (ExprKind::And(parts), _)
                if !self.is_bracketed(left) && self.are_alternatives(parts.last()?, right) =>
            {
                let (last, taken) = (parts.last()?, format!("({left_text}) or {right_text}"));
                let first = self.between(whole, left.span.start, last.span.start);
                Some(Readings { taken, meant: format!("{first} ({} or {right_text})", self.text(last)) })
            }
            _ => None,
        }
    }

    /// `not throw is 1 or throw is 6`.
    fn or_after_not(&self, left: &ExprNode, right: &ExprNode) -> Option<Readings> {
        let ExprKind::Not(inner) = &*left.kind else { return None };
        (!self.is_bracketed(left) && !self.is_bracketed(inner) && self.are_alternatives(inner, right)).then(
            || Readings {
                taken: format!("({}) or {}", self.text(left), self.text(right)),
                meant: format!("not ({} or {})", self.text(inner), self.text(right)),
            },
        )
    }

    /// `no enemy where … and throw is 6`, where the last part is no longer about the enemy.
    fn swallowed_by_where(&self, subject: &ExprNode) -> Option<Readings> {
        let ExprKind::Where { name, condition, .. } = &*subject.kind else { return None };
        let (ExprKind::And(parts) | ExprKind::Or(parts)) = &*condition.kind else { return None };
        let is_member = |part: &Written| {
            matches!(part, Written::Expr(it) if matches!(&*it.kind, ExprKind::Name(word)
                if word == "it" || name.as_ref().is_some_and(|name| name.word == *word)))
        };
        let last = parts.iter().rposition(|part| Written::Expr(part).descendants().iter().any(is_member))?;
        if last + 1 == parts.len() || self.is_bracketed(condition) || self.is_bracketed(subject) {
            return None;
        }
        let [start, inner, end] = [subject.span.start, condition.span.start, parts[last].span.end];
        let rest = self.between(subject.span, end, subject.span.end);
        Some(Readings {
            taken: format!("no {} ({})", self.between(subject.span, start, inner), self.text(condition)),
            meant: format!("(no {}) {rest}", self.between(subject.span, start, end)),
        })
    }

    /// `file of it + rank of it mod 2`. A plain number before the `+` is how one counts from 1.
    fn sum_before_mod(&self, left: &ExprNode, right: &ExprNode) -> Option<Readings> {
        let ExprKind::Arithmetic(Arithmetic::Modulo, term, modulus) = &*right.kind else { return None };
        if self.is_bracketed(right) || self.is_bracketed(term) || matches!(*left.kind, ExprKind::Number(_)) {
            return None;
        }
        let before = self.between(left.span, left.span.start, right.span.start);
        Some(Readings {
            taken: format!("{before} ({})", self.text(right)),
            meant: format!("({before} {}) mod {}", self.text(term), self.text(modulus)),
        })
    }

    /// `[enemy rook, queen]`, which has everybody's queens.
    fn owner_of_first(&self, items: &[ExprNode]) -> Option<Readings> {
        let kind = |expr: &ExprNode| match &*expr.kind {
            ExprKind::Name(word) => self.context.book.kinds.iter().position(|kind| kind.name == *word),
            _ => None,
        };
        let is_of_players = |kind: usize| {
            let mut pieces =
                self.context.layouts.iter().flat_map(|it| it.pieces.iter().map(move |piece| (it, piece.0)));
            pieces.any(|(layout, piece)| piece.kind.index() == kind && layout.owner(piece.colour).is_some())
        };
        let (ExprKind::Phrase(words), [_, others @ ..]) = (&*items.first()?.kind, items) else { return None };
        let [owner, first] = &words[..] else { return None };
        let (owner, are_kinds) =
            (self.text(owner), others.iter().all(|it| kind(it).is_some_and(is_of_players)));
        let others: Vec<_> = others.iter().map(|it| self.text(it)).collect();
        (["own", "enemy", "partner"].contains(&owner.as_str())
            && kind(first).is_some()
            && are_kinds
            && !others.is_empty())
        .then(|| Readings {
            taken: format!("[{owner} {}, anything {}]", self.text(first), others.join(", anything ")),
            meant: format!("{owner} [{}, {}]", self.text(first), others.join(", ")),
        })
    }

    /// `afterwards no enemy can move and in_check`, where the second part reads the board before the action.
    fn after_afterwards(&self) -> Vec<Diagnostic> {
        let context = self.context;
        if !context
            .own_clauses()
            .any(|it| it.law.contains(&|node| matches!(node, Node::Expr(Expr::Afterwards(_)))))
        {
            return Vec::new();
        }
        let mut found: Vec<Diagnostic> = Vec::new();
        for written in context.phrases().iter().filter(|it| context.owns(it.span)) {
            let (Some(clause), Phrase::Expr(Expr::And(parts) | Expr::Or(parts))) =
                (written.clause, &written.phrase)
            else {
                continue;
            };
            let [.., first @ Expr::Afterwards(inner), second] = &parts[..] else { continue };
            let is_about_board =
                second.reads().meets(Dependencies::BOARD) && !second.reads().meets(Dependencies::action());
            // `afterwards in_check and not in_check` compares the two positions on purpose.
            let compares = Node::Expr(second).contains(&|it| *it == Node::Expr(inner));
            let place = |part| context.find_phrase(clause, Node::Expr(part)).map(|it| it.span);
            let Some((one, other)) = place(first).zip(place(second)).filter(|_| is_about_board && !compares)
            else {
                continue;
            };
            let text = context.source(one);
            if let Some(inner) = text.strip_prefix("afterwards ").filter(|it| !it.starts_with('('))
                && one.file == other.file
                && one.end < other.start
                && found.iter().all(|it| it.span != Some(one.to(other)))
            {
                let rest = self.between(one, one.end, other.end);
                let readings = Readings {
                    taken: format!("({text}) {rest}"),
                    meant: format!("afterwards ({inner} {rest})"),
                };
                found.push(warning(one.to(other), readings));
            }
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, RACE, assert_quiet, findings, with_law};

    #[test]
    fn each_comes_with_both_readings_and_brackets_settle_it() {
        let duel = DUEL.replace("{king: {count: 1}}", "{king: {count: 1}, pawn: {count: 1}}");
        let duel = &with_law(&duel, "allow place pawn on empty");
        for (game, written, taken, meant) in [
            (
                RACE,
                "target is one of empty route where progress of it > 3",
                "(one of empty route) where progress of it > 3",
                "one of (empty route where progress of it > 3)",
            ),
            (RACE, "occupant is one of enemy in t1", "(one of enemy) in t1", "one of (enemy in t1)"),
            (
                RACE,
                "throw is 1 or throw is 6 and target is t9",
                "throw is 1 or (throw is 6 and target is t9)",
                "(throw is 1 or throw is 6) and target is t9",
            ),
            (
                RACE,
                "target is t9 and throw is 1 or throw is 6",
                "(target is t9 and throw is 1) or throw is 6",
                "target is t9 and (throw is 1 or throw is 6)",
            ),
            (
                RACE,
                "not throw is 1 or throw is 6",
                "(not throw is 1) or throw is 6",
                "not (throw is 1 or throw is 6)",
            ),
            (
                RACE,
                "no enemy where it is in t5 and throw is 6",
                "no enemy where (it is in t5 and throw is 6)",
                "(no enemy where it is in t5) and throw is 6",
            ),
            (
                DUEL,
                "file of target + rank of target mod 2 is 1",
                "file of target + (rank of target mod 2)",
                "(file of target + rank of target) mod 2",
            ),
            (duel, "target holds [enemy king, pawn]", "[enemy king, anything pawn]", "enemy [king, pawn]"),
            (
                DUEL,
                "afterwards any enemy in a2 and no own in c3",
                "(afterwards any enemy in a2) and no own in c3",
                "afterwards (any enemy in a2 and no own in c3)",
            ),
        ] {
            let shown = |condition: &str| {
                findings(&[("game", &with_law(game, &format!("forbid move when {condition}")))]).render(false)
            };
            let found = shown(written);
            assert!(
                found.contains(&format!("read as `{taken}`")) && found.contains(&format!("`{meant}`")),
                "{found}"
            );
            let unbracketed = taken.replace(['(', ')'], "").replace("anything ", "");
            for mended in [taken, meant] {
                let found = shown(&written.replace(&unbracketed, mended));
                assert!(!found.contains("misleading-grouping") && !found.contains("error"), "{found}");
            }
        }
    }

    #[test]
    fn two_cases_that_differ_in_more_than_a_value_need_no_brackets() {
        let law = "forbid move when target is t3 or throw is 6 and origin is t2";
        assert_quiet(&[("game", &with_law(RACE, law))]);
    }
}
