//! Actions in words.

use i18n::tr;
use interpreter::{Action, Cell, Chosen, Detail, Piece, Position};
use notation::Notation;

use crate::Words;
use crate::cells::Role;

/// A longer list of actions is cut short.
const MAX_IN_NOTATION: usize = 12;
const MAX_IN_WORDS: usize = 4;

impl Words {
    /// Short enough for a button, with no capital and no full stop. No two legal actions of a position read alike.
    ///
    /// `position` is the one in which the action is played.
    pub fn action(&self, position: &Position, action: Action) -> String {
        self.action_in_words(Some(position), action)
    }

    /// A list of actions. A long one is cut short.
    pub fn actions(&self, actions: &[Action]) -> String {
        self.list_actions(None, actions)
    }

    /// What players call the name or the player that is chosen, or what tells a move from others with its ends.
    pub fn action_note(&self, action: Action) -> Option<String> {
        match action {
            Action::Choose(Chosen::Cell(_)) => None,
            Action::Choose(chosen) => Some(self.chosen(chosen)),
            Action::Move { detail, .. } => self.detail(detail, |cell| self.cell_as(cell, Role::To)),
            _ => None,
        }
    }

    /// In words for the page, and else as they are typed.
    pub(crate) fn list_actions(&self, position: Option<&Position>, actions: &[Action]) -> String {
        let (most, separator) = if self.is_plain { (MAX_IN_WORDS, "; ") } else { (MAX_IN_NOTATION, ", ") };
        let shown = actions.iter().take(most).map(|&action| match self.is_plain {
            true => self.action_in_words(position, action),
            false => self.game.show_action(action),
        });
        shown.chain((actions.len() > most).then(|| "…".into())).collect::<Vec<_>>().join(separator)
    }

    pub(crate) fn chosen(&self, chosen: Chosen) -> String {
        match chosen {
            Chosen::Cell(cell) => self.cell(cell),
            Chosen::Player(player) => self.player(player),
            Chosen::Named(index) => self.word(&self.game.rulebook().equipment.choices[usize::from(index)]),
        }
    }

    fn action_in_words(&self, position: Option<&Position>, action: Action) -> String {
        let (language, cell) = (self.language, |cell, role| self.cell_in_words(cell, role));
        let piece_on = |from| position.and_then(|it| it.piece_of(action).or(it.stack(from).pop()));
        let mover = |from| match position.zip(piece_on(from)) {
            Some((position, piece)) => self.mover(position, piece),
            None => tr!(language, "action-any-piece"),
        };
        match action {
            Action::Roll(outcome) => tr!(language, "action-roll", throw = self.outcome(outcome)),
            Action::Pass => tr!(language, "action-pass"),
            Action::Choose(chosen) => self.chosen(chosen),
            Action::Place { kind, to } => {
                tr!(language, "action-place", piece = self.kind(kind), to = cell(to, Role::To))
            }
            Action::Remove { cell: at } => {
                let piece = piece_on(at).map_or_else(|| mover(at), |piece| self.piece(piece));
                tr!(language, "action-remove", piece = piece, cell = cell(at, Role::On))
            }
            Action::BearOff { from } => {
                tr!(language, "action-bear-off", piece = mover(from), from = cell(from, Role::From))
            }
            Action::Move { from, to, promotion, detail } => {
                let mut text =
                    position.and_then(|it| self.advance(it, action, from, to)).unwrap_or_else(|| {
                        let (piece, from, to) = (mover(from), cell(from, Role::From), cell(to, Role::To));
                        tr!(language, "action-move", piece = piece, from = from, to = to)
                    });
                if let Some(note) = self.detail(detail, |passed| cell(passed, Role::To)) {
                    text = tr!(language, "action-with-note", action = text, note = note);
                }
                match promotion {
                    Some(kind) => tr!(language, "action-promotion", action = text, kind = self.kind(kind)),
                    None => text,
                }
            }
        }
    }

    /// The colour goes without saying if the player has no other.
    fn mover(&self, position: &Position, piece: Piece) -> String {
        let own = position.to_act().map(|player| &self.game.equipment().side(player).colours[..]);
        if own == Some(&[piece.colour]) { self.kind(piece.kind) } else { self.piece(piece) }
    }

    /// A legal move straight along the route, by its distance. It serves where the board does not label both ends.
    fn advance(&self, position: &Position, action: Action, from: Cell, to: Cell) -> Option<String> {
        let (equipment, piece) = (self.game.equipment(), position.piece_of(action)?);
        let [start, end] = [from, to].map(|cell| equipment.progress(piece.colour, cell));
        let steps = position.passed_by(action).len() + 1;
        let is_straight = start > 0 && end > 0 && start.abs_diff(end) as usize == steps;
        if !is_straight || self.is_labelled(from) && self.is_labelled(to) {
            return None;
        }
        let (language, piece) = (self.language, self.by_lead(position, piece, start));
        let [left, entered] = [from, to].map(|cell| self.place_on_track(cell).map(|(track, _)| &track.name));
        Some(match entered.filter(|_| entered != left) {
            _ if end < start => tr!(language, "action-back", piece = piece, steps = steps),
            Some(track) => {
                tr!(language, "action-forward-into", piece = piece, steps = steps, track = self.word(track))
            }
            None => tr!(language, "action-forward", piece = piece, steps = steps),
        })
    }

    /// Tells a piece from those that look the same by how many are ahead of it.
    fn by_lead(&self, position: &Position, piece: Piece, progress: i32) -> String {
        let alike = position.stacks().into_iter().filter(|(_, stack)| stack.contains(&piece));
        let alike: Vec<_> =
            alike.map(|(cell, _)| self.game.equipment().progress(piece.colour, cell)).collect();
        let (ahead, name) = (alike.iter().filter(|&&it| it > progress).count(), self.mover(position, piece));
        match (ahead, alike.len() - ahead) {
            (0, ..=1) => name,
            (0, _) => tr!(self.language, "action-first-piece", piece = name),
            (_, ..=1) => tr!(self.language, "action-last-piece", piece = name),
            _ => tr!(self.language, "action-nth-piece", piece = name, place = ahead + 1),
        }
    }

    fn detail(&self, detail: Detail, name: impl Fn(Cell) -> String) -> Option<String> {
        let cells = detail.passed().map(name).collect::<Vec<_>>().join(", ");
        Some(match (detail.level(), cells.is_empty()) {
            (None, true) => return None,
            (None, false) => tr!(self.language, "action-via", cells = cells),
            (Some(level), true) => tr!(self.language, "action-level", level = level),
            (Some(level), false) => tr!(self.language, "action-level-via", level = level, cells = cells),
        })
    }

    fn outcome(&self, outcome: usize) -> String {
        let dice = self.game.equipment().dice.as_ref();
        match dice.and_then(|dice| dice.outcomes.get(outcome)).map_or(&[][..], |it| &it.faces) {
            &[sum] => self.throw(sum),
            faces => faces.iter().map(|&face| self.face(face)).collect::<Vec<_>>().join(" + "),
        }
    }
}
