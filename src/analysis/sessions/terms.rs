//! The figures of a session, as terms of the search.

use crate::analysis::search::Term;
use crate::notation::Caption;
use crate::plan::Roster;
use crate::storm::{Aspect, Wording};
use crate::timeline::Metric;

/// A figure, with the names that it goes by.
pub fn term(metric: Metric, roster: &Roster) -> Term {
    let Caption { mut label, unit, is_fraction } = metric.caption(roster);
    let mut aliases = vec![label.replace(':', "")];
    if metric.is_rate() {
        aliases.push(format!("{label} an hour"));
        label += " per hour";
    }
    let aspects: &[Aspect] = match metric {
        _ if metric.is_moment() => &[Aspect::Moment],
        _ if unit == "min" || is_fraction => &[Aspect::Length],
        _ => &[],
    };
    let is_good = metric == Metric::WarningMinutes;
    Term {
        key: metric.key().into_owned(),
        label,
        unit,
        is_fraction,
        is_flag: metric.is_flag(),
        range: (0.0, if is_fraction { 1.0 } else { f64::INFINITY }),
        wording: Wording { names: other_names(metric), aspects, is_good, ..Wording::default() },
        aliases,
        level: None,
    }
}

fn other_names(metric: Metric) -> &'static str {
    match metric {
        Metric::StormsPerHour => "storm per hour, storm an hour",
        Metric::LethalStormsPerHour => "lethal storm, lethal storm per hour, lethal storm an hour",
        Metric::WarningMinutes => "notice, warning, warning time, average notice",
        Metric::HighestWaterMetres => "high water, water",
        Metric::HighTideSurgesPerHour => "surge at high tide",
        Metric::StormCount => "storm count, number of storms",
        Metric::FirstStormMinute => "first storm",
        Metric::WorstMinute => "worst, worst weather, worst of it, peak, peaks, storm peaks",
        _ => "",
    }
}
