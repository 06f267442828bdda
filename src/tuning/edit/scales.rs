//! The scale of a game's own temperature.
//!
//! A game receives an own channel's numbers as they are, so the page never shows them on another scale. The channel itself
//! can be converted, with all that reads it, and the weather is then the same.

use crate::curve::{Curve, Point};
use crate::degrees::Degrees;
use crate::notation::{listed, tidy};
use crate::param::Key;
use crate::plan::{Mode, OwnChannel, StateCondition, Term};
use crate::tuning::{Measure, Settings, Tuning, TuningError};

/// The scale of a channel that is a temperature.
pub fn of(channel: &OwnChannel) -> Option<Degrees> {
    Degrees::named(&channel.unit).filter(|_| channel.mode == Mode::Follow && !channel.wraps)
}

/// The scale to show a tuning on until one is chosen: that of its first temperature, or else °C.
pub fn usual(settings: &Settings) -> Degrees {
    settings.own_channels.iter().find_map(of).unwrap_or_default()
}

/// The temperatures that are kept on a scale.
pub fn kept_on(settings: &Settings, degrees: Degrees) -> impl Iterator<Item = &OwnChannel> {
    settings.own_channels.iter().filter(move |channel| of(channel) == Some(degrees))
}

/// Says why some temperatures are not on the chosen scale, if any aren't.
pub fn remark(settings: &Settings, chosen: Degrees) -> Option<String> {
    let names: Vec<_> = kept_on(settings, chosen.other()).map(OwnChannel::label).collect();
    let verb = if names.len() == 1 { "is" } else { "are" };
    let unit = chosen.other().unit();
    (!names.is_empty()).then(|| {
        format!("{} {verb} in {unit}, because those are the numbers that the game receives.", listed(&names))
    })
}

/// Converts every temperature to a scale.
pub fn convert_all(tuning: &mut Tuning, degrees: Degrees) -> Result<(), TuningError> {
    convert_some(tuning, degrees, |_| true)
}

/// Makes a change, and puts the temperatures that it adds on a scale. No game receives those yet.
pub fn adding_on<T>(
    tuning: &mut Tuning,
    degrees: Degrees,
    add: impl FnOnce(&mut Tuning) -> Result<T, TuningError>,
) -> Result<T, TuningError> {
    let present = tuning.own_channels.keys();
    let added = add(tuning)?;
    // One that can't be converted stays as it came, which the page remarks on.
    _ = convert_some(tuning, degrees, |key| !present.contains(&key));
    Ok(added)
}

/// A copy of a tuning, with each temperature on the scale that it has in another as far as that can be.
pub fn like(tuning: &Tuning, model: &Settings) -> Tuning {
    let mut alike = tuning.clone();
    for degrees in Degrees::ALL {
        _ = convert_some(&mut alike, degrees, |key| kept_on(model, degrees).any(|own| own.key == key));
    }
    alike
}

fn convert_some(
    tuning: &mut Tuning,
    degrees: Degrees,
    is_meant: impl Fn(Key) -> bool,
) -> Result<(), TuningError> {
    let keys: Vec<Key> =
        kept_on(tuning, degrees.other()).map(|own| own.key).filter(|&key| is_meant(key)).collect();
    if keys.is_empty() {
        return Ok(());
    }
    tuning
        .try_edit(|settings| keys.into_iter().try_for_each(|key| convert(settings, key, Shift::to(degrees))))
}

/// From one scale to another.
#[derive(Clone, Copy)]
pub(in crate::tuning) struct Shift {
    from: Degrees,
    to: Degrees,
}

impl Shift {
    fn to(to: Degrees) -> Self {
        Self { from: to.other(), to }
    }

    /// From the °C of the ready things to the scale of a channel.
    pub fn from_celsius_to(channel: &OwnChannel) -> Self {
        Self { from: Degrees::Celsius, to: Degrees::named(&channel.unit).unwrap_or_default() }
    }

