//! The paths that the solver leaves alone.

use super::{Tuning, TuningError};
use crate::param::{Input, Value, fold_key, join, quoted};

impl Tuning {
    /// Whether the solver must leave a path alone. A lock on `channels` holds the own channels too, or by
    /// default the solver would be free to make the cold harmless.
    #[doc(hidden)]
    pub fn is_locked(&self, path: &str) -> bool {
        self.locked.iter().any(|lock| holds(lock, path))
    }

    /// Locks or frees a path or a whole section. A lock on a section around it is split up.
    ///
    /// # Errors
    /// If the path is unknown, or there would be too many locks. Nothing changes then.
    #[doc(hidden)]
    pub fn set_locked(&mut self, path: &str, locked: bool) -> Result<(), TuningError> {
        let (described, mut locks) = (self.described(), self.locked.clone());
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
        self.put("locked", Input::List(locks.into_iter().map(Input::Text).collect()))
    }

    /// A misspelt lock would silently leave a value free.
    pub(super) fn check_locks(&self) -> Result<(), TuningError> {
        let described = self.described();
        match self.locked.iter().find(|lock| !is_known(&described, lock)) {
            Some(lock) => {
                let problem =
                    format!("has {} in locked, which is no path or section of the file", quoted(lock));
                Err(TuningError::value("The tuning", &problem))
            }
            None => Ok(()),
        }
    }
}

/// Whether a lock names something.
pub(super) fn is_known(described: &Value, lock: &str) -> bool {
    let is_item =
        || lock.rsplit_once('.').and_then(|(list, _)| described.at(list)).is_some_and(|list| !list.is_leaf());
    described.field(lock).is_some()
        || described.number(lock).is_some()
        || (described.at(lock).is_some() && is_item())
}

/// The steps of a path, as they are compared. As in `Value::at`, a stray dot counts for nothing.
pub(super) fn steps(path: &str) -> Vec<String> {
    path.split('.').filter(|key| !key.is_empty()).map(fold_key).collect()
}

/// Whether a path is a section, or lies within it.
pub(super) fn covers(section: &str, path: &str) -> bool {
    steps(path).starts_with(&steps(section))
}

fn is_channels(lock: &str) -> bool {
    steps(lock) == ["channels"]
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
