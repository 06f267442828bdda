//! Putting an own channel on another scale together with all that reads it, so that the weather stays the same.

use super::channels;
use super::lists::place_in;
use super::shift::{Shift, with_points};
use crate::curve::{Curve, Point};
use crate::param::{Key, NumberedList};
use crate::plan::{Look, MAX_TERMS, Mode, OwnChannel, StateCondition, Term};
use crate::scale::Span;
use crate::tuning::{Measure, Settings, TuningError};

/// Moves a channel's curves, and the curves, states, targets and harm that go by its value. `old` is the range that
/// it had on the old scale. Its range and its unit are the caller's to set.
pub(super) fn apply(shift: Shift, settings: &mut Settings, key: Key, old: Span) -> Result<(), TuningError> {
    let index = place_in(&settings.own_channels, &key)?;
    move_curves(shift, &mut settings.own_channels[index])?;
    if shift.level(0.0) == 0.0 && !would_move_a_gauge(settings, key) {
        divide_products(shift, settings, index);
    } else {
        hand_products_to_stand_in(settings, index, old);
    }
    let terms = settings.own_channels.iter_mut().flat_map(|own| own.terms.iter_mut());
    terms.filter(|term| key.is(&term.source)).for_each(|term| *term = shift.reading(term.clone()));
    move_bounds(shift, settings, key);
    Ok(())
}

/// Without a day, how heavy snow or sand looks is measured against its curves alone, which must then keep their heights.
fn would_move_a_gauge(settings: &Settings, multiplier: Key) -> bool {
    let Look { rain, snow, sand, lying_snow, lying_sand, sight, .. } = &settings.look;
    let is_gauged = |own: &&OwnChannel| {
        own.mode == Mode::Follow
            && [rain, snow, sand, lying_snow, lying_sand, sight].iter().any(|part| own.key.is(part))
    };
    let mut terms = settings.own_channels.iter().filter(is_gauged).flat_map(|own| own.terms.iter());
    terms.any(|term| multiplier.is(&term.times)) && !settings.plan().day.is_used
}

/// The terms are summed, so only one of them takes the distance between the two zeros.
fn move_curves(shift: Shift, channel: &mut OwnChannel) -> Result<(), TuningError> {
    let base = channel.terms.iter().position(|term| term.times.is_empty());
    for (index, term) in channel.terms.iter_mut().enumerate() {
        let up = if Some(index) == base { Shift::level } else { Shift::change };
        *term = with_points(term.clone(), |Point { x, y }| Point { x, y: up(shift, y) });
    }
    let zero = shift.level(0.0);
    if base.is_none() && zero != 0.0 {
        if channel.terms.len() == MAX_TERMS {
            let problem = "needs one more influence to move its zero, and has no room for it";
            return Err(TuningError::value(channel.label(), problem));
        }
        channel.terms.push(Term { curve: Curve::through(&[(0.0, zero), (4.0, zero)]), ..Term::default() });
    }
    Ok(())
}

/// Keeps what the channel at an index is multiplied into, where zero stays zero.
fn divide_products(shift: Shift, settings: &mut Settings, index: usize) {
    let channel = &mut settings.own_channels[index];
    channel.exposure = shift.for_each_unit(channel.exposure);
    for term in multiplied_by(settings.own_channels[index].key, settings) {
        *term = with_points(term.clone(), |Point { x, y }| Point { x, y: shift.for_each_unit(y) });
    }
}

fn move_bounds(shift: Shift, settings: &mut Settings, key: Key) {
    let conditions = settings.states.iter_mut().flat_map(|state| state.conditions.iter_mut());
    let bounds = conditions.filter(|row| key.is(&row.source)).flat_map(|row| [&mut row.min, &mut row.max]);
    bounds
        .filter(|bound| bound.abs() < StateCondition::UNBOUNDED)
        .for_each(|bound| *bound = shift.level(*bound));

    let move_both = |metric: Measure, bounds: [&mut Option<f64>; 2]| {
        let bounds = bounds.into_iter().flatten().filter(|_| metric.own_channel() == Some(key));
        bounds.for_each(|bound| *bound = shift.level(*bound));
    };
    for target in &mut settings.targets {
        move_both(target.metric, [&mut target.min, &mut target.max]);
        target.conditions.iter_mut().for_each(|row| move_both(row.metric, [&mut row.min, &mut row.max]));
    }
}

/// For where no factor can keep a product as it was, as when the zero moves. If the channel at an index harms the
/// player or multiplies a term, a copy of it on the old scale takes that over.
fn hand_products_to_stand_in(settings: &mut Settings, index: usize, (min, max): Span) {
    let channel = &mut settings.own_channels[index];
    let (key, exposure) = (channel.key, std::mem::take(&mut channel.exposure));
    let name = format!("{} on its old scale", channel.label());
    if exposure == 0.0 && multiplied_by(key, settings).next().is_none() {
        return;
    }
    let curve = Curve::through(&[(min, min), (max.max(min + Curve::MIN_GAP), max)]);
    let terms = NumberedList(vec![Term { source: key.to_string(), curve, ..Term::default() }]);
    let own_key = Key::from_name(&name, "channel", |_| false);
    let stand_in = OwnChannel { key: own_key, name, min, max, exposure, terms, ..OwnChannel::default() };
    let own_key = channels::push_for_all(settings, stand_in);
    settings.own_channels[index + 1..].rotate_right(1);
    multiplied_by(key, settings).for_each(|term| term.times = own_key.to_string());
}

fn multiplied_by(key: Key, settings: &mut Settings) -> impl Iterator<Item = &mut Term> {
    settings
        .own_channels
        .iter_mut()
        .flat_map(|own| own.terms.iter_mut())
        .filter(move |term| key.is(&term.times))
}
