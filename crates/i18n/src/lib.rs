//! The program's messages, from one Fluent file for each language. Internal to Pravidla.
//!
//! The page reads the same files. A language with no file gets the English messages.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

pub use fluent_bundle::{FluentArgs, FluentValue};
pub use rules_model::Language;

/// Each language with its Fluent source. English is first.
pub const LOCALES: [(Language, &str); 2] = [
    (Language::English, include_str!("../locales/en.ftl")),
    (Language::Slovak, include_str!("../locales/sk.ftl")),
];

/// A message as a `String`: `tr!(language, "to-play", player = name, throw = 6)`.
///
/// Pass a count as a number, so that the message can choose its plural form.
#[macro_export]
macro_rules! tr {
    ($language:expr, $id:expr $(,)?) => {
        $crate::message($language, $id, None)
    };
    ($language:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::message($language, $id, Some(&$crate::FluentArgs::from_iter([
            $((stringify!($name), $crate::FluentValue::from($value))),+
        ])))
    };
}

/// Only the file that is needed is parsed.
fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; LOCALES.len()] =
        [const { OnceLock::new() }; LOCALES.len()];
    let index = LOCALES.iter().position(|&(known, _)| known == language).unwrap_or(0);
    BUNDLES[index].get_or_init(|| {
        let (language, source) = LOCALES[index];
        let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // A terminal would print the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.into()).expect("a shipped locale is valid Fluent");
        bundle.add_resource(resource).expect("a shipped locale has each id once");
        bundle
    })
}

/// What [`tr!`] calls. An unknown id or a missing argument is a bug, which fails in a debug build.
pub fn message(language: Language, id: &str, arguments: Option<&FluentArgs>) -> String {
    let bundle = bundle(language);
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    debug_assert!(pattern.is_some(), "no message `{id}` in {language:?}");
    let Some(pattern) = pattern else { return id.into() };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, arguments, &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "message `{id}` in {language:?}: {errors:?}");
    text
}
