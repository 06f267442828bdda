//! Storage that is full, cleared or from an earlier release, and the files that outlive it.

use std::sync::Arc;

use stormbook::tuning::{Link, MAX_SNAPSHOTS, Tuning};
use stormbook::workspace::{
    Bookmark, Document, MapFile, Saved, Storage, StorageError, is_library_file, read_library_file,
};

use super::browser::{Browser, begin_work, bookmark, document, edit, keep_snapshot, set, tab_with_work};

#[test]
fn work_that_storage_refuses_is_held_and_stored_once_there_is_room() {
    let browser = Browser::default();
    browser.is_full.set(true);
    let mut tab = tab_with_work(&browser, "Mine");
    let mine = tab.entry_id().unwrap();
    tab.open(&document("#name=Theirs"));
    assert_eq!(tab.library().unstored().collect::<Vec<_>>(), [(mine, StorageError::Full)]);
    assert!(browser.names().is_empty());
    browser.is_full.set(false);
    tab.save();
    assert_eq!((tab.library().unstored().count(), browser.names()), (0, vec!["Mine".to_owned()]));
}

#[test]
fn the_first_release_s_store_is_carried_over_whole_and_in_order() {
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
fn what_the_page_of_version_0_1_stored_opens_whole_with_its_seeds_and_takes_less_room() {
    let sample: serde_json::Value =
        serde_json::from_str(include_str!("../../lasting/storage/0.1.json")).unwrap();
    let notebook = Link::from_bytes(include_bytes!("../../lasting/notebooks/1-with-format-2.json")).unwrap();
    let on_show = Document { review: notebook.review.unwrap().into(), ..notebook.link.into() };
    let browser = Browser::default();
    for (key, text) in sample["local"].as_object().unwrap() {
        browser.set(key, text.as_str().unwrap()).unwrap();
    }
    let size = browser.size();

    assert_eq!(*browser.tab().document(), on_show);
    assert_eq!(browser.names(), ["Survival coast", "Calmer fronts"]);
    assert_eq!(
        browser.library().entries()[1].document,
        document("#name=Calmer fronts&storm.front.bias=0.05")
    );
    assert!(browser.size() < size / 5, "{} of {size}", browser.size());

    let visit = sample["session"].as_object().unwrap().values().next().unwrap();
    let reloaded = browser.tab_at(Bookmark::from_text(visit.as_str().unwrap()).unwrap());
    assert_eq!((reloaded.document(), reloaded.entry_id()), (&on_show, browser.tab().entry_id()));
}

#[test]
fn what_version_0_2_stored_and_its_library_file_open_whole() {
    let notebook = Link::from_bytes(include_bytes!("../../lasting/notebooks/1-with-format-2.json")).unwrap();
    let reviewed = Document { review: notebook.review.unwrap().into(), ..notebook.link.into() };
    let day = Link::from_bytes(include_bytes!("../../lasting/3-whole-day.json")).unwrap();
    let expected = [reviewed, day.link.into()];

    let sample: serde_json::Value =
        serde_json::from_str(include_str!("../../lasting/storage/0.2.json")).unwrap();
    let browser = Browser::default();
    for (key, text) in sample["local"].as_object().unwrap() {
        browser.set(key, text.as_str().unwrap()).unwrap();
    }
    let from_file = read_library_file(include_str!("../../lasting/libraries/1.json")).unwrap().entries;
    for entries in [browser.library().entries(), from_file] {
        assert_eq!(entries.into_iter().map(|entry| entry.document).collect::<Vec<_>>(), expected);
    }
    assert_eq!(*browser.tab().document(), expected[0]);
    let reloaded = browser.tab_at(Bookmark::from_text(sample["visit"].as_str().unwrap()).unwrap());
    assert_eq!((reloaded.document(), reloaded.entry_id()), (&expected[0], browser.tab().entry_id()));
}

#[test]
fn a_large_game_with_every_snapshot_is_stored_once_and_small() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let game = Tuning::from_json(include_str!("../../data/own/large-game.json")).unwrap();
    edit(&mut tab, |next| {
        next.tuning = game;
        for tick in 0..MAX_SNAPSHOTS {
            next.tuning.set("storm.tickSeconds", 10.0 + tick as f64).unwrap();
            Arc::make_mut(&mut next.review).keep(&next.tuning, "", "2031-04-19", "Another tick");
        }
    });
    assert!(tab.document().review.to_text().len() > 500_000);
    assert!(browser.size() < 20_000, "{}", browser.size());
    assert_eq!(browser.tab().document(), tab.document());
}

#[test]
fn work_that_storage_refuses_is_at_risk_until_it_is_in_a_file_and_outlives_a_reload() {
    let browser = Browser::default();
    let mut tab = tab_with_work(&browser, "Mine");
    browser.is_full.set(true);
    set(&mut tab, "seed", 5.0);
    assert!(!tab.library().has_work_at_risk());
    keep_snapshot(&mut tab, "First");
    let whole = tab.document().clone();
    tab.note_copy(&Document { tuning: whole.tuning.clone(), ..Document::default() });
    assert!(tab.library().has_work_at_risk() && tab.shows_all_unstored_work());
    tab.note_copy(&whole);
    assert!(!tab.library().has_work_at_risk());

    let mut reloaded = browser.tab_at(bookmark(&tab));
    assert_eq!((reloaded.document(), reloaded.entry_id()), (&whole, tab.entry_id()));
    reloaded.open(&document("#name=Theirs"));
    assert!(!reloaded.shows_all_unstored_work());
}

