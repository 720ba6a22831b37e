//! The words that could stand at the cursor.

use std::collections::BTreeMap;

use rules_check::{BUILT_IN_WORDS, DIRECTION_WORDS, PROPERTY_WORDS, SymbolKind};
use rules_format::Library;
use rules_syntax::{CLAUSE_WORDS, EFFECT_WORDS, MOTION_WORDS, RESERVED_WORDS};
use serde::Serialize;
use ts_rs::TS;

use crate::cursor::{Cursor, CursorContext};
use crate::document::Document;
use crate::model::Model;
use crate::{keys, keywords};

/// Any of the items may replace the text from `start` to `end`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Completions {
    pub start: usize,
    pub end: usize,
    pub items: Vec<Completion>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Completion {
    pub label: String,
    pub insert: String,
    pub kind: CompletionKind,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum CompletionKind {
    /// A word of the law, or a truth value.
    Keyword,
    /// A name that the game declares.
    Variable,
    /// A key of the format.
    Property,
    /// A paragraph.
    Reference,
    File,
}

/// Each word with its kind and a line about it.
#[derive(Default)]
pub struct CompletionItems(pub BTreeMap<String, (CompletionKind, String)>);

impl CompletionItems {
    fn add(&mut self, word: &str, kind: CompletionKind, detail: &str) {
        self.0.entry(word.to_owned()).or_insert((kind, detail.replace('`', "")));
    }

    fn keywords<'a>(&mut self, words: impl IntoIterator<Item = &'a str>) {
        for word in words {
            self.add(
                word,
                CompletionKind::Keyword,
                keywords::meaning(word).or(keywords::property(word)).unwrap_or(""),
            );
        }
    }

    /// With no `kinds`, all.
    fn names(&mut self, model: &Model, kinds: &[SymbolKind]) {
        for symbol in model.symbols.iter().filter(|symbol| kinds.is_empty() || kinds.contains(&symbol.kind)) {
            self.add(&symbol.name, CompletionKind::Variable, symbol.kind.describe());
        }
    }

    fn phrases(&mut self, model: &Model) {
        use SymbolKind::{Colour, Definition, Kind, Option, Variable, Zone};
        self.names(model, &[Option, Colour, Kind, Zone, Definition, Variable]);
        for (option, spec) in model.ruleset.options.iter() {
            for value in spec.values.iter().filter(|value| rules_syntax::is_name(&value.value)) {
                self.add(&value.value, CompletionKind::Variable, &format!("a value of {}", option.value));
            }
        }
        self.keywords(BUILT_IN_WORDS.iter().chain(PROPERTY_WORDS).map(|&(word, _)| word));
        self.keywords(RESERVED_WORDS.iter().chain(MOTION_WORDS).copied());
    }

    fn law(&mut self, model: &Model, before: &str) {
        let spaced = before.replace(',', " , ").replace(['[', '('], " ( ").replace([']', ')'], " ) ");
        let words: Vec<&str> = spaced.split_whitespace().collect();
        let count = |sign| words.iter().filter(|&&word| word == sign).count();
        let is_direction = |word: &str| DIRECTION_WORDS.iter().any(|&(known, ..)| known == word);
        let way = words.iter().rposition(|&word| !is_direction(word) && !["(", ","].contains(&word));
        let wants_direction = matches!(
            words[..way.map_or(0, |last| last + 1)],
            [.., "step" | "slide" | "seek" | "roam"] | [.., "jump", _]
        );
        match words[..] {
            [] => self.keywords(CLAUSE_WORDS.iter().copied()),
            ["define" | "measure"] => {}
            ["remember"] => self.keywords(["positions"]),
            ["define" | "remember", name] if name != "positions" => self.keywords(["as"]),
            ["remember", _, "as"] => self.keywords([
                "number", "truth", "cell", "cells", "piece", "pieces", "kind", "colour", "player",
            ]),
            ["measure", _] => self.keywords(["after", "before"]),
            ["when"] => self.keywords(["stuck"]),
            ["draw"] | ["waive", _] => self.keywords(["when"]),
            ["widen"] => self.names(model, &[SymbolKind::Definition]),
            ["allow"] | [.., "ask", _, "to"] => self.keywords(["move", "place", "remove", "pass"]),
            ["forbid"] => self.keywords(["move", "place", "play", "remove", "pass"]),
            ["prefer"] | [.., "can" | "cannot"] => self.keywords(["move", "place", "play", "remove"]),
            [.., "after"] => {
                self.keywords(["move", "place", "play", "remove", "pass", "capture", "throw", "turn"])
            }
            [.., "before" | "end"] => self.keywords(["turn"]),
            [.., "per"] => self.keywords(["turn", "player"]),
            [.., "cancel"] => self.keywords(["throw"]),
            [.., "forget"] => self.keywords(["positions"]),
            [.., "do" | ",", "throw" | "play"] => self.keywords(["again"]),
            [.., "set"] => self.names(model, &[SymbolKind::Variable]),
            [.., "do"] => self.keywords(EFFECT_WORDS.iter().copied()),
            [.., ","] if count("do") > 0 && count("(") == count(")") => {
                self.keywords(EFFECT_WORDS.iter().copied())
            }
            [.., last, "by"] if last != "rank" => self.keywords(MOTION_WORDS.iter().copied()),
            [.., last] if wants_direction => {
                self.keywords(DIRECTION_WORDS.iter().map(|&(word, ..)| word));
                self.keywords(
                    ["when", "then", "do", "over", "from"].into_iter().filter(|_| is_direction(last)),
                );
            }
            _ => self.phrases(model),
        }
    }

    fn files(&mut self, document: &Document, neighbours: &[String]) {
        const BESIDE: &str = "a file beside this one";
        neighbours.iter().for_each(|name| self.add(name, CompletionKind::File, BESIDE));
        for name in document.names(Some(&document.file())) {
            let detail = if document.shipped(&name).is_some() { "a shipped file" } else { BESIDE };
            self.add(&name, CompletionKind::File, detail);
        }
    }
}

