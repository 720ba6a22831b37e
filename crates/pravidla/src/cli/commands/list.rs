use std::io::Write;

use diagnostics::printable;
use i18n::tr;
use loader::{Family, LocalFile, SHIPPED_HEADERS, family_of, lineage, local_files, shipped_families};
use notation::Notation;
use render::{Language, Words, wrap};
use rules_format::{FileKind, Header, Localised};
use rules_ir::{GameOption, OptionValues};
use serde_json::{Value, json};

use crate::error::CliResult;
use crate::game_args::{ChosenGame, LanguageArgs, RuleArgs};

/// List the shipped games and house rules and the rule files in this folder, or the options of one game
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
    pub lang: LanguageArgs,
}

/// The shipped files, and the language in which to tell of them.
struct Catalogue {
    headers: &'static [Header],
    families: Vec<Family>,
    language: Language,
}

impl ListArgs {
    pub fn run(self) -> CliResult {
        let chosen = self.game.map(|game| self.rule_args.load(&game)).transpose()?;
        let language = match &chosen {
            Some(chosen) => self.lang.of(&chosen.game)?,
            None => self.lang.among([]).or_else(|_| self.lang.among(languages_of_titles()))?,
        };
        let catalogue = Catalogue { headers: &SHIPPED_HEADERS, families: shipped_families(), language };
        let text = match (chosen, self.json) {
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

    fn games(&self) -> impl Iterator<Item = &'static Header> {
        self.families.iter().flat_map(|family| family.games.iter().copied())
    }

    /// The shipped games that an overlay fits, by their own names or their parents'.
    fn fitted(&self, overlay: &Header) -> Vec<&'static Header> {
        let names = |game| lineage(game, &[]).map(|header| header.name.as_str()).collect();
        self.games().filter(|game| fits(overlay, names(game))).collect()
    }

    fn house_rules_of<'a>(&'a self, chosen: &'a ChosenGame) -> impl Iterator<Item = &'a Header> {
        let family = || chosen.loaded.rulebook.ruleset.layers.iter().filter(|layer| !layer.is_overlay);
        self.of_kind(FileKind::Overlay)
            .filter(move |overlay| fits(overlay, family().map(|layer| layer.name.as_str()).collect()))
    }

    fn row(&self, header: &Header) -> String {
        self.named_row(&header.name, &self.text(&header.title))
    }

    fn named_row(&self, name: &str, text: &str) -> String {
        let longest = self.headers.iter().map(|header| header.name.len()).max().unwrap_or(0);
        wrap(text, &format!("  {:longest$}  ", printable(name)), &" ".repeat(longest + 4))
    }

    fn local_row(&self, file: &LocalFile) -> String {
        let Some(header) = &file.header else {
            return self.named_row(&file.path, &tr!(self.language, "list-broken"));
        };
        let title = self.text(&header.title);
        let text = match header.kind {
            FileKind::Game => title,
            FileKind::Base => tr!(self.language, "list-base", title = title),
            FileKind::Overlay => tr!(self.language, "list-overlay", title = title),
        };
        self.named_row(&file.path, &text)
    }

    fn to_text(&self) -> String {
        let mut groups: Vec<(String, Vec<String>)> = Vec::new();
        for Family { name, games } in &self.families {
            let heading = name.map_or_else(|| tr!(self.language, "list-other-games"), |name| self.text(name));
            groups.push((heading, games.iter().map(|game| self.row(game)).collect()));
        }
        let place = |game: &&Header| self.games().position(|other| other.name == game.name);
        let mut overlays: Vec<_> = self.of_kind(FileKind::Overlay).map(|it| (self.fitted(it), it)).collect();
        overlays.sort_by_key(|(games, _)| {
            (games.first().and_then(place), usize::MAX - games.len(), names(games))
        });
        for group in overlays.chunk_by(|one, other| names(&one.0) == names(&other.0)) {
            let heading = tr!(self.language, "list-overlays-for", games = names(&group[0].0).join(", "));
            let rows = group.iter().map(|(_, overlay)| self.row(overlay)).collect();
            groups.push((wrap(&heading, "", ""), rows));
        }
        let local = local_files().iter().map(|file| self.local_row(file)).collect();
        groups.push((tr!(self.language, "list-local"), local));
        let groups = groups.iter().filter(|(_, rows)| !rows.is_empty());
        let lines: Vec<_> = groups.map(|(heading, rows)| format!("{heading}\n{}", rows.join("\n"))).collect();
        let hint = tr!(self.language, "list-hint");
        format!("{}\n\n{hint}", lines.join("\n\n"))
    }

