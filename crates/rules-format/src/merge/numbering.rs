use std::collections::HashMap;

use diagnostics::{Code, Diagnostic, Span, Text};

use super::Layers;
use super::paragraphs::MergedParagraph;
use crate::errors::ErrorList;

/// Refuses an id that is used twice. Gives a paragraph with none the first free number that is higher
/// than those of the paragraphs written before it.
pub(super) fn number(merged: &mut [MergedParagraph], layers: &Layers, errors: &mut ErrorList) {
    let mut taken: HashMap<String, Span> = HashMap::new();
    for item in merged.iter_mut().filter(|item| item.removed_at.is_none()) {
        let id = &mut item.paragraph.id;
        match taken.get(&id.value) {
            _ if id.value.is_empty() => {}
            None => _ = taken.insert(id.value.clone(), id.span),
            Some(&other) => {
                let mut places = [other, id.span].map(|span| (layers.layer_at(span), span));
                places.sort();
                let [(first_layer, first), (second_layer, second)] = places;
                // A clash between two overlays is no error: the later one is numbered afresh.
                if first_layer == second_layer || first_layer < layers.first_overlay {
                    let message = format!("two paragraphs have the id `{}`", id.value);
                    let diagnostic =
                        Diagnostic::error(Code::DuplicateId, second, message).label(first, "the other one");
                    errors.push(diagnostic.help("change it, or leave it out to get the next free number"));
                }
                id.value.clear();
            }
        }
    }
    let mut highest: u64 = 0;
    for MergedParagraph { paragraph, .. } in merged {
        if paragraph.id.value.is_empty() {
            highest += 1;
            while taken.contains_key(&highest.to_string()) {
                highest += 1;
            }
            paragraph.id =
                Text { value: highest.to_string(), span: paragraph.name.span, anchors: Vec::new() };
        } else {
            let digits = paragraph.id.value.split(|c: char| !c.is_ascii_digit()).next();
            highest = highest.max(digits.and_then(|digits| digits.parse::<u32>().ok()).map_or(0, u64::from));
        }
    }
}
