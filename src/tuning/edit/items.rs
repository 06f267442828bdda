//! Naming, moving and removing any item of a list.

use super::lists::{item_mut, place_in, unused_name};
use super::{areas, channels, drivers, keys, lulls, naming};
use crate::param::{Key, Keyed, KeyedList, moved};
use crate::plan::{Death, KindStage};
use crate::tuning::{Item, Named, OddsRow, Settings, Spelling, Tuning, TuningError, dangling};

/// Names an item, and gives it as it then is. A name that a neighbour has gets a number.
///
/// Its key stays, and so do the links, locks and targets that use it. But "Stage 4" or "Season 2" is no name that
/// anyone chose, so such an item takes its key from its first real one.
pub fn rename(tuning: &mut Tuning, item: Item, name: &str) -> Result<Item, TuningError> {
    let old_name = item.name_in(tuning).unwrap_or_default();
    let name = name.trim();
    if name.is_empty() {
        return Err(TuningError::value(&old_name, "needs a name"));
    }
    let name = &unused_name(name, names_beside(tuning, item).iter().map(String::as_str));
    let mut named = tuning.clone();
    if let Item::Row(OddsRow::Place(key)) = item {
        named.edit(|settings| areas::follow_name(settings, key, name))?;
    }
    named.put(&format!("{}.name", item.path(Spelling::Kinds)), name.as_str().into())?;
    *tuning = named;
    let number = old_name
        .split_once(' ')
        .filter(|(sort, _)| ["Stage", "Season", "Place", "Driver", "State"].contains(sort));
    if number.is_some_and(|(_, number)| number.parse::<u8>().is_ok()) && item.key().is(&old_name) {
        tuning.try_edit(|settings| rekey(settings, item, name))
    } else {
        Ok(item)
    }
}

/// The names that stand beside an item's in a menu or a plot.
fn names_beside(settings: &Settings, item: Item) -> Vec<String> {
    let others = item.list(settings).into_iter().filter(|(key, _)| *key != item.key());
    let others = others.map(|(_, name)| name.to_owned());
    match item {
        Item::Channel(key) | Item::Driver(key) => keys::names_of_sources(settings, &key),
        Item::Stage(..) => others.chain([Death::LABEL.to_owned()]).collect(),
        _ => others.collect(),
    }
}

/// Gives an item a key that is made from a name, and points all that used its old key at the new one.
fn rekey(settings: &mut Settings, item: Item, name: &str) -> Result<Item, TuningError> {
    let old = item.key();
    let others = item.list(settings);
    let is_taken = |key: &str| {
        let is_reserved = match item {
            Item::Stage(..) => KindStage::is_reserved(key),
            Item::Driver(_) => !old.is(key) && keys::is_taken(settings, key),
            _ => false,
        };
        is_reserved || others.iter().any(|(other, _)| *other != old && other.is(key))
    };
    let new = Key::from_name(name, &old, is_taken);
    let renamed = match item {
        Item::Kind(_) | Item::Channel(_) => item,
        Item::Driver(_) => {
            keys::change(settings, old, new);
            Item::Driver(new)
        }
        Item::State(_) => {
            rekey_state(settings, old, new)?;
            Item::State(new)
        }
        Item::Stage(kind, _) => {
            item_mut(&mut item_mut(&mut settings.kinds, &kind)?.stages, &old)?.key = new;
            Item::Stage(kind, new)
        }
        Item::Row(OddsRow::Season(_)) => {
            item_mut(&mut settings.schedule.seasons, &old)?.key = new;
            Item::Row(OddsRow::Season(new))
        }
        Item::Row(OddsRow::Place(_)) => {
            item_mut(&mut settings.schedule.places, &old)?.key = new;
            let of_targets = settings.targets.iter_mut().map(|target| &mut target.place);
            let of_areas = settings.regions.areas.iter_mut().map(|area| &mut area.place);
            of_targets
                .chain(of_areas)
                .filter(|place| old.is(place))
                .for_each(|place| *place = new.to_string());
            Item::Row(OddsRow::Place(new))
        }
    };
    let [from, to] = [item, renamed].map(|item| item.path(Spelling::Kinds));
    for lock in &mut settings.locked {
        *lock = moved(lock, &from, &to).unwrap_or_else(|| lock.clone());
    }
    Ok(renamed)
}

fn rekey_state(settings: &mut Settings, old: Key, new: Key) -> Result<(), TuningError> {
    item_mut(&mut settings.states, &old)?.key = new;
    for (_, figure) in settings.targets.iter_mut().flat_map(|target| target.figures_mut()) {
        if let Some(Named::State(key)) = figure.named_mut()
            && *key == old
        {
            *key = new;
        }
    }
    Ok(())
}

/// Moves an item to another place in its list. A channel can't go before one that it reads.
pub fn reorder(tuning: &mut Tuning, item: Item, to: usize) -> Result<(), TuningError> {
    lulls::reshape(tuning, |settings| match item {
        Item::Kind(key) => {
            let first = settings.kinds[0].key;
            move_within(&mut settings.kinds, &key, to)?;
            keep_targets_on(settings, first);
            Ok(())
        }
        Item::Stage(kind, key) => move_within(&mut item_mut(&mut settings.kinds, &kind)?.stages, &key, to),
        Item::Channel(key) => move_within(&mut settings.own_channels, &key, to),
        Item::Driver(key) => move_within(&mut settings.drivers, &key, to),
        Item::State(key) => move_within(&mut settings.states, &key, to),
        Item::Row(OddsRow::Season(key)) => move_within(&mut settings.schedule.seasons, &key, to),
        Item::Row(OddsRow::Place(key)) => move_within(&mut settings.schedule.places, &key, to),
    })
}

