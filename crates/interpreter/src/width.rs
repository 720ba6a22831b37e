//! A game runs on the narrowest sets that hold its cells and pieces. This hides which.

use std::sync::Arc;

use core_board::WIDE;

use crate::flow::Play;
use crate::rules::Rules;

#[derive(Clone)]
pub(crate) enum AnyRules {
    Narrow(Arc<Rules<1>>),
    Medium(Arc<Rules<2>>),
    Wide(Arc<Rules<WIDE>>),
}

#[derive(Clone)]
pub(crate) enum AnyPlay {
    Narrow(Arc<Rules<1>>, Box<Play<1>>),
    Medium(Arc<Rules<2>>, Box<Play<2>>),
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
