//! The terms of an own channel.

use super::lists::{item_mut, place_in};
use crate::curve::{Curve, Point};
use crate::notation::tidy;
use crate::param::{CurveRule, Number, Value, covers, moved};
use crate::plan::{Channel, Mode, OwnChannel, Term};
use crate::scale::{Span, round_step};
use crate::tuning::{Settings, Tuning, TuningError};

/// How far a term's plot reaches beyond its points, so that they can be dragged further.
const HEADROOM: f64 = 1.4;

/// What an own channel's terms can read: intensity, those of the seven that are on but for surge, and the
/// own channels before it.
pub fn sources_for(settings: &Settings, channel: &str) -> Vec<Channel> {
    let built_in = Channel::SOURCES.into_iter().filter(|&source| !settings.is_off(source));
    let earlier = settings.own_channels.iter().take_while(|other| !other.key.is(channel));
    built_in.chain(earlier.map(|other| Channel::Own(other.key))).collect()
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

/// Removes a term, unless it is the channel's last.
pub fn remove(tuning: &mut Tuning, channel: &str, index: usize) -> Result<(), TuningError> {
    tuning.try_edit(|settings| {
        term_mut(settings, channel, index)?;
        take(settings, place_in(&settings.own_channels, channel)?, index);
        Ok(())
    })
}

/// Removes a term with its locks. Locks on later terms follow them.
pub(super) fn take(settings: &mut Settings, channel: usize, index: usize) {
    let OwnChannel { key, terms, .. } = &mut settings.own_channels[channel];
    let path = |place: usize| format!("ownChannels.{key}.terms.{place}");
    settings.locked.retain(|lock| !covers(&path(index), lock));
    for lock in &mut settings.locked {
        let followed = (index + 1..terms.len()).find_map(|place| moved(lock, &path(place), &path(place - 1)));
        *lock = followed.unwrap_or_else(|| lock.clone());
    }
    terms.remove(index);
}

/// Makes a term read another source, or its change. The curve is stretched to the new source's range, so
/// that it goes on mattering.
pub fn set_source(
    tuning: &mut Tuning,
    channel: &str,
    index: usize,
    source: &str,
    change: bool,
) -> Result<(), TuningError> {
    tuning.try_edit(|settings| {
        let old = term_mut(settings, channel, index)?.clone();
        let from = source_span(settings, &old.source, old.change);
        let to = source_span(settings, source, change);
        let stretch = |&Point { x, y }: &Point| Point {
            x: tidy(to.0 + (x - from.0) / (from.1 - from.0) * (to.1 - to.0)).clamp(-1e6, 1e6),
            y,
        };
        let curve = Curve::new(old.curve.points().iter().map(stretch).collect()).unwrap_or(old.curve);
        *term_mut(settings, channel, index)? = Term { source: source.to_owned(), change, curve, ..old };
        Ok(())
    })
}

/// The rule of the curve at a path. A term's has sliders that fit its source, its channel and its points.
pub fn curve_rule(settings: &Settings, described: &Value, path: &str) -> Option<CurveRule> {
    let Value::Curve(curve, rule) = described.at(path)? else { return None };
    let Some((channel, term)) = term_at(settings, path) else { return Some(**rule) };
    let most_rate = (channel.max - channel.min) / 50.0;
    let inputs =
        if channel.mode == Mode::Store { (-most_rate, most_rate) } else { (channel.min, channel.max) };
    let points = curve.points().iter();
    Some(CurveRule {
        x: fitted(
            rule.x,
            source_span(settings, &term.source, term.change),
            points.clone().map(|point| point.x),
        ),
        y: fitted(rule.y, inputs, points.map(|point| HEADROOM * point.y)),
        ..**rule
    })
}

/// A rule whose slider spans a usual range and some values.
fn fitted(rule: Number, usual: Span, values: impl Iterator<Item = f64>) -> Number {
    let (low, high) = values.fold(usual, |(low, high), value| (low.min(value), high.max(value)));
    Number { soft: (low, high), step: round_step((high - low) / 200.0).max(Curve::MIN_GAP), ..rule }
}

fn term_mut<'a>(
    settings: &'a mut Settings,
    channel: &str,
    index: usize,
) -> Result<&'a mut Term, TuningError> {
    let missing =
        || TuningError::value(&format!("ownChannels.{channel}.terms"), &format!("has no item {index}"));
    item_mut(&mut settings.own_channels, channel)?.terms.get_mut(index).ok_or_else(missing)
}

fn term_at<'a>(settings: &'a Settings, path: &str) -> Option<(&'a OwnChannel, &'a Term)> {
    let mut keys = path.strip_prefix("ownChannels.")?.split('.');
    let channel = settings.own_channels.find(keys.next()?)?;
    Some((channel, channel.terms.get(keys.nth(1)?.parse::<usize>().ok()?)?))
}

/// The values that a source, or its change in a minute, usually takes.
fn source_span(settings: &Settings, source: &str, change: bool) -> Span {
    let (low, high) = match (settings.own_channels.find(source), Channel::built_in(source)) {
        (Some(own), _) => (own.min, own.max),
        (_, built_in) => (0.0, built_in.map_or(1.0, Channel::usual_most)),
    };
    if change { ((low - high) / 5.0, (high - low) / 5.0) } else { (low, high) }
}
