/// No name is this long, and the distance takes quadratic time.
const LONGEST_WORD: usize = 100;
/// How many pairs of letters one search compares, so that a file with countless names stays quick.
const MAX_WORK: usize = 1_000_000;

/// The one of `known` that `word` is most likely a typo for.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if word.len() > LONGEST_WORD {
        return None;
    }
    let lower = word.to_lowercase();
    let allowed = lower.chars().count().div_ceil(3);
    let mut work = 0;
    known
        .into_iter()
        .filter(|&name| name != word && name.len() <= LONGEST_WORD)
        .take_while(|name| {
            work += word.len() * name.len();
            work <= MAX_WORK
        })
        .map(|name| (strsim::osa_distance(&lower, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}

/// Whether one letter added, dropped, changed or swapped turns `word` into `known`.
pub fn is_one_slip(word: &str, known: &str) -> bool {
    word.len().abs_diff(known.len()) <= 2 && strsim::osa_distance(word, known) == 1
}
