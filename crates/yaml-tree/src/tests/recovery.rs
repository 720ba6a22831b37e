use super::{generate, project_files};
use crate::{SourceText, YamlNode, decode, limits, parse, recovery};

/// Each scalar with the keys above it, and with its whitespace collapsed.
fn scalars(root: &YamlNode) -> Vec<String> {
    let values = root.leaves().into_iter().filter(|leaf| !leaf.is_key);
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    values.map(|leaf| format!("{}={}", leaf.path.join("."), words(&leaf.text.value))).collect()
}

#[test]
fn a_broken_file_keeps_what_is_around_the_mistake() {
    for (broken, expected, marked) in [
        ("b: \"open", "a.b=open", "\""),
        ("b: [x, {y: z", "a.b=x a.b.y=z", "{"),
        ("b: {x: [y}", "a.b.x=y", "["),
        ("b: x: y", "a.b=x: y", ":"),
        ("b: x\n    c: y", "a.b=x a.b.c=y", "c: y"),
        ("b: |\n      x\n    y", "a.b=x y", "y"),
        ("b:\n    - name\n      text: x", "a.b.text=x", "name"),
        ("b: x\n  b: y\n  half", "a.b=x a.b=y", "half"),
    ] {
        let text = format!("a:\n  {broken}\n  d: 1\ne: [2]\n");
        let tree = parse(SourceText::detached(&text));
        assert!(tree.is_recovered, "{text}");
        assert_eq!(scalars(&tree.root).join(" "), format!("{expected} a.d=1 e=2"));
        let spans = tree.errors.iter().filter_map(|error| error.span);
        assert_eq!(
            spans.map(|span| &text[span.start as usize..span.end as usize]).collect::<Vec<_>>(),
            [marked]
        );
    }
}

#[test]
fn on_valid_files_it_agrees_with_the_parser() {
    for (path, text) in project_files(&["yaml"]) {
        let source = SourceText::detached(&text);
        let (strict, recovered) = (parse(source), recovery::parse(source));
        assert!(recovered.errors.is_empty(), "{path:?}: {:?}", recovered.errors);
        // Recovery leaves `null` and escapes as they are written.
        let comparable = |root| {
            let kept = scalars(root).into_iter().filter(|it| !it.ends_with("=null") && !it.ends_with("=~"));
            kept.map(|it| it.replace(['\\', '\''], "")).collect::<Vec<_>>()
        };
        assert_eq!(comparable(&recovered.root), comparable(&strict.root), "{path:?}");
    }
}

#[test]
fn a_file_cut_anywhere_gives_spans_within_it() {
    for seed in 0..40 {
        let whole = decode(generate::document(seed).as_bytes()).unwrap();
        for (end, _) in whole.char_indices().take(400) {
            let text = &whole[..end];
            let tree = parse(SourceText::detached(text));
            assert!(!tree.is_recovered || !tree.errors.is_empty(), "{text}");
            let spans = tree.root.leaves().into_iter().map(|leaf| leaf.text.span);
            for span in spans.chain(tree.errors.iter().map(|error| error.span.unwrap())) {
                assert!(text.get(span.start as usize..span.end as usize).is_some(), "{span:?}\n{text}");
            }
        }
    }
}

#[test]
fn the_limits_hold_in_a_recovered_tree() {
    let deep = parse(SourceText::detached(&"{a: ".repeat(50_000))).root;
    assert_eq!(deep.leaves().len(), limits::NESTING);
    let long = parse(SourceText::detached(&format!("a: b: c\nd: [{}", "e,".repeat(limits::VALUES + 10))));
    assert!((limits::VALUES - 10..=limits::VALUES).contains(&long.root.leaves().len()));
    let wrong = parse(SourceText::detached(&"a: b: c\n".repeat(1000)));
    assert_eq!((wrong.errors.len(), wrong.root.entries().len()), (limits::ERRORS, 1000));
}
