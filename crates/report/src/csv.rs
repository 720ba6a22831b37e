//! The report as CSV, with one figure on each line.

use crate::PlaytestReport;
use crate::variant::one_line;

const COLUMNS: [&str; 9] =
    ["variant", "label", "section", "subject", "figure", "value", "low", "high", "games"];

/// Without it, Excel reads a file in the system's code page, and accents are lost.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    /// For programs: commas, and a decimal point.
    Plain,
    /// As Excel expects where a comma is the decimal sign: semicolons, and CRLF.
    Excel,
}

impl Dialect {
    fn number(self, number: f64) -> String {
        match self {
            Dialect::Plain => number.to_string(),
            Dialect::Excel => number.to_string().replace('.', ","),
        }
    }

    /// A spreadsheet runs what begins like a formula, unless an apostrophe comes first. One that is set to the
    /// other dialect also begins a cell after that dialect's delimiter. Excel reads a name like `1-2` as a date.
    fn text(self, name: &str) -> String {
        let is_misread =
            |first: char| "=+-@".contains(first) || self == Dialect::Excel && first.is_ascii_digit();
        let guard = |part: &str| match part.trim_start_matches([' ', '\t', '"']).starts_with(is_misread) {
            true => format!("'{part}"),
            false => part.to_owned(),
        };
        let other_delimiter = if self == Dialect::Plain { ";" } else { "," };
        one_line(name).split(other_delimiter).map(guard).collect::<Vec<_>>().join(other_delimiter)
    }

    fn writer(self) -> csv::Writer<Vec<u8>> {
        match self {
            Dialect::Plain => csv::Writer::from_writer(Vec::new()),
            Dialect::Excel => csv::WriterBuilder::new()
                .delimiter(b';')
                .terminator(csv::Terminator::CRLF)
                .from_writer(BYTE_ORDER_MARK.into()),
        }
    }
}

/// Whether a file has the heading and the columns that [`PlaytestReport::excel_csv`] writes, and no others.
pub fn is_excel_csv(text: &str) -> bool {
    let mut reader = csv::ReaderBuilder::new().delimiter(b';').from_reader(text.as_bytes());
    reader.headers().is_ok_and(|heading| *heading == COLUMNS[..]) && reader.records().all(|row| row.is_ok())
}

impl PlaytestReport<'_> {
    pub fn csv(&self) -> String {
        self.csv_in(Dialect::Plain)
    }

    /// The same lines, for an Excel that is set to Slovak or another language with a decimal comma.
    pub fn excel_csv(&self) -> String {
        self.csv_in(Dialect::Excel)
    }

    fn csv_in(&self, dialect: Dialect) -> String {
        let (mut sections, mut records) = (self.sections(), vec![COLUMNS.map(String::from)]);
        sections.extend(self.skill.iter().flat_map(|skill| skill.sections()));
        for (index, variant) in self.variants.iter().enumerate() {
            for (section, row) in sections.iter().flat_map(|it| it.rows.iter().map(|row| (it.key, row))) {
                let Some(figure) = row.cells[index] else { continue };
                let results = variant.results;
                let games =
                    if section == "paragraphs" { results.paragraph_stats.games } else { row.games[index] };
                records.push([
                    variant.letter.clone(),
                    dialect.text(&variant.label),
                    section.into(),
                    dialect.text(&row.subject),
                    row.key.clone(),
                    dialect.number(figure.value),
                    figure.interval.map_or(String::new(), |ends| dialect.number(ends.0)),
                    figure.interval.map_or(String::new(), |ends| dialect.number(ends.1)),
                    games.to_string(),
                ]);
            }
        }
        let mut writer = dialect.writer();
        for record in records {
            writer.write_record(record).expect("records of one length can be written to memory");
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }
}
