//! A number in a paragraph's text that its law contradicts.
//!
//! A text says much that its law does not, and the other way round. So it takes a number on each side that nothing
//! on the other side accounts for.

mod law;
mod text;

use std::collections::HashMap;

use diagnostics::Diagnostic;
use rules_format::ParagraphSpec;

use crate::context::LintContext;
use crate::texts::{contradiction, fits, texts_of};
use law::{LawNumbers, Stated, declarations};
use text::{Mention, mentions};

const THINGS: &str =
    "all|piece*|men|counter*|stone*|token*|dice|stick*|player*|všetk*|figúr*|kame*|pešia*|kock*|hráč*";

pub(super) fn check(context: &LintContext) -> Vec<Diagnostic> {
    let is_own = |it: &&ParagraphSpec| {
        it.law
            .as_ref()
            .is_some_and(|law| context.owns(law.span) || texts_of(it).any(|text| context.owns(text.span)))
    };
    let has_numbers = |it: &&ParagraphSpec| mentions(&it.text).any(|said| !said.is_empty());
    let paragraphs: Vec<_> = context.rules.paragraphs.iter().filter(is_own).filter(has_numbers).collect();
    let declarations = if paragraphs.is_empty() { HashMap::new() } else { declarations(context) };
    let each = |paragraph: &ParagraphSpec| {
        let law = LawNumbers::of(context, &declarations, paragraph);
        let in_ruling = paragraph.ruling.iter().flat_map(mentions).flatten().collect::<Vec<_>>();
        mentions(&paragraph.text)
            .find_map(|said| law.other_number(&said, &in_ruling).or_else(|| law.off_by_one(&said)))
    };
    paragraphs.into_iter().filter_map(each).collect()
}

