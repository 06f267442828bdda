//! Writing CSV, and keeping users' text as text in spreadsheets and file names.

use std::io::{self, Write};

use crate::notation::{plain, tidy};

/// Who a CSV is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CsvStyle {
    /// Programs: every digit is kept.
    Exact,
    /// People: numbers have no float tails, and a byte-order mark tells Excel that the text is UTF-8.
    Spreadsheet,
}

impl CsvStyle {
    /// What comes before the header.
    pub fn opening(self) -> &'static [u8] {
        if self == Self::Spreadsheet { "\u{feff}".as_bytes() } else { b"" }
    }

    /// A number as a cell.
    pub fn number(self, value: f64) -> String {
        match self {
            Self::Spreadsheet if value.fract() != 0.0 => tidy(value).to_string(),
            _ => plain(value),
        }
    }

    /// Writes rows as they come.
    pub fn write(
        self,
        header: &[&str],
        rows: impl IntoIterator<Item = Vec<String>>,
        mut output: impl Write,
    ) -> io::Result<()> {
        output.write_all(self.opening())?;
        let mut writer = csv::Writer::from_writer(output);
        writer.write_record(header).map_err(io_cause)?;
        rows.into_iter().try_for_each(|row| writer.write_record(row)).map_err(io_cause)?;
        writer.flush()
    }

    /// Writes rows into memory.
    pub fn table(self, header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
        in_memory(|bytes| self.write(header, rows, bytes))
    }
}

/// Rows as CSV for a program.
pub fn csv_table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    CsvStyle::Exact.table(header, rows)
}

/// The bytes of a table that is made to be streamed.
pub(super) fn in_memory(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("memory can be written to, and every row is as long as the header");
    bytes
}

/// The csv crate's own conversion hides the kind of error, and with it a reader that has seen enough.
pub(super) fn io_cause(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(inner) => io::Error::new(inner.kind(), error),
        _ => error.into(),
    }
}

/// A user's text as a cell that no spreadsheet takes for a formula.
pub fn csv_cell(text: &str) -> String {
    let risky = text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if risky { format!("'{text}") } else { text.to_owned() }
}

/// A tuning's name as the start of a file name that every system accepts.
pub fn file_stem(name: &str) -> String {
    let words = name.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(48).collect();
    // The prefix also keeps clear of the names that Windows reserves, such as "con".
    format!("stormbook-{stem}").trim_end_matches('-').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        assert_eq!(csv_cell(" =SUM(1)"), "' =SUM(1)");
        assert_eq!(csv_cell("Lakeshore"), "Lakeshore");
        assert_eq!(file_stem("../<b>Tempête</b> 嵐 🌩"), "stormbook-b-tempête-b-嵐");
        assert_eq!(file_stem("?"), "stormbook");
    }
}
