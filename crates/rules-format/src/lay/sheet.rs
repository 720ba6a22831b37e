use diagnostics::{Code, Diagnostic, FileId, Sources, Span, Text};
use unicode_normalization::UnicodeNormalization;

use crate::document::{Document, Entry};
use crate::library::{Found, find, is_path, stem};
use crate::read::{Node, read};
use crate::{Kind, Library, Localised, limits};

/// One file, read and sound by itself.
pub(crate) struct Sheet {
    /// An overlay's name, or a game's file name.
    pub name: String,
    /// The name or path by which it was asked for.
    pub reference: String,
    pub found: Found,
    pub file: FileId,
    pub root: Node,
    pub document: Document,
}

impl Sheet {
    /// `from` is the file that names this one, and the place where it does.
    pub fn open(
        library: &dyn Library,
        reference: &str,
        from: Option<(&Sheet, Span)>,
        sources: &mut Sources,
    ) -> Result<Sheet, Vec<Diagnostic>> {
        let found = locate(library, reference, from)?;
        Sheet::read(found, reference, sources)
    }

    fn read(found: Found, reference: &str, sources: &mut Sources) -> Result<Sheet, Vec<Diagnostic>> {
        let (root, document) = read(&found.file, sources)?;
        let name =
            document.overlay.as_ref().map_or(stem(&found.file.name), |name| &name.value).nfc().collect();
        Ok(Sheet { name, reference: reference.to_owned(), found, file: root.span.file, root, document })
    }

    /// The oldest ancestor first, and this file last.
    pub fn with_ancestors(
        self,
        library: &dyn Library,
        sources: &mut Sources,
    ) -> Result<Vec<Sheet>, Vec<Diagnostic>> {
        let mut family = vec![self];
        while let Some(child) = family.last()
            && let Some(extends) = &child.document.extends
        {
            let found = locate(library, &extends.value, Some((child, extends.span)))?;
            if let Some(first) = family.iter().position(|sheet| sheet.found.file.id == found.file.id) {
                return Err(vec![circle(&family[first..], extends.span)]);
            }
            if family.len() > limits::EXTENDS_DEPTH {
                let message = format!("a game may have {} ancestors at most", limits::EXTENDS_DEPTH);
                return Err(vec![Diagnostic::error(Code::FileTooLarge, extends.span, message)]);
            }
            let parent = Sheet::read(found, &extends.value, sources)?;
            if parent.kind() == Kind::Overlay {
                let message = format!("`{}` is an overlay, and only a game can be extended", parent.name);
                let help = format!("extend a game that it fits, and play with `--with {}`", extends.value);
                return Err(vec![Diagnostic::error(Code::WrongKindOfFile, extends.span, message).help(help)]);
            }
            family.push(parent);
        }
        family.reverse();
        Ok(family)
    }

    pub fn kind(&self) -> Kind {
        match self.document {
            Document { overlay: Some(_), .. } => Kind::Overlay,
            Document { base: Some(true), .. } => Kind::Base,
            _ => Kind::Game,
        }
    }

    pub fn title(&self) -> Localised {
        let name = || Text { value: self.name.clone(), span: self.start(), anchors: Vec::new() };
        self.document.title.clone().unwrap_or_else(|| Localised { en: Some(name()), sk: None })
    }

    pub fn start(&self) -> Span {
        Span { file: self.file, start: 0, end: 0 }
    }

    /// The paragraphs that this file brings in.
    pub fn new_paragraphs(&self) -> impl Iterator<Item = &Entry> {
        self.document.rules.iter().chain(&self.document.add)
    }

    /// Whether this overlay says that it fits a game with these ancestors.
    pub fn fits(&self, family: &[Sheet]) -> bool {
        let fits = &self.document.fits;
        fits.is_empty() || fits.iter().any(|fit| family.iter().any(|sheet| sheet.name == stem(&fit.value)))
    }
}

fn locate(
    library: &dyn Library,
    reference: &str,
    from: Option<(&Sheet, Span)>,
) -> Result<Found, Vec<Diagnostic>> {
    let (from, span) = from.map(|(sheet, span)| (&sheet.found, span)).unzip();
    let error = |message: String| Diagnostic::error(Code::MissingFile, span, message);
    let problem = match find(library, reference, from) {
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
                let problem = error(format!("no rule file is named `{reference}`")).suggest(name, names());
                problem.help(format!(
                    "none is shipped under that name, and there is no other `{name}.yaml` {place}"
                ))
            } else if names().any(|known| known == name) {
                error(format!("there is no file `{reference}`")).help(format!("did you mean `{name}`?"))
            } else {
                error(format!("there is no file `{reference}`")).suggest(name, names())
            }
        }
    };
    Err(vec![problem])
}

/// Each of `members` extends the next, and the last extends the first at `closing`.
fn circle(members: &[Sheet], closing: Span) -> Diagnostic {
    let names: Vec<&str> = members.iter().chain(members.first()).map(|sheet| sheet.name.as_str()).collect();
    let message = format!("a game cannot extend itself: {}", names.join(" → "));
    let others = members.iter().filter_map(|sheet| sheet.document.extends.as_ref());
    others
        .filter(|extends| extends.span != closing)
        .fold(Diagnostic::error(Code::CircularExtends, closing, message), |problem, extends| {
            problem.label(extends.span, "part of the circle")
        })
        .help("one of these files must have `rules` of its own, and no `extends`")
}
