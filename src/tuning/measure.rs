//! What can be measured.

use std::borrow::Cow;

use super::Statistic;
use crate::notation::{Caption, UNITS, Unit};
use crate::param::{
    Input, Key, Merge, ParamError, Parameter, Text, Value, advice, fold_key, quoted, same_key,
};
use crate::plan::{Channel, Plan, Roster};
use crate::timeline::StateFigure;
use crate::{storm, timeline};

/// Anything that a target can be set on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Measure {
    /// A figure of each storm.
    Storm(storm::Metric),
    /// A figure of each session: a stretch of play with its storms and calms.
    Timeline(timeline::Metric),
    /// Whether a storm meets all of a target's conditions. Such a target is a promise about storms.
    Matches,
    /// Whether a session does. Such a target is a promise about sessions.
    Sessions,
}

/// The key within a measure's, of something that the tuning must have.
pub(super) enum Named<'a> {
    Channel(&'a mut Key),
    State(&'a mut Key),
}

impl Measure {
    /// The measures that every tuning has.
    pub fn built_in() -> impl Iterator<Item = Self> {
        let of_storms = storm::Metric::built_in().map(Self::Storm);
        of_storms.chain(timeline::Metric::BUILT_IN.map(Self::Timeline)).chain([Self::Matches, Self::Sessions])
    }

    /// What may stand before the dot in the key of an own channel's or a state's figure.
    pub fn prefixes() -> impl Iterator<Item = &'static str> {
        ["peak", "lowest"].into_iter().chain(StateFigure::ALL.map(StateFigure::key))
    }

    /// A plan's figures that are worth showing: those of storms, then those of sessions.
    pub fn shown(plan: &Plan) -> Vec<Self> {
        let of_sessions = timeline::Metric::shown(plan).into_iter().map(Self::Timeline);
        storm::Metric::shown(plan).into_iter().map(Self::Storm).chain(of_sessions).collect()
    }

    /// The built-in channels without which it means nothing.
    pub fn needs(self) -> impl Iterator<Item = Channel> {
        let needs: Vec<Channel> = match self {
            Self::Storm(metric) => metric.needs().collect(),
            Self::Timeline(metric) => metric.needs().collect(),
            Self::Matches | Self::Sessions => Vec::new(),
        };
        needs.into_iter()
    }

    /// Why it is not among [`Self::shown`], such as "the sea is switched off".
    pub fn why_hidden(self, plan: &Plan) -> Option<String> {
        self.needs().find_map(|channel| plan.why_hidden(channel))
    }

    /// Whether each storm has a value of it, rather than each session.
    pub fn is_of_storms(self) -> bool {
        matches!(self, Self::Storm(_) | Self::Matches)
    }

    /// Whether it counts the storms or the sessions that meet some conditions.
    pub fn is_promise(self) -> bool {
        matches!(self, Self::Matches | Self::Sessions)
    }

    /// Whether a target on it may name a kind.
    pub fn takes_kind(self) -> bool {
        if let Self::Timeline(metric) = self { metric.declared().counts_kinds } else { self.is_of_storms() }
    }

    /// The own channel that it is a figure of.
    pub fn own_channel(self) -> Option<Key> {
        if let Self::Storm(metric) = self { metric.own_channel() } else { None }
    }

    /// The state that it is a figure of.
    pub fn state(self) -> Option<Key> {
        if let Self::Timeline(metric) = self { metric.state() } else { None }
    }

    pub(super) fn named_mut(&mut self) -> Option<Named<'_>> {
        match self {
            Self::Storm(storm::Metric::Peak(key) | storm::Metric::Lowest(key)) => Some(Named::Channel(key)),
            Self::Timeline(timeline::Metric::OfState(_, key)) => Some(Named::State(key)),
            _ => None,
        }
    }

    /// The format version that added it.
    pub fn since(self) -> u32 {
        match self {
            Self::Storm(metric) => metric.declared().since,
            Self::Timeline(metric) => metric.declared().since,
            Self::Matches => 2,
            Self::Sessions => 3,
        }
    }

    /// Whether it is yes or no, so that its statistic is a share.
    pub fn is_flag(self) -> bool {
        match self {
            Self::Storm(metric) => metric.is_flag(),
            Self::Timeline(metric) => metric.is_flag(),
            Self::Matches | Self::Sessions => true,
        }
    }

    /// Whether it runs from 0 to 1 and reads best as a percentage.
    pub fn is_fraction(self) -> bool {
        match self {
            Self::Storm(metric) => metric.is_fraction(),
            Self::Timeline(metric) => metric.is_fraction(),
            Self::Matches | Self::Sessions => true,
        }
    }

    /// Its key in files.
    pub fn key(self) -> Cow<'static, str> {
        match self {
            Self::Storm(metric) => metric.key(),
            Self::Timeline(metric) => metric.key(),
            Self::Matches => "matches".into(),
            Self::Sessions => "sessions".into(),
        }
    }

    /// Its name on the page, and how its values are written.
    pub fn caption(self, roster: &Roster) -> Caption {
        match self {
            Self::Storm(metric) => metric.caption(roster),
            Self::Timeline(metric) => metric.caption(roster),
            Self::Matches => Caption::fraction("Storm promise"),
            Self::Sessions => Caption::fraction("Session promise"),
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
            Self::Matches | Self::Sessions => Some((Some(0.95), None)),
        };
        declared.unwrap_or_else(|| match self.caption(&Roster::default()) {
            Caption { is_fraction: true, .. } => (None, Some(0.1)),
            Caption { unit, .. } => (None, Some(if unit == "min" { 10.0 } else { 2.0 })),
        })
    }

    /// The statistic that a designer most likely wants of it.
    pub fn usual_statistic(self) -> Statistic {
        match self {
            _ if self.is_flag() => Statistic::Share,
            Self::Storm(_) => Statistic::Percentile(50.0),
            _ => Statistic::Mean,
        }
    }
}

