//! What a designer asks of the weather.

use super::bounds::{BOUND, bounds_in_words, check_bounds};
use super::{Measure, Offered, Requirement, Settings, Statistic};
use crate::notation::{plain, tidy};
use crate::param::{Dial, Key, List, Number, NumberedList, parameters, parse_amount, parse_number};
use crate::plan::Roster;
use crate::{storm, timeline};

parameters! {
    /// Bounds on one statistic of one metric.
    pub struct Target checked by Target::check {
        /// What is measured.
        #[param("metric", "Metric", Offered::All)]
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
        /// The kind that a storm's metric is measured on, by default the first. For storms an hour, the only kind counted.
        #[param("kind", "Kind", Key::REFERENCE)]
        #[since(2)]
        pub kind: String = String::new(),
        /// The place that a figure of sessions, or a promise about them, is measured in. By default it is none.
        #[param("place", "Place", Key::REFERENCE)]
        #[since(2)]
        pub place: String = String::new(),
        /// For the metrics "matches" and "sessions", the conditions that a storm or a session must all meet.
        #[param("where", "Conditions", List { most: Requirement::MOST, required: &["metric"], item: () })]
        #[since(2)]
        pub conditions: NumberedList<Requirement> = NumberedList::default(),
    }
}

impl Target {
    /// A first target on a measure, for the designer to edit.
    pub fn starter(metric: Measure) -> Self {
        let (min, max) = metric.starter_bounds();
        let at_least = |metric, min| vec![Requirement { metric, min: Some(min), max: None }];
        let conditions = NumberedList(match metric {
            Measure::Matches => at_least(Measure::Storm(storm::Metric::DurationMinutes), 10.0),
            Measure::Sessions => at_least(Measure::Timeline(timeline::Metric::StormCount), 1.0),
            _ => Vec::new(),
        });
        Self { metric, statistic: metric.usual_statistic(), min, max, conditions, ..Self::default() }
    }

    /// A first target on another measure, of the same kind and in the same place as far as that measure has them.
    /// Where there is no kind to keep, a storm's figure is of the kind on show.
    pub fn with_metric(&self, metric: Measure, tuning: &Settings) -> Self {
        let on_show = metric.is_of_storms().then_some(tuning.kind.as_str());
        let has_choice = metric.takes_kind() && tuning.kinds.len() > 1;
        let kind = self.kind_in(tuning).or(on_show).filter(|_| has_choice).unwrap_or_default();
        let place = if metric.is_of_storms() { "" } else { &self.place };
        Self { kind: kind.to_owned(), place: place.to_owned(), ..Self::starter(metric) }
    }

    /// The key of the kind that it is measured on. A figure of all the weather has none.
    pub fn kind_in<'a>(&'a self, tuning: &'a Settings) -> Option<&'a str> {
        match self.kind.as_str() {
            "" => Some(&*tuning.kinds[0].key).filter(|_| self.metric.is_of_storms()),
            kind => Some(kind),
        }
    }

    /// Its bounds as they stand in the page's fields. [`Self::with_typed_bounds`] reads them back.
    pub fn typed_bounds(&self) -> [String; 2] {
        let scale = if self.metric.is_fraction() { 100.0 } else { 1.0 };
        [self.min, self.max].map(|bound| bound.map(|bound| plain(tidy(bound * scale))).unwrap_or_default())
    }

