mod influences;
mod text;

use std::io::Write;

use bots::{Findings, Model, Search, Training};
use i18n::tr;
use interpreter::{Kind, Location};
use notation::Notation;
use render::Words;
use serde_json::{Map, Value, json};

use crate::error::CliResult;
use crate::game_args::{GameArgs, LanguageArgs};
use crate::streams::tell;
use crate::training::Trainer;

/// A kind that is worth less, in the logarithm of the odds, is no measure for the others.
const LEAST_UNIT: f32 = 0.02;

/// Let the bots learn a game for half a minute, and say what they found
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pravidla train animal-chess\n  pravidla play animal-chess --trained")]
pub struct TrainArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Only say what the bots learn by themselves, in the second before their first move
    #[arg(long)]
    short: bool,
    /// Print the findings as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    pub lang: LanguageArgs,
}

/// What the text and the JSON both show.
struct Lesson<'a> {
    model: &'a Model,
    findings: Findings,
    /// The kind in which worth is counted, with its own.
    unit: Option<(Kind, f32)>,
}

impl TrainArgs {
    pub fn run(self) -> CliResult {
        let chosen = self.game.load()?;
        let (start, words) =
            (chosen.position(None)?.playout(), Words::new(&chosen.game, self.lang.of(&chosen.game)?));
        let (trainer, training) =
            (Trainer::new(true), if self.short { Training::Short } else { Training::Long });
        let model = trainer.train(&words, training).expect("a game that can start has a model");
        let findings = model.findings(&start);
        let lesson = Lesson { unit: unit(&model, &findings), model: &model, findings };
        let shown = if self.json {
            as_json(&lesson, &words).to_string()
        } else {
            text::show(&lesson, &words, training)
        };
        writeln!(std::io::stdout(), "{shown}")?;
        if !self.short && !trainer.models.is_stored(&chosen.game, training) {
            tell(tr!(words.language, "train-not-cached"));
        }
        Ok(())
    }
}

/// The commonest kind at the set-up, and of several the least, as the pawn is in chess.
fn unit(model: &Model, findings: &Findings) -> Option<(Kind, f32)> {
    let pieces = &model.game().equipment().pieces;
    let at_start =
        |kind| pieces.iter().filter(|(it, at)| it.kind == kind && matches!(at, Location::On(_))).count();
    let worthy = findings.worth.iter().copied().filter(|&(_, worth)| worth >= LEAST_UNIT);
    worthy.max_by_key(|&(kind, _)| at_start(kind)).filter(|_| findings.worth.len() > 1)
}

/// By how many points of a hundred something changes the chance of winning an even game between two.
fn points(log_odds: f32) -> f64 {
    (1e3 / (1.0 + f64::from(-log_odds).exp()) - 500.0).round() / 10.0
}

fn as_json(lesson: &Lesson, words: &Words) -> Value {
    let (Lesson { model, findings, unit }, game) = (lesson, &words.game);
    let piece = |&(kind, worth): &(Kind, f32)| {
        let units = unit.map(|(_, unit)| (f64::from(worth / unit) * 100.0).round() / 100.0);
        (game.kind_name(kind).to_owned(), json!({"points": points(worth), "units": units}))
    };
    let cell = |&(cell, worth)| (game.cell_name(cell).to_owned(), points(worth).into());
    let influence =
        |&(it, effect)| json!({"text": influences::describe(it, findings, words), "points": points(effect)});
    json!({
        "games": model.learnt().games,
        "decided": model.learnt().decided,
        "search": Search::for_game(model).word(),
        "unit": unit.map(|(kind, _)| game.kind_name(kind)),
        "pieces": Map::from_iter(findings.worth.iter().map(piece)),
        "royal": Vec::from_iter(findings.royal.iter().map(|&kind| game.kind_name(kind))),
        "cells": Map::from_iter(findings.cells.iter().map(cell)),
        "influences": Vec::from_iter(findings.influences.iter().map(influence)),
    })
}
