//! Dropping the references that an edit has left with nothing to name. Each function says what it dropped.

use super::lookup::keys_of;
use super::references::{measured_channels, scalable_channels};
use super::{Measure, Settings, Target};
use crate::notation::plain;
use crate::param::{Key, Parameter};
use crate::plan::{Channel, Driver, FileAction, Look, Roster, ScheduleSettings, State};
use crate::regions::Area;

/// Drops the gains, levels, odds, cues, states, targets and locks on what is no longer there.
pub fn drop_all(settings: &mut Settings) -> Vec<String> {
    drop_since(settings, &settings.roster())
}

/// Drops all that dangles after own channels or states were removed, which are called by the names that they had `before`.
pub fn drop_since(settings: &mut Settings, before: &Roster) -> Vec<String> {
    let kinds = settings.kinds.keys();
    let channels = scalable_channels(settings);
    if is_gone(&settings.kind, &kinds) {
        settings.kind = kinds[0].to_string();
    }
    for ((_, key), (_, usual)) in settings.look.parts_mut().into_iter().zip(Look::default().parts_mut()) {
        if is_gone(key, &channels) {
            key.clone_from(usual);
        }
    }
    if is_gone(&settings.look.altitude, &settings.drivers.keys()) {
        settings.look.altitude = Look::default().altitude;
    }
    let measured = measured_channels(settings);
    [
        drop_gains(settings, &channels),
        drop_levels(settings),
        drop_after(settings, &kinds),
        drop_odds_and_cues(&mut settings.schedule, &kinds),
        drop_area_storms(settings),
        drop_states(settings, &measured),
        drop_targets(settings, &measured, before),
        drop_locks(settings),
    ]
    .concat()
}

/// Drops the locks on what is no longer there.
pub fn drop_locks(settings: &mut Settings) -> Vec<String> {
    let described = settings.describe(&());
    let locks = settings.locked.extract_if(.., |lock| !described.has(lock));
    locks.map(|lock| format!("the lock on {lock}")).collect()
}

/// Whether a reference names something, and that is not among some keys.
pub fn is_gone(reference: &str, keys: &[Key]) -> bool {
    !reference.is_empty() && !keys.iter().any(|key| key.is(reference))
}

fn drop_gains(settings: &mut Settings, channels: &[Key]) -> Vec<String> {
    let mut dropped = Vec::new();
    for kind in settings.kinds.iter_mut() {
        if kind.gains.extract_if(.., |gain| is_gone(&gain.key, channels)).count() > 0 {
            dropped.push(format!("a gain of {}", kind.label()));
        }
    }
    for place in settings.schedule.places.iter_mut() {
        if place.gains.extract_if(.., |gain| is_gone(&gain.key, channels)).count() > 0 {
            dropped.push(format!("a gain in {}", place.label()));
        }
    }
    dropped
}

fn drop_levels(settings: &mut Settings) -> Vec<String> {
    let drivers = settings.drivers.keys();
    let mut dropped = Vec::new();
    for place in settings.schedule.places.iter_mut() {
        if place.levels.extract_if(.., |level| is_gone(&level.key, &drivers)).count() > 0 {
            dropped.push(format!("a level in {}", place.label()));
        }
    }
    dropped
}

fn drop_after(settings: &mut Settings, kinds: &[Key]) -> Vec<String> {
    let mut dropped = Vec::new();
    for kind in settings.kinds.iter_mut() {
        if kind.after.extract_if(.., |odds| is_gone(&odds.key, kinds)).count() > 0 {
            dropped.push(format!("the odds of {} after it", kind.label()));
        }
    }
    dropped
}

fn drop_odds_and_cues(
    ScheduleSettings { seasons, places, cues, .. }: &mut ScheduleSettings,
    kinds: &[Key],
) -> Vec<String> {
    let seasons = seasons.iter_mut().map(|season| (season.label().to_owned(), &mut season.odds));
    let places = places.iter_mut().map(|place| (place.label().to_owned(), &mut place.odds));
    let mut dropped = Vec::new();
    for (label, odds) in seasons.chain(places) {
        if odds.extract_if(.., |odds| is_gone(&odds.key, kinds)).count() > 0 {
            dropped.push(format!("its odds in {label}"));
        }
    }
    let starts = cues.extract_if(.., |cue| cue.action == FileAction::Start && is_gone(&cue.kind, kinds));
    dropped.extend(starts.map(|cue| format!("the cue at minute {}", plain(cue.minute))));
    cues.iter_mut().filter(|calm| is_gone(&calm.kind, kinds)).for_each(|calm| calm.kind.clear());
    dropped
}

fn drop_area_storms(settings: &mut Settings) -> Vec<String> {
    let places = settings.schedule.places.keys();
    let mut dropped = Vec::new();
    for area in &mut settings.regions.areas {
        if area.place != Area::WORLD_CLOCK && is_gone(&area.place, &places) {
            area.place.clear();
            dropped.push(format!("the storms over the area {}", area.name));
        }
    }
    dropped
}

/// A state goes whole, since without one of its conditions it would mean something else.
fn drop_states(settings: &mut Settings, channels: &[Key]) -> Vec<String> {
    let cycles = Driver::BUILT_IN.map(Key::new);
    let sources = [&keys_of(&Channel::SOURCES), channels, &cycles, &settings.drivers.keys()].concat();
    let dangles =
        |state: &mut State| state.conditions.iter().any(|condition| is_gone(&condition.source, &sources));
    settings.states.extract_if(.., dangles).map(|state| state_in_words(&state)).collect()
}

/// A state, as it stands in a list of what an edit reaches.
pub fn state_in_words(state: &State) -> String {
    format!("the state {}", state.label())
}

/// A target or a promise, in the same way.
pub fn target_in_words(target: &Target, names: &Roster, settings: &Settings) -> String {
    match target.metric.is_promise() {
        true => format!("the promise “{}”", target.sentence_by(names, settings)),
        false => format!("the target “{}”", target.name(names)),
    }
}

fn drop_targets(settings: &mut Settings, channels: &[Key], names: &Roster) -> Vec<String> {
    let kinds = settings.kinds.keys();
    let places = settings.schedule.places.keys();
    let states = settings.states.keys();
    let dangles = |target: &mut Target| {
        is_gone(&target.kind, &kinds)
            || is_gone(&target.place, &places)
            || target.figures().filter_map(Measure::own_channel).any(|key| is_gone(&key, channels))
            || target.figures().filter_map(Measure::state).any(|key| is_gone(&key, &states))
    };
    let dropped: Vec<Target> = settings.targets.extract_if(.., dangles).collect();
    dropped.iter().map(|target| target_in_words(target, names, settings)).collect()
}
