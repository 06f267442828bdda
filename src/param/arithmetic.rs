//! Sums and units in a number's field: `1/8`, `90/36`, `(3 + 4) × 0,5`, `36 s`.

use super::{NumberError, parse_number};
use crate::notation::{Unit, tidy};

/// Brackets go no deeper than this in anything that a person types.
const LONGEST: usize = 200;

/// Reads a number as [`parse_number`] does, or a sum of such numbers, with `unit` after it or not.
pub fn parse_typed(text: &str, unit: &str, fits: &dyn Fn(f64) -> bool) -> Result<f64, NumberError> {
    parse_sum(without_unit(text, unit).unwrap_or(text), fits)
}

pub(super) fn parse_sum(text: &str, fits: &dyn Fn(f64) -> bool) -> Result<f64, NumberError> {
    match parse_number(text, fits) {
        Err(NumberError::NotANumber) if text.len() <= LONGEST => {
            let value = sum(&text.replace(['−', '–'], "-").replace('×', "*").replace('÷', "/"))?;
            if value.is_finite() { Ok(tidy(value)) } else { Err(NumberError::NotANumber) }
        }
        plain => plain,
    }
}

/// The text before a unit, in any of its usual spellings. None if it doesn't end in that unit.
fn without_unit<'a>(text: &'a str, unit: &str) -> Option<&'a str> {
    let spellings: &[&str] = match Unit::named(unit) {
        Some(known) => known.spellings,
        _ if unit == "ticks" => &["ticks", "tick"],
        _ if unit.starts_with('×') => &["×", "x"],
        _ if unit.starts_with('%') => &[unit, "%"],
        _ => &[unit, unit.trim_start_matches(['±', ' '])],
    };
    let text = text.trim_end();
    let numbers = spellings.iter().filter(|spelling| !spelling.is_empty()).filter_map(|spelling| {
        let (number, ending) = text.split_at_checked(text.len().checked_sub(spelling.len())?)?;
        ending.eq_ignore_ascii_case(spelling).then_some(number)
    });
    // "Seconds" also ends in "s".
    numbers.min_by_key(|number| number.len())
}

fn sum(text: &str) -> Result<f64, NumberError> {
    let text = text.trim();
    match last_operator(text, ['+', '-']).or_else(|| last_operator(text, ['*', '/'])) {
        Some((at, operator)) => {
            let (left, right) = (sum(&text[..at])?, sum(&text[at + 1..])?);
            Ok(match operator {
                '+' => left + right,
                '-' => left - right,
                '*' => left * right,
                _ => left / right,
            })
        }
        None => {
            match (text.strip_prefix("-("), text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'))) {
                (Some(_), _) => Ok(-sum(&text[1..])?),
                (_, Some(inside)) => sum(inside),
                // Within a sum, 1,000 could be anything.
                _ => parse_number(text, &|_| true),
            }
        }
    }
}

/// The last of two operators that is outside all brackets, and is neither a sign nor part of an exponent.
fn last_operator(text: &str, operators: [char; 2]) -> Option<(usize, char)> {
    let mut depth = 0;
    text.char_indices().rev().find(|&(at, character)| {
        depth += i32::from(character == ')') - i32::from(character == '(');
        let follows_value =
            || text[..at].trim_end().ends_with(|last: char| last.is_numeric() || ").,".contains(last));
        depth == 0 && operators.contains(&character) && follows_value()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_and_units_are_read_as_meant() {
        for (text, unit, meant) in [
            ("1/8", "", 0.125),
            ("90 / 36", "", 2.5),
            ("0.1+0.2", "", 0.3),
            ("10-2-3", "", 5.0),
            ("2+3*4", "", 14.0),
            ("(2+3)×−0,4", "", -2.0),
            ("-(1+1)/4", "", -0.5),
            ("1e-2*3", "", 0.03),
            ("36 s", "seconds", 36.0),
            ("2*6 Minutes", "min", 12.0),
            ("1.5x", "×", 1.5),
            ("20°F", "± °F", 20.0),
            ("0.1 per tick", "per tick", 0.1),
        ] {
            assert_eq!(parse_typed(text, unit, &|_| true), Ok(meant), "{text}");
        }
    }

    #[test]
    fn what_is_half_typed_or_in_another_unit_is_refused() {
        for text in
            ["1/", "1/0", "(1+2", "1+2)", "*3", "()", "5 km", "5 s", "min", "1,000/2", &"(".repeat(100_000)]
        {
            assert!(parse_typed(text, "min", &|_| true).is_err(), "{text}");
        }
    }
}
