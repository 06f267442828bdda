//! Thunderstorms that come in the afternoon.

use crate::curve::Curve;
use crate::notation::tidy;
use crate::param::Key;
use crate::plan::Kind;
use crate::tuning::Settings;
use crate::tuning::edit::{gains, kinds};
use crate::tuning::ready::day::AFTERNOON;
use crate::tuning::ready::kinds::AFTERNOON_THUNDER;

/// At the height of the afternoon, the ready kind has this many times the weight of all else.
const FAVOUR: f64 = 2.0;
/// The part of a day that the ready hours cover.
const AFTERNOON_SHARE: f64 = 0.25;
const TYPICAL_HOUR: f64 = 15.0;

fn is_thunder(kind: &Kind) -> bool {
    [&*kind.key, &kind.name].iter().any(|name| name.to_lowercase().contains("thunder"))
}

/// A kind of thunderstorm that has hours.
pub(super) fn with_hours(settings: &Settings) -> Option<Key> {
    settings.kinds.iter().find(|kind| is_thunder(kind) && kind.hours.is_some()).map(|kind| kind.key)
}

/// Whether a kind came with [`push`], and so goes with its hours.
pub(super) fn is_ready(kind: Key) -> bool {
    kind == Key::from_name(AFTERNOON_THUNDER.name, "kind", |_| false)
}

/// Gives the tuning's thunderstorm the afternoon. Without one, it adds a kind that is short enough to end by evening.
pub(super) fn push(settings: &mut Settings) -> Key {
    let hours = Some(Curve::through(AFTERNOON));
    if let Some(kind) = settings.kinds.iter_mut().find(|kind| is_thunder(kind)) {
        kind.hours = hours;
        return kind.key;
    }
    shorten_calms(settings);
    let others = weight_of_kinds(settings) + settings.schedule.fair_weight;
    let weight = if others > 0.0 { tidy(FAVOUR * others).min(1000.0) } else { 1.0 };
    let shape = AFTERNOON_THUNDER.kind(settings.storm.tick_seconds);
    let mut kind = Kind { hours, weight, typical_hour: TYPICAL_HOUR, ..shape };
    gains::withhold_channels(settings, &mut kind, &[]);
    kinds::insert(settings, settings.kinds.len(), kind, "")
}

/// A storm begins only where a calm ends, and long calms would pass over most afternoons. So this cuts each calm
/// into several, of which all but one end in nothing: the other kinds come about as often as they did.
fn shorten_calms(settings: &mut Settings) {
    let calm = settings.timeline.min_gap_minutes.midpoint(settings.timeline.max_gap_minutes);
    let weight = weight_of_kinds(settings);
    let parts = (calm / (AFTERNOON_SHARE * settings.schedule.day_minutes)).ceil().min(10.0);
    if parts > 1.0
        && settings.schedule.fair_weight == 0.0
        && has_even_odds(settings)
        && FAVOUR * parts * weight <= 1000.0
    {
        scale_calms(settings, parts.recip());
        settings.schedule.fair_weight = tidy((parts - 1.0) * weight);
    }
}

/// Undoes [`shorten_calms`] once the ready kind has gone, if the weights are still those that it left, and
/// gives that as a phrase.
pub(super) fn restore_calms(settings: &mut Settings, gone: &Kind) -> Option<String> {
    let weight = weight_of_kinds(settings);
    let total = weight + settings.schedule.fair_weight;
    let parts = tidy(total / weight);
    let was_shortened = gone.weight == tidy(FAVOUR * total) && parts > 1.0 && parts.fract() == 0.0;
    (was_shortened && has_even_odds(settings)).then(|| {
        scale_calms(settings, parts);
        settings.schedule.fair_weight = 0.0;
        "the shorter calms that it needed".to_owned()
    })
}

/// Where weights differ from time to time, a weight for nothing would change how often storms come at each.
fn has_even_odds(Settings { kinds, schedule, .. }: &Settings) -> bool {
    schedule.seasons.iter().all(|season| season.odds.is_empty())
        && schedule.places.iter().all(|place| place.odds.is_empty())
        && kinds.iter().all(|kind| kind.hours.is_none() && kind.after.is_empty())
}

fn weight_of_kinds(settings: &Settings) -> f64 {
    settings.kinds.iter().map(|kind| kind.weight).sum()
}

fn scale_calms(settings: &mut Settings, factor: f64) {
    for calm in [&mut settings.timeline.min_gap_minutes, &mut settings.timeline.max_gap_minutes] {
        *calm = (*calm * factor * 100.0).round() / 100.0;
    }
}
