//! A review is one piece of work, whatever is tried in it.

use std::sync::Arc;

use stormbook::tuning::edit::locks;
use stormbook::tuning::{MAX_SNAPSHOTS, PRESETS, Review, Tuning};
use stormbook::workspace::{Arrival, NoRoom, Tab, WentBack};

use super::browser::{Browser, bookmark, document, edit, keep_snapshot, set, tab_with_work};

const BIAS: &str = "storm.front.bias";
const MINE: &str =
    "#name=Mine&notes=Why&worldSeed=7&storm.front.bias=0.2&targets=lethal:share::0.2&locked=storm.death";

fn in_review(browser: &Browser) -> Tab<Browser> {
    let mut tab = browser.tab();
    tab.edit(document(MINE));
    keep_snapshot(&mut tab, "First");
    tab
}

fn go_back(tab: &mut Tab<Browser>, index: usize) -> Result<WentBack, NoRoom> {
    let kept = tab.document().review.snapshots[index].tuning().expect("it was just kept");
    let outcome = tab.go_back(&kept, "it");
    tab.save();
    outcome
}

fn with_preset(tab: &Tab<Browser>, name: &str) -> Tuning {
    let mut variant = tab.document().tuning.clone();
    PRESETS.iter().find(|preset| preset.name == name).expect("a preset").replace(&mut variant);
    variant
}

fn ticks(tab: &Tab<Browser>) -> Vec<bool> {
    tab.document().review.snapshots.iter().map(|snapshot| snapshot.compared).collect()
}

#[test]
fn a_preset_that_is_kept_as_a_snapshot_joins_the_one_entry_and_leaves_its_values() {
    let browser = Browser::default();
    let mut tab = in_review(&browser);
    let before = browser.stored_entries();
    assert_eq!(tab.open_variant(with_preset(&tab, "Blizzard"), false), Arrival::Candidate);
    tab.save();
    assert_eq!(browser.stored_entries(), before);

    keep_snapshot(&mut tab, "Snow");
    assert_eq!(browser.tab().document().tuning, document(MINE).tuning);
    assert_eq!(browser.tab_at(bookmark(&tab)).document(), tab.document());
    assert_eq!(go_back(&mut tab, 0), Ok(WentBack::FromSnapshot));
    assert_eq!((&tab.document().tuning, ticks(&tab).len()), (&document(MINE).tuning, 2));
    assert_eq!((browser.names().len(), browser.tab().document()), (1, tab.document()));
}

#[test]
fn a_teammate_s_values_join_the_review_under_our_name_notes_targets_and_locks() {
    let browser = Browser::default();
    let mut tab = in_review(&browser);
    let theirs = document("#name=Theirs&notes=Softer&storm.front.bias=0.05").link();
    assert_eq!(tab.receive(theirs, false), Arrival::Candidate);
    assert_eq!(tab.document().tuning, document(&MINE.replace("bias=0.2", "bias=0.05")).tuning);
    assert_eq!(tab.candidate_words(), Some(("Theirs", "Softer")));
    keep_snapshot(&mut tab, "Theirs");
    go_back(&mut tab, 0).unwrap();
    assert_eq!((&tab.document().tuning, browser.names().len()), (&document(MINE).tuning, 1));
}

#[test]
fn a_lock_on_what_a_candidate_lacks_comes_back() {
    let mut tab = in_review(&Browser::default());
    tab.open_variant(with_preset(&tab, "Blizzard"), false);
    set(&mut tab, "storm.tickSeconds", 20.0);
    assert!(!locks::is_locked(&tab.document().tuning, "storm.death.bias"));
    go_back(&mut tab, 0).unwrap();
    assert_eq!(tab.document().tuning, document(MINE).tuning);
}

#[test]
fn values_in_no_snapshot_get_one_before_an_edited_candidate_takes_their_place() {
    let browser = Browser::default();
    let mut tab = tab_with_work(&browser, "Mine");
    set(&mut tab, BIAS, 0.33);
    let mine = tab.document().clone();
    tab.open_variant(with_preset(&tab, "Monsoon"), true);
    tab.open_variant(with_preset(&tab, "Gentle"), true);
    set(&mut tab, BIAS, 0.01);
    let stored = browser.tab().document().clone();
    assert_eq!((stored.tuning.get(BIAS), stored.review.snapshots.len()), (Some(0.01), 1));
    assert_eq!(stored.review.snapshots[0].tuning(), Ok(mine.tuning.clone()));
    tab.undo();
    tab.save();
    assert_eq!((browser.tab().document(), browser.names().len()), (&mine, 1));
}

#[test]
fn outside_a_review_or_on_its_own_a_tuning_opens_whole() {
    let theirs = document("#name=Theirs&storm.front.bias=0.05");
    let mut tab = tab_with_work(&Browser::default(), "Mine");
    assert_eq!((tab.receive(theirs.link(), false), tab.document()), (Arrival::Draft, &theirs));
    let mut tab = in_review(&Browser::default());
    assert_eq!(
        (tab.receive_whole(theirs.link(), Review::default()), tab.document()),
        (Arrival::Draft, &theirs)
    );
}

#[test]
fn going_back_with_four_ticked_unticks_none() {
    let mut tab = in_review(&Browser::default());
    for bias in [0.21, 0.22, 0.23] {
        set(&mut tab, BIAS, bias);
        keep_snapshot(&mut tab, "");
    }
    set(&mut tab, BIAS, 0.24);
    assert_eq!(go_back(&mut tab, 0), Ok(WentBack::KeepingSnapshot));
    assert_eq!(ticks(&tab), [true, true, true, true, false]);
    let mut review = Review::clone(&tab.document().review);
    assert_eq!(review.keep(&Tuning::default(), "", "", "").as_deref(), Some("First"));
}

#[test]
fn a_full_review_loses_no_values_unasked() {
    let browser = Browser::default();
    let mut tab = in_review(&browser);
    edit(&mut tab, |next| {
        (1..MAX_SNAPSHOTS)
            .for_each(|_| _ = Arc::make_mut(&mut next.review).keep(&Tuning::default(), "", "", ""));
    });
    assert_eq!(go_back(&mut tab, 1), Ok(WentBack::FromSnapshot));
    set(&mut tab, BIAS, 0.33);
    assert_eq!((go_back(&mut tab, 0), tab.document().tuning.get(BIAS)), (Err(NoRoom), Some(0.33)));
    assert_eq!(tab.open_variant(with_preset(&tab, "Gentle"), true), Arrival::Draft);
    tab.undo();
    tab.go_back_regardless(&document(MINE).tuning);
    assert_eq!(tab.document().tuning, document(MINE).tuning);
}

#[test]
fn a_heightmap_that_only_a_snapshot_has_is_in_use() {
    let with_map = Tuning::from_json(include_str!("../../lasting/2-world.json")).unwrap();
    let file: serde_json::Value = serde_json::from_str(&with_map.to_json()).unwrap();
    let checksum = file["terrain"]["heightmap"]["checksum"].as_str().unwrap();
    let mut work = document(MINE);
    assert!(!work.heightmaps().any(|map| map.checksum == checksum));
    Arc::make_mut(&mut work.review).keep(&with_map, "", "", "");
    assert!(work.heightmaps().any(|map| map.checksum == checksum));
}
