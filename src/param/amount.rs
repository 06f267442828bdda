//! Times and lengths that are typed with their units: `90 s`, `1 h 30 min`, `1h30`, `half an hour`, `50 cm`.

use super::arithmetic::parse_sum;
use crate::notation::{UNITS, Unit};

/// What some text comes to in a base of [`UNITS`], such as "min". None unless it is written in units of that base.
pub fn parse_amount(text: &str, base: &str) -> Option<f64> {
    let text = text.trim().trim_end_matches('.').to_lowercase();
    let mut rest = text.as_str();
    let mut total = None;
    let mut last_size = f64::INFINITY;
    while let Some((count, unit, after)) = split_at_unit(rest, base) {
        // "30 min 1 h" is more likely a slip than a way to say it.
        if unit.size >= last_size {
            return None;
        }
        total = Some(total.unwrap_or(0.0) + parse_count(count)? * unit.size);
        (last_size, rest) = (unit.size, after);
    }
    match rest.trim() {
        "" => total,
        // As in "1h30".
        sixtieths if base == "min" => Some(total? + parse_sixtieths(sixtieths)? * last_size / 60.0),
        _ => None,
    }
}

/// The minutes of "every 30 min" or "every hour". The first word may be left out before a figure.
pub fn parse_interval(text: &str) -> Option<f64> {
    let text = text.trim().to_lowercase();
    let minutes = match text.split_once("every") {
        Some(("" | "one " | "once " | "1 ", time)) => {
            parse_amount(time, "min").or_else(|| parse_amount(&format!("1 {time}"), "min"))
        }
        _ => parse_amount(&text, "min"),
    };
    minutes.filter(|minutes| *minutes > 0.0)
}

/// A time as a clock or a stopwatch shows it. Only its reader can tell which of those "6:40" is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dial {
    /// Its minutes if it begins with hours.
    pub on_a_clock: f64,
    /// Its minutes if it ends with seconds. With three parts, that is the same.
    pub on_a_stopwatch: f64,
}

impl Dial {
    /// Reads "6:40" or "1:06:40". "6:" is on the way to one of those.
    pub fn parse(text: &str) -> Option<Self> {
        let parts: Vec<&str> = text.trim().split([':', '：']).collect();
        let first = f64::from(parts[0].parse::<u32>().ok()?);
        let sixtieths = |part: &str| if part.is_empty() { Some(0.0) } else { parse_sixtieths(part) };
        let on_a_clock = first * 60.0 + sixtieths(parts.get(1)?)?;
        match parts[2..] {
            [] => Some(Self { on_a_clock, on_a_stopwatch: on_a_clock / 60.0 }),
            [seconds] => {
                let minutes = on_a_clock + sixtieths(seconds)? / 60.0;
                Some(Self { on_a_clock: minutes, on_a_stopwatch: minutes })
            }
            _ => None,
        }
    }
}

/// The hour of a time of day: "6:30", "18h30", "6:30 pm" or "noon".
pub fn parse_time_of_day(text: &str) -> Option<f64> {
    let text = text.trim().to_lowercase().replace(".m.", "m");
    let hours = |text: &str| {
        let minutes = Dial::parse(text).map(|dial| dial.on_a_clock).or_else(|| parse_amount(text, "min"))?;
        Some(minutes / 60.0)
    };
    let after = |start: f64, text: &str| {
        let hour = hours(text).or_else(|| parse_count(text)).filter(|hour| (1.0..13.0).contains(hour))?;
        Some(start + hour % 12.0)
    };
    let hour = match (text.as_str(), text.strip_suffix("am"), text.strip_suffix("pm")) {
        ("midnight", ..) => 0.0,
        ("noon" | "midday", ..) => 12.0,
        (_, Some(morning), _) => after(0.0, morning)?,
        (_, _, Some(afternoon)) => after(12.0, afternoon)?,
        _ => hours(&text)?,
    };
    Some((hour * 1000.0).round() / 1000.0)
}

/// The first word that is a unit of a base, with the text before and after it.
fn split_at_unit<'a>(text: &'a str, base: &str) -> Option<(&'a str, Unit, &'a str)> {
    let mut start = 0;
    for piece in text.split_inclusive(|mark: char| !mark.is_alphabetic()) {
        let word = piece.trim_end_matches(|mark: char| !mark.is_alphabetic());
        if let Some(unit) = UNITS.iter().find(|unit| unit.base == base && unit.is_spelt(word)) {
            return Some((&text[..start], *unit, &text[start + word.len()..]));
        }
        start += piece.len();
    }
    None
}

fn parse_count(text: &str) -> Option<f64> {
    match text.trim_start_matches([' ', '+']).trim_start_matches("and ").trim() {
        "a" | "an" | "one" => Some(1.0),
        "half a" | "half an" => Some(0.5),
        figure => parse_sum(figure, &|_| true).ok(),
    }
}

fn parse_sixtieths(text: &str) -> Option<f64> {
    let is_figure = text.starts_with(|first: char| first.is_ascii_digit());
    text.parse().ok().filter(|sixtieths| is_figure && *sixtieths < 60.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_in_any_units() {
        let ways = "90 min|90m|1.5 h|1,5 Hours|1h30|1 h 30 min|1 hour and 30 minutes|1 h + 30 min|5400 s|3*30 min|9e1 min.";
        for text in ways.split('|') {
            assert_eq!(parse_amount(text, "min"), Some(90.0), "{text}");
        }
        assert_eq!(parse_amount("half an hour", "min"), Some(30.0));
        assert_eq!(parse_amount("1 m 50 cm", "m"), Some(1.5));
        for text in
            ["90", "min", "5 km", "30 min 1 h", "1 h 1 h", "1h75", "1h-5", "1 h x", "1,000 min", "é h", ""]
        {
            assert_eq!(parse_amount(text, "min"), None, "{text}");
        }
    }

    #[test]
    fn an_interval_may_lack_its_figure_or_its_first_word() {
        let read = ["Every hour", "one every 1 h 30", "20 min", "every 0 h", "every 8"].map(parse_interval);
        assert_eq!(read, [Some(60.0), Some(90.0), Some(20.0), None, None]);
    }

    #[test]
    fn a_time_of_day_is_read_from_either_clock() {
        let read = ["6:30", " 18:", "18h30", "6:30 PM", "12 a.m.", "noon"].map(parse_time_of_day);
        assert_eq!(read, [6.5, 18.0, 18.5, 18.5, 0.0, 12.0].map(Some));
        assert_eq!(["6:75", "6", "14 pm", "-1:30", "1:2:3:4"].map(parse_time_of_day), [None; 5]);
    }
}
