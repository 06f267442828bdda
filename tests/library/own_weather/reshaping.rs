//! Adding, moving and removing kinds, stages and channels, as the page does.

use proptest::prelude::*;
use proptest::sample::Index;
use stormbook::param::Key;
use stormbook::plan::Channel;
use stormbook::tuning::edit::sources::TermAt;
use stormbook::tuning::edit::{channels, gains, handles, items, kinds, locks, stages, terms, tick};
use stormbook::tuning::{CHANNEL_SORTS, Item, PRESETS, READY_CHANNELS, READY_KINDS};
use stormbook::{Tuning, TuningError};

use super::{changed, game};
use crate::support::{own_weathers, seeded};

#[test]
fn a_handle_goes_where_it_is_put_and_the_average_storm_follows() {
    for (mut tuning, stage) in [(Tuning::default(), "front"), (game("survival.json"), "approach")] {
        let (kind, version) = (tuning.kind().to_owned(), tuning.format_version());
        handles::move_to(&mut tuning, &kind, stage, 18.0, 3.0).unwrap();
        let handle = handles::of(&tuning, &kind).into_iter().find(|handle| handle.stage.is(stage)).unwrap();
        assert!((handle.minute - 18.0).abs() <= 0.31 && (handle.level - 3.0).abs() < 0.02, "{handle:?}");
        let level_at_end = |seed| {
            tuning.storm(seed).samples().iter().rfind(|sample| sample.stage_key() == stage).unwrap().intensity
        };
        let mean = (0..1000).map(level_at_end).sum::<f64>() / 1000.0;
        assert!((mean - 3.0).abs() < 0.25, "{mean}");
        assert_eq!(tuning.format_version(), version);
    }
}

#[test]
fn splitting_a_stage_leaves_the_other_handles_where_they_were() {
    let mut tuning = game("survival.json");
    let before = handles::of(&tuning, "hurricane");
    let added = handles::add(&mut tuning, "hurricane", 4.2, 1.0).unwrap();
    let after = handles::of(&tuning, "hurricane");
    assert_eq!((after[0].stage, after[0].level), (added, 1.0));
    assert!(
        before
            .iter()
            .zip(&after[1..])
            .all(|(was, is)| (was.minute - is.minute).abs() < 0.61 && was.level == is.level)
    );
}

#[test]
fn taking_away_what_was_added_gives_format_1_again() {
    let original =
        Tuning::from_link("#storm.front.bias=0.2&locked=storm.front,player&targets=lethal:share::0.1")
            .unwrap();
    let mut tuning = original.clone();
    let kind = kinds::add(&mut tuning, READY_KINDS[0], "").unwrap();
    let channel = channels::add(&mut tuning, READY_CHANNELS[0], "").unwrap();
    channels::switch(&mut tuning, Channel::Surge, false).unwrap();
    assert!(tuning.format_version() == 2 && locks::is_locked(&tuning, "kinds.storm.stages.front.bias"));
    items::remove(&mut tuning, Item::Kind(kind)).unwrap();
    items::remove(&mut tuning, Item::Channel(channel)).unwrap();
    channels::switch(&mut tuning, Channel::Surge, true).unwrap();
    assert_eq!(tuning.to_json(), original.to_json());
}

#[test]
fn a_channel_takes_its_readers_with_it_and_cannot_go_before_its_source() {
    let mut tuning = changed("snow.json", "targets=peak.chill:mean::3");
    let temperature = Item::Channel(Key::new("temperature"));
    assert!(
        items::reorder(&mut tuning, temperature, 5)
            .unwrap_err()
            .to_string()
            .contains("only read those before it")
    );
    assert_eq!(
        items::remove(&mut tuning, temperature).unwrap(),
        ["influence 2 of Snow depth", "the channel Chill", "the target “Peak chill, mean”"]
    );
}

#[test]
fn a_target_stays_on_its_kind_and_channel_through_renaming_and_reordering() {
    let mut tuning = changed("snow.json", "targets=lowest.temperature:mean:-30:");
    let reading = |tuning: &Tuning| stormbook::analysis::check(tuning, 0..50, &|_| {})[0].estimate;
    let before = reading(&tuning);
    items::reorder(&mut tuning, Item::Kind(Key::new("flurry")), 0).unwrap();
    items::reorder(&mut tuning, Item::Channel(Key::new("temperature")), 0).unwrap();
    items::rename(&mut tuning, Item::Channel(Key::new("temperature")), "Air").unwrap();
    assert_eq!(reading(&tuning), before);
    assert_eq!(tuning.targets[0].name_in(&tuning), "Blizzard: Lowest air, mean");
}

/// One of the page's edits, on whatever some numbers pick.
fn edit(tuning: &mut Tuning, [action, first, second]: [Index; 3], amount: f64) -> Result<(), TuningError> {
    let kind = first.get(&tuning.kinds).clone();
    let stage = second.get(&kind.stages).key;
    let channel = tuning.own_channels.get(second.index(4)).map_or(Key::new("absent"), |channel| channel.key);
    let item = *first.get(&[Item::Kind(kind.key), Item::Stage(kind.key, stage), Item::Channel(channel)]);
    let name = *second.get(&["", "Death", "Rain", "嵐", "Eye 2"]);
    match action.index(18) {
        0 => _ = kinds::add(tuning, second.get::<&_>(&READY_KINDS), name)?,
        1 => _ = kinds::copy(tuning, &kind.key, name)?,
        2 => _ = stages::add(tuning, &kind.key, name)?,
        3 => _ = stages::copy(tuning, &kind.key, &stage, name)?,
        4 => _ = handles::add(tuning, &kind.key, amount, amount / 9.0)?,
        5 => handles::move_to(tuning, &kind.key, &stage, amount, amount / 9.0)?,
        6 => {
            _ = channels::add(tuning, first.get::<&_>(&[&READY_CHANNELS[..], &CHANNEL_SORTS].concat()), name)?
        }
        7 => _ = terms::add(tuning, &channel)?,
        8 => terms::remove(tuning, TermAt { channel, index: first.index(2) })?,
        9 => terms::set_source(
            tuning,
            TermAt { channel, index: 0 },
            first.get::<Key>(&terms::sources_for(tuning, &channel)),
            amount > 20.0,
        )?,
        10 => gains::set(tuning, &kind.key, *second.get(&Channel::SEVEN), amount)?,
        11 => channels::switch(tuning, *second.get(&Channel::SEVEN), amount > 20.0)?,
        12 => _ = items::rename(tuning, item, name)?,
        13 => items::reorder(tuning, item, second.index(4))?,
        14 => _ = second.get(&PRESETS).add_to(tuning)?,
        15 => _ = second.get(&PRESETS).replace(tuning),
        16 => tick::convert_from(tuning, amount * 10.0)?,
        _ => _ = items::remove(tuning, item)?,
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_edit_gives_a_valid_tuning_or_changes_nothing(
        mut tuning in prop_oneof![Just(Tuning::default()), own_weathers()],
        edits in prop::collection::vec((any::<[Index; 3]>(), -5.0..50.0), 1..12),
    ) {
        for (picks, amount) in edits {
            let before = tuning.clone();
            match edit(&mut tuning, picks, amount) {
                Ok(()) => prop_assert_eq!(&Tuning::from_link(&tuning.to_link())?, &tuning),
                Err(_) => prop_assert_eq!(&tuning, &before),
            }
        }
    }
}
