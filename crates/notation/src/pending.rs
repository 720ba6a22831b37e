//! The suspended chain of effects, as in `at:own-corner.1.1,on:move,by:red,piece:a1,origin:b2,target:a1`.

use core_board::{Bits, Board, Id, NOTHING, PieceId, WIDE, encode};
use game_state::{Bindings, Frame, Site, State, limits};
use interpreter::Game;
use rules_ir::{Chosen, ClauseId, Effect, Event, Law, Loop, Slot, Type, Verb};

use crate::read::Reader;
use crate::show::{joined, members, value};
use crate::word::Word;
use crate::{Notation, Read};

const EVENTS: [(&str, Event); 12] = [
    ("game", Event::BeforeGame),
    ("choose", Event::After(Verb::Choose)),
    ("arrival", Event::AfterArrival),
    ("start", Event::BeforeTurn),
    ("throw", Event::AfterThrow),
    ("stuck", Event::Stuck),
    ("move", Event::After(Verb::Move)),
    ("place", Event::After(Verb::Place)),
    ("remove", Event::After(Verb::Remove)),
    ("pass", Event::After(Verb::Pass)),
    ("capture", Event::AfterCapture),
    ("end", Event::AfterTurn),
];
const PIECES: [(&str, Slot); 3] =
    [("piece", Slot::PIECE), ("occupant", Slot::OCCUPANT), ("captured", Slot::CAPTURED)];
const CELLS: [(&str, Slot); 2] = [("origin", Slot::ORIGIN), ("target", Slot::TARGET)];

fn clauses_of(game: &Game, paragraph: usize) -> impl Iterator<Item = ClauseId> {
    let clauses = &game.rulebook().clauses;
    (0..clauses.len()).filter(move |&clause| clauses[clause].paragraph == paragraph)
}

/// The kind that `piece` has now, which a frame need not repeat.
fn present_kind(bindings: &Bindings<WIDE>, board: &Board<WIDE>) -> i32 {
    encode(PieceId::decode(bindings[Slot::PIECE]).map(|piece| board.piece(piece).kind))
}

/// The loops that an effect is or lies in, but for `while`: the slot of each, and the type that it holds.
fn loops(game: &Game, at: Option<Site>) -> Vec<(Slot, Type)> {
    let effects = at.map_or(&[][..], |at| &game.law(at.clause).effects()[..=at.effect]);
    let binding = |effect: &Effect| match effect {
        Effect::Loop(Loop::Each(slot, ty, _)) => Some((*slot, *ty)),
        Effect::Loop(Loop::Players(slot, _)) => Some((*slot, Type::Player)),
        Effect::Loop(Loop::Times(slot, _)) => Some((*slot, Type::Number)),
        _ => None,
    };
    effects.iter().filter_map(binding).collect()
}

pub(crate) fn show(
    game: &Game,
    Frame { event, at, bindings, rest }: &Frame<WIDE>,
    state: &State<WIDE>,
) -> String {
    let (mut parts, board) = (Vec::new(), &state.board);
    if let Some(Site { clause, effect }) = at {
        let paragraph = game.rulebook().clauses[*clause].paragraph;
        let number = clauses_of(game, paragraph).take_while(|earlier| earlier < clause).count() + 1;
        parts.push(format!(
            "at:{}.{number}.{}",
            game.rulebook().ruleset.paragraphs[paragraph].name.value,
            effect + 1
        ));
    }
    parts.extend(EVENTS.iter().filter(|(_, listed)| listed == event).map(|(name, _)| format!("on:{name}")));
    parts.push(format!("by:{}", game.player_name(bindings.player())));
    for (slots, ty) in [(&PIECES[..], Type::Piece), (&CELLS, Type::Cell)] {
        let bound = slots.iter().filter(|(_, slot)| bindings[*slot] != NOTHING);
        parts.extend(bound.map(|(name, slot)| format!("{name}:{}", value(game, ty, bindings[*slot], state))));
    }
    if bindings[Slot::KIND] != present_kind(bindings, board) {
        parts.push(match bindings[Slot::PIECE] {
            NOTHING => format!("chosen:{}", game.chosen_name(Chosen::decode(bindings[Slot::KIND]))),
            _ => format!("kind:{}", value(game, Type::Kind, bindings[Slot::KIND], state)),
        });
    }
    if let all @ [.., (_, innermost)] = &loops(game, *at)[..] {
        parts.push(format!(
            "each:{}",
            joined(all.iter().map(|&(slot, ty)| value(game, ty, bindings[slot], state)), "+")
        ));
        parts.extend(
            (!rest.is_empty())
                .then(|| format!("rest:{}", joined(members(game, *innermost, *rest, state), "+"))),
        );
    }
    if !bindings.passed.is_empty() {
        parts.push(format!(
            "passed:{}",
            joined(bindings.passed.into_iter().map(|cell| game.cell_name(cell)), "+")
        ));
    }
    parts.join(",")
}

