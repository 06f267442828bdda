//! Removing an item together with all that uses it.

use super::{Item, place_in};
use crate::param::Key;
use crate::plan::{Channel, Roster};
use crate::tuning::{Spelling, Tuning, TuningError};

#[doc(hidden)]
impl Tuning {
    /// What would go with an item, each as a phrase such as "the channel Snow depth" or "a gain of Blizzard".
    ///
    /// # Errors
    /// If it can't be removed, as the only kind or a kind's only stage can't.
    pub fn uses_of(&self, item: Item) -> Result<Vec<String>, TuningError> {
        self.clone().remove(item)
    }

    /// Removes an item and [its uses](Self::uses_of), and gives those.
    pub fn remove(&mut self, item: Item) -> Result<Vec<String>, TuningError> {
        self.reshape(|tuning| {
            let before = Roster::of(&tuning.own_channels);
            let mut uses = Vec::new();
            match item {
                Item::Kind(key) => tuning.take_kind(key)?,
                Item::Stage(kind, key) => {
                    let kind = tuning.kind_mut(&kind)?;
                    let index = place_in(&kind.stages, &key)?;
                    if kind.stages.len() == 1 {
                        return Err(TuningError::value(kind.label(), "needs at least one stage"));
                    }
                    kind.stages.remove(index);
                }
                Item::Channel(key) => tuning.take_channel(key, &mut uses)?,
            }
            uses.extend(tuning.drop_dangling_since(&before));
            Ok(uses)
        })
    }

    /// The names of the own channels that read a channel, and so go flat if it is switched off.
    pub fn readers_of(&self, channel: Channel) -> Vec<&str> {
        let key = channel.key();
        let readers = self.own_channels.iter().filter(|own| own.terms.iter().any(|term| term.reads(&key)));
        readers.map(|own| own.label()).collect()
    }

    fn take_kind(&mut self, key: Key) -> Result<(), TuningError> {
        let index = place_in(&self.kinds, &key)?;
        if self.kinds.len() == 1 {
            return Err(TuningError::value("The tuning", "needs at least one kind"));
        }
        let removed = self.kinds.remove(index);
        if index == 0 {
            self.pin_targets_to(removed.key);
        }
        if removed.key.is(&self.kind) {
            self.kind = self.kinds[index.saturating_sub(1)].key.to_string();
        }
        // A target need not name the only kind, and an older format can hold one that doesn't.
        if Spelling::of(self) == Spelling::Article {
            self.targets
                .iter_mut()
                .filter(|target| target.kind == self.kind)
                .for_each(|target| target.kind.clear());
        }
        Ok(())
    }

    /// The terms that read it go too, and so in turn does each channel that is left with none.
    fn take_channel(&mut self, key: Key, uses: &mut Vec<String>) -> Result<(), TuningError> {
        let mut index = place_in(&self.own_channels, &key)?;
        let mut gone = vec![self.own_channels.remove(index).key];
        while let Some(channel) = self.own_channels.get(index) {
            let reads_gone = |term: &usize| gone.iter().any(|key| channel.terms[*term].reads(key));
            let orphans: Vec<usize> = (0..channel.terms.len()).filter(reads_gone).collect();
            if orphans.len() == channel.terms.len() {
                uses.push(format!("the channel {}", channel.label()));
                gone.push(self.own_channels.remove(index).key);
                continue;
            }
            uses.extend(orphans.iter().map(|term| format!("term {} of {}", term + 1, channel.label())));
            orphans.into_iter().rev().for_each(|term| self.take_term(index, term));
            index += 1;
        }
        Ok(())
    }
}
