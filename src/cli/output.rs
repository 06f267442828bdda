//! Writing results to standard output, and notices to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

use super::Failure;
use super::terminal::Escaping;
use crate::export::CsvStyle;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    Table,
    Json,
    /// With every digit
    Csv,
    /// CSV as the page saves it: no float tails, and a byte-order mark for Excel
    Spreadsheet,
}

impl Format {
    /// How a CSV is written in this format.
    pub fn style(self) -> CsvStyle {
        if self == Self::Spreadsheet { CsvStyle::Spreadsheet } else { CsvStyle::Exact }
    }
}

/// Lends out standard output. Unlike `print!`, this doesn't panic when the reader goes away. A file or a pipe
/// gets the bytes as they are, and a terminal gets no control characters.
pub fn stream(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let stdout = io::stdout().lock();
    let sink: Box<dyn Write> =
        if stdout.is_terminal() { Box::new(Escaping::new(stdout)) } else { Box::new(stdout) };
    let mut output = BufWriter::new(sink);
    write(&mut output)?;
    Ok(output.flush()?)
}

pub fn print(bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
    stream(|output| output.write_all(bytes.as_ref()))
}

/// Writes a line to standard error. Unlike `eprintln!`, this doesn't panic when nobody is listening:
/// a lost notice must not cost the result or the exit status.
pub fn notify(line: impl Display) {
    let _ = Escaping::new(io::stderr().lock()).write_all(format!("{line}\n").as_bytes());
}

pub fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    stream(|output| {
        serde_json::to_writer_pretty(&mut *output, value)?;
        writeln!(output)
    })
}

/// The names of a table's columns.
pub trait Header: IntoIterator<Item: ToString> {}

impl<T: IntoIterator<Item: ToString>> Header for T {}

pub fn print_table(header: impl Header, rows: impl IntoIterator<Item = Vec<String>>) -> Result<(), Failure> {
    print(table(header, rows))
}

/// Prints a table that is too long to hold. Its rows are made twice: to measure the columns, and to fill them.
pub fn print_long_table(
    header: impl Header,
    rows: impl Iterator<Item = Vec<String>> + Clone,
) -> Result<(), Failure> {
    stream(|output| lines(header, rows).try_for_each(|line| output.write_all(line.as_bytes())))
}

/// Lays rows out in columns: the first to the left, and the figures to the right.
pub fn table(header: impl Header, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    lines(header, Vec::from_iter(rows).into_iter()).collect()
}

fn lines(
    header: impl Header,
    rows: impl Iterator<Item = Vec<String>> + Clone,
) -> impl Iterator<Item = String> {
    let header: Vec<String> = header.into_iter().map(|name| name.to_string()).collect();
    let rows = std::iter::once(header).chain(rows);
    let mut widths = Vec::new();
    for row in rows.clone() {
        widths.resize(widths.len().max(row.len()), 0);
        for (width, cell) in widths.iter_mut().zip(&row) {
            *width = cell.chars().count().max(*width);
        }
    }
    rows.map(move |row| {
        let pad = |(column, (cell, &width)): (usize, (&String, &usize))| match column {
            0 => format!("{cell:<width$}"),
            _ => format!("  {cell:>width$}"),
        };
        let line: String = row.iter().zip(&widths).enumerate().map(pad).collect();
        format!("{}\n", line.trim_end())
    })
}

/// It is no failure that a reader such as `head` has seen enough.
pub fn unless_reader_left(result: Result<(), Failure>) -> Result<(), Failure> {
    match result {
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}
