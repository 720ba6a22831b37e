//! The numbers that an English or a Slovak text mentions, in digits or in words.

use diagnostics::{Span, Text};

use rules_format::Localised;

use crate::texts::{Word, fits, words};

pub(super) struct Mention {
    pub value: i32,
    /// The end of a range, as in "1 to 3", of which this is the start; or else the value.
    last: i32,
    pub span: Span,
    /// Whether it is surely a number of the rule, as "one of" and "a second throw" are not.
    pub is_firm: bool,
    /// Whether it counts squares or steps.
    pub is_length: bool,
    /// Whether it is spoken of as a face of the dice is: "a six".
    pub is_face: bool,
    /// The words that follow, which say what it counts; or "all" if that comes before it.
    pub counted: Vec<String>,
    /// Where it is a limit, whether that lies just above it, as with "at most", or just below, as with "at least".
    pub is_cut_above: Option<bool>,
}

impl Mention {
    pub fn values(&self) -> impl Iterator<Item = i32> {
        // Moves of one side are often counted in the law as those of both.
        [self.value, self.value.saturating_mul(2)].into_iter().take(if self.value >= 10 { 2 } else { 1 })
    }

    pub fn accounts_for(&self, readings: &[i32]) -> bool {
        readings
            .iter()
            .any(|it| (self.value..=self.last).contains(it) || self.values().any(|value| value == *it))
    }
}

/// By value: the English cardinal and ordinal, the Slovak cardinal in its cases, and the Slovak ordinal's stem.
const WORDS: &[(i32, &str, &str, &str, &str)] = &[
    (0, "zero", "", "nula|nulu|nule", ""),
    (1, "one", "first", "jeden|jedna|jedno|jednu|jedného|jednej|jedným|jednom|jednou|jednotk*", "prv"),
    (2, "two", "second", "dva|dve|dvaja|dvoch|dvom|dvoma|dvomi|dvojk*|dvojek|dvakrát", "druh"),
    (3, "three", "third", "tri|traja|troch|trom|troma|tromi|trojk*|trojek|trikrát", "tre"),
    (4, "four", "fourth", "štyri|štyria|štyroch|štyrom|štyrmi|štvork*|štvoriek|štyrikrát", "štvrt"),
    (5, "five", "fifth", "päť|piati|piatich|piatim|piatimi|päťk*|pätiek|päťkrát", "piat"),
    (6, "six", "sixth", "šesť|šiesti|šiestich|šiestim|šiestimi|šestk*|šestiek|šesťkrát", "šiest"),
    (7, "seven", "seventh", "sedem|siedmich|siedmimi|sedmičk*|sedemkrát", "siedm"),
    (8, "eight", "eighth", "osem|ôsmich|ôsmimi|osmičk*|osemkrát", "ôsm"),
    (9, "nine", "ninth", "deväť|deviatich|deviatimi|deviatk*|deväťkrát", "deviat"),
    (10, "ten", "tenth", "desať|desiatich|desiatimi|desiatk*|desaťkrát", "desiat"),
    (11, "eleven", "eleventh", "jedenás*", ""),
    (12, "twelve", "twelfth", "dvanás*", ""),
    (13, "thirteen", "thirteenth", "trinás*", ""),
    (14, "fourteen", "fourteenth", "štrnás*", ""),
    (15, "fifteen", "fifteenth", "pätnás*", ""),
    (16, "sixteen", "sixteenth", "šestnás*", ""),
    (17, "seventeen", "seventeenth", "sedemnás*", ""),
    (18, "eighteen", "eighteenth", "osemnás*", ""),
    (19, "nineteen", "nineteenth", "devätnás*", ""),
    (20, "twenty", "twentieth", "dvadsať|dvadsiat*", ""),
    (30, "thirty", "thirtieth", "tridsať|tridsiat*", ""),
    (40, "forty", "fortieth", "štyridsať|štyridsiat*", ""),
    (50, "fifty", "fiftieth", "päťdesiat|päťdesiatich", ""),
    (60, "sixty", "sixtieth", "šesťdesiat|šesťdesiatich", ""),
    (70, "seventy", "seventieth", "sedemdesiat|sedemdesiatich", ""),
    (80, "eighty", "eightieth", "osemdesiat|osemdesiatich", ""),
    (90, "ninety", "ninetieth", "deväťdesiat|deväťdesiatich", ""),
    (100, "hundred", "hundredth", "sto|stovk*", ""),
];

const ORDINAL_ENDINGS: &[&str] = &[
    "y", "ý", "a", "á", "e", "é", "u", "ú", "om", "ej", "ou", "ym", "ým", "eho", "ého", "tí", "tia", "tie",
    "tiu", "ťom", "tej", "ťou", "tím", "tieho",
];
const FACES: &str = "jednotk*|dvojk*|trojk*|štvork*|päťk*|šestk*|ones|twos|threes|fours|fives|sixes";
const LENGTHS: &str = "square*|cell*|step*|space*|field*|hex*|pol*|políčk*|krok*";
/// What an ordinal must come before to be a number of the rule.
const ORDERED: &str = "row*|rank*|file*|column*|square*|cell*|field*|six*|time|rad*|stĺp*|pol*|šestk*";
/// What a number is not of the rule before.
const ASIDES: &str = "of|players|sides|colours|colors|ways|directions|kinds|things|dice|ends|teams|z|zo|hráč*|stran*|farb*|smer*|kock*|kociek";
const REFERENCES: &str = "paragraph*|rule*|section*|paragraf*|pravidl*|odsek*|bod";

