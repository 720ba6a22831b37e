//! The rule file that a filled sentence makes.

use std::collections::BTreeMap;

use interpreter::Game;
use rules_format::Language;
use serde::Serialize;

use crate::filling::Filling;
use crate::marks::Mark;
use crate::offer::{first_paragraph, has_paragraph, has_stuck_rule};
use crate::template::capital;
use crate::{Recipe, RecipeError, RecipeExample, cells, limits};

pub(crate) struct Overlay<'a> {
    pub filling: Filling<'a>,
    pub mark: Mark,
    pub file: File,
}

#[derive(Serialize)]
pub(crate) struct File {
    format: u32,
    pub overlay: String,
    title: Translated,
    #[serde(skip_serializing_if = "Option::is_none")]
    about: Option<Translated>,
    pub fits: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub overturns: Vec<String>,
    /// Always written: with no key, each overturned paragraph would count as amended.
    pub amends: Vec<String>,
    #[serde(skip_serializing_if = "Equipment::is_empty")]
    equipment: Equipment,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    words: BTreeMap<String, Translated>,
    pub add: [Paragraph; 1],
}

#[derive(Clone, PartialEq, Serialize)]
struct Translated {
    en: String,
    sk: String,
}

#[derive(Default, Serialize)]
struct Equipment {
    zones: BTreeMap<String, String>,
    marks: BTreeMap<String, ZoneMark>,
}

#[derive(Serialize)]
struct ZoneMark {
    paint: String,
    sign: char,
}

#[derive(PartialEq, Serialize)]
pub(crate) struct Paragraph {
    name: String,
    text: Translated,
    #[serde(skip_serializing_if = "Translated::is_empty")]
    ruling: Translated,
    #[serde(skip_serializing_if = "Option::is_none")]
    before: Option<String>,
    law: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub examples: Vec<serde_yaml::Mapping>,
}

impl<'a> Overlay<'a> {
    /// It fits only this game, and has no examples and no `overturns` yet.
    pub fn new(game: &'a Game, name: &str, recipe: &Recipe) -> Result<Self, RecipeError> {
        let filling = Filling::exactly(game, &recipe.sentence, &recipe.blanks)?;
        if !is_free_name(game, name) {
            return Err(RecipeError::BadName);
        }
        recipe.validate(game)?;
        let (mark, rule) = (Mark::choose(game, name), law_name(name));
        let (mut equipment, mut words) = (Equipment::default(), BTreeMap::new());
        for filled in filling.cells() {
            let (zone, blank) = (format!("{rule}_{}", filled.name), filled.blank);
            let [red, green, blue] = mark.paint;
            let paint = format!("#{red:02x}{green:02x}{blue:02x}");
            equipment.zones.insert(zone.clone(), cells::zone(game, &filled.chosen));
            equipment.marks.insert(zone.clone(), ZoneMark { paint, sign: blank.sign.unwrap_or(mark.sign) });
            words.insert(zone, Translated::new(|it| filling.text(blank.legend.get(it), it, mark.sign)));
        }
        let paragraph = Paragraph::new(&filling, name, mark);
        let (text, typed) = (&paragraph.text, one_line(&recipe.title));
        let title = match typed.is_empty() {
            true => Translated {
                en: text.en.trim_end_matches('.').into(),
                sk: text.sk.trim_end_matches('.').into(),
            },
            false => Translated::new(|_| typed.clone()),
        };
        let file = File {
            format: 1,
            overlay: name.into(),
            title,
            about: (!typed.is_empty()).then(|| text.clone()),
            fits: vec![game.rulebook().ruleset.name.clone()],
            overturns: Vec::new(),
            amends: Vec::new(),
            equipment,
            words,
            add: [paragraph],
        };
        Ok(Overlay { filling, mark, file })
    }

    pub fn yaml(&self) -> String {
        serde_yaml::to_string(&self.file).unwrap_or_default()
    }
}

impl Paragraph {
    pub fn new(filling: &Filling, name: &str, mark: Mark) -> Paragraph {
        let pattern = filling.offer.pattern;
        let mut law = filling.law(&pattern.law, &law_name(name));
        if pattern.draws_if_stuck && !has_stuck_rule(filling.game) {
            law += "\nwhen stuck do draw";
        }
        let first = first_paragraph(filling.game).filter(|_| pattern.runs_first);
        Paragraph {
            name: name.into(),
            text: Translated::new(|it| capital(&filling.text(pattern.says.get(it), it, mark.sign))),
            ruling: Translated::new(|it| filling.ruling(it, mark.sign)),
            before: pattern.before.clone().or(first.map(String::from)),
            law: law.lines().filter(|line| !line.trim().is_empty()).flat_map(|line| [line, "\n"]).collect(),
            examples: Vec::new(),
        }
    }

    /// `on` is the game on which it was shown, if the overlay fits any other.
    pub fn add_example(&mut self, example: &RecipeExample, on: Option<&str>) {
        let texts = |entries: &[(&str, &str)]| -> Vec<(serde_yaml::Value, serde_yaml::Value)> {
            let entries = entries.iter().map(|&(key, text)| (key, one_line(text)));
            entries
                .filter(|(_, text)| !text.is_empty())
                .map(|(key, text)| (key.into(), text.into()))
                .collect()
        };
        let mut written = serde_yaml::Mapping::from_iter(texts(&[("on", on.unwrap_or_default())]));
        if !example.set.is_empty() {
            let set = example.set.iter().map(|(name, value)| (name.as_str().into(), value.as_str().into()));
            written.insert("set".into(), serde_yaml::Value::Mapping(set.collect()));
        }
        written.extend(texts(&[
            ("from", &example.from),
            ("play", &example.play.join(" ")),
            ("refused", example.refused.as_deref().unwrap_or_default()),
            ("then", example.then.as_deref().unwrap_or_default()),
        ]));
        self.examples.push(written);
    }
}

impl Translated {
    fn new(text: impl Fn(Language) -> String) -> Translated {
        Translated { en: one_line(&text(Language::English)), sk: one_line(&text(Language::Slovak)) }
    }

    fn is_empty(&self) -> bool {
        self.en.is_empty()
    }
}

impl Equipment {
    fn is_empty(&self) -> bool {
        self.zones.is_empty()
    }
}

/// Every text is shown on one line anyway, and readers of YAML do not agree on what ends one.
pub(crate) fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn is_free_name(game: &Game, name: &str) -> bool {
    (1..=limits::NAME_CHARS).contains(&name.chars().count())
        && name
            .split('-')
            .all(|word| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || c == '_'))
        && !has_paragraph(game, name)
        && !game.rulebook().ruleset.layers.iter().any(|layer| layer.name == name)
}

/// The name as one word of the law. Two names never give the same word, since no name has `--`.
fn law_name(name: &str) -> String {
    let spelt = |(index, character): (usize, char)| match character {
        '-' => "_".into(),
        'a'..='z' | 'A'..='Z' => character.to_string(),
        '0'..='9' if index > 0 => character.to_string(),
        _ => format!("__{:x}_", u32::from(character)),
    };
    name.chars().enumerate().map(spelt).collect()
}
