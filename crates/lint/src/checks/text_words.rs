//! A word in a paragraph's text for which its law has the opposite: a direction, an outcome, `all`, or a kind.

use diagnostics::{Code, Diagnostic, Span};
use rules_format::ParagraphSpec;
use rules_ir::Order;
use rules_syntax::{ClauseKind, EffectKind, EventNode, ExprKind, LegKind, Quantifier, Written};

use crate::context::LintContext;
use crate::texts::{fits, says, words};

/// The words of a text, the directions of a law that bear them out, and those that go against them.
const DIRECTIONS: &[(&[&str], &[&str], &[&str])] = &[
    (DIAGONAL, &["diagonal", "outward", "left", "right"], &["orthogonal", "forward", "backward", "sideways"]),
    (STRAIGHT, &["orthogonal", "forward", "backward", "sideways", "left", "right"], &["diagonal"]),
    (FORWARD, &["forward", "orthogonal", "diagonal"], &["backward"]),
    (BACKWARD, &["backward", "orthogonal", "diagonal"], &["forward"]),
];
const DIAGONAL: &[&str] = &["diagonal*", "diagonál*", "šikmo", "uhloprie*"];
const STRAIGHT: &[&str] = &["orthogonal*", "horizontal*", "vertical*", "vodorovne", "zvisle"];
const FORWARD: &[&str] = &["forward*", "dopredu", "vpred"];
const BACKWARD: &[&str] = &["backward*", "dozadu", "vzad"];
const NEGATIONS: &[&str] = &[
    "not", "no", "never", "cannot", "t", "nor", "except", "instead", "nie", "nikdy", "nesm*", "nemô*",
    "okrem", "ani",
];
const WIN: &[&str] = &["win", "wins", "won", "winner", "vyhr*", "víťaz*", "zvíťaz*"];
const LOSE: &[&str] = &["lose", "loses", "lost", "loser", "prehr*"];
/// With these, the text may speak of another player than the law does.
const OTHERS: &[&str] = &["opponent*", "other*", "last", "enem*", "súper*", "posledn*", "ostatn*", "druh*"];
const ALL: &[&str] = &["all", "všetk*"];

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let each = |(index, paragraph): (usize, &ParagraphSpec)| {
        let own = context.own_clauses().filter(|it| it.paragraph == index);
        let clauses: Vec<_> = own.filter_map(|it| context.written(it)).collect();
        let (said, written) = direction(paragraph, &clauses)
            .or_else(|| outcome(paragraph, &clauses))
            .or_else(|| quantifier(paragraph, &clauses))
            .or_else(|| kind(context, paragraph, &clauses))?;
        let message = format!(
            "the text says `{}`, and the law says `{}`",
            context.source(said),
            context.source(written)
        );
        Some(
            Diagnostic::warning(Code::TextContradictsLaw, written, message)
                .label(said, "the text has this")
                .help("players read the text, and the game follows the law; change the one that is wrong"),
        )
    };
    context.rules.paragraphs.iter().enumerate().filter_map(each).collect()
}

fn find(paragraph: &ParagraphSpec, patterns: &[&str]) -> Option<Span> {
    let mut all = paragraph.text.en.iter().chain(&paragraph.text.sk).flat_map(words);
    all.find(|word| fits(&word.text, patterns)).map(|word| word.span)
}

fn direction(paragraph: &ParagraphSpec, clauses: &[&ClauseKind]) -> Option<(Span, Span)> {
    let mut directions = Vec::new();
    for part in clauses.iter().flat_map(|it| it.descendants()) {
        match part {
            Written::Leg(leg) => match &leg.kind {
                LegKind::Step(all)
                | LegKind::Jump(_, all)
                | LegKind::Slide(all, _)
                | LegKind::Seek(all)
                | LegKind::Roam(all, _) => directions.extend(all),
                _ => return None,
            },
            // A line goes every way.
            Written::Expr(expr) if matches!(&*expr.kind, ExprKind::Property(name, _) if name.word == "line") =>
            {
                return None;
            }
            Written::Expr(_) => {}
        }
    }
    let only_moves =
        clauses.iter().any(|it| matches!(it, ClauseKind::Allow { .. })) && !says(paragraph, NEGATIONS);
    DIRECTIONS.iter().filter(|_| only_moves).find_map(|&(said, agreeing, opposed)| {
        // `forward diagonal` is diagonal and forward, but not straight or backward.
        let is_opposed = |names: &&Vec<rules_syntax::Name>| match &names[..] {
            [one] => opposed.contains(&one.word.as_str()) && !agreeing.contains(&one.word.as_str()),
            several => said != DIAGONAL && several.iter().any(|it| opposed.contains(&it.word.as_str())),
        };
        let first = directions.first().filter(|_| directions.iter().all(is_opposed))?;
        Some((find(paragraph, said)?, first[0].span.to(first[first.len() - 1].span)))
    })
}

