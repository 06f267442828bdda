//! The keys by which one part of a tuning names another.

use super::{Target, Tuning, TuningError};
use crate::param::{Choice, Key, Parameter, advice, quoted};
use crate::plan::{Channel, Roster, Switchable};
use crate::storm::Metric;

impl Tuning {
    /// Refuses a key that names nothing, and gives each other the spelling of what it names.
    pub(super) fn resolve_references(&mut self) -> Result<(), TuningError> {
        self.off = Switchable::options().into_iter().filter(|channel| self.off.contains(channel)).collect();
        self.resolve_shown_kind()?;
        self.resolve_sources()?;
        self.resolve_gains()?;
        self.resolve_schedule(&self.kinds.keys())?;
        self.resolve_look()?;
        self.resolve_areas()?;
        self.resolve_targets()
    }

    fn resolve_shown_kind(&mut self) -> Result<(), TuningError> {
        let shown = match self.kind.as_str() {
            "" => self.kinds[0].key,
            given => find(given, &self.kinds.keys(), "kind", || "kind".to_owned())?,
        };
        self.kind = shown.to_string();
        Ok(())
    }

    fn resolve_sources(&mut self) -> Result<(), TuningError> {
        let all_own: Vec<Key> = self.own_channels.iter().map(|channel| channel.key).collect();
        let mut sources: Vec<Key> = Channel::SOURCES.iter().map(|channel| Key::new(&channel.key())).collect();
        for channel in self.own_channels.iter_mut() {
            let key = channel.key;
            for (index, term) in channel.terms.iter_mut().enumerate() {
                let times = (!term.times.is_empty()).then_some(("times", &mut term.times));
                for (member, given) in [("source", &mut term.source)].into_iter().chain(times) {
                    let path = || format!("ownChannels.{key}.terms.{index}.{member}");
                    let found = find(given, &sources, "source", path);
                    if found.is_err() && all_own.iter().any(|other| other.is(given)) {
                        let problem = format!(
                            "is {}, but a channel can only read those before it in the list",
                            quoted(given)
                        );
                        return Err(TuningError::value(&path(), &problem));
                    }
                    *given = found?.to_string();
                }
            }
            sources.push(key);
        }
        Ok(())
    }

    /// The channels that a kind can have a gain for.
    pub(super) fn scalable_keys(&self) -> Vec<Key> {
        let seven = Channel::SEVEN.iter().map(|channel| Key::new(&channel.key()));
        seven.chain(self.own_channels.iter().map(|channel| channel.key)).collect()
    }

    fn resolve_gains(&mut self) -> Result<(), TuningError> {
        let channels = self.scalable_keys();
        for kind in self.kinds.iter_mut() {
            for gain in kind.gains.iter_mut() {
                let path = || format!("kinds.{}.gains.{}", kind.key, gain.key);
                gain.key = find(&gain.key, &channels, "channel that has a gain", path)?;
            }
        }
        Ok(())
    }

    fn resolve_targets(&mut self) -> Result<(), TuningError> {
        let kinds = self.kinds.keys();
        let own: Vec<Key> = self.own_channels.iter().map(|channel| channel.key).collect();
        let places: Vec<Key> = self.place_keys().map(Key::new).collect();
        for (index, target) in self.targets.iter_mut().enumerate() {
            if !target.kind.is_empty() {
                target.kind =
                    find(&target.kind, &kinds, "kind", || format!("targets.{index}.kind"))?.to_string();
            }
            if !target.place.is_empty() {
                target.place =
                    find(&target.place, &places, "place", || format!("targets.{index}.place"))?.to_string();
            }
            let is_promise = !target.conditions.is_empty();
            for (place, metric) in target.storm_metrics_mut().enumerate() {
                let (Metric::Peak(key) | Metric::Lowest(key)) = metric else { continue };
                let within = if is_promise { format!(".where.{place}") } else { String::new() };
                *key = find(key, &own, "own channel", || format!("targets.{index}{within}.metric"))?;
            }
        }
        Ok(())
    }

    /// Drops the gains, targets and locks on what is no longer there, and says what they were.
    pub(super) fn drop_dangling(&mut self) -> Vec<String> {
        self.drop_dangling_since(&Roster::of(&self.own_channels))
    }

    /// Drops what dangles after own channels were removed, which are called by the names that they had `before`.
    pub(super) fn drop_dangling_since(&mut self, before: &Roster) -> Vec<String> {
        let (kinds, channels, mut dropped) = (self.kinds.keys(), self.scalable_keys(), Vec::new());
        let is_kind = |key: &str| key.is_empty() || kinds.iter().any(|kind| kind.is(key));
        if !is_kind(&self.kind) {
            self.kind = kinds[0].to_string();
        }
        for kind in self.kinds.iter_mut() {
            if kind.gains.extract_if(.., |gain| !channels.contains(&gain.key)).count() > 0 {
                dropped.push(format!("a gain of {}", kind.label()));
            }
        }
        dropped.extend(self.drop_dangling_schedule(&kinds));
        dropped.extend(self.drop_dangling_areas());
        self.drop_dangling_look(&channels);
        let has_metrics = |target: &mut Target| {
            target
                .storm_metrics_mut()
                .filter_map(|metric| metric.own_channel())
                .all(|key| channels.contains(&key))
        };
        let is_place = |key: &str| key.is_empty() || self.schedule.places.find(key).is_some();
        let targets = self.targets.extract_if(.., |target| {
            !is_kind(&target.kind) || !is_place(&target.place) || !has_metrics(target)
        });
        dropped.extend(targets.map(|target| format!("the target “{}”", target.name(before))));
        dropped.extend(self.drop_dangling_locks());
        dropped
    }

    pub(super) fn drop_dangling_locks(&mut self) -> Vec<String> {
        let described = self.describe(&());
        let locks = self.locked.extract_if(.., |lock| !described.has(lock));
        locks.map(|lock| format!("the lock on {lock}")).collect()
    }
}

/// The key that some text names. `what` is the sort of thing that has such keys.
pub(super) fn find(
    given: &str,
    keys: &[Key],
    what: &str,
    path: impl Fn() -> String,
) -> Result<Key, TuningError> {
    keys.iter().find(|key| key.is(given)).copied().ok_or_else(|| {
        let advice = advice(given, &keys.iter().map(|key| &**key).collect::<Vec<_>>());
        TuningError::value(&path(), &format!("names {}, which is no {what}. {advice}", quoted(given)))
    })
}
