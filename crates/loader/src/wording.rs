//! Puts the messages that the engine gives as data into words.

use diagnostics::{Argument, Code, PlayerMessage, printable};
use i18n::{FluentArgs, Language};

/// One sentence that fits every problem with this code.
pub fn headline(code: Code, language: Language) -> String {
    in_words(&PlayerMessage::headline(code), language)
}

/// The result is safe to print.
pub fn in_words(message: &PlayerMessage, language: Language) -> String {
    let arguments = message.arguments.iter().map(|(name, argument)| (*name, shown(argument, language)));
    i18n::message(language, &message.id, Some(&FluentArgs::from_iter(arguments)))
}

fn shown(argument: &Argument, language: Language) -> String {
    match argument {
        Argument::Plain(text) => printable(text).replace('\n', " "),
        Argument::Translated(texts) => {
            let text = texts.iter().find(|(code, _)| code == language.code()).or(texts.first());
            text.map(|(_, text)| printable(text)).unwrap_or_default()
        }
        Argument::List(items) => Vec::from_iter(items.iter().map(|item| shown(item, language))).join(", "),
        Argument::Message(message) => in_words(message, language),
    }
}
