//! What a person may type.

use std::ops::ControlFlow;
use std::path::PathBuf;

use bots::BuiltInBot;
use diagnostics::{nearest, printable};
use i18n::{Language, tr};
use interpreter::{Action, Stage};
use notation::{Notation, NotationError, PositionText};
use render::{Words, wrap};
use session::Session;

use super::autosave::Autosave;
use super::choices;
use super::input::has_editor;
use super::shorthand::{expand_shorthand, fold_case_and_accents};
use super::terminal::Terminal;
use crate::error::CliResult;

#[derive(Clone, Copy)]
pub enum PromptCommand {
    Moves,
    Board,
    Undo,
    Hint,
    Why,
    Rule,
    Position,
    Example,
    Save,
    Quit,
    Help,
}

/// Each command, and the end of the ids of its messages. The word of any language works in all of them.
const COMMANDS: [(PromptCommand, &str); 11] = [
    (PromptCommand::Moves, "moves"),
    (PromptCommand::Board, "board"),
    (PromptCommand::Undo, "undo"),
    (PromptCommand::Hint, "hint"),
    (PromptCommand::Why, "why"),
    (PromptCommand::Rule, "rule"),
    (PromptCommand::Position, "position"),
    (PromptCommand::Example, "example"),
    (PromptCommand::Save, "save"),
    (PromptCommand::Quit, "quit"),
    (PromptCommand::Help, "help"),
];

const OTHER_WORDS: [(&str, PromptCommand); 7] = [
    ("?", PromptCommand::Help),
    ("q", PromptCommand::Quit),
    ("exit", PromptCommand::Quit),
    ("rules", PromptCommand::Rule),
    ("pravidla", PromptCommand::Rule),
    ("ulozit", PromptCommand::Save),
    ("§", PromptCommand::Rule),
];

fn first_word(usage: &str) -> &str {
    usage.split(' ').next().unwrap_or(usage)
}

/// Expands `~/`, since no shell has seen what is typed after `save`.
fn in_home(name: &str) -> Option<PathBuf> {
    Some(std::env::home_dir()?.join(name.strip_prefix("~/")?))
}

/// As in `save [FILE]`.
fn usage(name: &str, language: Language) -> String {
    tr!(language, &format!("play-usage-{name}"))
}

/// The commands, as the players' language has them.
pub fn command_names(words: &Words) -> Vec<String> {
    COMMANDS.iter().map(|(_, name)| first_word(&usage(name, words.language)).to_owned()).collect()
}

pub fn command(word: &str) -> Option<PromptCommand> {
    let wanted = fold_case_and_accents(word);
    let is_wanted = |usage: &str| fold_case_and_accents(first_word(usage)) == wanted;
    let is_named = |name| i18n::LOCALES.iter().any(|&(language, _)| is_wanted(&usage(name, language)));
    let listed = COMMANDS.into_iter().find(|&(_, name)| is_named(name)).map(|(command, _)| command);
    listed.or_else(|| OTHER_WORDS.into_iter().find(|(other, _)| is_wanted(other)).map(|(_, command)| command))
}

impl Terminal {
    /// Runs one line of input. Wrong input is no error: it gets a message, and the person is asked again.
    pub fn answer(&mut self, line: &str) -> CliResult<ControlFlow<()>> {
        let (word, rest) =
            line.strip_prefix('§').map(|id| ("§", id)).or(line.split_once(' ')).unwrap_or((line, ""));
        let rest = rest.trim();
        match command(word) {
            _ if line.is_empty() => return self.enter(),
            None if self.play_algebraic(line)? => {}
            None => self.act(line)?,
            Some(PromptCommand::Quit) => return Ok(ControlFlow::Break(())),
            Some(PromptCommand::Moves) => self.list_moves()?,
            Some(PromptCommand::Board) => self.redraw(),
            Some(PromptCommand::Undo) => self.undo()?,
            Some(PromptCommand::Hint) => self.hint()?,
            Some(PromptCommand::Why) => self.why(rest)?,
            Some(PromptCommand::Rule) => self.rule(rest)?,
            Some(PromptCommand::Position) => self.print(&self.position().text())?,
            Some(PromptCommand::Example) => self.example(rest)?,
            Some(PromptCommand::Save) => self.save(rest)?,
            Some(PromptCommand::Help) => self.help()?,
        }
        Ok(ControlFlow::Continue(()))
    }

