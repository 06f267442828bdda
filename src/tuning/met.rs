//! A storm alone, in the place and at the time at which a world has it.

use super::Tuning;
use super::edit::sources::{self, Cycle};
use crate::notation::tidy;

impl Tuning {
    /// A copy whose storms alone have the levels and gains of a place, and the hour and season of a minute of play. None if
    /// that makes no difference to them.
    #[doc(hidden)]
    pub fn as_met(&self, place: &str, minute: f64) -> Option<Self> {
        let schedule = self.plan().schedule;
        let when = |cycle: Cycle, value: f64| {
            (Cycle::of(self, cycle.key()).is_some() && sources::is_read(self, cycle.key()))
                .then(|| tidy(value))
        };
        let (hour, year) =
            (when(Cycle::Hour, schedule.hour_at(minute)), when(Cycle::Year, schedule.year_at(minute)));
        let place = self.schedule.places.find(place).cloned().unwrap_or_default();
        let mut met = self.clone();
        let edited = met.edit(|settings| {
            for driver in settings.drivers.iter_mut() {
                driver.level = place.levels.find(&driver.key).map_or(driver.level, |own| own.level);
            }
            for kind in settings.kinds.iter_mut() {
                kind.typical_hour = hour.unwrap_or(kind.typical_hour);
                kind.typical_year = year.unwrap_or(kind.typical_year);
                for gain in place.gains.iter() {
                    let product = tidy(kind.gain(&gain.key) * gain.gain);
                    kind.gains.set_gain(gain.key, product);
                }
            }
        });
        (edited.is_ok() && met != *self).then_some(met)
    }
}
