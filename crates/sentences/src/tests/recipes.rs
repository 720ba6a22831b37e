//! Recipes that go into a file and come back, and those that are refused.

use render::Words;

use super::{drafts, each_recipe, game, load, recipe};
use crate::comment::with_recipe;
use crate::overlay::Overlay;
use crate::{Language, Part, Recipe, RecipeError, RecipeExample, filled, read, write};

#[test]
fn each_recipe_is_read_back() {
    let game = game("animal-chess");
    let recipes = each_recipe(&game);
    for (recipe, (_, text)) in recipes.iter().zip(drafts(&game, &recipes)) {
        assert_eq!(read(&with_recipe(&text, recipe)).as_ref(), Some(recipe));
    }
}

#[test]
fn an_edit_loses_the_recipe_and_an_editors_habits_do_not() {
    let recipe = recipe("throw-again", "face=2");
    let text = write(&game("royal-ur"), "mine", &recipe).unwrap();
    assert_eq!(read(&format!("\u{feff}{}\r\n", text.replace('\n', " \t\r\n"))), Some(recipe));
    for (old, new) in [("throw is 2", "throw is 3"), ("Keď", "Ak"), ("[\"2\"]", "[\"3\"]"), ("# recipe", "#")]
    {
        assert_eq!(read(&text.replacen(old, new, 1)), None, "{old}");
    }
}

#[test]
fn the_comment_of_the_first_release_is_read() {
    let text = "format: 1\n\n# recipe 58c0aca0 {\"sentence\":\"trap\",\"blanks\":{\"cells\":[\"t5\"]}}\n";
    assert_eq!(read(text), Some(recipe("trap", "cells=t5")));
}

#[test]
fn a_title_stays_text() {
    let game = game("breakthrough");
    for (title, shown) in [
        ("\"a\": 'b' {size} {{ [c] # d \\n $rule", None),
        ("<script>&amp; *a !!b |", None),
        ("null", None),
        ("- 12", None),
        ("žaba 🐸", None),
        ("a\nremove: [moving]\r\n---\n# recipe 0 {}", Some("a remove: [moving] --- # recipe 0 {}")),
        ("\u{feff}a\0b\u{85}c\u{2028}d\u{1b}\t", Some("a b c d")),
    ] {
        let recipe = Recipe { title: title.into(), ..recipe("turn-limit", "") };
        let text = write(&game, "mine", &recipe).unwrap();
        assert_eq!(read(&text), Some(recipe));
        let with = load("breakthrough", &[("mine".into(), text)], &[]).unwrap().game(&[]).ok().unwrap();
        let written = &with.rulebook().ruleset.layers.last().unwrap().title;
        assert_eq!(Words::new(&with, Language::Slovak).text(written), shown.unwrap_or(title));
    }
}

#[test]
fn bad_recipes_are_refused() {
    let game = game("clovece");
    let error = |name, recipe: Recipe| write(&game, name, &recipe).unwrap_err();
    assert_eq!(error("mine", recipe("tries", "")), RecipeError::UnknownSentence);
    assert_eq!(error("mine", recipe("jump", "cells=t5")), RecipeError::NoCells { blank: "to".into() });
    for (sentence, blanks, blank) in [
        ("throw-again", "face=7", "face"),
        ("throw-again", "face=1,2", "face"),
        ("throw-again", "face=1\ndo", "face"),
        ("throw-again", "fase=1", "fase"),
        ("trap", "cells=t0", "cells"),
        ("trap", "cells=red1", "cells"),
        ("trap", "cells=t1,t1", "cells"),
        ("trap", "cells=t1,t2,t3,t4,t5", "cells"),
        ("jump", "cells=t5 to=t5", "to"),
    ] {
        assert_eq!(error("mine", recipe(sentence, blanks)), RecipeError::BadValue { blank: blank.into() });
    }
    let good = recipe("throw-again", "");
    for name in ["", "a b", "-a", "a\nb", "sixes", "clovece"] {
        assert_eq!(error(name, good.clone()), RecipeError::BadName);
    }
    assert_eq!(error("mine", Recipe { title: "a".repeat(201), ..good.clone() }), RecipeError::LongTitle);
    let examples = vec![RecipeExample::default()];
    assert_eq!(error("mine", Recipe { examples, ..good }), RecipeError::BadExample { index: 0 });
}

#[test]
fn like_names_declare_different_words_and_marks() {
    let (game, recipe) = (game("royal-ur"), recipe("landing", "cells=c1 effect=miss-turn"));
    let file = |name: &str| (name.to_owned(), Overlay::new(&game, name, &recipe).unwrap().yaml());
    assert!(load("royal-ur", &["a-b", "a_b", "1", "žaba"].map(file), &[]).is_ok());
    let first = load("royal-ur", &[file("a-1")], &[]).unwrap().game(&[]).ok().unwrap();
    let sign = |game, name| Overlay::new(game, name, &recipe).unwrap().mark.sign;
    assert_ne!(sign(&game, "a-1"), sign(&game, "a-2"));
    assert_ne!(sign(&game, "a-1"), sign(&first, "b-1"));
}

#[test]
fn a_value_that_the_game_lacks_is_shown_as_the_default() {
    let sentence =
        filled(&game("clovece"), &recipe("trap", "cells=t99,t5 face=9"), Language::English).unwrap();
    assert!(matches!(&sentence.parts[1], Part::Cells { value, .. } if value == &["t5"]));
    assert!(matches!(&sentence.parts[3], Part::Choice { value, .. } if value == "6"));
}
