//! From the bytes of `write.rs` to a state. Pieces are made in the order of their numbers, which become their ids.

use core_board::{Bits, Board, Cell, Colour, Id, Kind, Location, Piece, Player, Register, Value};
use game_state::{ActiveRules, Bindings, EVENTS, Frame, Play, Site, Stage, State};

use super::{FIRST_CELL, OUT, Packer, STAGES, WAITING, live_slots};

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn byte(&mut self) -> u8 {
        *self.0.split_off_first().expect("the bytes are those of a whole state")
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn number(&mut self) -> u64 {
        let (mut number, mut shift) = (0, 0);
        loop {
            let byte = self.byte();
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return number;
            }
            shift += 7;
        }
    }

    fn value(&mut self) -> Value {
        (self.number() as Value).wrapping_sub(1)
    }

    fn set<const W: usize>(&mut self) -> Bits<W> {
        let mut members = Bits::EMPTY;
        members.0.iter_mut().for_each(|word| *word = self.number());
        members
    }

    fn turn<const W: usize>(&mut self, rules: &ActiveRules) -> State<W> {
        let (players, flags) = (usize::from(self.byte()), self.byte());
        let mut state = State::empty(&rules.variables, Player::new(players >> 4));
        (state.to_act, state.stage) = (Player::new(players & 15), STAGES[usize::from(flags >> 2)]);
        (state.throw_again, state.play_again) = (flags & 2 != 0, flags & 1 != 0);
        state.places[..rules.equipment.players.len()].iter_mut().for_each(|place| *place = self.byte());
        if state.stage != Stage::Over && rules.equipment.dice.is_some() {
            (state.throw, state.outcome, state.hand) =
                (self.value(), self.number() as usize, self.number() as u16);
        }
        state
    }

    fn frame<const W: usize>(&mut self, rules: &ActiveRules) -> Frame<W> {
        let (event, clause) = (EVENTS[self.number() as usize], (self.number() as usize).checked_sub(1));
        let (at, mut bindings) =
            (clause.map(|clause| Site { clause, effect: self.number() as usize }), Bindings::NONE);
        live_slots(rules, at).for_each(|(slot, _)| bindings[slot] = self.value());
        bindings.passed = self.set().cast();
        Frame { event, at, bindings, rest: self.set() }
    }
}

impl Packer {
    pub(super) fn read<const W: usize>(
        &self,
        bytes: &[u8],
        fill: Value,
        rules: &ActiveRules,
        play: &mut Play<W>,
    ) {
        let (reader, Play { state, suspended, history, .. }) = (&mut Reader(bytes), play);
        *state = reader.turn(rules);
        self.piece_sets.iter().for_each(|&set| state.board.set_spare(set, Bits::EMPTY));
        for _ in 0..reader.number() {
            self.read_pieces(1, reader, &mut state.board, rules);
        }
        while let count @ 1.. = reader.number() {
            self.read_pieces(count, reader, &mut state.board, rules);
        }
        let clocks = (0..rules.variables.initial.len()).filter(|index| self.omitted.clocks >> index & 1 == 1);
        clocks.for_each(|index| state.variables[index] = fill);
        self.kept_variables(rules).for_each(|index| state.variables[index] = reader.value());
        self.other_sets.iter().for_each(|&set| state.board.set_spare(set, reader.set()));
        history.clear();
        if !self.omitted.history {
            state.repetitions = reader.number() as i32;
            history.extend((0..reader.number()).map(|_| reader.number()));
        }
        suspended.clear();
        while !reader.0.is_empty() {
            suspended.push(reader.frame(rules));
        }
    }

    fn read_pieces<const W: usize>(
        &self,
        count: u64,
        reader: &mut Reader,
        board: &mut Board<W>,
        rules: &ActiveRules,
    ) {
        let location = match reader.number() {
            OUT => Location::Out,
            WAITING => Location::Waiting,
            code => Location::On(Cell::new((code - FIRST_CELL) as usize)),
        };
        let (looks, kinds) = (reader.number() as usize, rules.equipment.kinds);
        let looks = Piece { colour: Colour::new(looks / kinds), kind: Kind::new(looks % kinds) };
        let sets = if self.piece_sets.is_empty() { 0 } else { reader.number() };
        for _ in 0..count {
            let piece = Bits::only(board.create(looks, location).value());
            for (_, &set) in self.piece_sets.iter().enumerate().filter(|(bit, _)| sets >> bit & 1 == 1) {
                board.set_spare(set, board.get(Register::spare(set)) | piece);
            }
        }
    }
}
