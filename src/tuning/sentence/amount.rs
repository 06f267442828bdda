//! Bounds as they stand in a sentence.

use crate::notation::{Caption, plain, tidy};
use crate::tuning::bounds::bounds_in_words;

/// Bounds include their ends, so "over 10" is kept as this much more, in the unit that people read.
pub const CLEARANCE: f64 = 0.01;

/// Such as "at least 2 min", "exactly 30%" or "12 to 16 min".
pub fn bounded(caption: &Caption, min: Option<f64>, max: Option<f64>) -> String {
    match min == max {
        true => bounds_in_words(caption, None, max).replacen("at most", "exactly", 1),
        false => bounds_in_words(caption, min, max),
    }
}

/// The same, but "over 10 min" for at least 10.01, and whole hours as hours.
pub fn amount(caption: &Caption, min: Option<f64>, max: Option<f64>) -> String {
    let scale = if caption.is_fraction { 100.0 } else { 1.0 };
    let (sense, figure) = match (min.map(|min| min * scale), max.map(|max| max * scale)) {
        (Some(min), None) => just_past(min, -1.0).map_or(("at least", min), |round| ("over", round)),
        (None, Some(max)) => just_past(max, 1.0).map_or(("at most", max), |round| ("under", round)),
        _ => return bounded(caption, min, max),
    };
    match &*caption.unit {
        "min" => format!("{sense} {}", minutes(figure)),
        unit @ ("" | "%") => format!("{sense} {}{unit}", plain(tidy(figure))),
        unit => format!("{sense} {} {unit}", plain(tidy(figure))),
    }
}

/// Such as "5 min" or "7 h".
pub fn minutes(minutes: f64) -> String {
    match minutes >= 120.0 && minutes % 60.0 == 0.0 {
        true => format!("{} h", plain(minutes / 60.0)),
        false => format!("{} min", plain(minutes)),
    }
}

/// Such as "after minute 5" or "between minutes 12 and 16".
pub fn moment(min: Option<f64>, max: Option<f64>) -> String {
    match (min, max) {
        (Some(min), Some(max)) => format!("between minutes {} and {}", plain(min), plain(max)),
        (Some(min), None) => match just_past(min, -1.0) {
            Some(round) => format!("after minute {}", plain(round)),
            None => format!("at minute {} or later", plain(min)),
        },
        (None, max) => match just_past(max.unwrap_or_default(), 1.0) {
            Some(round) => format!("before minute {}", plain(round)),
            None => format!("by minute {}", plain(max.unwrap_or_default())),
        },
    }
}

/// The round figure that a bound stops just short of, on the side of a sign.
pub fn just_past(bound: f64, side: f64) -> Option<f64> {
    Some(tidy(bound + side * CLEARANCE)).filter(|&figure| tidy(figure * 10.0).fract() == 0.0)
}
