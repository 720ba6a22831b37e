//! The effects of an action, in words.

use interpreter::{Cell, Location, Piece, Player, Position, TraceEntry, TraceEvent};
use notation::Notation;
use rules_ir::{Fate, Law, Order};

use crate::Words;
use crate::words::sentence;

/// Something that a paragraph did, and that the players should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narration {
    pub kind: NarrationKind,
    /// An index into the rule set's paragraphs.
    pub paragraph: usize,
    /// The player from whose side the paragraph was read.
    pub player: Player,
    /// A whole sentence, which does not name the paragraph.
    pub sentence: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NarrationKind {
    /// A piece is captured, sent somewhere or changed.
    Piece,
    /// The player has no action, and the turn is over.
    Lost,
    /// The player has no action, and throws again.
    Retry,
    /// The player throws again after playing.
    ThrowAgain,
    /// Anything else about the throw or the turn.
    Turn,
    Question,
    /// The game ends, for one player or for all.
    Ending,
}

impl Words {
    /// What followed the action that led to `position`, without the bookkeeping.
    pub fn narrate(&self, position: &Position) -> Vec<Narration> {
        let described = position.trace().iter().filter_map(|it| Some((it, self.describe(it, position)?)));
        let entries: Vec<_> = described.collect();
        let (mut events, mut rest) = (Vec::<Narration>::new(), entries.as_slice());
        while let [(entry, description), later @ ..] = rest {
            rest = later;
            let next =
                later.first().filter(|(next, _)| next.clause == entry.clause).map(|(next, _)| next.event);
            let (kind, text) = match (entry.event, next) {
                (
                    TraceEvent::Stuck,
                    Some(TraceEvent::Ordered(order @ (Order::EndTurn | Order::ThrowAgain))),
                ) => {
                    rest = &later[1..];
                    self.stuck(entry.player, order)
                }
                (TraceEvent::Ordered(Order::ThrowAgain | Order::PlayAgain), _)
                    if later.iter().any(|(it, _)| cancels_repeat(it)) =>
                {
                    continue;
                }
                (TraceEvent::Sent { piece, from, to: Location::On(_) }, _)
                    if let Some(cells) = sown(entry, later) =>
                {
                    rest = &later[cells.len() - 1..];
                    (NarrationKind::Piece, self.dealt(piece, from, &cells))
                }
                (TraceEvent::Captured { .. }, _) => {
                    let earlier = entries[..entries.len() - later.len() - 1].iter().rev();
                    if same_captures(entry, earlier.map(|it| it.0)) > 0 {
                        continue;
                    }
                    let (kind, text) = description.clone();
                    match same_captures(entry, later.iter().map(|it| it.0)) + 1 {
                        1 => (kind, text),
                        all => {
                            (kind, self.pick(format!("{text}, {all} in all"), format!("{text}, spolu {all}")))
                        }
                    }
                }
                _ => description.clone(),
            };
            // `throw again` is a flag: two paragraphs that set it give one throw.
            if kind != NarrationKind::ThrowAgain || events.iter().all(|event| event.kind != kind) {
                let paragraph = self.game.rulebook().clauses[entry.clause].paragraph;
                events.push(Narration { kind, paragraph, player: entry.player, sentence: sentence(&text) });
            }
        }
        events
    }

    /// An event's sentence, with its paragraph in brackets.
    pub fn tell(&self, event: &Narration) -> String {
        format!("{} ({}).", event.sentence.trim_end_matches('.'), self.cite(event.paragraph))
    }

    fn stuck(&self, player: Player, order: Order) -> (NarrationKind, String) {
        let who = self.player(player);
        let (kind, english, slovak) = match (order, self.game.equipment().dice_of_turn()) {
            (Order::ThrowAgain, _) => (NarrationKind::Retry, "and throws again", "a hádže znova"),
            (_, Some(_)) => (NarrationKind::Lost, "and the throw is lost", "a hod prepadá"),
            (_, None) => (NarrationKind::Lost, "and misses the turn", "a vynecháva"),
        };
        (kind, self.pick(format!("{who} has no move, {english}"), format!("{who} nemá ťah {slovak}")))
    }

