//! The key of an item in a list, by which paths, links, locks and targets find it.

use std::fmt;
use std::ops::Deref;

use arrayvec::ArrayString;

use super::merge::Merged;
use super::{Input, Merge, ParamError, Parameter, Text, Value};

/// A lower-case letter, then letters and digits. It is held in place, so that what holds one can be `Copy`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(transparent)]
pub struct Key(ArrayString<{ Key::LONGEST }>);

impl Key {
    /// The most characters.
    pub const LONGEST: usize = 32;

    /// The rule for text that names an item by its key.
    pub const REFERENCE: Text = Text { longest: Self::LONGEST };

    /// The key, if the text is one.
    pub fn parse(text: &str) -> Option<Self> {
        let is_key = text.starts_with(|first: char| first.is_ascii_lowercase())
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        ArrayString::from(text).ok().filter(|_| is_key).map(Self)
    }

    pub(super) fn read(input: &Input, merge: &Merge) -> Result<Self, ParamError> {
        let key = if let Input::Text(text) = input { Self::parse(text) } else { None };
        let form = || format!("a lower-case letter and then letters and digits, {} at most", Self::LONGEST);
        key.ok_or_else(|| merge.expected(&form(), input))
    }

    /// A key written in the source.
    ///
    /// # Panics
    /// If the text is no key.
    pub fn new(text: &str) -> Self {
        Self::parse(text).expect("a key in the source is well formed")
    }

    /// A key for something new: "Back wall" gives `backWall`, or `backWall2` if that is taken. A name with no
    /// Latin letter gives the fallback.
    pub fn from_name(name: &str, fallback: &str, is_taken: impl Fn(&str) -> bool) -> Self {
        const ROOM_FOR_A_NUMBER: usize = 3;
        let mut stem = String::new();
        for word in without_accents(name).split(|mark: char| !mark.is_alphanumeric()) {
            let mut letters = word.chars().filter(char::is_ascii_alphanumeric);
            if stem.is_empty() {
                stem.extend(letters.find(char::is_ascii_alphabetic).map(|first| first.to_ascii_lowercase()));
            } else {
                stem.extend(letters.next().map(|first| first.to_ascii_uppercase()));
            }
            stem.extend(letters.map(|letter| letter.to_ascii_lowercase()));
        }
        stem.truncate(Self::LONGEST - ROOM_FOR_A_NUMBER);
        let mut key = if stem.is_empty() { fallback.to_owned() } else { stem };
        let stem: String = key.chars().take(Self::LONGEST - ROOM_FOR_A_NUMBER).collect();
        let mut number = 1;
        while is_taken(&key) {
            number += 1;
            key = format!("{stem}{number}");
        }
        Self::new(&key)
    }

    /// Whether some text names this key, in any letter case.
    pub fn is(&self, text: &str) -> bool {
        super::same_key(self, text)
    }
}

/// A name in lower case, with the plain letters that stand for those of Europe's other Latin alphabets.
fn without_accents(name: &str) -> String {
    const PLAIN: &str = "aàáâãäåāăą cçćĉċč dďđð eèéêëēĕėęě gĝğġģ hĥħ iìíîïĩīĭįı jĵ kķ lĺļľŀł nñńņň oòóôõöøōŏő rŕŗř \
                         sśŝşšș tţťŧț uùúûüũūŭůűų wŵ yýÿŷ zźżž aeæ oeœ ssß thþ";
    let mut plain = String::new();
    for letter in name.to_lowercase().chars() {
        match PLAIN.split(' ').find(|row| !letter.is_ascii() && row.contains(letter)) {
            Some(row) => plain.extend(row.chars().take_while(char::is_ascii)),
            // An accent may also follow its letter, as a mark of its own.
            None => plain.extend(Some(letter).filter(|mark| !('\u{300}'..='\u{36f}').contains(mark))),
        }
    }
    plain
}

impl Deref for Key {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Parameter for Key {
    type Rule = ();

    fn describe(&self, (): &()) -> Value {
        Value::Text((**self).to_owned(), Self::REFERENCE)
    }

    fn merge(&mut self, (): &(), input: &Input, merge: &mut Merge) -> Merged {
        *self = Self::read(input, merge)?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_made_from_any_name() {
        let key = |name: &str| Key::from_name(name, "kind", |key| ["eye", "eye2"].contains(&key)).to_string();
        assert_eq!(key("Back wall"), "backWall");
        assert_eq!(key(" 2nd EYE-wall!"), "ndEyeWall");
        assert_eq!(key("Eye"), "eye3");
        assert_eq!(["Température", "Tempe\u{301}rature"].map(key), ["temperature"; 2]);
        assert_eq!(key("Große Böe Œil"), "grosseBoeOeil");
        assert_eq!(key("嵐 🌩"), "kind");
        let longest = "k".repeat(Key::LONGEST);
        assert!(Key::from_name("", &longest, |key| key == longest).ends_with("k2"));
        assert_eq!(key(&"long ".repeat(20)).len(), 29);
    }
}
