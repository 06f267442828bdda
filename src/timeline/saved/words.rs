//! A state's text: `name=value` words in a fixed order, each ended by a space, and then `end`.
//!
//! A fraction is `x` and the sixteen hexadecimal digits of its bits, which every language reads back exactly.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::SplitTerminator;

use crate::param::Key;
use crate::random::Random;
use crate::timeline::ClockError;

const END: &str = "end";

#[derive(Default)]
pub struct Writer(String);

impl Writer {
    /// A key, or a whole number.
    pub fn word(&mut self, name: &str, value: impl Display) {
        self.0 += &format!("{name}={value} ");
    }

    pub fn number(&mut self, name: &str, value: f64) {
        self.word(name, format_args!("x{:016x}", value.to_bits()));
    }

    pub fn luck(&mut self, name: &str, random: &Random) {
        random.state().iter().for_each(|word| self.word(name, word));
    }

    pub fn finish(self) -> String {
        self.0 + END
    }
}

pub struct Reader<'a> {
    words: SplitTerminator<'a, char>,
    /// What follows the last whole word.
    rest: &'a str,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        let (whole, rest) = text.split_at(text.rfind(' ').map_or(0, |space| space + 1));
        Self { words: whole.split_terminator(' '), rest }
    }

    /// The next word's value, as some function reads it.
    pub fn word<T>(
        &mut self,
        field: &'static str,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, ClockError> {
        let word = self.words.next().ok_or(ClockError::SaveIsCutShort { field })?;
        let value = word.strip_prefix(field).and_then(|rest| rest.strip_prefix('='));
        value.and_then(read).ok_or(ClockError::SaveIsDamaged { field })
    }

    pub fn whole(&mut self, field: &'static str, range: RangeInclusive<u32>) -> Result<u32, ClockError> {
        self.word(field, |text| text.parse().ok().filter(|number| range.contains(number)))
    }

    pub fn number(&mut self, field: &'static str, range: RangeInclusive<f64>) -> Result<f64, ClockError> {
        self.word(field, |text| {
            let digits = text.strip_prefix('x').filter(|digits| digits.len() == 16)?;
            Some(f64::from_bits(u64::from_str_radix(digits, 16).ok()?))
                .filter(|number| range.contains(number))
        })
    }

    pub fn key(&mut self, field: &'static str) -> Result<Key, ClockError> {
        self.word(field, Key::parse)
    }

    /// None if the word is empty.
    pub fn key_if_any(&mut self, field: &'static str) -> Result<Option<Key>, ClockError> {
        self.word(field, |text| if text.is_empty() { Some(None) } else { Key::parse(text).map(Some) })
    }

    pub fn luck(&mut self, field: &'static str) -> Result<Random, ClockError> {
        let mut state = [0; 4];
        for word in &mut state {
            *word = self.whole(field, 0..=u32::MAX)?;
        }
        // A generator never comes to four zeros, and would never leave them.
        if state == [0; 4] { Err(ClockError::SaveIsDamaged { field }) } else { Ok(Random::from_state(state)) }
    }

    pub fn finish(mut self) -> Result<(), ClockError> {
        match self.words.next() {
            None if self.rest == END => Ok(()),
            None if END.starts_with(self.rest) => Err(ClockError::SaveIsCutShort { field: END }),
            _ => Err(ClockError::SaveIsDamaged { field: END }),
        }
    }
}
