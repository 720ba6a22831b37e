//! A game runs on the narrowest sets that hold its cells and pieces. This hides which.

use std::sync::Arc;

use crate::flow::Play;
use crate::rules::Rules;

pub(crate) const NARROW: usize = 1;
pub(crate) const MEDIUM: usize = 2;
const WIDE: usize = core_board::WIDE;

#[derive(Clone)]
pub(crate) enum AnyRules {
    Narrow(Arc<Rules<NARROW>>),
    Medium(Arc<Rules<MEDIUM>>),
    Wide(Arc<Rules<WIDE>>),
}

#[derive(Clone)]
pub(crate) enum AnyPlay {
    Narrow(Arc<Rules<NARROW>>, Box<Play<NARROW>>),
    Medium(Arc<Rules<MEDIUM>>, Box<Play<MEDIUM>>),
    Wide(Arc<Rules<WIDE>>, Box<Play<WIDE>>),
}

/// Runs `$body` on an [`AnyPlay`] of whichever width.
macro_rules! with_play {
    ($any:expr, |$rules:pat_param, $play:pat_param| $body:expr) => {
        match $any {
            $crate::width::AnyPlay::Narrow($rules, $play) => $body,
            $crate::width::AnyPlay::Medium($rules, $play) => $body,
            $crate::width::AnyPlay::Wide($rules, $play) => $body,
        }
    };
}

/// Makes an [`AnyPlay`] from a `Play` that `$body` builds for an [`AnyRules`].
macro_rules! make_play {
    ($any:expr, |$rules:ident| $body:expr) => {
        match $any {
            $crate::width::AnyRules::Narrow($rules) => {
                $crate::width::AnyPlay::Narrow($rules.clone(), Box::new($body))
            }
            $crate::width::AnyRules::Medium($rules) => {
                $crate::width::AnyPlay::Medium($rules.clone(), Box::new($body))
            }
            $crate::width::AnyRules::Wide($rules) => {
                $crate::width::AnyPlay::Wide($rules.clone(), Box::new($body))
            }
        }
    };
}

pub(crate) use {make_play, with_play};
