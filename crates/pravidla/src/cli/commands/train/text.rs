//! The findings, for people.

use bots::{Search, Training};
use interpreter::{Cell, Player};
use notation::Notation;
use render::{Words, width, wrap};

use super::{Lesson, influences, points};

const CELLS_SHOWN: usize = 6;
const INFLUENCES_SHOWN: usize = 6;
/// Anything that changes the chance of winning by fewer points is left out.
const LEAST_POINTS: f64 = 0.3;
/// With fewer games that somebody won, the findings are mostly what was assumed before any.
const FEW_GAMES: u32 = 100;

pub fn show(lesson: &Lesson, words: &Words, training: Training) -> String {
    let scale = words.pick(
        "A point is one win in a hundred even games, between players who look one action ahead.",
        "Bod je jedna výhra zo sto vyrovnaných hier medzi hráčmi, ktorí myslia na jeden ťah dopredu.",
    );
    let advice = match training {
        Training::Long => words.pick(
            "Add `--trained` to `play`, `best` or `sim`, and the bots play with this.",
            "S `--trained` pri `play`, `best` alebo `sim` hrajú roboty s tým, čo sa naučili.",
        ),
        _ => words.pick("Without `--short` the figures are surer.", "Bez `--short` sú čísla spoľahlivejšie."),
    };
    let closing = format!("{}\n{}", wrap(scale, "", ""), wrap(advice, "", ""));
    let sections =
        [summary(lesson, words), pieces(lesson, words), cells(lesson, words), others(lesson, words), closing];
    Vec::from_iter(sections.into_iter().filter(|section| !section.is_empty())).join("\n\n")
}

fn decimal(text: String, words: &Words) -> String {
    text.replace('.', words.pick(".", ","))
}

fn signed(log_odds: f32, words: &Words) -> String {
    decimal(format!("{:+.1}", points(log_odds)), words)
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
    let played = words.pick(
        format!("{title}: the bot played {games} games against itself, and {decided} had a winner."),
        format!("{title}: počet hier robota proti sebe je {games}, z toho s víťazom {decided}."),
    );
    let search =
        match Search::for_game(model) {
            Search::AlphaBeta => words
                .pick("It will look ahead by alpha-beta search.", "Dopredu bude myslieť metódou alfa-beta."),
            Search::Expectation => words
                .pick("It will try each action against many throws.", "Každý ťah vyskúša s mnohými hodmi."),
            _ => words.pick(
                "It will choose by random games, since what it learnt is a poor guide here.",
                "Vyberať bude podľa náhodných hier, lebo naučené tu pomáha málo.",
            ),
        };
    let doubt = words.pick(
        " That is too few results, so what follows is little more than a guess.",
        " To je primálo výsledkov, takže nasledujúce čísla sú len odhad.",
    );
    wrap(&format!("{played}{} {search}", if learnt.decided < FEW_GAMES { doubt } else { "" }), "", "")
}

fn pieces(Lesson { findings, unit, .. }: &Lesson, words: &Words) -> String {
    let title = match unit.map(|(kind, _)| words.kind(kind)) {
        Some(unit) => words.pick(
            format!("What each piece is worth, if the {unit} is 1"),
            format!("Hodnota figúrok, ak {unit} má hodnotu 1"),
        ),
        None => words.pick("What each piece is worth", "Hodnota figúrok").into(),
    };
    let row = |&(kind, worth): &(_, f32)| {
        let units =
            unit.map(|(_, unit)| decimal(format!("{:4.1}  ", worth / unit), words)).unwrap_or_default();
        (words.kind(kind), format!("{units}{:>5} {}", signed(worth, words), words.pick("points", "bodu")))
    };
    let vital = words.pick("the game depends on it", "závisí od nej hra");
    let royal = findings.royal.iter().map(|&kind| (words.kind(kind), vital.to_owned()));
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
    let best = list(words.pick("best", "najlepšie"), 1.0, &mut findings.cells.iter());
    let worst = list(words.pick("worst", "najhoršie"), -1.0, &mut findings.cells.iter().rev());
    let who = words.player(Player::new(0));
    let title = words.pick(
        format!("Cells that matter to {who}, in points beyond the average cell"),
        format!("Dôležité políčka pre hráča „{who}“, v bodoch oproti priemernému"),
    );
    table(&title, best.into_iter().chain(worst).collect())
}

fn others(Lesson { findings, .. }: &Lesson, words: &Words) -> String {
    let notable = findings.influences.iter().filter(|&&(_, effect)| points(effect).abs() >= LEAST_POINTS);
    let row =
        |&(it, effect)| (format!("{:>5}", signed(effect, words)), influences::describe(it, findings, words));
    let title = words.pick(
        "What else counts, in points for a usual difference between the players",
        "Na čom ešte záleží, v bodoch za obvyklý rozdiel medzi hráčmi",
    );
    table(title, notable.take(INFLUENCES_SHOWN).map(row).collect())
}
