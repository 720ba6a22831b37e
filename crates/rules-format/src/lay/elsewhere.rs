//! An overlay may name a paragraph that is not in this game: one of another overlay, or of another game that
//! it fits. To tell that from a slip, the library's other files are read, but only when it comes to that.

use std::collections::{BTreeSet, HashMap, HashSet};

use diagnostics::{FileId, Sources};

use super::Sheet;
use crate::{Kind, Library};

pub(super) struct Elsewhere<'a> {
    library: &'a dyn Library,
    /// By the overlay that asked.
    searches: HashMap<FileId, Search>,
    /// An overlay alone, or a game after its ancestors.
    families: Vec<Vec<Sheet>>,
    /// The families that had a name that was asked for.
    used: BTreeSet<usize>,
}

struct Search {
    unread: std::vec::IntoIter<String>,
    /// The family that has each paragraph.
    paragraphs: HashMap<String, usize>,
}

impl<'a> Elsewhere<'a> {
    pub fn new(library: &'a dyn Library) -> Self {
        Elsewhere { library, searches: HashMap::new(), families: Vec::new(), used: BTreeSet::new() }
    }

    /// Whether a known overlay, or a game that `overlay` fits, has a paragraph of this name.
    pub fn has(&mut self, paragraph: &str, overlay: &Sheet) -> bool {
        let library = self.library;
        let search = self.searches.entry(overlay.file).or_insert_with(|| {
            // The likeliest files come first: those that it fits, and an overlay named like the paragraph.
            let fits = overlay.document.fits.iter().map(|fit| fit.value.clone());
            let mut known = library.names(Some(&overlay.found.file));
            known.sort_by_key(|name| name != paragraph);
            let mut seen = HashSet::new();
            let unread: Vec<String> = fits.chain(known).filter(|name| seen.insert(name.clone())).collect();
            Search { unread: unread.into_iter(), paragraphs: HashMap::new() }
        });
        loop {
            if let Some(&family) = search.paragraphs.get(paragraph) {
                self.used.insert(family);
                return true;
            }
            let Some(reference) = search.unread.next() else { return false };
            let Some(family) = open(library, &reference, overlay) else { continue };
            for entry in family.iter().flat_map(Sheet::new_paragraphs) {
                search.paragraphs.entry(entry.name.value.clone()).or_insert(self.families.len());
            }
            self.families.push(family);
        }
    }

    /// The files without which the same questions would get other answers, each child before its parent.
    pub fn witnesses(&self) -> impl Iterator<Item = &Sheet> {
        self.used.iter().flat_map(|&family| self.families[family].iter().rev())
    }
}

/// A file that is broken is passed over: it is not in use, so its errors are not this game's.
fn open(library: &dyn Library, reference: &str, overlay: &Sheet) -> Option<Vec<Sheet>> {
    let sources = &mut Sources::default();
    let sheet = Sheet::open(library, reference, Some((overlay, overlay.start())), sources).ok()?;
    if sheet.kind() == Kind::Overlay {
        return (sheet.name != overlay.name).then(|| vec![sheet]);
    }
    sheet.with_ancestors(library, sources).ok().filter(|family| overlay.fits(family))
}
