use diagnostics::{Code, Diagnostic, Span, Text};
use rules_format::OptionSpec;

use crate::checker::{Check, Checker, Reported};
use crate::{Sort, SymbolKind};

#[derive(Clone, Debug)]
pub struct GameOption {
    pub name: String,
    pub span: Span,
    pub sort: Sort,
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

impl Checker<'_> {
    pub(crate) fn declare_options(&mut self) {
        for (name, spec) in self.rules.options.iter() {
            let index = self.book.options.len();
            match self.option(name, spec, index) {
                Ok(option) if self.declare(&name.value, name.span, SymbolKind::Option, index).is_ok() => {
                    self.book.options.push(option)
                }
                Ok(_) => {}
                Err(Reported) => drop(self.spoiled.insert(name.value.clone())),
            }
        }
    }

    fn option(&mut self, name: &Text, spec: &OptionSpec, index: usize) -> Check<GameOption> {
        let Some(default) = &spec.default else {
            return self.fail(
                Code::BadOption,
                name.span,
                format!("the option `{}` has no `default`", name.value),
            );
        };
        let (sort, values) = match (&spec.min, &spec.max) {
            (None, None) if !spec.values.is_empty() => self.listed(&spec.values, index)?,
            (Some(min), Some(max)) if spec.values.is_empty() => {
                let (low, high) = (self.whole_number(min), self.whole_number(max));
                if low? > high? {
                    return self.fail(Code::BadOption, max.span, "`max` is less than `min`");
                }
                (Sort::Number, OptionValues::Range(low?, high?))
            }
            (None, None) if ["true", "false"].contains(&default.value.to_lowercase().as_str()) => {
                (Sort::Truth, OptionValues::Listed(vec![("true".into(), 1), ("false".into(), 0)]))
            }
            _ => {
                let message = format!("it is not clear which values the option `{}` may have", name.value);
                let help =
                    "give it both `min` and `max`, or a list of `values`, or the default `true` or `false`";
                return self.fail_with(
                    Code::BadOption,
                    if spec.min.is_none() && spec.max.is_none() { default.span } else { name.span },
                    message,
                    help,
                );
            }
        };
        let option = GameOption { name: name.value.clone(), span: name.span, sort, values, default: 0 };
        match option.parse(&default.value) {
            Some(default) => Ok(GameOption { default, ..option }),
            None => Err(self.report(option.refuse(Code::BadOption, &default.value, Some(default.span)))),
        }
    }

    pub(crate) fn whole_number(&mut self, text: &Text) -> Check<i32> {
        let limit = rules_syntax::limits::LARGEST_NUMBER;
        match text.value.parse() {
            Ok(number) if (-limit..=limit).contains(&number) => Ok(number),
            _ => self.fail(
                Code::WrongType,
                text.span,
                format!("`{}` should be a whole number, up to {limit}", text.value),
            ),
        }
    }

    /// Values that are all numbers, all colours or all kinds keep that meaning in the law.
    fn listed(&mut self, words: &[Text], index: usize) -> Check<(Sort, OptionValues)> {
        if let Some(excess) = words.get(crate::limits::DECLARATIONS) {
            return self.fail(
                Code::GameTooLarge,
                excess.span,
                format!("an option can list at most {} values", crate::limits::DECLARATIONS),
            );
        }
        if let Some((_, again)) = words
            .iter()
            .enumerate()
            .find(|(at, word)| words[..*at].iter().any(|other| other.value == word.value))
        {
            return self.fail(Code::BadOption, again.span, format!("`{}` is listed twice", again.value));
        }
        let mut all_of = |kind| -> Option<Vec<i32>> {
            words
                .iter()
                .map(|word| self.find(&word.value, kind, word.span).map(|found| found as i32))
                .collect()
        };
        let (sort, values) = if let Some(colours) = all_of(SymbolKind::Colour) {
            (Sort::Colour, colours)
        } else if let Some(kinds) = all_of(SymbolKind::Kind) {
            (Sort::Kind, kinds)
        } else if words.iter().all(|word| word.value.parse::<i32>().is_ok()) {
            (Sort::Number, crate::checker::all(words.iter().map(|word| self.whole_number(word)))?)
        } else {
            (Sort::Word(index), (0..words.len() as i32).collect())
        };
        Ok((sort, OptionValues::Listed(words.iter().map(|word| word.value.clone()).zip(values).collect())))
    }
}
