use diagnostics::{Diagnostic, FileId, Sources, Text};

use crate::lay::Sheet;
use crate::{Library, Localised, Map};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Game,
    /// A file that is only there to be extended.
    Base,
    Overlay,
}

/// What one file says about itself. Nothing in it is inherited.
#[derive(Clone, Debug)]
pub struct Header {
    /// An overlay's name, or a game's file name with no folder and no `.yaml`.
    pub name: String,
    pub file: FileId,
    pub kind: Kind,
    /// The name, if the file gives no title.
    pub title: Localised,
    pub about: Option<Localised>,
    pub extends: Option<Text>,
    /// Empty for an overlay that fits any game that has what it needs.
    pub fits: Vec<Text>,
    pub conflicts: Map<Localised>,
}

/// Reads one file, with all the errors that it has by itself, and none that it names.
pub fn peek(
    library: &dyn Library,
    reference: &str,
    sources: &mut Sources,
) -> Result<Header, Vec<Diagnostic>> {
    let sheet = Sheet::open(library, reference, None, sources)?;
    let (kind, title) = (sheet.kind(), sheet.title());
    let Sheet { name, file, document, .. } = sheet;
    let (about, extends, fits, conflicts) =
        (document.about, document.extends, document.fits, document.conflicts);
    Ok(Header { name, file, kind, title, about, extends, fits, conflicts })
}
