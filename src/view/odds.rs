//! The words in the grid of odds.

use crate::notation::{duration, figure};

/// The heading of a row or a column, such as "Length, min" or "Calms ×".
pub fn heading(label: &str, unit: &str) -> String {
    match unit {
        "" => label.to_owned(),
        "×" => format!("{label} ×"),
        unit => format!("{label}, {unit}"),
    }
}

/// A kind's share of the storms. Only a small one has decimals.
pub fn share_in_words(share: f64) -> String {
    match share {
        0.0 => "never".to_owned(),
        0.095.. => format!("{}%", (share * 100.0).round()),
        _ => figure(share, "%"),
    }
}

/// How often something comes, given as so many an hour.
pub fn rate_in_words(rate: f64) -> String {
    if rate > 0.0 { format!("every {}", duration(60.0 / rate)) } else { "never".to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_rare_is_told_from_what_never_comes() {
        assert_eq!([0.0, 0.004, 0.426].map(share_in_words), ["never", "0.4%", "43%"]);
        assert_eq!([0.0, 0.125, 3.0].map(rate_in_words), ["never", "every 8 h", "every 20 min"]);
    }
}
