//! What can be said of one team's position in any game, and what each thing is expected to be worth before any
//! game has been played.

use core_board::{Cell, Kind};

/// Features that every game has, though most never occur in any one game. Each is its own index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Common {
    ToMove,
    /// It chooses again in the same turn.
    MidTurn,
    Answering,
    /// The pips that it has still to play.
    Throw,
    /// The root of its number of choices, less that of the other team's on its last turn.
    Mobility,
    Standing,
    Waiting,
    /// Its pieces on the board, each by how many moves its kind has on average. The whole box is 1.
    Material,
    /// The same for the pieces in the reserve.
    WaitingMaterial,
    /// How many more moves its pieces have on their cells than on others.
    Activity,
    Centrality,
    /// The share of the route that its pieces have still to go.
    Remaining,
    RemainingSquared,
    /// The share of the route that its last piece has still to go.
    Hindmost,
    DistanceToWin,
    DistanceToWinSquared,
    /// Pairs of its pieces side by side.
    Neighbours,
    /// Empty cells beside its pieces.
    Frontier,
    /// The cells that its pieces usually reach from where they are.
    Space,
    /// The enemies on those cells.
    Attacks,
    /// Its own pieces on those cells.
    Defences,
    /// How near its pieces are to an enemy's royal piece.
    RoyalAttack,
    /// How near they are to its own.
    RoyalGuard,
    /// The root of the number of cells to which its royal piece can go, out of the enemies' reach.
    RoyalFreedom,
    /// It can move onto a cell that wins.
    WinInReach,
    /// It can play on a cell that completes a line.
    LineInReach,
    /// The other team, which is to move, would have to block two such cells.
    TwoLinesOpen,
    /// Its stacks of two or more.
    Stacks,
    /// Its pieces under an enemy's.
    Covered,
    CoveredRemaining,
    /// For its worst held piece: how much route the holder's other pieces have left, so how long it can be held.
    HeldFor,
    /// The same, less the route that its own other pieces have left: how long it may have nothing to move.
    IdleFor,
    /// The enemies under its pieces.
    Covering,
    /// The same, each by how far the piece on top has still to go.
    CoveringRemaining,
    /// The same as [`Common::IdleFor`], for the team that holds.
    KeepsIdleFor,
    /// How many of its pieces are on top and usually have a move.
    NoneFree,
    OneFree,
    TwoFree,
    /// None is free, but one is waiting.
    NoneFreeButWaiting,
    /// The chance that a throw lets an enemy land on a piece that stands alone.
    Exposure,
    /// The same, by how far that piece has come.
    ExposureOfProgress,
    ExposureOfStack,
    /// The same, by the [`Common::IdleFor`] that it would lead to.
    ExposureToIdling,
    /// Pairs of one of its pieces and an enemy that has still to pass it.
    Pursued,
    /// Pairs of one of its pieces and an enemy that it has still to pass.
    Pursuing,
    /// The same as [`Common::ExposureToIdling`], for the team that would land.
    HitsToIdle,
    /// The chance that a throw lets it land on an enemy that stands alone.
    Hits,
}

impl Common {
    pub const ALL: [Common; Common::Hits as usize + 1] = {
        use Common::*;
        [
            ToMove,
            MidTurn,
            Answering,
            Throw,
            Mobility,
            Standing,
            Waiting,
            Material,
            WaitingMaterial,
            Activity,
            Centrality,
            Remaining,
            RemainingSquared,
            Hindmost,
            DistanceToWin,
            DistanceToWinSquared,
            Neighbours,
            Frontier,
            Space,
            Attacks,
            Defences,
            RoyalAttack,
            RoyalGuard,
            RoyalFreedom,
            WinInReach,
            LineInReach,
            TwoLinesOpen,
            Stacks,
            Covered,
            CoveredRemaining,
            HeldFor,
            IdleFor,
            Covering,
            CoveringRemaining,
            KeepsIdleFor,
            NoneFree,
            OneFree,
            TwoFree,
            NoneFreeButWaiting,
            Exposure,
            ExposureOfProgress,
            ExposureOfStack,
            ExposureToIdling,
            Pursued,
            Pursuing,
            HitsToIdle,
            Hits,
        ]
    };
}

