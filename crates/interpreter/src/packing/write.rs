//! From a state to bytes. `read.rs` takes the parts in the same order.

use core_board::{Bits, Board, Id, Location, NOTHING, PieceId, Register, Value};
use game_state::{ActiveRules, Frame, Play, Stage, State, event_index};

use super::{FIRST_CELL, OUT, Packer, WAITING, live_slots, rest_holds_pieces};

impl Packer {
    pub(super) fn write<const W: usize>(&mut self, play: &Play<W>, rules: &ActiveRules) {
        let Play { state, suspended, history, .. } = play;
        self.bytes.clear();
        self.write_turn(state, rules);
        self.number_pieces(play, rules);
        self.write_pieces(&state.board, rules);
        for index in self.kept_variables(rules) {
            self.write_value(state.variables[index], rules.variables.of_pieces.contains(&index));
        }
        for index in 0..self.other_sets.len() {
            self.write_set(state.board.get(Register::spare(self.other_sets[index])));
        }
        if !self.omitted.history {
            let mut hashes = history.clone();
            hashes.sort_unstable();
            self.write_number(state.repetitions as u64);
            self.write_number(hashes.len() as u64);
            hashes.into_iter().for_each(|hash| self.write_number(hash));
        }
        suspended.iter().for_each(|frame| self.write_frame(frame, rules));
    }

    fn write_turn<const W: usize>(&mut self, state: &State<W>, rules: &ActiveRules) {
        // A finished game keeps the last throw and the last to act, which are no part of its position.
        let goes_on = state.stage != Stage::Over;
        let to_act = if goes_on { state.to_act } else { state.turn };
        self.bytes.push((state.turn.index() << 4 | to_act.index()) as u8);
        self.bytes
            .push((state.stage as u8) << 2 | u8::from(state.throw_again) << 1 | u8::from(state.play_again));
        self.bytes.extend(&state.places[..rules.equipment.players.len()]);
        if goes_on && rules.equipment.dice.is_some() {
            self.write_value(state.throw, false);
            self.write_number(state.outcome as u64);
            self.write_number(state.hand.into());
        }
    }

    /// Numbers the pieces on the board by cell and from the bottom up, and then the others that something refers to.
    fn number_pieces<const W: usize>(
        &mut self,
        Play { state, suspended, .. }: &Play<W>,
        rules: &ActiveRules,
    ) {
        let (board, numbered) = (&state.board, &mut self.numbered);
        numbered.clear();
        for cell in board.cells(Register::OCCUPIED) {
            let bottom = numbered.len();
            numbered.extend(board.stack(cell));
            numbered[bottom..].reverse();
        }
        let mut add = |value| numbered.extend(PieceId::decode(value).filter(|it| !numbered.contains(it)));
        rules.variables.of_pieces.iter().for_each(|&index| add(state.variables[index]));
        for frame in suspended {
            live_slots(rules, frame.at).filter(|it| it.1).for_each(|(slot, _)| add(frame.bindings[slot]));
            if rest_holds_pieces(rules, frame.at) {
                let mut rest = Vec::from_iter(frame.rest);
                rest.sort_by_key(|&piece| board.sort_key(PieceId::from_value(piece)));
                rest.into_iter().for_each(&mut add);
            }
        }
    }

    /// A piece that is out of the game is left out, unless something refers to it or a set holds it.
    fn write_pieces<const W: usize>(&mut self, board: &Board<W>, rules: &ActiveRules) {
        let in_sets = self.piece_sets.iter().map(|&set| board.pieces(Register::spare(set)));
        let mut others = in_sets.fold(board.pieces(Register::WAITING), |all, set| all | set);
        self.write_number(self.numbered.len() as u64);
        for index in 0..self.numbered.len() {
            others = others - Bits::only(self.numbered[index]);
            self.write_piece(self.describe(self.numbered[index], board, rules));
        }
        let mut unnumbered = std::mem::take(&mut self.unnumbered);
        unnumbered.clear();
        if !others.is_empty() {
            let others = board.all_pieces().filter(|&piece| others.contains(piece));
            unnumbered.extend(others.map(|piece| self.describe(piece, board, rules)));
            unnumbered.sort_unstable();
        }
        for alike in unnumbered.chunk_by(|one, other| one == other) {
            self.write_number(alike.len() as u64);
            self.write_piece(alike[0]);
        }
        self.write_number(0);
        self.unnumbered = unnumbered;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn describe<const W: usize>(&self, piece: PieceId, board: &Board<W>, rules: &ActiveRules) -> [u64; 3] {
        let location = match board.location(piece) {
            Location::Out => OUT,
            Location::Waiting => WAITING,
            Location::On(cell) => FIRST_CELL + cell.index() as u64,
        };
        let (looks, mut sets) = (board.piece(piece), 0);
        for (bit, &set) in self.piece_sets.iter().enumerate() {
            sets |= u64::from(board.pieces(Register::spare(set)).contains(piece)) << bit;
        }
        [location, (looks.colour.index() * rules.equipment.kinds + looks.kind.index()) as u64, sets]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_piece(&mut self, [location, looks, sets]: [u64; 3]) {
        self.write_number(location);
        self.write_number(looks);
        if !self.piece_sets.is_empty() {
            self.write_number(sets);
        }
    }

    fn write_frame<const W: usize>(
        &mut self,
        Frame { event, at, bindings, rest }: &Frame<W>,
        rules: &ActiveRules,
    ) {
        self.write_number(event_index(*event) as u64);
        self.write_number(at.map_or(0, |at| at.clause as u64 + 1));
        at.iter().for_each(|at| self.write_number(at.effect as u64));
        live_slots(rules, *at).for_each(|(slot, is_piece)| self.write_value(bindings[slot], is_piece));
        self.write_set::<W>(bindings.passed.cast());
        let renumbered =
            || rest.into_iter().fold(Bits::EMPTY, |all, it| all | Bits::only(self.number_of(it)));
        self.write_set(if rest_holds_pieces(rules, *at) { renumbered() } else { *rest });
    }

    fn number_of(&self, piece: Value) -> Value {
        self.numbered.iter().position(|it| it.value() == piece).map_or(NOTHING, |index| index as Value)
    }

    fn write_set<const W: usize>(&mut self, members: Bits<W>) {
        members.0.into_iter().for_each(|word| self.write_number(word));
    }

    /// Adds 1, so that `nothing` takes one byte.
    fn write_value(&mut self, value: Value, is_piece: bool) {
        let value = if is_piece { self.number_of(value) } else { value };
        self.write_number(u64::from(value.wrapping_add(1) as u32));
    }

    /// In LEB128: seven bits to a byte.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }
}
