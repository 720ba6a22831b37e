use core_board::Value;
use diagnostics::{Code, Diagnostic, PlayerMessage, Span};
use rules_ir::Rulebook;
use unicode_normalization::UnicodeNormalization;

use crate::for_players::refused_value;

/// One `OPTION=VALUE`, with the places of both if they come from a file.
#[derive(Clone, Debug, Default)]
pub struct Setting {
    pub name: String,
    pub value: String,
    pub spans: Option<(Span, Span)>,
}

impl Setting {
    pub fn new(name: impl Into<String>, value: impl Into<String>) -> Self {
        Setting { name: name.into(), value: value.into(), spans: None }
    }
}

/// A name as the rule file would have it, however it was typed or saved.
pub fn normalise_name(name: &str) -> String {
    name.trim_matches(is_gap).nfc().collect()
}

/// White space, and the invisible characters that come with pasted text.
pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}'
}

/// A value for each of the rulebook's options. Of two settings of one option, the later counts.
pub fn option_values(book: &Rulebook, settings: &[Setting]) -> Result<Vec<Value>, Vec<Diagnostic>> {
    let mut values: Vec<_> = book.options.iter().map(|option| option.default).collect();
    let errors: Vec<_> =
        settings.iter().filter_map(|setting| apply(book, setting, &mut values).err()).collect();
    if errors.is_empty() { Ok(values) } else { Err(errors) }
}

fn apply(book: &Rulebook, setting: &Setting, options: &mut [Value]) -> Result<(), Diagnostic> {
    let (name, value) = (normalise_name(&setting.name), normalise_name(&setting.value));
    let Some(index) = book.options.iter().position(|option| option.name == name) else {
        let known: Vec<_> = book.options.iter().map(|option| option.name.as_str()).collect();
        let error = Diagnostic::error(
            Code::BadSetting,
            setting.spans.map(|spans| spans.0),
            format!("`{}` has no option `{name}`", book.ruleset.name),
        );
        let help = if known.is_empty() {
            "it has no options".into()
        } else {
            format!("its options are {}", known.join(", "))
        };
        let told = PlayerMessage::new("problem-unknown-option").with("game", &book.ruleset.title);
        return Err(error.suggest(&name, known).help(help).tell(told));
    };
    let option = &book.options[index];
    options[index] = option.parse(&value).ok_or_else(|| {
        option
            .refuse(Code::BadSetting, &value, setting.spans.map(|spans| spans.1))
            .tell(refused_value(book, option))
    })?;
    Ok(())
}
