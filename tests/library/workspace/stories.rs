//! Single sequences of use, with what they must leave in the library.

use stormbook::tuning::{Link, PRESETS, Review};
use stormbook::workspace::{Arrival, LiveLink, Saved, Storage, titles};

use super::browser::{Browser, begin_work, bookmark, document, edit, keep_snapshot, set, tab_with_work};

const BIAS: &str = "storm.front.bias";

#[test]
fn undo_and_redo_cross_an_import_without_writing() {
    let browser = Browser::default();
    let mut tab = tab_with_work(&browser, "Mine");
    let before = browser.stored_entries();
    tab.open(&document("#name=Theirs"));
    assert!(tab.undo());
    tab.save();
    assert!(tab.redo());
    tab.save();
    assert_eq!((tab.document().tuning.name(), browser.stored_entries()), ("Theirs", before));
}

#[test]
fn undoing_every_edit_of_a_link_leaves_no_entry_and_redo_brings_it_back() {
    let browser = Browser::default();
    let mut tab = tab_with_work(&browser, "Mine");
    assert!(!tab.undo());
    tab.save();
    assert!(browser.names().is_empty());
    tab.redo();
    tab.save();
    assert_eq!(browser.names(), ["Mine"]);
}

#[test]
fn undo_never_takes_another_tuning_out() {
    let browser = Browser::default();
    let mut tab = tab_with_work(&browser, "One");
    let one = bookmark(&tab);
    begin_work(&mut tab, "Two");
    tab.return_to(one);
    set(&mut tab, BIAS, 0.3);
    for _ in 0..6 {
        tab.undo();
        tab.save();
        assert_eq!(browser.names(), ["One", "Two"]);
    }
    while tab.can_redo() {
        tab.redo();
    }
    tab.save();
    assert_eq!((browser.names().len(), browser.tab().document().tuning.get(BIAS)), (2, Some(0.3)));
}

#[test]
fn work_that_is_undone_after_a_look_at_a_link_and_done_anew_is_one_entry() {
    let browser = Browser::default();
    let mut tab = tab_with_work(&browser, "Mine");
    tab.open(&document("#name=Theirs"));
    tab.undo();
    tab.undo();
    set(&mut tab, BIAS, 0.3);
    assert_eq!(browser.names(), ["Original"]);
}

#[test]
fn both_seeds_are_there_when_an_entry_is_opened_again() {
    let browser = Browser::default();
    let mut tab = tab_with_work(&browser, "Mine");
    assert_eq!(set(&mut tab, "worldSeed", 777.0), Saved::InPlace);
    let changed_at = browser.library().entries()[0].changed_at();
    assert_eq!(set(&mut tab, "seed", 4242.0), Saved::Nothing);
    begin_work(&mut tab, "Other");
    let mine = browser.library().entries().remove(1);
    assert_eq!(
        (mine.changed_at(), mine.document),
        (changed_at, document("#seed=4242&worldSeed=777&name=Mine"))
    );
}

#[test]
fn looking_at_a_storm_is_no_undo_step() {
    let mut tab = tab_with_work(&Browser::default(), "Mine");
    tab.look_at(77);
    tab.undo();
    assert_eq!(*tab.document(), document("#seed=77"));
}

#[test]
fn two_tabs_that_take_turns_work_on_one_entry_and_each_keeps_its_storm() {
    let browser = Browser::default();
    let (mut first, mut second) = (tab_with_work(&browser, "Mine"), browser.tab());
    set(&mut second, "seed", 9.0);
    set(&mut first, BIAS, 0.3);
    second.catch_up();
    assert_eq!(set(&mut second, "storm.front.spread", 0.2), Saved::InPlace);
    first.catch_up();
    assert_eq!(*first.document(), document("#seed=1&name=Mine&storm.front.bias=0.3&storm.front.spread=0.2"));
    assert_eq!((second.document().tuning.seed(), browser.names().len()), (9, 1));
}

#[test]
fn a_tab_that_takes_in_other_kinds_has_one_of_them_on_show() {
    let browser = Browser::default();
    let (mut first, mut second) = (tab_with_work(&browser, "Mine"), browser.tab());
    edit(&mut first, |next| _ = PRESETS[4].replace(&mut next.tuning));
    second.catch_up();
    assert_eq!(second.document(), first.document());
}