pub fn completions(
    cursor: &Cursor,
    model: &Model,
    document: &Document,
    neighbours: impl FnOnce() -> Vec<String>,
) -> CompletionItems {
    use SymbolKind::{Colour, Kind, Measure, Option, Variable, Zone};
    let mut completions = CompletionItems::default();
    match cursor.context {
        CursorContext::Key => keys::under(&cursor.path())
            .into_iter()
            .for_each(|(key, about)| completions.add(key, CompletionKind::Property, about)),
        CursorContext::Law => completions.law(model, &cursor.before),
        CursorContext::Phrase => completions.phrases(model),
        CursorContext::Name => completions.names(
            model,
            match cursor.path()[..] {
                ["setup"] | ["equipment", "pieces"] => &[Kind],
                ["words"] => &[Kind, Colour, Zone, Measure],
                ["options"] | [.., "examples", "set"] => &[Option],
                ["equipment", "marks" | "zones" | "tracks"] => &[Zone],
                ["equipment", "fen", ..] => &[Variable],
                [_, "examples", "from" | "then"] => &[Colour, Kind, Variable],
                [_, "examples", "play" | "legal" | "only" | "refused"] => &[Kind],
                _ => &[Colour],
            },
        ),
        CursorContext::Paragraph => {
            for paragraph in &model.ruleset.paragraphs {
                let about = format!("§{} {}", paragraph.id.value, model.text(&paragraph.text));
                completions.add(&paragraph.name.value, CompletionKind::Reference, &about.replace('\n', " "));
            }
        }
        CursorContext::File => completions.files(document, &neighbours()),
        CursorContext::Truth => {
            ["true", "false"].into_iter().for_each(|word| completions.add(word, CompletionKind::Keyword, ""))
        }
        CursorContext::Prose => {}
    }
    completions
}
