//! Who reads a report, and what each reader calls variants, bots and paragraphs.

use i18n::tr;
use render::{Words, capital};

use crate::PlaytestReport;
use crate::variant::{Variant, one_line};

/// The letters of a paragraph's text that stand for it in a table.
const MAX_OPENING: usize = 48;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reader {
    /// Needs the names that can be typed, the seeds and the flags.
    Terminal,
    /// Knows only the titles and words that the page shows.
    Player,
}

impl Reader {
    /// What a message selects on.
    pub fn selector(self) -> &'static str {
        match self {
            Reader::Terminal => "terminal",
            Reader::Player => "player",
        }
    }
}

/// The first words of a text.
fn opening(text: &str) -> String {
    let Some((end, _)) = text.char_indices().nth(MAX_OPENING) else { return text.into() };
    let words = text[..end].rsplit_once(' ').map_or(&text[..end], |(words, _)| words);
    format!("{}…", words.trim_end_matches(['.', ',', ';', ':']))
}

fn with_full_stop(text: String) -> String {
    if text.ends_with(['.', '!', '?']) { text } else { text + "." }
}

impl PlaytestReport<'_> {
    pub(crate) fn for_players(&self) -> Self {
        let mut report = self.clone();
        report.reader = Reader::Player;
        if let Some(skill) = &mut report.skill {
            skill.play.reader = Reader::Player;
        }
        report
    }

    /// What was played, and by whom.
    pub(crate) fn describe(&self, variant: &Variant) -> String {
        let (plan, count) = (&variant.results.plan, variant.results.games());
        let games = self.numbers.whole(count);
        let mut bots: Vec<_> = plan.seats.iter().map(|seat| self.bot_name(seat.name())).collect();
        if bots.iter().all(|bot| *bot == bots[0]) {
            bots.truncate(1);
        }
        if self.reader == Reader::Player {
            let is_random = plan.seats.iter().all(|seat| seat.is_uniform());
            let id = if is_random { "report-played-at-random" } else { "report-played-by" };
            let played = tr!(self.language, id, count = count, games = games, bots = bots.join(", "));
            return [self.rules_in_words(variant), vec![played]].concat().join(" ");
        }
        let seats = match &bots[..] {
            [only] => format!("all={only}"),
            _ => variant
                .players()
                .zip(&bots)
                .map(|((_, name), bot)| format!("{name}={bot}"))
                .collect::<Vec<_>>()
                .join(" "),
        };
        let (label, seed) = (&variant.label, plan.seed.to_string());
        tr!(
            self.language,
            "report-played",
            label = label,
            count = count,
            games = games,
            seed = seed,
            seats = seats
        )
    }

    /// A sentence for the game, one for its house rules, and one for each option that is worth saying.
    fn rules_in_words(&self, variant: &Variant) -> Vec<String> {
        let (words, book) = (&variant.words, variant.game().rulebook());
        let overlays = book.ruleset.layers.iter().filter(|layer| layer.is_overlay);
        let titles: Vec<_> = overlays.map(|layer| words.text(&layer.title)).collect();
        let house_rules = (!titles.is_empty()).then(|| {
            tr!(self.language, "report-house-rules", count = titles.len(), titles = titles.join("; "))
        });
        let options = variant.settings.iter().map(|&(option, value)| {
            let name = words.option_text(option).unwrap_or_else(|| capital(&words.word(&option.name)));
            format!("{}: {}", name.trim_end_matches('.'), words.option_value(option, value))
        });
        [words.title()].into_iter().chain(house_rules).chain(options).map(with_full_stop).collect()
    }

    /// A player finds what a letter stands for in the list above, where there is room for whole titles.
    pub(crate) fn variant_name(&self, variant: &Variant) -> String {
        match self.reader {
            Reader::Terminal => format!("{} ({})", variant.letter, variant.label),
            Reader::Player => variant.letter.clone(),
        }
    }

    pub(crate) fn bot_name(&self, name: &str) -> String {
        match self.reader {
            Reader::Terminal => one_line(name),
            Reader::Player => tr!(self.language, "report-bot", name = one_line(name)),
        }
    }

    /// A paragraph has no title, so a player gets the opening of its text.
    pub(crate) fn paragraph_name(&self, words: &Words, index: usize) -> String {
        let paragraph = &words.game.rulebook().ruleset.paragraphs[index];
        match self.reader {
            Reader::Terminal => one_line(&paragraph.name.value),
            Reader::Player => opening(&words.text(&paragraph.text)),
        }
    }
}
