//! Rewords pest's errors, so that no message shows the name of a grammar rule.

use std::ops::Range;

use diagnostics::{Code, Diagnostic, Span};
use pest::error::{Error, ErrorVariant, InputLocation};

use crate::grammar::{CLAUSE_WORDS, EFFECT_WORDS, MOTION_WORDS, RESERVED_WORDS, Rule};

/// Words that can follow almost any phrase, and so are left out of "what can come here".
const CONTINUATIONS: &[&str] = &["and", "or", "as", "at", "except", "in", "mod", "of", "where"];

/// What people write from habit, and what the law says instead.
const SYNTAX_HINTS: &[(&[&str], &str)] = &[
    (&["=", "=="], "compare with `is`, as in `throw is 6`; remember a value with `set NAME to VALUE`"),
    (&["!=", "<>"], "write `is not`"),
    (&["=>", "=<"], "write `>=` or `<=`"),
    (&["!"], "write `not`"),
    (&["&", "&&"], "write `and`"),
    (&["|", "||"], "write `or`"),
    (&["%"], "write `mod`"),
    (&["#", "//"], "a law has no comments: say it in the paragraph's `text`, or put a `#` line above `law`"),
    (&["\"", "'", "“", "”", "„", "‘", "’"], "names in a law need no quotes"),
    (&[".", ";", ":"], "a clause needs no punctuation: each stands on a line of its own"),
    (&["if"], "a condition begins with `when`"),
    (&["then"], "effects begin with `do`, and commas part them"),
];

pub(crate) fn explain(
    error: &Error<Rule>,
    source: &str,
    goal: Rule,
    place: impl Fn(Range<usize>) -> Span,
) -> Diagnostic {
    let ErrorVariant::ParsingError { positives, .. } = &error.variant else {
        return Diagnostic::error(
            Code::LawTooLarge,
            place(0..source.len()),
            "this clause is too tangled to read",
        )
        .help("give parts of it names with `define`");
    };
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
    let at = source.len() - source[at..].trim_start().len();
    let found = token(&source[at..]);
    if at == 0 && goal == Rule::clause {
        return bad_start(found, place(0..found.len()));
    }
    if found == "to" && source[..at].split_whitespace().nth_back(1) == Some("in") {
        return Diagnostic::error(Code::LawSyntax, place(at..at + found.len()), "`to` does not fit here")
            .help(
                "give these cells a name under `zones`, as in `middle: s5 to s9`, and write that name here",
            );
    }
    if let Some(problem) = crate::recovery::repair(source, at, &place).filter(|_| goal == Rule::clause) {
        return problem;
    }
    let (mut wanted, mut words) = (Vec::new(), Vec::new());
    for &rule in positives {
        let (description, fitting) = describe(rule);
        wanted.extend(description.filter(|text| !wanted.contains(text)));
        words.extend(fitting);
    }
    let last = source[..at].split_whitespace().last().unwrap_or("");
    let last_at = source[..at].trim_end().len() - last.len();
    if ["place", "move"].contains(&found) && words.iter().any(|word| word == "send") {
        return Diagnostic::error(
            Code::LawSyntax,
            place(at..at + found.len()),
            format!("`{found}` is not an effect"),
        )
        .help(format!(
            "write `send PIECES to CELL`, or leave the choice to someone with `ask player to {found} …`"
        ));
    }
    // A mistyped keyword reads as a name, so the parser stops a little after it.
    if let Some((range, keyword)) = mistyped_keyword(source, at, found, &words) {
        let message = format!("`{}` does not fit here", &source[range.clone()]);
        return Diagnostic::error(Code::LawSyntax, place(range), message)
            .help(format!("did you mean `{keyword}`?"));
    }
    if positives == &[Rule::STUCK] {
        let help = "begin with the moment, as in `after move when …`, or indent this line to go on with the one above";
        return Diagnostic::error(
            Code::LawSyntax,
            place(0..at + found.len()),
            "only `when stuck` begins with `when`",
        )
        .help(help);
    }
    let mut problem = match found {
        "" if last.is_empty() => Diagnostic::error(Code::LawSyntax, place(0..0), "a value is missing here"),
        "" => Diagnostic::error(
            Code::LawSyntax,
            place(last_at..last_at + last.len()),
            format!("something is missing after `{last}`"),
        ),
        _ => Diagnostic::error(
            Code::LawSyntax,
            place(at..at + found.len()),
            format!("`{found}` does not fit here"),
        ),
    };
    if let Some(advice) = advice_in_context(source, last, found, positives) {
        return problem.help(advice);
    }
    if let Some((_, advice)) = SYNTAX_HINTS.iter().find(|(written, _)| written.contains(&found)) {
        return problem.help(*advice);
    }
    if positives == &[Rule::name] && RESERVED_WORDS.contains(&found) {
        problem = problem.help(format!("`{found}` is a word of the law, so it cannot be a name"));
    }
    match wanted.split_last() {
        None => problem,
        Some((only, [])) => problem.help(format!("what can come here is {only}")),
        Some((last, others)) => {
            problem.help(format!("what can come here is {} or {last}", others.join(", ")))
        }
    }
}

