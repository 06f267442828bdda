//! Drivers, and their levels in places.

use super::lists::{item_mut, unused_name};
use super::{keys, sources};
use crate::param::Key;
use crate::plan::{Driver, Level};
use crate::tuning::{Settings, Tuning, TuningError};

/// Adds "Driver 2" or the like, which drifts from -1 to 1.
pub fn add(tuning: &mut Tuning) -> Result<Key, TuningError> {
    tuning.edit(|settings| {
        keys::make_way(settings);
        let name = unused_driver_name(settings, &format!("Driver {}", settings.drivers.len() + 1));
        let key = Key::from_name(&name, "driver", |key| keys::is_taken(settings, key));
        settings.drivers.push(Driver { key, name, drift: 1.0, ..Driver::default() });
        key
    })
}

/// The key of a ready driver, which is added unless the tuning has one of that key that goes over the same values.
pub(super) fn provide(settings: &mut Settings, ready: Driver) -> Key {
    let is_alike = |other: &&Driver| (other.level, other.drift) == (ready.level, ready.drift);
    if let Some(present) = settings.drivers.find(&ready.key).filter(is_alike) {
        return present.key;
    }
    let key = keys::unused(settings, &ready.key);
    let name = unused_driver_name(settings, &ready.name);
    settings.drivers.push(Driver { key, name, ..ready });
    key
}

fn unused_driver_name(settings: &Settings, wanted: &str) -> String {
    unused_name(wanted, settings.drivers.iter().map(Driver::label))
}

/// Removes the drivers whose last reader an edit has taken, with their levels, and gives each as a phrase.
pub(super) fn drop_unread(settings: &mut Settings, before: &Settings) -> Vec<String> {
    let is_left = |key: &Key| sources::is_read(before, key) && !sources::is_read(settings, key);
    let left: Vec<Key> = settings.drivers.keys().into_iter().filter(is_left).collect();
    for place in settings.schedule.places.iter_mut() {
        place.levels.retain(|row| !left.contains(&row.key));
    }
    let dropped = settings.drivers.extract_if(.., |driver| left.contains(&driver.key));
    dropped.map(|driver| format!("the driver {}", driver.label())).collect()
}

/// A driver's level in a place, which is its own unless the place gives one.
pub fn level_in(settings: &Settings, place: &str, driver: &str) -> Option<f64> {
    let given = settings.schedule.places.find(place)?.levels.find(driver).map(|row| row.level);
    given.or(settings.drivers.find(driver).map(|driver| driver.level))
}

/// Sets a driver's level in a place. The driver's own level leaves no trace in the file.
pub fn set_level_in(tuning: &mut Tuning, place: &str, driver: Key, level: f64) -> Result<(), TuningError> {
    tuning.try_edit(|settings| {
        let usual = item_mut(&mut settings.drivers, &driver)?.level;
        let levels = &mut item_mut(&mut settings.schedule.places, place)?.levels;
        match levels.position(&driver) {
            Some(index) => levels[index].level = level,
            None => levels.push(Level { key: driver, level }),
        }
        levels.retain(|row| row.key != driver || level != usual);
        Ok(())
    })
}
