use crate::Code;

/// What players are told of a problem: the id of a Fluent message, and its arguments. It is only data, so that
/// a change of wording does not rebuild the engine. `loader` puts it into words.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlayerMessage {
    pub id: String,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    /// The same in every language.
    Plain(String),
    /// Each language's code with its text. The first serves any language that has none.
    Translated(Vec<(String, String)>),
    /// Shown with commas between the items.
    List(Vec<Argument>),
    Message(PlayerMessage),
}

impl PlayerMessage {
    pub fn new(id: impl Into<String>) -> Self {
        PlayerMessage { id: id.into(), arguments: Vec::new() }
    }

    /// One sentence that fits every problem with this code.
    pub fn headline(code: Code) -> Self {
        PlayerMessage::new(format!("headline-{}", code.name()))
    }

    pub fn with(mut self, name: &'static str, argument: impl Into<Argument>) -> Self {
        self.arguments.push((name, argument.into()));
        self
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Argument::Plain(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Argument::Plain(text.into())
    }
}

impl From<PlayerMessage> for Argument {
    fn from(message: PlayerMessage) -> Self {
        Argument::Message(message)
    }
}