/// Which measures a parameter can hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offered {
    /// Any.
    All,
    /// Any but the promises.
    Figures,
}

impl Offered {
    fn built_in(self) -> impl Iterator<Item = Measure> {
        Measure::built_in().filter(move |measure| self == Self::All || !measure.is_promise())
    }
}

impl Parameter for Measure {
    type Rule = Offered;

    /// A built-in measure is a choice. An own channel's or a state's is text, as it holds that key.
    fn describe(&self, offered: &Offered) -> Value {
        let fixed = |key| if let Cow::Borrowed(key) = key { Some(key) } else { None };
        match self.key() {
            Cow::Borrowed(key) => {
                Value::Choice(key, offered.built_in().map(Self::key).filter_map(fixed).collect())
            }
            Cow::Owned(key) => Value::Text(key, Text { longest: "longestWithout.".len() + Key::LONGEST }),
        }
    }

    /// The tuning checks later that it has the channel or the state that the measure names.
    fn merge(&mut self, offered: &Offered, input: &Input, merge: &mut Merge) -> Result<(), ParamError> {
        let Input::Text(text) = input else {
            return Err(merge.error(format!("must be text in quotes, not {input}")));
        };
        let built_in = offered.built_in().find(|measure| same_key(&measure.key(), text));
        *self = built_in.or_else(|| with_a_key(text)).ok_or_else(|| {
            let with_keys = Self::prefixes().map(|prefix| format!("{prefix}.KEY").into());
            let keys: Vec<Cow<'_, str>> = offered.built_in().map(Self::key).chain(with_keys).collect();
            let advice = advice(text, &keys.iter().map(|key| &**key).collect::<Vec<_>>());
            merge.error(format!("is {input}, which is unknown. {advice}"))
        })?;
        Ok(())
    }
}

fn with_a_key(text: &str) -> Option<Measure> {
    let (prefix, key) = text.split_once('.')?;
    let key = Key::parse(key).or_else(|| Key::parse(&fold_key(key)))?;
    match fold_key(prefix).as_str() {
        "peak" => Some(Measure::Storm(storm::Metric::Peak(key))),
        "lowest" => Some(Measure::Storm(storm::Metric::Lowest(key))),
        _ => {
            let figure = StateFigure::ALL.into_iter().find(|figure| same_key(figure.key(), prefix))?;
            Some(Measure::Timeline(timeline::Metric::OfState(figure, key)))
        }
    }
}
