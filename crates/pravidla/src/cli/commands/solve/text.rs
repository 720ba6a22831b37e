//! A solved game for people.

use interpreter::{Player, Stage};
use notation::Notation;
use render::{WIDTH, Words, capital, pack_lines, wrap};
use solver::{Chances, LineEnd, SideSummary, Value};

use super::{Answer, position_text};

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
        Vec::from_iter(players.iter().map(|&player| self.words.player(player)))
            .join(self.words.pick(" and ", " a "))
    }

    /// The side of the player to act, and the other.
    fn sides(&self) -> [&[Player]; 2] {
        let [first, second] = self.answer.solution.sides();
        if first.contains(&self.answer.player) { [first, second] } else { [second, first] }
    }

    /// Turns, as they follow "in" and "po".
    fn turns(&self, count: usize) -> String {
        let [one, many] = self.words.pick(["turn", "turns"], ["ťahu", "ťahoch"]);
        format!("{} {}", self.words.count(count), if count == 1 { one } else { many })
    }

    fn actions(&self, count: u32) -> String {
        let [one, many] = self.words.pick(["action", "actions"], ["akcii", "akciách"]);
        format!("{} {}", self.words.count(count as usize), if count == 1 { one } else { many })
    }

    fn outcome(&self) -> String {
        let (Answer { solution, player, value, line, .. }, words) = (self.answer, self.words);
        if solution.start().to_act().is_none() {
            return words.result(solution.start().places());
        }
        let (who, [own, other]) = (words.player(*player), self.sides());
        let after = format!("{} {}", words.pick("in", "po"), self.turns(line.turns.len()));
        let wins = |side: &[Player]| {
            let verb =
                if side.len() == 1 { words.pick("wins", "vyhrá") } else { words.pick("win", "vyhrajú") };
            format!("{} {verb} {after}", self.names(side))
        };
        let result = match *value {
            Value::Win(_) => wins(own),
            Value::Loss(_) if other.is_empty() => {
                format!("{} {} {after}", self.names(own), words.pick("loses", "prehrá"))
            }
            Value::Loss(_) => wins(other),
            Value::Draw if other.is_empty() => {
                words.pick("the game never ends", "sa hra nikdy neskončí").into()
            }
            Value::Draw => words.pick("the game is a draw", "je to remíza").into(),
            Value::Chances(chances) => {
                format!("{}: {}", words.pick("the chances are", "sú šance"), self.chances(chances))
            }
        };
        let status = match solution.start().stage() {
            Stage::Throw => words.pick(format!("{who} to throw"), format!("hádže {who}")),
            _ => words.pick(format!("{who} to play"), format!("na ťahu je {who}")),
        };
        wrap(
            &format!("{}. {} {result}.", capital(&status), words.pick("With best play", "Pri najlepšej hre")),
            "",
            "",
        )
    }

    fn percent(&self, share: f64, decimals: usize) -> String {
        let shown = format!("{:.decimals$}", 100.0 * share);
        self.words.pick(format!("{shown}%"), format!("{}\u{a0}%", shown.replace('.', ",")))
    }

    fn chances(&self, chances: Chances) -> String {
        let (words, [own, other]) = (self.words, self.sides());
        let [own, other] = match other {
            [] => words.pick(["a win", "a loss"], ["výhra", "prehra"]).map(String::from),
            _ => [own, other].map(|side| self.names(side)),
        };
        let draw = words.pick("a draw or endless play", "remíza alebo nekonečná hra").to_owned();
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
            LineEnd::Throw => Some(words.pick("and then a throw", "a potom hod")),
            LineEnd::Repeats => Some(words.pick("and a position repeats", "a pozícia sa opakuje")),
            LineEnd::CutShort => Some(words.pick("and so on", "a tak ďalej")),
        };
        let turns = line.turns.iter().enumerate().map(turn).chain(end.map(String::from));
        let rows = pack_lines(turns, "  ", WIDTH - 2).into_iter().map(|row| format!("  {row}"));
        std::iter::once(words.pick("A best line:", "Najlepší postup:").into()).chain(rows).collect()
    }

    fn value(&self, value: Option<Value>) -> String {
        let pick = |english, slovak| self.words.pick(english, slovak);
        match value {
            Some(Value::Win(distance)) => {
                format!("{} {}", pick("a win in", "výhra po"), self.actions(distance))
            }
            Some(Value::Loss(distance)) => {
                format!("{} {}", pick("a loss in", "prehra po"), self.actions(distance))
            }
            Some(Value::Draw) => pick("a draw", "remíza").into(),
            Some(Value::Chances(chances)) => self.chances(chances),
            None => {
                pick("not known, because of a draw by count", "nevedno, pre remízu podľa počítadla").into()
            }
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
        let heading = shown
            .first()
            .map(|_| words.pick("What each action leads to:", "Kam vedú jednotlivé akcie:").into());
        heading.into_iter().chain(shown.chunk_by(|one, other| one.0 == other.0).map(row)).collect()
    }

    fn positions(&self) -> Vec<String> {
        let (solution, words) = (self.answer.solution, self.words);
        let heading = words.pick("Positions that can be reached", "Dosiahnuteľné pozície");
        let mut rows = vec![format!("{heading}: {}", words.count(solution.positions()))];
        for (players, summary) in solution.sides().iter().zip(solution.summary().into_iter().flatten()) {
            rows.extend(self.side_summary(players, summary));
        }
        if let counts @ [_, ..] = &solution.omitted_counts()[..] {
            let counts = diagnostics::printable(&format!("`{}`", counts.join("`, `")));
            let note = words.pick(
                format!("These totals leave out the draws by {counts}. The result and the values of the actions allow for them."),
                format!("Tieto súčty nerátajú s remízami podľa {counts}. Výsledok a hodnoty akcií s nimi rátajú."),
            );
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
        let totals = words.pick(
            format!("{who} to play: won {won}, drawn {drawn}, lost {lost}"),
            format!("na ťahu {who}: vyhrané {won}, remízové {drawn}, prehrané {lost}"),
        );
        let mut rows = vec![wrap(&totals, "  ", "    ")];
        if let Some(longest) = longest_win {
            let after = self.actions(longest.distance);
            // The position stays on one line, so that it can be copied.
            let position = position_text(self.answer.solution, longest.position).unwrap_or_default();
            rows.push(words.pick(
                format!("    the longest win, in {after}: {position}"),
                format!("    najdlhšia výhra, po {after}: {position}"),
            ));
        }
        rows
    }
}
