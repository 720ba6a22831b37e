use std::io::Write;

use diagnostics::printable;
use loader::SHIPPED_HEADERS;
use notation::Notation;
use render::{Language, Words, wrap};
use rules_format::{FileKind, Header, Localised};
use rules_ir::{GameOption, OptionValues};
use serde_json::{Value, json};

use crate::error::CliResult;
use crate::game_args::{ChosenGame, LanguageArgs, RuleArgs};

/// List the shipped games and house rules, or the options of one game
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  pravidla list\n  pravidla list clovece")]
#[command(group(clap::ArgGroup::new("varied").args(["settings", "overlays"]).multiple(true).requires("game")))]
pub struct ListArgs {
    /// A shipped game's name, or the path of a rule file
    game: Option<String>,
    #[command(flatten)]
    rule_args: RuleArgs,
    /// Print the list as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lang: LanguageArgs,
}

/// The shipped files, and the language in which to tell of them.
struct Catalogue {
    headers: &'static [Header],
    language: Language,
}

impl ListArgs {
    pub fn run(self) -> CliResult {
        let catalogue = Catalogue { headers: &SHIPPED_HEADERS, language: self.lang.language };
        let text = match (self.game.map(|game| self.rule_args.load(&game)).transpose()?, self.json) {
            (None, false) => catalogue.to_text(),
            (None, true) => catalogue.to_json().to_string(),
            (Some(chosen), false) => catalogue.game_as_text(&chosen),
            (Some(chosen), true) => catalogue.game_as_json(&chosen).to_string(),
        };
        Ok(writeln!(std::io::stdout(), "{text}")?)
    }
}

impl Catalogue {
    fn of_kind(&self, kind: FileKind) -> impl Iterator<Item = &Header> {
        self.headers.iter().filter(move |header| header.kind == kind)
    }

    fn text(&self, text: &Localised) -> String {
        printable(&text.get(self.language).split_whitespace().collect::<Vec<_>>().join(" "))
    }

