use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::{Diagnostic, Severity, Sources, Span, printable};

/// How many characters of a line are shown before a span, of it, and after it.
const MAX_EXCERPT_CHARS: usize = 100;
/// A message may quote the file, and so be as long as the file.
const MAX_MESSAGE_CHARS: usize = 2000;

/// The first line of a span, safe to print and cut to a readable length.
struct Excerpt {
    file: String,
    line: usize,
    column: usize,
    text: String,
    marked: Range<usize>,
}

impl Excerpt {
    /// The renderer counts columns in what it is given. For a line whose start is cut off, this is the
    /// location that it prints, and the true one.
    fn correction(&self) -> Option<(String, String)> {
        let counted = self.text[..self.marked.start].chars().count() + 1;
        let location = |column: usize| format!(":{}:{column}\n", self.line);
        (counted != self.column).then(|| (location(counted), location(self.column)))
    }
}

impl Sources {
    /// The problem as people read it, with no line break at the end.
    pub fn render(&self, diagnostic: &Diagnostic, colour: bool) -> String {
        let level = match diagnostic.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let title = level.primary_title(head(&diagnostic.message, MAX_MESSAGE_CHARS));
        let mut group = Group::with_title(title.id(diagnostic.code.name()));

        // A label on the span itself stands under it, so that the line is not shown twice.
        let own = diagnostic.labels.iter().position(|label| Some(label.span) == diagnostic.span);
        let primary = diagnostic.span.map(|span| (span, AnnotationKind::Primary, own));
        let others = diagnostic.labels.iter().enumerate().filter(|&(index, _)| Some(index) != own);
        let others = others.map(|(index, label)| (label.span, AnnotationKind::Context, Some(index)));
        let mut corrections = Vec::new();
        for (span, kind, label) in primary.into_iter().chain(others) {
            let Some(excerpt) = self.excerpt(span) else { continue };
            let label = label.map(|index| head(&diagnostic.labels[index].message, MAX_MESSAGE_CHARS));
            corrections.extend(excerpt.correction());
            let snippet = Snippet::source(excerpt.text).path(excerpt.file).line_start(excerpt.line);
            group = group.element(snippet.annotation(kind.span(excerpt.marked).label(label)));
        }
        let help = diagnostic.help.iter().map(|help| Level::HELP.message(head(help, MAX_MESSAGE_CHARS)));
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        let shown = renderer.term_width(8 * MAX_EXCERPT_CHARS).render(&[group.elements(help)]);
        corrections.iter().fold(shown, |shown, (wrong, right)| shown.replacen(wrong, right, 1))
    }

    fn excerpt(&self, span: Span) -> Option<Excerpt> {
        let (source, range) = self.clamp(span)?;
        let (earlier, later) = source.text.split_at(range.start);
        let before = earlier.rsplit('\n').next().unwrap_or("");
        let rest = later.split('\n').next().unwrap_or("");
        let (marked, after) = rest.split_at(range.len().min(rest.len()));
        let (before, marked) = (tail(before, MAX_EXCERPT_CHARS), head(marked, MAX_EXCERPT_CHARS));
        let (line, column) = self.line_column(span);
        Some(Excerpt {
            file: printable(&source.name).replace('\n', " "),
            line,
            column,
            text: format!("{before}{marked}{}\n", head(after, MAX_EXCERPT_CHARS)),
            marked: before.len()..before.len() + marked.len(),
        })
    }
}

fn head(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

fn tail(text: &str, characters: usize) -> String {
    match text.char_indices().nth_back(characters) {
        Some((cut, last_lost)) => format!("…{}", printable(&text[cut + last_lost.len_utf8()..])),
        None => printable(text),
    }
}

#[cfg(test)]
mod tests {
    use crate::{Code, Diagnostic, FileId, Sources, Span};

    #[test]
    fn two_places_and_a_help() {
        let mut sources = Sources::default();
        let game = sources.add("game.yaml", "rules:\n  - name: kôň\n");
        let mine = sources.add("mine.yaml", "add:\n  - {text: žaba, name: kôň}\n");
        let diagnostic =
            Diagnostic::error(Code::DuplicateName, Span { file: mine, start: 29, end: 34 }, "twice")
                .label(Span { file: game, start: 17, end: 22 }, "first here")
                .help("rename one");
        insta::assert_snapshot!(sources.render(&diagnostic, false));
    }

    #[test]
    fn a_huge_line_is_cut_and_keeps_its_column() {
        let mut sources = Sources::default();
        let file = sources.add("a.yaml", "ž".repeat(100_000));
        let diagnostic = Diagnostic::error(Code::BadName, Span { file, start: 100_000, end: 150_000 }, "bad");
        assert!(sources.render(&diagnostic, true).contains("a.yaml:1:50001"));
        let shown = sources.render(&diagnostic, false);
        assert!(shown.contains("a.yaml:1:50001"), "{shown}");
        assert!(shown.len() < 1200, "{shown}");
    }

    #[test]
    fn any_span_renders_with_no_control_character() {
        let mut sources = Sources::default();
        sources.add("\x1b.yaml", "ž\t\x1b[2J\n\n🐉\u{301}\r\u{9b}");
        for (file, start, end) in (0..2).flat_map(|file| (0..400).map(move |n| (file, n / 20, n % 20))) {
            let span = Span { file: FileId(file), start, end };
            let diagnostic = Diagnostic::error(Code::BadName, span, "\x07").label(span, "\x1b").help("\x1b");
            let shown = sources.render(&diagnostic, false);
            assert!(shown.starts_with("error[bad-name]: �"), "{shown}");
            assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
        }
    }
}
