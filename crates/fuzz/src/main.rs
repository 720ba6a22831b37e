//! What `cargo xtask fuzz` runs. It is a program of its own so that `xtask` stays quick to build.

use std::collections::HashMap;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use fuzz::FuzzTarget;

/// One bug is often found many times over.
const MAX_SHOWN_PER_KIND: usize = 3;

/// Feed damaged and random input to our own parsers
#[derive(Parser)]
#[command(name = "cargo xtask fuzz")]
struct FuzzArgs {
    /// Left out, all
    targets: Vec<FuzzTarget>,
    /// The seed of the first case; each further case takes the next number
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The most time for each target
    #[arg(long, default_value_t = 10)]
    seconds: u64,
    /// The most cases for each target
    #[arg(long, default_value_t = usize::MAX, hide_default_value = true)]
    cases: usize,
}

fn main() -> ExitCode {
    let FuzzArgs { targets, seed, seconds, cases } = FuzzArgs::parse();
    let mut kinds: HashMap<String, usize> = HashMap::new();
    for &target in if targets.is_empty() { FuzzTarget::value_variants() } else { &targets } {
        let (began, mut tried, mut accepted, mut found) = (Instant::now(), 0, 0, 0);
        let seeds = (seed..=u64::MAX).take(cases);
        for seed in seeds.take_while(|_| began.elapsed() < Duration::from_secs(seconds)) {
            tried += 1;
            match target.run_case(seed) {
                Ok(is_accepted) => accepted += usize::from(is_accepted),
                Err(mut finding) => {
                    let seen = kinds.entry(finding.summary().to_owned()).or_default();
                    (*seen, found) = (*seen + 1, found + 1);
                    if *seen <= MAX_SHOWN_PER_KIND {
                        finding.shrink();
                        println!("{finding}");
                    }
                }
            }
        }
        println!("{target:?}: {tried} cases, {accepted} accepted, {found} findings");
    }
    if kinds.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
