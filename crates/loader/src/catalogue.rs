//! Rule files in the order and the groups in which they are listed.

use std::path::Path;

use diagnostics::Sources;
use rules_format::{FileKind, Header, Language, Localised, read_header};

use crate::{Disk, SHIPPED_HEADERS};

/// Of a folder with more YAML files than this, only the first by name are read.
pub const FOLDER_FILES: usize = 200;

/// The shipped games of one family.
pub struct Family {
    pub name: Option<&'static Localised>,
    pub games: Vec<&'static Header>,
}

/// Games are sorted by `order` and then by name, and each family stands where its first game does.
pub fn shipped_families() -> Vec<Family> {
    let mut games: Vec<_> = SHIPPED_HEADERS.iter().filter(|header| header.kind == FileKind::Game).collect();
    games.sort_by_key(|game| (game.order.unwrap_or(u32::MAX), &game.name));
    let mut families: Vec<Family> = Vec::new();
    for game in games {
        let name = family_of(game, &[]);
        let english = |name: Option<&'static Localised>| name.map(|name| name.get(Language::English));
        match families.iter_mut().find(|family| english(family.name) == english(name)) {
            Some(family) => family.games.push(game),
            None => families.push(Family { name, games: vec![game] }),
        }
    }
    families
}

/// A game, and then its ancestors among the files `beside` it and the shipped ones.
pub fn lineage<'a>(game: &'a Header, beside: &'a [Header]) -> impl Iterator<Item = &'a Header> {
    let parent = move |child: &&'a Header| {
        let name = child.extends.as_ref()?.value.trim_start_matches("./").trim_end_matches(".yaml");
        let is_shipped = SHIPPED_HEADERS.iter().any(|header| std::ptr::eq(header, *child));
        let own = beside.iter().filter(|header| !is_shipped && !std::ptr::eq(*header, *child));
        own.chain(SHIPPED_HEADERS.iter()).find(|header| header.name == name)
    };
    // Files that nobody has checked may extend each other in a circle.
    std::iter::successors(Some(game), parent).take(rules_format::limits::EXTENDS_DEPTH + 1)
}

/// A game's own `family`, or else that of its nearest ancestor that has one.
pub fn family_of<'a>(game: &'a Header, beside: &'a [Header]) -> Option<&'a Localised> {
    lineage(game, beside).find_map(|header| header.family.as_ref())
}

/// A rule file in the current folder.
pub struct LocalFile {
    pub path: String,
    /// None if the file has errors.
    pub header: Option<Header>,
}

/// By name. YAML files with no `format` key belong to something else, and are passed over.
pub fn local_files() -> Vec<LocalFile> {
    let entries = std::fs::read_dir(".").into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    paths.retain(|path| Path::new(path).extension().is_some_and(|it| it == "yaml" || it == "yml"));
    paths.sort();
    let read = |path: String| {
        let mut sources = Sources::default();
        let header = read_header(&Disk, &path, &mut sources).ok();
        let has_format =
            sources.iter().any(|(_, file)| file.text.lines().any(|line| line.starts_with("format:")));
        (header.is_some() || has_format).then_some(LocalFile { path, header })
    };
    paths.into_iter().take(FOLDER_FILES).filter_map(read).collect()
}
