use diagnostics::Text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Slovak,
}

/// A text for people. A plain string is English.
#[derive(Clone, Debug, Default)]
pub struct Localised {
    pub en: Option<Text>,
    pub sk: Option<Text>,
}

impl Localised {
    /// The text in `language`, or else in the other one, or else nothing.
    pub fn get(&self, language: Language) -> &str {
        let (wanted, other) = match language {
            Language::English => (&self.en, &self.sk),
            Language::Slovak => (&self.sk, &self.en),
        };
        wanted.as_ref().or(other.as_ref()).map_or("", |text| text.value.trim())
    }
}

/// Named entries in the order in which they were written.
#[derive(Clone, Debug)]
pub struct Map<T>(pub Vec<(Text, T)>);

impl<T> Default for Map<T> {
    fn default() -> Self {
        Map(Vec::new())
    }
}

impl<T> Map<T> {
    pub fn get(&self, name: &str) -> Option<&T> {
        self.0.iter().find(|(key, _)| key.value == name).map(|(_, value)| value)
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Text, T)> {
        self.0.iter()
    }
}

/// Phrases of law that are worked out once for each colour.
#[derive(Clone, Debug)]
pub enum PerColour {
    /// One phrase or a list of them, in which `colour` is each colour in turn.
    Same(Vec<Text>),
    /// Phrases for each colour by name. A colour that is left out gets none.
    Each(Map<Vec<Text>>),
}
