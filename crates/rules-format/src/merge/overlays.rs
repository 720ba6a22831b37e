//! Whether the overlays can be used on this game, and together.

use diagnostics::{Code, Diagnostic, PlayerMessage, Sources, Span, nearest};

use super::{Layers, ParsedFile};
use crate::errors::{ErrorList, listed};
use crate::library::stem;
use crate::{Language, Library, limits};

/// The overlays, sorted by name.
pub(super) fn open(
    library: &dyn Library,
    references: &[String],
    sources: &mut Sources,
    errors: &mut ErrorList,
) -> Vec<ParsedFile> {
    if references.len() > limits::OVERLAYS {
        let message = format!("a game may have {} overlays at most", limits::OVERLAYS);
        errors.push(Diagnostic::error(Code::FileTooLarge, None, message));
        return Vec::new();
    }
    // Not even the order of the errors depends on the order in which the overlays were given.
    let mut references: Vec<&String> = references.iter().collect();
    references.sort();
    let mut files: Vec<ParsedFile> = Vec::new();
    for same in references.chunk_by(|a, b| a == b) {
        let Ok(parsed) =
            ParsedFile::open(library, same[0], None, sources).map_err(|found| errors.extend(found))
        else {
            continue;
        };
        if parsed.document.overlay.is_none() {
            let message = format!("`{}` is a game, not an overlay", parsed.name);
            let help = "`--with` takes a file that says `overlay: NAME`; a game is played by its own name";
            errors.push(Diagnostic::error(Code::WrongKindOfFile, name_span(&parsed), message).help(help));
            continue;
        }
        let namesake = files.iter().find(|other| other.name == parsed.name);
        if namesake.is_some() || same.len() > 1 {
            let message = format!("the overlay `{}` is given twice", parsed.name);
            let diagnostic = Diagnostic::error(Code::DuplicateOverlay, name_span(&parsed), message);
            errors.push(match namesake.filter(|namesake| namesake.found.file.id != parsed.found.file.id) {
                Some(namesake) => diagnostic
                    .label(name_span(namesake), "this file has the same name")
                    .help("use one, or rename one"),
                None => diagnostic.help("give it once"),
            });
        }
        files.push(parsed);
    }
    files.sort_by(|a, b| a.name.cmp(&b.name));
    files
}

fn name_span(parsed: &ParsedFile) -> Span {
    parsed.document.overlay.as_ref().map_or(parsed.start(), |name| name.span)
}

pub(super) fn check(layers: &Layers, errors: &mut ErrorList) {
    for (index, overlay) in layers.overlays().iter().enumerate() {
        if !overlay.fits(layers.family()) {
            errors.push(unfit(overlay, layers));
        }
        for other in &layers.overlays()[..index] {
            if let Some(diagnostic) = conflict(other, overlay).or_else(|| conflict(overlay, other)) {
                errors.push(diagnostic);
            }
        }
    }
}

fn unfit(overlay: &ParsedFile, layers: &Layers) -> Diagnostic {
    let fits = &overlay.document.fits;
    let mut message = format!("the overlay `{}` does not fit `{}`", overlay.name, layers.game().name);
    if let Some(reason) = &overlay.document.unfit {
        message = format!("{message}: {}", reason.get(Language::English));
    }
    let span = fits.iter().map(|fit| fit.span).reduce(Span::to);
    let diagnostic = Diagnostic::error(Code::UnfitOverlay, span, message)
        .tell(does_not_fit(overlay, layers))
        .help(format!(
            "it fits {}, and any game that extends one of these",
            listed(fits.iter().map(|fit| stem(&fit.value)))
        ));
    let family = || layers.family().iter().map(|parsed| parsed.name.as_str());
    match fits.iter().find_map(|fit| nearest(stem(&fit.value), family())) {
        Some(near) if overlay.document.unfit.is_none() => diagnostic.help(format!("did you mean `{near}`?")),
        _ => diagnostic,
    }
}

pub(super) fn does_not_fit(overlay: &ParsedFile, layers: &Layers) -> PlayerMessage {
    let told = match &overlay.document.unfit {
        Some(reason) => PlayerMessage::new("problem-unfit-because").with("reason", reason),
        None => PlayerMessage::new("problem-unfit"),
    };
    told.with("rule", &overlay.title()).with("game", &layers.game().title())
}

fn conflict(declaring: &ParsedFile, other: &ParsedFile) -> Option<Diagnostic> {
    let (key, reason) = declaring.document.conflicts.iter().find(|(key, _)| key.value == other.name)?;
    let told = PlayerMessage::new("problem-conflict-because")
        .with("one", &declaring.title())
        .with("other", &other.title())
        .with("reason", reason);
    let reason = reason.get(Language::English);
    let message = format!("`{}` and `{}` cannot be used together: {reason}", declaring.name, other.name);
    Some(
        Diagnostic::error(Code::Contradiction, key.span, message)
            .label(name_span(other), "the other overlay")
            .tell(told),
    )
}
