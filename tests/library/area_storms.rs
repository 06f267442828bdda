//! Areas that play the clock's storms, and what a storm's channels look like.

use stormbook::analysis::warnings_of;
use stormbook::climate::{self, Planet};
use stormbook::degrees::{Degrees, to_celsius};
use stormbook::regions::{Trace, measure_climates};
use stormbook::terrain::{Recording, WorldPlayback};
use stormbook::tuning::edit::news;
use stormbook::tuning::edit::{areas, day, items, look, schedule};
use stormbook::tuning::{AREA_PRESETS, AreaVisit, Item, OddsRow, PRESETS, ReadyThing, take_area_preset};
use stormbook::{Condition, Tuning};

const MONTH: u32 = 1800;

fn with_storms(mut tuning: Tuning) -> Tuning {
    areas::switch_storms(&mut tuning, true).expect("every area can have storms");
    tuning
}

fn preset(name: &str) -> Tuning {
    PRESETS.iter().find(|preset| preset.name == name).expect("a preset").tuning()
}

fn spot(temperature_c: f32, rain_mm: f32) -> climate::Place {
    let planet = Planet::new(&climate::Settings { grid_size: 16, ..climate::Settings::default() }, 1);
    climate::Place { temperature_c, rain_mm, height_metres: 50.0, ..planet.place(20.0, 30.0) }
}

/// A game with a blizzard and a sandstorm, and no areas yet.
fn mixed() -> Tuning {
    let mut mixed = Tuning::from_link("#regions.areas=").expect("a valid link");
    for preset in PRESETS.iter().filter(|preset| ["Blizzard", "Sandstorm"].contains(&preset.name)) {
        preset.add_to(&mut mixed).expect("there is room for it");
    }
    mixed
}

/// A tuning after a click on the planet.
fn clicked(mut tuning: Tuning, spot: climate::Place) -> Tuning {
    let fitted = tuning.fit_area(&spot);
    areas::add_fitted(&mut tuning, fitted).expect("there is room for it");
    tuning
}

fn place_names(tuning: &Tuning) -> Vec<&str> {
    tuning.schedule.places.iter().map(|place| place.label()).collect()
}

/// Every sentence and message of a month in the desert.
fn desert_words(tuning: &Tuning) -> Vec<String> {
    let (mut regions, mut words) = (tuning.regions(1), Vec::new());
    for _ in 0..MONTH {
        regions.advance();
        words.extend(regions.area("Desert").map(|weather| weather.sentence()));
        words.extend(
            regions.messages().filter(|(area, _)| *area == "Desert").map(|(_, message)| message.to_owned()),
        );
    }
    words
}

#[test]
fn an_area_follows_the_storm_overhead_and_its_own_rules_between_storms() {
    let tuning = with_storms(Tuning::default());
    let (mut regions, mut without, mut clock) =
        (tuning.regions(1), Tuning::default().regions(1), tuning.clock(1));
    let (mut heaviest, mut calm) = (0, 0);
    for minute in 1..12 * MONTH {
        let allocations = allocation_counter::measure(|| regions.advance());
        without.advance();
        let (storm, desert) =
            (clock.advance_to(60.0 * f64::from(minute)).unwrap(), regions.area("Desert").unwrap());
        assert_eq!((allocations.count_total, desert.storm), (0, storm.stage.is_some()));
        assert_eq!(regions.storm("Desert"), desert.storm.then_some(&storm));
        if storm.rain >= 4.5 {
            assert_eq!(desert.condition, Condition::Downpour);
            assert!(
                desert.sentence().starts_with("Rain pours down in sheets as thunder rolls")
                    && desert.wind > 25.0
            );
            heaviest += 1;
        } else if !desert.storm {
            assert!(regions.areas().eq(without.areas()));
            calm += 1;
        }
    }
    assert!(heaviest > 100 && calm > 10_000, "{heaviest} and {calm} minutes");
}

