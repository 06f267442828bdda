//! Where the storm on show stands among the others of its kind, in words.

use crate::storm::Metric;

/// Such as "longer than 77%", given the share of storms that have less. The lesser figures have no such words.
pub fn rank_in_words(metric: Metric, share_with_less: f64) -> Option<String> {
    let (more, least) = match metric {
        Metric::DurationMinutes => ("longer", "shortest"),
        Metric::PeakIntensity | Metric::PeakSurgeMetres => ("higher", "lowest"),
        _ => return None,
    };
    match (100.0 * share_with_less).round().min(99.0) {
        // Every storm may have the same, as a surge of zero.
        _ if share_with_less == 0.0 => None,
        0.0 => Some(format!("among the {least}")),
        percent => Some(format!("{more} than {percent}%")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_storm_is_higher_than_none_or_than_all() {
        let words = [0.0, 0.002, 0.77, 1.0].map(|share| rank_in_words(Metric::PeakSurgeMetres, share));
        assert_eq!(
            words.map(Option::unwrap_or_default),
            ["", "among the lowest", "higher than 77%", "higher than 99%"]
        );
    }
}
