//! Writing results to standard output.

use std::io::{self, Write};

use super::Failure;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    Table,
    Json,
    Csv,
}

/// Unlike `print!`, this doesn't panic when the reader goes away.
pub fn print(bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
    Ok(io::stdout().lock().write_all(bytes.as_ref())?)
}

pub fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    print(serde_json::to_string_pretty(value).map_err(io::Error::from)? + "\n")
}

pub fn print_table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Result<(), Failure> {
    print(table(header, rows))
}

/// Lays rows out in columns: the first to the left, and the figures to the right.
pub fn table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let header: Vec<String> = header.iter().map(|&name| name.to_owned()).collect();
    let rows: Vec<Vec<String>> = std::iter::once(header).chain(rows).collect();
    let width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let mut text = String::new();
    for row in &rows {
        let pad = |(column, (cell, &width)): (usize, (&String, &usize))| match column {
            0 => format!("{cell:<width$}"),
            _ => format!("  {cell:>width$}"),
        };
        text += row.iter().zip(&widths).enumerate().map(pad).collect::<String>().trim_end();
        text.push('\n');
    }
    text
}

/// It is no failure that a reader such as `head` has seen enough.
pub fn unless_reader_left(result: Result<(), Failure>) -> Result<(), Failure> {
    match result {
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}
