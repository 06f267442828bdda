//! What a designer asks of the weather.

use super::{Measure, Statistic};
use crate::notation::{plain, tidy};
use crate::param::{Choice, Number, parameters, parse_number};
use crate::{storm, timeline};

const BOUND: Number = Number::slider(-1e9, 1e9, 0.01);

parameters! {
    /// Bounds on one statistic of one metric.
    pub struct Target checked by Target::check {
        /// What is measured.
        #[param("metric", "Metric")]
        pub metric: Measure = Measure::Storm(storm::Metric::DurationMinutes),
        /// "mean", "median", a percentile from "p0.01" to "p99.99", or "share" for a metric that is yes or no.
        #[param("statistic", "Statistic")]
        pub statistic: Statistic = Statistic::Percentile(50.0),
        /// The least that is acceptable.
        #[param("min", "At least", BOUND.at_most("max"))]
        pub min: Option<f64> = None,
        /// The most that is acceptable.
        #[param("max", "At most", BOUND)]
        pub max: Option<f64> = None,
    }
}

impl Target {
    /// A first target on a measure, for the designer to edit.
    pub fn starter(metric: Measure) -> Self {
        use storm::Metric::{DurationMinutes, Endless, HasLightning, LowestComfort};
        use timeline::Metric::{LongestCalmMinutes, StormsPerHour, WarningMinutes};
        let (min, max) = match metric {
            Measure::Storm(DurationMinutes) => (Some(20.0), Some(25.0)),
            Measure::Storm(HasLightning) => (Some(0.35), None),
            Measure::Storm(LowestComfort) => (Some(50.0), None),
            Measure::Storm(Endless) => (None, Some(0.001)),
            Measure::Timeline(StormsPerHour) => (Some(1.8), Some(2.2)),
            Measure::Timeline(WarningMinutes) => (Some(2.0), None),
            Measure::Timeline(LongestCalmMinutes) => (None, Some(90.0)),
            _ if metric.is_fraction() => (None, Some(0.1)),
            _ => (None, Some(if metric.unit() == "min" { 10.0 } else { 2.0 })),
        };
        Self { metric, statistic: metric.usual_statistic(), min, max }
    }

    /// The same target with the bounds that were typed on the page, where shares are percentages and an
    /// empty bound is none. The error is a whole sentence.
    pub fn with_typed_bounds(self, [min, max]: &[String; 2]) -> Result<Self, String> {
        let (scale, most) = if self.metric.is_fraction() { (100.0, 100.0) } else { (1.0, BOUND.hard.1) };
        let rule = Number::slider(0.0, most, 1.0);
        let read = |text: &str| {
            let number =
                parse_number(text.trim_end_matches(['%', ' ']), &|number| rule.check(number).is_ok());
            let checked = number.map_err(|error| error.to_string()).and_then(|number| rule.check(number));
            checked.map(|number| tidy(number / scale)).map_err(|problem| format!("A bound {problem}."))
        };
        let [min, max] = [min, max].map(|text| (!text.trim().is_empty()).then(|| read(text)).transpose());
        match (min?, max?) {
            (None, None) => Err("A target needs a lower bound, an upper bound or both.".to_owned()),
            (Some(min), Some(max)) if min > max => Err("The lower bound is over the upper one.".to_owned()),
            (min, max) => Ok(Self { min, max, ..self }),
        }
    }

    /// What is measured, such as "Duration, median".
    pub fn name(&self) -> String {
        format!("{}, {}", self.metric.label(), self.statistic.label())
    }

    /// What is asked of it, such as "22 to 24 min".
    pub fn bounds(&self) -> String {
        let (scale, unit) = if self.metric.is_fraction() {
            (100.0, "%".to_owned())
        } else {
            (1.0, format!(" {}", self.metric.unit()))
        };
        let [min, max] = [self.min, self.max].map(|bound| bound.map(|bound| plain(tidy(bound * scale))));
        let words = match (min, max) {
            (Some(min), Some(max)) => format!("{min} to {max}"),
            (Some(min), None) => format!("at least {min}"),
            (None, max) => format!("at most {}", max.unwrap_or_default()),
        };
        words + unit.trim_end()
    }

    fn check(&self) -> Result<(), String> {
        let (key, bounds) = (self.metric.key(), [self.min, self.max]);
        match (self.metric.is_flag(), self.statistic == Statistic::Share) {
            (true, false) => Err(format!("needs the statistic \"share\", since {key} is yes or no")),
            (false, true) => Err(format!("needs \"mean\" or a percentile, since {key} is an amount")),
            _ if bounds == [None, None] => Err("needs a min, a max or both".to_owned()),
            _ if self.metric.is_fraction()
                && bounds.iter().flatten().any(|bound| !(0.0..=1.0).contains(bound)) =>
            {
                Err(format!("needs bounds from 0 to 1, since {key} is a share: write 10% as 0.1"))
            }
            _ => Ok(()),
        }
    }
}