    /// This target with the bounds that were typed on the page, where shares are percentages, a unit
    /// may follow and an empty bound is none. The error is a whole sentence.
    pub fn with_typed_bounds(self, [min, max]: &[String; 2], roster: &Roster) -> Result<Self, String> {
        let [min, max] = &self.with_intervals_as_rates([min, max])?;
        let (scale, most) = if self.metric.is_fraction() { (100.0, 100.0) } else { (1.0, BOUND.hard.1) };
        let rule = Number::slider(if self.metric.own_channel().is_some() { -most } else { 0.0 }, most, 1.0);
        let is_time = self.metric.caption(roster).unit == "min";
        let read = |text: &str| {
            if let Some(minutes) = minutes_of(text).filter(|_| is_time) {
                let checked = minutes.and_then(|minutes| rule.check(tidy(minutes)));
                return checked.map_err(|problem| format!("A bound {problem}."));
            }
            let (digits, unit) = text
                .split_at(text.trim_end_matches(|end: char| !end.is_numeric() || "²³".contains(end)).len());
            let number = parse_number(digits, &|number| rule.check(number).is_ok());
            let checked = number
                .map_err(|error| error.to_string())
                .and_then(|number| rule.check(number * self.metric.worth_of(unit, roster)?));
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
    pub fn name(&self, roster: &Roster) -> String {
        match self.metric {
            Measure::Sessions => format!("Sessions in which {}", self.claim(roster)),
            Measure::Matches => format!("Storms in which {}", self.claim(roster)),
            _ => format!("{}, {}", self.metric.caption(roster).label, self.statistic.label()),
        }
    }

    /// What is measured, and whose figure it is: "Hurricane: Storms, mean, in Coast".
    pub fn name_in(&self, tuning: &Settings) -> String {
        tuning.whose(
            &self.name(&tuning.roster()),
            self.metric,
            self.kind_in(tuning).unwrap_or_default(),
            &self.place,
        )
    }

    /// What is asked of it, such as "22 to 24 min".
    pub fn bounds(&self, roster: &Roster) -> String {
        let words = bounds_in_words(&self.metric.caption(roster), self.min, self.max);
        self.as_intervals().map_or(words.clone(), |intervals| format!("{words} ({intervals})"))
    }

    /// The figures that it speaks of: its own or, for a promise, those of its conditions.
    pub fn figures(&self) -> impl Iterator<Item = Measure> {
        let own = Some(self.metric).filter(|metric| !metric.is_promise());
        own.into_iter().chain(self.conditions.iter().map(|condition| condition.metric))
    }

    /// The same, each with the place of its condition.
    pub(super) fn figures_mut(&mut self) -> impl Iterator<Item = (Option<usize>, &mut Measure)> {
        let own = Some((None, &mut self.metric)).filter(|(_, metric)| !metric.is_promise());
        let conditions = self.conditions.iter_mut().enumerate();
        own.into_iter().chain(conditions.map(|(place, condition)| (Some(place), &mut condition.metric)))
    }

    fn check(&self) -> Result<(), String> {
        let key = self.metric.key();
        let is_promise = self.metric.is_promise();
        if let Some(stray) = self.figures().find(|figure| figure.is_of_storms() != self.metric.is_of_storms())
            && is_promise
        {
            return Err(mixed_up(stray));
        }
        // A session's yes or no is written as 1 or 0 among its amounts, so its mean is taken too.
        let is_share_only = self.metric.is_flag() && !matches!(self.metric, Measure::Timeline(_));
        match self.statistic == Statistic::Share {
            false if is_share_only => Err(format!("needs the statistic \"share\", since {key} is yes or no")),
            true if !self.metric.is_flag() => {
                Err(format!("needs \"mean\" or a percentile, since {key} is an amount"))
            }
            _ if is_promise && self.conditions.is_empty() => {
                Err("needs at least one condition in where".to_owned())
            }
            _ if !is_promise && !self.conditions.is_empty() => Err(format!(
                "has conditions in where, so its metric must be \"matches\" or \"sessions\", not {key}"
            )),
            _ if !self.kind.is_empty() && !self.metric.takes_kind() => {
                Err(format!("can't name a kind, since {key} is a figure of all the weather"))
            }
            _ if !self.place.is_empty() && self.metric.is_of_storms() => Err(format!(
                "can't name a place, since {key} is a figure of a storm, which is the same anywhere"
            )),
            _ => check_bounds(self.metric, [self.min, self.max]),
        }
    }
}

/// The minutes of a bound that is written as a time. A figure has no slider to tell what "6:40" means.
fn minutes_of(text: &str) -> Option<Result<f64, String>> {
    let of_dial = |Dial { on_a_clock, on_a_stopwatch }| match text.trim().split_once(':') {
        Some((first, second)) if on_a_clock != on_a_stopwatch => {
            Err(format!("is ambiguous: write {first} h {second} min or {first} min {second} s"))
        }
        _ => Ok(on_a_clock),
    };
    parse_amount(text, "min").map(Ok).or_else(|| Dial::parse(text).map(of_dial))
}

/// Why a promise can't have a condition on some figure.
fn mixed_up(stray: Measure) -> String {
    let [about, of, metric] = if stray.is_of_storms() {
        ["sessions", "one storm", "matches"]
    } else {
        ["storms", "a session", "sessions"]
    };
    format!(
        "is a promise about {about}, but {} is a figure of {of}. That needs a promise of its own, with the metric \"{metric}\"",
        stray.key()
    )
}

impl Settings {
    /// A figure's name with its kind and its place, given by their keys, wherever the tuning leaves a choice.
    pub(crate) fn whose(&self, name: &str, measure: Measure, kind: &str, place: &str) -> String {
        let kind = self.kinds.find(kind).filter(|_| self.kinds.len() > 1);
        let before = kind.map(|kind| format!("{}: ", kind.label())).unwrap_or_default();
        let place = self.place_in_words(place).filter(|_| !measure.is_of_storms());
        let after = place.map(|place| format!(", {place}")).unwrap_or_default();
        format!("{before}{name}{after}")
    }

    /// "In Coast" or "in no place", as it stands in a sentence. Nothing needs saying if the tuning has no places.
    pub(crate) fn place_in_words(&self, place: &str) -> Option<String> {
        let places = &self.schedule.places;
        (!places.is_empty())
            .then(|| format!("in {}", places.find(place).map_or("no place", |place| place.label())))
    }
}
