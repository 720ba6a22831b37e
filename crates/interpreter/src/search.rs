//! What a search needs of a [`Playout`], beyond playing it.

use core_board::{Bits, Board, Id, Kind, Player, Register, Value};
use game_state::{Action, ActiveRules, Play, Stage, State};

use crate::playout::{find, step};
use crate::width::{Width, with_width};
use crate::{Playout, Position, RuntimeError, Setup};

/// Reads a state, in whichever width its game has.
pub trait Inspector {
    type Output;

    /// `targets` gives the cells at which the legal choices aim.
    fn inspect<const W: usize>(self, state: &State<W>, targets: impl FnOnce() -> Bits<W>) -> Self::Output;
}

impl Playout {
    #[inline]
    pub fn inspect<I: Inspector>(&self, inspector: I) -> I::Output {
        with_width!(&self.machine, |it| inspector.inspect(&it.play.state, || it.targets()))
    }

    /// How many choices are legal. A throw is none.
    #[inline]
    pub fn count_choices(&self) -> usize {
        with_width!(&self.machine, |it| it.count_choices())
    }

    /// The steps of work that the last action took.
    #[inline]
    pub fn fuel_used(&self) -> u32 {
        with_width!(&self.machine, |it| it.play.fuel.used())
    }

    /// How many 64-bit words a set of this game has.
    #[inline]
    pub fn words(&self) -> usize {
        with_width!(&self.machine, |it| it.play.state.board.get(Register::FULL).0.len())
    }

    /// Whether anything has been thrown or chosen in this turn.
    #[inline]
    pub fn is_mid_turn(&self) -> bool {
        with_width!(&self.machine, |it| it.play.state.mid_turn)
    }

    /// Whose turn it is, or was when the game ended.
    pub fn turn(&self) -> Player {
        with_width!(&self.machine, |it| it.play.state.turn)
    }

    /// The remembered value with this index.
    pub fn variable(&self, index: usize) -> Value {
        with_width!(&self.machine, |it| it.play.state.variables[index])
    }

    /// The hashes of the remembered positions.
    pub fn history(&self) -> &[u64] {
        with_width!(&self.machine, |it| &it.play.history)
    }

    /// Becomes the state after one of the legal actions of `parent`, which is of the same game. It is quicker than
    /// [`Self::reset`] and [`Self::play`], and does not keep the tally.
    pub fn play_from(&mut self, parent: &Playout, action: Action) -> Result<(), RuntimeError> {
        macro_rules! play {
            ($($width:ident)*) => {
                match (&parent.game().program, &mut self.machine, &parent.machine) {
                    $((Width::$width(program), Width::$width(machine), Width::$width(parent)) => {
                        machine.follow(parent);
                        let found = find(program, parent, action).expect("the action is legal");
                        step(program, machine, found, true);
                    })*
                    _ => unreachable!("both playouts are of one game"),
                }
            };
        }
        play!(Narrow Small Medium Large Wide);
        self.outcome()
    }

    /// A quick hash, by which a search knows a position that it has met. Unlike [`Self::fingerprint`], it leaves
    /// out the remembered positions and the counts towards a draw.
    pub fn key(&self) -> u64 {
        with_width!(&self.machine, |it| key(&it.play, self.game().rules()))
    }
}

impl Position {
    /// The same as [`Playout::key`].
    pub fn key(&self) -> u64 {
        with_width!(&self.inner, |it| key(&it.play, self.game.rules()))
    }

    /// The same board as if a turn of `player` began now, if the rules can be in that state.
    pub fn with_turn_of(&self, player: Player) -> Option<Position> {
        let mut setup = self.setup();
        setup.state.pass_turn_to(&self.game.rules().variables, player);
        (setup.state.to_act, setup.state.stage) = (player, Stage::Choose);
        self.game.position(&Setup { suspended: Vec::new(), history: Vec::new(), ..setup }).ok()
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn mix(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

fn key<const W: usize>(Play { state, suspended, .. }: &Play<W>, rules: &ActiveRules) -> u64 {
    let (board, equipment) = (&state.board, &rules.equipment);
    let flags = [state.throw_again, state.play_again, state.mid_turn].map(i32::from);
    let header = [state.turn.value(), state.to_act.value(), state.stage as i32].into_iter().chain(flags);
    let mut hash = mix(0x2545_f491_4f6c_dd1d, header.fold(0, |word, part| word << 8 | part as u64));
    hash = mix(hash, (state.throw as u64) << 32 | (state.outcome as u64) << 16 | u64::from(state.hand));
    let colours = equipment.colours.iter().map(|&colour| Register::of_colour(colour).tops());
    let kinds = Kind::first_n(equipment.kinds).skip(1).map(|kind| Register::of_kind(kind).tops());
    let sets = (0..rules.variables.initial_sets.len()).map(Register::spare);
    for register in colours.chain(kinds).chain(sets) {
        hash = board.get(register).0.into_iter().fold(hash, mix);
    }
    for (index, &value) in state.variables.iter().enumerate().take(rules.variables.initial.len()) {
        hash = mix(hash, if rules.clocks >> index & 1 == 1 { 0 } else { value as u64 });
    }
    hash = state.places[..equipment.players.len()].iter().fold(hash, |hash, &it| mix(hash, it.into()));
    for frame in suspended {
        hash = frame.at.iter().fold(hash, |hash, at| mix(hash, (at.clause << 16 | at.effect) as u64));
        hash = frame.bindings.slots.iter().fold(hash, |hash, &value| mix(hash, value as u64));
        hash = frame.rest.0.into_iter().fold(hash, mix);
    }
    mix(hash, hidden_pieces(board, rules))
}

/// The covered and the waiting pieces, whatever their ids.
fn hidden_pieces<const W: usize>(board: &Board<W>, rules: &ActiveRules) -> u64 {
    let mut sum = 0_u64;
    for piece in board.pieces(Register::COVERED) {
        let (looks, cell) = (board.piece(piece), core_board::encode(board.cell(piece)));
        let parts = [cell, board.level(piece), looks.colour.value(), looks.kind.value()];
        let word = parts.into_iter().fold(1, |word, part| word << 12 | part as u64);
        sum = sum.wrapping_add(mix(mix(0, word), 1));
    }
    let waiting = board.get(Register::WAITING);
    for &colour in rules.equipment.colours.iter().filter(|_| !waiting.is_empty()) {
        let own = waiting & board.get(Register::of_colour(colour));
        for kind in Kind::first_n(rules.equipment.kinds) {
            sum = mix(sum, (own & board.get(Register::of_kind(kind))).len() as u64 + 1);
        }
    }
    sum
}
