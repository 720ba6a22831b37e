//! Lays the game out for each combination of the options that can make that fail.

mod combinations;

use std::collections::HashSet;
use std::sync::Arc;

use diagnostics::{Code, Diagnostic};
use interpreter::{Equipment, FitCheck, Game, Setting};
use rules_ir::{Expr, Node, RoutePart, Rulebook};

pub(crate) use combinations::{Combinations, OptionDomains};

use crate::CheckScope;
use crate::wording::quoted;

/// The most combinations that are laid out, for a game of a usual size.
const MAX_LAYOUTS: usize = 1_000;
/// A larger game gets fewer: this many phrases and cells in all.
const MAX_WORK: usize = 1_000_000;

pub(crate) struct LayoutSweep {
    /// Each combination that could be laid out; the nearest to the defaults first.
    pub layouts: Vec<Equipment>,
    /// The options of each of them.
    pub options: Vec<Vec<i32>>,
    pub errors: Vec<Diagnostic>,
    pub covered: CheckScope,
}

impl LayoutSweep {
    pub fn run(book: &Arc<Rulebook>, settings: &[Setting]) -> Result<LayoutSweep, Vec<Diagnostic>> {
        let first = Game::new(book.clone(), settings);
        if let Err(errors) = &first
            && errors.iter().any(|error| matches!(error.code, Code::BadSetting | Code::TooMuchWork))
        {
            return Err(errors.clone());
        }
        let choices = OptionDomains::new(book, settings);
        let cells = first.as_ref().map_or(0, |game| game.equipment().geometry.extent());
        let mut size = 1 + cells * (1 + book.equipment.zones.len());
        book.clauses.iter().for_each(|clause| clause.law.each_phrase(&mut |phrase| size += phrase.size()));
        // Cells that a layout places or resizes are compared in pairs.
        let layout = &book.equipment.layout;
        size += if layout.places.is_empty() && layout.zones.is_empty() { 0 } else { cells * cells / 16 };
        let fit_check = FitCheck::new(book);
        let combinations =
            choices.combine(&shaping_options(book, &fit_check), (MAX_WORK / size).clamp(4, MAX_LAYOUTS));
        let mut sweep = LayoutSweep {
            layouts: Vec::new(),
            options: Vec::new(),
            errors: Vec::new(),
            covered: covered(book, &combinations),
        };
        let (mut seen, mut unmet) = (HashSet::new(), None);
        for values in &combinations.list {
            match fit_check.lay_out(values) {
                Ok(equipment) => {
                    sweep.options.push(values.clone());
                    sweep.layouts.push(equipment);
                }
                Err(errors) if errors[0].code == Code::UnmetRequirement => _ = unmet.get_or_insert(errors),
                Err(errors) => {
                    // Errors that one line of a variant causes differ by their places in the parent.
                    let key = |it: &Diagnostic| (it.code, it.span, it.labels.first().map(|label| label.span));
                    let fresh = errors.into_iter().filter(|error| seen.insert(key(error)));
                    sweep.errors.extend(fresh.map(|error| name_options(error, book, values)));
                    if sweep.errors.last().is_some_and(|error| error.code == Code::TooMuchWork) {
                        break;
                    }
                }
            }
        }
        match unmet {
            Some(errors) if sweep.layouts.is_empty() && sweep.errors.is_empty() => Err(errors),
            _ => Ok(sweep),
        }
    }
}

fn covered(book: &Rulebook, combinations: &Combinations) -> CheckScope {
    let names = |options: &[usize]| options.iter().map(|&option| book.options[option].name.clone()).collect();
    CheckScope {
        game: book.ruleset.name.clone(),
        options: names(&combinations.varied),
        combinations: combinations.total,
        tried: combinations.list.len(),
        sampled: names(&combinations.sampled),
        ..CheckScope::default()
    }
}

/// As in `--set size=6`, for each option that is not at its default.
pub(crate) fn flags(book: &Rulebook, values: &[i32]) -> Vec<String> {
    let changed = book.options.iter().zip(values).filter(|(option, value)| option.default != **value);
    changed.map(|(option, &value)| format!("--set {}={}", option.name, quoted(&option.show(value)))).collect()
}

