//! The report as CSV, with one figure on each line.

use crate::PlaytestReport;
use crate::variant::one_line;

const COLUMNS: [&str; 9] =
    ["variant", "label", "section", "subject", "figure", "value", "low", "high", "games"];

/// A spreadsheet runs what begins like a formula, unless an apostrophe comes first. Where `;` parts the
/// columns, a cell can also begin after one of those.
fn escape_formula(name: &str) -> String {
    let guard = |part: &str| match part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
        true => format!("'{part}"),
        false => part.to_owned(),
    };
    one_line(name).split(';').map(guard).collect::<Vec<_>>().join(";")
}

impl PlaytestReport<'_> {
    pub fn csv(&self) -> String {
        let (sections, mut records) = (self.sections(), vec![COLUMNS.map(String::from)]);
        for (index, variant) in self.variants.iter().enumerate() {
            for (section, row) in sections.iter().flat_map(|it| it.rows.iter().map(|row| (it.key, row))) {
                let Some(figure) = row.cells[index] else { continue };
                let results = variant.results;
                let games =
                    if section == "paragraphs" { results.paragraph_stats.games } else { results.games() };
                records.push([
                    variant.letter.clone(),
                    escape_formula(&variant.label),
                    section.into(),
                    escape_formula(&row.subject),
                    row.key.clone(),
                    figure.value.to_string(),
                    figure.interval.map_or(String::new(), |ends| ends.0.to_string()),
                    figure.interval.map_or(String::new(), |ends| ends.1.to_string()),
                    games.to_string(),
                ]);
            }
        }
        let mut writer = csv::Writer::from_writer(Vec::new());
        for record in records {
            writer.write_record(record).expect("records of one length can be written to memory");
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }
}