    fn act(&mut self, line: &str) -> CliResult {
        let (words, position) = (&self.words, &self.position());
        let geometry = &words.game.equipment().geometry;
        let (is_seeded_throw, cell) = (
            self.shared.session().seeded_throw().is_some(),
            [line, &line.to_lowercase(), &expand_shorthand(line, words, &self.board)]
                .into_iter()
                .find_map(|name| geometry.named(name))
                .filter(|_| !line.starts_with(|first: char| first.is_ascii_digit())),
        );
        if is_seeded_throw && ["roll", "throw", "hod"].contains(&fold_case_and_accents(line).as_str()) {
            return self.enter().map(drop);
        }
        if let Some(action) = choices::named(words, position, line, cell) {
            return self.attempt(action);
        }
        if let (Some(cell), Stage::Choose | Stage::Answer) = (cell, position.stage()) {
            let (listed, name) = (choices::listed(words, position, Some(cell)), words.game.cell_name(cell));
            let none = tr!(words.language, "play-no-move-there", cell = name);
            return self.print(&if listed.is_empty() { none } else { listed.join("\n") });
        }
        match self.read(line) {
            Ok(Action::Roll(_)) if is_seeded_throw => self.say(&tr!(self.words.language, "play-seeded-dice")),
            Ok(action) => self.attempt(action),
            Err(mistake) => self.say(&mistake),
        }
    }

    /// An action, or its number in the list. When a throw is due, a number is what fell.
    fn read(&self, text: &str) -> Result<Action, String> {
        let (words, position) = (&self.words, &self.position());
        let number = text.trim_end_matches([')', '.']);
        let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
        if !is_number || !matches!(position.stage(), Stage::Choose | Stage::Answer) {
            let in_full =
                || notation::read_action_at(position, &expand_shorthand(text, words, &self.board)).ok();
            let read = notation::read_action_at(position, text).or_else(|error| in_full().ok_or(error));
            return read.map_err(|error| self.mistake(text, error));
        }
        let legal = position.legal();
        let chosen = number.parse::<usize>().ok().and_then(|number| legal.get(number.checked_sub(1)?));
        chosen.copied().ok_or_else(|| tr!(words.language, "play-not-in-list", count = legal.len()))
    }

    pub fn mistake(&self, text: &str, error: NotationError) -> String {
        let (game, language) = (&self.words.game, self.words.language);
        // Only English has the reader's own message. Other languages say what could be typed.
        let help = error.help.map_or(String::new(), |help| format!("; {help}"));
        if let Some(told) = &error.for_players {
            return tr!(language, "play-refused", reason = loader::in_words(told, language), help = help);
        }
        let (typed, detail) = (printable(&text.chars().take(40).collect::<String>()), error.message + &help);
        let names = command_names(&self.words);
        if let Some(near) = nearest(first_word(text), names.iter().map(String::as_str)) {
            return tr!(language, "play-unknown-command", typed = typed, near = near);
        }
        match self.position().legal().last() {
            Some(&Action::Roll(last)) if self.shared.session().typed_dice => {
                let (first, last) = (game.show_outcome(0), game.show_outcome(last));
                tr!(language, "play-not-a-throw", typed = typed, detail = detail, first = first, last = last)
            }
            None | Some(Action::Roll(_)) => {
                tr!(language, "play-not-understood", typed = typed, detail = detail)
            }
            Some(&action) => {
                tr!(
                    language,
                    "play-not-a-move",
                    typed = typed,
                    detail = detail,
                    action = game.show_action(action)
                )
            }
        }
    }

    fn is_choice_due(&self) -> bool {
        matches!(self.position().stage(), Stage::Choose | Stage::Answer)
    }

