//! A paragraph's examples, as pictures of what the interpreter made of them.

use std::collections::BTreeMap;

use examples::{ExampleResult, ExampleStatus, Expectation, Run};
use i18n::tr;
use interpreter::{Action, Chosen, Position, Stage};
use notation::Notation;
use pictures::{AnnotationStyle, Picture};
use render::{TextBoard, Words, capital};

use crate::Contents;
use crate::block::{Block, Figure, FigureKind, listed};

/// With more actions played than this, arrows would hide the board.
const MAX_ARROWS: usize = 6;
/// A longer list of actions in words is cut short, since the picture shows them all.
const MAX_IN_WORDS: usize = 6;

/// Only an example that holds under the options in force is drawn. The others are counted, beside the law.
pub(crate) fn blocks(words: &Words, run: &Run, paragraph: usize, contents: Contents) -> Vec<Block> {
    let (mut figures, mut left_out) = (Vec::new(), BTreeMap::<String, usize>::new());
    for result in run.results.iter().filter(|result| result.paragraph == paragraph) {
        let positions = result.playthrough.before.as_ref().zip(result.playthrough.after.as_ref());
        let reason = match (&result.status, positions) {
            (ExampleStatus::Passed, Some((before, after)))
                if before.game().options() == words.game.options() =>
            {
                let title = run.example(result).text.as_ref().map(|text| words.text(text));
                figures.push(figure(words, contents, title.unwrap_or_default(), result, before, after));
                continue;
            }
            (ExampleStatus::Overturned(layer), _) => {
                let name = words.text(&run.rules().layers[*layer].title);
                tr!(words.language, "booklet-examples-overturned", title = name)
            }
            (ExampleStatus::Failed, _) => tr!(words.language, "booklet-examples-failing"),
            _ => tr!(words.language, "booklet-examples-for-others"),
        };
        *left_out.entry(reason).or_default() += 1;
    }
    let mut blocks = Vec::new();
    if !figures.is_empty() {
        blocks.push(Block::Figures(FigureKind::Example, figures));
    }
    if contents.law && !left_out.is_empty() {
        let reasons = listed(left_out.iter().map(|(reason, count)| format!("{reason} ({count})")));
        blocks.push(Block::Aside(tr!(words.language, "booklet-examples-not-shown", reasons = reasons)));
    }
    blocks
}

fn figure(
    words: &Words,
    contents: Contents,
    title: String,
    result: &ExampleResult,
    before: &Position,
    after: &Position,
) -> Figure {
    let (played, checks) = (&result.playthrough.played, &result.playthrough.checks);
    let mut caption = describe_actions(words, contents, before, played);
    // After a final throw, the status would only repeat it.
    if !matches!(played.last(), Some(Action::Roll(_))) || after.stage() != Stage::Choose {
        caption.push(words.status(after));
    }

    let has_reserve = [before, after].into_iter().any(|position| Picture::of(position).has_reserve());
    let picture = |position| {
        let picture = contents.worded(words, Picture::of(position));
        if has_reserve { picture } else { picture.without_reserve() }
    };
    let (mut last, mut lists) = (picture(after), Vec::<(&str, Vec<Action>)>::new());
    for check in checks {
        let (label, actions, tone) = match &check.expectation {
            Expectation::Legal(action) => ("booklet-allowed", vec![*action], AnnotationStyle::Legal),
            Expectation::Only(all) => ("booklet-only", all.clone(), AnnotationStyle::Legal),
            Expectation::Refused(action) => ("booklet-not-allowed", vec![*action], AnnotationStyle::Refused),
            Expectation::Word { .. } | Expectation::ToAct(_) | Expectation::Result(_) => continue,
        };
        last = actions.iter().fold(last, |picture, &action| picture.action(action, tone));
        match lists.last_mut() {
            Some((same, earlier)) if *same == label => earlier.extend(actions),
            _ => lists.push((label, actions)),
        }
    }
    let lists = lists.iter().filter(|(_, actions)| !actions.is_empty());
    caption.extend(lists.map(|(label, actions)| {
        let shown = if contents.law { actions.len() } else { MAX_IN_WORDS };
        let names = actions.iter().take(shown).map(|&action| action_name(words, contents, after, action));
        let names = names.chain((actions.len() > shown).then(|| "…".into()));
        tr!(words.language, label, actions = contents.list(names)).replace("….", "…")
    }));

    let mut pictures = vec![last];
    if before.stacks() != after.stacks() || before.reserve() != after.reserve() {
        let arrows = played.iter().filter(|action| !matches!(action, Action::Roll(_))).take(MAX_ARROWS);
        pictures.insert(
            0,
            arrows.fold(picture(before), |picture, &action| picture.action(action, AnnotationStyle::Note)),
        );
    }
    Figure {
        title,
        pictures,
        drawing: TextBoard::new(&words.game, words.language, false).without_legend().draw(before),
        caption,
        description: Vec::new(),
    }
}

/// Each player's actions in runs, with what followed from them.
fn describe_actions(words: &Words, contents: Contents, before: &Position, played: &[Action]) -> Vec<String> {
    let (mut sentences, mut position, mut run) = (Vec::new(), before.clone(), Vec::new());
    for (index, &action) in played.iter().enumerate() {
        let Ok(next) = position.after(action) else { break };
        run.push(action_name(words, contents, &position, action));
        let events = words.narrate(&next);
        if !events.is_empty() || next.to_act() != position.to_act() || index + 1 == played.len() {
            let who = capital(&words.player(position.to_act().unwrap_or_default()));
            sentences.push(format!("{who}: {}.", contents.list(run.drain(..))));
            sentences.extend(events.into_iter().map(|event| event.sentence));
        }
        position = next;
    }
    sentences
}

/// `position` is the one in which it is played.
fn action_name(words: &Words, contents: Contents, position: &Position, action: Action) -> String {
    match action {
        Action::Choose(_) if !contents.law => {
            tr!(words.language, "booklet-action-choose", choice = words.action(position, action))
        }
        _ if !contents.law => words.action(position, action),
        Action::Roll(outcome) => {
            tr!(words.language, "booklet-action-throw", throw = words.game.show_outcome(outcome))
        }
        Action::Place { kind, to } => {
            tr!(
                words.language,
                "booklet-action-place",
                kind = words.kind(kind),
                cell = words.game.cell_name(to)
            )
        }
        Action::Remove { cell } => {
            tr!(words.language, "booklet-action-remove", cell = words.game.cell_name(cell))
        }
        Action::Move { from, to, promotion: Some(kind), detail } => {
            let way = words.game.show_action(Action::Move { from, to, promotion: None, detail });
            format!("{way}={}", words.kind(kind))
        }
        Action::Choose(chosen) => {
            let cell = if let Chosen::Cell(cell) = chosen { words.game.cell_name(cell) } else { "" };
            tr!(
                words.language,
                "booklet-action-choose",
                choice = words.action_note(action).unwrap_or(cell.into())
            )
        }
        Action::Pass => tr!(words.language, "booklet-action-pass"),
        _ => words.game.show_action(action),
    }
}
