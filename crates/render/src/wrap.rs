//! Text that fits a terminal.

/// The columns that output may use: one less than a small terminal has, so that no line wraps by itself.
pub const WIDTH: usize = 79;

/// The columns that `text` takes, not counting its colours.
pub fn width(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// `text` in lines of at most [`WIDTH`], the first after `first` and the others after `rest`.
pub fn wrap(text: &str, first: &str, rest: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent(first).subsequent_indent(rest);
    // An action such as `e2-e4` must stay whole.
    textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

/// Items side by side with `gap` between them, in lines of at most `columns`. No item is cut.
pub fn pack_lines(items: impl IntoIterator<Item = String>, gap: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if width(line) + width(gap) + width(&item) <= columns => line.extend([gap, &item]),
            _ => lines.push(item),
        }
    }
    lines
}
