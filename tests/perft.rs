//! The published counts of `perft.tsv`.

use crate::support::run;

/// Deeper counts take too long for every run.
const DEPTH: usize = 4;

struct PerftRow {
    game: &'static str,
    fen: &'static str,
    /// From depth 1.
    counts: Vec<u64>,
}

fn rows() -> Vec<PerftRow> {
    let lines = include_str!("perft.tsv").lines().filter(|line| !line.starts_with('#')).skip(1);
    let row = |line: &'static str| {
        let fields: Vec<_> = line.split('\t').collect();
        let counts = fields[2..].iter().map(|count| count.parse().unwrap()).collect();
        PerftRow { game: fields[0], fen: fields[1], counts }
    };
    lines.map(row).collect()
}

impl PerftRow {
    fn start(&self) -> Vec<&str> {
        if self.fen.is_empty() { Vec::new() } else { vec!["--from", self.fen] }
    }

    #[track_caller]
    fn check(&self, depth: usize, from: &[&str]) {
        let counted = run(&[&["perft", self.game, &depth.to_string()], from].concat()).ok();
        assert_eq!(counted, format!("{}\n", self.counts[depth - 1]), "{} {} at {depth}", self.game, self.fen);
    }
}

#[test]
fn the_last_line_is_the_count_alone() {
    assert_eq!(run(&["perft", "chess", "3"]).ok(), "8902\n");
    assert_eq!(run(&["perft", "chess", "0"]).ok(), "1\n");
}

#[test]
fn each_position_has_the_published_count() {
    for row in crate::support::cases(rows()) {
        row.check(DEPTH, &row.start());
    }
}

#[test]
fn each_set_up_has_the_count_of_its_first_row() {
    let mut rows = rows();
    rows.dedup_by_key(|row| row.game);
    assert_eq!(rows.len(), 10);
    rows.iter().for_each(|row| row.check(3, &[]));
}

#[test]
#[ignore = "half a billion leaves; run it with --release"]
fn each_position_has_the_published_count_at_full_depth() {
    rows().iter().for_each(|row| row.check(row.counts.len(), &row.start()));
}
