//! A tuning's brief: what is wanted of every candidate, and so is no part of any.

use super::{ranges, scales};
use crate::param::Group;
use crate::tuning::{MAX_LOCKS, MAX_TARGETS, Settings, Tuning, dangling};

/// Gives a candidate the name, notes, seeds, kind on show, targets and locks of the tuning that it replaces.
/// Those on something that the candidate lacks are left out. Its temperatures go on the scale that those targets,
/// and the game, are on. Any other channel that has been scaled since keeps its range, and the targets go to that.
pub fn take_from(candidate: &mut Tuning, other: &Tuning) {
    *candidate = scales::like(candidate, other);
    let other = &ranges::like(other, candidate);
    // Its own targets and locks on what the other lacks could not have been there.
    let mut elsewhere = Settings::clone(other);
    elsewhere.copy_members(candidate, &["targets", "locked"]);
    dangling::drop_all(&mut elsewhere);
    let own = candidate.clone();
    let taken = candidate.edit(|settings| {
        settings.copy_members(other, &["name", "notes", "seed", "worldSeed", "targets", "locked"]);
        dangling::drop_all(settings);
        settings
            .targets
            .extend(own.targets.iter().filter(|target| !elsewhere.targets.contains(target)).cloned());
        settings.targets.truncate(MAX_TARGETS);
        settings.locked.extend(own.locked.iter().filter(|lock| !elsewhere.locked.contains(lock)).cloned());
        settings.locked.truncate(MAX_LOCKS);
    });
    taken.expect("two valid tunings give a valid brief");
    candidate.look_as(other);
}

/// Whether a tuning has all of another's targets and locks.
pub fn has_all_of(tuning: &Tuning, other: &Tuning) -> bool {
    other.targets.iter().all(|target| tuning.targets.contains(target))
        && other.locked.iter().all(|lock| tuning.locked.contains(lock))
}
