use diagnostics::{Code, Text};
use rules_format::OptionSpec;
use rules_ir::{GameOption, OptionValues, Type};

use crate::SymbolKind;
use crate::checker::{CheckResult, Checker, Reported};

impl Checker<'_> {
    pub(crate) fn declare_options(&mut self) {
        for (name, spec) in self.rules.options.iter() {
            let index = self.book.options.len();
            match self.option(name, spec, index) {
                Ok(option) if self.declare(&name.value, name.span, SymbolKind::Option, index).is_ok() => {
                    self.book.options.push(option)
                }
                Ok(_) => {}
                Err(Reported) => drop(self.poisoned.insert(name.value.clone())),
            }
        }
    }

    fn option(&mut self, name: &Text, spec: &OptionSpec, index: usize) -> CheckResult<GameOption> {
        let Some(default) = &spec.default else {
            return self.fail(
                Code::BadOption,
                name.span,
                format!("the option `{}` has no `default`", name.value),
            );
        };
        let (ty, values) = match (&spec.min, &spec.max) {
            (None, None) if !spec.values.is_empty() => self.listed(&spec.values, index)?,
            (Some(min), Some(max)) if spec.values.is_empty() => {
                let (low, high) = (self.whole_number(min), self.whole_number(max));
                if low? > high? {
                    return self.fail(Code::BadOption, max.span, "`max` is less than `min`");
                }
                (Type::Number, OptionValues::Range(low?, high?))
            }
            (None, None) if ["true", "false"].contains(&default.value.to_lowercase().as_str()) => {
                (Type::Truth, OptionValues::Listed(vec![("true".into(), 1), ("false".into(), 0)]))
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
        let option = GameOption { name: name.value.clone(), span: name.span, ty, values, default: 0 };
        match option.parse(&default.value) {
            Some(default) => Ok(GameOption { default, ..option }),
            None => Err(self.report(option.refuse(Code::BadOption, &default.value, Some(default.span)))),
        }
    }

    pub(crate) fn whole_number(&mut self, text: &Text) -> CheckResult<i32> {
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
    fn listed(&mut self, words: &[Text], index: usize) -> CheckResult<(Type, OptionValues)> {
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
        let (ty, values) = if let Some(colours) = all_of(SymbolKind::Colour) {
            (Type::Colour, colours)
        } else if let Some(kinds) = all_of(SymbolKind::Kind) {
            (Type::Kind, kinds)
        } else if words.iter().all(|word| word.value.parse::<i32>().is_ok()) {
            (Type::Number, crate::checker::collect_all(words.iter().map(|word| self.whole_number(word)))?)
        } else {
            (Type::Word(index), (0..words.len() as i32).collect())
        };
        Ok((ty, OptionValues::Listed(words.iter().map(|word| word.value.clone()).zip(values).collect())))
    }
}