impl LawNumbers<'_> {
    fn other_number(&self, said: &[Mention], in_ruling: &[Mention]) -> Option<Diagnostic> {
        let is_said =
            |it: &Stated| said.iter().chain(in_ruling).any(|mention| mention.accounts_for(&it.readings));
        let is_unexplained = |it: &&Mention| {
            it.is_firm
                && !it.values().any(|value| self.implied.contains(&value))
                && !self.is_about_equipment(it)
        };
        let (mention, stated) = said.iter().filter(is_unexplained).find_map(|mention| {
            let is_opposed = |it: &&Stated| {
                !(is_said(it)
                    || it.is_throw && mention.is_length
                    || mention.is_face && !it.is_throw && self.has_dice())
                    && (!it.is_faint || it.is_length && mention.is_length && self.has_only_steps())
            };
            Some((
                mention,
                self.stated.iter().filter(is_opposed).min_by_key(|it| it.is_length != mention.is_length)?,
            ))
        })?;
        contradiction(self.context, mention.span, stated.span)
    }

    /// "At least 3" above `> 3`.
    fn off_by_one(&self, said: &[Mention]) -> Option<Diagnostic> {
        let cuts = |value: i32| self.stated.iter().filter(move |it| it.readings[0] == value).map(|it| it.cut);
        said.iter().find_map(|mention| {
            let is_alone = said.iter().filter(|it| it.value == mention.value).count() == 1
                && cuts(mention.value).count() == 1;
            let (span, is_above) = cuts(mention.value).next()?.filter(|_| is_alone)?;
            let warning = contradiction(self.context, mention.span, span)
                .filter(|_| mention.is_cut_above == Some(!is_above))?;
            Some(
                warning
                    .help("the two limits are one apart; see whether it should be `>` or `>=`, `<` or `<=`"),
            )
        })
    }

    fn has_dice(&self) -> bool {
        self.context.book.equipment.dice.is_some()
    }

    fn has_only_steps(&self) -> bool {
        self.stated.iter().all(|it| !it.is_length || it.is_faint)
    }

    /// As "four pawns" or "two dice" may be, if the box has so many.
    fn is_about_equipment(&self, mention: &Mention) -> bool {
        let kinds = self.context.book.kinds.iter().flat_map(|kind| {
            let words = self
                .context
                .rules
                .words
                .get(&kind.name)
                .into_iter()
                .flat_map(|it| it.en.iter().chain(&it.sk));
            words.map(|it| it.value.as_str()).chain([kind.name.as_str()])
        });
        // The first letters, so that plurals and cases fit.
        let stems: Vec<String> = kinds.map(|name| name.to_lowercase().chars().take(3).collect()).collect();
        let is_thing = |word: &String| fits(word, THINGS) || stems.iter().any(|stem| word.starts_with(stem));
        let others = self
            .context
            .layouts
            .iter()
            .flat_map(|it| [it.players.len(), it.dice.as_ref().map_or(0, |dice| dice.count)]);
        mention.counted.iter().any(is_thing)
            && self.piece_counts().chain(others.map(|it| it as i32)).any(|count| count == mention.value)
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{DUEL, RACE, findings, with_law};

    fn shown(game: &str, text: &str, law: &str) -> String {
        let game = game.replace("Move by the throw.", text).replace("A king takes one step.", text);
        let found = findings(&[("game", &with_law(&game, law))]);
        let own = found.diagnostics.iter().filter(|it| it.code.name() == "text-contradicts-law");
        own.map(|it| it.message.clone()).collect()
    }

    #[test]
    fn digits_and_words_of_both_languages_are_read() {
        let (again, jump) =
            ("after move when throw is 6 do throw again", "allow move king by jump 2 forward");
        for (game, text, law, said, written) in [
            (RACE, "A 5 earns another throw.", again, "5", "6"),
            (RACE, "Fives earn another throw.", again, "Fives", "6"),
            (RACE, "A one earns another throw.", again, "one", "6"),
            (RACE, "{sk: Kto hodí päťku hádže znova.}", again, "päťku", "6"),
            (RACE, "{en: A six earns a throw., sk: Po štvorke sa hádže znova.}", again, "štvorke", "6"),
            (
                RACE,
                "From square 7 go back to 2.",
                "after move when target is t7 do send piece to t3",
                "2",
                "t3",
            ),
            (
                RACE,
                "Twenty-five points win.",
                "remember n as number\nafter move do set n to n + throw\ndraw when n >= 30",
                "Twenty-five",
                "30",
            ),
            (
                RACE,
                "At least 4 earns another throw.",
                "after move when throw > 4 do throw again",
                "4",
                "throw > 4",
            ),
            (
                DUEL,
                "Have at most two standing.",
                "forbid place when count of own standing > 2",
                "two",
                "count of own standing > 2",
            ),
            (
                DUEL,
                "Go at most two.",
                "allow move king by slide forward when distance < 2",
                "two",
                "distance < 2",
            ),
            (DUEL, "A king may go three squares.", jump, "three", "2"),
            (DUEL, "{sk: Kráľ smie ísť o tri polia.}", jump, "tri", "2"),
            (DUEL, "A king goes two squares.", "when stuck do lose", "two", "step [orthogonal, diagonal]"),
        ] {
            assert_eq!(
                shown(game, text, law),
                format!("the text says `{said}`, and the law says `{written}`")
            );
        }
    }

    #[test]
    fn a_number_that_is_accounted_for_is_no_contradiction() {
        for (game, text, law) in [
            (RACE, "A six earns a second throw, as §4 says.", "after move when throw is 6 do throw again"),
            (
                RACE,
                "The highest throw gives one of the two players another.",
                "after move when throw is 6 do throw again",
            ),
            (RACE, "Throws of 4 or more give another.", "after move when throw > 3 do throw again"),
            (RACE, "A 5 moves five squares.", "forbid move when target holds own"),
            (
                RACE,
                "From t9 go off, and come in with a six.",
                "after move when target is t9 do send piece to t2",
            ),
            (RACE, "It takes at least 4 to move.", "forbid move when throw < 4"),
            (DUEL, "Have at most two standing.", "forbid place when count of own standing >= 2"),
            (DUEL, "It goes to any of the eight squares around it.", "when stuck do lose"),
            (DUEL, "A king may jump over one piece.", "allow move king by jump 2 forward"),
            (DUEL, "A king may go two squares.", "allow move king by step forward then step forward"),
        ] {
            assert_eq!(shown(game, text, law), "", "{text}");
        }
    }
}
