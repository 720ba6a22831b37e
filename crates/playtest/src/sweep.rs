use diagnostics::{Code, Diagnostic};
use interpreter::{Game, Setting};
use rules_ir::{GameOption, OptionValues};

use crate::limits;

/// An option to try at several values: `size=6,8`, `size=6..10` with both ends, or `size` for all of them.
#[derive(Clone, Debug)]
pub struct OptionSweep {
    pub option: String,
    values: Option<String>,
}

impl From<&str> for OptionSweep {
    fn from(text: &str) -> OptionSweep {
        let (option, values) =
            text.split_once('=').map_or((text, None), |(name, values)| (name, Some(values)));
        OptionSweep { option: option.trim().into(), values: values.map(String::from) }
    }
}

impl OptionSweep {
    /// `game` at each of the values, with its other options as they are.
    pub fn games(&self, game: &Game) -> Result<Vec<Game>, Vec<Diagnostic>> {
        let book = game.rulebook();
        let words = match book.options.iter().find(|option| option.name == self.option) {
            Some(option) => self.words(option).map_err(|error| vec![error])?,
            // Setting it fails, with the usual error for an unknown option.
            None => vec![self.values.clone().unwrap_or_default()],
        };
        let at = |word| {
            Game::new(book.clone(), &[game.settings(), vec![Setting::new(&self.option, word)]].concat())
        };
        words.into_iter().map(at).collect()
    }

    fn words(&self, option: &GameOption) -> Result<Vec<String>, Diagnostic> {
        let refuse = |message: String| Diagnostic::error(Code::BadSetting, None, message);
        let parse =
            |word: &str| option.parse(word.trim()).ok_or_else(|| option.refuse(Code::BadSetting, word, None));
        let mut values = if self.values.is_none() { between(option, i32::MIN, i32::MAX) } else { Vec::new() };
        for part in self.values.iter().flat_map(|values| values.split(',')) {
            let (low, high) = part.split_once("..").unwrap_or((part, part));
            let run = between(option, parse(low)?, parse(high)?);
            if run.is_empty() {
                return Err(refuse(format!("`{part}` has no values")).help("put the lower end first"));
            }
            values.extend(run);
        }
        if values.len() > limits::VARIANTS {
            let message =
                format!("a sweep over `{}` can try at most {} values", option.name, limits::VARIANTS);
            return Err(refuse(message).help("list some of them, with commas between"));
        }
        Ok(values.into_iter().map(|value| option.show(value)).collect())
    }
}

/// The option's values from `low` to `high`, but only one more than a sweep can try.
fn between(option: &GameOption, low: i32, high: i32) -> Vec<i32> {
    match &option.values {
        OptionValues::Range(min, max) => {
            (low.max(*min)..=high.min(*max)).take(limits::VARIANTS + 1).collect()
        }
        OptionValues::Listed(values) => {
            values.iter().map(|value| value.1).filter(|value| (low..=high).contains(value)).collect()
        }
    }
}
