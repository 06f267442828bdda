//! The paths that the solver leaves alone.

use super::{Spelling, Tuning, TuningError, among_kinds};
use crate::param::{Input, Value, covers, join, same_path};

impl Tuning {
    /// Whether the solver must leave a path alone. A lock on `channels` holds the own channels too, or by
    /// default the solver would be free to make the cold harmless.
    #[doc(hidden)]
    pub fn is_locked(&self, path: &str) -> bool {
        among_kinds(path).iter().all(|path| self.locked.iter().any(|lock| holds(lock, path)))
    }

    /// Locks or frees a path or a whole section. A lock on a section around it is split up.
    ///
    /// # Errors
    /// If the path is unknown, or there would be too many locks. Nothing changes then.
    #[doc(hidden)]
    pub fn set_locked(&mut self, path: &str, locked: bool) -> Result<(), TuningError> {
        let mut spelt = Spelling::of_path(path).spell(self);
        let described = spelt.described();
        let mut locks = spelt.settings.locked.clone();
        while let Some(index) = locks.iter().position(|lock| holds(lock, path) && !covers(path, lock)) {
            let section = locks.remove(index);
            let members = described.at(&section).map(Value::addresses).unwrap_or_default();
            locks.extend(members.iter().map(|member| join(&section, member)));
            if is_channels(&section) && !self.own_channels.is_empty() {
                locks.push("ownChannels".to_owned());
            }
        }
        locks.retain(|lock| !holds(path, lock));
        locks.extend(locked.then(|| path.to_owned()));
        let locks = Input::List(locks.into_iter().map(Input::Text).collect());
        spelt.merge(&Input::Group(vec![("locked".to_owned(), locks)]))?;
        *self = spelt.into_tuning()?;
        Ok(())
    }
}

fn is_channels(lock: &str) -> bool {
    same_path(lock, "channels")
}

fn holds(lock: &str, path: &str) -> bool {
    covers(lock, path) || (is_channels(lock) && covers("ownChannels", path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn freeing_one_value_keeps_the_rest_of_its_section_locked() {
        let mut tuning = Tuning::default();
        tuning.set_locked("channels.surge.gain", false).unwrap();
        assert!(!tuning.is_locked("channels.surge.gain"));
        assert!(tuning.is_locked("channels.surge.decayMinutes") && tuning.is_locked("channels.rain.1.x"));
    }

    #[test]
    fn a_lock_with_a_stray_dot_still_locks() {
        for lock in ["storm.front.maxTicks.", ".storm", "storm..front"] {
            let tuning = Tuning::from_link(&format!("#locked={lock}&seed=1")).unwrap();
            assert!(tuning.is_locked("storm.front.maxTicks") && !tuning.is_locked("player"), "{lock}");
        }
    }
}
