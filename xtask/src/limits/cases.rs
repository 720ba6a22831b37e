//! Rule files that are too large, and files that can be made as large as wanted.

const EQUIPMENT: &str = "colours: [red, blue], grid: {files: 8, ranks: 8}, pieces: {pawn: {count: 8}}";
const LARGEST_EQUIPMENT: &str =
    "colours: [red, blue], grid: {files: 26, ranks: 39}, pieces: {pawn: {count: 500}}";
const PLAYABLE: &str = "allow move pawn by step forward\nwhen stuck do draw\n";

/// `pattern` so many times, with `#` as each number in turn and `%` as the next.
fn many(count: usize, pattern: &str) -> String {
    (0..count).map(|n| pattern.replace('#', &n.to_string()).replace('%', &(n + 1).to_string())).collect()
}

fn game(equipment: &str, law: &str) -> String {
    let law = format!("{PLAYABLE}{law}").replace('\n', "\n      ");
    format!(
        "format: 1\nequipment: {{{equipment}}}\nsetup: {{pawn: row 2}}\n\
         rules:\n  - name: all\n    text: x\n    law: |\n      {law}\n"
    )
}

fn piled(effects: &str) -> String {
    game(LARGEST_EQUIPMENT, &format!("before turn do {effects}")).replace("row 2", "500 on a1")
}

fn law(law: &str) -> String {
    game(EQUIPMENT, law)
}

fn with(equipment: &str) -> String {
    game(&format!("{EQUIPMENT}, {equipment}"), "")
}

/// A pawn on a looping route of 1,000 cells, with `forks` on the way.
fn race(forks: &str, law: &str) -> String {
    let equipment = format!(
        "colours: [red, blue], tracks: {{ring: {{cells: 1000, prefix: t, loop: true}}}}, route: ring, \
         route_end: loop, forks: {{{forks}}}, pieces: {{pawn: {{}}}}"
    );
    game(&equipment, law).replace("row 2", "{red: t1, blue: t500}").replace("step forward", "advance 1")
}

/// The largest board, on which red has one pawn and blue fills every other rank.
fn thicket(law: &str) -> String {
    let setup = "{red: a1, blue: cells where rank of it mod 2 is 0}";
    game(LARGEST_EQUIPMENT, law).replace("row 2", setup)
}

/// A name, the code with which it must be refused, and the file.
type RefusedCase = (&'static str, &'static str, fn() -> String);

