//! Writes random games whose law is nearly always well typed, from the patterns in `laws.txt`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fastrand::Rng;

use crate::pick;

/// What a pattern needs of the game and the moment, one letter each, and its text.
type Pattern = (&'static str, &'static str);

static PATTERNS: LazyLock<BTreeMap<&str, Vec<Pattern>>> = LazyLock::new(|| {
    let mut patterns: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for line in include_str!("laws.txt").lines().filter(|line| !line.starts_with('#')) {
        let Some((head, choices)) = line.split_once(" = ") else { continue };
        let (name, needs) = head.split_once('?').unwrap_or((head, ""));
        patterns.entry(name).or_default().extend(choices.split(" | ").map(|choice| (needs, choice)));
    }
    patterns
});

/// Equipment, and the letters that it meets.
const BOXES: &[(&str, &str)] = &[
    ("gn", "grid: {files: 4, ranks: 4}"),
    ("gn", "grid: {shape: rhombus, files: 4, ranks: 5, holes: [c2]}"),
    ("gn", "grid: {files: 5, ranks: 5}\n  lines: [orthogonal, a1 to e5, e1 c3 a5, b1 d2 b4]"),
    ("n", "tracks: {ring: {cells: 9, prefix: t, loop: true}}\n  lines: [ring, t1 t5 t8, t2 t5 t7 t9]"),
    ("n", "tracks: {ring: {cells: 9, prefix: t}}\n  lines: [t1 t2 t3 t4, t9 t5 t1, t2 t5 t8 t7, t6 t4]"),
    ("gnb", "grid: {files: 4, ranks: 4}\n  dice: {faces: 1 to 16, each_turn: false}"),
    (
        "rdkobs",
        "tracks: {ring: {cells: 9, prefix: t, loop: true}}\n  route: ring from start\n  \
         dice: {count: 2, faces: 1 to 2, spend: singly_or_together}",
    ),
    (
        "rdkobs",
        "tracks: {ring: {cells: 9, prefix: t}}\n  route: ring from start\n  route_end: loop\n  \
         dice: {count: 2, faces: 1 to 3, spend: singly, doubles: 2}",
    ),
    (
        "rdkb",
        "tracks: {ring: {cells: 8, prefix: t}, lane: {cells: 2}}\n  route: ring from start\n  route_end: bounce\n  \
         forks: {bypass: [t3 lane t7, t5 to t1]}\n  dice: {faces: 1 to 3}",
    ),
    ("gn", "grid: {files: 5, ranks: 4, holes: [c2]}"),
    ("gndb", "grid: {files: 4, ranks: 5}\n  dice: {faces: 1 to 3}"),
    ("gn", "grid: {files: 9, ranks: 8}"),
    (
        "gndbr",
        "grid: {files: 4, ranks: 4}\n  dice: {count: 2, faces: [0, 1]}\n  route: [a1 to d1, d2 to a2, a3 to d3]",
    ),
    (
        "rdbk",
        "tracks: {ring: {cells: 9, prefix: t, loop: true}}\n  route: ring from start\n  dice: {faces: 1 to 3}",
    ),
    ("rk", "tracks: {ring: {cells: 8, prefix: t, loop: true}}\n  route: ring from start"),
    (
        "rdbko",
        "tracks: {ring: {cells: 8, prefix: t, loop: true}, lane: {cells: 2, each_colour: true}}\n  \
         route: [ring from start, lane]\n  dice: {count: 2, faces: 1 to 2, apart: true}",
    ),
];

const SEATINGS: &[&str] = &[
    "colours: [red, blue]",
    "colours: [red, blue]\n  unlisted: waiting",
    "colours: [red, blue]\n  neutral: [grey]",
    "colours: [red, blue, green]",
    "colours: [red, blue, green]\n  neutral: green",
    "colours: [red, blue, green, gold]\n  teams: [[red, green], [blue, gold]]",
    "colours: [red, blue, green]\n  seats: [{players: [[red, green], blue]}]",
];

const DECLARATIONS: &str = "remember tally as number\n      remember score as number per player\n      \
    remember flag as truth per turn\n      remember spot as cell\n      remember last as piece\n      \
    remember marked as cells\n      remember picked as pieces\n      remember sort as kind\n      \
    remember tired as truth per piece\n      remember age as number per piece from 2\n      \
    define beside of place as cells where it is not place and height of it is height of place";

/// A rule file with each random paragraph on a line of its own. In a pattern, `; ` begins a further clause,
/// and `SELF` is the paragraph's name.
pub(crate) fn game(rng: &mut Rng) -> String {
    let (has, equipment) = pick(rng, BOXES);
    let has: String = has.chars().chain("hw".chars().filter(|_| rng.u8(..4) == 0)).collect();
    let seating = pick(rng, SEATINGS);
    let layout = if has.contains('g') { "row 1 file [1, 3]" } else { "[start, cells at number of colour]" };
    let mut text = format!(
        "format: 1\noptions:\n  level: {{default: 2, min: 1, max: 3}}\n  mode: {{default: fast, values: [fast, slow]}}\n\
         equipment:\n  {seating}\n  {equipment}\n  pieces: {{pawn: {{count: 3}}, king: {{count: 1}}, rook: {{count: 2}}}}\n  \
         numbers: {{worth: {{pawn: 1, rook: level}}}}\n  reserves: pocket\n  choices: [rest, dare]\n  \
         links: {{tunnel: [start to home, (cells at 1) (cells at 7) (cells at 4)]}}\n  zones:\n    start: cells at 2 * number of colour\n    home: [cells at 3 + number of colour, cells at 8]\n\
         setup:\n  pawn: {layout}\n  king: start\n  rook: cells at 9 - number of colour\n\
         rules:\n  - name: state\n    text: x\n    law: |\n      {DECLARATIONS}\n"
    );
    let mut wanted = vec!["offering"; rng.usize(1..4)];
    wanted.extend(vec!["clause"; rng.usize(0..6)]);
    wanted.extend(has.contains('h').then_some("history"));
    wanted.extend(has.contains('w').then_some("naming"));
    wanted.extend(["limiting", "ending"]);
    for (index, name) in wanted.iter().enumerate() {
        let paragraph = if *name == "limiting" { "limit".into() } else { format!("p{index}") };
        let clause = expand(name, &has, rng.i32(1..=4), rng).replace("; ", "\\n").replace("SELF", &paragraph);
        text += &format!("  - {{name: {paragraph}, text: x, law: \"{clause}\"}}\n");
    }
    text
}

/// `<name>` in a pattern stands for another; `<name+ab-c>` also changes the letters that are met.
fn expand(name: &str, has: &str, depth: i32, rng: &mut Rng) -> String {
    let fits = |(needs, _): &&Pattern| needs.chars().all(|need| has.contains(need));
    let mut choices: Vec<&str> = PATTERNS[name].iter().filter(fits).map(|&(_, text)| text).collect();
    if depth <= 0 {
        let fewest = choices.iter().map(|text| text.matches('<').count()).min();
        choices.retain(|text| Some(text.matches('<').count()) == fewest);
    }
    let mut parts = pick(rng, &choices).split('<');
    let mut text = parts.next().unwrap_or("").to_owned();
    for (inner, rest) in parts.filter_map(|part| part.split_once('>')) {
        let (inner, lost) = inner.split_once('-').unwrap_or((inner, ""));
        let (inner, gained) = inner.split_once('+').unwrap_or((inner, ""));
        let has = has.replace(|letter| lost.contains(letter), "") + gained;
        text += &(expand(inner, &has, depth - 1, rng) + rest);
    }
    text
}
