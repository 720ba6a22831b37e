//! Working rule files to start from. Internal to Pravidla.
//!
//! A house rule and a variant begin with one rule that suits any game, a limit on the turns. Its example is
//! played out on the parent, so that it holds.

use diagnostics::printable;
use interpreter::Setting;
use loader::{Loaded, Problems};
use notation::Notation;
use rules_format::Recording;

const HOUSE_RULE: &str = include_str!("../templates/house-rule.yaml.in");
const VARIANT: &str = include_str!("../templates/variant.yaml.in");
const GAME: &str = include_str!("../templates/game.yaml.in");
/// Actions in which the parent's first turn must end.
const FIRST_TURN: usize = 200;
const COMMENT_WIDTH: usize = 100;

/// Whether `name` can be that of a file, an overlay and a paragraph, with no quotes.
pub fn is_name(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
        && name.chars().all(|sign| sign.is_alphanumeric() || "-_".contains(sign))
        && !["null", "all"].contains(&name.to_lowercase().as_str())
}

pub fn game(name: &str) -> String {
    GAME.replace("<name>", name)
}

pub fn house_rule(name: &str, parent: &Loaded) -> Result<String, Problems> {
    draft(HOUSE_RULE, name, parent, &parent.rulebook.ruleset.name)
}

/// `reference` is what `extends` must say to find the parent.
pub fn variant(name: &str, parent: &Loaded, reference: &str) -> Result<String, Problems> {
    draft(VARIANT, name, parent, reference)
}

fn draft(template: &str, name: &str, parent: &Loaded, reference: &str) -> Result<String, Problems> {
    let (book, rules) = (&parent.rulebook, &parent.rulebook.ruleset);
    let paragraphs: Vec<_> =
        rules.reading_order().into_iter().map(|it| &*rules.paragraphs[it].name.value).collect();
    let symbols: Vec<_> = parent.symbols.iter().map(|symbol| symbol.name.as_str()).collect();
    let limit = unused("turn_limit", &symbols);
    let fill = |template: &str, reference: &str, example: &str| {
        let fields = [
            ("<name>", name.into()),
            ("<paragraph>", unused("turn-limit", &paragraphs)),
            ("<limit>", limit.clone()),
            ("<turns>", unused("turns_played", &symbols)),
            ("<paragraphs>", comment("Its paragraphs:", paragraphs.iter().copied())),
            ("<kinds>", comment("Its pieces:", book.kinds.iter().map(|kind| kind.name.as_str()))),
            ("<zones>", comment("Its zones:", book.equipment.zones.iter().map(|zone| zone.name.as_str()))),
            ("<first>", paragraphs.first().unwrap_or(&"NAME").to_string()),
            ("<example>", example.into()),
            ("<parent>", scalar(reference)),
        ];
        fields.iter().fold(template.to_owned(), |text, (field, value)| text.replace(field, value))
    };
    let mut recording = Recording::clone(&parent.recording);
    let beside = format!("{name}.draft.yaml");
    recording.library.insert(&beside, fill(HOUSE_RULE, &rules.name, "to_act: nobody"));
    recording.overlays.push(beside);
    let example = first_turn(&Loaded::from_recording(recording)?, &limit)?;
    Ok(fill(template, reference, &example))
}

/// The keys of an example in which a limit of one turn ends the game.
fn first_turn(drafted: &Loaded, limit: &str) -> Result<String, Problems> {
    let game = drafted.game(&[Setting::new(limit, "1")])?;
    let mut position = game.start().map_err(|error| drafted.diagnose(&error))?;
    let mut played = Vec::new();
    while let Some(&action) = position.legal().first().filter(|_| played.len() < FIRST_TURN) {
        played.push(game.show_action(action));
        position = position.after(action).map_err(|error| drafted.diagnose(&error))?;
    }
    let expected = match (position.result(), position.to_act()) {
        (None, Some(player)) => format!("to_act: {}", game.player_name(player)),
        _ => {
            let places = game
                .equipment()
                .each_player()
                .zip(position.places())
                .map(|(who, it)| format!("{}: {it}", game.player_name(who)));
            format!("result: {{{}}}", places.collect::<Vec<_>>().join(", "))
        }
    };
    let play =
        if played.is_empty() { String::new() } else { format!("play: {}\n        ", played.join(" ")) };
    Ok(play + &expected)
}

fn unused(wanted: &str, taken: &[&str]) -> String {
    let numbered = (2..).map(|number| format!("{wanted}{number}"));
    [wanted.to_owned()]
        .into_iter()
        .chain(numbered)
        .find(|name| !taken.contains(&name.as_str()))
        .unwrap_or_default()
}

fn scalar(text: &str) -> String {
    if is_name(text) {
        text.into()
    } else {
        format!("'{}'", printable(text).replace('\n', " ").replace('\'', "''"))
    }
}

fn comment<'a>(lead: &str, names: impl Iterator<Item = &'a str>) -> String {
    let names = names.collect::<Vec<_>>().join(", ");
    let options = textwrap::Options::new(COMMENT_WIDTH).initial_indent("# ").subsequent_indent("#   ");
    let text = format!("{lead} {}.", if names.is_empty() { "none" } else { &names });
    textwrap::fill(&text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}
