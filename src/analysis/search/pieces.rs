//! Cutting text into words, numbers and marks.

use std::ops::Range;

/// A word in lower case, a number or a single mark, and where it stands in the text.
#[derive(Debug)]
pub struct Piece {
    pub text: String,
    pub span: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Letter,
    Digit,
    Mark,
    Space,
}

/// Only spaces, quotation marks and the hyphens or dots inside names are left out.
pub fn pieces(text: &str) -> Vec<Piece> {
    let characters: Vec<(usize, char)> = text.char_indices().collect();
    let character = |index: usize| characters.get(index).map_or(' ', |&(_, character)| character);
    let mut spans: Vec<Range<usize>> = Vec::new();
    let mut last_class = Class::Space;
    for (index, &(start, this)) in characters.iter().enumerate() {
        let class = class_of(index.checked_sub(1).map_or(' ', character), this, character(index + 1));
        let end = start + this.len_utf8();
        match (class, spans.last_mut()) {
            (Class::Space, _) => {}
            (Class::Letter | Class::Digit, Some(span)) if class == last_class => span.end = end,
            _ => spans.push(start..end),
        }
        last_class = class;
    }
    // "Isn't", "isn’t" and "isnt" are one word.
    let piece = |span: Range<usize>| Piece {
        text: text[span.clone()].to_lowercase().replace(['\'', '’'], ""),
        span,
    };
    spans.into_iter().map(piece).collect()
}

fn class_of(before: char, this: char, after: char) -> Class {
    let is_inside_word = before.is_alphabetic() && after.is_alphabetic();
    match this {
        '0'..='9' => Class::Digit,
        '.' if after.is_ascii_digit() && before != '.' => Class::Digit,
        ',' if before.is_ascii_digit() && after.is_ascii_digit() => Class::Digit,
        '\'' | '’' if is_inside_word => Class::Letter,
        '.' | '_' if is_inside_word => Class::Space,
        '-' | '‐' | '‑' if before.is_alphanumeric() && after.is_alphabetic() => Class::Space,
        '!' if before.is_alphanumeric() && after.is_whitespace() => Class::Space,
        // After a number these would be feet or inches.
        '"' | '“' | '”' | '\'' | '‘' | '’' if !before.is_ascii_digit() => Class::Space,
        _ if this.is_whitespace() => Class::Space,
        _ if this.is_alphabetic() => Class::Letter,
        _ => Class::Mark,
    }
}
