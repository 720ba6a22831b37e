//! What players are told when their options do not work, by the names that the screen shows.

use core_board::Value;
use diagnostics::{Argument, Diagnostic, PlayerMessage, Text};
use rules_ir::{GameOption, OptionValues, Rulebook, Type};
use rules_model::{Language, Localised};

pub(crate) fn refused_value(book: &Rulebook, option: &GameOption) -> PlayerMessage {
    let told = match &option.values {
        OptionValues::Range(min, max) => PlayerMessage::new("problem-option-range")
            .with("min", min.to_string())
            .with("max", max.to_string()),
        OptionValues::Listed(values) => {
            let values = values.iter().map(|&(_, value)| value_name(book, option, value));
            PlayerMessage::new("problem-option-values").with("values", Argument::List(values.collect()))
        }
    };
    told.with("option", option_name(book, option))
}

/// Completes the errors of laying out a game. The first sentence of each gets the `title` and the `kind` of the
/// rules that do not fit, and then the error is moved to the line that causes it.
pub(crate) fn misfits(book: &Rulebook, errors: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let ruleset = &book.ruleset;
    let complete = |mut error: Diagnostic| {
        if error.for_players.is_empty() {
            error.for_players =
                vec![PlayerMessage::new("problem-equipment"), PlayerMessage::headline(error.code)];
        }
        let layer = error.span.and_then(|span| ruleset.layer_at(span)).map(|layer| &ruleset.layers[layer]);
        let (kind, title) = match layer {
            Some(layer) if layer.is_overlay => ("overlay", &layer.title),
            _ => ("game", &ruleset.title),
        };
        error.for_players[0].arguments.extend([("kind", kind.into()), ("title", title.into())]);
        error
    };
    ruleset.attribute_errors(errors.into_iter().map(complete).collect())
}

/// The options that differ from their defaults, among which is the one to take back.
pub(crate) fn changed_options(book: &Rulebook, values: &[Value]) -> Option<PlayerMessage> {
    let changed = book.options.iter().zip(values).filter(|(option, value)| option.default != **value);
    let changed = Vec::from_iter(changed.map(|(option, &value)| {
        let setting = PlayerMessage::new("problem-setting").with("option", option_name(book, option));
        setting.with("value", value_name(book, option, value)).into()
    }));
    (!changed.is_empty())
        .then(|| PlayerMessage::new("problem-changed-options").with("settings", Argument::List(changed)))
}

/// A text with placeholders will not do: they can only be filled in once the options work.
fn option_name(book: &Rulebook, option: &GameOption) -> Argument {
    let text = book.ruleset.options.get(&option.name).and_then(|spec| spec.text.as_ref());
    let is_fixed = |text: &&Localised| !text.texts().any(|it| book.templates.parts.contains_key(&it.span));
    text.filter(is_fixed).map_or_else(|| word(book, &option.name), Argument::from)
}

fn value_name(book: &Rulebook, option: &GameOption, value: Value) -> Argument {
    let name = option.show(value);
    match option.ty {
        Type::Truth => {
            PlayerMessage::new(if value == 0 { "problem-value-no" } else { "problem-value-yes" }).into()
        }
        Type::Number => name.into(),
        Type::Colour if book.ruleset.words.get(&name).is_none() => {
            let common = layout::common_name(&name).unwrap_or_default();
            PlayerMessage::new("name-colour").with("common", common).with("name", word(book, &name)).into()
        }
        _ => word(book, &name),
    }
}

/// What `words` has for a name, and else the name itself.
fn word(book: &Rulebook, name: &str) -> Argument {
    let text = |value: String| Text { value, ..Text::default() };
    let english = (Language::English, text(name.replace('_', " ")));
    let written = book.ruleset.words.get(name).into_iter().flat_map(Localised::iter);
    let all = [english].into_iter().chain(written.map(|(language, it)| (language, it.clone())));
    (&Localised::from_iter(all)).into()
}