/// A player who cannot move, or who reaches the goal, is the one of whom both speak.
fn outcome(paragraph: &ParagraphSpec, clauses: &[&ClauseKind]) -> Option<(Span, Span)> {
    let mut endings = clauses
        .iter()
        .flat_map(|clause| clause.effects().iter().map(move |it| (clause, it)))
        .filter_map(|(clause, it)| match it.kind {
            EffectKind::Order(order @ (Order::Win | Order::Finish | Order::Lose)) => {
                Some((clause, order, it.span))
            }
            _ => None,
        });
    let (clause, order, span) = endings.next()?;
    let (agreeing, opposed) = if order == Order::Lose { (LOSE, WIN) } else { (WIN, LOSE) };
    let is_same_player =
        order == Order::Lose || matches!(clause, ClauseKind::React { event: EventNode::Stuck, .. });
    let reads_others = clause.descendants().iter().any(|it| is_name(it, &["enemy", "opponent"]));
    let is_plain = endings.next().is_none()
        && is_same_player
        && !reads_others
        && !says(paragraph, agreeing)
        && !says(paragraph, OTHERS);
    find(paragraph, opposed).filter(|_| is_plain).zip(Some(span))
}

fn is_name(part: &Written, names: &[&str]) -> bool {
    matches!(part, Written::Expr(expr) if matches!(&*expr.kind, ExprKind::Name(word) if names.contains(&word.as_str())))
}

/// "All pawns home" above `any own pawn is in home`.
fn quantifier(paragraph: &ParagraphSpec, clauses: &[&ClauseKind]) -> Option<(Span, Span)> {
    let is_win = |clause: &&&ClauseKind| {
        clause.effects().iter().any(|it| matches!(it.kind, EffectKind::Order(Order::Win | Order::Finish)))
    };
    let mut wins = clauses.iter().filter(is_win);
    let (ClauseKind::React { when: Some(when), .. }, None) = (wins.next()?, wins.next()) else { return None };
    let is_any = matches!(&*when.kind, ExprKind::Statement { quantifier: Some(Quantifier::Any), .. });
    find(paragraph, ALL).filter(|_| is_any && !says(paragraph, &["any", "one", "jed*"])).zip(Some(when.span))
}

/// The text names one kind and the law another, as when a paragraph was copied.
fn kind(context: &LintContext, paragraph: &ParagraphSpec, clauses: &[&ClauseKind]) -> Option<(Span, Span)> {
    let parts: Vec<_> = clauses.iter().flat_map(|it| it.descendants()).collect();
    let (mut said, mut written) = (Vec::new(), Vec::new());
    for kind in &context.book.kinds {
        let (name, is_renamed) = (
            kind.name.as_str(),
            context
                .rules
                .words
                .get(&kind.name)
                .and_then(|it| it.en.as_ref())
                .is_some_and(|it| it.value != kind.name),
        );
        let in_law = parts
            .iter()
            .find(|it| is_name(it, &[name]))
            .and_then(|it| if let Written::Expr(it) = it { Some(it.span) } else { None });
        let mut in_english = paragraph.text.en.iter().flat_map(words);
        match (in_english.find(|it| fits(&it.text, &[name, &format!("{name}s")])), in_law) {
            (Some(word), None) => said.push(word.span),
            (None, Some(span)) if !is_renamed => written.push(span),
            (None, None) => {}
            _ => return None,
        }
    }
    let is_move = matches!(clauses, [ClauseKind::Allow { .. }, ..])
        && !says(paragraph, &["like", "as", "other"])
        && !says(paragraph, NEGATIONS);
    let is_move = is_move && !parts.iter().any(|it| is_name(it, &["anything", "own", "enemy"]));
    if let ([said], [written], true) = (&said[..], &written[..], is_move) {
        Some((*said, *written))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, findings};

    fn shown(text: &str, law: &str) -> String {
        let game = DUEL.replace("{count: 1}}", "{count: 1}, rook: {count: 1}}");
        let found = findings(&[("game", &format!("{game}  - name: more\n    text: {text}\n    law: {law}"))]);
        found
            .diagnostics
            .iter()
            .filter(|it| it.code.name() == "text-contradicts-law")
            .map(|it| it.message.clone())
            .collect()
    }

    #[test]
    fn opposites_are_set_side_by_side() {
        for (text, law, said, written) in [
            ("A king slides diagonally.", "allow move king by slide orthogonal", "diagonally", "orthogonal"),
            (
                "{sk: Kráľ skáče dopredu.}",
                "allow move king by jump 2 backward diagonal",
                "dopredu",
                "backward diagonal",
            ),
            ("Whoever is stuck loses.", "when stuck do win", "loses", "win"),
            ("Bring all across.", "after move when any own is in row 3 do win", "all", "any own is in row 3"),
            ("Rooks slide.", "allow move king by slide orthogonal", "Rooks", "king"),
        ] {
            assert_eq!(shown(text, law), format!("the text says `{said}`, and the law says `{written}`"));
        }
    }

    #[test]
    fn a_text_may_say_the_same_from_the_other_side() {
        for (text, law) in [
            ("A king never slides diagonally.", "allow move king by slide orthogonal"),
            ("A king slides diagonally forward.", "allow move king by slide forward diagonal"),
            ("The last to move wins.", "when stuck do lose"),
            ("Whoever has no piece left loses.", "after move when no enemy standing do win"),
            ("It may slide like a rook.", "allow move king by slide orthogonal"),
        ] {
            assert_eq!(shown(text, law), "", "{text}");
        }
    }
}