    fn entry(&self, header: &Header) -> Value {
        self.entry_among(header, &[])
    }

    /// A house rule is of the family of the first game that it fits.
    fn entry_among(&self, header: &Header, beside: &[Header]) -> Value {
        let about = header.about.as_ref().map(|about| self.text(about));
        let mut entry = json!({"name": header.name, "title": self.text(&header.title), "about": about});
        let mut family = family_of(header, beside);
        if header.kind == FileKind::Overlay {
            let games = self.fitted(header);
            entry["fits"] = names(&games).into();
            family = games.first().and_then(|game| family_of(game, &[]));
        }
        entry["family"] = family.map(|family| self.text(family)).into();
        entry
    }

    fn to_json(&self) -> Value {
        let files = local_files();
        let beside: Vec<_> = files.iter().filter_map(|file| file.header.clone()).collect();
        let mut headers = beside.iter();
        let local = files.iter().map(|file| {
            let header = file.header.as_ref().and_then(|_| headers.next());
            let mut entry = header.map_or(json!({}), |header| self.entry_among(header, &beside));
            entry["path"] = file.path.as_str().into();
            entry["kind"] =
                header.map_or("broken".into(), |it| format!("{:?}", it.kind).to_lowercase()).into();
            entry
        });
        json!({
            "games": self.games().map(|game| self.entry(game)).collect::<Value>(),
            "overlays": self.of_kind(FileKind::Overlay).map(|overlay| self.entry(overlay)).collect::<Value>(),
            "local": local.collect::<Value>(),
        })
    }

    fn game_as_text(&self, chosen: &ChosenGame) -> String {
        let (book, words) = (&chosen.loaded.rulebook, Words::new(&chosen.game, self.language));
        let mut lines = vec![words.title()];
        lines.extend(book.ruleset.about.iter().map(|about| wrap(&self.text(about), "", "")));
        let players: Vec<_> = players(chosen).into_iter().map(printable).collect();
        lines.push(wrap(&tr!(self.language, "list-players", players = players.join(", ")), "", "  "));
        lines.push(String::new());
        lines.push(tr!(
            self.language,
            if book.options.is_empty() { "list-no-options" } else { "list-options" }
        ));
        for (option, &value) in book.options.iter().zip(chosen.game.options()) {
            let allowed = match option.values {
                OptionValues::Range(min, max) => tr!(self.language, "list-range", min = min, max = max),
                OptionValues::Listed(_) => option.allowed(),
            };
            lines.push(wrap(
                &printable(&format!("{}={}  ({allowed})", option.name, option.show(value))),
                "  ",
                "    ",
            ));
            let explained = option.listed().iter().filter(|(name, _)| book.ruleset.words.get(name).is_some());
            let meanings = explained
                .filter(|_| matches!(option.ty, rules_ir::Type::Word(_)))
                .map(|(name, value)| format!("{}: {}", printable(name), words.option_value(option, *value)));
            let texts = words.option_text(option).into_iter().chain(meanings);
            lines.extend(texts.map(|text| wrap(&text, "      ", "      ")));
        }
        let house_rules: Vec<_> = self.house_rules_of(chosen).map(|overlay| self.row(overlay)).collect();
        if !house_rules.is_empty() {
            lines.extend([String::new(), tr!(self.language, "list-overlays")]);
        }
        [lines, house_rules].concat().join("\n")
    }

    fn game_as_json(&self, chosen: &ChosenGame) -> Value {
        let (book, words) = (&chosen.loaded.rulebook, Words::new(&chosen.game, self.language));
        let option = |(option, &value): (&GameOption, &i32)| {
            let typed = |value: i32| report::option_as_json(option, value);
            let text = words.option_text(option);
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

fn languages_of_titles() -> Vec<Language> {
    let local = Vec::from_iter(local_files().into_iter().filter_map(|file| file.header));
    let titles = SHIPPED_HEADERS.iter().chain(&local).flat_map(|header| header.title.iter());
    titles.map(|(language, _)| language).collect()
}

fn players(chosen: &ChosenGame) -> Vec<&str> {
    chosen.game.equipment().each_player().map(|player| chosen.game.player_name(player)).collect()
}

/// `family` is a game's name and those of its parents.
fn fits(overlay: &Header, family: Vec<&str>) -> bool {
    overlay.fits.is_empty() || overlay.fits.iter().any(|name| family.contains(&name.value.as_str()))
}

fn names<'a>(headers: &[&'a Header]) -> Vec<&'a str> {
    headers.iter().map(|header| header.name.as_str()).collect()
}
