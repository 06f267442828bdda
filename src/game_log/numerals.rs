//! Numbers as logs and spreadsheets write them, and how much their rounding may hide.

use std::borrow::Cow;

/// Which of the point and the comma begins a file's fractions. The other may group thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// What a cell shows of its file's mark. `1,234` and `12` show nothing.
    pub fn shown_by(cell: &str) -> Option<Self> {
        let readings = [Self::Point, Self::Comma].map(|mark| mark.read(cell).is_some());
        match readings {
            [true, false] => Some(Self::Point),
            [false, true] => Some(Self::Comma),
            _ => None,
        }
    }

    /// A cell's number, and the digits that it was written with.
    pub fn read(self, cell: &str) -> Option<(f64, Digits)> {
        let is_plain =
            self == Self::Point && cell.bytes().all(|byte| byte.is_ascii_graphic() && !b",'".contains(&byte));
        let text = if is_plain { Cow::Borrowed(cell) } else { Cow::Owned(self.made_plain(cell)?) };
        let number = text.parse::<f64>().ok().filter(|number| number.is_finite())?;
        Some((number, Digits::of(&text)))
    }

    fn made_plain(self, cell: &str) -> Option<String> {
        let (mark, grouping) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let cell = cell.replace('−', "-");
        let (whole, fraction) = cell.split_once(mark).unwrap_or((&cell, ""));
        let groups: Vec<&str> = whole.split([grouping, ' ', '\'', '’', '\u{a0}', '\u{202f}']).collect();
        let first = groups[0].trim_start_matches(['-', '+']);
        let is_grouped = (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
        let point = if fraction.is_empty() { "" } else { "." };
        (groups.len() == 1 || is_grouped).then(|| format!("{}{point}{fraction}", groups.concat()))
    }
}

/// Whether a cell is a number with one mark or the other.
pub fn is_numeral(cell: &str) -> bool {
    [DecimalMark::Point, DecimalMark::Comma].iter().any(|mark| mark.read(cell.trim()).is_some())
}

/// Whether a cell is how some language prints NaN or infinity, such as `-nan(ind)`, `Infinity` or `1.#QNAN0`.
pub fn is_failed_number(cell: &str) -> bool {
    let word = cell.trim_start_matches(['-', '−', '+']).to_lowercase();
    ["nan", "inf", "infinity", "∞"].contains(&&*word)
        || ["nan(", "1.#", "1,#"].iter().any(|start| word.starts_with(start))
}

/// The most decimals, and the most significant digits, among some numbers. A writer keeps to one or the other,
/// and may drop zeros at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digits {
    pub decimals: i32,
    pub significant: i32,
}

impl Digits {
    fn of(text: &str) -> Self {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let decimals = mantissa.split_once('.').map_or(0, |(_, fraction)| fraction.len() as i32);
        let significant =
            mantissa.bytes().filter(u8::is_ascii_digit).skip_while(|&digit| digit == b'0').count();
        Self {
            decimals: decimals.saturating_sub(exponent.parse().unwrap_or(0)),
            significant: significant as i32,
        }
    }

    /// The finer of two.
    pub fn max(self, other: Self) -> Self {
        Self {
            decimals: self.decimals.max(other.decimals),
            significant: self.significant.max(other.significant),
        }
    }

    /// How far from the truth a number with these digits may be. It may also have been a 32-bit float.
    pub fn rounding(self, value: f64) -> f64 {
        let by_significance = libm::log10(value.abs()).floor() + 1.0 - f64::from(self.significant);
        0.5 * libm::exp10(by_significance.max(-f64::from(self.decimals))) + 2e-7 * value.abs() + 1e-9
    }
}