    /// Bookkeeping gets no sentence. The `match` has no wildcard, so that no new event can be forgotten.
    fn describe(&self, entry: &TraceEntry, position: &Position) -> Option<(NarrationKind, String)> {
        let who = self.player(entry.player);
        let does = |english: &str, slovak: &str| format!("{who} {}", self.pick(english, slovak));
        let place = position.places().get(entry.player.index()).copied().unwrap_or(0);
        Some(match entry.event {
            TraceEvent::Captured { piece, from, fate } => {
                let fate = match fate {
                    Fate::Out => self.pick("is captured", "vypadáva z hry"),
                    Fate::Reserve => {
                        self.pick("is captured, and goes back to the reserve", "sa vracia do zásoby")
                    }
                    Fate::InPlace => self.pick("is captured where it stands", "ostáva stáť v zajatí"),
                    Fate::NamedReserve(reserve) => &self.joins(reserve),
                };
                (NarrationKind::Piece, format!("{} {fate}", self.piece_at(piece, from)))
            }
            TraceEvent::Sent { piece, from, to } => {
                let way = match to {
                    _ if to == from => self.pick("comes to the top of its stack", "ide na vrch veže").into(),
                    Location::On(cell) => {
                        format!("{} {}", self.pick("goes to", "sa presúva na"), self.game.cell_name(cell))
                    }
                    Location::Waiting => self.pick("goes to the reserve", "ide do zásoby").into(),
                    Location::Out => self.pick("leaves the game", "odchádza z hry").into(),
                };
                (NarrationKind::Piece, format!("{} {way}", self.piece_at(piece, from)))
            }
            TraceEvent::SentToNamedReserve { piece, reserve } => (
                NarrationKind::Piece,
                format!("{} {}", self.piece_at(piece, Location::Out), self.joins(reserve)),
            ),
            TraceEvent::TurnGiven(to) => {
                let to = self.player(to);
                (NarrationKind::Turn, self.pick(format!("the turn goes to {to}"), format!("na rade je {to}")))
            }
            TraceEvent::AskedToThrow { who } => (
                NarrationKind::Question,
                format!("{} {}", self.player(who), self.pick("must throw", "musí hodiť")),
            ),
            TraceEvent::Changed { piece, at, into } => {
                let becomes = self.pick("becomes the", "je odteraz");
                (NarrationKind::Piece, format!("{} {becomes} {}", self.piece_at(piece, at), self.piece(into)))
            }
            TraceEvent::ThrowSet(throw) => (
                NarrationKind::Turn,
                format!("{} {throw}", self.pick("the throw counts as", "hod platí ako")),
            ),
            TraceEvent::Asked { who } => (
                NarrationKind::Question,
                format!("{} {}", self.player(who), self.pick("must choose", "si musí vybrať")),
            ),
            TraceEvent::Ranked => (
                NarrationKind::Ending,
                self.pick("the score decides the places", "o poradí rozhoduje skóre").into(),
            ),
            TraceEvent::Ordered(Order::ThrowAgain) => {
                (NarrationKind::ThrowAgain, does("throws again", "hádže znova"))
            }
            TraceEvent::Ordered(Order::PlayAgain) => (NarrationKind::Turn, does("plays again", "ťahá znova")),
            TraceEvent::Ordered(Order::CancelThrow) => {
                (NarrationKind::Turn, self.pick("the throw is not played", "tento hod sa nehrá").into())
            }
            TraceEvent::Ordered(Order::EndTurn) if self.is_before_turn(entry) => {
                (NarrationKind::Turn, does("misses the turn", "vynecháva"))
            }
            TraceEvent::Ordered(Order::EndTurn) => (NarrationKind::Turn, does("ends the turn", "končí ťah")),
            TraceEvent::Ordered(Order::Win) => (NarrationKind::Ending, does("wins", "vyhráva")),
            TraceEvent::Ordered(Order::Lose) => (NarrationKind::Ending, does("loses", "prehráva")),
            TraceEvent::Ordered(Order::Finish) => (
                NarrationKind::Ending,
                does(&format!("finishes in place {place}"), &format!("končí na {place}. mieste")),
            ),
            TraceEvent::Ordered(Order::Draw) => {
                (NarrationKind::Ending, self.pick("the game is drawn", "hra sa končí remízou").into())
            }
            TraceEvent::Stuck => (NarrationKind::Turn, does("has no move", "nemá ťah")),
            TraceEvent::Allowed
            | TraceEvent::Struck
            | TraceEvent::Waived
            | TraceEvent::Remembered
            | TraceEvent::Measured
            | TraceEvent::Ordered(Order::ForgetPositions) => return None,
        })
    }