#[test]
fn refused_work_whose_entry_another_tab_has_changed_goes_on_as_a_copy() {
    let browser = Browser::default();
    let mut tab = tab_with_work(&browser, "Mine");
    browser.is_full.set(true);
    set(&mut tab, "storm.front.bias", 0.3);
    browser.is_full.set(false);
    set(&mut browser.tab(), "storm.front.bias", 0.4);
    assert_eq!(tab.save(), Saved::AsCopy);
    tab.catch_up();
    assert_eq!((tab.document().tuning.get("storm.front.bias"), browser.names().len()), (Some(0.3), 2));
}

fn documents(browser: &Browser) -> Vec<Document> {
    browser.library().entries().into_iter().map(|entry| entry.document).collect()
}

#[test]
fn the_whole_library_goes_to_another_browser_and_replaces_nothing_there() {
    let (home, work) = (Browser::default(), Browser::default());
    let mut tab = tab_with_work(&home, "One");
    keep_snapshot(&mut tab, "<b>First</b>");
    edit(&mut tab, |next| next.tuning = Tuning::from_json(include_str!("../../data/own/snow.json")).unwrap());
    begin_work(&mut tab, "Two");
    assert!(tab.lacks_copy());
    let file = tab.save_all(&[]);
    assert!(is_library_file(&file) && !home.tab().lacks_copy());
    assert!(Tuning::from_json(&file).unwrap_err().to_string().contains("Import it in the notebook"));

    let entries = || read_library_file(&file).unwrap().entries;
    assert_eq!((work.tab().take_in(entries()), work.tab().take_in(entries())), (2, 0));
    assert_eq!(work.library().entries(), home.library().entries());

    set(&mut tab, "storm.front.bias", 0.3);
    assert!(tab.lacks_copy());
    assert_eq!(tab.take_in(entries()), 1);
    assert_eq!(documents(&home), [vec![tab.document().clone()], documents(&work)].concat());
}

#[test]
fn a_library_file_is_known_with_its_keys_in_any_order_and_not_by_a_tuning_s_notes() {
    let name = "long ".repeat(40);
    let file = format!(
        r##"{{ "tunings": [{{ "name": "{name}", "id": 1, "changedAt": 5, "link": "#seed=4" }}],
              "formatVersion": 1, "format": "stormbook-library" }}"##
    );
    assert!(is_library_file(&file));
    assert_eq!(read_library_file(&file).unwrap().entries[0].document, document("#seed=4"));
    assert!(!is_library_file(r#"{ "notes": "\"format\": \"stormbook-library\"" }"#));
}

#[test]
fn a_library_file_carries_the_heightmaps_that_its_tunings_and_snapshots_name() {
    let mut tab = tab_with_work(&Browser::default(), "Mine");
    let coast = document("#terrain.heightmap.file=coast.r8&terrain.heightmap.checksum=cbf43926").tuning;
    edit(&mut tab, |next| next.tuning = coast);
    keep_snapshot(&mut tab, "First");
    keep_snapshot(&mut tab, "Second");
    edit(&mut tab, |next| next.tuning = Tuning::default());
    let named: Vec<_> = tab.library().heightmaps().into_iter().map(|map| map.checksum).collect();
    assert_eq!(named, ["cbf43926"]);

    let maps = [MapFile { checksum: named[0].clone(), bytes: b"123456789".to_vec() }];
    let file = tab.save_all(&maps);
    assert_eq!(read_library_file(&file).unwrap().maps, maps);
    let error = read_library_file(&file.replace("MTIzNDU2Nzg5", "MTIzNDU2Nzg4")).unwrap_err();
    assert!(error.to_string().contains("damaged heightmap"), "{error}");
}

#[test]
fn a_library_file_of_version_0_2_still_brings_its_heightmap() {
    let file = std::fs::read_to_string("tests/lasting/libraries/1-with-heightmap.json").unwrap();
    let read = read_library_file(&file).unwrap();
    assert_eq!(read.maps, [MapFile { checksum: "cbf43926".to_owned(), bytes: b"123456789".to_vec() }]);
    assert_eq!(read.entries[0].document.review.snapshots.len(), 2);
}

#[test]
fn a_damaged_library_file_is_refused_whole() {
    let file = tab_with_work(&Browser::default(), "Mine").save_all(&[]);
    for (good, bad, said) in [
        ("&end", "", "tunings.0 can't be opened: This link was cut short"),
        ("\"formatVersion\": 1", "\"formatVersion\": 2", "later release"),
        ("]", "", "damaged or cut short"),
    ] {
        let error = read_library_file(&file.replace(good, bad)).unwrap_err().to_string();
        assert!(error.contains(said), "{error}");
    }
}
