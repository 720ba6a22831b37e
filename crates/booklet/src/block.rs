//! What a booklet is made of. Every string is plain text that is safe to print.

use pictures::{LegendItem, Picture, Tokens};

pub(crate) enum Block {
    Heading(String),
    /// Opens a numbered paragraph.
    Rule {
        label: String,
        name: String,
        origin: Option<String>,
    },
    Text(String),
    Ruling {
        label: String,
        text: String,
    },
    /// Says what changes the paragraph above.
    Amendment(String),
    /// A remark of ours, in small print.
    Aside(String),
    Table {
        head: Vec<String>,
        rows: Vec<Vec<String>>,
    },
    Law(Vec<ClauseText>),
    Figures(FigureKind, Vec<Figure>),
    /// What the signs in the diagrams mean, which depends on how they are drawn.
    Key {
        in_pictures: String,
        in_text: Option<String>,
    },
    /// What the marks on the board mean. A board in characters has its own.
    Legend(Vec<LegendItem>),
}

/// A board to play on and its pieces. Only a printed page has room for them.
pub(crate) struct Sheet {
    pub heading: String,
    pub board: Picture,
    pub legend: Vec<LegendItem>,
    pub tokens: Tokens,
}

pub(crate) struct ClauseText {
    pub text: String,
    /// Says so, if the options switch it off.
    pub off: Option<String>,
}

#[derive(Clone, Copy)]
pub(crate) enum FigureKind {
    SetUp,
    Diagram,
    Example,
}

pub(crate) struct Figure {
    pub title: String,
    /// One, or one before and one after.
    pub pictures: Vec<Picture>,
    /// The first picture in characters. Empty where the caption says it all.
    pub drawing: String,
    pub caption: Vec<String>,
    /// More sentences, for a format that has neither the picture nor a drawing.
    pub description: Vec<String>,
}

impl Figure {
    /// All that a format with no pictures says of it.
    pub fn in_words(&self) -> String {
        [&self.caption[..], &self.description].concat().join(" ")
    }
}

pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
