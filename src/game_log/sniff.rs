//! Telling a log from a tuning or a link, where no file name says which it is.

/// Enough for a log's titles, its header and a row.
const OPENING_BYTES: usize = 64_000;

/// Whether some text opens as a table does: with a line of words, and later a line with two numbers or more.
/// The page asks this of whatever is pasted, so it needs none of the reader's code.
pub fn looks_like_a_log(bytes: &[u8]) -> bool {
    // Without its zeros, UTF-16 reads well enough for this.
    let opening: Vec<u8> = bytes.iter().take(OPENING_BYTES).copied().filter(|&byte| byte != 0).collect();
    let opening = String::from_utf8_lossy(&opening);
    // A message with one of our links in it may have a line of figures too.
    if opening.contains("&end") {
        return false;
    }
    // No brace comes before a table's first row, and one comes before any number of a tuning.
    let mut lines = opening.split(['\n', '\r']).take_while(|line| !line.contains('{'));
    lines.any(|line| line.contains(char::is_alphabetic)) && lines.any(is_row_of_numbers)
}

fn is_row_of_numbers(line: &str) -> bool {
    let cells = line.split([',', ';', '\t', '|', ' ', '"']).filter(|cell| !cell.is_empty());
    let (numbers, words): (Vec<_>, Vec<_>) = cells.partition(|cell| cell.parse::<f64>().is_ok());
    numbers.len() >= words.len().max(2)
}
