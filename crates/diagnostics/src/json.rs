use serde::Serialize;

use crate::{Diagnostic, Severity, Sources, Span};

/// A [`Diagnostic`] for programs to read, with lines and columns in place of spans.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct JsonDiagnostic {
    pub severity: Severity,
    pub code: &'static str,
    pub message: String,
    /// Its keys stand beside the others, and are left out when the cause is in no file.
    #[serde(flatten)]
    pub place: Option<Place>,
    pub labels: Vec<JsonLabel>,
    pub help: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct JsonLabel {
    pub message: String,
    #[serde(flatten)]
    pub place: Option<Place>,
}

/// Lines and columns count from 1, columns in characters. The end is just past the last character.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub end_line: usize,
    pub end_column: usize,
}

impl Sources {
    pub fn place(&self, span: Span) -> Option<Place> {
        let (source, range) = self.clamp(span)?;
        let (line, column) = self.line_column(span);
        let (end_line, end_column) = self.line_column(Span { start: range.end as u32, ..span });
        Some(Place { file: source.name.clone(), line, column, end_line, end_column })
    }

    pub fn to_json(&self, diagnostic: &Diagnostic) -> JsonDiagnostic {
        let labels = diagnostic.labels.iter();
        JsonDiagnostic {
            severity: diagnostic.severity,
            code: diagnostic.code.name(),
            message: diagnostic.message.clone(),
            place: diagnostic.span.and_then(|span| self.place(span)),
            labels: labels
                .map(|label| JsonLabel { message: label.message.clone(), place: self.place(label.span) })
                .collect(),
            help: diagnostic.help.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::{Code, Diagnostic, Sources, Span};

    #[test]
    fn columns_count_characters() {
        let mut sources = Sources::default();
        let file = sources.add("a.yaml", "x\nkôň: žaba\n");
        let diagnostic = Diagnostic::warning(Code::BadName, Span { file, start: 9, end: 14 }, "bad")
            .label(Span { file, start: 0, end: 1 }, "first")
            .help("mend it");
        let expected = json!({
            "severity": "warning", "code": "bad-name", "message": "bad",
            "file": "a.yaml", "line": 2, "column": 6, "end_line": 2, "end_column": 10,
            "labels": [{"message": "first", "file": "a.yaml", "line": 1, "column": 1, "end_line": 1, "end_column": 2}],
            "help": ["mend it"],
        });
        assert_eq!(json!(sources.to_json(&diagnostic)), expected);
    }
}