/// Advice that depends on what came before the word that does not fit.
fn advice_in_context(source: &str, last: &str, found: &str, fitting: &[Rule]) -> Option<&'static str> {
    let (first, wants_direction) =
        (token(source), fitting.contains(&Rule::directions) || fitting.contains(&Rule::direction));
    let before_last = source.split_whitespace().take_while(|&word| word != last).last().unwrap_or("");
    Some(match (first, last, found) {
        (_, _, "or" | "and" | ",") if fitting.contains(&Rule::THEN) && fitting.contains(&Rule::name) => {
            "several directions go in a list, as in `step [forward, backward]`"
        }
        (_, "step", _) if found.parse::<u32>().is_ok() => {
            "a step is one square; for more, write `jump 2 forward`"
        }
        _ if wants_direction && before_last == "jump" && last.parse::<u32>().is_err() => {
            "a jump has a length and a direction, as in `jump 2 forward`"
        }
        (_, _, "over") if source.contains("jump ") => {
            "say what is jumped in a condition, as in `when target is empty and any enemy in passed`"
        }
        (_, "until", _) if before_last == "repeat" => {
            "say when to go on, as in `while height of last > 1 do …`"
        }
        (_, "does", "not") => "put `not` before the whole condition, as in `not target holds own`",
        ("forbid" | "prefer", _, "do") => {
            "this clause has no effects; give them an `after` clause of their own"
        }
        ("define", _, "=" | "is") if fitting.contains(&Rule::AS) && before_last == "define" => {
            "write `define NAME as …`"
        }
        _ => return None,
    })
}

fn bad_start(found: &str, span: Span) -> Diagnostic {
    let problem = Diagnostic::error(Code::LawSyntax, span, format!("a clause cannot begin with `{found}`"));
    if RESERVED_WORDS.contains(&found) {
        return problem.help("to go on with the clause above, indent this line further");
    }
    if EFFECT_WORDS.contains(&found) {
        return problem.help(format!("say first when it happens, as in `after move when … do {found} …`"));
    }
    match (
        diagnostics::nearest(found, CLAUSE_WORDS.iter().copied()),
        SYNTAX_HINTS.iter().find(|(written, _)| written.contains(&found)),
    ) {
        (Some(word), _) => problem.help(format!("did you mean `{word}`?")),
        (None, Some((_, advice))) => problem.help(*advice),
        (None, None) => problem.help(format!("a clause begins with one of: {}", CLAUSE_WORDS.join(", "))),
    }
}

