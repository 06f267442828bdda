//! Merging input into a list whose items go by key. It is not generic, so a download holds one copy of it.

use super::advice::{advice, shortened};
use super::list::item_entries;
use super::merge::Merged;
use super::{Input, Key, Keyed, KeyedList, LISTING, List, Merge, ParamError, Parameter};

/// What a merge needs of a keyed list.
pub(super) trait Items {
    fn keys(&self) -> Vec<Key>;
    /// Keeps the items of some keys, in that order, and adds those that are new.
    fn arrange(&mut self, keys: &[Key]);
    fn merge_item(&mut self, index: usize, input: &Input, merge: &mut Merge) -> Merged;
}

impl<T: Keyed> Items for KeyedList<T> {
    fn keys(&self) -> Vec<Key> {
        self.iter().map(T::key).collect()
    }

    fn arrange(&mut self, keys: &[Key]) {
        let mut before = std::mem::take(&mut self.0);
        for &key in keys {
            let kept = before.iter().position(|item| item.key() == key);
            self.push(kept.map_or_else(|| T::with_key(key), |index| before.swap_remove(index)));
        }
    }

    fn merge_item(&mut self, index: usize, input: &Input, merge: &mut Merge) -> Merged {
        self[index].merge(&(), input, merge)
    }
}

/// A list as input replaces all items; a group changes single ones.
pub(super) fn merge_keyed(
    items: &mut dyn Items,
    rule: &List<()>,
    input: &Input,
    merge: &mut Merge,
) -> Merged {
    merge.without_notices(&mut |merge| match input {
        Input::List(inputs) => replace(items, rule, inputs, merge),
        Input::Group(_) => change(items, rule, input, merge),
        _ => Err(merge.expected("a list", input)),
    })?;
    check_keys_differ(&items.keys(), merge)
}

fn replace(items: &mut dyn Items, rule: &List<()>, inputs: &[Input], merge: &mut Merge) -> Merged {
    merge.check_count(rule.most, inputs.len())?;
    let mut keys = vec![Key::default(); inputs.len()];
    for (index, (key, input)) in keys.iter_mut().zip(inputs).enumerate() {
        merge.within(&index.to_string(), &mut |merge| {
            merge.require(&["key"], input)?;
            let given = input.get("key").ok_or_else(|| merge.expected("an object", input))?;
            merge.within("key", &mut |merge| key.merge(&(), given, merge))
        })?;
    }
    items.arrange(&[]);
    items.arrange(&keys);
    for (index, (key, input)) in keys.iter().zip(inputs).enumerate() {
        merge.within(key, &mut |merge| {
            merge.require(rule.required, input)?;
            items.merge_item(index, input, merge)
        })?;
    }
    Ok(())
}

fn change(items: &mut dyn Items, rule: &List<()>, input: &Input, merge: &mut Merge) -> Merged {
    let before = items.keys();
    if let Some(listing) = input.get(LISTING) {
        items.arrange(&listed_keys(rule, listing, merge)?);
    }
    let keys = items.keys();
    if let Some((unknown, _)) = item_entries(input).find(|(given, _)| !keys.iter().any(|key| key.is(given))) {
        let advice = advice(unknown, &keys.iter().map(|key| &**key).collect::<Vec<_>>());
        return Err(merge.error_at(&shortened(unknown), format!("is not in the list. {advice}")));
    }
    let nothing = Input::group();
    for (index, key) in keys.iter().enumerate() {
        let is_new = !before.contains(key);
        let Some(given) = input.get(key).or(is_new.then_some(&nothing)) else { continue };
        merge.within(key, &mut |merge| {
            merge.require(if is_new { rule.required } else { &[] }, given)?;
            items.merge_item(index, given, merge)
        })?;
    }
    Ok(())
}

fn listed_keys(rule: &List<()>, listing: &Input, merge: &Merge) -> Result<Vec<Key>, ParamError> {
    let Input::List(given) = listing else { return Err(merge.expected("a list", listing)) };
    merge.check_count(rule.most, given.len())?;
    let keys = given.iter().map(|key| merge.key(key)).collect::<Result<Vec<_>, _>>()?;
    check_keys_differ(&keys, merge)?;
    Ok(keys)
}

fn check_keys_differ(keys: &[Key], merge: &Merge) -> Merged {
    match keys.iter().enumerate().find(|&(index, key)| keys[..index].iter().any(|other| other.is(key))) {
        Some((_, key)) => Err(merge.error_at(key, "is in the list twice: keys must differ")),
        None => Ok(()),
    }
}