    fn joins(&self, reserve: usize) -> String {
        let name = self.word(&self.game.rulebook().equipment.reserves[reserve]);
        self.pick(format!("goes to the {name}"), format!("ide do zásoby „{name}“"))
    }

    fn dealt(&self, piece: Piece, from: Location, cells: &[Cell]) -> String {
        let (count, piece) = (cells.len(), self.piece_at(piece, from));
        let mut names: Vec<_> = cells.iter().map(|&cell| self.game.cell_name(cell)).collect();
        names.dedup();
        let names = names.join(", ");
        self.pick(
            format!("{piece} and {} more go to {names}", count - 1),
            format!("{piece} ({count}×) ide na {names}"),
        )
    }

    fn is_before_turn(&self, entry: &TraceEntry) -> bool {
        let law = &self.game.rulebook().clauses[entry.clause].law;
        matches!(law, Law::React { event: rules_ir::Event::BeforeTurn, .. })
    }

    fn piece_at(&self, piece: Piece, at: Location) -> String {
        let (piece, cell) = (self.piece(piece), if let Location::On(cell) = at { Some(cell) } else { None });
        match cell.map(|cell| self.game.cell_name(cell)) {
            Some(cell) => self.pick(format!("the {piece} on {cell}"), format!("{piece} na {cell}")),
            None => self.pick(format!("the {piece}"), piece),
        }
    }
}

/// Where one clause sends several pieces that look alike from one place, the cells to which they go.
fn sown<T>(first: &TraceEntry, later: &[(&TraceEntry, T)]) -> Option<Vec<Cell>> {
    let sending = |entry: &TraceEntry| match entry.event {
        TraceEvent::Sent { piece, from, to: to @ Location::On(cell) } if to != from => {
            Some(((entry.clause, piece, from), cell))
        }
        _ => None,
    };
    let (shared, cell) = sending(first)?;
    let others = later.iter().map_while(|(it, _)| sending(it).filter(|(its, _)| *its == shared));
    Some(Vec::from_iter([cell].into_iter().chain(others.map(|(_, cell)| cell))))
        .filter(|cells| cells.len() > 1)
}

/// Whether it cancels an earlier `throw again` or `play again`.
fn cancels_repeat(entry: &TraceEntry) -> bool {
    use Order::{Draw, Finish, Lose, Win};
    matches!(entry.event, TraceEvent::Ranked | TraceEvent::Ordered(Win | Lose | Draw | Finish))
        || entry.event == TraceEvent::Ordered(Order::EndTurn)
}

/// How many pieces of the same look are captured on the same cell, among the captures that adjoin `entry`.
fn same_captures<'a>(entry: &TraceEntry, others: impl Iterator<Item = &'a TraceEntry>) -> usize {
    let adjoining =
        others.take_while(|it| it.clause == entry.clause && matches!(it.event, TraceEvent::Captured { .. }));
    adjoining.filter(|it| it.event == entry.event).count()
}
