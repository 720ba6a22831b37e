//! A cell as a player can find it on the board.

use core_board::{Track, Wide};
use diagnostics::printable;
use i18n::tr;
use interpreter::{Cell, Colour};
use layout::{LabelStyle, Layout};
use notation::Notation;

use crate::Words;

/// What a cell is in a sentence. A language may decline its name by this.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Name,
    On,
    From,
    To,
}

impl Role {
    fn selector(self) -> &'static str {
        match self {
            Role::Name => "name",
            Role::On => "on",
            Role::From => "from",
            Role::To => "to",
        }
    }
}

impl Words {
    /// As in `e4`, `cell 12`, `red start cell` or `green home, cell 2`.
    pub fn cell(&self, cell: Cell) -> String {
        self.cell_in_words(cell, Role::Name)
    }

    /// What a picture writes on a cell that shows its name. In plain words it is what [`Self::cell`] calls it by.
    pub fn cell_label(&self, cell: Cell) -> String {
        match self.place_on_track(cell).filter(|_| self.is_plain) {
            None => self.game.cell_name(cell).into(),
            Some((track, index)) => match self.own_name(track, cell) {
                Some((name, _)) => self.word(name),
                None => (index + 1).to_string(),
            },
        }
    }

    /// In words for the page, and else as it is typed.
    pub(crate) fn cell_as(&self, cell: Cell, role: Role) -> String {
        if self.is_plain { self.cell_in_words(cell, role) } else { self.game.cell_name(cell).into() }
    }

    pub(crate) fn cell_in_words(&self, cell: Cell, role: Role) -> String {
        let (language, selector) = (self.language, role.selector());
        let (geometry, drawn) = (&self.game.equipment().geometry, self.drawn_number(cell));
        let Some((track, index)) = self.place_on_track(cell) else {
            return match drawn.filter(|number| self.is_only_cell_numbered(number)) {
                Some(number) => tr!(language, "cell-numbered", role = selector, number = number),
                None => printable(self.game.cell_name(cell)),
            };
        };
        let is_only_track = geometry.tracks().len() == 1 && geometry.grid().is_none();
        let named = self.own_name(track, cell).filter(|_| drawn.is_none());
        let starter = self.starter(cell).filter(|_| drawn.is_none() && track.colour.is_none());
        // A file's word for a start cannot be declined, so a sentence has the program's own.
        if let Some(colour) = starter.filter(|_| named.is_none() || role != Role::Name) {
            return tr!(language, "cell-start", role = selector, colour = self.colour(colour));
        }
        let number = drawn.unwrap_or_else(|| (index + 1).to_string());
        let (name, colour) = named.unwrap_or((&track.name, track.colour));
        let (name, colour) = (self.word(name), colour.map(|colour| self.colour(colour)));
        match (named, colour) {
            (Some(_), None) => tr!(language, "cell-named", role = selector, name = name),
            (Some(_), Some(colour)) => {
                tr!(language, "cell-named-of-colour", role = selector, name = name, colour = colour)
            }
            _ if is_only_track => tr!(language, "cell-numbered", role = selector, number = number),
            (None, None) => tr!(language, "cell-of-track", role = selector, track = name, number = number),
            (None, Some(colour)) => {
                tr!(
                    language,
                    "cell-of-own-track",
                    role = selector,
                    track = name,
                    colour = colour,
                    number = number
                )
            }
        }
    }

    pub(crate) fn place_on_track(&self, cell: Cell) -> Option<(&Track, usize)> {
        let mut tracks = self.game.equipment().geometry.tracks().iter();
        tracks.find_map(|track| Some((track, track.cells.iter().position(|&it| it == cell)?)))
    }

    /// Whether the board itself tells this cell from others, by its coordinates or its number.
    pub(crate) fn is_labelled(&self, cell: Cell) -> bool {
        self.place_on_track(cell).is_none() || self.drawn_number(cell).is_some()
    }

    fn drawn_number(&self, cell: Cell) -> Option<String> {
        self.layout().spot(cell).filter(|spot| spot.labels == LabelStyle::Numbers)?;
        Layout::number(self.game.equipment(), cell).filter(|number| !number.is_empty())
    }

    /// Where each colour has its own route over a grid, two cells can show one number.
    fn is_only_cell_numbered(&self, number: &str) -> bool {
        let equipment = self.game.equipment();
        let on_routes =
            equipment.colours.iter().filter_map(|&it| equipment.route_at(it, number.parse().ok()?));
        let mut showing = on_routes.filter(|&cell| self.drawn_number(cell).as_deref() == Some(number));
        showing.next().is_some_and(|first| showing.all(|other| other == first))
    }

    /// The track or the zone that has no other cell, with the colour whose it is.
    fn own_name<'a>(&'a self, track: &'a Track, cell: Cell) -> Option<(&'a str, Option<Colour>)> {
        if track.cells.len() == 1 { Some((&track.name, track.colour)) } else { self.naming_zone(cell) }
    }

    /// A zone that is just this cell, for one colour or for all. One with no mark and no word only serves the law.
    fn naming_zone(&self, cell: Cell) -> Option<(&str, Option<Colour>)> {
        let (book, equipment) = (self.game.rulebook(), self.game.equipment());
        book.equipment.zones.iter().enumerate().find_map(|(index, zone)| {
            let is_marked = book.equipment.marks.iter().any(|mark| mark.zone == index);
            if zone.cells.is_empty() || !is_marked && book.ruleset.words.get(&zone.name).is_none() {
                return None;
            }
            let by_colour = || Colour::first_n(book.playable_colours).zip(&equipment.zones[index]);
            let is_just_it = |cells: &Wide| cells.len() == 1 && cells.contains(cell);
            let owners: Vec<_> = by_colour().filter(|(_, cells)| is_just_it(cells)).map(|it| it.0).collect();
            match owners[..] {
                [_, ..] if owners.len() == by_colour().count() => Some((zone.name.as_str(), None)),
                [owner] => Some((zone.name.as_str(), Some(owner))),
                _ => None,
            }
        })
    }

    /// The one colour whose route begins on a cell.
    fn starter(&self, cell: Cell) -> Option<Colour> {
        let colours = Colour::first_n(self.game.rulebook().playable_colours);
        let mut starters =
            colours.filter(|&colour| self.game.equipment().route(colour).first() == Some(&cell));
        starters.next().filter(|_| starters.next().is_none())
    }
}
