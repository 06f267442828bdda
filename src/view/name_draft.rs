//! A name that is being typed.

/// What a name's field holds beyond the tuning. A name is written at each pause, and not at each letter.
#[derive(Default)]
pub struct NameDraft {
    /// None while nobody is typing.
    pub text: Option<String>,
    /// Whether the text has changed since it was last written.
    pub is_due: bool,
}

impl NameDraft {
    /// The draft after a keystroke.
    pub fn typed(text: String) -> Self {
        Self { text: Some(text), is_due: true }
    }

    /// The text to write now, which is given only once.
    pub fn take_due(&mut self) -> Option<String> {
        self.text.clone().filter(|_| std::mem::take(&mut self.is_due))
    }

    /// Ends the typing, and says whether it has left no name.
    pub fn finish(&mut self) -> bool {
        std::mem::take(self).text.is_some_and(|text| text.trim().is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_written_once_and_a_blank_one_is_reported_once() {
        let mut draft = NameDraft::typed(" ".to_owned());
        assert_eq!([draft.take_due(), draft.take_due()], [Some(" ".to_owned()), None]);
        assert_eq!([draft.finish(), draft.finish()], [true, false]);
    }
}