    /// A temperature on the new scale.
    pub fn level(self, temperature: f64) -> f64 {
        short(self.to.of(temperature, self.from))
    }

    /// A difference of two on the new scale.
    pub fn change(self, difference: f64) -> f64 {
        short(self.to.change(difference, self.from))
    }

    /// A term that read the old scale, made to read the new.
    pub fn reading(self, term: Term) -> Term {
        let across = if term.change { Self::change } else { Self::level };
        with_points(term, |Point { x, y }| Point { x: across(self, x), y })
    }

    /// A term that added degrees of the old scale, made to add those of the new.
    pub fn adding(self, term: Term) -> Term {
        with_points(term, |Point { x, y }| Point { x, y: self.change(y) })
    }
}

/// A number that comes out even stays exact, so there and back changes nothing. 21.111… is cut to a thousandth.
fn short(value: f64) -> f64 {
    let is_even = tidy((value * 1e6).round() / 1e6) == tidy(value);
    tidy(if is_even { value } else { (value * 1e3).round() / 1e3 })
}

fn with_points(term: Term, moved: impl Fn(Point) -> Point) -> Term {
    let mut points: Vec<Point> = term.curve.points().iter().copied().map(moved).collect();
    // A sharp step may have come too close for a curve.
    for index in 1..points.len() {
        points[index].x = points[index].x.max(tidy(points[index - 1].x + Curve::MIN_GAP));
    }
    Term { curve: Curve::new(points).expect("the points are as many as before, and in order"), ..term }
}

fn convert(settings: &mut Settings, key: Key, shift: Shift) -> Result<(), TuningError> {
    let is_a_factor =
        settings.own_channels.iter().flat_map(|own| own.terms.iter()).any(|term| key.is(&term.times));
    for channel in settings.own_channels.iter_mut() {
        if channel.key == key {
            convert_channel(channel, is_a_factor, shift)?;
        }
        let readers = channel.terms.iter_mut().filter(|term| key.is(&term.source));
        readers.for_each(|term| *term = shift.reading(term.clone()));
    }
    let conditions = settings.states.iter_mut().flat_map(|state| state.conditions.iter_mut());
    let bounds = conditions.filter(|row| key.is(&row.source)).flat_map(|row| [&mut row.min, &mut row.max]);
    bounds
        .filter(|bound| bound.abs() < StateCondition::UNBOUNDED)
        .for_each(|bound| *bound = shift.level(*bound));

    let convert_bounds = |metric: Measure, bounds: [&mut Option<f64>; 2]| {
        let bounds = bounds.into_iter().flatten().filter(|_| metric.own_channel() == Some(key));
        bounds.for_each(|bound| *bound = shift.level(*bound));
    };
    for target in &mut settings.targets {
        convert_bounds(target.metric, [&mut target.min, &mut target.max]);
        target.conditions.iter_mut().for_each(|row| convert_bounds(row.metric, [&mut row.min, &mut row.max]));
    }
    Ok(())
}

/// The terms are summed, so one of them takes the 32 °F between the two zeros.
fn convert_channel(channel: &mut OwnChannel, is_a_factor: bool, shift: Shift) -> Result<(), TuningError> {
    let refusal =
        |reason| TuningError::value(channel.label(), &format!("can't be converted, since {reason}"));
    if channel.exposure != 0.0 || is_a_factor {
        return Err(refusal(
            "its harm to the player or an influence is multiplied by it, and 0 °C is not 0 °F",
        ));
    }
    let base = channel.terms.iter().position(|term| term.times.is_empty());
    let base = base.ok_or_else(|| refusal("each of its influences is multiplied by something"))?;
    for (index, term) in channel.terms.iter_mut().enumerate() {
        let up = if index == base { Shift::level } else { Shift::change };
        *term = with_points(term.clone(), |Point { x, y }| Point { x, y: up(shift, y) });
    }
    (channel.min, channel.max) = (shift.level(channel.min), shift.level(channel.max));
    shift.to.unit().clone_into(&mut channel.unit);
    Ok(())
}
