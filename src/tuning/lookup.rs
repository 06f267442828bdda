//! Finding the key that some text names.

use super::TuningError;
use crate::param::{Key, advice, quoted};
use crate::plan::Channel;

/// The key that some text names. `what` is the sort of thing that has such keys.
pub fn find(given: &str, keys: &[Key], what: &str, path: impl Fn() -> String) -> Result<Key, TuningError> {
    keys.iter().find(|key| key.is(given)).copied().ok_or_else(|| {
        let advice = advice(given, &keys.iter().map(|key| &**key).collect::<Vec<_>>());
        TuningError::value(&path(), &format!("names {}, which is no {what}. {advice}", quoted(given)))
    })
}

/// The keys of some channels, to look among.
pub fn keys_of(channels: &[Channel]) -> Vec<Key> {
    channels.iter().map(|channel| Key::new(&channel.key())).collect()
}
