//! One choice of °C or °F: what it shows, what it adds, and converting a game's own temperature.

use stormbook::Tuning;
use stormbook::degrees::Degrees::{Celsius, Fahrenheit};
use stormbook::degrees::to_fahrenheit;
use stormbook::export::report;
use stormbook::plan::Channel;
use stormbook::tuning::edit::{brief, channels, day, news, scales};
use stormbook::tuning::{GAMES, Link, PRESETS, Preset, READY_CHANNELS, ReadyThing, Review};

fn blizzard() -> &'static Preset {
    PRESETS.iter().find(|preset| preset.name == "Blizzard").expect("a preset")
}

fn in_fahrenheit(tuning: &Tuning) -> Tuning {
    let mut converted = tuning.clone();
    scales::convert_all(&mut converted, Fahrenheit).expect("it can be converted");
    converted
}

/// Checks that a session in each place has the same weather, but for the scale of its temperature.
fn assert_same_weather(celsius: &Tuning, fahrenheit: &Tuning) {
    for place in celsius.place_keys().chain([""]) {
        let [mut one, mut other] =
            [celsius, fahrenheit].map(|tuning| tuning.clock_in(place, 1).unwrap_or(tuning.clock(1)));
        for seconds in (0..480).map(|minute| 60.0 * f64::from(minute)) {
            let [was, is] =
                [&mut one, &mut other].map(|clock| clock.advance_to(seconds).expect("time goes on"));
            for ((channel, was), is) in celsius.own_channels.iter().zip(was.own()).zip(is.own()) {
                let expected = if scales::of(channel).is_some() { to_fahrenheit(*was) } else { *was };
                assert!((is - expected).abs() < 1e-4, "{} is {is}, not {expected}", channel.key);
            }
            assert!(one.states().eq(other.states()));
        }
    }
}

#[test]
fn every_ready_game_has_the_same_weather_in_fahrenheit_and_comes_back_whole() {
    let games = GAMES.iter().map(|game| Tuning::from_json(game.json).unwrap());
    let with_temperature: Vec<_> = games.filter(|game| scales::kept_on(game, Celsius).count() > 0).collect();
    assert!(with_temperature.len() >= 2);
    for game in with_temperature {
        let converted = in_fahrenheit(&game);
        assert_eq!((scales::usual(&converted), scales::remark(&converted, Fahrenheit)), (Fahrenheit, None));
        assert_same_weather(&game, &converted);
        assert_eq!(scales::like(&converted, &game), game);
    }
}

#[test]
fn states_targets_and_promises_go_along() {
    let tuning = Tuning::from_json(
        r#"{ "ownChannels": [{ "key": "air", "unit": "C", "min": -40, "terms": [{ "source": "intensity", "curve": [{ "x": 0, "y": 5 }, { "x": 4, "y": -20 }] }] }],
             "states": [{ "key": "icy", "where": [{ "source": "air", "max": 0 }] }],
             "targets": [{ "metric": "lowest.air", "statistic": "mean", "min": -10 },
                         { "metric": "matches", "statistic": "share", "min": 0.5, "where": [{ "metric": "peak.air", "max": 10 }] }] }"#,
    )
    .unwrap();
    let converted = in_fahrenheit(&tuning);
    let (targets, icy) = (&converted.targets, converted.states[0].conditions[0].bounds());
    assert_eq!(icy, (None, Some(32.0)));
    assert_eq!([targets[0].min, targets[1].min, targets[1].conditions[0].max], [14.0, 0.5, 50.0].map(Some));

    // A snapshot from before is gone back to on the new scale, which the targets are on.
    let mut snapshot = tuning;
    brief::take_from(&mut snapshot, &converted);
    assert_eq!(snapshot, converted);
}

#[test]
fn a_cold_that_harms_does_the_same_harm_in_fahrenheit() {
    let mut celsius = blizzard().tuning();
    celsius.set("ownChannels.temperature.exposure", -0.2).unwrap();
    let fahrenheit = in_fahrenheit(&celsius);
    let told = news::of_stand_ins(&fahrenheit, &celsius).unwrap();
    assert!(
        told.contains("“Temperature on its old scale”") && scales::remark(&fahrenheit, Fahrenheit).is_none()
    );
    let [was, is] = [&celsius, &fahrenheit].map(|tuning| tuning.storm(1).trace(Channel::Comfort));
    assert!(was.iter().any(|(_, comfort)| *comfort < 50.0) && was.len() == is.len());
    assert!(was.iter().zip(&is).all(|(was, is)| (was.1 - is.1).abs() < 1e-6));
}

#[test]
fn what_is_added_comes_on_the_chosen_scale_and_works_as_it_does_in_celsius() {
    let built = |degrees| {
        let mut tuning = Tuning::default();
        for ready in [ReadyThing::Temperature, ReadyThing::SnowLine] {
            scales::adding_on(&mut tuning, degrees, |tuning| day::add(tuning, ready)).unwrap();
        }
        scales::adding_on(&mut tuning, degrees, |tuning| blizzard().add_to(tuning)).unwrap();
        tuning
    };
    assert_eq!(built(Fahrenheit), in_fahrenheit(&built(Celsius)));

    let mut tuning = Tuning::default();
    let thing =
        scales::adding_on(&mut tuning, Fahrenheit, |tuning| day::add(tuning, ReadyThing::Temperature));
    day::remove(&mut tuning, thing.unwrap()).unwrap();
    assert_eq!(tuning, Tuning::default());
}

#[test]
fn nothing_that_is_added_changes_the_scale_that_a_game_has() {
    let mut tuning = blizzard().tuning();
    scales::adding_on(&mut tuning, Fahrenheit, |tuning| channels::add(tuning, READY_CHANNELS[0], "Mud"))
        .unwrap();
    assert_eq!(scales::kept_on(&tuning, Fahrenheit).count(), 0);

    let mut tuning = in_fahrenheit(&tuning);
    blizzard().replace(&mut tuning);
    assert_eq!(tuning, in_fahrenheit(&blizzard().tuning()));
}

#[test]
fn a_report_is_on_its_links_scale_and_tells_places_from_areas() {
    let html = |letter| {
        let link = format!(
            "#regions.areas=Moor:1:50:55:10:100:false:false:coast&schedule.places=coast&climate.temperature.noise=5\
             &storm.front.maxTicks=2&storm.culmination.maxTicks=2&storm.culmination.minTicks=1&timeline.hours=1&view.degrees={letter}"
        );
        report::html(&Link::from_address(&link).unwrap(), &Review::default(), "")
    };
    let (celsius, fahrenheit) = (html("C"), html("F"));
    assert!(
        celsius.contains("<td>Moor</td><td>10 °C</td><td>the place coast</td>") && !celsius.contains("°F")
    );
    assert!(fahrenheit.contains("<td>7.2 ± °F</td><td>9 ± °F</td>") && !fahrenheit.contains("°C"));
}
