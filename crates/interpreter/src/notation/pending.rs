//! The suspended chain of effects, as in `at:own-corner.1.1,on:move,by:red,piece:a1,origin:b2,target:a1`.

use core_board::{Board, Id, NOTHING};
use rules_check::{ClauseId, Effect, Event, Law, Slot, Verb};

use super::read::Reader;
use super::show::joined;
use super::{Read, Word};
use crate::flow::Frame;
use crate::judge::Scene;
use crate::{Game, limits};

const EVENTS: [(&str, Event); 9] = [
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

impl Game {
    fn clauses_of(&self, paragraph: usize) -> impl Iterator<Item = ClauseId> {
        (0..self.rulebook().clauses.len())
            .filter(move |&clause| self.rulebook().clauses[clause].paragraph == paragraph)
    }

    pub(super) fn show_frame<const W: usize>(
        &self,
        Frame { event, at, scene }: &Frame<W>,
        board: &Board<W>,
    ) -> String {
        let mut parts = Vec::new();
        if let Some((clause, effect)) = at {
            let paragraph = self.rulebook().clauses[*clause].paragraph;
            let number = self.clauses_of(paragraph).take_while(|earlier| earlier < clause).count() + 1;
            parts.push(format!(
                "at:{}.{number}.{}",
                self.rulebook().ruleset.paragraphs[paragraph].name.value,
                effect + 1
            ));
        }
        parts.extend(
            EVENTS.iter().filter(|(_, listed)| listed == event).map(|(name, _)| format!("on:{name}")),
        );
        parts.push(format!("by:{}", self.player_name(scene[Slot::PLAYER])));
        let is_set = |&(_, slot): &(&str, Slot)| scene[slot] != NOTHING;
        parts.extend(
            PIECES
                .into_iter()
                .filter(is_set)
                .map(|(name, slot)| format!("{name}:{}", self.show_piece(scene[slot], board))),
        );
        parts.extend(
            CELLS
                .into_iter()
                .filter(is_set)
                .map(|(name, slot)| format!("{name}:{}", self.cell_name(scene[slot]))),
        );
        if scene[Slot::KIND] != board.kind(scene[Slot::PIECE]) {
            parts.push(format!("kind:{}", self.kind_name(scene[Slot::KIND])));
        }
        if !scene.passed.is_empty() {
            parts.push(format!(
                "passed:{}",
                joined(scene.passed.into_iter().map(|cell| self.cell_name(cell)), "+")
            ));
        }
        parts.join(",")
    }
}

impl<const W: usize> Reader<'_, W> {
    pub fn pending(&mut self, value: Word) -> Read<()> {
        for word in value.items(';').take(limits::CHAIN + limits::CELLS) {
            let frame = self.frame(word)?;
            self.play.chain.push(frame);
        }
        Ok(())
    }

    fn frame(&mut self, word: Word) -> Read<Frame<W>> {
        let (game, mut event, mut at) = (self.game, None, None);
        let mut scene = Scene::new(self.play.state.turn, self.play.state.throw);
        for part in word.items(',') {
            let (key, value) = part.cut(':').ok_or_else(|| {
                part.error(format!("`{}` should be a name, a `:` and a value", part.shown()))
            })?;
            let slot_in = |slots: &[(&str, Slot)]| {
                slots.iter().find(|(name, _)| *name == key.text).map(|&(_, slot)| slot)
            };
            match (key.text, slot_in(&PIECES), slot_in(&CELLS)) {
                (_, Some(slot), _) => scene[slot] = self.named_piece(value, true)?,
                (_, _, Some(slot)) => scene[slot] = game.read_cell(value)?,
                ("at", ..) => at = Some(self.effect(value)?),
                ("on", ..) => {
                    event = Some(
                        EVENTS[value.one_of("an event", EVENTS.iter().map(|(name, _)| *name))? as usize].1,
                    )
                }
                ("by", ..) => scene[Slot::PLAYER] = game.read_player(value)?,
                ("kind", ..) => scene[Slot::KIND] = game.read_kind(value)?,
                ("passed", ..) => {
                    scene.passed = value.items('+').map(|cell| game.read_cell(cell)).collect::<Read<_>>()?
                }
                _ => return Err(key.error(format!("`{}` means nothing in `pending`", key.shown()))),
            }
        }
        if scene[Slot::KIND] == NOTHING {
            scene[Slot::KIND] = self.play.state.board.kind(scene[Slot::PIECE]);
        }
        let event = event.ok_or_else(|| word.error("this does not say `on` which event it waits"))?;
        let fits = at.is_none_or(|(clause, _)| match game.law(clause) {
            Law::React { event: about, .. } => crate::fast::reacts_to(*about, event),
            Law::Allow(offer, _) => event == Event::After(offer.verb),
            _ => false,
        });
        if fits {
            Ok(Frame { event, at, scene })
        } else {
            Err(word.error("that clause does not run on that event"))
        }
    }

    fn effect(&self, word: Word) -> Read<(ClauseId, usize)> {
        let (game, parts) = (self.game, word.items('.').collect::<Vec<_>>());
        let wrong = || word.error(format!("`{}` is not an effect that can wait for an answer", word.shown()));
        let [paragraph, clause, effect] = parts[..] else { return Err(wrong()) };
        let paragraph: Id = paragraph.one_of(
            "a paragraph",
            game.rulebook().ruleset.paragraphs.iter().map(|paragraph| paragraph.name.value.as_str()),
        )?;
        let clause = game
            .clauses_of(paragraph as usize)
            .nth(clause.number::<usize>()?.wrapping_sub(1))
            .ok_or_else(wrong)?;
        let effect = effect.number::<usize>()?.wrapping_sub(1);
        match game.law(clause).effects().get(effect) {
            Some(Effect::Ask(_) | Effect::Capture(..)) => Ok((clause, effect)),
            _ => Err(wrong()),
        }
    }
}