#[rustfmt::skip]
pub const REFUSED: &[RefusedCase] = &[
    ("2 MB of text", "file-too-large", || many(200_000, "key#: x\n")),
    ("500,000 lists in each other", "file-too-large", || "[".repeat(500_000)),
    ("400,000 values", "file-too-large", || format!("rules: [{}]", "a,".repeat(400_000))),
    ("Aliases that double 30 times", "file-too-large", || format!("a: &a0 x\n{}", many(30, "k#: &a% [*a#, *a#]\n"))),
    ("100,000 aliases", "file-too-large", || format!("a: &a x\nb: [{}]", "*a,".repeat(100_000))),
    ("20 ancestors", "file-too-large", || "format: 1\nextends: parent0".into()),
    ("60,000 unknown keys", "unknown-key", || law("") + &many(60_000, "key#: x\n")),
    ("60,000 broken lines", "yaml-syntax", || law("") + &many(60_000, "a#: b: \"c\n")),
    ("10,000 unknown paragraphs", "unknown-paragraph", || law("") + &many(10_000, "  - {name: rule#, text: x, before: ruel#}\n")),
    ("2,500 unknown names", "unknown-name", || law(&many(2_500, "define name_# as nmae_#\n"))),
    ("5,000 cells off the board", "off-the-board", || law(&many(5_000, "always z9# is empty\n"))),
    ("1 MB of law", "law-too-large", || law(&"allow pass\n".repeat(55_000))),
    ("1 MB of equipment", "law-too-large", || with(&format!("zones: {{a: [{}]}}", many(120, &format!("\"[{}a1]\",", "a1,".repeat(2600)))))),
    ("A clause of 100 KB", "law-too-large", || law(&format!("always {}true", "true and ".repeat(11_000)))),
    ("3,000 brackets in each other", "law-too-large", || law(&format!("always {}", "(".repeat(3000)))),
    ("1,000 times `not`", "law-too-large", || law(&format!("always {}true", "not ".repeat(1000)))),
    ("500 tangled clauses", "law-syntax", || law(&format!("always {}(\n", "count of ".repeat(24)).repeat(500))),
    ("Definitions that double 30 times", "law-too-large", || law(&(many(30, "define d_# as d_% and d_%\n") + "define d_30 as true"))),
    ("4,000 definitions in a chain", "law-too-large", || law(&(many(4000, "define d_# as d_%\n") + "define d_4000 as true"))),
    ("5,000 waivers of 5,000 clauses", "law-too-large", || law(&"forbid pass\nwaive all\n".repeat(5000))),
    ("11 times `where`", "law-too-large", || law(&format!("always {}true", "any cells where ".repeat(11)))),
    ("100 legs", "law-too-large", || law(&format!("allow move pawn by {}step left", "step left then ".repeat(99)))),
    ("4,000 variables", "game-too-large", || law(&many(4000, "remember v_# as number\n"))),
    ("50,000 colours", "game-too-large", || with(&format!("neutral: [{}]", many(50_000, "c_#,")))),
    ("30,000 kinds", "game-too-large", || law("").replace("pieces: {", &format!("pieces: {{{}", many(30_000, "k_#: {}, ")))),
    ("30,000 zones", "game-too-large", || with(&format!("zones: {{{}}}", many(30_000, "z_#: a1, ")))),
    ("20,000 options", "game-too-large", || law("") + "options:\n" + &many(20_000, "  o_#: {default: true}\n")),
    ("A million cells", "game-too-large", || with("tracks: {t_: {cells: 1000000}}")),
    ("A million pieces", "game-too-large", || law("").replace("count: 8", "count: 1000000")),
    ("3,000 places in a layout", "game-too-large", || with(&format!("tracks: {{t_: {{cells: 9, prefix: z}}}}, layout: {{places: {{t_: [{}]}}}}", "1 1,".repeat(3000)))),
    ("900 cells in one place", "bad-equipment", || with("tracks: {t_: {cells: 900, prefix: z}}, layout: {places: {t_: [50 50, 51 50]}}")),
    ("A million faces", "game-too-large", || with("dice: {faces: 1 to 1000000}")),
    ("Ten dice of 100 faces, apart", "game-too-large", || with("dice: {count: 10, faces: 1 to 100, apart: true}")),
    ("Seven searches in each other", "too-much-work", || game(LARGEST_EQUIPMENT, &format!("forbid move when {}it holds nothing and it holds own", "any cells where ".repeat(7)))),
    ("Six slides on the largest board", "too-much-work", || game(LARGEST_EQUIPMENT, &format!("allow move pawn by {}slide orthogonal", "slide orthogonal then ".repeat(5)))),
    ("Captures without end", "endless-effects", || law("before turn do capture own in place\nafter capture do capture own in place")),
    ("A thousand pieces sent without end", "too-much-work", || game(LARGEST_EQUIPMENT, &("before turn do send anything to a1, send anything to b1\n".repeat(2000) + "before turn do end turn"))),
    ("Turns without end", "endless-effects", || game(LARGEST_EQUIPMENT, "before turn do end turn")),
    ("10,000 lines", "game-too-large", || with(&format!("lines: [{}]", "a1 b1,".repeat(10_000)))),
    ("13 bent lines through one cell", "game-too-large", || with(&format!("tracks: {{rim: {{cells: 13, prefix: t}}}}, lines: [{}]", many(13, "a1 t%,")))),
    ("400 links", "game-too-large", || with(&format!("links: {{{}}}", many(400, "l_#: a1 to b1, ")))),
    ("A million linked pairs", "game-too-large", || game(&format!("{LARGEST_EQUIPMENT}, links: {{all: cells to cells}}"), "")),
    ("10,000 reserves", "game-too-large", || with(&format!("reserves: [{}]", many(10_000, "r_#,")))),
    ("10,000 named choices", "game-too-large", || with(&format!("choices: [{}]", many(10_000, "c_#,")))),
    ("Four numbers on each piece", "game-too-large", || law(&many(4, "remember v_# as number per piece\n"))),
    ("Too many hands of dice", "game-too-large", || with("dice: {count: 9, faces: 1 to 5, spend: singly}")),
    ("Too many ways to pay", "game-too-large", || with("dice: {count: 10, faces: [1, 10, 100, 1000], spend: singly_or_together}")),
    ("Doubles played a million times", "game-too-large", || with("dice: {count: 2, faces: 1 to 6, spend: singly, doubles: 1000000}")),
    ("`while` without end", "too-much-work", || law("remember n as number\nbefore turn do while true do set n to n + 1")),
    ("`while` without end, after a move", "too-much-work", || law("remember n as number\nafter move do while n >= 0 do set n to n + 1\nforbid move when afterwards n < 0")),
    ("Three `repeat 1000000 times` in each other", "too-much-work", || law(&format!("remember n as number\nbefore turn do {}set n to n + 1", "repeat 1000000 times do ".repeat(3)))),
    ("Ten `for each` in each other", "too-much-work", || game(LARGEST_EQUIPMENT, &format!("remember n as number\nbefore turn do {}set n to n + 1", "for each cells do ".repeat(10)))),
    ("Groups without end", "too-much-work", || game(LARGEST_EQUIPMENT, "remember n as number\nbefore turn do while true do set n to count of group of empty")),
    ("One of 500 pieces without end", "too-much-work", || piled("while true do send one of standing to a1")),
    ("A stack of 500 turned over without end", "too-much-work", || piled("while true do for each standing do send it to b1, send it to a1")),
    ("`raise` without end", "too-much-work", || piled("while true do raise own")),
    ("Arrivals without end", "endless-effects", || race("", "before turn do send own to t2\nafter arrival do send piece by advance 1")),
    ("Arrivals that double 60 times", "too-much-work", || race("", "remember n as number\nbefore turn do send own to t2\nafter arrival when n < 60 do set n to n + 1, send piece by advance 1, send piece by advance 1, set n to n - 1")),
    ("`repeated over` among 494 pieces", "too-much-work", || thicket("allow move pawn by jump 2 around repeated over enemy")),
    ("`repeated 30 times`", "too-much-work", || game(LARGEST_EQUIPMENT, "allow move pawn by leap 1 2 repeated 30 times")),
    ("`repeated to end`", "too-much-work", || game(LARGEST_EQUIPMENT, "allow move pawn by step around repeated to end")),
    ("Two billion steps round a loop", "too-much-work", || race("", "allow move pawn by advance 2000 * 1000000")),
    ("A million steps with forks", "too-much-work", || race("cut: (ring where progress of it < 100) to (ring where progress of it < 100)", "allow move pawn by advance 1000000")),
    ("Forty steps with forks", "too-much-work", || race("cut: (ring where progress of it < 100) to (ring where progress of it < 100)", "allow move pawn by advance 40")),
];

