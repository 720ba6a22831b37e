use std::sync::{Arc, OnceLock};

use diagnostics::printable;
use interpreter::{Colour, Game, Kind, Piece, Player, Position, Stage};
use layout::Layout;
use notation::Notation;
use rules_format::Language;

/// The names and sentences of one game in one language.
///
/// A rule file gives each name in one form only. So the Slovak keeps every name in the nominative, and every
/// verb in the present, where it has no gender.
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

    pub fn pick<T>(&self, english: T, slovak: T) -> T {
        match self.language {
            Language::Slovak => slovak,
            _ => english,
        }
    }

    pub fn title(&self) -> String {
        let ruleset = &self.game.rulebook().ruleset;
        Some(self.text(&ruleset.title)).filter(|title| !title.is_empty()).unwrap_or(printable(&ruleset.name))
    }

    /// What `words` has for a name in this very language.
    fn translation(&self, name: &str) -> Option<String> {
        let word = self.game.rulebook().ruleset.words.get(name)?;
        word.exactly(self.language).map(|_| self.text(word)).filter(|word| !word.is_empty())
    }

    /// What players call a kind, zone or measure.
    pub fn word(&self, name: &str) -> String {
        self.translation(name).unwrap_or_else(|| printable(&name.replace('_', " ")))
    }

    pub fn colour(&self, colour: Colour) -> String {
        let name = self.game.colour_name(colour);
        let common = self.pick(None, layout::slovak_name(name));
        self.translation(name).or(common.map(String::from)).unwrap_or_else(|| self.word(name))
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
        match self.language {
            Language::Slovak if self.game.rulebook().kinds.len() == 1 => colour,
            Language::Slovak => format!("{kind} ({colour})"),
            _ => format!("{colour} {kind}"),
        }
    }

    /// With its thousands set apart.
    pub fn count(&self, count: usize) -> String {
        match count / 1_000 {
            0 => count.to_string(),
            thousands => format!("{}{}{:03}", self.count(thousands), self.pick(",", "\u{a0}"), count % 1_000),
        }
    }

    /// As in `§8`.
    pub fn label(&self, paragraph: usize) -> String {
        printable(&format!("§{}", self.game.rulebook().ruleset.paragraphs[paragraph].id.value))
    }

    /// As in `§8 sixes`. The name of a paragraph is English, so Slovak has the label alone.
    pub fn cite(&self, paragraph: usize) -> String {
        if self.cites_names { printable(&self.game.cite(paragraph)) } else { self.label(paragraph) }
    }

    /// Who is to do what, or how the game has ended.
    pub fn status(&self, position: &Position) -> String {
        let Some(player) = position.to_act() else { return self.result(&position.places()) };
        let who = self.player(player);
        let asking =
            position.asked_by().map(|clause| self.cite(self.game.rulebook().clauses[clause].paragraph));
        sentence(&match (position.stage(), asking, position.throw().map(|throw| self.throw(throw))) {
            (Stage::Throw, ..) => self.pick(format!("{who} to throw"), format!("hádže {who}")),
            (_, Some(cited), _) => {
                self.pick(format!("{who} to choose ({cited})"), format!("vyberá {who} ({cited})"))
            }
            (.., Some(_)) if self.game.rules().spends_dice => {
                let left = position.dice().into_iter().filter(|&(_, is_left)| is_left);
                let left = left.map(|(face, _)| self.face(face)).collect::<Vec<_>>().join(", ");
                match left.is_empty() {
                    true => self.pick(format!("{who} to play"), format!("na ťahu je {who}")),
                    false => self.pick(
                        format!("{who} to play {left}"),
                        format!("na ťahu je {who} a má zahrať {left}"),
                    ),
                }
            }
            (.., Some(throw)) => self.pick(
                format!("{who} to play, with a throw of {throw}"),
                format!("na ťahu je {who} s hodom {throw}"),
            ),
            _ => self.pick(format!("{who} to play"), format!("na ťahu je {who}")),
        })
    }

    /// The end of a game, from each player's place.
    pub fn result(&self, places: &[u8]) -> String {
        let sharing = |place| {
            let players = self.game.equipment().each_player().zip(places).filter(|&(_, &its)| its == place);
            players.map(|(player, _)| self.player(player)).collect::<Vec<_>>()
        };
        let (last, and) = (places.iter().copied().max().unwrap_or(1), self.pick(" and ", " a "));
        let (winners, over) = (sharing(1), self.pick("The game is over", "Koniec hry"));
        let outcome = match (last, winners.len()) {
            (1, 2..) if self.game.equipment().teams > 1 => self.pick("a draw", "remíza").to_owned(),
            (_, 0) => self.pick("nobody wins", "nikto nevyhráva").to_owned(),
            (..=2, 1) => format!("{} {}", winners[0], self.pick("wins", "vyhráva")),
            (..=2, _) => format!("{} {}", winners.join(and), self.pick("win", "vyhrávajú")),
            _ => {
                let taken = (1..=last).filter(|place| places.contains(place));
                taken
                    .map(|place| format!("{place}. {}", sharing(place).join(and)))
                    .collect::<Vec<_>>()
                    .join(", ")
            }
        };
        format!("{over}: {outcome}.")
    }
}

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// With a capital and a full stop.
pub(crate) fn sentence(text: &str) -> String {
    capital(text) + if text.ends_with('…') { "" } else { "." }
}
