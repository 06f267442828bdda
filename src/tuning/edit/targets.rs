//! The list of targets.

use crate::tuning::{Target, Tuning, TuningError};

/// Replaces the targets, unless one breaks a rule or names what isn't there.
pub fn set(tuning: &mut Tuning, targets: &[Target]) -> Result<(), TuningError> {
    tuning.edit(|settings| settings.targets = targets.to_vec())
}
