//! The games on which an overlay is checked.

use diagnostics::{Code, Diagnostic, Sources};
use rules_format::{FileKind, Header, Library, RuleFile};

use crate::CheckRequest;
use crate::game_check::GameCheck;

/// The files that a name in one overlay can mean.
pub(crate) struct Neighbours<'a> {
    library: &'a dyn Library,
    /// The overlay, unless it is a shipped one.
    from: Option<RuleFile>,
}

impl<'a> Neighbours<'a> {
    pub fn of(library: &'a dyn Library, reference: &str) -> Self {
        let open = |path: &str| library.open(path, None).ok().flatten();
        let from = match library.shipped(reference) {
            Some(_) => None,
            None => open(&format!("{reference}.yaml")).or_else(|| open(reference)),
        };
        Neighbours { library, from }
    }

    pub fn names(&self) -> Vec<String> {
        self.library.names(self.from.as_ref())
    }

    /// How the user would refer to the file that the overlay calls `name`.
    pub fn find(&self, name: &str) -> Option<String> {
        let beside = self.from.as_ref().and_then(|from| {
            let path = if stem(name) == name { format!("{name}.yaml") } else { name.to_owned() };
            self.library.open(&path, Some(from)).ok().flatten().filter(|file| file.id != from.id)
        });
        beside.map(|file| file.name).or_else(|| self.library.shipped(name).map(|_| name.to_owned()))
    }

    pub fn kind(&self, reference: &str) -> Option<FileKind> {
        rules_format::read_header(self.library, reference, &mut Sources::default())
            .ok()
            .map(|header| header.kind)
    }

    /// Each known file of a kind: its name, and the reference to it.
    pub fn all(&self, kind: FileKind) -> impl Iterator<Item = (String, String)> {
        let found = self.names().into_iter().filter_map(|name| Some((name.clone(), self.find(&name)?)));
        found.filter(move |(_, reference)| self.kind(reference) == Some(kind))
    }

    /// The known games that extend a base, or else the base itself.
    fn descendants(&self, base: String) -> Vec<String> {
        let extends_it = |game: &String| {
            rules_format::load(self.library, game, &[], &mut Sources::default())
                .is_ok_and(|rules| rules.layers.iter().any(|layer| layer.name == stem(&base)))
        };
        let descendants: Vec<_> = self.all(FileKind::Game).map(|(_, game)| game).filter(extends_it).collect();
        if descendants.is_empty() { vec![base] } else { descendants }
    }
}

/// A path with no folders and no `.yaml`.
pub(crate) fn stem(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.strip_suffix(".yaml").or_else(|| name.strip_suffix(".yml")).unwrap_or(name)
}

pub(crate) fn check_on_each_game(
    library: &dyn Library,
    request: &CheckRequest,
    header: &Header,
    found: &mut Vec<Diagnostic>,
) -> Vec<GameCheck> {
    let neighbours = Neighbours::of(library, &request.file);
    if header.fits.is_empty() {
        return check_on_any_game(&neighbours, request, header);
    }
    let mut games: Vec<String> = Vec::new();
    for fit in &header.fits {
        match neighbours.find(&fit.value).map(|game| (neighbours.kind(&game), game)) {
            Some((Some(FileKind::Base), base)) => games.extend(neighbours.descendants(base)),
            Some((Some(FileKind::Overlay), _)) => {
                let message = format!("`{}` is an overlay, and `fits` lists games", fit.value);
                found.push(Diagnostic::error(Code::WrongKindOfFile, fit.span, message));
            }
            Some((_, game)) => games.push(game),
            None => {
                let known: Vec<_> = neighbours.all(FileKind::Game).map(|(name, _)| name).collect();
                let message = format!("no game is named `{}`", fit.value);
                let problem = Diagnostic::error(Code::MissingFile, fit.span, message)
                    .suggest(&fit.value, known.iter().map(String::as_str));
                found.push(problem.help("`fits` lists shipped games, or games in files beside this one"));
            }
        }
    }
    let mut seen = std::collections::HashSet::new();
    games.retain(|game| seen.insert(game.clone()));
    games.iter().map(|game| GameCheck::run(library, request, header, game)).collect()
}

