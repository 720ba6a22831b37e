//! Random valid YAML, in every style that a rule file may use.

use fastrand::Rng;

#[rustfmt::skip]
const PLAIN: &[&str] = &[
    "red", "two words", "kôň 🐉", "roll:6", "a#b", "it's", "say \"so\"", "t4=", "-x", "a - b", "8", "-1", "1.10",
    "0x1f", "true", "no", "null", "~", "back\\slash", "one\n two", "one\n\n two",
];
/// What may stand in either kind of quotes.
const QUOTED: &[&str] =
    &["", " ", "a: b", " #c", "[x, y]", "{", "ž", "*a", "null", "8", "\n ", "\n\n ", "- "];
const ESCAPES: &[&str] =
    &["\\\"", "\\\\", "\\n", "\\t", "\\u00e1", "\\x20", "\\U0001F409", "\\/", "\\\n ", "'"];
const BLOCK_LINES: &[&str] = &["allow pass", "  indented", "", "# kept", "a: b", "- c", "\"ž", "space "];
const COMMENTS: &[&str] = &["", "", "", " # note: \"[", "  "];

pub struct YamlGenerator {
    rng: Rng,
    /// How many anchors there are so far. Each is on a complete value.
    anchors: usize,
}

pub fn document(seed: u64) -> String {
    let mut generator = YamlGenerator { rng: Rng::with_seed(seed), anchors: 0 };
    let start = generator.pick(&["", "", "---\n", "# Title\n\n", "%YAML 1.2\n---\n"]);
    let text =
        format!("{start}{}\n{}", generator.block_map(0, 0), generator.pick(&["", "", "\n# End", "...\n"]));
    text.replace('\n', generator.pick(&["\n", "\n", "\r\n"]))
}

impl YamlGenerator {
    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.rng.usize(..choices.len())]
    }

    fn several(&mut self, least: usize, mut item: impl FnMut(&mut Self, usize) -> String) -> Vec<String> {
        (0..self.rng.usize(least..=4)).map(|index| item(self, index)).collect()
    }

    fn key(&mut self, index: usize) -> String {
        self.pick(&["key_N", "key_N", "kôň N", "'a: N'", "\"#N\"", "N"]).replace('N', &index.to_string())
    }

    fn block_map(&mut self, column: usize, depth: usize) -> String {
        let entries =
            self.several(1, |it, index| format!("{}:{}", it.key(index), it.value(column, depth, true)));
        entries.join(&format!("{}{:column$}", self.pick(&["\n", "\n", "\n\n", "\n# Between\n"]), ""))
    }

    fn block_list(&mut self, column: usize, depth: usize) -> String {
        let items = self.several(1, |it, _| match it.rng.u8(..3) {
            0 => format!("- {}", it.block_map(column + 2, depth + 1)),
            _ => format!("-{}", it.value(column, depth, false)),
        });
        items.join(&format!("\n{:column$}", ""))
    }

    /// What follows the key or dash in `column`.
    fn value(&mut self, column: usize, depth: usize, is_under_key: bool) -> String {
        let (inner, comment) = (column + self.rng.usize(1..=4), self.pick(COMMENTS));
        let indented = |text: String| text.replace('\n', &format!("\n{:inner$}", ""));
        let value = match self.rng.u8(if depth < 3 { 0..10 } else { 3..10 }) {
            0 => format!("{comment}\n{:inner$}{}", "", self.block_map(inner, depth + 1)),
            1 if is_under_key => format!("{comment}\n{:column$}{}", "", self.block_list(column, depth + 1)),
            1 | 2 => format!("{comment}\n{:inner$}{}", "", self.block_list(inner, depth + 1)),
            3 => return comment.into(),
            4 if self.anchors > 0 => return format!(" *a{}{comment}", self.rng.usize(..self.anchors)),
            5 | 6 => {
                let width = if self.rng.u8(..4) == 0 { (inner - column).to_string() } else { String::new() };
                let header = format!("{}{width}{}", self.pick(&["|", ">"]), self.pick(&["", "-", "+"]));
                let lines = self.several(0, |it, _| format!("\n{}", it.pick(BLOCK_LINES))).concat();
                indented(format!(" {header}{comment}\nfirst{lines}"))
            }
            _ => indented(format!(" {}{comment}", self.flow(depth))),
        };
        if self.rng.u8(..5) > 0 {
            return value;
        }
        self.anchors += 1;
        format!(" &a{}{value}", self.anchors - 1)
    }

    fn flow(&mut self, depth: usize) -> String {
        let comma = self.pick(&[", ", ",", " , ", ",\n ", ", # note\n "]);
        match self.rng.u8(if depth < 4 { 0..7 } else { 2..7 }) {
            0 => format!("[{}]", self.several(0, |it, _| it.flow(depth + 1)).join(comma)),
            1 => {
                let entries =
                    self.several(0, |it, index| format!("{}: {}", it.key(index), it.flow(depth + 1)));
                format!("{{{}}}", entries.join(comma))
            }
            2 => format!("'{}'", self.several(0, |it, _| it.quoted_part(&["''", "\\", "\""])).concat()),
            3 => format!("\"{}\"", self.several(0, |it, _| it.quoted_part(ESCAPES)).concat()),
            _ => self.pick(PLAIN).into(),
        }
    }

    fn quoted_part(&mut self, special: &[&'static str]) -> String {
        let choices = if self.rng.bool() { QUOTED } else { special };
        self.pick(choices).into()
    }
}
