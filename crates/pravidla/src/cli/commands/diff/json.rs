use notation::{Diagnose, PositionText};
use rules_diff::{Divergence, EntryDiff, ParagraphChange, VisibleState};
use serde_json::{Value, json};

use super::DiffResult;

pub(super) fn report(diff: &DiffResult) -> Value {
    let DiffResult { rulebooks, search, arguments, .. } = diff;
    let entries = |entries: &[EntryDiff]| -> Value {
        entries.iter().map(|EntryDiff { key, values: [a, b] }| json!({"name": key, "a": a, "b": b})).collect()
    };
    json!({
        "a": arguments[0],
        "b": arguments[1],
        "options": entries(&rulebooks.options),
        "equipment": entries(&rulebooks.equipment),
        "paragraphs": rulebooks.paragraphs.iter().map(|it| paragraph(diff, it)).collect::<Value>(),
        "parting": search.divergence.as_ref().map(|it| divergence(diff, it)),
        "searched": {
            "depth": search.depth,
            "exhaustive": search.is_exhaustive,
            "games": search.games,
            "actions": search.actions,
        },
    })
}

fn paragraph(diff: &DiffResult, change: &ParagraphChange) -> Value {
    let [a, b] = [0, 1].map(|side| {
        let game = &diff.sides[side].game;
        let paragraph = &game.rulebook().ruleset.paragraphs[change.indices[side]?];
        let text = render::Words::new(game, render::Language::English).text(&paragraph.text);
        Some(json!({"id": paragraph.id.value, "text": text, "own_clauses": change.clauses[side]}))
    });
    json!({"name": change.name, "differs": change.keys, "a": a, "b": b})
}

fn divergence(diff: &DiffResult, divergence: &Divergence) -> Value {
    let [a, b] = [0, 1].map(|side| {
        let command = diff.command(side, &divergence.line);
        match &divergence.reached[side] {
            Ok(position) => {
                let VisibleState { to_act, legal, places, .. } = VisibleState::of(position);
                let result = to_act.is_none().then_some(places);
                let position = position.text();
                json!({"command": command, "position": position, "to_act": to_act, "legal": legal, "result": result})
            }
            Err(error) => json!({"command": command, "fault": error.message()}),
        }
    });
    json!({
        "actions": divergence.line,
        "shortest": diff.search.is_shortest(),
        "differs": divergence.difference.name(),
        "a": a,
        "b": b,
    })
}
