//! Recognises a game that is far too large from a sample, long before an enumeration would.
//!
//! This is the birthday problem. Of 20·√L independent samples from at most L positions, about 200 or more repeat an
//! earlier one, and fewest if all positions are equally likely. The chance of 50 or fewer is below 10⁻²⁵.

use std::hash::BuildHasher;

use interpreter::{Omitted, Packer, Playout, Rng, RuntimeError};
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::Progress;

const SAMPLES_PER_ROOT: usize = 20;
const MOST_REPEATS: usize = 50;
/// The figures above need a limit well over the size of the sample.
const LEAST_LIMIT: usize = 10_000;
/// How many random actions lead to a sample. Games spread out at different speeds, so each is tried.
const DEPTHS: [u32; 3] = [16, 48, 144];

/// Whether more than `limit` positions can be reached. `false` says nothing.
pub(crate) fn shows_more_than(
    limit: usize,
    start: &Playout,
    omitted: Omitted,
    progress: &mut dyn FnMut(Progress),
) -> Result<bool, RuntimeError> {
    if limit < LEAST_LIMIT {
        return Ok(false);
    }
    let (mut packer, mut playout, rng) =
        (Packer::new(start.game(), omitted), start.clone(), &mut Rng::with_seed(0));
    let wanted = SAMPLES_PER_ROOT * limit.isqrt();
    for depth in DEPTHS {
        let (mut seen, mut samples, mut ended) = (FxHashSet::default(), 0, 0);
        // Repeats grow with the square of the sample, so a small game is given up early.
        let allowed = |samples: usize| {
            (5 + MOST_REPEATS as u64 * (samples as u64).pow(2) / (wanted as u64).pow(2)) as usize
        };
        while samples - seen.len() <= allowed(samples).min(MOST_REPEATS) && ended <= 20 + samples {
            if samples == wanted {
                return Ok(true);
            }
            progress(Progress::Listing { found: seen.len(), expanded: 0 });
            playout.reset(start);
            playout.play_out(rng, depth)?;
            // Short games would repeat often, however large the game is.
            if playout.to_act().is_none() {
                ended += 1;
            } else {
                samples += 1;
                seen.insert(FxBuildHasher.hash_one(packer.pack(&playout)));
            }
        }
    }
    Ok(false)
}
