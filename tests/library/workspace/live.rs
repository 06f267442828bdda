//! The live file belongs to one tuning.

use stormbook::Tuning;
use stormbook::workspace::LiveLink;

use super::browser::{Browser, bookmark, document, keep_snapshot, set, tab_with_work};

#[test]
fn only_its_own_tuning_is_due_until_another_is_sent() {
    let mut tab = tab_with_work(&Browser::default(), "Mine");
    let link = LiveLink::begin(&mut tab, "tuning.json", "");
    tab.undo();
    assert_eq!(link.due(&tab), Some(&document("#seed=1").tuning));
    keep_snapshot(&mut tab, "First");

    tab.receive(document("#storm.front.bias=0.3").link(), false);
    keep_snapshot(&mut tab, "Theirs");
    set(&mut tab, "storm.front.bias", 0.35);
    assert_eq!(link.due(&tab), None);
    tab.open(&document("#name=Theirs"));
    assert_eq!(link.due(&tab), None);

    let moved = link.move_to_shown(&mut tab);
    assert_eq!(moved.due(&tab).map(Tuning::name), Some("Theirs"));
    tab.undo();
    assert_eq!((moved.due(&tab), LiveLink::remembered(&tab)), (None, None));
}

#[test]
fn a_file_that_somebody_else_has_changed_is_not_replaced() {
    let mut tab = tab_with_work(&Browser::default(), "Mine");
    let mut link = LiveLink::begin(&mut tab, "tuning.json", "agreed");
    assert!(link.may_replace("agreed"));
    let written = tab.document().tuning.to_json();
    link.note_written(&tab, &written);
    assert!(link.may_replace(&written) && link.may_replace(&written.replace('\n', "\r\n")));
    assert!(!link.may_replace(&written.replace("Mine", "Theirs")) && !link.may_replace("agreed"));
}

#[test]
fn the_link_outlives_a_reload_and_has_one_writer() {
    let browser = Browser::default();
    let mut first = tab_with_work(&browser, "Mine");
    let link = LiveLink::begin(&mut first, "my tuning.json", "");
    let mut second = browser.tab_at(bookmark(&first));
    assert_eq!(LiveLink::remembered(&second).as_ref(), Some(&link));
    let taken = LiveLink::begin(&mut second, "my tuning.json", "");
    assert_eq!((link.due(&first).is_some(), taken.due(&second).is_some()), (false, true));
    taken.end(&second);
    assert_eq!(LiveLink::remembered(&first), None);
}

#[test]
fn a_candidate_that_another_tab_edits_is_not_due_until_it_is_undone_or_sent() {
    let browser = Browser::default();
    let mut writer = tab_with_work(&browser, "Mine");
    keep_snapshot(&mut writer, "First");
    let link = LiveLink::begin(&mut writer, "tuning.json", "");
    let mut own = writer.document().tuning.clone();
    let mut other = browser.tab_at(bookmark(&writer));
    other.receive(document("#storm.front.bias=0.3").link(), false);
    set(&mut other, "storm.front.bias", 0.35);
    writer.catch_up();
    keep_snapshot(&mut writer, "Theirs");
    assert_eq!((writer.document().tuning.get("storm.front.bias"), link.due(&writer)), (Some(0.35), None));

    let mut noted = writer.document().clone();
    noted.tuning.put("notes", "Too strong".into()).unwrap();
    own.put("notes", "Too strong".into()).unwrap();
    writer.edit(noted);
    writer.save();
    assert_eq!(link.due(&writer), None, "a note is no value");
    let mut writer = browser.tab_at(bookmark(&writer));
    let link = LiveLink::remembered(&writer).unwrap().resume(&mut writer, "");
    assert_eq!(link.due(&writer), None, "nor does a reload send it");

    let link = link.move_to_shown(&mut writer);
    assert_eq!(link.due(&writer), Some(&writer.document().tuning));

    writer.go_back(&own, "First").unwrap();
    writer.save();
    let mut other = browser.tab_at(bookmark(&writer));
    other.receive(document("#storm.front.bias=0.2").link(), false);
    set(&mut other, "storm.front.bias", 0.25);
    other.undo();
    other.save();
    writer.catch_up();
    assert_eq!(link.due(&writer), Some(&own));
}
