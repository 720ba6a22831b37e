//! Lists and maps that are nested by indentation.

use diagnostics::Diagnostic;

use super::line::SourceLine;
use super::{flow, scalars};
use crate::builder::{NO_ANCHOR, TreeBuilder};
use crate::syntax_hints::{bad_indent, error, no_colon, tab, wrong_separator};
use crate::{SourceText, YamlTree};

#[derive(Default)]
struct BlockParser<'a> {
    source: SourceText<'a>,
    tree: TreeBuilder,
    /// The column of each open list and map, and whether it is a map.
    open: Vec<(usize, bool)>,
    line_start: u32,
    /// Lines before this offset report no errors, as those would only follow from an earlier one.
    suppress_until: u32,
}

pub(crate) fn parse(source: SourceText) -> YamlTree {
    let lines: Vec<_> = source.text.lines().filter_map(SourceLine::new).collect();
    let mut parser = BlockParser { source, ..BlockParser::default() };
    parser.tree.is_recovering = true;
    let (mut rest, mut key_above) = (&lines[..], None);
    while let [line, later @ ..] = rest {
        parser.line_start = source.span_of(line.whole).start;
        let is_suppressed = parser.line_start < parser.suppress_until;
        // Past a limit, the tree so far has to do. That is no error, as the sizes of a guessed tree may be wrong.
        rest = parser.line(line, later, key_above).unwrap_or_default();
        if !is_suppressed {
            key_above = parser.key_column();
        }
    }
    parser.tree.finish(source)
}

impl<'a> BlockParser<'a> {
    /// Parses a line and the lines that continue its value. Returns the lines after those.
    fn line<'l>(
        &mut self,
        line: &SourceLine,
        later: &'l [SourceLine<'a>],
        key_above: Option<usize>,
    ) -> Result<&'l [SourceLine<'a>], Diagnostic> {
        let (source, value) = (self.source, line.value);
        // After a tab, the depth of later lines is unknown.
        self.report(
            line.whole[..line.column].matches('\t').next().map(|it| tab(source.span_of(it))),
            u32::MAX,
        );
        self.close_while(|column, _| column > line.indent);
        let is_among_keys = !line.has_dash() && self.key_column() == Some(line.indent);
        // The value goes on in the lines that are indented past this column.
        let parent_column = match line.key {
            Some(_) => Some(line.column),
            None if line.has_dash() => Some(line.indent),
            None => self.key_column(),
        };
        for (column, dash) in line.whole[..line.column].match_indices('-') {
            self.enter(column, false, dash)?;
        }
        if let Some(key) = line.key {
            self.key(line.column, key)?;
        }
        if value.is_empty() || value.starts_with('#') {
            return Ok(later);
        }
        let is_flow = value.starts_with(['[', '{']);
        let continues = |next: &&SourceLine| {
            parent_column.is_none_or(|column| next.indent > column)
                || is_flow && next.content.starts_with([']', '}'])
        };
        let (inside, after) = later.split_at(later.iter().take_while(continues).count());
        let end_of = |lines: &[SourceLine]| source.span_of(lines.last().map_or(value, |last| last.whole)).end;
        let end = end_of(inside);

        let begins_map =
            inside.first().is_some_and(|next| next.looks_like_key() && next.column == line.column);
        if line.key.is_none() && (is_among_keys || begins_map && !is_flow) {
            let span = source.span_of(line.content);
            if let Some(error) = wrong_separator(line.content, span) {
                self.report(Some(error), span.end);
            } else if self.line_start >= self.suppress_until {
                // It may begin a text that lost its indent. One error does for all the lines of that.
                let more = after.iter().take_while(|next| next.key.is_none() && !next.has_dash()).count();
                self.report(Some(no_colon(span)), end_of(&later[..inside.len() + more]));
            }
            self.key(line.column, value)?;
            return Ok(later);
        }
        let up_to = |end: u32| &source.text[source.span_of(value).start as usize..end as usize];
        self.tree.pad(false)?;
        let error = match value.chars().next() {
            Some('[' | '{') => flow::parse(source, up_to(end), &mut self.tree)?,
            Some('|' | '>') => scalars::check_block(source, inside),
            Some('"' | '\'') => scalars::check_quoted(source, up_to(end)),
            _ => misplaced_key(source, line, key_above, inside)
                .or_else(|| scalars::check_plain(source, value, inside)),
        };
        let is_broken = error.is_some();
        self.report(error, end);
        if is_flow {
            return Ok(after);
        }
        // A broken scalar ends at the next key, so that an editor can still help there.
        let (own, rest) =
            later.split_at(inside.iter().take_while(|next| !is_broken || next.key.is_none()).count());
        self.tree.scalar(scalars::node(source, up_to(end_of(own))), NO_ANCHOR)?;
        Ok(rest)
    }

    fn key(&mut self, column: usize, key: &str) -> Result<(), Diagnostic> {
        self.enter(column, true, key)?;
        self.tree.pad(true)?;
        self.tree.scalar(scalars::node(self.source, key), NO_ANCHOR)
    }

    /// Continues the list or map in `column`, or begins one with `first`.
    fn enter(&mut self, column: usize, is_map: bool, first: &str) -> Result<(), Diagnostic> {
        // A list may stand in the column of its own key, and then the next key ends it.
        self.close_while(|other, is_other_map| other == column && is_map && !is_other_map);
        if self.open.last() != Some(&(column, is_map)) {
            self.tree.pad(false)?;
            self.tree.begin(self.source.span_of(first), is_map, NO_ANCHOR)?;
            self.open.push((column, is_map));
        }
        Ok(())
    }

    fn close_while(&mut self, has_ended: impl Fn(usize, bool) -> bool) {
        while self.open.pop_if(|&mut (column, is_map)| has_ended(column, is_map)).is_some() {
            self.tree.end(None);
        }
    }

    fn key_column(&self) -> Option<usize> {
        self.open.iter().rev().find_map(|&(column, is_map)| is_map.then_some(column))
    }

    /// Reports the error of this line, and suppresses those of the lines that begin before `until`.
    fn report(&mut self, error: Option<Diagnostic>, until: u32) {
        if let Some(error) = error.filter(|_| self.line_start >= self.suppress_until) {
            self.tree.report(error);
            self.suppress_until = until;
        }
    }
}

/// The error for a line that is itself at fault, though the next one seems to be indented too far.
fn misplaced_key(
    source: SourceText,
    line: &SourceLine,
    key_above: Option<usize>,
    inside: &[SourceLine],
) -> Option<Diagnostic> {
    let next = inside.first().filter(|next| next.looks_like_key() && !next.has_dash() && !line.has_dash())?;
    let span = source.span_of(line.content);
    if line.content.starts_with(['–', '—', '•']) {
        Some(error(span, "this is not the dash that begins an item of a list", "write a short one: `- `"))
    } else if line.content.starts_with("name:") && next.column == line.column + 2 {
        Some(error(span, "a paragraph begins with a dash", "put `- ` before `name`"))
    } else if key_above == Some(next.column) && next.column > line.column + 2 {
        Some(bad_indent(span).label(source.span_of(next.content), "compare it with this line"))
    } else {
        None
    }
}
