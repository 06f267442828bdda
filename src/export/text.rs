//! Keeping users' text as text in spreadsheets and file names.

/// Writes rows as CSV.
pub fn csv_table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let header = header.iter().map(|&name| name.to_owned()).collect();
    for row in std::iter::once(header).chain(rows) {
        writer.write_record(row).expect("every row is as long as the header");
    }
    writer.into_inner().expect("memory can be written to")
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