#[test]
fn areas_keep_a_games_day_so_afternoon_thunder_never_begins_in_their_night() {
    for (day_minutes, start_hour) in [(60.0, 8.0), (47.5, 16.25)] {
        let mut tuning = with_storms(Tuning::default());
        tuning.set("schedule.dayMinutes", day_minutes).unwrap();
        tuning.set("schedule.startHour", start_hour).unwrap();
        day::add(&mut tuning, ReadyThing::Thunder).unwrap();
        let thunder = tuning.kinds.iter().find(|kind| kind.hours.is_some()).unwrap().key;
        let (mut regions, plan, mut storms) = (tuning.regions(1), tuning.plan(), 0);
        assert_eq!(regions.date().hour, start_hour);
        for minute in 1..2 * MONTH {
            regions.advance();
            let apart = (regions.date().hour - plan.schedule.hour_at(minute.into())).abs();
            assert!(apart.min(24.0 - apart) < 1e-9, "minute {minute}");
            let begun = regions.storm("Desert").filter(|storm| storm.storm_seconds < 60.0);
            if begun.is_some_and(|storm| storm.kind() == Some(&*thunder)) {
                assert!(!regions.area("Desert").unwrap().night, "{}", regions.date());
                storms += 1;
            }
        }
        assert!(storms > 5, "{storms}");
    }
}

#[test]
fn a_year_of_a_games_days_is_summed_up_and_labelled_by_its_dates() {
    let mut tuning =
        Tuning::from_link("#schedule.dayMinutes=30&schedule.startHour=12&regions.calendar.monthDays=2")
            .unwrap();
    let (mut regions, mut january) = (tuning.regions(1), Vec::new());
    for _ in 0..720 {
        january.extend((regions.date().month == 1).then(|| regions.area("Desert").unwrap().temperature_f));
        regions.advance();
    }
    let measured = measure_climates(tuning.regions(1), 1)[1].months[0].temperature_f;
    assert_eq!((january.len(), measured), (60, january.iter().sum::<f64>() / 60.0));

    let ticks = |minutes| Trace::record(tuning.regions(1), minutes, Degrees::Celsius).ticks;
    assert_eq!(ticks((0, 720))[..2], [(0, "Jan".to_owned()), (45, "Feb".to_owned())]);
    assert_eq!(ticks((0, 100))[0], (15, "2 Jan".to_owned()));

    take_area_preset(&mut tuning, &AREA_PRESETS[2].tuning());
    assert_eq!(tuning.almanac().spans()[0], 1440.0);
}

#[test]
fn each_storm_is_announced_once_and_lies_on_the_strip() {
    let tuning = with_storms(Tuning::default());
    let forecast: Vec<_> = tuning.clock(1).forecast(60.0 * f64::from(MONTH)).collect();
    let announced = desert_words(&tuning).iter().filter(|words| *words == "A storm is gathering.").count();
    assert_eq!(announced, forecast.len());
    let strip = &Trace::record(tuning.regions(1), (0, MONTH), Degrees::Celsius).areas[1];
    let clicked = strip.storm_near(forecast[2].start_seconds / 60.0 - 1.0, 2.0);
    assert_eq!(
        (strip.storms.len(), clicked.map(|storm| storm.seed)),
        (announced, Some(forecast[2].storm_seed))
    );
}

#[test]
fn a_blizzard_snows_a_sandstorm_blows_and_a_fog_bank_hides() {
    for (name, said, never) in [
        ("Blizzard", "A blizzard rages", "Heavy rain"),
        ("Sandstorm", "Sand fills the air", "Heavy rain"),
        ("Fog bank", "Fog rolls in.", "Heavy rain"),
    ] {
        let words = desert_words(&with_storms(preset(name)));
        assert!(words.iter().any(|words| words.starts_with(said)), "{name}");
        assert!(
            !words.iter().any(
                |words| words.starts_with(never) || (words.contains("blizzard") && words.contains("hot"))
            ),
            "{name}"
        );
    }
}

