use std::sync::Arc;

use diagnostics::{Code, Diagnostic, Sources, Span, Text};
use interpreter::{Game, NotationError, PlayError, Position, Setting};
use players::Seat;
use render::{Language, Words};
use rules_format::{Bundle, Map, Recording};
use serde::Deserialize;
use shelf::{Loaded, Problems};

use crate::{FILE_BYTES, SavedGame, Sitter, frame};

#[derive(Default, Deserialize)]
struct Written {
    #[serde(rename = "saved_format")]
    _format: Text,
    set: Map<Text>,
    seats: Map<Text>,
    seed: Option<Text>,
    typed_dice: bool,
    from: Option<Text>,
    actions: Vec<Text>,
    rules: Rules,
    #[serde(rename = "end")]
    _end: bool,
}

#[derive(Default, Deserialize)]
struct Rules {
    game: Text,
    overlays: Vec<Text>,
    files: Map<Text>,
    links: Map<Map<Text>>,
}

/// The saved game as a file that errors can point into.
struct Reader<'a> {
    name: &'a str,
    sources: Arc<Sources>,
}

impl SavedGame {
    /// Reads the file that messages call `name`, and plays its actions through.
    pub fn read(name: &str, bytes: &[u8]) -> Result<SavedGame, Problems> {
        let mut sources = Sources::default();
        let written = parse(name, bytes, &mut sources);
        let reader = Reader { name, sources: Arc::new(sources) };
        reader.saved_game(written.map_err(|diagnostics| reader.problems(diagnostics))?)
    }
}

fn parse(name: &str, bytes: &[u8], sources: &mut Sources) -> Result<Written, Vec<Diagnostic>> {
    if bytes.len() > FILE_BYTES {
        let span = Span { file: sources.add(name, ""), start: 0, end: 0 };
        let message = format!("a saved game may have {} MiB at most", FILE_BYTES >> 20);
        return Err(vec![Diagnostic::error(Code::FileTooLarge, span, message)]);
    }
    let text = rules_format::decode(bytes).map_err(|error| vec![error.diagnostic(name, sources)])?;
    let file = sources.add(name, &text);
    frame::check(file, &text).map_err(|error| vec![error])?;
    rules_format::read_yaml(file, &text)
}

impl Reader<'_> {
    fn problems(&self, diagnostics: Vec<Diagnostic>) -> Problems {
        Problems { diagnostics, sources: self.sources.clone() }
    }

    fn error(&self, span: Span, message: impl Into<String>, help: Option<String>) -> Problems {
        let error = Diagnostic::error(Code::BadSavedGame, span, message);
        self.problems(vec![help.into_iter().fold(error, Diagnostic::help)])
    }

    fn misread(&self, text: &Text, error: NotationError) -> Problems {
        self.error(text.span_of(error.range), error.message, error.help)
    }

    /// Problems in the rule files say where those files are.
    fn inside(&self, mut problems: Problems) -> Problems {
        for diagnostic in &mut problems.diagnostics {
            diagnostic.help.push(format!("these are the rules that are kept inside `{}`", self.name));
        }
        problems
    }

    fn saved_game(&self, written: Written) -> Result<SavedGame, Problems> {
        let loaded = Loaded::from_recording(self.recording(&written.rules)?).map_err(|it| self.inside(it))?;
        let game = self.game(&loaded, &written.set)?;
        let start = match &written.from {
            Some(from) => game.read_position(&from.value).map_err(|error| self.misread(from, error))?,
            None => game.start().map_err(|fault| self.inside(loaded.problems(vec![*fault.diagnostic])))?,
        };
        let seed = |seed: &Text| {
            let message = format!("a seed is a whole number from 0 to {}", u64::MAX);
            seed.value.parse().map_err(|_| self.error(seed.span, message, None))
        };
        let mut saved = SavedGame {
            seats: self.seats(&game, &written.seats)?,
            seed: written.seed.as_ref().map(seed).transpose()?,
            typed_dice: written.typed_dice,
            ..SavedGame::new(loaded, start.clone())
        };
        let mut actions = written.actions.iter().flat_map(Text::words);
        actions.try_fold(start, |position, text| self.play(&mut saved, &position, &text))?;
        Ok(saved)
    }

    fn recording(&self, rules: &Rules) -> Result<Recording, Problems> {
        let mut bundle = Bundle::new(rules.files.iter().map(|(path, text)| (&path.value, &text.value)));
        let known = |path: &Text| match rules.files.get(&path.value) {
            Some(_) => Ok(path.value.clone()),
            None => Err(self.error(path.span, format!("`{}` is not among the `files`", path.value), None)),
        };
        for (from, links) in rules.links.iter() {
            for (name, to) in links.iter() {
                bundle.link(&known(from)?, &name.value, &known(to)?);
            }
        }
        let overlays = rules.overlays.iter().map(known).collect::<Result<_, _>>()?;
        Ok(Recording { game: known(&rules.game)?, overlays, bundle })
    }

    fn game(&self, loaded: &Loaded, set: &Map<Text>) -> Result<Game, Problems> {
        let setting = |(name, value): &(Text, Text)| Setting {
            spans: Some((name.span, value.span)),
            ..Setting::new(&name.value, &value.value)
        };
        loaded.game(&set.iter().map(setting).collect::<Vec<_>>()).map_err(|problems| {
            let is_in_settings = problems.diagnostics.iter().all(|error| error.code == Code::BadSetting);
            if is_in_settings { self.problems(problems.diagnostics) } else { self.inside(problems) }
        })
    }

    /// A player whom `seats` leaves out is a person.
    fn seats(&self, game: &Game, written: &Map<Text>) -> Result<Vec<Sitter>, Problems> {
        let (mut seats, mut sitters) = (Vec::new(), Vec::new());
        for (player, who) in written.iter() {
            let taken_by =
                who.value.parse().map_err(|message: String| self.error(who.span, message, None))?;
            seats.push(Seat { player: player.value.clone(), taken_by });
            sitters = players::seat(game, &seats, Sitter::Person)
                .map_err(|error| self.error(player.span, error.to_string(), None))?;
        }
        Ok(sitters)
    }

    fn play(&self, saved: &mut SavedGame, position: &Position, text: &Text) -> Result<Position, Problems> {
        let action = position.game().read_action(&text.value).map_err(|error| self.misread(text, error))?;
        saved.actions.push(action);
        position.after(action).map_err(|error| match error {
            PlayError::Fault(fault) => self.inside(saved.loaded.problems(vec![*fault.diagnostic])),
            PlayError::Illegal => {
                let words = Words::new(position.game(), Language::English);
                let why = words.explain(position, action, &saved.loaded.sources).sentences.join(" ");
                let message = format!("action {}, `{}`, is not legal", saved.actions.len(), text.value);
                self.error(text.span, message, Some(why))
            }
        })
    }
}