    fn pick(&self, english: &'static str, slovak: &'static str) -> &'static str {
        if self.language == Language::English { english } else { slovak }
    }

    fn parent(&self, game: &Header) -> Option<&Header> {
        let name = &game.extends.as_ref()?.value;
        self.headers.iter().find(|header| header.name == *name)
    }

    /// The shipped games that an overlay fits, by their own names or their parents'.
    fn fitted(&self, overlay: &Header) -> Vec<&str> {
        let is_fit = |game: &&Header| {
            let family = std::iter::successors(Some(*game), |header| self.parent(header));
            fits(overlay, family.map(|header| header.name.as_str()).collect())
        };
        self.of_kind(FileKind::Game).filter(is_fit).map(|game| game.name.as_str()).collect()
    }

    fn house_rules_of<'a>(&'a self, chosen: &'a ChosenGame) -> impl Iterator<Item = &'a Header> {
        let family = || chosen.loaded.rulebook.ruleset.layers.iter().filter(|layer| !layer.is_overlay);
        self.of_kind(FileKind::Overlay)
            .filter(move |overlay| fits(overlay, family().map(|layer| layer.name.as_str()).collect()))
    }

    fn row(&self, header: &Header) -> String {
        let longest = self.headers.iter().map(|header| header.name.len()).max().unwrap_or(0);
        let name = format!("  {:longest$}  ", header.name);
        wrap(&self.text(&header.title), &name, &" ".repeat(name.len()))
    }

    fn to_text(&self) -> String {
        let mut lines = vec![self.pick("Games", "Hry").to_owned()];
        lines.extend(self.of_kind(FileKind::Game).map(|game| self.row(game)));
        let mut overlays: Vec<_> =
            self.of_kind(FileKind::Overlay).map(|overlay| (self.fitted(overlay), overlay)).collect();
        overlays.sort_by_key(|(games, _)| (std::cmp::Reverse(games.len()), games.clone()));
        for group in overlays.chunk_by(|a, b| a.0 == b.0) {
            let heading = self.pick("House rules (--with) for ", "Domáce pravidlá (--with) pre ");
            lines.extend([String::new(), wrap(&group[0].0.join(", "), heading, "")]);
            lines.extend(group.iter().map(|(_, overlay)| self.row(overlay)));
        }
        let hint = self.pick(
            "`pravidla play GAME` plays one, and `pravidla list GAME` shows its options.",
            "Hru spustí `pravidla play HRA`, jej nastavenia ukáže `pravidla list HRA`.",
        );
        format!("{}\n\n{hint}", lines.join("\n"))
    }

    fn entry(&self, header: &Header) -> Value {
        let about = header.about.as_ref().map(|about| self.text(about));
        let mut entry = json!({"name": header.name, "title": self.text(&header.title), "about": about});
        if header.kind == FileKind::Overlay {
            entry["fits"] = self.fitted(header).into();
        }
        entry
    }

    fn to_json(&self) -> Value {
        let entries = |kind| self.of_kind(kind).map(|header| self.entry(header)).collect::<Value>();
        json!({"games": entries(FileKind::Game), "overlays": entries(FileKind::Overlay)})
    }

    fn option_text(&self, chosen: &ChosenGame, option: &GameOption) -> Option<String> {
        Some(self.text(chosen.loaded.rulebook.ruleset.options.get(&option.name)?.text.as_ref()?))
    }

    fn game_as_text(&self, chosen: &ChosenGame) -> String {
        let (book, words) = (&chosen.loaded.rulebook, Words::new(&chosen.game, self.language));
        let mut lines = vec![words.title()];
        lines.extend(book.ruleset.about.iter().map(|about| wrap(&self.text(about), "", "")));
        let players: Vec<_> = players(chosen).into_iter().map(printable).collect();
        lines.push(wrap(&players.join(", "), self.pick("Players (--seat): ", "Hráči (--seat): "), "  "));
        lines.push(match book.options.len() {
            0 => self.pick("\nIt has no options.", "\nNemá žiadne nastavenia.").into(),
            _ => self.pick("\nOptions (--set)", "\nNastavenia (--set)").into(),
        });
        for (option, &value) in book.options.iter().zip(chosen.game.options()) {
            let allowed = option.allowed().replace(" to ", self.pick(" to ", " až "));
            lines.push(wrap(
                &printable(&format!("{}={}  ({allowed})", option.name, option.show(value))),
                "  ",
                "    ",
            ));
            lines.extend(self.option_text(chosen, option).map(|text| wrap(&text, "      ", "      ")));
        }
        let house_rules: Vec<_> = self.house_rules_of(chosen).map(|overlay| self.row(overlay)).collect();
        if !house_rules.is_empty() {
            lines.push(self.pick("\nHouse rules (--with)", "\nDomáce pravidlá (--with)").into());
        }
        [lines, house_rules].concat().join("\n")
    }

    fn game_as_json(&self, chosen: &ChosenGame) -> Value {
        let (book, words) = (&chosen.loaded.rulebook, Words::new(&chosen.game, self.language));
        let option = |(option, &value): (&GameOption, &i32)| {
            let typed = |value: i32| report::option_as_json(option, value);
            let text = self.option_text(chosen, option);
            let mut entry = json!({"name": option.name, "text": text, "value": typed(value), "default": typed(option.default)});
            match &option.values {
                &OptionValues::Range(min, max) => (entry["min"], entry["max"]) = (min.into(), max.into()),
                OptionValues::Listed(values) => {
                    entry["values"] = values.iter().map(|&(_, value)| typed(value)).collect()
                }
            }
            entry
        };
        json!({
            "name": book.ruleset.name,
            "title": words.title(),
            "about": book.ruleset.about.as_ref().map(|about| self.text(about)),
            "players": players(chosen),
            "options": book.options.iter().zip(chosen.game.options()).map(option).collect::<Value>(),
            "overlays": self.house_rules_of(chosen).map(|overlay| self.entry(overlay)).collect::<Value>(),
        })
    }
}

fn players(chosen: &ChosenGame) -> Vec<&str> {
    chosen.game.equipment().each_player().map(|player| chosen.game.player_name(player)).collect()
}

/// `family` is a game's name and those of its parents.
fn fits(overlay: &Header, family: Vec<&str>) -> bool {
    overlay.fits.is_empty() || overlay.fits.iter().any(|name| family.contains(&name.value.as_str()))
}
