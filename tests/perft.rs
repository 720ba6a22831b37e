use crate::support::run;

#[test]
fn the_last_line_is_the_count_alone() {
    assert_eq!(run(&["perft", "chess", "3"]).ok(), "8902\n");
    assert_eq!(run(&["perft", "chess", "0"]).ok(), "1\n");
}