#[test]
fn two_tabs_that_change_an_entry_at_once_keep_both_versions_and_one_is_called_a_copy() {
    let browser = Browser::default();
    let (mut first, mut second) = (tab_with_work(&browser, "Mine"), browser.tab());
    assert_eq!(set(&mut first, BIAS, 0.3), Saved::InPlace);
    assert_eq!(set(&mut second, BIAS, 0.4), Saved::AsCopy);
    assert_eq!(set(&mut first, BIAS, 0.35), Saved::InPlace);
    let titles = titles(&browser.library().entries());
    assert_eq!([first, second].map(|tab| titles[&tab.entry_id().unwrap()].clone()), ["Mine", "Mine (copy)"]);
}

#[test]
fn an_export_that_is_imported_again_opens_as_its_entry() {
    let browser = Browser::default();
    let mut tab = tab_with_work(&browser, "Mine");
    keep_snapshot(&mut tab, "First");
    edit(&mut tab, |next| next.baseline = Some(PRESETS[1].tuning()));
    let mine = tab.document().clone();
    for file in [mine.tuning.to_json(), mine.link().to_notebook_file(&mine.review), mine.link().fragment()] {
        tab.open(&document("#name=Theirs"));
        let imported = Link::from_bytes(file.as_bytes()).unwrap();
        let arrival = match imported.review {
            Some(review) => tab.receive_whole(imported.link, review),
            None => tab.receive(imported.link, false),
        };
        assert_eq!((arrival, tab.document()), (Arrival::Own, &mine));
    }
    set(&mut tab, BIAS, 0.3);
    assert_eq!(browser.names(), ["Mine"]);
    assert_eq!(tab.receive_whole(mine.link(), Review::default()), Arrival::Draft);
}

#[test]
fn undo_into_an_entry_that_was_renamed_meanwhile_makes_no_copy() {
    let browser = Browser::default();
    let mut tab = tab_with_work(&browser, "Mine");
    let mine = tab.entry_id().unwrap();
    tab.open(&document("#name=Theirs"));
    tab.rename(mine, "Renamed").unwrap();
    tab.undo();
    set(&mut tab, BIAS, 0.3);
    assert_eq!(browser.names(), ["Renamed"]);
}

#[test]
fn entries_are_renamed_duplicated_deleted_and_put_back() {
    let browser = Browser::default();
    let old = tab_with_work(&browser, "Old").entry_id().unwrap();
    let mut tab = tab_with_work(&browser, "New");
    tab.rename(old, "Older").unwrap();
    assert!(tab.rename(old, &"long".repeat(51)).is_err());
    let copy = tab.duplicate(old).unwrap();
    assert_eq!(browser.names(), ["Older copy", "New", "Older"]);
    let before = browser.stored_entries();
    let deleted = [copy, old].map(|id| tab.delete(id).unwrap());
    assert_eq!(browser.names(), ["New"]);
    deleted.into_iter().for_each(|entry| tab.undelete(entry));
    assert_eq!(browser.stored_entries(), before);
}

#[test]
fn the_notes_on_an_entry_go_with_it_and_come_back_with_it() {
    let browser = Browser::default();
    let mut tab = tab_with_work(&browser, "Mine");
    let link = LiveLink::begin(&mut tab, "tuning.json", "");
    tab.note_copy(&tab.document().clone());
    let keys_of_entry =
        || browser.keys().iter().filter(|key| key.ends_with(&link.entry.0.to_string())).count();
    assert_eq!(keys_of_entry(), 3);

    let deleted = tab.delete(link.entry).unwrap();
    assert_eq!(keys_of_entry(), 0);

    tab.undelete(deleted);
    assert_eq!(keys_of_entry(), 3);
    assert!(!tab.lacks_copy());
    assert_eq!(LiveLink::remembered(&tab), Some(link));
}

#[test]
fn an_entry_of_a_later_release_is_never_written_over() {
    let browser = Browser::default();
    let mut tab = tab_with_work(&browser, "Mine");
    let (key, _) = browser.stored_entries().remove(0);
    browser.set(&key, "1 #v=99&end").unwrap();
    tab.edit(document("#name=Edited"));
    assert_eq!(tab.save(), Saved::AsCopy);
    assert_eq!(browser.get(&key).unwrap(), "1 #v=99&end");
}
