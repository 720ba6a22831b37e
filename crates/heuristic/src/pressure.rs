//! How closely a team has hemmed in its enemies. Self-play is too weak to teach a team that is far ahead how to
//! finish, so a search adds this to its rating.

use core_board::{Bits, CellSet, Register};
use game_state::State;
use interpreter::{Inspector, Playout};

use crate::feature_set::FeatureSet;
use crate::{Budget, Model};

const MEASURING: u64 = 50;

struct Pressure<'a> {
    set: &'a FeatureSet,
    team: usize,
}

impl Pressure<'_> {
    /// The cells of the team's top pieces, and those of its enemies'.
    fn sides<const W: usize>(&self, state: &State<W>) -> [CellSet<W>; 2] {
        let mut sides = [Bits::EMPTY; 2];
        for side in &self.set.game.equipment().players {
            for &colour in &side.colours {
                sides[usize::from(side.team != self.team)] |=
                    state.board.cells(Register::of_colour(colour).tops());
            }
        }
        sides
    }
}

impl Inspector for Pressure<'_> {
    type Output = f32;

    fn inspect<const W: usize>(self, state: &State<W>, _: impl FnOnce() -> Bits<W>) -> f32 {
        let ([own, enemies], royal, map) =
            (self.sides(state), self.set.royal_cells(&state.board), &self.set.map);
        let hunted = if enemies.meets(royal) { enemies & royal } else { enemies };
        let mean = |cells: CellSet<W>, value: &dyn Fn(_) -> f32| {
            cells.into_iter().map(value).sum::<f32>() / cells.len().max(1) as f32
        };
        let closeness = |cell| hunted.into_iter().map(|prey| map.closeness(cell, prey)).fold(0.0, f32::max);
        let remoteness = mean(hunted, &|cell| 1.0 - map.centrality[cell.index()]);
        0.35 * remoteness + 0.35 * mean(own & royal, &closeness) + 0.3 * mean(own - royal, &closeness)
    }
}

struct Material<'a>(Pressure<'a>);

impl Inspector for Material<'_> {
    type Output = [f32; 2];

    fn inspect<const W: usize>(self, state: &State<W>, _: impl FnOnce() -> Bits<W>) -> [f32; 2] {
        let (set, board) = (self.0.set, &state.board);
        let worth = |cell| set.material[board.top_kind(cell).index()];
        self.0.sides(state).map(|cells| (cells - set.royal_cells(board)).into_iter().map(worth).sum())
    }
}

impl Model {
    /// From 0 to 1: how near a team's pieces are to those that it must catch, and how near those are to the edge.
    pub fn pressure(&self, state: &Playout, team: usize, budget: &mut Budget) -> f32 {
        budget.spend(MEASURING);
        state.inspect(Pressure { set: &self.set, team })
    }

    /// From 0 to 1: how far a team outnumbers its enemies. It is 0 in a game that is not won by catching pieces.
    pub fn dominance(&self, state: &Playout, team: usize) -> f32 {
        let set = &self.set;
        let is_hunt = set.scale.is_royal.contains(&true) || set.goals.distance_to_win.is_none();
        if !set.scale.counts_material() || !is_hunt {
            return 0.0;
        }
        let [own, enemies] = state.inspect(Material(Pressure { set, team }));
        if own > enemies { (own - enemies) / own } else { 0.0 }
    }
}