/// Names the options under which a finding shows, unless they are the defaults.
pub(crate) fn name_options(finding: Diagnostic, book: &Rulebook, values: &[i32]) -> Diagnostic {
    match flags(book, values).join(" ") {
        flags if flags.is_empty() => finding,
        flags => finding.help(format!("this shows with `{flags}`")),
    }
}

/// Adds the options that a phrase uses.
pub(crate) fn collect_options(phrase: Node, options: &mut Vec<usize>) {
    match phrase {
        Node::Expr(Expr::Option(option)) if !options.contains(option) => options.push(*option),
        _ => phrase.each_child(&mut |child| collect_options(child, options)),
    }
}

/// Those in the equipment, and those in a clause that may not fit the board.
fn shaping_options(book: &Rulebook, fit_check: &FitCheck) -> Vec<usize> {
    let mut options = Vec::new();
    each_equipment_phrase(book, &mut |phrase| collect_options(phrase, &mut options));
    for law in &fit_check.particular {
        law.each_phrase(&mut |phrase| collect_options(phrase, &mut options));
    }
    options.sort_unstable();
    options
}

pub(crate) fn each_equipment_phrase<'a>(book: &'a Rulebook, visit: &mut dyn FnMut(Node<'a>)) {
    let equipment = &book.equipment;
    let (mut values, mut sets): (Vec<&Expr>, Vec<_>) = (book.requirements.iter().collect(), Vec::new());
    values.extend(equipment.seats.iter().map(|seating| &seating.when));
    values.extend(equipment.first.iter().map(|first| &first.value));
    values.extend(equipment.tracks.iter().map(|track| &track.cells.value));
    values.extend(book.kinds.iter().filter_map(|kind| Some(&kind.count.as_ref()?.value)));
    if let Some(dice) = &equipment.dice {
        values.push(&dice.count.value);
        values.extend(dice.faces.iter().flat_map(|run| [&run.value.0, &run.value.1]));
    }
    if let Some(grid) = &equipment.grid {
        values.extend([&grid.files.value, &grid.ranks.value]);
        sets.push(&grid.holes);
    }
    sets.extend(equipment.zones.iter().flat_map(|zone| zone.cells.iter().flatten()).map(|part| &part.value));
    for part in equipment.routes.iter().flatten() {
        match &part.value {
            RoutePart::Cells(cells, from) => {
                sets.push(cells);
                values.extend(from);
            }
            RoutePart::Line(from, to) => values.extend([from, to]),
        }
    }
    for placement in equipment.setup.iter().flatten().flatten() {
        values.push(&placement.value.count);
        sets.push(&placement.value.cells);
    }
    for variable in &book.variables {
        values.push(&variable.initial);
        sets.extend(&variable.initial_members);
    }
    values.into_iter().map(Node::Expr).chain(sets.into_iter().map(Node::Set)).for_each(visit);
}

#[cfg(test)]
mod tests {
    use crate::testing::{RACE, assert_finds, findings};

    #[test]
    fn an_error_names_the_fewest_options_that_show_it() {
        let options = "options:\n  a: {default: 5, min: 1, max: 9}\n  b: {default: 5, min: 1, max: 9}\n";
        let file = format!(
            "{options}{}",
            RACE.replace("cells: 12", "cells: a + b + 2").replace("pawn: t1", "pawn: t5")
        );
        let file = file.replace("target is t12", "target is t at count of t");
        assert_finds(&[("game", &file)], "off-the-board", "shows with `--set a=1 --set b=1`");
    }

    #[test]
    fn a_clause_that_an_option_switches_on_must_fit_the_board() {
        let file = format!("options: {{far: {{default: false}}}}\n{RACE}")
            .replace("is t12", "is t12 or far and target is t13");
        assert_finds(&[("game", &file)], "off-the-board", "shows with `--set far=true`");
    }

    #[test]
    fn too_many_combinations_are_sampled_and_said_to_be() {
        let options =
            "options:\n  a: {default: 12, min: 12, max: 40}\n  b: {default: 0, min: 0, max: 9999}\n";
        let found =
            findings(&[("game", &format!("{options}{}", RACE.replace("cells: 12", "cells: a + b mod 2")))]);
        let covered = found.covered[0].to_string();
        assert!(
            covered.ends_with(
                "of 290000 combinations of `a` and `b`, with each value at least once except for `b`"
            ),
            "{covered}"
        );
    }
}
