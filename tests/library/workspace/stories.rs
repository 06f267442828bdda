//! Single sequences of use, with what they must leave in the library.

use stormbook::workspace::{Saved, Storage, StorageError, Tab};

use super::browser::{Browser, bookmark, document};

fn tab_with_work(browser: &Browser, name: &str) -> Tab<Browser> {
    let mut tab = browser.tab();
    tab.open(&document("#seed=1"));
    tab.edit(document(&format!("#seed=1&name={name}")));
    tab.save();
    tab
}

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
fn a_seed_survives_the_tab_without_touching_the_entry() {
    let browser = Browser::default();
    let mut tab = tab_with_work(&browser, "Mine");
    let before = browser.stored_entries();
    tab.edit(document("#seed=2&worldSeed=9&name=Mine"));
    assert_eq!(tab.save(), Saved::Nothing);
    assert_eq!(browser.stored_entries(), before);
    assert_eq!(browser.tab().document(), tab.document());
}

#[test]
fn looking_at_a_storm_is_no_undo_step() {
    let mut tab = tab_with_work(&Browser::default(), "Mine");
    tab.look_at(77);
    tab.undo();
    assert_eq!(*tab.document(), document("#seed=77"));
}

#[test]
fn two_tabs_on_one_entry_keep_both_versions() {
    let browser = Browser::default();
    let (mut first, mut second) = (tab_with_work(&browser, "Mine"), browser.tab());
    first.edit(document("#name=First"));
    assert_eq!(first.save(), Saved::InPlace);
    second.edit(document("#name=Second"));
    assert_eq!(second.save(), Saved::AsCopy);
    first.edit(document("#name=Again"));
    assert_eq!(first.save(), Saved::InPlace);
    assert_eq!(browser.names(), ["Again", "Second"]);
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
fn work_that_storage_refuses_is_held_and_stored_once_there_is_room() {
    let browser = Browser::default();
    browser.is_full.set(true);
    let mut tab = tab_with_work(&browser, "Mine");
    let mine = bookmark(&tab);
    tab.open(&document("#name=Theirs"));
    assert_eq!(tab.library().unstored().collect::<Vec<_>>(), [(mine.entry.unwrap(), StorageError::Full)]);
    assert!(browser.names().is_empty());
    browser.is_full.set(false);
    tab.save();
    assert_eq!((tab.library().unstored().count(), browser.names()), (0, vec!["Mine".to_owned()]));
}

#[test]
fn the_released_store_is_carried_over_whole_and_in_order() {
    let everything = include_str!("../../lasting/1-everything.link").trim();
    let fragment = &everything[everything.find('#').unwrap()..];
    let recent = format!("{fragment}\n#v=1&seed=1&end\n#v=1&seed=2&end");
    let browser = Browser::default();
    browser.set("stormbook.recent", &recent).unwrap();

    browser.is_full.set(true);
    assert_eq!(browser.library().entries().len(), 3);
    assert_eq!(browser.get("stormbook.recent"), Some(recent.clone()));

    browser.is_full.set(false);
    let entries = browser.library().entries();
    assert!(entries.iter().map(|entry| entry.document.clone()).eq(recent.lines().map(document)));
    assert!(entries.iter().all(|entry| entry.changed_at().is_none()));
    assert_eq!(*browser.tab().document(), document(fragment));
    assert_eq!(browser.library().entries(), entries);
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
