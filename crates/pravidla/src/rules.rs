use interpreter::Setting;
use loader::{Disk, Loaded};
use rules_format::{Library, RuleFile};

use crate::{Error, Game};

/// The language of titles, paragraphs and explanations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// The default.
    #[default]
    English,
    /// A text that has no Slovak form is given in English.
    Slovak,
}

/// Which rules to play by: a game, its options and its house rules.
#[derive(Clone, Debug)]
#[must_use]
pub struct Rules {
    game: String,
    text: Option<String>,
    settings: Vec<Setting>,
    overlays: Vec<String>,
    language: Language,
}

impl Rules {
    /// A shipped game by its name, or a rule file by its path.
    pub fn named(game: &str) -> Rules {
        Rules {
            game: game.into(),
            text: None,
            settings: Vec::new(),
            overlays: Vec::new(),
            language: Language::English,
        }
    }

    /// A rule file that is already in memory. Errors call it `name`. If it `extends` a game, that is a shipped one
    /// or a file in the current folder.
    ///
    /// ```
    /// let text = "{format: 1, extends: animal-chess, options: {size: {default: 6}}}";
    /// let game = pravidla::Rules::from_text("small", text).load()?;
    /// assert_eq!(game.start()?.board()["c1"], ["red.man"]);
    /// # Ok::<(), pravidla::Error>(())
    /// ```
    pub fn from_text(name: &str, text: &str) -> Rules {
        let name = name.strip_suffix(".yaml").unwrap_or(name);
        Rules { text: Some(text.into()), ..Rules::named(&format!("{name}.yaml")) }
    }

    /// Sets an option, as `--set` does.
    pub fn set(mut self, option: &str, value: impl ToString) -> Rules {
        self.settings.push(Setting::new(option, value.to_string()));
        self
    }

    /// Adds a house rule by its name or path, as `--with` does.
    pub fn with(mut self, overlay: &str) -> Rules {
        self.overlays.push(overlay.into());
        self
    }

    /// Chooses the language of what players read.
    pub fn language(self, language: Language) -> Rules {
        Rules { language, ..self }
    }

    /// Reads the files, checks them, and compiles them for the options.
    pub fn load(&self) -> Result<Game, Error> {
        let loaded = Loaded::new(&MemoryOrDisk(self), &self.game, &self.overlays).map_err(Error::problems)?;
        let game = loaded.game(&self.settings).map_err(Error::problems)?;
        let language = match self.language {
            Language::English => render::Language::English,
            Language::Slovak => render::Language::Slovak,
        };
        Ok(Game::new(loaded, render::Words::new(&game, language)))
    }
}

/// The disk, with the game's own file taken from memory if it was given there.
struct MemoryOrDisk<'a>(&'a Rules);

impl Library for MemoryOrDisk<'_> {
    fn open(&self, path: &str, from: Option<&RuleFile>) -> Result<Option<RuleFile>, String> {
        match &self.0.text {
            Some(text) if path == self.0.game => {
                Ok(Some(RuleFile { id: path.into(), name: path.into(), bytes: text.clone().into() }))
            }
            _ => Disk.open(path, from),
        }
    }

    fn shipped(&self, name: &str) -> Option<RuleFile> {
        Disk.shipped(name)
    }

    fn yields_to_user(&self, name: &str) -> bool {
        Disk.yields_to_user(name)
    }

    fn names(&self, from: Option<&RuleFile>) -> Vec<String> {
        Disk.names(from)
    }
}
