//! Keeping users' text from steering a terminal.

use std::io::{self, Write};

/// Writes control characters as `\u001b` and the like, which is also how JSON spells them. Line ends and tabs
/// pass as they are.
pub struct Escaping<W> {
    inner: W,
    /// Whether the last byte was the first of the two that make up a character from U+0080 to U+00BF.
    holds_lead: bool,
}

const LEAD: u8 = 0xC2;

impl<W> Escaping<W> {
    pub fn new(inner: W) -> Self {
        Self { inner, holds_lead: false }
    }
}

impl<W: Write> Write for Escaping<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut safe = Vec::with_capacity(bytes.len());
        for &byte in bytes {
            match (std::mem::take(&mut self.holds_lead), byte) {
                (true, 0x80..=0x9F) | (false, 0..=8 | 0x0B..=0x1F | 0x7F) => write!(safe, "\\u{byte:04x}")?,
                (true, _) => safe.extend([LEAD, byte]),
                (false, LEAD) => self.holds_lead = true,
                (false, _) => safe.push(byte),
            }
        }
        self.inner.write_all(&safe)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_stay_text_wherever_a_write_ends() {
        let text = "\u{1b}[2J\u{9b}31m\r\u{7}±5 °C\tForêt 🌩\n";
        for length in 1..=text.len() {
            let mut terminal = Escaping::new(Vec::new());
            text.as_bytes().chunks(length).for_each(|chunk| terminal.write_all(chunk).unwrap());
            let shown = String::from_utf8(terminal.inner).unwrap();
            assert_eq!(shown, "\\u001b[2J\\u009b31m\\u000d\\u0007±5 °C\tForêt 🌩\n");
        }
    }
}
