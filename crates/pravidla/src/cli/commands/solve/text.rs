//! A solved game for people.

use i18n::tr;
use interpreter::{Player, Stage};
use notation::Notation;
use render::{WIDTH, Words, capital, pack_lines, wrap};
use solver::{Chances, LineEnd, SideSummary, Value};

use super::{Answer, position_text};
use crate::numbers::with_decimal_mark;

pub fn show(answer: &Answer, words: &Words) -> String {
    let text = Text { answer, words };
    let parts = [vec![text.outcome()], text.line(), text.action_values(), text.positions()];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty()).map(|part| part.join("\n"))).join("\n\n")
}

struct Text<'a> {
    answer: &'a Answer<'a>,
    words: &'a Words,
}

impl Text<'_> {
    fn names(&self, players: &[Player]) -> String {
        let names = players.iter().map(|&player| self.words.player(player));
        names
            .reduce(|one, other| tr!(self.words.language, "solve-and", one = one, other = other))
            .unwrap_or_default()
    }

    /// The side of the player to act, and the other.
    fn sides(&self) -> [&[Player]; 2] {
        let [first, second] = self.answer.solution.sides();
        if first.contains(&self.answer.player) { [first, second] } else { [second, first] }
    }

    /// A message with a count: `$count` chooses the plural form, and `$shown` has its thousands set apart.
    fn counted(&self, id: &str, count: usize, subject: &str) -> String {
        tr!(self.words.language, id, count = count, shown = self.words.count(count), subject = subject)
    }

    fn outcome(&self) -> String {
        let (Answer { solution, player, value, line, .. }, words) = (self.answer, self.words);
        if solution.start().to_act().is_none() {
            return words.result(solution.start().places());
        }
        let (who, [own, other]) = (words.player(*player), self.sides());
        let ends = |id: &str, side: &[Player]| self.counted(id, line.turns.len(), &self.names(side));
        let wins =
            |side: &[Player]| ends(if side.len() == 1 { "solve-wins" } else { "solve-team-wins" }, side);
        let result = match *value {
            Value::Win(_) => wins(own),
            Value::Loss(_) if other.is_empty() => ends("solve-loses", own),
            Value::Loss(_) => wins(other),
            Value::Draw if other.is_empty() => tr!(words.language, "solve-endless"),
            Value::Draw => tr!(words.language, "solve-draw"),
            Value::Chances(chances) => tr!(words.language, "solve-chances", chances = self.chances(chances)),
        };
        let status =
            if solution.start().stage() == Stage::Throw { "solve-to-throw" } else { "solve-to-play" };
        wrap(&format!("{} {result}", capital(&tr!(words.language, status, player = who))), "", "")
    }

    fn percent(&self, share: f64, decimals: usize) -> String {
        let shown = format!("{:.decimals$}", 100.0 * share);
        tr!(self.words.language, "number-percent", number = with_decimal_mark(&shown, self.words.language))
    }

    fn chances(&self, chances: Chances) -> String {
        let (words, [own, other]) = (self.words, self.sides());
        let [own, other] = match other {
            [] => ["solve-a-win", "solve-a-loss"].map(|id| tr!(words.language, id)),
            _ => [own, other].map(|side| self.names(side)),
        };
        let draw = tr!(words.language, "solve-neither");
        let draw = Some((draw, chances.draw())).filter(|&(_, chance)| chance >= 0.00005);
        let shares = [(own, chances.win), (other, chances.loss)].into_iter().chain(draw);
        Vec::from_iter(shares.map(|(name, chance)| format!("{name} {}", self.percent(chance, 2)))).join(", ")
    }

    fn line(&self) -> Vec<String> {
        let (line, words) = (&self.answer.line, self.words);
        if line.turns.is_empty() {
            return Vec::new();
        }
        let turn = |(index, actions): (usize, &Vec<(Player, _)>)| {
            let shown = actions.iter().map(|&(_, action)| words.game.show_action(action));
            format!("{}. {}", index + 1, Vec::from_iter(shown).join(" "))
        };
        let end = match line.end {
            LineEnd::GameOver => None,
            LineEnd::Throw => Some("solve-line-throw"),
            LineEnd::Repeats => Some("solve-line-repeats"),
            LineEnd::CutShort => Some("solve-line-cut"),
        };
        let turns = line.turns.iter().enumerate().map(turn).chain(end.map(|id| tr!(words.language, id)));
        let rows = pack_lines(turns, "  ", WIDTH - 2).into_iter().map(|row| format!("  {row}"));
        std::iter::once(tr!(words.language, "solve-line")).chain(rows).collect()
    }

    fn value(&self, value: Option<Value>) -> String {
        match value {
            Some(Value::Win(distance)) => self.counted("solve-value-win", distance as usize, ""),
            Some(Value::Loss(distance)) => self.counted("solve-value-loss", distance as usize, ""),
            Some(Value::Draw) => tr!(self.words.language, "solve-value-draw"),
            Some(Value::Chances(chances)) => self.chances(chances),
            None => tr!(self.words.language, "solve-value-unknown"),
        }
    }

    /// Actions of equal value share a row.
    fn action_values(&self) -> Vec<String> {
        let words = self.words;
        let shown = self
            .answer
            .action_values
            .iter()
            .map(|&(it, value)| (self.value(value), words.game.show_action(it)));
        let shown = Vec::from_iter(shown);
        let row = |alike: &[(String, String)]| {
            let actions = Vec::from_iter(alike.iter().map(|(_, action)| action.as_str())).join(" ");
            wrap(&format!("{}: {actions}", alike[0].0), "  ", "    ")
        };
        let heading = shown.first().map(|_| tr!(words.language, "solve-values"));
        heading.into_iter().chain(shown.chunk_by(|one, other| one.0 == other.0).map(row)).collect()
    }

    fn positions(&self) -> Vec<String> {
        let (solution, words) = (self.answer.solution, self.words);
        let mut rows =
            vec![tr!(words.language, "solve-positions", positions = words.count(solution.positions()))];
        for (players, summary) in solution.sides().iter().zip(solution.summary().into_iter().flatten()) {
            rows.extend(self.side_summary(players, summary));
        }
        if let counts @ [_, ..] = &solution.omitted_counts()[..] {
            let counts = diagnostics::printable(&format!("`{}`", counts.join("`, `")));
            let note = tr!(words.language, "solve-omitted-counts", counts = counts);
            rows.push(wrap(&note, "  ", "  "));
        }
        rows
    }

    fn side_summary(&self, players: &[Player], summary: SideSummary) -> Vec<String> {
        let (SideSummary { won, drawn, lost, longest_win }, words) = (summary, self.words);
        let total = won + drawn + lost;
        if total == 0 {
            return Vec::new();
        }
        let share =
            |count| format!("{} ({})", words.count(count), self.percent(count as f64 / total as f64, 1));
        let (who, [won, drawn, lost]) = (self.names(players), [won, drawn, lost].map(share));
        let totals = tr!(words.language, "solve-totals", player = who, won = won, drawn = drawn, lost = lost);
        let mut rows = vec![wrap(&totals, "  ", "    ")];
        if let Some(longest) = longest_win {
            // The position stays on one line, so that it can be copied.
            let position = position_text(self.answer.solution, longest.position).unwrap_or_default();
            rows.push(format!(
                "    {}",
                self.counted("solve-longest-win", longest.distance as usize, &position)
            ));
        }
        rows
    }
}
