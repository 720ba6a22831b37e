//! An overlay may name a paragraph that is not in this game: one of another overlay, or of another game that
//! it fits. To tell such a name from a typo, the library's other files are read, lazily.

use std::collections::{BTreeSet, HashMap, HashSet};

use diagnostics::{FileId, Sources};

use super::ParsedFile;
use crate::{FileKind, Library};

pub(super) struct ExternalParagraphs<'a> {
    library: &'a dyn Library,
    /// One for each overlay that has named an unknown paragraph.
    searches: HashMap<FileId, ParagraphSearch>,
    /// An overlay alone, or a game after its ancestors.
    families: Vec<Vec<ParsedFile>>,
    /// The families that had a name that was asked for.
    used: BTreeSet<usize>,
}

struct ParagraphSearch {
    unread: std::vec::IntoIter<String>,
    /// The family that has each paragraph.
    paragraphs: HashMap<String, usize>,
}

impl<'a> ExternalParagraphs<'a> {
    pub fn new(library: &'a dyn Library) -> Self {
        ExternalParagraphs { library, searches: HashMap::new(), families: Vec::new(), used: BTreeSet::new() }
    }

    /// Whether a known overlay, or a game that `overlay` fits, has a paragraph of this name.
    pub fn has(&mut self, paragraph: &str, overlay: &ParsedFile) -> bool {
        let library = self.library;
        let search = self.searches.entry(overlay.file).or_insert_with(|| {
            // The likeliest files come first: those that it fits, and an overlay named like the paragraph.
            let fits = overlay.document.fits.iter().map(|fit| fit.value.clone());
            let mut known = library.names(Some(&overlay.found.file));
            known.sort_by_key(|name| name != paragraph);
            let mut seen = HashSet::new();
            let unread: Vec<String> = fits.chain(known).filter(|name| seen.insert(name.clone())).collect();
            ParagraphSearch { unread: unread.into_iter(), paragraphs: HashMap::new() }
        });
        loop {
            if let Some(&family) = search.paragraphs.get(paragraph) {
                self.used.insert(family);
                return true;
            }
            let Some(reference) = search.unread.next() else { return false };
            let Some(family) = open(library, &reference, overlay) else { continue };
            for entry in family.iter().flat_map(ParsedFile::new_paragraphs) {
                search.paragraphs.entry(entry.name.value.clone()).or_insert(self.families.len());
            }
            self.families.push(family);
        }
    }

    /// The files in which a name was found, each child before its parent. A recording needs them to load again.
    pub fn used_files(&self) -> impl Iterator<Item = &ParsedFile> {
        self.used.iter().flat_map(|&family| self.families[family].iter().rev())
    }
}

/// A broken file is skipped: it is not in use, so its errors are not this game's.
fn open(library: &dyn Library, reference: &str, overlay: &ParsedFile) -> Option<Vec<ParsedFile>> {
    let sources = &mut Sources::default();
    let parsed = ParsedFile::open(library, reference, Some((overlay, overlay.start())), sources).ok()?;
    if parsed.kind() == FileKind::Overlay {
        return (parsed.name != overlay.name).then(|| vec![parsed]);
    }
    parsed.with_ancestors(library, sources).ok().filter(|family| overlay.fits(family))
}