/// An overlay with no `fits` is for any game that has what it needs. If none has, the nearest says why.
fn check_on_any_game(neighbours: &Neighbours, request: &CheckRequest, header: &Header) -> Vec<GameCheck> {
    let games = neighbours.all(FileKind::Game);
    let game_checks = games.map(|(_, game)| GameCheck::run(neighbours.library, request, header, &game));
    let (fitting, others): (Vec<_>, Vec<_>) =
        game_checks.partition(|game_check| game_check.covered.is_some());
    if !fitting.is_empty() {
        return fitting;
    }
    let mut nearest = others.into_iter().min_by_key(|game_check| game_check.diagnostics.len());
    if let Some(GameCheck { game, diagnostics, .. }) = &mut nearest
        && let Some(first) = diagnostics.iter_mut().find(|found| found.code != Code::LawSyntax)
    {
        first
            .help
            .push(format!("it was tried on `{game}`; say which games it is for, with `fits: [{game}]`"));
    }
    nearest.into_iter().collect()
}

/// A misspelt name under `conflicts` would let the two overlays be combined after all.
pub(crate) fn unknown_conflicts(
    library: &dyn Library,
    request: &CheckRequest,
    header: &Header,
) -> Vec<Diagnostic> {
    let neighbours = Neighbours::of(library, &request.file);
    let is_overlay =
        |name: &str| neighbours.find(name).is_some_and(|file| neighbours.kind(&file) != Some(FileKind::Game));
    let unknown = header.conflicts.iter().map(|(name, _)| name).filter(|name| !is_overlay(&name.value));
    let known = std::cell::LazyCell::new(|| {
        neighbours.all(FileKind::Overlay).map(|(name, _)| name).collect::<Vec<_>>()
    });
    unknown
        .map(|name| {
            Diagnostic::warning(Code::MissingFile, name.span, format!("no overlay is named `{}`", name.value))
                .suggest(&name.value, known.iter().map(String::as_str))
                .help("`conflicts` lists shipped overlays, or overlays in files beside this one")
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use crate::testing::{RACE, assert_finds, assert_quiet};

    const OVERLAY: &str = "format: 1\noverlay: mine\nadd:\n  - {name: extra, text: More., law: 'forbid move pawn when throw is 1', examples: [{play: roll:1, refused: t1-t2}]}\n";

    #[test]
    fn a_misspelt_game_or_overlay_is_found() {
        let other = ("other", "format: 1\noverlay: other\nfits: race\nremove: winning");
        let with = |keys: &str| format!("{OVERLAY}{keys}");
        assert_quiet(&[("mine", &with("fits: race\nconflicts: {other: Why.}")), ("race", RACE), other]);
        assert_finds(
            &[("mine", &with("fits: [race, rase]")), ("race", RACE)],
            "missing-file",
            "mean `race`?",
        );
        let files = [("mine", &*with("fits: race\nconflicts: {othr: Why.}")), ("race", RACE), other];
        assert_finds(&files, "missing-file", "mean `other`?");
    }

    #[test]
    fn an_overlay_is_tried_on_each_game_that_it_fits() {
        let hares = RACE.replace("pawn", "hare");
        let both = format!("{OVERLAY}fits: [race, hares]");
        assert_finds(
            &[("mine", &both), ("race", RACE), ("hares", &hares)],
            "unknown-name",
            "shows on `hares`",
        );
        assert_quiet(&[("mine", OVERLAY), ("race", RACE), ("hares", &hares)]);
        assert_finds(&[("mine", OVERLAY), ("hares", &hares)], "unknown-name", "tried on `hares`");
    }

    #[test]
    fn an_overlay_for_a_base_is_tried_on_its_descendants() {
        let (base, child) = (format!("base: true\n{RACE}"), "format: 1\nextends: race\nremove: moving");
        let mine = "format: 1\noverlay: mine\nfits: race\nremove: moving";
        assert_finds(
            &[("mine", mine), ("race", &base), ("child", child)],
            "unknown-paragraph",
            "`child` has none",
        );
    }
}
