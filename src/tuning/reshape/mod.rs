//! Adding, changing and removing kinds, stages and own channels, as the page does.
//!
//! Each operation takes all or nothing.

mod channels;
mod gains;
mod handles;
mod kinds;
mod lulls;
mod modes;
mod naming;
mod news;
mod removal;
mod tick;

pub use gains::ForKinds;
pub use handles::Handle;
pub(super) use tick::for_another_tick;

use super::references::find;
use super::{Spelling, Tuning, TuningError};
use crate::param::{Input, Key, Keyed, KeyedList};
use crate::plan::{Kind, KindStage};

/// Something that has a name and a place in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A kind.
    Kind(Key),
    /// A kind's stage: the kind's key, and its own.
    Stage(Key, Key),
    /// An own channel.
    Channel(Key),
}

impl Item {
    /// Where its values are.
    pub fn path(self, spelling: Spelling) -> String {
        match self {
            Self::Kind(kind) => spelling.path_of_kind(kind),
            Self::Stage(kind, stage) => spelling.path_of_stage(kind, stage),
            Self::Channel(channel) => format!("ownChannels.{channel}"),
        }
    }
}

#[doc(hidden)]
impl Tuning {
    /// A stage's values, if the item is a stage of this tuning.
    pub fn stage(&self, item: Item) -> Option<KindStage> {
        let Item::Stage(kind, stage) = item else { return None };
        self.kinds().iter().find(|other| other.key == kind)?.stages.find(&stage).cloned()
    }

    /// Gives an item another name. Its key stays, and so do the links, locks and targets that use it.
    pub fn rename(&mut self, item: Item, name: &str) -> Result<(), TuningError> {
        self.put_in(item, "name", name.into())
    }

    /// Sets a member of an item, even one that the article's storm lacks, such as `aim` or `weight`.
    pub fn put_in(&mut self, item: Item, member: &str, value: Input) -> Result<(), TuningError> {
        self.reshape(|tuning| tuning.put(&format!("{}.{member}", item.path(Spelling::Kinds)), value))
    }

    /// Moves an item to another place in its list. A channel can't go before one that it reads.
    pub fn reorder(&mut self, item: Item, to: usize) -> Result<(), TuningError> {
        self.reshape(|tuning| match item {
            Item::Kind(key) => {
                let first = tuning.kinds[0].key;
                move_within(&mut tuning.kinds, &key, to)?;
                if tuning.kinds[0].key != first {
                    tuning.pin_targets_to(first);
                }
                Ok(())
            }
            Item::Stage(kind, key) => move_within(&mut tuning.kind_mut(&kind)?.stages, &key, to),
            Item::Channel(key) => move_within(&mut tuning.own_channels, &key, to),
        })
    }

    /// Makes a change to a copy, and keeps the copy if it is a valid tuning.
    pub(super) fn reshape<T>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<T, TuningError>,
    ) -> Result<T, TuningError> {
        let mut changed = self.clone();
        let result = change(&mut changed)?;
        changed.outlast_new_lulls(self);
        changed.drop_dangling();
        changed.check()?;
        *self = changed;
        Ok(result)
    }

    fn kind_mut(&mut self, key: &str) -> Result<&mut Kind, TuningError> {
        let index = place_in(&self.kinds, key)?;
        Ok(&mut self.kinds[index])
    }

    /// A storm's target that names no kind is on the first. This keeps it there when another comes first.
    fn pin_targets_to(&mut self, first: Key) {
        for target in
            self.targets.iter_mut().filter(|target| target.kind.is_empty() && target.metric.is_of_storms())
        {
            target.kind = first.to_string();
        }
    }
}

/// Where the item of a key stands.
fn place_in<T: Keyed>(list: &KeyedList<T>, key: &str) -> Result<usize, TuningError> {
    let keys: Vec<Key> = list.iter().map(T::key).collect();
    let found = find(key, &keys, "item of its list", || "The change".to_owned())?;
    Ok(keys.iter().take_while(|other| **other != found).count())
}

fn move_within<T: Keyed>(list: &mut KeyedList<T>, key: &str, to: usize) -> Result<(), TuningError> {
    let from = place_in(list, key)?;
    let item = list.remove(from);
    let to = to.min(list.len());
    list.insert(to, item);
    Ok(())
}

/// A name that no other item has: "Eye", or else "Eye 2", "Eye 3" and so on.
pub(super) fn unused_name<'a>(wanted: &str, names: impl Iterator<Item = &'a str> + Clone) -> String {
    let stem = match wanted.rsplit_once(' ') {
        Some((stem, number)) if number.parse::<u8>().is_ok() => stem,
        _ => wanted,
    };
    let (mut name, mut number) = (wanted.to_owned(), 1);
    while names.clone().any(|other| other == name) {
        number += 1;
        name = format!("{stem} {number}");
    }
    name
}
