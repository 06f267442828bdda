//! Targets on how often something comes, which for rare things is said as "every 8 to 12 hours".

use super::{Measure, Target};
use crate::notation::{duration, plain, significant};
use crate::param::{parse_interval, quoted};
use crate::timeline::Metric;

impl Target {
    /// A target on how often a kind comes, or kills, in a place. It is met at the rate given, with room to spare.
    pub fn on_rate(metric: Metric, kind: &str, place: &str, rate: f64) -> Self {
        let min = (metric == Metric::StormsPerHour && rate > 0.0).then(|| three_digits(rate * 0.8));
        let max = Some(three_digits(rate * 1.25));
        let kind = kind.to_owned();
        let place = place.to_owned();
        Self { min, max, kind, place, ..Self::starter(Measure::Timeline(metric)) }
    }

    fn is_on_rate(&self) -> bool {
        matches!(self.metric, Measure::Timeline(metric) if metric.is_rate())
    }

    /// The bounds of a rate of under one an hour, the way that people say them.
    pub fn as_intervals(&self) -> Option<String> {
        let is_rare = self.is_on_rate() && [self.min, self.max].into_iter().flatten().all(|rate| rate < 1.0);
        let interval =
            |rate: Option<f64>| rate.filter(|&rate| is_rare && rate > 0.0).map(|rate| duration(60.0 / rate));
        match (interval(self.max), interval(self.min)) {
            (Some(shortest), Some(longest)) => Some(format!("one every {shortest} to {longest}")),
            (Some(shortest), None) => Some(format!("at most one every {shortest}")),
            (None, longest) => longest.map(|longest| format!("at least one every {longest}")),
        }
    }

    /// Typed bounds, with "every 8 h" or "every 30 min" turned into so many an hour.
    pub(super) fn with_intervals_as_rates(&self, typed: [&String; 2]) -> Result<[String; 2], String> {
        let [first, second] =
            typed.map(|text| if self.is_on_rate() { rate_of_interval(text) } else { Ok(None) });
        Ok(match (first?, second?) {
            // "From every 8 h to every 12 h" names the greater rate first.
            (Some(first), Some(second)) => [first.min(second), first.max(second)].map(plain),
            (first, second) => {
                [first.map_or(typed[0].clone(), plain), second.map_or(typed[1].clone(), plain)]
            }
        })
    }
}

/// None for text that isn't meant as an interval.
fn rate_of_interval(text: &str) -> Result<Option<f64>, String> {
    if !text.to_lowercase().contains("every") {
        return Ok(None);
    }
    let refusal =
        || format!("A bound can't be {}. Write it as \"every 8 h\" or \"every 30 min\".", quoted(text));
    Ok(Some(three_digits(60.0 / parse_interval(text).ok_or_else(refusal)?)))
}

fn three_digits(value: f64) -> f64 {
    significant(value, 3)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(min: &str, max: &str) -> Result<String, String> {
        let target = Target::starter(Measure::Timeline(Metric::StormsPerHour));
        let roster = crate::plan::Roster::default();
        Ok(target.with_typed_bounds(&[min.to_owned(), max.to_owned()], &roster)?.bounds(&roster))
    }

    #[test]
    fn a_rate_can_be_typed_and_read_as_an_interval() {
        let rare = "0.0833 to 0.125 per hour (one every 8 h to 12 h)";
        assert_eq!(typed("every 8 h", "Every 12 hours").as_deref(), Ok(rare));
        assert_eq!(typed("every 11 h 60 min", "0,125").as_deref(), Ok(rare));
        assert_eq!(typed("every hour", "every 20 min").as_deref(), Ok("1 to 3 per hour"));
        assert_eq!(typed("", "every 2,5 h").as_deref(), Ok("at most 0.4 per hour (at most one every 2.5 h)"));
        for bad in ["every 0 h", "every 8", "every -1 h", "every day"] {
            assert!(typed(bad, "").unwrap_err().contains("Write it as"), "{bad}");
        }
    }

    #[test]
    fn a_bound_in_minutes_is_any_time_that_has_one_meaning() {
        let roster = crate::plan::Roster::default();
        let least = |text: &str| {
            let target = Target::starter(Measure::Timeline(Metric::WarningMinutes));
            target.with_typed_bounds(&[text.to_owned(), String::new()], &roster).map(|target| target.min)
        };
        assert_eq!(["1 min 30 s", "0:01:30", "90 s"].map(|text| least(text).unwrap()), [Some(1.5); 3]);
        assert_eq!(least("1:30").unwrap_err(), "A bound is ambiguous: write 1 h 30 min or 1 min 30 s.");
    }
}
