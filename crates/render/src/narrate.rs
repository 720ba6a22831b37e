//! What happened by itself, in words.

use core_board::{Id, Whereabouts};
use interpreter::{Happening, Piece, Position, Told};
use rules_check::{Fate, Law, Order};

use crate::Words;
use crate::words::sentence;

/// Something that a paragraph did, and that the players should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub kind: EventKind,
    /// An index into the rule set's paragraphs.
    pub paragraph: usize,
    /// The player from whose side the paragraph was read.
    pub player: Id,
    /// A whole sentence, which does not name the paragraph.
    pub sentence: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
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
    pub fn narrate(&self, position: &Position) -> Vec<Event> {
        let is_news = |told: &&Told| {
            use Happening::{Allowed, Measured, Ordered, Remembered, Struck, Waived};
            !matches!(
                told.what,
                Allowed | Struck | Waived | Remembered | Measured | Ordered(Order::ForgetPositions)
            )
        };
        let news: Vec<&Told> = position.told().iter().filter(is_news).collect();
        let (mut events, mut rest) = (Vec::<Event>::new(), news.as_slice());
        while let [told, later @ ..] = rest {
            rest = later;
            let next = later.first().filter(|next| next.clause == told.clause).map(|next| next.what);
            let (kind, text) = match (told.what, next) {
                (
                    Happening::Stuck,
                    Some(Happening::Ordered(order @ (Order::EndTurn | Order::ThrowAgain))),
                ) => {
                    rest = &later[1..];
                    self.stuck(told.player, order)
                }
                (Happening::Ordered(Order::ThrowAgain | Order::PlayAgain), _) if later.iter().any(halts) => {
                    continue;
                }
                _ => self.happening(told, position),
            };
            // `throw again` is a flag: two paragraphs that raise it give one throw.
            if kind != EventKind::ThrowAgain || events.iter().all(|event| event.kind != kind) {
                let paragraph = self.game.rulebook().clauses[told.clause].paragraph;
                events.push(Event { kind, paragraph, player: told.player, sentence: sentence(&text) });
            }
        }
        events
    }

    /// An event's sentence, with its paragraph in brackets.
    pub fn tell(&self, event: &Event) -> String {
        format!("{} ({}).", event.sentence.trim_end_matches('.'), self.cite(event.paragraph))
    }

    fn stuck(&self, player: Id, order: Order) -> (EventKind, String) {
        let who = self.player(player);
        let (kind, english, slovak) = match (order, &self.game.equipment().dice) {
            (Order::ThrowAgain, _) => (EventKind::Retry, "and throws again", "a hádže znova"),
            (_, Some(_)) => (EventKind::Lost, "and the throw is lost", "a hod prepadá"),
            (_, None) => (EventKind::Lost, "and misses the turn", "a vynecháva"),
        };
        (kind, self.pick(format!("{who} has no move, {english}"), format!("{who} nemá ťah {slovak}")))
    }

    fn happening(&self, told: &Told, position: &Position) -> (EventKind, String) {
        let who = self.player(told.player);
        let does = |english: &str, slovak: &str| format!("{who} {}", self.pick(english, slovak));
        let place = position.places().get(told.player as usize).copied().unwrap_or(0);
        match told.what {
            Happening::Captured { piece, from, fate } => {
                let fate = match fate {
                    Fate::Out => self.pick("is captured", "vypadáva z hry"),
                    Fate::Reserve => {
                        self.pick("is captured, and goes back to the reserve", "sa vracia do zásoby")
                    }
                    Fate::InPlace => self.pick("is captured where it stands", "ostáva stáť v zajatí"),
                };
                (EventKind::Piece, format!("{} {fate}", self.piece_at(piece, from)))
            }
            Happening::Sent { piece, from, to } => {
                let way = match to {
                    _ if to == from => self.pick("comes to the top of its stack", "ide na vrch veže").into(),
                    Whereabouts::On(cell) => {
                        format!("{} {}", self.pick("goes to", "sa presúva na"), self.game.cell_name(cell))
                    }
                    Whereabouts::Waiting => self.pick("goes to the reserve", "ide do zásoby").into(),
                    Whereabouts::Out => self.pick("leaves the game", "odchádza z hry").into(),
                };
                (EventKind::Piece, format!("{} {way}", self.piece_at(piece, from)))
            }
            Happening::Changed { piece, at, into } => {
                let becomes = self.pick("becomes the", "je odteraz");
                (EventKind::Piece, format!("{} {becomes} {}", self.piece_at(piece, at), self.piece(into)))
            }
            Happening::ThrowSet(throw) => {
                (EventKind::Turn, format!("{} {throw}", self.pick("the throw counts as", "hod platí ako")))
            }
            Happening::Asked { who } => (
                EventKind::Question,
                format!("{} {}", self.player(who), self.pick("must choose", "si musí vybrať")),
            ),
            Happening::Ranked => (
                EventKind::Ending,
                self.pick("the score decides the places", "o poradí rozhoduje skóre").into(),
            ),
            Happening::Ordered(Order::ThrowAgain) => {
                (EventKind::ThrowAgain, does("throws again", "hádže znova"))
            }
            Happening::Ordered(Order::PlayAgain) => (EventKind::Turn, does("plays again", "ťahá znova")),
            Happening::Ordered(Order::CancelThrow) => {
                (EventKind::Turn, self.pick("the throw is not played", "tento hod sa nehrá").into())
            }
            Happening::Ordered(Order::EndTurn) if self.is_before_turn(told) => {
                (EventKind::Turn, does("misses the turn", "vynecháva"))
            }
            Happening::Ordered(Order::EndTurn) => (EventKind::Turn, does("ends the turn", "končí ťah")),
            Happening::Ordered(Order::Win) => (EventKind::Ending, does("wins", "vyhráva")),
            Happening::Ordered(Order::Lose) => (EventKind::Ending, does("loses", "prehráva")),
            Happening::Ordered(Order::Finish) => (
                EventKind::Ending,
                does(&format!("finishes in place {place}"), &format!("končí na {place}. mieste")),
            ),
            Happening::Ordered(Order::Draw) => {
                (EventKind::Ending, self.pick("the game is drawn", "hra sa končí remízou").into())
            }
            _ => (EventKind::Turn, does("has no move", "nemá ťah")),
        }
    }

    fn is_before_turn(&self, told: &Told) -> bool {
        let law = &self.game.rulebook().clauses[told.clause].law;
        matches!(law, Law::React { event: rules_check::Event::BeforeTurn, .. })
    }

    fn piece_at(&self, piece: Piece, at: Whereabouts) -> String {
        let (piece, cell) =
            (self.piece(piece), if let Whereabouts::On(cell) = at { Some(cell) } else { None });
        match cell.map(|cell| self.game.cell_name(cell)) {
            Some(cell) => self.pick(format!("the {piece} on {cell}"), format!("{piece} na {cell}")),
            None => self.pick(format!("the {piece}"), piece),
        }
    }
}

/// Whether it cancels a further throw or play that was promised before it.
fn halts(told: &&Told) -> bool {
    use Order::{Draw, Finish, Lose, Win};
    matches!(told.what, Happening::Ranked | Happening::Ordered(Win | Lose | Draw | Finish))
        || told.what == Happening::Ordered(Order::EndTurn)
}
