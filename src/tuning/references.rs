//! The keys by which one part of a tuning names another.

use super::{OddsRow, Settings, TuningError};
use crate::param::{Choice, Key, KeyedList, advice, quoted};
use crate::plan::{Channel, FileAction, Look, Odds, OwnChannel, ScheduleSettings, Switchable};
use crate::regions::Area;
use crate::storm::Metric;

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
    resolve_sources(&mut settings.own_channels)?;
    resolve_gains(settings)?;
    resolve_schedule(&mut settings.schedule, &kinds)?;
    resolve_look(settings)?;
    resolve_areas(settings)?;
    resolve_targets(settings)
}

/// The key that some text names. `what` is the sort of thing that has such keys.
pub fn find(given: &str, keys: &[Key], what: &str, path: impl Fn() -> String) -> Result<Key, TuningError> {
    keys.iter().find(|key| key.is(given)).copied().ok_or_else(|| {
        let advice = advice(given, &keys.iter().map(|key| &**key).collect::<Vec<_>>());
        TuningError::value(&path(), &format!("names {}, which is no {what}. {advice}", quoted(given)))
    })
}

/// The channels that a kind can have a gain for.
pub fn scalable_channels(settings: &Settings) -> Vec<Key> {
    let seven = Channel::SEVEN.iter().map(|channel| Key::new(&channel.key()));
    seven.chain(settings.own_channels.keys()).collect()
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

fn resolve_sources(channels: &mut KeyedList<OwnChannel>) -> Resolved {
    let all_own = channels.keys();
    let mut sources: Vec<Key> = Channel::SOURCES.iter().map(|channel| Key::new(&channel.key())).collect();
    for channel in channels.iter_mut() {
        let key = channel.key;
        for (index, term) in channel.terms.iter_mut().enumerate() {
            let times = (!term.times.is_empty()).then_some(("times", &mut term.times));
            for (member, given) in [("source", &mut term.source)].into_iter().chain(times) {
                let path = || format!("ownChannels.{key}.terms.{index}.{member}");
                let found = find(given, &sources, "source", path);
                if found.is_err() && all_own.iter().any(|other| other.is(given)) {
                    let problem = format!(
                        "is {}, but a channel can only read those before it in the list",
                        quoted(given)
                    );
                    return Err(TuningError::value(&path(), &problem));
                }
                *given = found?.to_string();
            }
        }
        sources.push(key);
    }
    Ok(())
}

fn resolve_gains(settings: &mut Settings) -> Resolved {
    let channels = scalable_channels(settings);
    for kind in settings.kinds.iter_mut() {
        for gain in kind.gains.iter_mut() {
            let path = || format!("kinds.{}.gains.{}", kind.key, gain.key);
            gain.key = find(&gain.key, &channels, "channel that has a gain", path)?;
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
    let own = settings.own_channels.keys();
    let places = settings.schedule.places.keys();
    for (index, target) in settings.targets.iter_mut().enumerate() {
        respell(&mut target.kind, &kinds, "kind", || format!("targets.{index}.kind"))?;
        respell(&mut target.place, &places, "place", || format!("targets.{index}.place"))?;
        let is_promise = !target.conditions.is_empty();
        for (place, metric) in target.storm_metrics_mut().enumerate() {
            let (Metric::Peak(key) | Metric::Lowest(key)) = metric else { continue };
            let within = if is_promise { format!(".where.{place}") } else { String::new() };
            *key = find(key, &own, "own channel", || format!("targets.{index}{within}.metric"))?;
        }
    }
    Ok(())
}