fn cardinal(word: &str, is_english: bool) -> Option<i32> {
    let singular =
        word.strip_suffix("es").filter(|it| *it == "six").or(word.strip_suffix('s')).unwrap_or(word);
    let plain = WORDS.iter().find(|it| is_english && it.1 == singular || fits(word, it.3)).map(|it| it.0);
    // Slovak writes twenty-five as one word.
    let compound = || {
        let tens = WORDS.iter().filter(|it| it.0 >= 20);
        tens.filter_map(|it| {
            Some(
                it.0 + cardinal(word.strip_prefix(it.3.split('|').next()?)?, false)
                    .filter(|&ones| ones < it.0)?,
            )
        })
        .next()
    };
    let other = [("twice", 2), ("thrice", 3)].into_iter().find(|it| it.0 == word).map(|it| it.1);
    singular.parse().ok().or(plain).or(other).or_else(compound)
}

fn ordinal(word: &str) -> Option<i32> {
    let is_slovak = |stem: &str| {
        !stem.is_empty() && word.strip_prefix(stem).is_some_and(|it| ORDINAL_ENDINGS.contains(&it))
    };
    let in_digits =
        ["st", "nd", "rd", "th"].into_iter().find_map(|ending| word.strip_suffix(ending)?.parse().ok());
    in_digits.or(WORDS.iter().find(|it| it.2 == word || is_slovak(it.4)).map(|it| it.0))
}

/// Those of each language. A plain text counts as English, and may yet be Slovak, where "ten" is no number.
pub(super) fn mentions(texts: &Localised) -> impl Iterator<Item = Vec<Mention>> {
    let is_english =
        |text: &Text| !text.value.contains(['á', 'č', 'ď', 'í', 'ľ', 'ň', 'ô', 'š', 'ť', 'ú', 'ý', 'ž']);
    texts
        .en
        .iter()
        .map(move |it| mentions_in(it, is_english(it)))
        .chain(texts.sk.iter().map(|it| mentions_in(it, false)))
}

fn cut(words: &[Word], index: usize) -> Option<bool> {
    let is = |offset: isize, pattern| {
        index.checked_add_signed(offset).and_then(|it| words.get(it)).is_some_and(|it| it.is(pattern))
    };
    let is_followed_by = |pattern| (1..=3).any(|at| is(at, "or|alebo") && is(at + 1, pattern));
    let is_above = is(-2, "at") && is(-1, "most")
        || is(-2, "more|viac") && is(-1, "than|ako|než")
        || is(-1, "najviac")
        || is_followed_by("fewer|less|menej");
    let is_below = is(-2, "at") && is(-1, "least")
        || is(-2, "fewer|less|menej") && is(-1, "than|ako|než")
        || is(-1, "aspoň|najmenej")
        || is_followed_by("more|viac");
    (is_above != is_below).then_some(is_above)
}

fn mentions_in(text: &Text, is_english: bool) -> Vec<Mention> {
    let (words, mut found) = (words(text), Vec::<Mention>::new());
    let is = |word: Option<&Word>, pattern: &str| word.is_some_and(|it| it.is(pattern));
    let mut previous = None;
    for (index, word) in words.iter().enumerate() {
        let before = index.checked_sub(1).map(|it| &words[it]);
        let next = words.get(index + 1).filter(|_| matches!(word.signs[1], None | Some('-')));
        let (cardinal, ordinal) = (cardinal(&word.text, is_english), ordinal(&word.text));
        let in_name = || word.text.trim_start_matches(char::is_alphabetic).parse().ok();
        let Some(value) = cardinal.or(ordinal).or_else(in_name) else { continue };
        if word.signs[0] == Some('§') || is(before, REFERENCES) && word.signs[0].is_none() {
            continue;
        }
        let is_length = is(next, LENGTHS);
        let is_face = is(before, "a|an") && !is_length || cardinal.is_some() && word.is(FACES);
        let is_firm = match (cardinal, value) {
            (None, _) => ordinal > Some(1) && is(next, ORDERED),
            (_, 1) if word.text != "1" => is_length || is(before, "a") || word.text.starts_with("jednotk"),
            // "The eight squares around it" are things that the reader knows already.
            _ => !(is(next, ASIDES) || is(before, "the|its") && next.is_some()),
        };
        let following = words[index + 1..].iter().take(2).take_while(|it| it.signs[0].is_none());
        let counted = following
            .chain(before.filter(|it| fits(&it.text, "all|všetk*")))
            .map(|it| it.text.clone())
            .collect();
        let mut mention = Mention {
            value,
            last: value,
            span: word.span,
            is_firm,
            is_length,
            is_face,
            counted,
            is_cut_above: cut(&words, index),
        };
        match (found.last_mut(), previous.replace(index).map(|it| index - it)) {
            // "Twenty-five" and "two hundred".
            (Some(first), Some(1))
                if word.text.starts_with(char::is_alphabetic)
                    && matches!(word.signs[0], None | Some('-')) =>
            {
                let whole = match value {
                    100 => first.value.saturating_mul(100),
                    ..10 if first.value >= 20 => first.value.saturating_add(value),
                    _ => {
                        found.push(mention);
                        continue;
                    }
                };
                *first = Mention {
                    value: whole,
                    last: whole,
                    span: first.span.to(word.span),
                    is_firm: true,
                    ..mention
                };
                continue;
            }
            // A fraction, or the size of a board.
            (Some(first), Some(1))
                if matches!(word.signs[0], Some('.' | '×' | ':' | '/'))
                    || first.span.end + 1 == word.span.start =>
            {
                (first.is_firm, mention.is_firm) = (false, false);
            }
            (Some(first), Some(2)) if is(before, "by|x|krát") => {
                (first.is_firm, mention.is_firm) = (false, false)
            }
            (Some(first), Some(2)) if is(before, "to|až") && value > first.value && value <= 12 => {
                first.last = value
            }
            _ => {}
        }
        found.push(mention);
    }
    found
}
