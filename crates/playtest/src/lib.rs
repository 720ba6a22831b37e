//! Plays many games, and counts what happens. Internal to Pravidla.
//!
//! Each game has a seed of its own, and all counts are whole numbers. So the order in which threads finish
//! their games cannot change a result, and any one game can be played again from its number.
#![cfg_attr(not(test), deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types))]

mod comparison;
mod distribution;
mod error;
pub mod limits;
mod metric;
mod pairs;
mod paragraph_stats;
mod plan;
mod results;
mod run;
mod runner;
mod selector;
mod significance;
mod skill;
mod statistic;
mod sweep;
mod verdicts;

pub use comparison::Comparison;
pub use distribution::Distribution;
pub use error::{FailedGame, PlaytestError, VariantError};
pub use metric::Metric;
pub use paragraph_stats::ParagraphStats;
pub use plan::PlaytestPlan;
pub use results::Results;
pub use run::{PlaytestRun, RunControl, Totals};
pub use selector::{FoundGame, GameSelector};
pub use skill::{
    MatchResults, RewardDifference, RewardTest, SkillComparison, SkillPlan, SkillTests, SkillVerdict,
};
pub use statistic::Statistic;
pub use sweep::OptionSweep;
pub use verdicts::{MetricDifference, SeatAdvantage, SignificanceTests};
