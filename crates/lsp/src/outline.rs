//! A reading of YAML that never fails: each key and value, with the keys above it.

use rules_format::limits::NESTING;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Key,
    Value,
    /// A word with no colon, where a key could stand.
    Bare,
}

/// A key, or one line of a value, without quotes.
#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub role: Role,
    /// The keys above it. Lists add nothing.
    pub path: Vec<&'a str>,
    /// Whether it is indented so as to go on with the line above.
    pub continues: bool,
}

#[derive(Default)]
struct Scanner<'a> {
    tokens: Vec<Token<'a>>,
    /// The keys that are open, with their columns.
    keys: Vec<(usize, &'a str)>,
    /// The brackets that are open, each with the key that is being given a value in it.
    brackets: Vec<(char, Option<&'a str>)>,
    /// Inside a `|` text, the column of its first line once that is known.
    block: Option<Option<usize>>,
}

pub fn scan(text: &str) -> Vec<Token<'_>> {
    let mut scanner = Scanner::default();
    text.split('\n').filter(|line| !line.trim().is_empty()).for_each(|line| scanner.line(line));
    scanner.tokens
}

impl<'a> Scanner<'a> {
    fn line(&mut self, line: &'a str) {
        let mut rest = line.trim_start();
        let indent = line.len() - rest.len();
        let is_inside = self.keys.last().is_some_and(|&(column, _)| indent > column);
        if let Some(first) = self.block.filter(|_| is_inside) {
            self.block = Some(first.or(Some(indent)));
            return self.push(rest, Role::Value, first.is_some_and(|first| indent > first));
        }
        if rest.starts_with('#') {
            return;
        }
        self.block = None;
        // A bracket that was never closed must not swallow the rest of the file.
        if !is_inside {
            self.brackets.clear();
        }
        if self.brackets.is_empty() {
            let is_item = rest.starts_with("- ");
            self.keys.retain(|&(column, _)| column < indent + usize::from(is_item));
            while let Some(item) = rest.strip_prefix("- ") {
                rest = item.trim_start();
            }
        }
        let mut has_key = false;
        while !rest.is_empty() && !rest.starts_with('#') && self.keys.len() + self.brackets.len() < NESTING {
            rest = self.piece(rest, line.len() - rest.len(), &mut has_key).trim_start();
        }
    }

    /// Takes one sign, key or value from the front of `rest`.
    fn piece(&mut self, rest: &'a str, column: usize, has_key: &mut bool) -> &'a str {
        match (rest.as_bytes()[0], self.brackets.last_mut()) {
            (sign @ (b'[' | b'{'), _) => self.brackets.push((sign.into(), None)),
            (b']' | b'}', _) => _ = self.brackets.pop(),
            (b',', Some((_, key))) => *key = None,
            (b'|' | b'>', None) => {
                self.block = Some(None);
                return "";
            }
            (_, bracket) => {
                let may_be_key = bracket.map_or(!*has_key, |(sign, key)| *sign == '{' && key.is_none());
                let (text, after) = scalar(rest, !self.brackets.is_empty(), may_be_key);
                let Some(after) = after.strip_prefix(':').filter(|_| may_be_key) else {
                    let role = if may_be_key { Role::Bare } else { Role::Value };
                    self.push(text, role, may_be_key && self.brackets.is_empty());
                    return after;
                };
                self.push(text.trim_end(), Role::Key, false);
                match self.brackets.last_mut() {
                    Some((_, key)) => *key = Some(text.trim_end()),
                    None => self.keys.push((column, text.trim_end())),
                }
                *has_key = true;
                return after;
            }
        }
        &rest[1..]
    }

    fn push(&mut self, text: &'a str, role: Role, continues: bool) {
        let inner = self.brackets.iter().filter_map(|&(_, key)| key);
        let path = self.keys.iter().map(|&(_, key)| key).chain(inner).collect();
        self.tokens.push(Token { text, role, path, continues });
    }
}

/// The text at the front of `rest`, and what follows it. At least one character is taken.
fn scalar(rest: &str, in_brackets: bool, may_be_key: bool) -> (&str, &str) {
    if let Some(quoted) = rest.strip_prefix(['"', '\'']) {
        return quoted.split_once(&rest[..1]).unwrap_or((quoted, ""));
    }
    let ends = |&(at, character): &(usize, char)| match character {
        ':' => may_be_key && rest[at + 1..].chars().next().is_none_or(char::is_whitespace),
        '#' => rest[..at].ends_with(' '),
        _ => in_brackets && ",[]{}".contains(character),
    };
    rest.split_at(rest.char_indices().skip(1).find(ends).map_or(rest.len(), |(at, _)| at))
}
