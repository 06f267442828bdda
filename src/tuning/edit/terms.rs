//! The terms of an own channel, and those of the fair weather.

use super::lists::item_mut;
use super::sources::{self, Cycle, TermAt};
use super::{cycles, keys};
use crate::curve::{Curve, Point};
use crate::notation::tidy;
use crate::param::{CurveRule, Key, Keyed, Number, Value, covers, moved};
use crate::plan::{Channel, FairTerm, FairWeather, Mode, Term};
use crate::scale::{Span, round_step};
use crate::tuning::{Settings, Tuning, TuningError};

/// How far a term's plot reaches beyond its points, so that they can be dragged further.
const HEADROOM: f64 = 1.4;

/// What a channel's terms can read. Fair weather reads only drivers. An own channel also reads intensity, those of
/// the seven that are on but for surge, and the own channels before it that are no angles.
pub fn sources_for(settings: &Settings, channel: &str) -> Vec<Key> {
    let cycles = Cycle::ALL.into_iter().filter_map(|cycle| Cycle::of(settings, cycle.key()));
    let drivers = cycles.map(|cycle| Key::new(cycle.key())).chain(settings.drivers.keys());
    if Channel::built_in(channel).is_some() {
        return drivers.collect();
    }
    let built_in = Channel::SOURCES.into_iter().filter(|&source| !settings.is_off(source));
    let earlier = settings.own_channels.iter().take_while(|other| !other.key.is(channel));
    let own = earlier.filter(|other| !other.wraps).map(|other| other.key);
    built_in.map(|source| Key::new(&source.key())).chain(own).chain(drivers).collect()
}

/// Adds a term that reads intensity and makes a small difference, and gives its place.
pub fn add(tuning: &mut Tuning, channel: &str) -> Result<usize, TuningError> {
    tuning.try_edit(|settings| {
        let channel = item_mut(&mut settings.own_channels, channel)?;
        let share = if channel.mode == Mode::Store { 0.01 } else { 0.1 };
        let most = round_step((share * (channel.max - channel.min)).max(1e-6));
        channel.terms.push(Term { curve: Curve::through(&[(0.0, 0.0), (4.0, most)]), ..Term::default() });
        Ok(channel.terms.len() - 1)
    })
}

/// Adds a term to the fair weather of a channel.
pub(super) fn push_fair(settings: &mut Settings, channel: Channel, term: Term) -> TermAt {
    let channel = Key::new(&channel.key());
    let all = &mut settings.fair_weather;
    let place = all.position(&channel).unwrap_or_else(|| {
        all.push(FairWeather::with_key(channel));
        all.len() - 1
    });
    all[place].terms.push(as_fair(term));
    TermAt { channel, index: all[place].terms.len() - 1 }
}

fn as_fair(Term { source, times, curve, .. }: Term) -> FairTerm {
    FairTerm { source, times, curve }
}

/// Removes a term, unless it is an own channel's last.
pub fn remove(tuning: &mut Tuning, place: TermAt) -> Result<(), TuningError> {
    tuning.try_edit(|settings| get(settings, place).map(|_| take(settings, place)))
}

/// Removes a term with its locks. Locks on later terms follow them.
pub(super) fn take(settings: &mut Settings, place: TermAt) {
    let path = |index: usize| TermAt { index, ..place }.path();
    let later = place.index + 1..sources::terms_of(settings, place.channel).count();
    settings.locked.retain(|lock| !covers(&place.path(), lock));
    for lock in &mut settings.locked {
        let followed = later.clone().find_map(|index| moved(lock, &path(index), &path(index - 1)));
        *lock = followed.unwrap_or_else(|| lock.clone());
    }
    if let Some(own) = settings.own_channels.position(&place.channel) {
        settings.own_channels[own].terms.remove(place.index);
    } else if let Some(fair) = settings.fair_weather.position(&place.channel) {
        settings.fair_weather[fair].terms.remove(place.index);
        settings.fair_weather.retain(|channel| !channel.terms.is_empty());
    }
}

/// Changes a term.
pub(super) fn change(
    settings: &mut Settings,
    place: TermAt,
    change: impl FnOnce(&mut Term),
) -> Result<(), TuningError> {
    let mut term = get(settings, place)?;
    change(&mut term);
    if place.is_fair() {
        item_mut(&mut settings.fair_weather, &place.channel)?.terms[place.index] = as_fair(term);
    } else {
        item_mut(&mut settings.own_channels, &place.channel)?.terms[place.index] = term;
    }
    Ok(())
}

fn get(settings: &Settings, place: TermAt) -> Result<Term, TuningError> {
    place.get(settings).ok_or_else(|| TuningError::value(&place.path(), "is not in the tuning"))
}

