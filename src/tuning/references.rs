//! The keys by which one part of a tuning names another.

use super::lookup::{find, keys_of};
use super::sources::resolve_sources;
use super::{Named, OddsRow, Settings, TuningError};
use crate::param::{Choice, Key, KeyedList};
use crate::plan::{Channel, FileAction, Look, Odds, ScheduleSettings, Switchable};
use crate::regions::Area;

type Resolved = Result<(), TuningError>;

/// Refuses a key that names nothing, and gives each other the spelling of what it names.
pub fn resolve(settings: &mut Settings) -> Resolved {
    let kinds = settings.kinds.keys();
    settings.off =
        Switchable::options().into_iter().filter(|channel| settings.off.contains(channel)).collect();
    if settings.kind.is_empty() {
        settings.kind = kinds[0].to_string();
    }
    respell(&mut settings.kind, &kinds, "kind", || "kind".to_owned())?;
    resolve_sources(settings)?;
    resolve_gains(settings)?;
    resolve_after(settings, &kinds)?;
    resolve_levels(settings)?;
    resolve_schedule(&mut settings.schedule, &kinds)?;
    resolve_look(settings)?;
    resolve_areas(settings)?;
    resolve_targets(settings)
}

/// The channels that a kind or a place can have a gain for.
pub fn scalable_channels(settings: &Settings) -> Vec<Key> {
    [keys_of(&Channel::SEVEN), settings.own_channels.keys()].concat()
}

/// The own channels that have a peak and a lowest: all but the angles.
pub fn measured_channels(settings: &Settings) -> Vec<Key> {
    settings.own_channels.iter().filter(|channel| !channel.wraps).map(|channel| channel.key).collect()
}

/// The odds of each season and each place.
pub fn all_odds(schedule: &mut ScheduleSettings) -> impl Iterator<Item = (OddsRow, &mut KeyedList<Odds>)> {
    let seasons = schedule.seasons.iter_mut().map(|season| (OddsRow::Season(season.key), &mut season.odds));
    seasons.chain(schedule.places.iter_mut().map(|place| (OddsRow::Place(place.key), &mut place.odds)))
}

/// Gives a reference the spelling of the key that it names. An empty one names nothing, and may stay.
fn respell(given: &mut String, keys: &[Key], what: &str, path: impl Fn() -> String) -> Resolved {
    if !given.is_empty() {
        *given = find(given, keys, what, path)?.to_string();
    }
    Ok(())
}

fn resolve_gains(settings: &mut Settings) -> Resolved {
    let channels = scalable_channels(settings);
    let of_kinds = settings.kinds.iter_mut().map(|kind| ("kinds", kind.key, &mut kind.gains));
    let of_places =
        settings.schedule.places.iter_mut().map(|place| ("schedule.places", place.key, &mut place.gains));
    for (list, owner, gains) in of_kinds.chain(of_places) {
        for gain in gains.iter_mut() {
            let path = || format!("{list}.{owner}.gains.{}", gain.key);
            gain.key = find(&gain.key, &channels, "channel that has a gain", path)?;
        }
    }
    Ok(())
}

fn resolve_after(settings: &mut Settings, kinds: &[Key]) -> Resolved {
    for kind in settings.kinds.iter_mut() {
        for odds in kind.after.iter_mut() {
            odds.key = find(&odds.key, kinds, "kind", || format!("kinds.{}.after.{}", kind.key, odds.key))?;
        }
    }
    Ok(())
}

fn resolve_levels(settings: &mut Settings) -> Resolved {
    let drivers = settings.drivers.keys();
    for place in settings.schedule.places.iter_mut() {
        for level in place.levels.iter_mut() {
            let path = || format!("schedule.places.{}.levels.{}", place.key, level.key);
            level.key = find(&level.key, &drivers, "driver that has a level", path)?;
        }
    }
    Ok(())
}

fn resolve_schedule(schedule: &mut ScheduleSettings, kinds: &[Key]) -> Resolved {
    for (row, odds) in all_odds(schedule) {
        for odds in odds.iter_mut() {
            odds.key = find(&odds.key, kinds, "kind", || format!("{}.odds.{}", row.path(), odds.key))?;
        }
    }
    for (index, cue) in schedule.cues.iter_mut().enumerate() {
        if cue.kind.is_empty() && cue.action == FileAction::Start {
            return Err(TuningError::value(&format!("schedule.cues.{index}"), "needs a value for kind"));
        }
        respell(&mut cue.kind, kinds, "kind", || format!("schedule.cues.{index}.kind"))?;
    }
    Ok(())
}

/// A part's default is the one key that may name nothing: it waits for the ready channel of that key.
fn resolve_look(settings: &mut Settings) -> Resolved {
    let channels = scalable_channels(settings);
    for ((part, key), (_, usual)) in settings.look.parts_mut().into_iter().zip(Look::default().parts_mut()) {
        if key != usual {
            respell(key, &channels, "channel", || format!("look.{part}"))?;
        }
    }
    if settings.look.altitude != Look::default().altitude {
        respell(&mut settings.look.altitude, &settings.drivers.keys(), "driver", || {
            "look.altitude".to_owned()
        })?;
    }
    Ok(())
}

fn resolve_areas(settings: &mut Settings) -> Resolved {
    let places = settings.schedule.places.keys();
    for (index, area) in settings.regions.areas.iter_mut().enumerate() {
        if area.place != Area::WORLD_CLOCK {
            respell(&mut area.place, &places, "place", || format!("regions.areas.{index}.place"))?;
        }
    }
    Ok(())
}

fn resolve_targets(settings: &mut Settings) -> Resolved {
    let kinds = settings.kinds.keys();
    let own = measured_channels(settings);
    let states = settings.states.keys();
    let places = settings.schedule.places.keys();
    for (index, target) in settings.targets.iter_mut().enumerate() {
        respell(&mut target.kind, &kinds, "kind", || format!("targets.{index}.kind"))?;
        respell(&mut target.place, &places, "place", || format!("targets.{index}.place"))?;
        for (place, measure) in target.figures_mut() {
            let within = place.map(|place| format!(".where.{place}")).unwrap_or_default();
            let path = || format!("targets.{index}{within}.metric");
            match measure.named_mut() {
                Some(Named::Channel(key)) => {
                    *key = find(key, &own, "own channel with a peak and a lowest", path)?
                }
                Some(Named::State(key)) => *key = find(key, &states, "state", path)?,
                None => {}
            }
        }
    }
    Ok(())
}
