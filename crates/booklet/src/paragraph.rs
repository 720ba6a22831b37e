//! The numbered paragraphs.

use diagnostics::printable;
use i18n::tr;
use loader::Loaded;
use render::{ParagraphText, Words, capital};

use crate::block::{Block, ClauseText, listed};
use crate::{Contents, example};

pub(crate) fn blocks(words: &Words, loaded: &Loaded, contents: Contents) -> Vec<Block> {
    let (game, book) = (&words.game, words.game.rulebook());
    let run = contents.examples.then(|| examples::run(loaded, &game.settings()));
    let mut blocks = vec![Block::Heading(tr!(words.language, "booklet-rules"))];
    for index in book.ruleset.reading_order() {
        let written = printable(&book.ruleset.paragraphs[index].name.value);
        let name = if contents.law { written } else { capital(&written.replace(['-', '_'], " ")) };
        let name = tr!(words.language, "booklet-paragraph-name", name = name);
        blocks.push(Block::Rule { label: words.label(index), name, origin: origin(words, index) });
        let ParagraphText { text, ruling, amendments } = words.paragraph(index);
        blocks.push(Block::Text(text));
        blocks
            .extend(ruling.map(|text| Block::Ruling { label: tr!(words.language, "booklet-ruling"), text }));
        blocks.extend(amendments.into_iter().map(Block::Amendment));
        let clauses: Vec<_> =
            (0..book.clauses.len()).filter(|&it| book.clauses[it].paragraph == index).collect();
        if contents.law && !clauses.is_empty() {
            let clause = |&clause: &usize| ClauseText {
                text: printable(&loaded.clause_text(clause)),
                off: game.law(clause).is_idle().then(|| tr!(words.language, "booklet-switched-off")),
            };
            blocks.push(Block::Law(clauses.iter().map(clause).collect()));
        }
        blocks.extend(run.iter().flat_map(|run| example::blocks(words, run, index, contents)));
    }
    blocks
}

/// The house rules that added a paragraph or rewrote it.
fn origin(words: &Words, index: usize) -> Option<String> {
    let rules = &words.game.rulebook().ruleset;
    let paragraph = &rules.paragraphs[index];
    let authors =
        [paragraph.added_by].into_iter().chain(paragraph.replaced_by.iter().map(|&(layer, _)| layer));
    let overlays = authors.map(|layer| &rules.layers[layer]).filter(|layer| layer.is_overlay);
    let titles = listed(overlays.map(|layer| words.text(&layer.title)));
    (!titles.is_empty()).then(|| tr!(words.language, "booklet-origin", titles = titles))
}
