//! The edit against the original.

use playtest::{Error, Playtest, Results, Watch};
use report::Report;
use rules_format::Recording;
use serde::Deserialize;

use super::Call;
use crate::refusal::{Answer, Refusal};
use crate::rules::{Choice, Table};
use crate::{limits, work};

/// The report, as a part of a page. With no edit, it is about the original alone.
pub(super) fn compare(call: &Call) -> Answer {
    #[derive(Deserialize)]
    struct Against {
        original: Recording,
    }
    let (edited, asked) = call.table::<Against>()?;
    let (rules, mut set) = (asked.rest.original, asked.choice.set.clone());
    let results = if rules == asked.choice.rules {
        vec![play(call, &edited)?]
    } else {
        // The edit may have brought options of its own.
        let plain = call.shared.compiled.table(&Choice { rules: rules.clone(), set: Default::default() })?;
        set.retain(|name, _| plain.game.rulebook().options.iter().any(|option| option.name == *name));
        let original = call.shared.compiled.table(&Choice { rules, set })?;
        // Side by side, so that the time limit cuts both alike.
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(work::STACK_BYTES);
            let first = thread.spawn_scoped(scope, || play(call, &original)).map_err(Refusal::input)?;
            let second = play(call, &edited);
            let first = first.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            Answer::Ok(vec![first?, second?])
        })?
    };
    Ok(Report::new(&results, asked.lang.into()).fragment().into())
}

fn play(call: &Call, table: &Table) -> Answer<Results> {
    let mut watch = Watch::default();
    watch.stop = call.stop.clone();
    let plan = Playtest { threads: Some(1), ..Playtest::new(&table.game, limits::PLAYTEST_GAMES) };
    plan.run(&watch).map_err(|error| match error {
        Error::Rules(mishap) => table.fault(mishap.fault),
        other => Refusal::input(other),
    })
}