/// The word at or shortly before `at` that is one typo away from a keyword that would fit.
fn mistyped_keyword(
    source: &str,
    at: usize,
    found: &str,
    fitting: &[String],
) -> Option<(Range<usize>, String)> {
    let is_free = |word: &str| word.starts_with(char::is_alphabetic) && !RESERVED_WORDS.contains(&word);
    if is_free(found)
        && let Some(keyword) = diagnostics::nearest(found, fitting.iter().map(String::as_str))
    {
        return Some((at..at + found.len(), keyword.into()));
    }
    let mut before = &source[..at];
    loop {
        before = before.trim_end();
        let word = before.rsplit(char::is_whitespace).next().unwrap_or("");
        let start = before.len() - word.len();
        if start == 0 || RESERVED_WORDS.contains(&word) {
            return None;
        }
        let keywords = fitting
            .iter()
            .map(String::as_str)
            .chain(["when"])
            .filter(|keyword| RESERVED_WORDS.contains(keyword));
        if is_free(word)
            && let Some(keyword) =
                keywords.into_iter().find(|keyword| diagnostics::is_one_slip(word, keyword))
        {
            return Some((start..before.len(), keyword.into()));
        }
        before = &before[..start];
    }
}

/// The word or sign at the start of `rest`.
fn token(rest: &str) -> &str {
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    let is_sign = |c: char| "=!<>&|/".contains(c);
    let end = match rest.chars().next() {
        None => Some(0),
        Some(first) if is_letter(first) => rest.find(|c| !is_letter(c)),
        Some(first) if is_sign(first) => rest.find(|c| !is_sign(c)),
        Some(first) => Some(first.len_utf8()),
    };
    &rest[..end.unwrap_or(rest.len())]
}

/// What a rule is called in a message, if it is worth naming, and the keywords that it can begin with.
fn describe(rule: Rule) -> (Option<String>, Vec<String>) {
    let among = |what: &str, words: &[&str]| {
        (Some(format!("{what} ({})", words.join(", "))), words.iter().map(|&word| word.into()).collect())
    };
    let plain = |what: &str| (Some(what.into()), Vec::new());
    let keyword =
        |word: &str| ((!CONTINUATIONS.contains(&word)).then(|| format!("`{word}`")), vec![word.into()]);
    match rule {
        Rule::EOI => plain("the end of the line"),
        Rule::offer => among("an action", &["move", "place", "remove", "choose", "pass"]),
        Rule::pattern => among("an action", &["move", "place", "play", "remove", "choose", "pass"]),
        Rule::repeated => keyword("repeated"),
        Rule::ROUNDS => keyword("times"),
        Rule::lifted => (None, Vec::new()),
        Rule::effect | Rule::each => among("an effect", EFFECT_WORDS),
        Rule::motion | Rule::leg => among("a way to move", MOTION_WORDS),
        Rule::event => among("a moment", &["after", "before"]),
        Rule::directions | Rule::direction => plain("a direction, such as `forward` or `diagonal`"),
        Rule::condition => keyword("when"),
        Rule::effects => keyword("do"),
        Rule::or_pass => plain("`or pass`"),
        Rule::name => plain("a name"),
        Rule::paragraph | Rule::paragraphs => plain("the name of a paragraph"),
        Rule::CLOSE => plain("`)`"),
        Rule::CLOSE_LIST => plain("`]`"),
        Rule::COMMA => plain("`,`"),
        Rule::SOME => keyword("any"),
        Rule::predicate => (None, ["is", "holds", "can", "has"].map(String::from).into()),
        Rule::PLUS
        | Rule::MINUS
        | Rule::TIMES
        | Rule::DIVIDED
        | Rule::COMPARISON
        | Rule::OPEN
        | Rule::OPEN_LIST => (None, Vec::new()),
        Rule::property | Rule::lookup | Rule::ends_here | Rule::before_repeated => (None, Vec::new()),
        _ => match format!("{rule:?}") {
            word if word.chars().all(|c| c.is_ascii_uppercase()) => keyword(&word.to_lowercase()),
            _ => plain("a name or a number"),
        },
    }
}
