use std::sync::{Arc, OnceLock};

use diagnostics::printable;
use i18n::tr;
use interpreter::{Colour, Game, Kind, Piece, Player};
use layout::Layout;
use notation::Notation;
use rules_format::Language;

/// The names and sentences of one game in one language.
#[derive(Clone)]
pub struct Words {
    pub game: Game,
    pub language: Language,
    cites_names: bool,
    pub(crate) is_plain: bool,
    layout: Arc<OnceLock<Layout>>,
}

impl Words {
    pub fn new(game: &Game, language: Language) -> Words {
        // The names of paragraphs are English.
        let cites_names = language == Language::English;
        Words { game: game.clone(), language, cites_names, is_plain: false, layout: Arc::default() }
    }

    /// For a player who types nothing: no string then holds notation, an id or law.
    pub fn in_plain_words(self) -> Words {
        Words { is_plain: true, ..self.without_paragraph_names() }
    }

    pub(crate) fn layout(&self) -> &Layout {
        self.layout.get_or_init(|| Layout::new(self.game.rules()))
    }

    /// Cites each paragraph by its label alone.
    pub fn without_paragraph_names(self) -> Words {
        Words { cites_names: false, ..self }
    }

    pub fn title(&self) -> String {
        let ruleset = &self.game.rulebook().ruleset;
        match self.text(&ruleset.title) {
            title if !title.is_empty() => title,
            _ if self.is_plain => capital(&printable(&ruleset.name.replace(['-', '_'], " "))),
            _ => printable(&ruleset.name),
        }
    }

    /// What `words` has for a name, if it has it in `language`.
    fn entry(&self, name: &str, language: Language) -> Option<String> {
        let word = self.game.rulebook().ruleset.words.get(name)?;
        word.exactly(language).map(|_| self.text(word)).filter(|word| !word.is_empty())
    }

    /// What players call a kind, zone or measure. The English word is at least meant for players, as the name is not.
    pub fn word(&self, name: &str) -> String {
        let word = self.entry(name, self.language).or_else(|| self.entry(name, Language::English));
        word.unwrap_or_else(|| printable(&name.replace('_', " ")))
    }

    pub fn colour(&self, colour: Colour) -> String {
        let name = self.game.colour_name(colour);
        self.entry(name, self.language).unwrap_or_else(|| {
            let common = layout::common_name(name).unwrap_or_default();
            tr!(self.language, "name-colour", common = common, name = self.word(name))
        })
    }

    pub fn kind(&self, kind: Kind) -> String {
        self.word(self.game.kind_name(kind))
    }

    /// A player is called after their first colour.
    pub fn player(&self, player: Player) -> String {
        self.colour(self.game.equipment().side(player).colours[0])
    }

    /// As in `red king`, or `kráľ (červený)`.
    pub fn piece(&self, piece: Piece) -> String {
        let (colour, kind) = (self.colour(piece.colour), self.kind(piece.kind));
        match self.game.rulebook().kinds.len() {
            1 => tr!(self.language, "name-only-piece", colour = colour, kind = kind),
            _ => tr!(self.language, "name-piece", colour = colour, kind = kind),
        }
    }

    /// With its thousands set apart.
    pub fn count(&self, count: usize) -> String {
        match count / 1_000 {
            0 => count.to_string(),
            thousands => {
                let rest = format!("{:03}", count % 1_000);
                tr!(self.language, "value-thousands", thousands = self.count(thousands), rest = rest)
            }
        }
    }

    /// As in `a, b and c`.
    pub(crate) fn joined(&self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            tr!(self.language, "value-and", first = items.join(", "), last = last)
        }
    }

    /// As in `§8`.
    pub fn label(&self, paragraph: usize) -> String {
        printable(&format!("§{}", self.game.rulebook().ruleset.paragraphs[paragraph].id.value))
    }

    /// As in `§8 sixes`. Other languages than English, and plain words, have the label alone.
    pub fn cite(&self, paragraph: usize) -> String {
        if self.cites_names { printable(&self.game.cite(paragraph)) } else { self.label(paragraph) }
    }
}

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A message as a sentence. It may begin with a name, and end with a list that is cut short.
pub(crate) fn sentence(text: &str) -> String {
    capital(text.strip_suffix('.').filter(|rest| rest.ends_with('…')).unwrap_or(text))
}
