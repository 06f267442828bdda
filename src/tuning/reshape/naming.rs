//! An item's name and place.

use super::{Item, place_in};
use crate::param::Key;
use crate::plan::{Channel, KindStage, Roster};
use crate::tuning::{Spelling, Tuning, TuningError};

impl Item {
    /// Its own key. A stage's doesn't include its kind's.
    pub fn key(self) -> Key {
        let (Self::Kind(key) | Self::Stage(_, key) | Self::Channel(key)) = self;
        key
    }
}

#[doc(hidden)]
impl Tuning {
    /// What the page calls an item, if the tuning has it.
    pub fn name_of(&self, item: Item) -> Option<String> {
        self.list_of(item).into_iter().find(|(key, _)| *key == item.key()).map(|(_, name)| name)
    }

    /// An item's place in its list, and the length of that list.
    pub fn place_of(&self, item: Item) -> Option<(usize, usize)> {
        let list = self.list_of(item);
        Some((list.iter().position(|(key, _)| *key == item.key())?, list.len()))
    }

    /// What the page calls the channel of a key, built in or own.
    pub fn channel_label(&self, key: &str) -> String {
        let own = || self.own_channels.find(key).map_or(key, |own| own.label()).to_owned();
        Channel::built_in(key).map_or_else(own, |channel| channel.label(&Roster::default()))
    }

    /// [Renames](Self::rename) an item, and gives it as it is then. "Stage 4" is no name that anyone chose, so
    /// such a stage takes its key from its first real one.
    pub fn give_name(&mut self, item: Item, name: &str) -> Result<Item, TuningError> {
        let (old_name, name) = (self.name_of(item).unwrap_or_default(), name.trim());
        if name.is_empty() {
            return Err(TuningError::value(&old_name, "needs a name"));
        }
        let is_unnamed = |key: Key| {
            let number = old_name.strip_prefix("Stage ").filter(|number| number.parse::<u8>().is_ok());
            number.is_some() && key.strip_prefix("stage") == number
        };
        match item {
            Item::Stage(kind, key) if is_unnamed(key) => self.reshape(|tuning| {
                tuning.put(&format!("{}.name", item.path(Spelling::Kinds)), name.into())?;
                Ok(Item::Stage(kind, tuning.rekey_stage(kind, key)?))
            }),
            _ => self.rename(item, name).map(|()| item),
        }
    }

    fn rekey_stage(&mut self, kind: Key, old: Key) -> Result<Key, TuningError> {
        let stages = &mut self.kind_mut(&kind)?.stages;
        let index = place_in(stages, &old)?;
        let is_taken =
            |key: &str| KindStage::is_reserved(key) || (!old.is(key) && stages.find(key).is_some());
        let new = Key::from_name(&stages[index].name, "stage", is_taken);
        stages[index].key = new;
        let [from, to] = [old, new].map(|key| Item::Stage(kind, key).path(Spelling::Kinds));
        for lock in &mut self.locked {
            if let Some(rest) =
                lock.strip_prefix(&from).filter(|rest| rest.is_empty() || rest.starts_with('.'))
            {
                *lock = format!("{to}{rest}");
            }
        }
        Ok(new)
    }

    /// The key and name of each item in an item's list.
    fn list_of(&self, item: Item) -> Vec<(Key, String)> {
        match item {
            Item::Kind(_) => self.kinds().iter().map(|kind| (kind.key, kind.label().to_owned())).collect(),
            Item::Stage(key, _) => {
                let kinds = self.kinds();
                let stages = kinds.iter().filter(|kind| kind.key == key).flat_map(|kind| kind.stages.iter());
                stages.map(|stage| (stage.key, stage.label().to_owned())).collect()
            }
            Item::Channel(_) => {
                self.own_channels.iter().map(|own| (own.key, own.label().to_owned())).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_takes_its_key_from_its_first_name_and_keeps_its_locks() {
        let (mut tuning, storm) = (Tuning::default(), Key::new("storm"));
        let added = Item::Stage(storm, tuning.add_stage("storm", "").unwrap());
        tuning.set_locked("kinds.storm.stages.stage4.level", true).unwrap();
        let named = tuning.give_name(added, " The eye ").unwrap();
        assert_eq!((&*named.key(), tuning.name_of(named).as_deref()), ("theEye", Some("The eye")));
        assert!(tuning.is_locked("kinds.storm.stages.theEye.level"));
        assert_eq!(tuning.give_name(named, "Lull"), Ok(named));
        assert_eq!((tuning.place_of(named), tuning.place_of(added)), (Some((3, 4)), None));
        assert!(tuning.give_name(named, "  ").is_err());
    }
}
