//! Numbers as people type them.

/// Why some text is no number. The words follow the name of the field.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NumberError {
    /// It isn't one in any locale.
    #[error("must be a number")]
    NotANumber,
    /// The separator could mark thousands or decimals.
    #[error("is ambiguous: write {thousands} or {decimal}")]
    Ambiguous {
        /// The value if it marks thousands.
        thousands: f64,
        /// The value if it marks decimals.
        decimal: f64,
    },
}

/// Reads a number typed in any locale: `0,25`, `−0.4`, ` .5 `, `1e-2`, `1 000 000`, `1.234,5`.
///
/// `fits` says whether the field could hold a value. It settles `1,000` when only one reading fits.
pub fn parse_number(text: &str, fits: &dyn Fn(f64) -> bool) -> Result<f64, NumberError> {
    let text: String = text.trim().chars().map(to_ascii).collect();
    let read = |text: &str| crate::notation::decimal(text).ok_or(NumberError::NotANumber);
    let separators: Vec<(usize, &str)> = text.match_indices([',', '.', ' ']).collect();
    let Some(&(position, last)) = separators.last() else {
        return read(&text);
    };
    let first = separators[0].1;
    let (before, after) = (&text[..position], &text[position + 1..]);
    match (separators.len(), last) {
        (1, ".") => read(&text),
        (1, ",") => {
            let decimal = read(&format!("{before}.{after}"))?;
            match ungroup(&text, ",").map(|digits| read(&digits)) {
                Some(Ok(thousands)) if fits(thousands) => Err(NumberError::Ambiguous { thousands, decimal }),
                _ => Ok(decimal),
            }
        }
        _ if first == last => read(&ungroup(&text, last).ok_or(NumberError::NotANumber)?),
        (_, " ") => Err(NumberError::NotANumber),
        _ => read(&format!("{}.{after}", ungroup(before, first).ok_or(NumberError::NotANumber)?)),
    }
}

fn to_ascii(character: char) -> char {
    match character {
        '−' | '–' | '‐' => '-',
        '\u{a0}' | '\u{202f}' | '\u{2009}' | '\'' | '’' => ' ',
        // Japanese and Chinese keyboards type full-width forms of the same characters.
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        _ => character,
    }
}

/// The text without its separators, if they stand where thousands separators would.
fn ungroup(text: &str, separator: &str) -> Option<String> {
    let mut groups = text.trim_start_matches(['-', '+']).split(separator);
    let head = groups.next()?;
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let grouped = (1..=3).contains(&head.len())
        && digits(head)
        && !head.starts_with('0')
        && groups.all(|group| group.len() == 3 && digits(group));
    grouped.then(|| text.replace(separator, ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_meant() {
        for (text, meant) in [
            ("0,25", 0.25),
            ("-0,4", -0.4),
            ("−0.4", -0.4),
            (" .5 ", 0.5),
            ("1e-2", 0.01),
            ("0,125", 0.125),
            ("1,000,000", 1e6),
            ("1.000.000", 1e6),
            ("18 974", 18974.0),
            ("1.234,5", 1234.5),
            ("1,234.5", 1234.5),
            ("０．５", 0.5),
        ] {
            assert_eq!(parse_number(text, &|_| true), Ok(meant), "{text}");
        }
    }

    #[test]
    fn a_comma_is_ambiguous_only_where_thousands_fit() {
        let ambiguous = NumberError::Ambiguous { thousands: 1000.0, decimal: 1.0 };
        assert_eq!(parse_number("1,000", &|_| true), Err(ambiguous));
        assert_eq!(parse_number("1,250", &|value| value <= 10.0), Ok(1.25));
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["", "-", "NaN", "inf", "1e999", "1 2", "1,2,3", "0.5.", "1.5 000", "four"] {
            assert_eq!(parse_number(text, &|_| true), Err(NumberError::NotANumber), "{text}");
        }
    }
}
