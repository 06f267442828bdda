//! What the terms of fair weather and of own channels may read, and the conditions of states.

use super::lookup::{find, keys_of};
use super::{Settings, TuningError};
use crate::param::{Key, quoted};
use crate::plan::{Channel, Driver, FairWeather, OwnChannel};

type Resolved = Result<(), TuningError>;

const IS_AN_ANGLE: &str = "that wraps round, and an angle can't be read";

/// Refuses a source that a term can't read, and gives each other the spelling of what it names.
pub fn resolve_sources(settings: &mut Settings) -> Resolved {
    if let Some(driver) =
        settings.drivers.iter().find(|driver| settings.own_channels.find(&driver.key).is_some())
    {
        let problem = "needs another key: an own channel already has that one";
        return Err(TuningError::value(&format!("drivers.{}", driver.key), problem));
    }
    let drivers: Vec<Key> =
        Driver::BUILT_IN.into_iter().map(Key::new).chain(settings.drivers.keys()).collect();
    resolve_fair_weather(settings, &drivers)?;
    resolve_own_channels(&mut settings.own_channels, &drivers)?;
    resolve_states(settings, &drivers)
}

/// The path of the first source in an own channel that is the hour or the year, which only format 3 has.
pub fn first_reading_of_the_day(settings: &Settings) -> Option<String> {
    let is_of_the_day =
        |key: &str| Driver::BUILT_IN.contains(&key) && settings.own_channels.find(key).is_none();
    settings.own_channels.iter().find_map(|channel| {
        channel.terms.iter().enumerate().find_map(|(index, term)| {
            let members = [("source", &term.source), ("times", &term.times)];
            let (member, _) = members.into_iter().find(|(_, key)| is_of_the_day(key))?;
            Some(format!("ownChannels.{}.terms.{index}.{member}", channel.key))
        })
    })
}

/// A term's source, and its multiplier if it has one, each after the name of its member.
fn members<'a>(
    source: &'a mut String,
    times: &'a mut String,
) -> impl Iterator<Item = (&'static str, &'a mut String)> {
    std::iter::once(("source", source)).chain((!times.is_empty()).then_some(("times", times)))
}

fn refusal(path: &str, given: &str, reason: &str) -> TuningError {
    TuningError::value(path, &format!("is {}, but {reason}", quoted(given)))
}

fn resolve_fair_weather(
    Settings { fair_weather, own_channels, .. }: &mut Settings,
    drivers: &[Key],
) -> Resolved {
    for fair in fair_weather.iter_mut() {
        let path = format!("fairWeather.{}", fair.key);
        let channels = keys_of(&FairWeather::CHANNELS);
        fair.key = find(&fair.key, &channels, "channel that has fair weather", || path.clone())?;
        for (index, term) in fair.terms.iter_mut().enumerate() {
            for (member, given) in members(&mut term.source, &mut term.times) {
                let path = || format!("{path}.terms.{index}.{member}");
                let found = find(given, drivers, "driver", path);
                if found.is_err()
                    && (Channel::built_in(given).is_some() || own_channels.find(given).is_some())
                {
                    return Err(refusal(
                        &path(),
                        given,
                        "fair weather can only read drivers, and no channel",
                    ));
                }
                *given = found?.to_string();
            }
        }
    }
    Ok(())
}

fn resolve_own_channels(channels: &mut [OwnChannel], drivers: &[Key]) -> Resolved {
    let own: Vec<(Key, bool)> = channels.iter().map(|channel| (channel.key, channel.wraps)).collect();
    let sources = sources_among(channels, drivers);
    for (place, channel) in channels.iter_mut().enumerate() {
        for (index, term) in channel.terms.iter_mut().enumerate() {
            for (member, given) in members(&mut term.source, &mut term.times) {
                let path = || format!("ownChannels.{}.terms.{index}.{member}", channel.key);
                let key = find(given, &sources, "source", path)?;
                let reason = match own.iter().position(|(other, _)| *other == key) {
                    Some(read) if read >= place => {
                        Some("a channel can only read those before it in the list")
                    }
                    Some(read) if own[read].1 => Some(IS_AN_ANGLE),
                    None if term.change && member == "source" && drivers.contains(&key) => {
                        Some("that is a driver, and only a channel has a change")
                    }
                    _ => None,
                };
                if let Some(reason) = reason {
                    return Err(refusal(&path(), given, reason));
                }
                *given = key.to_string();
            }
        }
    }
    Ok(())
}

fn resolve_states(Settings { states, own_channels, .. }: &mut Settings, drivers: &[Key]) -> Resolved {
    let sources = sources_among(own_channels, drivers);
    for state in states.iter_mut() {
        for (index, condition) in state.conditions.iter_mut().enumerate() {
            let path = || format!("states.{}.where.{index}.source", state.key);
            let key = find(&condition.source, &sources, "source", path)?;
            if own_channels.find(&key).is_some_and(|channel| channel.wraps) {
                return Err(refusal(&path(), &condition.source, IS_AN_ANGLE));
            }
            condition.source = key.to_string();
        }
    }
    Ok(())
}

/// Before format 3 an own channel may be keyed like the hour or the year, so own channels are found first.
fn sources_among(channels: &[OwnChannel], drivers: &[Key]) -> Vec<Key> {
    let own = channels.iter().map(|channel| channel.key);
    keys_of(&Channel::SOURCES).into_iter().chain(own).chain(drivers.iter().copied()).collect()
}
