//! Adding a ready thing, or a plain one for the designer to shape.

use super::snow_line::{self, SnowLine};
use super::things::Thing;
use super::{temperature, thunder};
use crate::curve::Curve;
use crate::param::Key;
use crate::plan::{Channel, Driver, Term};
use crate::tuning::edit::lists::item_mut;
use crate::tuning::edit::sources::{self, Cycle};
use crate::tuning::edit::{channels, drivers, keys, terms};
use crate::tuning::ready::day::{self as ready, term};
use crate::tuning::{ReadyThing, Settings, Tuning, TuningError};

/// What a tuning already has that does the work of a ready thing.
pub fn find(settings: &Settings, ready: ReadyThing) -> Option<Thing> {
    let drifts = |source: &str| settings.drivers.find(source).is_some_and(|driver| driver.drift > 0.0);
    let fair = |channel: Channel, suits: &dyn Fn(&str) -> bool| {
        let mut terms = sources::terms_of(settings, Key::new(&channel.key()));
        terms.find(|(_, term)| suits(&term.source)).map(|(place, _)| Thing::with(settings, place))
    };
    match ready {
        ReadyThing::Clouds => fair(Channel::Cumulus, &drifts),
        ReadyThing::Breeze => fair(Channel::Wind, &drifts),
        ReadyThing::DawnMist => fair(Channel::Fog, &|source| source == Cycle::Hour.key()),
        ReadyThing::WindDirection => {
            compass(settings).map(Thing::Channel).filter(|thing| !thing.terms(settings).is_empty())
        }
        ReadyThing::Temperature => temperature::by_day_and_season(settings).map(Thing::Channel),
        ReadyThing::SnowLine => SnowLine::of(settings).map(|_| Thing::SnowLine),
        ReadyThing::Thunder => thunder::with_hours(settings).map(Thing::Hours),
    }
}

/// Adds a ready thing with the drivers, channels, seasons and places that it needs and the tuning lacks.
pub fn add(tuning: &mut Tuning, ready: ReadyThing) -> Result<Thing, TuningError> {
    if find(tuning, ready).is_some() {
        return Err(TuningError::value(ready.words().0, "is there already"));
    }
    tuning.try_edit(|settings| {
        keys::make_way(settings);
        Ok(match ready {
            ReadyThing::Clouds => clouds(settings),
            ReadyThing::Breeze => {
                let breeze = drivers::provide(settings, ready::drifting("breeze", "Breeze", 4.0));
                push_fair(settings, Channel::Wind, term(&breeze, ready::BREEZE))
            }
            ReadyThing::WindDirection => Thing::Channel(wind_direction(settings)),
            ReadyThing::DawnMist => dawn_mist(settings),
            ReadyThing::Temperature => Thing::Channel(temperature::provide(settings)),
            ReadyThing::SnowLine => snow_line::push(settings).map(|()| Thing::SnowLine)?,
            ReadyThing::Thunder => Thing::Hours(thunder::push(settings)),
        })
    })
}

/// Adds some fair weather to a channel, highest in the afternoon.
pub fn add_fair(tuning: &mut Tuning, channel: Channel) -> Result<Thing, TuningError> {
    tuning.edit(|settings| {
        keys::make_way(settings);
        push_fair(settings, channel, term(Cycle::Hour.key(), ready::HUMP))
    })
}

/// Makes a kind come more often by day than by night.
pub fn add_hours(tuning: &mut Tuning, kind: Key) -> Result<Thing, TuningError> {
    tuning.try_edit(|settings| {
        keys::make_way(settings);
        item_mut(&mut settings.kinds, &kind)?.hours.get_or_insert(Curve::through(ready::DAYTIME));
        Ok(Thing::Hours(kind))
    })
}

fn push_fair(settings: &mut Settings, channel: Channel, term: Term) -> Thing {
    channels::switch_on_between_storms(settings, channel);
    let place = terms::push_fair(settings, channel, term);
    Thing::with(settings, place)
}

fn clouds(settings: &mut Settings) -> Thing {
    let cloud = drivers::provide(settings, ready::drifting("cloud", "Passing clouds", 14.0));
    if !settings.is_off(Channel::Sky) {
        terms::push_fair(settings, Channel::Sky, term(&cloud, ready::CLOUD_SHADE));
    }
    push_fair(settings, Channel::Cumulus, term(&cloud, ready::CLOUD_COVER))
}

fn dawn_mist(settings: &mut Settings) -> Thing {
    // It takes a day to change, so that one dawn differs from the next.
    let damp = Driver {
        level: 0.6,
        drift: 0.4,
        ..ready::drifting("damp", "Mistiness", settings.schedule.day_minutes)
    };
    let times = drivers::provide(settings, damp).to_string();
    push_fair(settings, Channel::Fog, Term { times, ..term(Cycle::Hour.key(), ready::MIST) })
}

/// The angle that says where the wind comes from.
fn compass(settings: &Settings) -> Option<Key> {
    settings.own_channels.find(&settings.look.wind_from).filter(|own| own.wraps).map(|own| own.key)
}

fn wind_direction(settings: &mut Settings) -> Key {
    let veer = drivers::provide(settings, ready::drifting("veer", "Veer", 40.0));
    let present = compass(settings);
    if let Some(own) = settings.own_channels.iter_mut().find(|own| Some(own.key) == present) {
        let quarter = (own.max - own.min) / 4.0;
        own.terms.push(term(&veer, &[(-1.0, -quarter), (1.0, quarter)]));
        return own.key;
    }
    let terms = vec![term(&veer, &[(-1.0, 180.0), (1.0, 360.0)]), ready::storm_swing()];
    let mut channel = ready::channel("windFrom", "Wind direction", "°", (0.0, 360.0), terms);
    channel.wraps = true;
    let key = channels::push_for_all(settings, channel);
    settings.look.wind_from = key.to_string();
    key
}
