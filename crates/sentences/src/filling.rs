//! A sentence with a value in each blank, and its words and law.

use std::collections::{BTreeMap, BTreeSet};

use interpreter::Game;
use render::Words;
use rules_format::Language;

use crate::data::{Blank, Sort, Term};
use crate::offer::Offer;
use crate::template::{Token, capital, plural, tokens};
use crate::{Choice, Part, RecipeError, Sentence, blanks};

type Given = BTreeMap<String, Vec<String>>;

#[derive(Clone)]
pub(crate) struct Filling<'a> {
    pub game: &'a Game,
    pub offer: Offer,
    pub blanks: Vec<FilledBlank>,
}

#[derive(Clone)]
pub(crate) struct FilledBlank {
    pub name: &'static str,
    pub blank: &'static Blank,
    pub allowed: Vec<String>,
    /// One value, or any number of cells in the order of the board.
    pub chosen: Vec<String>,
}

impl FilledBlank {
    fn new(game: &Game, name: &'static str, blank: &'static Blank, given: &[String]) -> Self {
        let allowed = blanks::values(game, blank);
        let chosen = if blank.sort == Sort::Cells {
            allowed.iter().filter(|cell| given.contains(cell)).take(blank.most).cloned().collect()
        } else {
            let mut wanted = given.iter().chain(&blank.default).chain(allowed.last());
            wanted.find(|value| allowed.contains(value)).cloned().into_iter().collect()
        };
        FilledBlank { name, blank, allowed, chosen }
    }

    fn value(&self) -> &str {
        self.chosen.first().map_or("", String::as_str)
    }

    fn part(&self, words: &Words, opens_sentence: bool) -> Part {
        let (name, blank) = (self.name.to_owned(), self.blank);
        if blank.sort == Sort::Cells {
            let (label, value) = (blank.label.get(words.language).to_owned(), self.chosen.clone());
            return Part::Cells { name, label, value, allowed: self.allowed.clone(), most: blank.most };
        }
        let choice = |value: &String| {
            let label = blanks::label(words, blank, value);
            Choice { value: value.clone(), label: if opens_sentence { capital(&label) } else { label } }
        };
        Part::Choice {
            name,
            value: self.value().to_owned(),
            choices: self.allowed.iter().map(choice).collect(),
        }
    }
}

impl<'a> Filling<'a> {
    /// Takes only values that the game has, so nothing else of a recipe can reach the law.
    pub fn new(game: &'a Game, offer: Offer, given: &Given) -> Self {
        let fill = |(name, blank)| FilledBlank::new(game, name, blank, given.get(name).map_or(&[], |it| it));
        Filling { game, offer, blanks: offer.blanks().map(fill).collect() }
    }

    /// Refuses what [`Self::new`] would pass over.
    pub fn exactly(game: &'a Game, id: &str, given: &Given) -> Result<Self, RecipeError> {
        let filling = Filling::new(game, Offer::find(game, id).ok_or(RecipeError::UnknownSentence)?, given);
        for (name, values) in given {
            let is_taken = |it: &FilledBlank| {
                values.len() == it.chosen.len() && it.chosen.iter().all(|value| values.contains(value))
            };
            if !filling.blank(name).is_some_and(is_taken) {
                return Err(RecipeError::BadValue { blank: name.clone() });
            }
        }
        let mut picked = BTreeSet::new();
        for filled in filling.cells() {
            if filled.chosen.is_empty() {
                return Err(RecipeError::NoCells { blank: filled.name.into() });
            } else if !filled.chosen.iter().all(|cell| picked.insert(cell.clone())) {
                return Err(RecipeError::BadValue { blank: filled.name.into() });
            }
        }
        Ok(filling)
    }

    fn blank(&self, name: &str) -> Option<&FilledBlank> {
        self.blanks.iter().find(|filled| filled.name == name)
    }

    pub fn cells(&self) -> impl Iterator<Item = &FilledBlank> {
        self.blanks.iter().filter(|filled| filled.blank.sort == Sort::Cells)
    }

    pub fn sentence(&self, language: Language) -> Sentence {
        let (words, mut parts) = (Words::new(self.game, language), Vec::new());
        for token in tokens(self.offer.pattern.says.get(language)) {
            if let Token::Name(name) = token
                && let Some(filled) = self.blank(name)
            {
                parts.push(filled.part(&words, parts.is_empty()));
                continue;
            }
            match (self.token(token, language, "", &|_| String::new()), parts.last_mut()) {
                (more, _) if more.is_empty() => {}
                (more, Some(Part::Words { text })) => *text += &more,
                (text, _) => parts.push(Part::Words { text }),
            }
        }
        Sentence { id: self.offer.pattern.id.clone(), group: self.offer.heading.get(language).into(), parts }
    }

    /// A text for the file, in which cells are known by their sign.
    pub fn text(&self, template: &str, language: Language, sign: char) -> String {
        let words = Words::new(self.game, language);
        self.expand(template, language, "", &|filled| match filled.blank {
            blank @ Blank { sort: Sort::Cells, .. } => {
                format!("{} {}", blank.marked.get(language), blank.sign.unwrap_or(sign))
            }
            blank => blanks::label(&words, blank, filled.value()),
        })
    }

    /// The sentence's own ruling, and then those of the choices.
    pub fn ruling(&self, language: Language, sign: char) -> String {
        let chosen = self.blanks.iter().filter_map(|it| blanks::alternative(it.blank, it.value()));
        let rulings = [&self.offer.pattern.ruling].into_iter().chain(chosen.map(|choice| &choice.ruling));
        rulings.map(|ruling| self.text(ruling.get(language), language, sign)).collect::<Vec<_>>().join(" ")
    }

    /// `rule` begins each name that the overlay declares.
    pub fn law(&self, template: &str, rule: &str) -> String {
        self.expand(template, Language::English, rule, &|filled| match blanks::alternative(
            filled.blank,
            filled.value(),
        ) {
            Some(choice) => self.law(&choice.law, rule),
            None if filled.blank.sort == Sort::Cells => format!("{rule}_{}", filled.name),
            None => filled.value().to_owned(),
        })
    }

    fn expand(&self, template: &str, language: Language, rule: &str, show: Show) -> String {
        tokens(template).map(|token| self.token(token, language, rule, show)).collect()
    }

    fn token(&self, token: Token, language: Language, rule: &str, show: Show) -> String {
        match token {
            Token::Literal(text) => text.into(),
            Token::Plural(name, forms) => plural(self.blank(name).map_or("", |it| it.value()), forms).into(),
            Token::Name("rule") => rule.into(),
            Token::Name(name) => match (self.blank(name), self.offer.term(name)) {
                (Some(filled), _) => show(filled),
                (_, Some(Term::Law(law))) => self.expand(law, language, rule, show),
                (_, Some(Term::Words(text))) => self.expand(text.get(language), language, rule, show),
                // A slip in the data, which the tests look for.
                (None, None) => format!("${name}"),
            },
        }
    }
}

/// What stands for a blank.
type Show<'a> = &'a dyn Fn(&FilledBlank) -> String;
