//! What the turn asks of whatever runs the law.

use core_board::Player;
use evaluator::{Choice, Executor};
use game_state::{Bindings, Flow, Frame, Play, PositionHash, TraceEvent};
use rules_ir::{ClauseId, Event};
use vm::{Pick, Vm};

pub(crate) trait Backend<const W: usize> {
    type Choice;

    fn play(&mut self) -> &mut Play<W>;
    /// Finds the choices of the player whose turn it is, and says whether there are any.
    fn find_choices(&mut self) -> bool;
    /// Plays a choice, with the clauses that react to it.
    fn perform(&mut self, choice: Self::Choice) -> Flow;
    /// Runs the clauses of an event that has no action, for the player whose turn it is.
    fn fire(&mut self, event: Event) -> Flow;
    fn resume(&mut self, frame: Frame<W>) -> Flow;
    /// The first `when stuck` that fits.
    fn stuck_clause(&mut self) -> Option<ClauseId>;
    /// Runs that clause, if there is one.
    fn run_stuck(&mut self) -> Option<Flow>;
    /// The first `draw when` that fits.
    fn draw_clause(&mut self) -> Option<ClauseId>;
    fn hash_remembered(&mut self) -> PositionHash;
    /// Tells the observer, if there is one.
    fn trace(&mut self, _: ClauseId, _: Player, _: TraceEvent) {}
}

impl<const W: usize> Backend<W> for Executor<'_, W> {
    type Choice = Choice<W>;

    fn play(&mut self) -> &mut Play<W> {
        self.play
    }

    fn find_choices(&mut self) -> bool {
        self.find_choices();
        !self.choices.is_empty()
    }

    fn perform(&mut self, choice: Choice<W>) -> Flow {
        self.perform(&choice)
    }

    fn fire(&mut self, event: Event) -> Flow {
        self.resume(Frame::new(event, Bindings::new(self.play.state.turn, self.play.state.throw)))
    }

    fn resume(&mut self, frame: Frame<W>) -> Flow {
        self.resume(frame)
    }

    fn stuck_clause(&mut self) -> Option<ClauseId> {
        self.first_that_fits(self.rules.reactions(Event::Stuck))
    }

    fn run_stuck(&mut self) -> Option<Flow> {
        self.run_stuck()
    }

    fn draw_clause(&mut self) -> Option<ClauseId> {
        self.first_that_fits(&self.rules.draws)
    }

    fn hash_remembered(&mut self) -> PositionHash {
        Executor::hash_remembered(self)
    }

    fn trace(&mut self, clause: ClauseId, player: Player, event: TraceEvent) {
        self.trace(clause, player, event);
    }
}

/// Each method is the one of [`Vm`] with the same name.
macro_rules! delegate {
    ($($name:ident($($argument:ident: $type:ty)?) -> $result:ty;)*) => {$(
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn $name(&mut self $(, $argument: $type)?) -> $result {
            Vm::$name(self $(, $argument)?)
        }
    )*};
}

impl<const W: usize> Backend<W> for Vm<'_, W> {
    type Choice = Pick;

    delegate! {
        play() -> &mut Play<W>;
        find_choices() -> bool;
        perform(choice: Pick) -> Flow;
        fire(event: Event) -> Flow;
        resume(frame: Frame<W>) -> Flow;
        stuck_clause() -> Option<ClauseId>;
        run_stuck() -> Option<Flow>;
        draw_clause() -> Option<ClauseId>;
        hash_remembered() -> PositionHash;
    }
}
