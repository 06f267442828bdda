//! What can be measured, and the statistics of it.

use std::borrow::Cow;
use std::fmt;
use std::ops::RangeInclusive;

use crate::notation::{Caption, UNITS, Unit, plain};
use crate::param::{
    Input, Key, Merge, ParamError, Parameter, Text, Value, advice, fold_key, parse_number, quoted, same_key,
};
use crate::plan::{Plan, Roster};
use crate::{storm, timeline};

/// Anything that a target can be set on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Measure {
    /// A figure of each storm.
    Storm(storm::Metric),
    /// A figure of each timeline: a stretch of play with many storms.
    Timeline(timeline::Metric),
    /// Whether a storm meets all of a target's conditions. Such a target is a promise.
    Matches,
}

impl Measure {
    /// The measures that every tuning has.
    pub fn built_in() -> impl Iterator<Item = Self> {
        let of_storms = storm::Metric::built_in().map(Self::Storm);
        of_storms.chain(timeline::Metric::ALL.map(Self::Timeline)).chain([Self::Matches])
    }

    /// A plan's measures that are worth showing: those of storms, then those of timelines.
    pub fn shown(plan: &Plan) -> Vec<Self> {
        let of_timelines = timeline::Metric::ALL.into_iter().filter(|metric| metric.is_shown(plan));
        storm::Metric::shown(plan)
            .into_iter()
            .map(Self::Storm)
            .chain(of_timelines.map(Self::Timeline))
            .collect()
    }

    /// Whether each storm has a value of it, rather than each timeline.
    pub fn is_of_storms(self) -> bool {
        !matches!(self, Self::Timeline(_))
    }

    /// Whether a target on it may name a kind.
    pub fn takes_kind(self) -> bool {
        if let Self::Timeline(metric) = self { metric.declared().counts_kinds } else { true }
    }

    /// The own channel that it is a figure of.
    pub fn own_channel(self) -> Option<Key> {
        if let Self::Storm(metric) = self { metric.own_channel() } else { None }
    }

    /// The format version that added it.
    pub fn since(self) -> u32 {
        match self {
            Self::Storm(metric) => metric.declared().since,
            Self::Timeline(metric) => metric.declared().since,
            Self::Matches => 2,
        }
    }

    /// Whether it is yes or no, so that its only statistic is a share.
    pub fn is_flag(self) -> bool {
        match self {
            Self::Storm(metric) => metric.is_flag(),
            Self::Timeline(_) => false,
            Self::Matches => true,
        }
    }

    /// Whether it runs from 0 to 1 and reads best as a percentage.
    pub fn is_fraction(self) -> bool {
        match self {
            Self::Storm(metric) => metric.is_fraction(),
            Self::Timeline(metric) => metric.is_fraction(),
            Self::Matches => true,
        }
    }

    /// Its key in files.
    pub fn key(self) -> Cow<'static, str> {
        match self {
            Self::Storm(metric) => metric.key(),
            Self::Timeline(metric) => metric.key().into(),
            Self::Matches => "matches".into(),
        }
    }

    /// Its name on the page, and how its values are written.
    pub fn caption(self, roster: &Roster) -> Caption {
        match self {
            Self::Storm(metric) => metric.caption(roster),
            Self::Timeline(metric) if metric.is_fraction() => Caption::fraction(metric.label()),
            Self::Timeline(metric) => Caption::amount(metric.label(), metric.unit()),
            Self::Matches => Caption::fraction("Promise"),
        }
    }

    /// How many of its own unit make one of a unit that someone typed. With none typed, that is 1.
    /// The error follows the name of what was typed.
    pub(super) fn worth_of(self, typed: &str, roster: &Roster) -> Result<f64, String> {
        let own = self.caption(roster).unit;
        let typed = typed.trim().trim_matches('.').trim().to_lowercase();
        match UNITS.iter().find(|unit| unit.base == own && unit.is_spelt(&typed)) {
            // A share is typed as a percentage, with or without its sign.
            Some(Unit { base: "%", .. }) => Ok(1.0),
            Some(unit) => Ok(unit.size),
            None if typed.is_empty() || typed == own.to_lowercase() => Ok(1.0),
            None if own.is_empty() => Err(format!("has no unit here, so leave out {}", quoted(&typed))),
            None => Err(format!("is in {own} here, not {}", quoted(&typed))),
        }
    }

    /// The bounds that a new target on it has.
    pub fn starter_bounds(self) -> (Option<f64>, Option<f64>) {
        let declared = match self {
            Self::Storm(metric) => metric.declared().starter,
            Self::Timeline(metric) => metric.declared().starter,
            Self::Matches => Some((Some(0.95), None)),
        };
        declared.unwrap_or_else(|| match self.caption(&Roster::default()) {
            Caption { is_fraction: true, .. } => (None, Some(0.1)),
            Caption { unit, .. } => (None, Some(if unit == "min" { 10.0 } else { 2.0 })),
        })
    }

    /// The statistic that a designer most likely wants of it.
    pub fn usual_statistic(self) -> Statistic {
        match self {
            Self::Storm(metric) if !metric.is_flag() => Statistic::Percentile(50.0),
            Self::Timeline(_) => Statistic::Mean,
            _ => Statistic::Share,
        }
    }
}

