//! New kinds and stages.

use super::{place_in, unused_name};
use crate::param::Key;
use crate::plan::{Kind, KindStage};
use crate::tuning::{ReadyKind, Tuning, TuningError};

#[doc(hidden)]
impl Tuning {
    /// Puts a kind on show.
    pub fn show_kind(&mut self, key: &str) -> Result<(), TuningError> {
        self.put("kind", key.into())
    }

    /// Adds a kind of a ready shape, with lengths that suit the tick, and puts it on show. Its key is made from
    /// `name` or, if that is blank, from the shape's. It goes without the own channels that are other kinds'.
    pub fn add_kind(&mut self, shape: &ReadyKind, name: &str) -> Result<Key, TuningError> {
        self.reshape(|tuning| {
            let mut kind = shape.kind(tuning.storm.tick_seconds);
            tuning.withhold_channels(&mut kind, shape.channels);
            Ok(tuning.insert_kind(tuning.kinds.len(), kind, name))
        })
    }

    /// Adds a copy of a kind after it, and puts the copy on show. It is named likewise.
    pub fn copy_kind(&mut self, key: &str, name: &str) -> Result<Key, TuningError> {
        self.reshape(|tuning| {
            let index = place_in(&tuning.kinds, key)?;
            Ok(tuning.insert_kind(index + 1, tuning.kinds[index].clone(), name))
        })
    }

    pub(in crate::tuning) fn insert_kind(&mut self, index: usize, kind: Kind, name: &str) -> Key {
        let name = unused_name(or_else(name, kind.label()), self.kinds.iter().map(Kind::label));
        let key = Key::from_name(&name, "kind", |key| self.kinds.find(key).is_some());
        self.kinds.insert(index, Kind { key, name, ..kind });
        self.kind = key.to_string();
        key
    }

    /// Adds a stage before a kind's death. It holds the level that the storm has reached by then.
    pub fn add_stage(&mut self, kind: &str, name: &str) -> Result<Key, TuningError> {
        let level = self.handles(kind).last().map_or(1.0, |handle| (handle.level * 20.0).round() / 20.0);
        let stage = KindStage {
            min_ticks: 4,
            max_ticks: 8,
            spread: 0.15,
            aim: 1.0,
            level: level.min(1000.0),
            ..KindStage::default()
        };
        self.reshape(|tuning| {
            let kind = tuning.kind_mut(kind)?;
            Ok(insert_stage(kind, kind.stages.len(), stage, name))
        })
    }

    /// Adds a copy of a stage after it.
    pub fn copy_stage(&mut self, kind: &str, stage: &str, name: &str) -> Result<Key, TuningError> {
        self.reshape(|tuning| {
            let kind = tuning.kind_mut(kind)?;
            let index = place_in(&kind.stages, stage)?;
            Ok(insert_stage(kind, index + 1, kind.stages[index].clone(), name))
        })
    }
}

/// The stage is called `name` or, if that is blank, what it was called before or "Stage 4".
pub(super) fn insert_stage(kind: &mut Kind, index: usize, stage: KindStage, name: &str) -> Key {
    let numbered = format!("Stage {}", kind.stages.len() + 1);
    let name = unused_name(
        or_else(name, or_else(stage.label(), &numbered)),
        kind.stages.iter().map(KindStage::label),
    );
    let key =
        Key::from_name(&name, "stage", |key| KindStage::is_reserved(key) || kind.stages.find(key).is_some());
    kind.stages.insert(index, KindStage { key, name, ..stage });
    key
}

pub(super) fn or_else<'a>(name: &'a str, fallback: &'a str) -> &'a str {
    if name.trim().is_empty() { fallback } else { name.trim() }
}
