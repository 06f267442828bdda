//! Numbers as people read them.

/// A unit that people may type.
#[derive(Clone, Copy, Debug)]
pub struct Unit {
    /// The ways to write it that are plain anywhere, its symbol first.
    pub spellings: &'static [&'static str],
    /// The ways that are plain only where a value is known to be of this sort.
    pub in_context: &'static [&'static str],
    /// The symbol of the unit that such values are kept in.
    pub base: &'static str,
    /// How many of that unit it is.
    pub size: f64,
}

impl Unit {
    const fn new(spellings: &'static [&'static str], size: f64, base: &'static str) -> Self {
        Self { spellings, in_context: &[], base, size }
    }

    /// Whether some text in lower case is any way to write it.
    pub fn is_spelt(&self, text: &str) -> bool {
        self.spellings.contains(&text) || self.in_context.contains(&text)
    }

    /// The unit that some text in lower case plainly is.
    pub fn named(text: &str) -> Option<Self> {
        UNITS.into_iter().find(|unit| unit.spellings.contains(&text))
    }
}

/// The units of fields, bounds and searches.
pub const UNITS: [Unit; 10] = [
    Unit { in_context: &["ms", "millisecond", "milliseconds"], ..Unit::new(&[], 1.0 / 60_000.0, "min") },
    Unit::new(&["s", "sec", "secs", "second", "seconds"], 1.0 / 60.0, "min"),
    Unit { in_context: &["m"], ..Unit::new(&["min", "mins", "minute", "minutes"], 1.0, "min") },
    Unit::new(&["h", "hr", "hrs", "hour", "hours"], 60.0, "min"),
    Unit::new(&["mm", "millimetres", "millimeters"], 0.001, "m"),
    Unit::new(&["cm", "centimetres", "centimeters"], 0.01, "m"),
    Unit::new(&["ft", "foot", "feet"], 0.3048, "m"),
    Unit::new(&["m", "metre", "metres", "meter", "meters"], 1.0, "m"),
    Unit::new(&["%", "percent", "per cent"], 0.01, "%"),
    Unit { in_context: &["an hour", "/h", "/hr", "/hour", "per h"], ..Unit::new(&[], 1.0, "per hour") },
];

/// How a figure is named and written.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Caption {
    /// Its name on the page.
    pub label: String,
    /// The unit that people read it in, which may be empty.
    pub unit: String,
    /// Whether its values run from 0 to 1, and are read as percentages.
    pub is_fraction: bool,
}

impl Caption {
    /// The caption of an amount in some unit.
    pub fn amount(label: &str, unit: &str) -> Self {
        Self { label: label.to_owned(), unit: unit.to_owned(), is_fraction: false }
    }

    /// The caption of a share from 0 to 1.
    pub fn fraction(label: &str) -> Self {
        Self { is_fraction: true, ..Self::amount(label, "%") }
    }

    /// A value as people read it, such as "40.8 min" or "28%".
    pub fn text(&self, value: f64) -> String {
        figure(self.as_share_if_percent(value), &self.unit)
    }

    /// A change with its sign, such as "+2.4 min" or "−3 points".
    pub fn change_text(&self, change: f64) -> String {
        signed(self.as_share_if_percent(change), &self.unit)
    }

    /// An own channel in per cent already runs to 100.
    fn as_share_if_percent(&self, value: f64) -> f64 {
        if self.unit == "%" && !self.is_fraction { value / 100.0 } else { value }
    }
}

/// "Snow depth" becomes "snow depth", and "UV index" stays.
pub fn within_a_sentence(name: &str) -> String {
    match name.as_bytes() {
        [b'A'..=b'Z', b'a'..=b'z', ..] => name[..1].to_ascii_lowercase() + &name[1..],
        _ => name.to_owned(),
    }
}

/// Drops the float tail that arithmetic leaves: `0.5700000000000001` becomes `0.57`.
pub fn tidy(value: f64) -> f64 {
    (value * 1e9).round() / 1e9 + 0.0
}

/// The nearest number with so many significant digits.
pub fn significant(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
}

