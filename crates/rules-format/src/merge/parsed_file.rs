use diagnostics::{Code, Diagnostic, FileId, PlayerMessage, Sources, Span, Text};
use unicode_normalization::UnicodeNormalization;
use yaml_tree::YamlNode;

use crate::document::{Document, ParagraphEntry};
use crate::library::{ResolvedFile, find, is_path, stem};
use crate::read::read;
use crate::{FileKind, Library, Localised, limits};

/// One file that is valid by itself, before any merging.
pub(crate) struct ParsedFile {
    /// An overlay's name, or a game's file name.
    pub name: String,
    /// The name or path by which it was asked for.
    pub reference: String,
    pub found: ResolvedFile,
    pub file: FileId,
    pub root: YamlNode,
    pub document: Document,
}

impl ParsedFile {
    /// `from` is the file that names this one, and the place where it does.
    pub fn open(
        library: &dyn Library,
        reference: &str,
        from: Option<(&ParsedFile, Span)>,
        sources: &mut Sources,
    ) -> Result<ParsedFile, Vec<Diagnostic>> {
        let found = locate(library, reference, from)?;
        ParsedFile::read(found, reference, sources)
    }

    fn read(
        found: ResolvedFile,
        reference: &str,
        sources: &mut Sources,
    ) -> Result<ParsedFile, Vec<Diagnostic>> {
        let (root, document) = read(&found.file, sources)?;
        let name =
            document.overlay.as_ref().map_or(stem(&found.file.name), |name| &name.value).nfc().collect();
        Ok(ParsedFile { name, reference: reference.to_owned(), found, file: root.span.file, root, document })
    }

    /// The oldest ancestor first, and this file last.
    pub fn with_ancestors(
        self,
        library: &dyn Library,
        sources: &mut Sources,
    ) -> Result<Vec<ParsedFile>, Vec<Diagnostic>> {
        let mut family = vec![self];
        while let Some(child) = family.last()
            && let Some(extends) = &child.document.extends
        {
            let found = locate(library, &extends.value, Some((child, extends.span)))?;
            if let Some(first) = family.iter().position(|parsed| parsed.found.file.id == found.file.id) {
                return Err(vec![cycle(&family[first..], extends.span)]);
            }
            if family.len() > limits::EXTENDS_DEPTH {
                let message = format!("a game may have {} ancestors at most", limits::EXTENDS_DEPTH);
                return Err(vec![Diagnostic::error(Code::FileTooLarge, extends.span, message)]);
            }
            let parent = ParsedFile::read(found, &extends.value, sources)?;
            if parent.kind() == FileKind::Overlay {
                let message = format!("`{}` is an overlay, and only a game can be extended", parent.name);
                let help = format!("extend a game that it fits, and play with `--with {}`", extends.value);
                return Err(vec![Diagnostic::error(Code::WrongKindOfFile, extends.span, message).help(help)]);
            }
            family.push(parent);
        }
        family.reverse();
        Ok(family)
    }

    pub fn kind(&self) -> FileKind {
        match self.document {
            Document { overlay: Some(_), .. } => FileKind::Overlay,
            Document { base: Some(true), .. } => FileKind::Base,
            _ => FileKind::Game,
        }
    }

    pub fn title(&self) -> Localised {
        let name = || Text { value: self.name.clone(), span: self.start(), anchors: Vec::new() };
        self.document.title.clone().unwrap_or_else(|| name().into())
    }

    pub fn start(&self) -> Span {
        Span { file: self.file, start: 0, end: 0 }
    }

    /// The paragraphs that this file brings in.
    pub fn new_paragraphs(&self) -> impl Iterator<Item = &ParagraphEntry> {
        self.document.rules.iter().chain(&self.document.add)
    }

    /// Whether this overlay says that it fits a game with these ancestors.
    pub fn fits(&self, family: &[ParsedFile]) -> bool {
        let fits = &self.document.fits;
        fits.is_empty() || fits.iter().any(|fit| family.iter().any(|parsed| parsed.name == stem(&fit.value)))
    }
}

fn locate(
    library: &dyn Library,
    reference: &str,
    from: Option<(&ParsedFile, Span)>,
) -> Result<ResolvedFile, Vec<Diagnostic>> {
    let (from, span) = from.map(|(parsed, span)| (&parsed.found, span)).unzip();
    let error = |message: String| Diagnostic::error(Code::MissingFile, span, message);
    let found = find(library, reference, from);
    let told =
        PlayerMessage::new(if found.is_err() { "problem-unreadable-file" } else { "problem-missing-file" });
    let diagnostic = match found {
        Ok(Some(found)) => return Ok(found),
        Err(reason) => error(format!("`{reference}` cannot be read: {reason}")),
        Ok(None) => {
            let names = library.names(from.map(|from| &from.file));
            let own_name = from.map(|from| stem(&from.file.name));
            let names = || names.iter().map(String::as_str).filter(|&name| Some(name) != own_name);
            let name = stem(reference);
            let as_text = format!("{}.yaml.txt", reference.trim_end_matches(".yaml"));
            if from.is_none() && matches!(library.open(&as_text, None), Ok(Some(_))) {
                let help = format!("there is `{as_text}`: an editor has added `.txt`, so rename it");
                error(format!("there is no file `{reference}`")).help(help)
            } else if !is_path(reference) {
                let place = if from.is_some() { "beside this one" } else { "in this folder" };
                let diagnostic = error(format!("no rule file is named `{reference}`")).suggest(name, names());
                diagnostic.help(format!(
                    "none is shipped under that name, and there is no other `{name}.yaml` {place}"
                ))
            } else if names().any(|known| known == name) {
                error(format!("there is no file `{reference}`")).help(format!("did you mean `{name}`?"))
            } else {
                error(format!("there is no file `{reference}`")).suggest(name, names())
            }
        }
    };
    Err(vec![diagnostic.tell(told.with("name", stem(reference)))])
}

/// Each of `members` extends the next, and the last extends the first at `closing`.
fn cycle(members: &[ParsedFile], closing: Span) -> Diagnostic {
    let names: Vec<&str> = members.iter().chain(members.first()).map(|parsed| parsed.name.as_str()).collect();
    let message = format!("a game cannot extend itself: {}", names.join(" → "));
    let others = members.iter().filter_map(|parsed| parsed.document.extends.as_ref());
    others
        .filter(|extends| extends.span != closing)
        .fold(Diagnostic::error(Code::CircularExtends, closing, message), |diagnostic, extends| {
            diagnostic.label(extends.span, "part of the circle")
        })
        .help("one of these files must have `rules` of its own, and no `extends`")
}
