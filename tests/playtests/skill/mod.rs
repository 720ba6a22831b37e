//! `sim --skill`. The library is tested with scripted players, on a dice game whose odds are known exactly.

mod calibration;
mod command;
mod counting;
mod reports;
mod verdicts;

use std::sync::Arc;

use bots::{Chooser, Decision};
use interpreter::{Action, Game};
use playtest::{PlaytestRun, RunControl, SkillComparison, SkillPlan, SkillTests};

use super::{compare, written};

const COLOURS: [&str; 4] = ["red", "blue", "green", "yellow"];

/// In each turn a player throws a die of 20 faces, and then claims a win or passes.
#[derive(Clone, Copy)]
struct Claims {
    players: usize,
    /// So many faces win by themselves.
    lucky: u32,
    /// So many faces win for a player who claims, from the face `from` on.
    claimed: u32,
    from: u32,
    /// More equipment, and one more clause.
    equipment: &'static str,
    clause: &'static str,
}

const CLAIMS: Claims = Claims { players: 2, lucky: 4, claimed: 4, from: 9, equipment: "", clause: "" };

impl Claims {
    fn rules(self) -> String {
        let Claims { lucky, from, equipment, clause, .. } = self;
        let (colours, beyond) = (COLOURS[..self.players].join(", "), from + self.claimed);
        format!(
            "format: 1
equipment:
  colours: [{colours}]
  dice: {{faces: 1 to 20}}
  grid: {{files: 2, ranks: 2}}
  pieces: {{stone: {{count: 1}}}}
  {equipment}
rules:
  - name: throwing
    text: Some throws win, and some win only if they are claimed.
    law: |
      after throw when throw <= {lucky} do win
      allow pass
      allow choose a1
      after choose when throw >= {from} and throw < {beyond} do win
      {clause}
"
        )
    }

    fn game(self) -> Game {
        written(&self.rules())
    }

    fn plan(self, rounds: u64) -> SkillPlan {
        let [skilled, weaker] = [Scripted("claims", false), Scripted("passes", true)].map(Arc::new);
        SkillPlan { rounds, threads: Some(1), ..SkillPlan::new(&self.game(), skilled, weaker) }
    }

    /// The exact chance that the one player who claims wins from this seat.
    fn chance_in(self, seat: usize) -> f64 {
        let (skilled, miss) =
            (f64::from(self.lucky + self.claimed) / 20.0, 1.0 - f64::from(self.lucky) / 20.0);
        miss.powi(seat as i32) * skilled / (1.0 - (1.0 - skilled) * miss.powi(self.players as i32 - 1))
    }

    fn chance(self) -> f64 {
        (0..self.players).map(|seat| self.chance_in(seat)).sum::<f64>() / self.players as f64
    }

    fn reward(self) -> f64 {
        let luck = 1.0 / self.players as f64;
        (self.chance() - luck) / (1.0 - luck)
    }
}

/// A name, and whether it always passes or never does.
struct Scripted(&'static str, bool);

impl Chooser for Scripted {
    fn name(&self) -> &str {
        self.0
    }

    fn choose(&self, decision: Decision) -> Action {
        *decision.legal.iter().find(|&&action| (action == Action::Pass) == self.1).unwrap()
    }
}

fn play(plans: &[SkillPlan]) -> SkillComparison {
    let run = PlaytestRun::of_skill(plans);
    run.play(&RunControl::default());
    run.results().unwrap()
}

/// With no plain games beside them.
fn tests(results: &SkillComparison) -> SkillTests {
    SkillTests::with_plain(&compare([]), results).1
}
