//! The numbered paragraphs.

use diagnostics::printable;
use loader::Loaded;
use render::{Language, Words};

use crate::block::{Block, ClauseText};
use crate::{Contents, example};

pub(crate) fn blocks(words: &Words, loaded: &Loaded, contents: Contents) -> Vec<Block> {
    let (game, book) = (&words.game, words.game.rulebook());
    let run = contents.examples.then(|| examples::run(loaded, &game.settings()));
    let mut blocks = vec![Block::Heading(words.pick("Rules", "Pravidlá").into())];
    for index in book.ruleset.reading_order() {
        let paragraph = &book.ruleset.paragraphs[index];
        // A paragraph's name is English.
        let name = match words.language {
            Language::English => printable(&paragraph.name.value),
            Language::Slovak => String::new(),
        };
        blocks.push(Block::Rule { label: words.label(index), name, origin: origin(words, index) });
        blocks.push(Block::Text(words.text(&paragraph.text)));
        blocks.extend(paragraph.ruling.iter().map(|ruling| Block::Ruling {
            label: words.pick("Ruling", "Výklad").into(),
            text: words.text(ruling),
        }));
        let clauses: Vec<_> =
            (0..book.clauses.len()).filter(|&it| book.clauses[it].paragraph == index).collect();
        if contents.law && !clauses.is_empty() {
            let clause = |&clause: &usize| ClauseText {
                text: printable(&loaded.clause_text(clause)),
                off: game.law(clause).is_idle().then(|| words.pick("switched off", "vypnuté").into()),
            };
            blocks.push(Block::Law(clauses.iter().map(clause).collect()));
        }
        blocks.extend(run.iter().flat_map(|run| example::blocks(words, run, index)));
    }
    blocks
}

/// The files that wrote a paragraph, unless the game is all one file.
fn origin(words: &Words, index: usize) -> Option<String> {
    let rules = &words.game.rulebook().ruleset;
    let (paragraph, name) = (&rules.paragraphs[index], |layer: usize| printable(&rules.layers[layer].name));
    let from = match rules.layers[paragraph.added_by].is_overlay {
        true => words.pick("house rule", "domáce pravidlo"),
        false => words.pick("from", "zdroj:"),
    };
    let changes = paragraph.replaced_by.iter().map(|&(layer, _)| match layer == paragraph.law_by {
        true => format!("; {} {}", words.pick("new law from", "pravidlo mení:"), name(layer)),
        false => format!("; {} {}", words.pick("edited by", "upravuje:"), name(layer)),
    });
    (rules.layers.len() > 1)
        .then(|| format!("{from} {}{}", name(paragraph.added_by), changes.collect::<String>()))
}