#[test]
fn a_channel_can_be_cast_as_snow_and_taken_back() {
    let mut tuning = with_storms(Tuning::default());
    look::cast(&mut tuning, "snow", "rain").unwrap();
    let words = desert_words(&Tuning::from_link(&tuning.to_link()).unwrap());
    assert!(words.iter().any(|words| words.starts_with("Thick snow falls")));
    assert!(!words.iter().any(|words| words.starts_with("Heavy rain")));

    look::cast(&mut tuning, "rain", "rain").unwrap();
    areas::switch_storms(&mut tuning, false).expect("every area can have storms");
    assert_eq!(tuning.to_json(), Tuning::default().to_json());
}

#[test]
fn a_blizzards_snow_lies_as_it_builds_and_takes_the_sight() {
    let tuning = preset("Blizzard");
    let (storm, gauges) = (tuning.storm(1), tuning.gauges(&tuning.plan()));
    let seen: Vec<_> = storm
        .samples()
        .iter()
        .map(|sample| gauges.read(|channel, roster| sample.get(channel, roster)))
        .collect();
    assert_eq!(seen[0], Default::default());
    let worst = seen.iter().max_by(|one, other| one.snow.total_cmp(&other.snow)).unwrap();
    assert!(
        worst.snow > 3.5 && worst.haze > 0.8 && worst.lying_snow > 0.03 && worst.rain == 0.0,
        "{worst:?}"
    );
}