/// The shortest text that reads back as the same number.
pub fn plain(value: f64) -> String {
    if value != 0.0 && value.abs() < 1e-7 { format!("{value:e}") } else { value.to_string() }
}

/// A figure for people to read: about three significant digits, and none that are only noise.
pub fn rounded(value: f64) -> String {
    let scale = match value.abs() {
        100.0.. => 1.0,
        10.0.. => 10.0,
        0.1.. => 100.0,
        _ => 1000.0,
    };
    plain((value * scale).round() / scale + 0.0)
}

/// A rounded figure with its unit. With the unit `%`, the value is a share from 0 to 1.
pub fn figure(value: f64, unit: &str) -> String {
    match unit {
        "" => rounded(value),
        "%" if (0.0..0.001).contains(&value.abs()) => rounded(value * 100.0) + "%",
        "%" => plain((value * 1000.0).round() / 10.0) + "%",
        _ => format!("{} {unit}", rounded(value)),
    }
}

/// Two ends such as "2 to 3", or the one if they read the same.
pub fn from_to(from: String, to: &str) -> String {
    if from == to { from } else { format!("{from} to {to}") }
}

/// A figure that has only one value, though some storms or worlds may have none.
pub fn only_value(value: &str, all_have_it: bool) -> String {
    if all_have_it { format!("Always {value}") } else { format!("{value}, or none") }
}

/// Some minutes in the unit that they read best in: "45 s", "20 min" or "8.5 h".
pub fn duration(minutes: f64) -> String {
    let (amount, unit) = match minutes {
        120.0.. | 60.0 => (minutes / 60.0, "h"),
        1.0.. | 0.0 => (minutes, "min"),
        _ => (minutes * 60.0, "s"),
    };
    let scale = if amount < 20.0 { 10.0 } else { 1.0 };
    format!("{} {unit}", plain((amount * scale).round() / scale))
}

/// An hour from 0 to 24 as a clock shows it, such as "6:30".
pub fn clock_time(hour: f64) -> String {
    let minutes = (hour * 60.0).round().max(0.0) as u32;
    format!("{}:{:02}", minutes / 60, minutes % 60)
}

/// A length in hours that decimals can't say, such as a third of one, as "0:20".
pub fn uneven_hours(hours: f64) -> Option<String> {
    (tidy(hours * 100.0).fract() != 0.0 && tidy(hours * 60.0).fract() == 0.0 && hours > 0.0)
        .then(|| clock_time(hours))
}

/// A change with its sign and unit, or "same". A share changes by points.
pub fn signed(change: f64, unit: &str) -> String {
    let size = figure(change.abs(), unit).replace('%', " points");
    match change {
        _ if size.split(' ').next() == Some("0") => "same".to_owned(),
        ..0.0 => format!("−{size}"),
        _ => format!("+{size}"),
    }
}

/// Such as "rain, wind and fog".
pub fn listed(items: &[impl std::borrow::Borrow<str>]) -> String {
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {}", rest.join(", "), last.borrow()),
        _ => items.concat(),
    }
}

/// A count with its thousands apart, such as "100,000".
pub fn grouped(count: u32) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", grouped(count / 1000), count % 1000) }
}

/// A count with its noun, such as "1 star" or "1,200 stars".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count as u32), if count == 1 { one } else { many })
}

/// A figure, ready to show.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct FigureText {
    /// Its full value.
    pub value: String,
    /// Its value as people read it.
    pub text: String,
    /// A remark on it.
    pub note: String,
    /// Whether it is bad news.
    pub is_alarming: bool,
}

impl FigureText {
    /// A figure that is no bad news.
    pub fn new(value: f64, text: impl Into<String>, note: impl Into<String>) -> Self {
        Self { value: plain(value), ..Self::without_value(text, note) }
    }

    /// Words that stand where there is no number to give.
    pub fn without_value(text: impl Into<String>, note: impl Into<String>) -> Self {
        Self { text: text.into(), note: note.into(), ..Self::default() }
    }
}

/// Reads a finite number in plain or scientific notation, with nothing around it.
pub fn decimal(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}
