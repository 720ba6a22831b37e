use std::collections::BTreeSet;

use diagnostics::printable;
use interpreter::Position;
use notation::{Diagnose, Notation};
use render::{Language, Words, wrap};
use rules_diff::{Difference, Divergence, EntryDiff, ParagraphChange, SearchResult, VisibleState};

use super::DiffResult;

const SIDES: [&str; 2] = ["A", "B"];
/// Longer values, such as outlines, are cut short.
const VALUE_LENGTH: usize = 120;
/// More actions or cells than this are cut short.
const LISTED: usize = 12;

pub(super) fn report(diff: &DiffResult) -> String {
    let DiffResult { rulebooks, arguments: [a, b], .. } = diff;
    let mut parts = vec![format!("A: {a}\nB: {b}")];
    let sections: [(_, Vec<_>); 3] = [
        ("Options", rulebooks.options.iter().flat_map(entry).collect()),
        ("Equipment", rulebooks.equipment.iter().flat_map(entry).collect()),
        ("Paragraphs", rulebooks.paragraphs.iter().flat_map(|it| paragraph(diff, it)).collect()),
    ];
    let sections = sections.into_iter().filter(|(_, lines)| !lines.is_empty());
    parts.extend(sections.map(|(heading, lines)| format!("{heading}\n{}", lines.join("\n"))));
    if rulebooks.is_empty() {
        parts.push("The options, the equipment and the paragraphs are the same.".into());
    }
    parts.push(match &diff.search.divergence {
        Some(found) => divergence(diff, found).join("\n"),
        None => wrap(&none_found(&diff.search), "", ""),
    });
    printable(&parts.join("\n\n"))
}

fn on_side(side: usize, text: &str) -> String {
    wrap(text, &format!("    {}: ", SIDES[side]), "       ")
}

fn entry(EntryDiff { key, values }: &EntryDiff) -> Vec<String> {
    let lines = values.iter().enumerate().filter_map(|(side, value)| {
        let value = value.as_ref()?;
        let cut = value.char_indices().nth(VALUE_LENGTH).map(|(at, _)| format!("{}…", &value[..at]));
        Some(on_side(side, cut.as_ref().unwrap_or(value)))
    });
    [format!("  {key}{}", only(values))].into_iter().chain(lines).collect()
}

fn only<T>(both: &[Option<T>; 2]) -> &'static str {
    match both {
        [Some(_), None] => ", only in A",
        [None, Some(_)] => ", only in B",
        _ => "",
    }
}

fn paragraph(diff: &DiffResult, change: &ParagraphChange) -> Vec<String> {
    let (mut cited, mut lines) = (String::new(), Vec::new());
    for (side, index) in change.indices.iter().enumerate().filter_map(|(side, index)| Some((side, (*index)?)))
    {
        let words = Words::new(&diff.sides[side].game, Language::English);
        let paragraph = words.paragraph(index);
        cited = words.cite(index);
        if change.keys.is_empty() || change.keys.contains(&"text") {
            lines.push(on_side(side, &paragraph.text));
        }
        let ruling = paragraph.ruling.filter(|_| change.keys.contains(&"ruling"));
        lines.extend(ruling.map(|ruling| on_side(side, &format!("Ruling: {ruling}"))));
        lines.extend(change.clauses[side].iter().map(|clause| on_side(side, &format!("`{clause}`"))));
    }
    let keys = if change.keys.is_empty() {
        String::new()
    } else {
        format!(", differs in {}", change.keys.join(", "))
    };
    [format!("  {cited}{}{keys}", only(&change.indices))].into_iter().chain(lines).collect()
}

fn none_found(search: &SearchResult) -> String {
    if search.is_exhaustive {
        return "They play alike: every position that can be reached was compared.".into();
    }
    let SearchResult { depth, games, actions, .. } = search;
    format!(
        "No line was found in which they part, which does not prove that there is none. Every line of up to \
         {depth} actions was tried, and {games} random games with {actions} actions. To look further, raise \
         --actions, or begin near the difference with --from."
    )
}

fn divergence(diff: &DiffResult, divergence: &Divergence) -> Vec<String> {
    let shortest =
        if diff.search.is_shortest() { "no line is shorter" } else { "there may be a shorter line" };
    let mut lines = vec![match divergence.line.len() {
        0 => "They differ before the first action:".into(),
        1 => "They part after 1 action:".into(),
        length => format!("They part after {length} actions ({shortest}):"),
    }];
    lines.extend([0, 1].map(|side| format!("  {}", diff.command(side, &divergence.line))));
    let [Ok(a), Ok(b)] = &divergence.reached else {
        let errors = (0..).zip(&divergence.reached).filter_map(|(side, it)| Some((side, it.as_ref().err()?)));
        lines.extend(
            errors.map(|(side, error)| on_side(side, &format!("The law fails: {}", error.message()))),
        );
        return lines;
    };
    let (positions, views) = ([a, b], [a, b].map(VisibleState::of));
    for side in [0, 1] {
        let (position, [own, other]) = (positions[side], [&views[side], &views[1 - side]]);
        let words = Words::new(position.game(), Language::English);
        let mut sentences: Vec<_> = words.narrate(position).iter().map(|event| words.tell(event)).collect();
        sentences.extend(match divergence.difference {
            Difference::Pieces => vec![pieces(own, other)],
            Difference::Legal => choices(diff, side, position, [own, other]),
            Difference::Places | Difference::ToAct | Difference::RuntimeError => vec![words.status(position)],
        });
        lines.extend((!sentences.is_empty()).then(|| on_side(side, &sentences.join(" "))));
    }
    lines
}

fn cut_short(items: impl Iterator<Item = String>) -> String {
    let items: Vec<_> = items.take(LISTED + 1).collect();
    items[..items.len().min(LISTED)].join(" ") + if items.len() > LISTED { " …" } else { "" }
}

fn pieces(own: &VisibleState, other: &VisibleState) -> String {
    let places: BTreeSet<_> = own.pieces.keys().chain(other.pieces.keys()).collect();
    let differing = places.into_iter().filter(|&place| own.pieces.get(place) != other.pieces.get(place));
    let word = |place: &String| format!("{place}={}", own.pieces.get(place).map_or("", String::as_str));
    format!("It has `{}`.", cut_short(differing.map(word)))
}

/// What only this side allows, and why it refuses the first action that only the other does.
fn choices(
    diff: &DiffResult,
    side: usize,
    position: &Position,
    [own, other]: [&VisibleState; 2],
) -> Vec<String> {
    let (game, mut sentences) = (position.game(), Vec::new());
    let more = cut_short(own.legal.difference(&other.legal).cloned());
    if !more.is_empty() {
        sentences.push(format!("It allows {more}."));
    }
    if let Some(text) = other.legal.difference(&own.legal).next() {
        sentences.push(format!("It refuses {text}."));
        if let Ok(action) = game.read_action(text) {
            let words = Words::new(game, Language::English);
            sentences.extend(words.explain(position, action, &diff.sides[side].loaded.sources).sentences);
        }
    }
    sentences
}
