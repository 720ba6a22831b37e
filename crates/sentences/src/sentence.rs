//! A sentence as the page shows it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Sentence {
    pub id: String,
    /// A heading, such as "Throws".
    pub group: String,
    /// Their texts carry their own spaces and punctuation.
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "sort", rename_all = "snake_case")]
pub enum Part {
    Words {
        text: String,
    },
    /// One of a list: a number, a face of the die, a kind, a colour, or an effect such as "misses a turn".
    Choice {
        name: String,
        value: String,
        choices: Vec<Choice>,
    },
    /// `label` is as in "these cells". `allowed` and `value` are names of cells.
    Cells {
        name: String,
        label: String,
        value: Vec<String>,
        allowed: Vec<String>,
        most: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Choice {
    pub value: String,
    pub label: String,
}