fn move_within<T: Keyed>(list: &mut KeyedList<T>, key: &str, to: usize) -> Result<(), TuningError> {
    let item = take(list, key)?;
    let to = to.min(list.len());
    list.insert(to, item);
    Ok(())
}

fn take<T: Keyed>(list: &mut KeyedList<T>, key: &str) -> Result<T, TuningError> {
    let index = place_in(list, key)?;
    Ok(list.remove(index))
}

/// A storm's target that names no kind is on the first. This keeps it there when another has come first.
fn keep_targets_on(settings: &mut Settings, first: Key) {
    if settings.kinds[0].key != first {
        let unnamed = settings
            .targets
            .iter_mut()
            .filter(|target| target.kind.is_empty() && target.metric.is_of_storms());
        unnamed.for_each(|target| target.kind = first.to_string());
    }
}

/// Removes an item with all that uses it, and gives those uses, each as a phrase such as "a gain of Blizzard".
/// The only kind, or a kind's only stage, can't be removed.
pub fn remove(tuning: &mut Tuning, item: Item) -> Result<Vec<String>, TuningError> {
    lulls::reshape(tuning, |settings| {
        let before = settings.clone();
        let mut uses = Vec::new();
        match item {
            Item::Kind(key) => take_kind(settings, key)?,
            Item::Stage(kind, key) => {
                let kind = item_mut(&mut settings.kinds, &kind)?;
                take(&mut kind.stages, &key)?;
                if kind.stages.is_empty() {
                    return Err(TuningError::value(kind.label(), "needs at least one stage"));
                }
            }
            Item::Channel(key) => {
                take(&mut settings.own_channels, &key)?;
                uses = channels::take_readers(settings, key);
            }
            Item::Driver(key) => {
                take(&mut settings.drivers, &key)?;
                uses = channels::take_readers(settings, key);
            }
            Item::State(key) => _ = take(&mut settings.states, &key)?,
            Item::Row(OddsRow::Season(key)) => _ = take(&mut settings.schedule.seasons, &key)?,
            Item::Row(OddsRow::Place(key)) => _ = take(&mut settings.schedule.places, &key)?,
        }
        uses.extend(drivers::drop_unread(settings, &before));
        uses.extend(dangling::drop_since(settings, &before.roster()));
        // A target need not name the only kind, and format 1 can hold one that doesn't.
        if matches!(item, Item::Kind(_)) && Spelling::of(settings) == Spelling::Article {
            settings.targets.iter_mut().for_each(|target| target.kind.clear());
        }
        Ok(uses)
    })
}

fn take_kind(settings: &mut Settings, key: Key) -> Result<(), TuningError> {
    let first = settings.kinds[0].key;
    let index = place_in(&settings.kinds, &key)?;
    if settings.kinds.len() == 1 {
        return Err(TuningError::value("The tuning", "needs at least one kind"));
    }
    let gone = settings.kinds.remove(index);
    if gone.key.is(&settings.kind) {
        settings.kind = settings.kinds[index.saturating_sub(1)].key.to_string();
    }
    naming::after_losing(settings, &gone);
    keep_targets_on(settings, first);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::edit::{locks, stages};

    #[test]
    fn a_stage_takes_its_key_from_its_first_name_and_keeps_its_locks() {
        let mut tuning = Tuning::default();
        let added = Item::Stage(Key::new("storm"), stages::add(&mut tuning, "storm", "").unwrap());
        locks::set(&mut tuning, "kinds.storm.stages.stage4.level", true).unwrap();
        let named = rename(&mut tuning, added, " The eye ").unwrap();
        assert_eq!((&*named.key(), named.name_in(&tuning).as_deref()), ("theEye", Some("The eye")));
        assert!(locks::is_locked(&tuning, "kinds.storm.stages.theEye.level"));
        assert_eq!(rename(&mut tuning, named, "Lull"), Ok(named));
        assert_eq!((named.place_in(&tuning), added.place_in(&tuning)), (Some((3, 4)), None));
        assert!(rename(&mut tuning, named, "  ").is_err());
    }

    #[test]
    fn no_name_is_given_twice() {
        let mut tuning = Tuning::from_json(include_str!("../../../tests/data/day/open-world.json")).unwrap();
        let kind = &tuning.kinds[0];
        let (stage, taken) = (Item::Stage(kind.key, kind.stages[1].key), kind.stages[0].name.clone());
        let snow = Item::Channel(Key::new("snowfall"));
        let pass = Item::Row(OddsRow::Place(Key::new("pass")));
        for (item, typed) in
            [(stage, &*taken), (stage, "Fade-out"), (snow, "temperature"), (snow, "Rain"), (pass, "Valley")]
        {
            rename(&mut tuning, item, typed).unwrap();
            assert_eq!(item.name_in(&tuning), Some(format!("{typed} 2")));
        }
        rename(&mut tuning, pass, "VALLEY 2").unwrap();
        assert_eq!(pass.name_in(&tuning).unwrap(), "VALLEY 2");
    }
}
