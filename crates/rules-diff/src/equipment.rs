//! The equipment and the set-up as written, one line for each key.

use diagnostics::Text;
use rules_format::{
    CountSpec, DiceSpec, EquipmentSpec, FaceSpec, FenSpec, GridSpec, LayoutSpec, MarkSpec, OrderedMap,
    PerColourSpec, PieceSpec, Ruleset, SeatingSpec, TrackSpec, ZoneStyleSpec,
};

trait OneLine {
    fn one_line(&self) -> String;
}

impl OneLine for Text {
    fn one_line(&self) -> String {
        self.value.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

impl OneLine for bool {
    fn one_line(&self) -> String {
        self.to_string()
    }
}

impl<T: OneLine> OneLine for Option<T> {
    fn one_line(&self) -> String {
        self.as_ref().map_or(String::new(), T::one_line)
    }
}

impl<T: OneLine> OneLine for Vec<T> {
    fn one_line(&self) -> String {
        let items = self.iter().map(T::one_line).collect::<Vec<_>>().join(", ");
        if self.len() > 1 { format!("[{items}]") } else { items }
    }
}

impl<T: OneLine> OneLine for OrderedMap<T> {
    fn one_line(&self) -> String {
        keys(self.iter().map(|(key, value)| (key.value.as_str(), value as &dyn OneLine)))
    }
}

impl OneLine for CountSpec {
    fn one_line(&self) -> String {
        match self {
            CountSpec::Same(count) => count.one_line(),
            CountSpec::Each(colours) => colours.one_line(),
        }
    }
}

impl OneLine for PerColourSpec {
    fn one_line(&self) -> String {
        match self {
            PerColourSpec::Same(phrases) => phrases.one_line(),
            PerColourSpec::Each(colours) => colours.one_line(),
        }
    }
}

fn keys<'a>(entries: impl IntoIterator<Item = (&'a str, &'a dyn OneLine)>) -> String {
    let shown =
        entries.into_iter().map(|(key, value)| (key, value.one_line())).filter(|(_, it)| !it.is_empty());
    format!("{{{}}}", shown.map(|(key, value)| format!("{key}: {value}")).collect::<Vec<_>>().join(", "))
}

/// Every field is named, so that a new one cannot be forgotten here.
macro_rules! one_line_by_keys {
    ($($name:ident { $($field:ident $(as $key:literal)?),* })*) => {$(
        impl OneLine for $name {
            fn one_line(&self) -> String {
                let $name { $($field),* } = self;
                keys([$(([$($key,)? stringify!($field)][0], $field as &dyn OneLine)),*])
            }
        }
    )*};
}

one_line_by_keys! {
    SeatingSpec { when, players }
    DiceSpec { count, faces, apart, named, spend, doubles, each_turn }
    FaceSpec { face, sign }
    GridSpec { shape, side, files, ranks, holes, chequered }
    TrackSpec { cells, prefix, numbered_from, is_loop as "loop", each_colour }
    PieceSpec { count, letter, icon, outline }
    MarkSpec { paint, sign, line }
    LayoutSpec { shape, track, width, start, ends, cells, piles, labels, paint, show_out, zones, places }
    ZoneStyleSpec { cells, piles, labels, size }
    FenSpec { castling, letters, en_passant, halfmoves, fullmoves, promoted, pockets }
}

pub(crate) fn entries(rules: &Ruleset) -> Vec<(String, String)> {
    fn each<T: OneLine>(section: &str, map: &OrderedMap<T>) -> Vec<(String, String)> {
        map.iter().map(|(key, value)| (format!("{section}.{}", key.value), value.one_line())).collect()
    }
    let one = |key: &str, value: &dyn OneLine| vec![(key.to_owned(), value.one_line())];
    #[rustfmt::skip]
    let EquipmentSpec {
        colours, neutral, seats, teams, first, facing, dice, grid, tracks, zones, route, pieces, unlisted, marks,
        paints, fen, lines, links, forks, route_end, numbers, reserves, choices, layout,
        // These say which FENs are read, and change nothing in play.
        impossible: _, still_impossible: _,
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
        one("lines", lines),
        each("links", links),
        each("forks", forks),
        each("zones", zones),
        one("route", route),
        one("route_end", route_end),
        each("pieces", pieces),
        each("numbers", numbers),
        one("reserves", reserves),
        one("choices", choices),
        one("unlisted", unlisted),
        each("marks", marks),
        one("layout", layout),
        each("paints", paints),
        one("fen", fen),
        each("setup", &rules.setup),
    ];
    entries.into_iter().flatten().filter(|(_, value)| !value.is_empty()).collect()
}