    fn list_moves(&mut self) -> CliResult {
        match self.is_choice_due() {
            true => self.print(&choices::listed(&self.words, &self.position(), None).join("\n")),
            false => self.say(&self.words.status(&self.position())),
        }
    }

    fn undo(&mut self) -> CliResult {
        let Some(action) = self.shared.undo() else {
            return self.say(&tr!(self.words.language, "play-nothing-to-undo"));
        };
        self.redraw();
        self.say(&tr!(self.words.language, "play-undone", action = self.words.game.show_action(action)))
    }

    fn hint(&mut self) -> CliResult {
        let (position, analysis) = (self.position(), self.ask_bot(BuiltInBot::default(), Session::analysis));
        let Some(analysis) = analysis else { return self.say(&self.words.status(&position)) };
        let number = 1 + position.legal().iter().take_while(|&&legal| legal != analysis.action()).count();
        let action = self.words.actions(&[analysis.action()]);
        let advice = tr!(self.words.language, "play-hint", number = number, action = action);
        let why = self.words.reasons(&analysis.reasons(&position));
        self.say(format!("{advice} {why}").trim_end())
    }

    fn why(&mut self, text: &str) -> CliResult {
        if text.is_empty() {
            return self.say(&tr!(self.words.language, "play-why-what"));
        }
        match self.read(text) {
            Ok(action) => {
                let why = self.shared.session().explain(&self.words, action);
                self.print(&self.words.verdict(action, &why))
            }
            Err(mistake) => self.say(&mistake),
        }
    }

    fn rule(&mut self, wanted: &str) -> CliResult {
        let (words, ruleset) = (&self.words, &self.words.game.rulebook().ruleset);
        let wanted = wanted.trim_start_matches('§').trim();
        let is_wanted = |paragraph: &rules_format::ParagraphSpec| {
            [&paragraph.id, &paragraph.name]
                .iter()
                .any(|name| fold_case_and_accents(&name.value) == fold_case_and_accents(wanted))
        };
        // In the list each paragraph has one line, cut short.
        let opening = |paragraph| {
            let text = wrap(&words.quote(paragraph, false)[0], "  ", "  ");
            text.split_once('\n').map_or(text.trim().to_owned(), |(first, _)| format!("{} …", first.trim()))
        };
        let lines: Vec<_> = match ruleset.paragraphs.iter().position(is_wanted) {
            Some(paragraph) => words.quote(paragraph, true).iter().map(|text| wrap(text, "", "  ")).collect(),
            None if wanted.is_empty() => ruleset.reading_order().into_iter().map(opening).collect(),
            None => vec![tr!(words.language, "play-no-paragraph")],
        };
        self.print(&lines.join("\n"))
    }

    fn example(&mut self, text: &str) -> CliResult {
        match (!text.is_empty()).then(|| self.read(text)).transpose() {
            Ok(action) => self.print(examples::as_example(&self.position(), action.as_slice()).trim_end()),
            Err(mistake) => self.say(&mistake),
        }
    }

    fn save(&mut self, name: &str) -> CliResult {
        let saved = match name.trim_matches(['"', '\'']) {
            "" => self.shared.with_autosave(Autosave::save),
            name => {
                let path = in_home(name).unwrap_or_else(|| name.into());
                self.shared.with_autosave(|autosave, session| autosave.save_as(session, &path))
            }
        };
        self.print(&saved.unwrap_or_else(|error| tr!(self.words.language, "play-not-saved", reason = error)))
    }

    fn help(&mut self) -> CliResult {
        self.say(&tr!(self.words.language, "play-help"))?;
        COMMANDS.iter().try_for_each(|(_, name)| {
            let language = self.words.language;
            let (usage, meaning) = (usage(name, language), tr!(language, &format!("play-meaning-{name}")));
            self.print(&format!("  {usage:16}{meaning}"))
        })?;
        if has_editor() {
            self.say(&tr!(self.words.language, "play-help-keys"))?;
        }
        Ok(())
    }
}
