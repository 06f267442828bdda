//! Adding, moving and removing kinds, stages and channels, as the page does.

use proptest::prelude::*;
use proptest::sample::Index;
use stormbook::param::Key;
use stormbook::plan::Channel;
use stormbook::tuning::{CHANNEL_SORTS, Item, PRESETS, READY_CHANNELS, READY_KINDS};
use stormbook::{Tuning, TuningError};

use super::{changed, game};
use crate::support::{own_weathers, seeded};

#[test]
fn a_handle_goes_where_it_is_put_and_the_average_storm_follows() {
    for (mut tuning, stage) in [(Tuning::default(), "front"), (game("survival.json"), "approach")] {
        let (kind, version) = (tuning.kind().to_owned(), tuning.format_version());
        tuning.move_handle(&kind, stage, 18.0, 3.0).unwrap();
        let handle = tuning.handles(&kind).into_iter().find(|handle| handle.stage.is(stage)).unwrap();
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
    let before = tuning.handles("hurricane");
    let added = tuning.split_stage("hurricane", 4.2, 1.0).unwrap();
    let after = tuning.handles("hurricane");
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
    let kind = tuning.add_kind(READY_KINDS[0], "").unwrap();
    let channel = tuning.add_channel(READY_CHANNELS[0], "").unwrap();
    tuning.switch_channel(Channel::Surge, false).unwrap();
    assert!(tuning.format_version() == 2 && tuning.is_locked("kinds.storm.stages.front.bias"));
    tuning.remove(Item::Kind(kind)).unwrap();
    tuning.remove(Item::Channel(channel)).unwrap();
    tuning.switch_channel(Channel::Surge, true).unwrap();
    assert_eq!(tuning.to_json(), original.to_json());
}

#[test]
fn a_channel_takes_its_readers_with_it_and_cannot_go_before_its_source() {
    let mut tuning = changed("snow.json", "targets=peak.chill:mean::3");
    let temperature = Item::Channel(Key::new("temperature"));
    assert!(tuning.reorder(temperature, 5).unwrap_err().to_string().contains("only read those before it"));
    assert_eq!(
        tuning.remove(temperature).unwrap(),
        ["term 2 of Snow depth", "the channel Chill", "the target “Peak chill, mean”"]
    );
}

#[test]
fn a_target_stays_on_its_kind_and_channel_through_renaming_and_reordering() {
    let mut tuning = changed("snow.json", "targets=lowest.temperature:mean:-30:");
    let reading = |tuning: &Tuning| stormbook::analysis::check(tuning, 0..50, &|_| {})[0].estimate;
    let before = reading(&tuning);
    tuning.reorder(Item::Kind(Key::new("flurry")), 0).unwrap();
    tuning.reorder(Item::Channel(Key::new("temperature")), 0).unwrap();
    tuning.rename(Item::Channel(Key::new("temperature")), "Air").unwrap();
    assert_eq!(reading(&tuning), before);
    assert_eq!(tuning.targets()[0].name_in(&tuning), "Blizzard: Lowest air, mean");
}

/// One of the page's edits, on whatever some numbers pick.
fn edit(tuning: &mut Tuning, [action, first, second]: [Index; 3], amount: f64) -> Result<(), TuningError> {
    let kind = first.get(tuning.kinds()).clone();
    let stage = second.get(&kind.stages).key;
    let channel =
        tuning.own_channels().get(second.index(4)).map_or(Key::new("absent"), |channel| channel.key);
    let item = *first.get(&[Item::Kind(kind.key), Item::Stage(kind.key, stage), Item::Channel(channel)]);
    let name = *second.get(&["", "Death", "Rain", "嵐", "Eye 2"]);
    match action.index(18) {
        0 => _ = tuning.add_kind(second.get::<&_>(&READY_KINDS), name)?,
        1 => _ = tuning.copy_kind(&kind.key, name)?,
        2 => _ = tuning.add_stage(&kind.key, name)?,
        3 => _ = tuning.copy_stage(&kind.key, &stage, name)?,
        4 => _ = tuning.split_stage(&kind.key, amount, amount / 9.0)?,
        5 => tuning.move_handle(&kind.key, &stage, amount, amount / 9.0)?,
        6 => {
            _ = tuning.add_channel(first.get::<&_>(&[&READY_CHANNELS[..], &CHANNEL_SORTS].concat()), name)?
        }
        7 => _ = tuning.add_term(&channel)?,
        8 => tuning.remove_term(&channel, first.index(2))?,
        9 => tuning.set_term_source(
            &channel,
            0,
            &first.get(&tuning.sources_for(&channel)).key(),
            amount > 20.0,
        )?,
        10 => tuning.set_gain(&kind.key, *second.get(&Channel::SEVEN), amount)?,
        11 => tuning.switch_channel(*second.get(&Channel::SEVEN), amount > 20.0)?,
        12 => tuning.rename(item, name)?,
        13 => tuning.reorder(item, second.index(4))?,
        14 => _ = second.get(&PRESETS).add_to(tuning)?,
        15 => _ = second.get(&PRESETS).replace(tuning),
        16 => tuning.convert_from_tick(amount * 10.0)?,
        _ => _ = tuning.remove(item)?,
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
