//! What a designer asks of the weather.

use std::fmt;

use crate::param::{
    Choice, Input, Merge, Number, ParamError, Parameter, Text, Value, figure, parameters, parse_number,
    plain, tidy,
};
use crate::{storm, timeline};

const BOUND: Number = Number::slider(-1e9, 1e9, 0.01);

parameters! {
    /// Bounds on one statistic of one metric.
    pub struct Target checked by Target::check {
        /// What is measured.
        #[param("metric", "Metric")]
        pub metric: Measure = Measure::Storm(storm::Metric::DurationMinutes),
        /// "mean", a percentile from "p1" to "p99", or "share" for a metric that is yes or no.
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

/// Anything that a target can be set on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Measure {
    /// A figure of each storm.
    Storm(storm::Metric),
    /// A figure of each timeline: a stretch of play with many storms.
    Timeline(timeline::Metric),
}

impl Measure {
    /// Whether it is yes or no, so that its only statistic is a share.
    pub fn is_flag(self) -> bool {
        matches!(self, Self::Storm(metric) if metric.is_flag())
    }

    /// Whether it runs from 0 to 1 and reads best as a percentage.
    pub fn is_fraction(self) -> bool {
        self.unit() == "%"
    }

    /// Its name on the page.
    pub fn label(self) -> &'static str {
        match self {
            Self::Storm(metric) => metric.label(),
            Self::Timeline(metric) => metric.label(),
        }
    }

    /// The unit that people read it in, which may be empty.
    pub fn unit(self) -> &'static str {
        match self {
            Self::Storm(metric) if !metric.is_fraction() => metric.unit(),
            Self::Timeline(metric) if !metric.is_fraction() => metric.unit(),
            _ => "%",
        }
    }

    /// A value as people read it.
    pub fn text(self, value: f64) -> String {
        figure(value, self.unit())
    }

    /// The statistic that a designer most likely wants of it.
    pub fn usual_statistic(self) -> Statistic {
        match self {
            Self::Storm(metric) if metric.is_flag() => Statistic::Share,
            Self::Storm(_) => Statistic::Percentile(50.0),
            Self::Timeline(_) => Statistic::Mean,
        }
    }
}

impl Choice for Measure {
    fn options() -> Vec<Self> {
        storm::Metric::all().map(Self::Storm).chain(timeline::Metric::ALL.map(Self::Timeline)).collect()
    }

    fn key(self) -> &'static str {
        match self {
            Self::Storm(metric) => metric.key(),
            Self::Timeline(metric) => metric.key(),
        }
    }
}

/// One number that stands for a metric over many storms.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Statistic {
    /// The average.
    Mean,
    /// The value that this percentage of storms stay at or under.
    Percentile(f64),
    /// The part of all storms for which a flag is set.
    Share,
}

impl Statistic {
    /// Its name on the page.
    pub fn label(self) -> String {
        match self {
            Self::Percentile(50.0) => "median".to_owned(),
            Self::Percentile(percent) => {
                let ending = match plain(percent).as_bytes() {
                    [.., b'1', _] => "th",
                    [.., b'1'] => "st",
                    [.., b'2'] => "nd",
                    [.., b'3'] => "rd",
                    _ => "th",
                };
                format!("{percent}{ending} percentile")
            }
            _ => self.to_string(),
        }
    }

    /// Reads `mean`, `median`, `share` or a percentile such as `p95`.
    pub fn parse(text: &str) -> Option<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "mean" => Some(Self::Mean),
            "median" => Some(Self::Percentile(50.0)),
            "share" => Some(Self::Share),
            text => {
                let percent: f64 = text.strip_prefix('p')?.parse().ok()?;
                (0.01..=99.99).contains(&percent).then_some(Self::Percentile(percent))
            }
        }
    }
}

/// Its key in files.
impl fmt::Display for Statistic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mean => formatter.write_str("mean"),
            Self::Percentile(percent) => write!(formatter, "p{}", plain(*percent)),
            Self::Share => formatter.write_str("share"),
        }
    }
}

impl Parameter for Statistic {
    type Rule = ();

    fn describe(&self, (): &()) -> Value {
        Value::Text(self.to_string(), Text { longest: 24 })
    }

    fn merge(&mut self, (): &(), input: &Input, merge: &mut Merge) -> Result<(), ParamError> {
        let parsed = if let Input::Text(text) = input { Self::parse(text) } else { None };
        let problem = || format!("must be \"mean\", \"share\" or a percentile such as \"p95\", not {input}");
        *self = parsed.ok_or_else(|| merge.error(problem()))?;
        Ok(())
    }
}
