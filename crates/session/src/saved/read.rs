use std::sync::Arc;

use bots::Seat;
use diagnostics::{Argument, Code, Diagnostic, PlayerMessage, Sources, Span, Text};
use interpreter::{Action, Game, Setting};
use loader::{Loaded, Problems};
use notation::{Notation, NotationError};
use render::{Language, Words};
use rules_format::{MemoryLibrary, OrderedMap, Recording};
use serde::Deserialize;

use super::{FILE_BYTES, envelope};
use crate::{ActionError, Controller, Session};

#[derive(Default, Deserialize)]
struct SavedInput {
    #[serde(rename = "saved_format")]
    _format: Text,
    set: OrderedMap<Text>,
    seats: OrderedMap<Text>,
    seed: Option<Text>,
    typed_dice: bool,
    from: Option<Text>,
    actions: Vec<Text>,
    rules: SavedRules,
    #[serde(rename = "end")]
    _end: bool,
}

#[derive(Default, Deserialize)]
struct SavedRules {
    game: Text,
    overlays: Vec<Text>,
    files: OrderedMap<Text>,
    links: OrderedMap<OrderedMap<Text>>,
}

/// The saved game as a file that errors can point into.
struct SavedReader<'a> {
    name: &'a str,
    sources: Arc<Sources>,
}

impl Session {
    /// Reads the file that messages call `name`, and plays its actions through.
    pub fn from_saved(name: &str, bytes: &[u8]) -> Result<Session, Problems> {
        let mut sources = Sources::default();
        let input = parse(name, bytes, &mut sources);
        let reader = SavedReader { name, sources: Arc::new(sources) };
        reader.session(input.map_err(|diagnostics| reader.problems(diagnostics))?)
    }
}

fn parse(name: &str, bytes: &[u8], sources: &mut Sources) -> Result<SavedInput, Vec<Diagnostic>> {
    if bytes.len() > FILE_BYTES {
        let span = Span { file: sources.add(name, ""), start: 0, end: 0 };
        let message = format!("a saved game may have {} MiB at most", FILE_BYTES >> 20);
        return Err(vec![Diagnostic::error(Code::FileTooLarge, span, message)]);
    }
    let text = rules_format::decode(bytes).map_err(|error| vec![error.diagnostic(name, sources)])?;
    let file = sources.add(name, &text);
    envelope::check(file, &text).map_err(|error| vec![error])?;
    rules_format::read_yaml(file, &text)
}