impl Parameter for Measure {
    type Rule = ();

    fn describe(&self, (): &()) -> Value {
        describe_among(*self, Self::built_in())
    }

    fn merge(&mut self, (): &(), input: &Input, merge: &mut Merge) -> Result<(), ParamError> {
        *self =
            read_among(Self::built_in().map(|measure| (measure.key(), measure)), Self::Storm, input, merge)?;
        Ok(())
    }
}

impl Parameter for storm::Metric {
    type Rule = ();

    fn describe(&self, (): &()) -> Value {
        describe_among(Measure::Storm(*self), Self::built_in().map(Measure::Storm))
    }

    fn merge(&mut self, (): &(), input: &Input, merge: &mut Merge) -> Result<(), ParamError> {
        *self =
            read_among(Self::built_in().map(|metric| (metric.key(), metric)), |metric| metric, input, merge)?;
        Ok(())
    }
}

/// A built-in measure is a choice. An own channel's is text, as it holds that channel's key.
fn describe_among(measure: Measure, options: impl Iterator<Item = Measure>) -> Value {
    let fixed = |key| if let Cow::Borrowed(key) = key { Some(key) } else { None };
    match measure.key() {
        Cow::Borrowed(key) => Value::Choice(key, options.map(Measure::key).filter_map(fixed).collect()),
        Cow::Owned(key) => Value::Text(key, Text { longest: "lowest.".len() + Key::LONGEST }),
    }
}

/// The option with a key, or an own channel's metric. The tuning checks later that it has that channel.
fn read_among<T>(
    options: impl Iterator<Item = (Cow<'static, str>, T)>,
    of_own: fn(storm::Metric) -> T,
    input: &Input,
    merge: &Merge,
) -> Result<T, ParamError> {
    let Input::Text(text) = input else {
        return Err(merge.error(format!("must be text in quotes, not {input}")));
    };
    let (keys, options): (Vec<_>, Vec<T>) = options.unzip();
    let fixed = keys.iter().zip(options).find(|(key, _)| same_key(key, text)).map(|(_, option)| option);
    fixed.or_else(|| own_metric(text).map(of_own)).ok_or_else(|| {
        let keys: Vec<&str> = keys.iter().map(|key| &**key).chain(["peak.KEY", "lowest.KEY"]).collect();
        merge.error(format!("is {input}, which is unknown. {}", advice(text, &keys)))
    })
}

fn own_metric(text: &str) -> Option<storm::Metric> {
    let (figure, channel) = text.split_once('.')?;
    let key = Key::parse(channel).or_else(|| Key::parse(&fold_key(channel)))?;
    match fold_key(figure).as_str() {
        "peak" => Some(storm::Metric::Peak(key)),
        "lowest" => Some(storm::Metric::Lowest(key)),
        _ => None,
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
    /// The percentiles that can be asked for.
    pub const PERCENTILES: RangeInclusive<f64> = 0.01..=99.99;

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
        match fold_key(text.trim()).as_str() {
            "mean" => Some(Self::Mean),
            "median" => Some(Self::Percentile(50.0)),
            "share" => Some(Self::Share),
            _ => {
                let fits = |percent: f64| Self::PERCENTILES.contains(&percent);
                let percent = parse_number(text.trim().strip_prefix(['p', 'P'])?, &fits).ok()?;
                fits(percent).then_some(Self::Percentile(percent))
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
