//! The effects of an action, in words.

use i18n::tr;
use interpreter::{Cell, Location, Piece, Player, Position, TraceEntry, TraceEvent};
use rules_ir::{Fate, Law, Order};

use crate::Words;
use crate::cells::Role;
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
                // An `ask` in a loop fails in each round.
                (TraceEvent::Unasked { .. }, Some(next)) if next == entry.event => continue,
                (TraceEvent::Captured { .. }, _) => {
                    let earlier = entries[..entries.len() - later.len() - 1].iter().rev();
                    if same_captures(entry, earlier.map(|it| it.0)) > 0 {
                        continue;
                    }
                    let (kind, text) = description.clone();
                    match same_captures(entry, later.iter().map(|it| it.0)) + 1 {
                        1 => (kind, text),
                        all => {
                            let event = text.trim_end_matches('.');
                            (kind, tr!(self.language, "event-several", event = event, count = all))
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
        let (text, cited) = (event.sentence.trim_end_matches('.'), self.cite(event.paragraph));
        tr!(self.language, "event-cited", event = text, paragraph = cited)
    }

    fn stuck(&self, player: Player, order: Order) -> (NarrationKind, String) {
        let (kind, id) = match (order, self.game.equipment().dice_of_turn()) {
            (Order::ThrowAgain, _) => (NarrationKind::Retry, "event-stuck-throws-again"),
            (_, Some(_)) => (NarrationKind::Lost, "event-stuck-loses-throw"),
            (_, None) => (NarrationKind::Lost, "event-stuck-misses-turn"),
        };
        (kind, tr!(self.language, id, player = self.player(player)))
    }

    /// Bookkeeping gets no sentence. The `match` has no wildcard, so that no new event can be forgotten.
    fn describe(&self, entry: &TraceEntry, position: &Position) -> Option<(NarrationKind, String)> {
        use NarrationKind::{Ending, Question, ThrowAgain, Turn};
        let language = self.language;
        let of_player = |id, player| tr!(language, id, player = self.player(player));
        let does = |id| of_player(id, entry.player);
        let of_piece =
            |id, piece, at| (NarrationKind::Piece, tr!(language, id, piece = self.piece_at(piece, at)));
        Some(match entry.event {
            TraceEvent::Captured { piece, from, fate } => match fate {
                Fate::Out => of_piece("event-captured", piece, from),
                Fate::Reserve => of_piece("event-captured-to-reserve", piece, from),
                Fate::InPlace => of_piece("event-captured-in-place", piece, from),
                Fate::NamedReserve(reserve) => (NarrationKind::Piece, self.joins(piece, from, reserve)),
            },
            TraceEvent::Sent { piece, from, to } => match to {
                _ if to == from => of_piece("event-raised", piece, from),
                Location::On(cell) => {
                    let (piece, cell) = (self.piece_at(piece, from), self.cell_as(cell, Role::To));
                    (NarrationKind::Piece, tr!(language, "event-sent", piece = piece, cell = cell))
                }
                Location::Waiting => of_piece("event-sent-to-reserve", piece, from),
                Location::Out => of_piece("event-sent-out", piece, from),
            },
            TraceEvent::SentToNamedReserve { piece, reserve } => {
                (NarrationKind::Piece, self.joins(piece, Location::Out, reserve))
            }
            TraceEvent::Changed { piece, at, into } => {
                let (piece, into) = (self.piece_at(piece, at), self.piece(into));
                (NarrationKind::Piece, tr!(language, "event-changed", piece = piece, into = into))
            }
            TraceEvent::TurnGiven(to) => (Turn, of_player("event-turn-given", to)),
            TraceEvent::AskedToThrow { who } => (Question, of_player("event-must-throw", who)),
            TraceEvent::Asked { who } => (Question, of_player("event-must-choose", who)),
            TraceEvent::Unasked { who, verb, obstacle } => {
                (Turn, self.unasked(entry.clause, who, verb, obstacle)?)
            }
            TraceEvent::ThrowSet(throw) => (Turn, tr!(language, "event-throw-set", throw = throw)),
            TraceEvent::Ranked => (Ending, tr!(language, "event-ranked")),
            TraceEvent::Ordered(Order::ThrowAgain) => (ThrowAgain, does("event-throws-again")),
            TraceEvent::Ordered(Order::PlayAgain) => (Turn, does("event-plays-again")),
            TraceEvent::Ordered(Order::CancelThrow) => (Turn, tr!(language, "event-throw-cancelled")),
            TraceEvent::Ordered(Order::EndTurn) if self.is_before_turn(entry) => {
                (Turn, does("event-misses-turn"))
            }
            TraceEvent::Ordered(Order::EndTurn) => (Turn, does("event-ends-turn")),
            TraceEvent::Ordered(Order::Win) => (Ending, does("event-wins")),
            TraceEvent::Ordered(Order::Lose) => (Ending, does("event-loses")),
            TraceEvent::Ordered(Order::Finish) => {
                let place = position.places().get(entry.player.index()).copied().unwrap_or(0);
                (Ending, tr!(language, "event-finishes", player = self.player(entry.player), place = place))
            }
            TraceEvent::Ordered(Order::Draw) => (Ending, tr!(language, "event-draw")),
            TraceEvent::Stuck => (Turn, does("event-stuck")),
            TraceEvent::Allowed
            | TraceEvent::Struck
            | TraceEvent::Waived
            | TraceEvent::Remembered
            | TraceEvent::Measured
            | TraceEvent::Ordered(Order::ForgetPositions) => return None,
        })
    }

    fn joins(&self, piece: Piece, from: Location, reserve: usize) -> String {
        let reserve = self.word(&self.game.rulebook().equipment.reserves[reserve]);
        tr!(
            self.language,
            "event-sent-to-named-reserve",
            piece = self.piece_at(piece, from),
            reserve = reserve
        )
    }

    fn dealt(&self, piece: Piece, from: Location, cells: &[Cell]) -> String {
        let (count, piece) = (cells.len(), self.piece_at(piece, from));
        let mut names: Vec<_> = cells.iter().map(|&cell| self.cell_as(cell, Role::To)).collect();
        names.dedup();
        let cells = names.join(", ");
        tr!(
            self.language,
            "event-sent-several",
            piece = piece,
            count = count,
            others = count - 1,
            cells = cells
        )
    }

    fn is_before_turn(&self, entry: &TraceEntry) -> bool {
        let law = &self.game.rulebook().clauses[entry.clause].law;
        matches!(law, Law::React { event: rules_ir::Event::BeforeTurn, .. })
    }

    fn piece_at(&self, piece: Piece, at: Location) -> String {
        let (language, piece) = (self.language, self.piece(piece));
        match at {
            Location::On(cell) => {
                tr!(language, "event-piece-on", piece = piece, cell = self.cell_as(cell, Role::On))
            }
            Location::Waiting | Location::Out => tr!(language, "event-piece", piece = piece),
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
