use diagnostics::{Diagnostic, FileId, Sources, Text};
use yaml_tree::SourceText;

use crate::errors::ErrorList;
use crate::merge::ParsedFile;
use crate::read::deserialize_tree;
use crate::{Library, Localised, OrderedMap, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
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
    pub kind: FileKind,
    /// The name, if the file gives no title.
    pub title: Localised,
    pub about: Option<Localised>,
    pub family: Option<Localised>,
    pub order: Option<u32>,
    pub extends: Option<Text>,
    /// Empty for an overlay that fits any game that has what it needs.
    pub fits: Vec<Text>,
    pub conflicts: OrderedMap<Localised>,
}

/// Reads and validates one file, without opening the files that it names.
pub fn read_header(
    library: &dyn Library,
    reference: &str,
    sources: &mut Sources,
) -> Result<Header, Vec<Diagnostic>> {
    let parsed = ParsedFile::open(library, reference, None, sources)?;
    let (kind, title) = (parsed.kind(), parsed.title());
    let ParsedFile { name, file, document, .. } = parsed;
    let (about, extends, fits, conflicts) =
        (document.about, document.extends, document.fits, document.conflicts);
    let (family, order) = (document.family, document.order.and_then(|order| order.value.parse().ok()));
    Ok(Header { name, file, kind, title, about, family, order, extends, fits, conflicts })
}

/// As much as can be told of a file that may have errors.
#[derive(Clone, Debug, Default)]
pub struct PartialHeader {
    pub title: Option<Localised>,
    pub is_overlay: bool,
}

pub fn partial_header(text: &str) -> PartialHeader {
    if text.len() > limits::FILE_BYTES {
        return PartialHeader::default();
    }
    let source = SourceText { file: FileId::default(), text };
    let root = yaml_tree::parse(source).root;
    let title = root.get("title").and_then(|(_, title)| {
        let mut errors = ErrorList::default();
        let title: Localised = deserialize_tree(title, source, &mut errors);
        (errors.check().is_ok() && title.texts().any(|text| !text.value.trim().is_empty())).then_some(title)
    });
    PartialHeader { title, is_overlay: root.get("overlay").is_some() }
}