impl Reader<'_> {
    pub fn pending(&mut self, value: Word) -> Read<()> {
        for word in value.items(';').take(limits::CHAIN + limits::CELLS) {
            let frame = self.frame(word)?;
            self.setup.suspended.push(frame);
        }
        Ok(())
    }

    fn frame(&mut self, word: Word) -> Read<Frame<WIDE>> {
        let (game, mut event, mut at, mut each, mut left) = (self.game, None, None, None, None);
        let mut bindings = Bindings::new(self.setup.state.turn, self.setup.state.throw);
        for part in word.items(',') {
            let (key, value) = part.cut(':').ok_or_else(|| {
                part.error(format!("`{}` should be a name, a `:` and a value", part.shown()))
            })?;
            let slot_in = |slots: &[(&str, Slot)]| {
                slots.iter().find(|(name, _)| *name == key.text).map(|&(_, slot)| slot)
            };
            match (key.text, slot_in(&PIECES), slot_in(&CELLS)) {
                (_, Some(slot), _) => bindings[slot] = self.named_piece(value, Some(Bits::EMPTY))?.value(),
                (_, _, Some(slot)) => bindings[slot] = value.cell(game)?.value(),
                ("at", ..) => at = Some(self.effect(value)?),
                ("on", ..) => {
                    event = Some(EVENTS[value.one_of("an event", EVENTS.iter().map(|(name, _)| *name))?].1)
                }
                ("by", ..) => bindings[Slot::PLAYER] = value.player(game)?.value(),
                ("kind", ..) => bindings[Slot::KIND] = value.kind(game)?.value(),
                ("chosen", ..) => bindings[Slot::KIND] = value.chosen(game)?.code(),
                ("each", ..) => each = Some(value),
                ("rest", ..) => left = Some(value),
                ("passed", ..) => {
                    bindings.passed = value.items('+').map(|cell| cell.cell(game)).collect::<Read<_>>()?
                }
                _ => return Err(key.error(format!("`{}` means nothing in `pending`", key.shown()))),
            }
        }
        if bindings[Slot::KIND] == NOTHING {
            bindings[Slot::KIND] = present_kind(&bindings, &self.setup.state.board);
        }
        let (loops, mut rest) = (loops(game, at), Bits::EMPTY);
        let values: Vec<_> = each.into_iter().flat_map(|it| it.items('+')).collect();
        if values.len() != loops.len() {
            return Err(
                word.error(format!("`each` should say how far each of {} loops has got", loops.len()))
            );
        }
        let mut read = |ty, word: Word, taken: Bits<WIDE>| match ty {
            Type::Piece => self.named_piece(word, Some(taken.cast())).map(Id::value),
            _ => self
                .value(ty, word)
                .and_then(|it| if it < 0 { Err(word.error("a loop is never at this")) } else { Ok(it) }),
        };
        for (&(slot, ty), value) in loops.iter().zip(values) {
            bindings[slot] = read(ty, value, Bits::EMPTY)?;
        }
        for member in left.into_iter().flat_map(|it| it.items('+')) {
            let &(_, ty) = loops
                .last()
                .filter(|(_, ty)| *ty != Type::Number)
                .ok_or_else(|| member.error("no `for each` waits here"))?;
            rest.insert(read(ty, member, rest)?);
        }
        if bindings[Slot::KIND] != NOTHING
            && (bindings[Slot::PIECE] != NOTHING) == (event == Some(Event::After(Verb::Choose)))
        {
            return Err(word.error("`chosen` goes with a `choose`, and `kind` with a piece"));
        }
        let event = event.ok_or_else(|| word.error("this does not say `on` which event it waits"))?;
        let fits = at.is_none_or(|Site { clause, .. }| match game.law(clause) {
            Law::React { event: about, .. } => about.covers(event),
            Law::Allow(offer, _) => event == Event::After(offer.verb),
            _ => false,
        });
        if fits {
            Ok(Frame { event, at, bindings, rest })
        } else {
            Err(word.error("that clause does not run on that event"))
        }
    }

    fn effect(&self, word: Word) -> Read<Site> {
        let (game, parts) = (self.game, word.items('.').collect::<Vec<_>>());
        let wrong = || word.error(format!("`{}` is not an effect that can wait for an answer", word.shown()));
        let [paragraph, clause, effect] = parts[..] else { return Err(wrong()) };
        let paragraph = paragraph.one_of(
            "a paragraph",
            game.rulebook().ruleset.paragraphs.iter().map(|paragraph| paragraph.name.value.as_str()),
        )?;
        let clause =
            clauses_of(game, paragraph).nth(clause.number::<usize>()?.wrapping_sub(1)).ok_or_else(wrong)?;
        let effect = effect.number::<usize>()?.wrapping_sub(1);
        match game.law(clause).effects().get(effect) {
            Some(it) if it.asks() || it.sets_off().is_some() || matches!(it, Effect::Loop(_)) => {
                Ok(Site { clause, effect })
            }
            _ => Err(wrong()),
        }
    }
}
