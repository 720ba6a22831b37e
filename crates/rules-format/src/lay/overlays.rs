//! Whether the overlays can be used on this game, and together.

use diagnostics::{Code, Diagnostic, Sources, Span, nearest};

use super::{Sheet, Stack};
use crate::library::stem;
use crate::problems::{Problems, listed};
use crate::{Language, Library, limits};

/// The overlays, sorted by name.
pub(super) fn open(
    library: &dyn Library,
    references: &[String],
    sources: &mut Sources,
    problems: &mut Problems,
) -> Vec<Sheet> {
    if references.len() > limits::OVERLAYS {
        let message = format!("a game may have {} overlays at most", limits::OVERLAYS);
        problems.push(Diagnostic::error(Code::FileTooLarge, None, message));
        return Vec::new();
    }
    // Not even the order of the errors depends on the order in which the overlays were given.
    let mut references: Vec<&String> = references.iter().collect();
    references.sort();
    let mut sheets: Vec<Sheet> = Vec::new();
    for same in references.chunk_by(|a, b| a == b) {
        let Ok(sheet) =
            Sheet::open(library, same[0], None, sources).map_err(|errors| problems.extend(errors))
        else {
            continue;
        };
        if sheet.document.overlay.is_none() {
            let message = format!("`{}` is a game, not an overlay", sheet.name);
            let help = "`--with` takes a file that says `overlay: NAME`; a game is played by its own name";
            problems.push(Diagnostic::error(Code::WrongKindOfFile, name_span(&sheet), message).help(help));
            continue;
        }
        let twin = sheets.iter().find(|other| other.name == sheet.name);
        if twin.is_some() || same.len() > 1 {
            let message = format!("the overlay `{}` is given twice", sheet.name);
            let problem = Diagnostic::error(Code::DuplicateOverlay, name_span(&sheet), message);
            problems.push(match twin.filter(|twin| twin.found.file.id != sheet.found.file.id) {
                Some(twin) => problem
                    .label(name_span(twin), "this file has the same name")
                    .help("use one, or rename one"),
                None => problem.help("give it once"),
            });
        }
        sheets.push(sheet);
    }
    sheets.sort_by(|a, b| a.name.cmp(&b.name));
    sheets
}

fn name_span(sheet: &Sheet) -> Span {
    sheet.document.overlay.as_ref().map_or(sheet.start(), |name| name.span)
}

pub(super) fn check(stack: &Stack, problems: &mut Problems) {
    for (index, overlay) in stack.overlays().iter().enumerate() {
        if !overlay.fits(stack.family()) {
            problems.push(unfit(overlay, stack));
        }
        for other in &stack.overlays()[..index] {
            if let Some(problem) = conflict(other, overlay).or_else(|| conflict(overlay, other)) {
                problems.push(problem);
            }
        }
    }
}

fn unfit(overlay: &Sheet, stack: &Stack) -> Diagnostic {
    let fits = &overlay.document.fits;
    let mut message = format!("the overlay `{}` does not fit `{}`", overlay.name, stack.game().name);
    if let Some(reason) = &overlay.document.unfit {
        message = format!("{message}: {}", reason.get(Language::English));
    }
    let span = fits.iter().map(|fit| fit.span).reduce(Span::to);
    let problem = Diagnostic::error(Code::UnfitOverlay, span, message).help(format!(
        "it fits {}, and any game that extends one of these",
        listed(fits.iter().map(|fit| stem(&fit.value)))
    ));
    let family = || stack.family().iter().map(|sheet| sheet.name.as_str());
    match fits.iter().find_map(|fit| nearest(stem(&fit.value), family())) {
        Some(near) if overlay.document.unfit.is_none() => problem.help(format!("did you mean `{near}`?")),
        _ => problem,
    }
}

fn conflict(declaring: &Sheet, other: &Sheet) -> Option<Diagnostic> {
    let (key, reason) = declaring.document.conflicts.iter().find(|(key, _)| key.value == other.name)?;
    let reason = reason.get(Language::English);
    let message = format!("`{}` and `{}` cannot be used together: {reason}", declaring.name, other.name);
    Some(
        Diagnostic::error(Code::Contradiction, key.span, message)
            .label(name_span(other), "the other overlay"),
    )
}
