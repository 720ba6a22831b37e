use rules_diff::{Entry, ParagraphChange, Parting, View};
use serde_json::{Value, json};

use super::Compared;

pub(super) fn report(compared: &Compared) -> Value {
    let Compared { written, search, arguments, .. } = compared;
    let entries = |entries: &[Entry]| -> Value {
        entries.iter().map(|Entry { key, values: [a, b] }| json!({"name": key, "a": a, "b": b})).collect()
    };
    json!({
        "a": arguments[0],
        "b": arguments[1],
        "options": entries(&written.options),
        "equipment": entries(&written.equipment),
        "paragraphs": written.paragraphs.iter().map(|it| paragraph(compared, it)).collect::<Value>(),
        "parting": search.parting.as_ref().map(|it| parting(compared, it)),
        "searched": {
            "depth": search.depth,
            "exhaustive": search.is_exhaustive,
            "games": search.games,
            "actions": search.actions,
        },
    })
}

fn paragraph(compared: &Compared, change: &ParagraphChange) -> Value {
    let [a, b] = [0, 1].map(|side| {
        let paragraph = &compared.sides[side].game.rulebook().ruleset.paragraphs[change.indices[side]?];
        let text = paragraph.text.get(rules_format::Language::English);
        Some(json!({"id": paragraph.id.value, "text": text, "own_clauses": change.clauses[side]}))
    });
    json!({"name": change.name, "differs": change.keys, "a": a, "b": b})
}

fn parting(compared: &Compared, parting: &Parting) -> Value {
    let [a, b] = [0, 1].map(|side| {
        let command = compared.command(side, &parting.line);
        match &parting.reached[side] {
            Ok(position) => {
                let View { to_act, legal, places, .. } = View::of(position);
                let result = to_act.is_none().then_some(places);
                let position = position.to_string();
                json!({"command": command, "position": position, "to_act": to_act, "legal": legal, "result": result})
            }
            Err(fault) => json!({"command": command, "fault": fault.to_string()}),
        }
    });
    json!({
        "actions": parting.line,
        "shortest": compared.search.is_shortest(),
        "differs": parting.difference.name(),
        "a": a,
        "b": b,
    })
}