/// Cells that a piece is expected to like equally, as its player sees the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CellClass {
    /// A stretch of the route.
    Route(u16),
    /// The distances from the two nearest edges, which no reflection of the board changes.
    Edges(u16, u16),
    Row(u16),
    Single(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Feature {
    Common(Common),
    /// An advantage of the team itself, in a game whose sides differ.
    Team(u16),
    Standing(Kind),
    Waiting(Kind),
    Centrality(Kind),
    /// How far its pieces of this kind have come up the board.
    Advance(Kind),
    /// With no kind, for a piece of any.
    On(Option<Kind>, CellClass),
    /// A piece that is nobody's.
    NeutralOn(CellClass),
    InZone(u16),
    /// How near its nearest piece is to a zone, while its reserve is empty.
    NearZone(u16),
    /// The same, while it has pieces in the reserve.
    NearZoneWithReserve(u16),
    /// It can move onto an enemy of this kind.
    Threat(Kind),
    /// The places for a line that it could fill with so many more pieces.
    OpenLines {
        missing: u16,
        is_to_move: bool,
    },
    /// The empty cells of this class that would complete a line, for the first team or the second.
    Completes(CellClass, bool),
    /// A remembered number or truth, as a share of its range.
    Variable(u16),
}

/// A normal distribution for a weight, which is in the logarithm of the odds of winning.
#[derive(Clone, Copy)]
pub(crate) struct Prior {
    pub mean: f32,
    pub deviation: f32,
}

/// What the priors of a game depend on.
pub(crate) struct Scale {
    /// How many pieces a team has, without the royal ones. At least 1.
    pub pieces: f32,
    pub has_route: bool,
    /// Whether the pieces move, once they are on the board.
    pub has_moves: bool,
    /// Whether the law counts pieces in a line.
    pub has_lines: bool,
    pub rewards_losses: bool,
    pub is_royal: Vec<bool>,
}

impl Scale {
    /// Whether a team is expected to be better off with more pieces on the board.
    pub fn counts_material(&self) -> bool {
        self.has_moves && !self.has_route && !self.rewards_losses
    }
}

impl Feature {
    /// The means only say what most games reward: more pieces, more choices, and being nearer to the goal. They
    /// are what a bot goes by where self-play ends no game.
    pub fn prior(self, scale: &Scale) -> Prior {
        use Common::*;
        let (piece, placement) = (1.0 / scale.pieces, 1.0 / scale.pieces.sqrt());
        let fights = f32::from(scale.has_moves && !scale.has_route);
        let keeps = if scale.rewards_losses { -fights } else { fights };
        let variety = 1.0 / (scale.is_royal.len().max(1) as f32).sqrt();
        let (mean, deviation) = match self {
            Feature::Common(common) => match common {
                ToMove | MidTurn | Answering | Throw | Hindmost => (0.0, 0.5),
                Mobility => (0.05, 0.1),
                Standing | Waiting => (0.0, if fights > 0.0 { 0.4 * piece } else { placement }),
                Material => (4.0 * keeps, 3.0),
                WaitingMaterial => (2.0 * keeps, 2.0),
                Activity => (0.1 * placement * fights, 0.15 * placement),
                Centrality => (0.1 * placement * fights, 0.3 * placement),
                Remaining => (-4.0 * placement, 4.0 * placement),
                RemainingSquared => (0.0, 2.0 * placement),
                DistanceToWin | DistanceToWinSquared => (-2.0 * placement, 2.0 * placement),
                Neighbours | Frontier | Space => (0.0, 0.08 * placement),
                Attacks | Defences => (0.0, 0.15 * placement),
                RoyalAttack | RoyalGuard => (0.2 * placement, 0.5 * placement),
                RoyalFreedom => (0.1 * placement, 0.4 * placement),
                WinInReach => (3.0, 2.0),
                LineInReach | TwoLinesOpen => (1.0, 2.0),
                Stacks | Covered | CoveredRemaining | HeldFor | IdleFor | Covering | CoveringRemaining
                | KeepsIdleFor => (0.0, 0.6 * placement),
                NoneFree | OneFree | TwoFree | NoneFreeButWaiting => (0.0, 0.3),
                Exposure | ExposureOfProgress | ExposureOfStack | ExposureToIdling | HitsToIdle | Hits => {
                    (0.0, 0.6)
                }
                Pursued | Pursuing => (0.0, 0.2 * piece),
            },
            Feature::Team(_) => (0.0, 0.3),
            Feature::Standing(_) | Feature::Waiting(_) => (0.0, 0.6 * piece),
            Feature::Centrality(_) | Feature::Advance(_) => (0.0, 0.25 * placement),
            Feature::On(_, CellClass::Edges(..)) if !scale.has_moves && !scale.has_lines => {
                (0.0, placement * variety)
            }
            Feature::On(..) => (0.0, 0.15 * placement * variety),
            Feature::NeutralOn(_) => (0.0, 0.2),
            Feature::InZone(_) => (0.0, 0.3 * placement),
            Feature::NearZone(_) | Feature::NearZoneWithReserve(_) => (0.0, 0.6 * placement),
            Feature::Threat(kind) if scale.is_royal[kind.index()] => (4.0, 2.0),
            Feature::Threat(_) => (2.0 * piece * keeps, 3.0 * piece),
            Feature::OpenLines { missing, .. } => (0.0, 1.0 / f32::from(missing * missing).max(1.0)),
            Feature::Completes(..) => (0.0, 0.5),
            Feature::Variable(_) => (0.0, 4.0),
        };
        Prior { mean, deviation }
    }

    /// Whether it has a second weight, for how its worth changes from the opening to the end.
    pub fn is_tapered(self) -> bool {
        !matches!(
            self,
            Feature::On(Some(_), _)
                | Feature::On(_, CellClass::Route(_) | CellClass::Row(_) | CellClass::Single(_))
                | Feature::Standing(_)
                | Feature::Waiting(_)
                | Feature::Threat(_)
                | Feature::NeutralOn(_)
                | Feature::Completes(..)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_common_feature_is_listed_at_its_index() {
        assert!(Common::ALL.iter().enumerate().all(|(index, &feature)| feature as usize == index));
    }
}