/// Makes a term read another source, or its change, which a driver doesn't have. The curve is stretched to the new
/// source's range, so that it goes on mattering.
pub fn set_source(tuning: &mut Tuning, place: TermAt, source: &str, change: bool) -> Result<(), TuningError> {
    read_anew(tuning, place, source, |settings, term| {
        let change = change && !sources::is_driver(settings, source);
        let from = sources::span(settings, &term.source, term.change);
        let to = sources::span(settings, source, change);
        let stretch = |&Point { x, y }: &Point| Point {
            x: tidy(to.0 + (x - from.0) / (from.1 - from.0) * (to.1 - to.0)).clamp(-1e6, 1e6),
            y,
        };
        let mut curve = Curve::new(term.curve.points().iter().map(stretch).collect()).unwrap_or(term.curve);
        if let Some(cycle) = Cycle::of(settings, source) {
            curve = cycles::there_and_back(curve, cycle);
        }
        Term { source: source.to_owned(), change, curve, ..term }
    })
}

/// Multiplies a term by a source, or with an empty key by nothing.
pub fn set_times(tuning: &mut Tuning, place: TermAt, times: &str) -> Result<(), TuningError> {
    read_anew(tuning, place, times, |_, term| Term { times: times.to_owned(), ..term })
}

fn read_anew(
    tuning: &mut Tuning,
    place: TermAt,
    source: &str,
    anew: impl FnOnce(&Settings, Term) -> Term,
) -> Result<(), TuningError> {
    tuning.try_edit(|settings| {
        let new = anew(settings, get(settings, place)?);
        change(settings, place, |term| *term = new)?;
        if sources::is_driver(settings, source) {
            keys::make_way(settings);
        }
        Ok(())
    })
}

/// Moves one point of a term's curve up or down while another stays, and the rest in proportion.
pub fn stretch(
    tuning: &mut Tuning,
    place: TermAt,
    (moved, held): (usize, usize),
    value: f64,
) -> Result<(), TuningError> {
    let mut points = get(tuning, place)?.curve.points().to_vec();
    let (Some(&Point { y: old, .. }), Some(&Point { y: pivot, .. })) = (points.get(moved), points.get(held))
    else {
        return Err(TuningError::value(&place.path(), "no longer has that point"));
    };
    // A flat curve has no proportions to keep.
    if old != pivot {
        points
            .iter_mut()
            .for_each(|point| point.y = tidy(pivot + (point.y - pivot) / (old - pivot) * (value - pivot)));
    }
    points[moved].y = value;
    let path = format!("{}.curve", place.path());
    if Cycle::with_curve_at(tuning, &path).is_some() {
        cycles::level_ends(&mut points, moved);
    }
    tuning.put(&path, points.as_slice().into())
}

/// The rule of the curve at a path. A term's has sliders that fit its source, its channel and its points.
pub fn curve_rule(settings: &Settings, described: &Value, path: &str) -> Option<CurveRule> {
    let Value::Curve(_, rule) = described.at(path)? else { return None };
    let fitted = TermAt::of_path(path).and_then(|place| fitted_rule(settings, place, **rule));
    Some(fitted.unwrap_or(**rule))
}

fn fitted_rule(settings: &Settings, place: TermAt, rule: CurveRule) -> Option<CurveRule> {
    let term = place.get(settings)?;
    let source = sources::span(settings, &term.source, term.change);
    let mut x = fitted(rule.x, source, term.curve.points().iter().map(|point| point.x));
    if let Some(cycle) = Cycle::of(settings, &term.source) {
        // A quarter of an hour, or a 200th of the year. Beyond the cycle a point would only be lost.
        let (step, unit) = if cycle == Cycle::Hour { (0.25, "o'clock") } else { (0.005, "") };
        x = Number { hard: x.soft, step, unit, ..x };
    }
    Some(CurveRule { x, y: input_rule(settings, place, rule.y)?, ..rule })
}

/// A rule whose slider suits what a term adds to its channel.
pub fn input_rule(settings: &Settings, place: TermAt, rule: Number) -> Option<Number> {
    let term = place.get(settings)?;
    let usual = match settings.own_channels.find(&place.channel) {
        Some(own) if own.mode == Mode::Store => ((own.min - own.max) / 50.0, (own.max - own.min) / 50.0),
        Some(own) => (own.min, own.max),
        None => (0.0, 1.0),
    };
    Some(fitted(rule, usual, term.curve.points().iter().map(|point| HEADROOM * point.y)))
}

/// A rule whose slider spans a usual range and some values.
fn fitted(rule: Number, usual: Span, values: impl Iterator<Item = f64>) -> Number {
    let (low, high) = values.fold(usual, |(low, high), value| (low.min(value), high.max(value)));
    let step = round_step((high - low) / 200.0).max(Curve::MIN_GAP);
    // A slider's steps count from its lower end.
    Number { soft: (tidy((low / step + 1e-9).floor() * step), high), step, ..rule }
}