/// A name, a size, and the file of any size. Ten times the size is still within the limits.
type GrowingCase = (&'static str, usize, fn(usize) -> String);

#[rustfmt::skip]
pub const GROWING: &[GrowingCase] = &[
    ("Paragraphs", 2000, |n| law("") + &many(n, "  - {name: rule#, text: x}\n")),
    ("Examples", 2000, |n| law("") + "    examples:\n" + &many(n, "      - {legal: a2-a3}\n")),
    ("Definitions", 400, |n| law(&many(n, "define d_# as true\n"))),
    ("`forbid` clauses", 250, |n| law(&many(n, "forbid move when height of target > %\n"))),
    ("`allow` clauses", 250, |n| law(&many(n, "allow move pawn by step left\n"))),
    ("`after` clauses", 250, |n| law(&many(n, "after move when height of target > % do win\n"))),
    ("Pairs of `allow` and `forbid`", 30, |n| law(&many(n, "allow move pawn by step left\nforbid move when height of target > %\n"))),
    ("Zones", 50, |n| with(&format!("zones: {{{}}}", many(n, "z_#: row 1, ")))),
    ("Options", 50, |n| law("") + "options:\n" + &many(n, "  o_#: {default: true}\n")),
    ("Rows of 26 squares", 3, |n| game(&LARGEST_EQUIPMENT.replace("39", &n.to_string()), "allow move pawn by slide orthogonal")),
];
