//! Pieces of text at columns and rows.

use std::collections::BTreeMap;

use crate::width;

/// By row and then by column. Either may be negative.
#[derive(Default)]
pub(super) struct Canvas(BTreeMap<i32, BTreeMap<i32, String>>);

impl Canvas {
    /// Replaces whatever `text` would touch.
    pub fn put(&mut self, (column, row): (i32, i32), text: String) {
        let (line, end) = (self.0.entry(row).or_default(), column + width(&text) as i32);
        let reaches = |&(&start, old): &(&i32, &String)| start + width(old) as i32 > column;
        let touched: Vec<_> = line.range(..end).rev().take_while(reaches).map(|(&start, _)| start).collect();
        for start in touched {
            line.remove(&start);
        }
        line.insert(column, text);
    }

    /// Joins two places, without touching either. Two slanting lines that meet make a cross.
    pub fn join(&mut self, from: (i32, i32), to: (i32, i32)) {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let (sign, steps) = match (across, down) {
            (_, 0) => ("-", across.abs()),
            _ if 2 * across.abs() <= down.abs() => ("|", down.abs()),
            _ => (if (across > 0) == (down > 0) { "\\" } else { "/" }, down.abs()),
        };
        for step in 1..steps {
            let part = |whole: i32| (whole as f32 * step as f32 / steps as f32).round() as i32;
            let (column, row) = (from.0 + part(across), from.1 + part(down));
            let old = self.0.get(&row).and_then(|line| line.get(&column)).map(String::as_str);
            let sign = match (old, sign) {
                (Some("/" | "X"), "\\") | (Some("\\" | "X"), "/") => "X",
                _ => sign,
            };
            self.put((column, row), sign.into());
        }
    }

    /// Each begins with `indent` spaces.
    pub fn lines(&self, indent: i32) -> Vec<String> {
        let left =
            self.0.values().filter_map(|line| line.keys().next()).min().map_or(0, |left| left - indent);
        let (Some(&top), Some(&bottom)) = (self.0.keys().next(), self.0.keys().next_back()) else {
            return Vec::new();
        };
        let line = |row| {
            let (mut line, mut reached) = (String::new(), left);
            for (&column, text) in self.0.get(&row).into_iter().flatten() {
                line.extend([" ".repeat((column - reached) as usize).as_str(), text]);
                reached = column + width(text) as i32;
            }
            line
        };
        (top..=bottom).map(line).collect()
    }
}
