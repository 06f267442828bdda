//! The scale of a game's own temperature.
//!
//! A game receives an own channel's numbers as they are, so the page never shows them on another scale. The channel itself
//! can be converted, with all that reads it, and the weather is then the same.

use super::lists::item_mut;
use super::rescaling;
use super::shift::Shift;
use crate::degrees::Degrees;
use crate::notation::listed;
use crate::param::Key;
use crate::plan::{Mode, OwnChannel};
use crate::tuning::{Settings, Tuning, TuningError};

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
    tuning.try_edit(|settings| keys.into_iter().try_for_each(|key| convert(settings, key, degrees)))
}

fn convert(settings: &mut Settings, key: Key, degrees: Degrees) -> Result<(), TuningError> {
    let shift = Shift::of_degrees(degrees.other(), degrees);
    let channel = item_mut(&mut settings.own_channels, &key)?;
    let old = (channel.min, channel.max);
    (channel.min, channel.max) = (shift.level(old.0), shift.level(old.1));
    degrees.unit().clone_into(&mut channel.unit);
    rescaling::apply(shift, settings, key, old)
}
