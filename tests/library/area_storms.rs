//! Areas that play the clock's storms, and what a storm's channels look like.

use stormbook::climate::{self, Planet};
use stormbook::regions::{Degrees, Trace, measure_climates, to_celsius};
use stormbook::tuning::edit::{areas, items, look, schedule};
use stormbook::tuning::{Item, OddsRow, PRESETS};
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
    let mut mixed = Tuning::from_link("#regions.areas=").unwrap();
    for name in ["Blizzard", "Sandstorm"] {
        PRESETS.iter().find(|preset| preset.name == name).unwrap().add_to(&mut mixed).unwrap();
    }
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
