//! The equipment and the set-up as written, one line for each key.

use diagnostics::Text;
use rules_format::{Dice, Equipment, Fen, Grid, Map, Mark, PerColour, PieceSpec, Ruleset, Seating, Track};

trait Shown {
    fn shown(&self) -> String;
}

impl Shown for Text {
    fn shown(&self) -> String {
        self.value.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

impl Shown for bool {
    fn shown(&self) -> String {
        self.to_string()
    }
}

impl<T: Shown> Shown for Option<T> {
    fn shown(&self) -> String {
        self.as_ref().map_or(String::new(), T::shown)
    }
}

impl<T: Shown> Shown for Vec<T> {
    fn shown(&self) -> String {
        let items = self.iter().map(T::shown).collect::<Vec<_>>().join(", ");
        if self.len() > 1 { format!("[{items}]") } else { items }
    }
}

impl<T: Shown> Shown for Map<T> {
    fn shown(&self) -> String {
        keys(self.iter().map(|(key, value)| (key.value.as_str(), value as &dyn Shown)))
    }
}

impl Shown for PerColour {
    fn shown(&self) -> String {
        match self {
            PerColour::Same(phrases) => phrases.shown(),
            PerColour::Each(colours) => colours.shown(),
        }
    }
}

fn keys<'a>(entries: impl IntoIterator<Item = (&'a str, &'a dyn Shown)>) -> String {
    let shown = entries.into_iter().map(|(key, value)| (key, value.shown())).filter(|(_, it)| !it.is_empty());
    format!("{{{}}}", shown.map(|(key, value)| format!("{key}: {value}")).collect::<Vec<_>>().join(", "))
}

/// Every field is named, so that a new one cannot be forgotten here.
macro_rules! shown_by_keys {
    ($($name:ident { $($field:ident $(as $key:literal)?),* })*) => {$(
        impl Shown for $name {
            fn shown(&self) -> String {
                let $name { $($field),* } = self;
                keys([$(([$($key,)? stringify!($field)][0], $field as &dyn Shown)),*])
            }
        }
    )*};
}

shown_by_keys! {
    Seating { when, players }
    Dice { count, faces, apart }
    Grid { files, ranks, holes, chequered }
    Track { cells, prefix, numbered_from, is_loop as "loop", each_colour }
    PieceSpec { count, letter, icon, outline }
    Mark { paint, sign }
    Fen { castling, letters, en_passant, halfmoves, fullmoves }
}

pub(crate) fn entries(rules: &Ruleset) -> Vec<(String, String)> {
    fn each<T: Shown>(section: &str, map: &Map<T>) -> Vec<(String, String)> {
        map.iter().map(|(key, value)| (format!("{section}.{}", key.value), value.shown())).collect()
    }
    let one = |key: &str, value: &dyn Shown| vec![(key.to_owned(), value.shown())];
    #[rustfmt::skip]
    let Equipment {
        colours, neutral, seats, teams, first, facing, dice, grid, tracks, zones, route, pieces, unlisted, marks,
        paints, fen,
    } = &rules.equipment;
    let entries = [
        one("colours", colours),
        one("neutral", neutral),
        one("seats", seats),
        one("teams", teams),
        one("first", first),
        each("facing", facing),
        one("dice", dice),
        one("grid", grid),
        each("tracks", tracks),
        each("zones", zones),
        one("route", route),
        each("pieces", pieces),
        one("unlisted", unlisted),
        each("marks", marks),
        each("paints", paints),
        one("fen", fen),
        each("setup", &rules.setup),
    ];
    entries.into_iter().flatten().filter(|(_, value)| !value.is_empty()).collect()
}
