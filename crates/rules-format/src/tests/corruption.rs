use super::{RACE, rendered, try_read};

const TYPOS: [&str; 24] = [
    "", " ", "  ", "\n", "\t", ":", ": ", "=", "\"", "'", "“", "[", "]", "{", "}", ",", "- ", " #", "|", "&",
    "*", "!", "\\", "ž",
];

#[test]
fn a_typo_is_refused_near_its_place_or_leaves_a_valid_file() {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut refused, mut far) = (0, Vec::new());
    for _ in 0..1000 {
        let start = RACE.floor_char_boundary(random.usize(..RACE.len()));
        let end = RACE.ceil_char_boundary(start + random.usize(..2));
        let text = [&RACE[..start], TYPOS[random.usize(..TYPOS.len())], &RACE[end..]].concat();
        let (Err(errors), sources) = try_read(&text) else { continue };
        refused += 1;
        let line = RACE[..start].matches('\n').count() + 1;
        let places =
            errors.iter().flat_map(|error| error.labels.iter().map(|label| label.span).chain(error.span));
        if !places.into_iter().any(|span| sources.line_column(span).0.abs_diff(line) <= 1) {
            far.push(format!(
                "{:?} at line {line}:\n{}",
                text.lines().nth(line - 1),
                rendered(&errors, &sources)
            ));
        }
    }
    assert!(refused > 500, "{refused}");
    assert!(far.is_empty(), "{} of {refused}:\n{}", far.len(), far.join("\n"));
}
