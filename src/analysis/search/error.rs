//! Why a phrase was refused.

use std::ops::Range;

use crate::param::quoted;

/// The words at which a phrase was refused, and what to write instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {problem}", quoted(.word))]
pub struct PhraseError {
    /// The word, or the few words, as they were typed.
    pub word: String,
    /// The rest of a sentence that begins with them, and a suggestion.
    pub problem: String,
    /// The whole phrase as it was most likely meant, where there is one to offer.
    pub correction: Option<String>,
}

impl PhraseError {
    pub(in crate::analysis) fn new(phrase: &str, span: Range<usize>, problem: impl Into<String>) -> Self {
        Self { word: phrase[span].to_owned(), problem: problem.into(), correction: None }
    }

    /// Offers the phrase with a part of it replaced.
    pub(in crate::analysis) fn offering(self, phrase: &str, span: Range<usize>, replacement: &str) -> Self {
        Self { correction: Some([&phrase[..span.start], replacement, &phrase[span.end..]].concat()), ..self }
    }
}
