//! The findings, for people.

use bots::{Search, Training};
use i18n::tr;
use interpreter::{Cell, Player};
use notation::Notation;
use render::{Words, width, wrap};

use super::{Lesson, influences, points};
use crate::numbers::with_decimal_mark;

const CELLS_SHOWN: usize = 6;
const INFLUENCES_SHOWN: usize = 6;
/// Anything that changes the chance of winning by fewer points is left out.
const LEAST_POINTS: f64 = 0.3;
/// With fewer games that somebody won, the findings are mostly what was assumed before any.
const FEW_GAMES: u32 = 100;

pub fn show(lesson: &Lesson, words: &Words, training: Training) -> String {
    let scale = tr!(words.language, "train-scale");
    let advice = match training {
        Training::Long => tr!(words.language, "train-use"),
        _ => tr!(words.language, "train-short"),
    };
    let closing = format!("{}\n{}", wrap(&scale, "", ""), wrap(&advice, "", ""));
    let sections =
        [summary(lesson, words), pieces(lesson, words), cells(lesson, words), others(lesson, words), closing];
    Vec::from_iter(sections.into_iter().filter(|section| !section.is_empty())).join("\n\n")
}

fn signed(log_odds: f32, words: &Words) -> String {
    with_decimal_mark(&format!("{:+.1}", points(log_odds)), words.language)
}

/// A title, and rows whose first column is as wide as the widest.
fn table(title: &str, rows: Vec<(String, String)>) -> String {
    let Some(widest) = rows.iter().map(|(name, _)| width(name)).max() else { return String::new() };
    let row =
        |(name, rest): &(String, String)| format!("\n  {name}{}  {rest}", " ".repeat(widest - width(name)));
    wrap(title, "", "") + &String::from_iter(rows.iter().map(row))
}

fn summary(Lesson { model, .. }: &Lesson, words: &Words) -> String {
    let (learnt, title) = (model.learnt(), words.title());
    let [games, decided] = [learnt.games, learnt.decided].map(|count| words.count(count as usize));
    let played = tr!(words.language, "train-played", title = title, games = games, decided = decided);
    let search = match Search::for_game(model) {
        Search::AlphaBeta => tr!(words.language, "train-alpha-beta"),
        Search::Expectation => tr!(words.language, "train-expectation"),
        _ => tr!(words.language, "train-random-games"),
    };
    let doubt = tr!(words.language, "train-few-results");
    let sentences = [Some(played), (learnt.decided < FEW_GAMES).then_some(doubt), Some(search)];
    wrap(&Vec::from_iter(sentences.into_iter().flatten()).join(" "), "", "")
}

fn pieces(Lesson { findings, unit, .. }: &Lesson, words: &Words) -> String {
    let title = match unit.map(|(kind, _)| words.kind(kind)) {
        Some(unit) => tr!(words.language, "train-worth-in-units", unit = unit),
        None => tr!(words.language, "train-worth"),
    };
    let row = |&(kind, worth): &(_, f32)| {
        let units = unit
            .map(|(_, unit)| with_decimal_mark(&format!("{:4.1}  ", worth / unit), words.language))
            .unwrap_or_default();
        let points = format!("{:>5}", signed(worth, words));
        (words.kind(kind), units + &tr!(words.language, "train-points", points = points))
    };
    let vital = tr!(words.language, "train-royal");
    let royal = findings.royal.iter().map(|&kind| (words.kind(kind), vital.clone()));
    table(&title, findings.worth.iter().map(row).chain(royal).collect())
}

fn cells(Lesson { findings, .. }: &Lesson, words: &Words) -> String {
    let list = |label: &str, sign: f64, cells: &mut dyn Iterator<Item = &(Cell, f32)>| {
        let notable = cells.take(CELLS_SHOWN).filter(|&&(_, worth)| sign * points(worth) >= LEAST_POINTS);
        let shown: Vec<_> = notable
            .map(|&(cell, it)| format!("{} {}", words.game.cell_name(cell), signed(it, words)))
            .collect();
        (!shown.is_empty()).then(|| (label.to_owned(), shown.join("  ")))
    };
    let best = list(&tr!(words.language, "train-best-cells"), 1.0, &mut findings.cells.iter());
    let worst = list(&tr!(words.language, "train-worst-cells"), -1.0, &mut findings.cells.iter().rev());
    let who = words.player(Player::new(0));
    let title = tr!(words.language, "train-cells", player = who);
    table(&title, best.into_iter().chain(worst).collect())
}

fn others(Lesson { findings, .. }: &Lesson, words: &Words) -> String {
    let notable = findings.influences.iter().filter(|&&(_, effect)| points(effect).abs() >= LEAST_POINTS);
    let row =
        |&(it, effect)| (format!("{:>5}", signed(effect, words)), influences::describe(it, findings, words));
    let title = tr!(words.language, "train-influences");
    table(&title, notable.take(INFLUENCES_SHOWN).map(row).collect())
}