#[test]
fn a_name_of_nothing_is_refused_by_its_path() {
    let refusal = |json| Tuning::from_json(json).unwrap_err().to_string();
    assert!(refusal(r#"{ "look": { "snow": "sleet" } }"#).starts_with("look.snow names"));
    assert!(
        refusal(r#"{ "regions": { "areas": [{ "name": "Bay", "place": "coast" }] } }"#)
            .starts_with("regions.areas.0.place names")
    );
}

#[test]
fn an_area_follows_its_place_through_a_file_a_new_name_and_removal() {
    let mut tuning = Tuning::default();
    let row = schedule::add_place(&mut tuning).unwrap();
    let mut tuning =
        Tuning::from_json(&with_storms(tuning).to_json().replacen(r#""*""#, r#""place1""#, 1)).unwrap();
    let row = items::rename(&mut tuning, Item::Row(row), "Coast").unwrap();
    assert_eq!(tuning.regions.areas[0].place, "coast");
    assert_eq!(Tuning::from_link(&tuning.to_link()), Ok(tuning.clone()));
    assert_eq!(items::remove(&mut tuning, row).unwrap(), ["the storms over the area Lakeshore"]);
    assert_eq!(tuning.regions.areas[0].place, "");
}

#[test]
fn a_spot_gets_the_storms_that_suit_it_and_still_keeps_its_mean() {
    let mixed = mixed();
    let kinds_at = |temperature_c: f32, rain_mm: f32| {
        let mut tuning = mixed.clone();
        let place = areas::add_fitted(&mut tuning, mixed.fit_area(&spot(temperature_c, rain_mm))).unwrap();
        let mean = to_celsius(measure_climates(tuning.regions(3), 10)[0].year.temperature_f);
        assert!((mean - f64::from(temperature_c)).abs() < 1.0, "{mean} for {temperature_c}");
        let clock = tuning.clock_in(&place, 3).unwrap();
        let mut kinds: Vec<String> = clock.forecast(3.6e6).map(|storm| storm.kind().to_owned()).collect();
        let count = kinds.len();
        kinds.sort();
        kinds.dedup();
        assert_eq!(items::remove(&mut tuning, Item::Row(OddsRow::Place(place))).unwrap().len(), 1);
        (kinds.join(" "), count)
    };
    let (jungle, desert, forest) = (kinds_at(26.0, 2400.0), kinds_at(24.0, 120.0), kinds_at(8.0, 1500.0));
    assert_eq!([&jungle.0, &desert.0, &forest.0], ["storm", "sandstorm storm", "blizzard storm"]);
    assert!(jungle.1 > forest.1 && forest.1 > 5 * desert.1, "{jungle:?} {desert:?} {forest:?}");
}

#[test]
fn no_sand_blows_on_ice_and_no_snow_falls_on_a_forests_summer() {
    let ice = mixed().fit_area(&climate::Place { latitude: -84.0, ..spot(-25.0, 80.0) });
    assert_eq!(ice.barred.iter().map(|key| &**key).collect::<Vec<_>>(), ["sandstorm"]);

    let forest = clicked(mixed(), climate::Place { latitude: 46.0, ..spot(8.0, 1100.0) });
    assert_eq!(forest.schedule.places[0].odds.factor("blizzard"), 1.0);
    let [january, july] = [0, 6].map(|month| measure_climates(forest.regions(1), 10)[0].months[month]);
    assert!(january.snow > 0.1 && july.snow < 0.001 && july.precipitation > 0.1, "{january:?} {july:?}");
    assert_eq!(Tuning::from_link(&forest.to_link()), Ok(forest));
}

#[test]
fn a_kind_that_a_desert_bars_is_not_said_never_to_come() {
    let mut tuning = clicked(mixed(), spot(24.0, 120.0));
    assert_eq!((tuning.schedule.places[0].odds.factor("blizzard"), warnings_of(&tuning)), (0.0, Vec::new()));
    tuning.set("kinds.blizzard.weight", 0.0).unwrap();
    assert!(warnings_of(&tuning)[0].to_string().starts_with("Blizzard never comes"));
}

#[test]
fn an_area_and_its_place_are_renamed_together_and_find_each_other_again() {
    let mut tuning = clicked(Tuning::default(), spot(24.0, 120.0));
    let key = tuning.schedule.places[0].key;
    areas::rename(&mut tuning, 3, "Dunes").unwrap();
    areas::switch_storms(&mut tuning, false).unwrap();
    assert_eq!(place_names(&tuning), ["Dunes"]);
    items::rename(&mut tuning, Item::Row(OddsRow::Place(key)), "Erg").unwrap();
    areas::switch_storms(&mut tuning, true).unwrap();
    assert_eq!((&*tuning.regions.areas[3].name, &*tuning.regions.areas[3].place), ("Erg", &*key));

    // So does one that was only pointed at that place, and one that had no storms gets the world's.
    tuning.edit(|settings| settings.regions.areas[0].place = key.to_string()).unwrap();
    let before = tuning.clone();
    areas::switch_storms(&mut tuning, false).unwrap();
    areas::restore_storms(&mut tuning, &before.regions.areas).unwrap();
    assert_eq!(tuning, before);
}

#[test]
fn a_place_goes_with_its_area_unless_it_is_used_or_is_the_designers() {
    let paired = clicked(Tuning::default(), spot(24.0, 120.0));
    let mut tuning = paired.clone();
    assert_eq!(areas::remove(&mut tuning, 3).unwrap(), ["its place on the Timeline"]);
    assert_eq!(tuning, Tuning::default());

    let mut tuning = paired.clone();
    take_area_preset(&mut tuning, &AREA_PRESETS[1].tuning());
    assert_eq!((tuning.regions.areas.len(), tuning.schedule.places.len()), (5, 0));

    let mut shared = paired.clone();
    shared.edit(|settings| settings.regions.areas[0].place = paired.regions.areas[3].place.clone()).unwrap();
    areas::remove(&mut shared, 3).unwrap();
    assert_eq!(place_names(&shared), place_names(&paired));
    assert_eq!(place_names(&clicked(shared, spot(24.0, 120.0))), place_names(&paired));

    let mut own =
        with_storms(Tuning::from_link("#schedule.places=desert&schedule.places.desert.name=Desert").unwrap());
    assert_eq!(own.regions.areas[1].place, "desert");
    areas::remove(&mut own, 1).unwrap();
    assert_eq!(place_names(&own), ["Desert"]);
}

#[test]
fn real_time_keeps_another_presets_areas_and_the_original_undoes_both() {
    let [original, two_continents, real_time] = AREA_PRESETS.map(|preset| preset.tuning());
    let mut tuning = two_continents.clone();
    take_area_preset(&mut tuning, &real_time);
    assert_eq!(
        (&tuning.regions.areas, tuning.regions.calendar.day_minutes),
        (&two_continents.regions.areas, 1440)
    );
    take_area_preset(&mut tuning, &original);
    assert_eq!(tuning.regions, original.regions);
    assert_eq!(news::of_day_length(&tuning, &original), None);
}

#[test]
fn a_preset_that_changes_the_games_day_says_so() {
    let game = Tuning::from_json(include_str!("../../examples/games/open-world.json")).unwrap();
    let mut tuning = game.clone();
    take_area_preset(&mut tuning, &AREA_PRESETS[2].tuning());
    let told = news::of_day_length(&tuning, &game).unwrap();
    assert_eq!(told, "Your game's day, on the Timeline, now lasts 24 h instead of 48 min.");
}

#[test]
fn the_island_has_an_areas_snow_with_the_tide_and_the_cues_long_after_a_session() {
    let cued = r#"{ "regions": { "areas": [] }, "schedule": { "cues": [{ "minute": 900, "action": "start", "kind": "storm", "seed": 18974 }] } }"#;
    let tuning =
        clicked(Tuning::from_json(cued).unwrap(), climate::Place { latitude: 65.0, ..spot(-8.0, 300.0) });
    let (place, visit) = (&tuning.regions.areas[0].place, AreaVisit { area: 0, minute: 930 });
    let mut regions = tuning.regions(tuning.world_seed);
    regions.advance_by(visit.minute.into());
    let (name, weather) = regions.areas().next().unwrap();
    let storm = regions.storm(name).unwrap();
    assert_eq!((weather.condition.name(weather.freezing), storm.storm_seed), ("blizzard", 18974));

    let seconds = 60.0 * f64::from(visit.minute);
    let span =
        Recording::span_about(seconds, 3600.0 * visit.session_hours(&tuning), tuning.storm.tick_seconds);
    let recording = tuning.record_visit(visit, place, 0.0, span).into();
    let world = WorldPlayback { recording, plan: tuning.on_visit(visit).plan_in(place) };
    let now = world.at(seconds);
    assert!(
        (now.layers[0].snow - storm.rain).abs() < 1e-3 && (now.sea - storm.sea_level).abs() < 1e-6,
        "{now:?}"
    );
    assert!(now.layers[0].rain == 0.0 && now.layers[0].lying_snow > 0.2, "{now:?}");
    assert_eq!(world.plan.schedule.hour_at(visit.minute.into()), regions.date().hour);
}

#[test]
fn a_storm_from_the_pass_has_its_snow_as_the_timeline_does() {
    let game = Tuning::from_json(include_str!("../../examples/games/open-world.json")).unwrap();
    let snow = game.own_channel("snowfall").unwrap();
    let mut clock = game.clock_in("pass", game.world_seed).unwrap();
    let storms =
        (0..480).filter_map(|minute| Some((minute, clock.advance_to(60.0 * f64::from(minute)).ok()?)));
    let (minute, weather) =
        storms.max_by(|one, other| one.1.own()[snow].total_cmp(&other.1.own()[snow])).unwrap();
    let most_snow = |tuning: &Tuning| {
        let storm = tuning.storm_of_kind(weather.kind().unwrap(), weather.storm_seed).unwrap();
        storm.samples().iter().map(|sample| sample.own()[snow]).fold(0.0, f64::max)
    };
    let met = game.as_met("pass", minute.into()).unwrap();
    assert!(most_snow(&game) == 0.0 && most_snow(&met) >= 0.9 * weather.own()[snow] && most_snow(&met) > 1.0);
    assert_eq!(Tuning::default().as_met("", 100.0), None);
}
