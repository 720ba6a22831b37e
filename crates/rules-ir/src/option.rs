use diagnostics::{Code, Diagnostic, Span};

use crate::Type;

#[derive(Clone, Debug)]
pub struct GameOption {
    pub name: String,
    pub span: Span,
    pub ty: Type,
    pub values: OptionValues,
    pub default: i32,
}

#[derive(Clone, Debug)]
pub enum OptionValues {
    /// Both ends included.
    Range(i32, i32),
    /// Each value as it is written, and as the law sees it.
    Listed(Vec<(String, i32)>),
}

impl GameOption {
    pub fn parse(&self, word: &str) -> Option<i32> {
        match &self.values {
            OptionValues::Range(min, max) => {
                word.parse().ok().filter(|number| (*min..=*max).contains(number))
            }
            OptionValues::Listed(values) => {
                let exact = values.iter().find(|(known, _)| known == word);
                exact
                    .or_else(|| values.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)))
                    .map(|&(_, value)| value)
            }
        }
    }

    pub fn show(&self, value: i32) -> String {
        let listed = self.listed().iter().find(|&&(_, known)| known == value);
        listed.map_or_else(|| value.to_string(), |(word, _)| word.clone())
    }

    pub fn listed(&self) -> &[(String, i32)] {
        if let OptionValues::Listed(values) = &self.values { values } else { &[] }
    }

    /// The values allowed, as in `2 to 4` or `red, blue`.
    pub fn allowed(&self) -> String {
        match &self.values {
            OptionValues::Range(min, max) => format!("{min} to {max}"),
            OptionValues::Listed(values) => {
                values.iter().map(|(word, _)| word.as_str()).collect::<Vec<_>>().join(", ")
            }
        }
    }

    /// The error for a value that [`Self::parse`] does not take.
    pub fn refuse(&self, code: Code, word: &str, span: Option<Span>) -> Diagnostic {
        Diagnostic::error(code, span, format!("the option `{}` cannot be `{word}`", self.name))
            .suggest(word, self.listed().iter().map(|(word, _)| word.as_str()).filter(|word| word.len() > 2))
            .help(format!("its values are {}", self.allowed()))
    }
}
