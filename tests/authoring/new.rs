use crate::support::{RunOutput, TestFolder};

#[track_caller]
fn assert_sound(folder: &TestFolder, file: &str) {
    for command in ["check", "test"] {
        let RunOutput { status, stdout, stderr } = folder.run(&[command, file]);
        assert!(
            status == 0 && !(stdout.clone() + &stderr).contains("warning["),
            "{command} {file}\n{stdout}{stderr}"
        );
    }
}

#[test]
fn a_house_rule_and_a_variant_work_on_every_shipped_game() {
    for game in crate::support::cases(super::shipped_games()) {
        let folder = TestFolder::new();
        folder.run(&["new", "house-rule", "ours", "--for", game]).ok();
        folder.run(&["new", "variant", "theirs", "--of", game]).ok();
        assert_sound(&folder, "ours.yaml");
        assert_sound(&folder, "theirs.yaml");
    }
}

#[test]
fn new_files_can_be_built_on_each_other() {
    let folder = TestFolder::new().file("sub/keep", "");
    folder.run(&["new", "game", "dostihy"]).ok();
    folder.run(&["new", "variant", "rýchle", "--of", "dostihy.yaml"]).ok();
    folder.run(&["new", "variant", "sub/far.yaml", "--of", "rýchle"]).ok();
    let said = folder.run(&["new", "house-rule", "short", "--for", "rýchle.yaml"]).ok();
    assert!(said.ends_with("pravidla play rýchle.yaml --with short.yaml\n"), "{said}");
    for file in ["dostihy.yaml", "rýchle.yaml", "sub/far.yaml", "short.yaml"] {
        assert_sound(&folder, file);
    }
    let refusal = folder.run(&["new", "house-rule", "sub/lost", "--for", "dostihy.yaml"]).fails(1);
    assert!(refusal.contains("belongs in the same folder"), "{refusal}");
}

#[test]
fn a_copy_is_the_shipped_file() {
    let folder = TestFolder::new();
    for name in ["breakthrough", "must-capture"] {
        folder.run(&["new", "copy", name]).ok();
        let shipped = loader::SHIPPED.iter().find(|(known, _)| *known == name).unwrap().1;
        assert_eq!(folder.read(&format!("my-{name}.yaml")), shipped);
        assert_sound(&folder, &format!("my-{name}.yaml"));
    }
}

#[test]
fn nothing_is_overwritten_or_left_behind() {
    let folder = TestFolder::new().file("mine.yaml", "precious");
    let cases: [(&[&str], &str); 8] = [
        (&["game", "mine"], "`mine.yaml` is already there"),
        (&["copy", "chess", "mine.yaml"], "`mine.yaml` is already there"),
        (&["copy", "ches"], "did you mean `chess`?"),
        (&["game", "chess"], "try `my-chess`"),
        (&["game", "a: b"], "cannot be the name"),
        (&["game", "nowhere/race"], "there is no folder"),
        (&["variant", "other", "--of", "ches"], "chess"),
        (&["variant", "other", "--of", "mine.yaml"], "mine.yaml:1:1"),
    ];
    for (arguments, expected) in cases {
        let refusal = folder.run(&[&["new"], arguments].concat()).fails(1);
        assert!(refusal.contains(expected), "{refusal}");
    }
    assert_eq!(folder.read("mine.yaml"), "precious");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