impl SavedReader<'_> {
    /// For problems in the saved game itself, as against its rules.
    fn problems(&self, mut diagnostics: Vec<Diagnostic>) -> Problems {
        for diagnostic in diagnostics.iter_mut().filter(|it| it.for_players.is_empty()) {
            let is_text = !matches!(diagnostic.code, Code::BadEncoding | Code::FileTooLarge);
            let id = if is_text { "problem-damaged-save" } else { "problem-not-saved-game" };
            diagnostic.for_players.push(PlayerMessage::new(id));
        }
        Problems { diagnostics, sources: self.sources.clone() }
    }

    fn error(&self, span: Span, message: impl Into<String>, help: Option<String>) -> Problems {
        let error = Diagnostic::error(Code::BadSavedGame, span, message);
        self.problems(vec![help.into_iter().fold(error, Diagnostic::help)])
    }

    fn notation_error(&self, text: &Text, error: NotationError) -> Problems {
        self.error(text.span_of(error.range), error.message, error.help)
    }

    /// Problems in the rule files say where those files are.
    fn in_embedded_rules(&self, mut problems: Problems) -> Problems {
        for diagnostic in &mut problems.diagnostics {
            diagnostic.help.push(format!("these are the rules that are kept inside `{}`", self.name));
        }
        problems
    }

    fn session(&self, input: SavedInput) -> Result<Session, Problems> {
        let loaded =
            Loaded::from_recording(self.recording(&input.rules)?).map_err(|it| self.in_embedded_rules(it))?;
        let game = self.game(&loaded, &input.set)?;
        let start = match &input.from {
            Some(from) => {
                game.read_position(&from.value).map_err(|error| self.notation_error(from, error))?
            }
            None => game.start().map_err(|error| self.in_embedded_rules(loaded.diagnose(&error)))?,
        };
        let seed = |seed: &Text| {
            let message = format!("a seed is a whole number from 0 to {}", u64::MAX);
            seed.value.parse().map_err(|_| self.error(seed.span, message, None))
        };
        let mut session = Session::new(loaded, start);
        session.seats = self.seats(&game, &input.seats)?;
        session.seed = input.seed.as_ref().map(seed).transpose()?;
        session.typed_dice = input.typed_dice;
        input.actions.iter().flat_map(Text::words).try_for_each(|text| self.play(&mut session, &text))?;
        Ok(session)
    }

    fn recording(&self, rules: &SavedRules) -> Result<Recording, Problems> {
        let mut library =
            MemoryLibrary::new(rules.files.iter().map(|(path, text)| (&path.value, &text.value)));
        let known = |path: &Text| match rules.files.get(&path.value) {
            Some(_) => Ok(path.value.clone()),
            None => Err(self.error(path.span, format!("`{}` is not among the `files`", path.value), None)),
        };
        for (from, links) in rules.links.iter() {
            for (name, to) in links.iter() {
                library.link(&known(from)?, &name.value, &known(to)?);
            }
        }
        let overlays = rules.overlays.iter().map(known).collect::<Result<_, _>>()?;
        Ok(Recording { game: known(&rules.game)?, overlays, library })
    }

    fn game(&self, loaded: &Loaded, set: &OrderedMap<Text>) -> Result<Game, Problems> {
        let setting = |(name, value): &(Text, Text)| Setting {
            spans: Some((name.span, value.span)),
            ..Setting::new(&name.value, &value.value)
        };
        loaded.game(&set.iter().map(setting).collect::<Vec<_>>()).map_err(|mut problems| {
            let is_in_settings = problems.diagnostics.iter().all(|error| error.code == Code::BadSetting);
            if is_in_settings {
                for error in &mut problems.diagnostics {
                    error.for_players.insert(0, PlayerMessage::new("problem-damaged-save"));
                }
                self.problems(problems.diagnostics)
            } else {
                self.in_embedded_rules(problems)
            }
        })
    }

    /// A player whom `seats` leaves out is a person.
    fn seats(&self, game: &Game, input: &OrderedMap<Text>) -> Result<Vec<Controller>, Problems> {
        let (mut seats, mut controllers) = (Vec::new(), Vec::new());
        for (player, who) in input.iter() {
            let occupant =
                who.value.parse().map_err(|message: String| self.error(who.span, message, None))?;
            seats.push(Seat { player: player.value.clone(), occupant });
            controllers = bots::assign_seats(game, &seats, Controller::Person)
                .map_err(|error| self.error(player.span, error.to_string(), None))?;
        }
        Ok(controllers)
    }

    fn play(&self, session: &mut Session, text: &Text) -> Result<(), Problems> {
        session.play_text(&text.value).map(drop).map_err(|error| match error {
            ActionError::Unreadable(error) => self.notation_error(text, error),
            ActionError::Runtime(error) => self.in_embedded_rules(session.loaded().diagnose(&error)),
            ActionError::Illegal(action) => self.illegal(session, text, action),
        })
    }

    fn illegal(&self, session: &Session, text: &Text, action: Action) -> Problems {
        let (words, number) = (Words::new(session.game(), Language::English), session.actions().len() + 1);
        let why = session.explain(&words, action);
        let message = format!("action {number}, `{}`, is not legal", text.value);
        let labels = Vec::from_iter(why.paragraphs.iter().map(|&paragraph| words.label(paragraph).into()));
        let told = match labels.is_empty() {
            true => PlayerMessage::new("problem-illegal-save"),
            false => PlayerMessage::new("problem-illegal-save-by").with("paragraphs", Argument::List(labels)),
        };
        let error = Diagnostic::error(Code::BadSavedGame, text.span, message).help(why.sentences.join(" "));
        self.problems(vec![error.tell(told.with("number", number.to_string()))])
    }
}
