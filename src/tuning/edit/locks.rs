//! The paths that the solver leaves alone.

use crate::param::{Input, Value, covers, join, same_path, steps};
use crate::tuning::{Settings, Spelling, Tuning, TuningError, among_kinds};

/// What a lock on `channels` holds besides, as it does every gain. By default the solver would else be free to make the
/// cold harmless, to still the breeze, or to take the wind out of a squall.
const WITH_CHANNELS: [&str; 3] = ["ownChannels", "fairWeather", "drivers"];

/// Whether the solver must leave a path alone.
pub fn is_locked(settings: &Settings, path: &str) -> bool {
    among_kinds(path).iter().all(|path| settings.locked.iter().any(|lock| holds(lock, path)))
}

/// The entries of a tuning's `locked` that hold a path, as its file spells them.
pub fn holding(settings: &Settings, path: &str) -> Vec<String> {
    let locks = Spelling::Article.spell(settings).settings.locked;
    locks.into_iter().filter(|lock| holds(lock, path)).collect()
}

/// Locks or frees a path or a whole section. A lock on a section around it is split up.
///
/// # Errors
/// If the path is unknown, or there would be too many locks. Nothing changes then.
pub fn set(tuning: &mut Tuning, path: &str, locked: bool) -> Result<(), TuningError> {
    let spelling = Spelling::of_path(path);
    let spelt = spelling.spell(tuning);
    let described = spelt.described();
    let mut locks = spelt.settings.locked;
    while let Some(index) = locks.iter().position(|lock| holds(lock, path) && !covers(path, lock)) {
        let section = locks.remove(index);
        let members = described.at(&section).map(Value::addresses).unwrap_or_default();
        locks.extend(members.iter().map(|member| join(&section, member)));
        if is_channels(&section) {
            let is_used = |section: &&str| described.field(section).is_some_and(|field| !field.is_left_out);
            locks.extend(WITH_CHANNELS.into_iter().filter(is_used).map(str::to_owned));
            locks.extend(lists_of_gains(tuning));
        }
    }
    locks.retain(|lock| !holds(path, lock));
    locks.extend(locked.then(|| path.to_owned()));
    let locks = Input::List(locks.into_iter().map(Input::Text).collect());
    tuning.apply(spelling, &Input::Group(vec![("locked".to_owned(), locks)]))
}

fn is_channels(lock: &str) -> bool {
    same_path(lock, "channels")
}

fn holds(lock: &str, path: &str) -> bool {
    let is_gain = || {
        matches!(
            steps(path).collect::<Vec<_>>()[..],
            ["kinds", _, "gains", ..] | ["schedule", "places", _, "gains", ..]
        )
    };
    covers(lock, path)
        || (is_channels(lock) && (is_gain() || WITH_CHANNELS.iter().any(|section| covers(section, path))))
}

fn lists_of_gains(Settings { kinds, schedule, .. }: &Settings) -> impl Iterator<Item = String> {
    let of_kinds =
        kinds.iter().filter(|kind| !kind.gains.is_empty()).map(|kind| format!("kinds.{}.gains", kind.key));
    let places = schedule.places.iter().filter(|place| !place.gains.is_empty());
    of_kinds.chain(places.map(|place| format!("schedule.places.{}.gains", place.key)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn freeing_one_value_keeps_the_rest_of_its_section_locked() {
        let mut tuning = Tuning::default();
        set(&mut tuning, "channels.surge.gain", false).unwrap();
        assert!(!is_locked(&tuning, "channels.surge.gain"));
        assert!(is_locked(&tuning, "channels.surge.decayMinutes") && is_locked(&tuning, "channels.rain.1.x"));
    }

    #[test]
    fn a_lock_with_a_stray_dot_still_locks() {
        for lock in ["storm.front.maxTicks.", ".storm", "storm..front"] {
            let tuning = Tuning::from_link(&format!("#locked={lock}&seed=1")).unwrap();
            assert!(is_locked(&tuning, "storm.front.maxTicks") && !is_locked(&tuning, "player"), "{lock}");
        }
    }
}
