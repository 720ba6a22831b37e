//! A paragraph's examples, as pictures of what the interpreter made of them.

use std::collections::BTreeMap;

use diagnostics::printable;
use examples::{Expectation, Outcome, Run, Status};
use interpreter::{Action, Position, Stage};
use pictures::{Picture, Tone};
use render::{TextBoard, Words};

use crate::block::{Block, Figure, FigureKind, capital, listed};

/// With more actions played than this, arrows would hide the board.
const ARROWS: usize = 6;

/// Only an example that holds under the options in force is drawn. The others are counted.
pub(crate) fn blocks(words: &Words, run: &Run, paragraph: usize) -> Vec<Block> {
    let (mut figures, mut left_out) = (Vec::new(), BTreeMap::<String, usize>::new());
    for outcome in run.outcomes.iter().filter(|outcome| outcome.paragraph == paragraph) {
        let scene = outcome.trial.before.as_ref().zip(outcome.trial.after.as_ref());
        let reason = match (&outcome.status, scene) {
            (Status::Passed, Some((before, after))) if before.game().options() == words.game.options() => {
                let title = run.example(outcome).text.as_ref().map(|text| words.text(text));
                figures.push(figure(words, title.unwrap_or_default(), outcome, before, after));
                continue;
            }
            (Status::Overturned(layer), _) => {
                let name = printable(&run.rules().layers[*layer].name);
                format!("{} {name}", words.pick("overturned by", "zrušené pravidlami"))
            }
            (Status::Failed, _) => words.pick("failing", "neplatné").into(),
            _ => words.pick("for other options or house rules", "pre iné voľby alebo domáce pravidlá").into(),
        };
        *left_out.entry(reason).or_default() += 1;
    }
    let mut blocks = Vec::new();
    if !figures.is_empty() {
        blocks.push(Block::Figures(FigureKind::Example, figures));
    }
    if !left_out.is_empty() {
        let reasons = listed(left_out.iter().map(|(reason, count)| format!("{reason} ({count})")));
        blocks.push(Block::Aside(format!(
            "{} {reasons}.",
            words.pick("Examples not shown:", "Vynechané príklady:")
        )));
    }
    blocks
}

fn figure(words: &Words, title: String, outcome: &Outcome, before: &Position, after: &Position) -> Figure {
    let (played, checks) = (&outcome.trial.played, &outcome.trial.checks);
    let mut caption = story(words, before, played);
    // A throw that waits to be played has just been told.
    if !matches!(played.last(), Some(Action::Roll(_))) || after.stage() != Stage::Choose {
        caption.push(words.status(after));
    }

    let has_reserve = !before.reserve().is_empty() || !after.reserve().is_empty();
    let picture =
        |position| if has_reserve { Picture::of(position) } else { Picture::of(position).without_reserve() };
    let (mut last, mut lists) = (picture(after), Vec::<(&str, Vec<Action>)>::new());
    for check in checks {
        let (label, actions, tone) = match &check.expectation {
            Expectation::Legal(action) => (words.pick("Allowed", "Dovolené"), vec![*action], Tone::Legal),
            Expectation::Only(all) => (words.pick("Only", "Dovolené je len"), all.clone(), Tone::Legal),
            Expectation::Refused(action) => {
                (words.pick("Not allowed", "Zakázané"), vec![*action], Tone::Refused)
            }
            Expectation::Word { .. } | Expectation::ToAct(_) | Expectation::Result(_) => continue,
        };
        last = actions.iter().fold(last, |picture, &action| picture.action(action, tone));
        match lists.last_mut() {
            Some((same, earlier)) if *same == label => earlier.extend(actions),
            _ => lists.push((label, actions)),
        }
    }
    let lists = lists.iter().filter(|(_, actions)| !actions.is_empty());
    caption.extend(lists.map(|(label, actions)| format!("{label}: {}.", said(words, actions))));

    let mut pictures = vec![last];
    if before.stacks() != after.stacks() || before.reserve() != after.reserve() {
        let arrows = played.iter().filter(|action| !matches!(action, Action::Roll(_))).take(ARROWS);
        pictures
            .insert(0, arrows.fold(picture(before), |picture, &action| picture.action(action, Tone::Note)));
    }
    Figure {
        title,
        pictures,
        drawing: TextBoard::new(&words.game, words.language, false).draw(before),
        caption,
    }
}

/// Each player's actions in runs, with what followed from them.
fn story(words: &Words, before: &Position, played: &[Action]) -> Vec<String> {
    let (mut sentences, mut position, mut told) = (Vec::new(), before.clone(), 0);
    for (index, &action) in played.iter().enumerate() {
        let Ok(next) = position.after(action) else { break };
        let events = words.narrate(&next);
        if !events.is_empty() || next.to_act() != position.to_act() || index + 1 == played.len() {
            let who = capital(&words.player(position.to_act().unwrap_or(0)));
            sentences.push(format!("{who}: {}.", said(words, &played[told..=index])));
            sentences.extend(events.into_iter().map(|event| event.sentence));
            told = index + 1;
        }
        position = next;
    }
    sentences
}

fn said(words: &Words, actions: &[Action]) -> String {
    listed(actions.iter().map(|&action| match action {
        Action::Roll(outcome) => {
            format!("{} {}", words.pick("throw", "hod"), words.game.show_outcome(outcome))
        }
        Action::Place { kind, to } => {
            format!("{} {} {}", words.kind(kind), words.pick("on", "na"), words.game.cell_name(to))
        }
        Action::Remove { cell } => {
            format!("{} {}", words.pick("remove", "odobrať"), words.game.cell_name(cell))
        }
        Action::Move { from, to, promotion: Some(kind) } => {
            let way = words.game.show_action(Action::Move { from, to, promotion: None });
            format!("{way}={}", words.kind(kind))
        }
        Action::Pass => words.pick("pass", "vynechať").into(),
        _ => words.game.show_action(action),
    }))
}
