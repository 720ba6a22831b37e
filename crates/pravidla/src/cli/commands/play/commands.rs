//! What a person may type.

use std::ops::ControlFlow;
use std::path::PathBuf;

use bots::BuiltInBot;
use diagnostics::{nearest, printable};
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

/// Each command as `help` shows it in English and in Slovak. Either word works in either language.
#[rustfmt::skip]
const COMMANDS: [(PromptCommand, [&str; 2], [&str; 2]); 11] = [
    (PromptCommand::Moves, ["moves", "list all legal moves"], ["ťahy", "vypíše všetky dovolené ťahy"]),
    (PromptCommand::Board, ["board", "draw the board again"], ["doska", "znova nakreslí dosku"]),
    (PromptCommand::Undo, ["undo", "take back the last choice"], ["späť", "vráti posledný ťah"]),
    (PromptCommand::Hint, ["hint", "ask what a bot would play"], ["rada", "povie, čo by zahral robot"]),
    (PromptCommand::Why, ["why MOVE", "say what allows or refuses a move"], ["prečo ŤAH", "povie, čo ťah dovoľuje alebo zakazuje"]),
    (PromptCommand::Rule, ["rule [N]", "show paragraph N, or list them all"], ["pravidlo [N]", "ukáže paragraf N, alebo zoznam všetkých"]),
    (PromptCommand::Position, ["position", "print the position, for --from"], ["pozícia", "vypíše pozíciu pre --from"]),
    (PromptCommand::Example, ["example [MOVE]", "print it as an example for a rule file"], ["príklad [ŤAH]", "vypíše ju ako príklad do súboru s pravidlami"]),
    (PromptCommand::Save, ["save [FILE]", "save the game"], ["ulož [SÚBOR]", "uloží hru"]),
    (PromptCommand::Quit, ["quit", "save the game and leave"], ["koniec", "uloží hru a skončí"]),
    (PromptCommand::Help, ["help", "show this list"], ["pomoc", "ukáže tento zoznam"]),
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

/// The commands, as the players' language has them.
pub fn command_names(words: &Words) -> impl Iterator<Item = &'static str> + Clone {
    COMMANDS.iter().map(|(_, english, slovak)| first_word(words.pick(english, slovak)[0]))
}

pub fn command(word: &str) -> Option<PromptCommand> {
    let listed =
        COMMANDS.iter().flat_map(|&(command, english, slovak)| [(english[0], command), (slovak[0], command)]);
    listed
        .chain(OTHER_WORDS)
        .find(|(usage, _)| fold_case_and_accents(first_word(usage)) == fold_case_and_accents(word))
        .map(|(_, command)| command)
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
            let none = words.pick(
                format!("No legal move begins or ends on {name}."),
                format!("Na {name} sa nezačína ani nekončí žiadny dovolený ťah."),
            );
            return self.print(&if listed.is_empty() { none } else { listed.join("\n") });
        }
        match self.read(line) {
            Ok(Action::Roll(_)) if is_seeded_throw => self.say(self.words.pick(
                "The program throws: press Enter. To use real dice, play with --dice typed.",
                "Hádže program: stlač Enter. So skutočnou kockou sa hrá cez --dice typed.",
            )),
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
        chosen.copied().ok_or_else(|| match legal.len() {
            1 => words.pick("The list has only one move.", "V zozname je len jeden ťah.").into(),
            count => words.pick(
                format!("The list goes from 1 to {count}."),
                format!("V zozname sú čísla od 1 po {count}."),
            ),
        })
    }

    pub fn mistake(&self, text: &str, error: NotationError) -> String {
        if let Some(told) = &error.for_players {
            let slovak = loader::in_words(told, self.words.language);
            let help = error.help.map_or(String::new(), |help| format!("; {help}"));
            return self
                .words
                .pick(format!("Not played: {}{help}.", error.message), format!("Nezahrané: {slovak}."));
        }
        let near = nearest(first_word(text), command_names(&self.words));
        let typed = printable(&text.chars().take(40).collect::<String>());
        let english = match (near, &error.help) {
            (Some(near), _) => format!("There is no command `{typed}`. Did you mean `{near}`?"),
            (None, Some(help)) => {
                format!("Not understood: {}; {help}. Type `help` for the commands.", error.message)
            }
            (None, None) => format!("Not understood: {}. Type `help` for the commands.", error.message),
        };
        let slovak = match (near, self.position().legal().last()) {
            (Some(near), _) => format!("Príkaz `{typed}` nepoznám. Nemá to byť `{near}`?"),
            (None, Some(&Action::Roll(last))) if self.shared.session().typed_dice => {
                let (first, last) = (self.words.game.show_outcome(0), self.words.game.show_outcome(last));
                format!("Nerozumiem `{typed}`. Napíš, koľko padlo: od {first} po {last}.")
            }
            (None, None | Some(Action::Roll(_))) => format!("Nerozumiem `{typed}`. Príkazy vypíše `pomoc`."),
            (None, Some(&action)) => {
                let action = self.words.game.show_action(action);
                format!("Nerozumiem `{typed}`. Napíš číslo zo zoznamu, ťah ako `{action}`, alebo `pomoc`.")
            }
        };
        self.words.pick(english, slovak)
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
            return self.say(self.words.pick("There is no choice to take back.", "Niet čo vrátiť."));
        };
        self.redraw();
        self.say(&format!(
            "{}: {}",
            self.words.pick("Taken back", "Vrátené"),
            self.words.game.show_action(action)
        ))
    }

    fn hint(&mut self) -> CliResult {
        let (position, analysis) = (self.position(), self.ask_bot(BuiltInBot::default(), Session::analysis));
        let Some(analysis) = analysis else { return self.say(&self.words.status(&position)) };
        let number = 1 + position.legal().iter().take_while(|&&legal| legal != analysis.action()).count();
        let (advice, action) = (
            self.words.pick("A bot would play", "Robot by zahral"),
            self.words.actions(&[analysis.action()]),
        );
        let why = self.words.reasons(&analysis.reasons(&position));
        self.say(format!("{advice} {number}) {action}. {why}").trim_end())
    }

    fn why(&mut self, text: &str) -> CliResult {
        if text.is_empty() {
            return self.say(self.words.pick(
                "Write a move, or its number, after `why`.",
                "Za `prečo` napíš ťah alebo jeho číslo.",
            ));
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
            None => vec![
                words
                    .pick(
                        "There is no such paragraph; `rule` lists them.",
                        "Taký paragraf tu nie je; zoznam vypíše `pravidlo`.",
                    )
                    .into(),
            ],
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
        self.print(
            &saved.unwrap_or_else(|error| format!("{}: {error}", self.words.pick("Not saved", "Neuložené"))),
        )
    }

    fn help(&mut self) -> CliResult {
        self.say(self.words.pick(
            "Type a move, or its number in the list. A cell's name lists the moves there.",
            "Napíš ťah alebo jeho číslo v zozname. Názov políčka vypíše jeho ťahy.",
        ))?;
        COMMANDS.iter().try_for_each(|(_, english, slovak)| {
            let [usage, meaning] = self.words.pick(english, slovak);
            self.print(&format!("  {usage:16}{meaning}"))
        })?;
        if has_editor() {
            self.say(self.words.pick(
                "Tab completes a move or a command, and the up arrow recalls earlier lines.",
                "Tab doplní ťah alebo príkaz a šípka hore vyvolá predošlé riadky.",
            ))?;
        }
        Ok(())
    }
}
