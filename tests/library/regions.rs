//! The areas' weather: the reference figures, each rule, and what holds for every allowed setting.

use crate::support::{seeded, tunings};
use proptest::prelude::*;
use stormbook::Tuning;
use stormbook::climate::{self, Planet};
use stormbook::degrees::{to_celsius, to_fahrenheit};
use stormbook::regions::{
    Area, AreaClimate, AreaWeather, Condition, Regions, Settings, measure_climates, position_label,
};
use stormbook::tuning::edit::areas;

const YEAR: usize = 21_600;

fn with_areas(areas: &[Area]) -> Settings {
    Settings { areas: areas.into(), ..Settings::default() }
}

fn climates(settings: &Settings, seed: u32, years: u32) -> Vec<AreaClimate> {
    measure_climates(Regions::new(settings, None, seed), years)
}

/// One area's weather, minute by minute.
fn play(settings: &Settings, area: usize, minutes: usize) -> Vec<AreaWeather> {
    let mut regions = Regions::new(settings, None, 1);
    let next = || {
        let weather = *regions.areas().nth(area).expect("the area exists").1;
        regions.advance();
        weather
    };
    std::iter::repeat_with(next).take(minutes).collect()
}

#[test]
fn the_default_areas_match_the_reference_figures() {
    // Coldest, warmest, January high, July high, and percentages of precipitation and fog, over ten years.
    let reference = [
        [-17.0, 104.0, 29.0, 87.0, 10.6, 3.7],
        [45.0, 102.0, 88.0, 96.0, 0.1, 0.0],
        [5.0, 90.0, 47.0, 77.0, 8.0, 4.6],
    ];
    let rounding = [0.5, 0.5, 0.5, 0.5, 0.05, 0.05];
    let decades: Vec<_> = (1..=12).map(|seed| climates(&Settings::default(), seed, 10)).collect();
    for (area, figure) in (0..3).flat_map(|area| (0..6).map(move |figure| (area, figure))) {
        let found: Vec<f64> = decades.iter().map(|decade| figures(&decade[area])[figure]).collect();
        let mean = found.iter().sum::<f64>() / 12.0;
        // The reference is one decade, so it may stray as far as ours stray from each other.
        let deviation =
            (found.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / 11.0).sqrt();
        let miss = (mean - reference[area][figure]).abs();
        assert!(miss <= 3.0 * deviation + rounding[figure], "area {area}, figure {figure}: {found:?}");
        assert!(
            deviation < 4.0 * rounding[figure] + 0.4,
            "area {area}, figure {figure} is too loose to compare"
        );
    }
    assert!(decades[0].iter().all(|area| (area.conditions.iter().sum::<f64>() - 1.0).abs() < 1e-9));
}

fn figures(area: &AreaClimate) -> [f64; 6] {
    let (coldest, warmest, year) = (area.min_temperature_f, area.max_temperature_f, area.year);
    [
        coldest,
        warmest,
        area.months[0].high_f,
        area.months[6].high_f,
        year.precipitation * 100.0,
        year.fog * 100.0,
    ]
}

#[test]
fn with_a_beta_of_zero_only_the_time_of_day_matters() {
    let area = Area { beta: 0.0, base_temperature: 70.0, base_humidity: 40.0, ..Area::default() };
    let year = play(&with_areas(&[area]), 0, YEAR);
    assert!(
        year.iter().all(|now| (now.high_f, now.humidity, now.condition) == (70.0, 40.0, Condition::Clear))
    );
    assert_eq!([38, 28, 12].map(|minute| year[minute].temperature_f), [70.0, 64.0, 54.4]);
    // Ten counts after the warmest it is night, which takes another 5 to 10 °F.
    assert!(year.chunks(60).all(|day| (54.0..=59.0).contains(&day[48].temperature_f)));
}

#[test]
fn the_sky_moves_a_step_at_a_time_and_rain_needs_spare_humidity() {
    let year = play(&Settings::default(), 0, YEAR);
    for pair in year.windows(2) {
        let (before, now) = (pair[0].condition, pair[1].condition);
        assert!((before as u8).abs_diff(now as u8) <= 1 || now == Condition::HeavyClouds, "{pair:?}");
        assert!(!now.is_precipitation() || pair[1].humidity > 60.0);
        assert_eq!(pair[1].is_snowing(), now.is_precipitation() && pair[1].temperature_f < 32.0);
    }
    assert!(Condition::ALL.iter().all(|&condition| year.iter().any(|now| now.condition == condition)));
    assert!(year.iter().any(AreaWeather::is_snowing));
}

#[test]
fn fog_starts_in_damp_air_above_freezing_and_lasts_ten_minutes_or_more() {
    let year = play(&Settings::default(), 2, YEAR);
    let fogs: Vec<_> =
        year[..YEAR - 30].chunk_by(|one, next| one.fog == next.fog).filter(|run| run[0].fog).collect();
    assert!(fogs.len() > 20);
    assert!(fogs.iter().all(|fog| fog.len() >= 10 && fog[0].humidity >= 50.0 && fog[0].temperature_f > 32.0));
    let marsh = with_areas(&[Area { always_foggy: true, ..Area::default() }]);
    assert_eq!(climates(&marsh, 1, 1)[0].year.fog, 1.0);
}

#[test]
fn a_continent_shares_a_front_that_changes_every_111_minutes() {
    let areas = [1, 1, 2].map(|continent| Area { continent, ..Area::default() });
    let mut regions = Regions::new(&with_areas(&areas), None, 1);
    for _ in 0..500 {
        let (before, _) = regions.front(0);
        regions.advance();
        let [first, neighbour, overseas] = [0, 1, 2].map(|area| regions.front(area).0);
        assert!(first == neighbour && first != overseas);
        assert_eq!(first != before, regions.minute().is_multiple_of(111));
    }
}

#[test]
fn southern_seasons_are_six_months_apart() {
    let areas = [false, true].map(|southern| Area { southern, ..Area::default() });
    let climates = climates(&with_areas(&areas), 1, 10);
    assert!(
        (0..12).all(|month| (climates[0].months[month].high_f - climates[1].months[(month + 6) % 12].high_f)
            .abs()
            < 2.0)
    );
}

#[test]
fn tuning_or_adding_an_area_leaves_the_others_alone() {
    let mut changed = Settings::default();
    changed.areas[0].beta = 10.0;
    changed.areas.push(Area { continent: 3, ..Area::default() });
    assert_eq!(play(&changed, 2, 2000), play(&Settings::default(), 2, 2000));
}

#[test]
fn a_game_hears_of_every_change_and_allocates_nothing() {
    let mut regions = Tuning::default().regions(1);
    let (mut nightfalls, mut fogs) = (0, 0);
    let allocations = allocation_counter::measure(|| {
        for _ in 0..YEAR {
            regions.advance();
            nightfalls += regions.messages().filter(|&heard| heard == ("Desert", "Night falls.")).count();
            fogs += regions.messages().filter(|&heard| heard == ("Temperate", "Fog rolls in.")).count();
        }
    });
    let year = play(&Settings::default(), 2, YEAR + 1);
    assert_eq!(fogs, year.windows(2).filter(|pair| pair[1].fog && !pair[0].fog).count());
    assert_eq!((nightfalls, allocations.count_total, regions.date().year), (360, 0, 2));
    assert_eq!(regions.area("Temperate"), year.last());
}

#[test]
fn an_area_from_the_planet_averages_the_planets_temperature() {
    let planet = Planet::new(&climate::Settings { grid_size: 32, ..climate::Settings::default() }, 1);
    for (latitude, longitude) in [(0.0, 20.0), (-25.0, -150.0), (50.0, 100.0), (-80.0, 0.0)] {
        let place = planet.place(latitude, longitude);
        let area = Tuning::default().fit_area(&place).area;
        assert_eq!(area.southern, latitude < 0.0);
        let mean = climates(&with_areas(&[area]), 5, 5)[0].year.temperature_f;
        assert!((mean - to_fahrenheit(place.temperature_c.into())).abs() < 1.5, "{mean} °F at {place:?}");
    }
    let [dry, wet] = [50.0, 2500.0].map(|rain_mm| {
        let place = climate::Place {
            rain_mm,
            height_metres: 100.0,
            temperature_c: 26.0,
            wind_speed: 32.7,
            ..planet.place(10.0, -20.0)
        };
        Tuning::default().fit_area(&place).area
    });
    assert_eq!((dry.name.as_str(), wet.name.as_str()), ("Desert 10°N 20°W", "Rainforest 10°N 20°W"));
    assert!(dry.base_humidity < 20.0 && wet.base_humidity > 60.0 && dry.base_wind == 100.0);
}

/// Each value's place in the order of them all.
fn ranks(values: &[f64]) -> Vec<f64> {
    values.iter().map(|value| values.iter().filter(|other| *other < value).count() as f64).collect()
}

#[test]
fn areas_rank_by_rain_as_their_places_do_and_keep_their_means_and_seasons() {
    let own_seasons = Tuning::from_link("#regions.areas=&regions.seasons.byMonth=1:-50,7:10,12:-40").unwrap();
    let (mut planets_rain, mut areas_rain) = (Vec::new(), Vec::new());
    for seed in 1..=3 {
        let planet = Planet::new(&climate::Settings { grid_size: 48, ..climate::Settings::default() }, seed);
        // A spiral covers a sphere evenly.
        let spiral = (1..2000_u16).map(|step| {
            let (up, round) = ((f32::from(step) * 0.754_878).fract(), (f32::from(step) * 0.569_84).fract());
            planet.place(libm::asinf(2.0 * up - 1.0).to_degrees(), 360.0 * round - 180.0)
        });
        for place in spiral.filter(|place| place.height_metres > 0.0).take(67) {
            let mut played = own_seasons.clone();
            areas::add_fitted(&mut played, own_seasons.fit_area(&place)).unwrap();
            let climate = measure_climates(played.regions(seed), 10).remove(0);
            let (year, highs) = (climate.year, climate.months.map(|month| to_celsius(month.high_f)));
            // These seasons span 60 °F, of which an area feels half times its wildness.
            let range =
                highs.into_iter().fold(f64::MIN, f64::max) - highs.into_iter().fold(f64::MAX, f64::min);
            let by_latitude = 5.0 + 0.417 * f64::from(place.latitude.abs().min(60.0));
            assert!((range - by_latitude).abs() < 2.5, "a yearly range of {range} °C at {place:?}");
            let miss = to_celsius(year.temperature_f) - f64::from(place.temperature_c);
            assert!(miss.abs() < 1.0, "{miss} °C off at {place:?}");
            planets_rain.push(f64::from(place.rain_mm));
            areas_rain.push(year.precipitation);
        }
    }
    let count = planets_rain.len() as f64;
    let squares: f64 = ranks(&planets_rain)
        .iter()
        .zip(ranks(&areas_rain))
        .map(|(one, other)| (one - other) * (one - other))
        .sum();
    let spearman = 1.0 - 6.0 * squares / (count * (count * count - 1.0));
    println!("rank correlation {spearman} over {count} places");
    assert!(count > 200.0 && spearman >= 0.9, "{spearman}");
}

#[test]
fn only_near_places_share_their_fronts() {
    let mut rules = Settings::default();
    let continents =
        [(10.0, 175.0), (-50.0, 20.0), (15.0, -170.0), (10.0, 0.0)].map(|position: (f32, f32)| {
            let continent = rules.continent_at(position);
            rules.areas.push(Area {
                name: position_label(position.0, position.1),
                continent,
                ..Area::default()
            });
            continent
        });
    assert_eq!(continents, [2, 3, 2, 4]);
}

#[test]
fn every_preset_opens_and_real_time_keeps_the_seasons() {
    let [original, _, real_time] = stormbook::tuning::AREA_PRESETS.map(|preset| {
        let tuning = preset.tuning();
        climates(&tuning.regions, 1, 2).remove(2).year
    });
    assert!((original.temperature_f - real_time.temperature_f).abs() < 2.0);
    assert!((original.precipitation - real_time.precipitation).abs() < 0.03);
}

#[test]
fn an_added_area_gets_a_name_of_its_own() {
    let mut tuning = Tuning::default();
    while areas::add(&mut tuning, Area { name: "Desert".to_owned(), ..Area::default() }).is_ok() {}
    let areas = &tuning.regions.areas;
    assert_eq!((areas.len(), areas[3].name.as_str(), areas[63].name.as_str()), (64, "Desert 2", "Desert 62"));
}

#[test]
fn too_many_areas_are_refused_and_none_are_fine() {
    let error = Tuning::from_link(&format!("#regions.areas={}", ["Moor"; 65].join(","))).unwrap_err();
    assert!(error.to_string().contains("regions.areas may hold at most 64 items, not 65"), "{error}");
    let mut empty = Tuning::from_json(r#"{ "regions": { "areas": [] } }"#).unwrap().regions(1);
    empty.advance_by(200);
    assert_eq!((empty.minute(), empty.areas().len()), (200, 0));
}

fn areas() -> impl Strategy<Value = Area> {
    let extreme = |low: f64, high: f64| prop_oneof![Just(low), Just(high), low..=high];
    (extreme(-200.0, 300.0), extreme(1.0, 100.0), extreme(1.0, 500.0), extreme(0.0, 1000.0)).prop_map(
        |(base_temperature, base_humidity, base_wind, beta)| Area {
            base_temperature,
            base_humidity,
            base_wind,
            beta,
            ..Area::default()
        },
    )
}

proptest! {
    #![proptest_config(seeded(32))]

    /// Every value stays, for a century, within the reach of one front and one season from its base.
    #[test]
    fn no_allowed_setting_drifts(tuning in tunings(&["regions"]), area in areas()) {
        let mut settings = Settings { areas: vec![area.clone()], ..tuning.regions.clone() };
        // The length of a month only stretches time, and the longest would take the test minutes.
        settings.calendar.month_days = settings.calendar.month_days.min(1800 / settings.calendar.day_minutes);
        let (fronts, seasons, beta) = (&settings.fronts, &settings.seasons, area.beta / 100.0);
        let (winter, summer) = seasons.by_month.range_over(1.0, 12.0);
        let season = seasons.strength * summer.max(-winter) * (1.0 + seasons.jitter);
        let mut regions = Regions::new(&settings, None, 1);
        for _ in 0..100 * settings.calendar.year_minutes() {
            regions.advance();
            let (_, now) = regions.areas().next().unwrap();
            let bounded = (now.high_f - area.base_temperature).abs() <= beta * (season + fronts.temperature) + 1e-6
                && (1.0..=area.base_wind + beta * fronts.wind + 1e-6).contains(&now.wind)
                && (1.0..=100.0).contains(&now.humidity)
                && (0.0..=500.001).contains(&(now.high_f - now.temperature_f));
            prop_assert!(bounded, "{now:?} at minute {}", regions.minute());
        }
    }
}

#[test]
fn the_last_decade_of_a_century_is_like_the_first() {
    let mut regions = Tuning::default().regions(1);
    let decades = [(); 10].map(|()| {
        let mut sums = [[0.0; 3]; 3];
        for _ in 0..10 * YEAR {
            regions.advance();
            for (sums, (_, now)) in sums.iter_mut().zip(regions.areas()) {
                *sums = [sums[0] + now.temperature_f, sums[1] + now.humidity, sums[2] + now.wind];
            }
        }
        sums.concat()
    });
    assert!(
        decades[0].iter().zip(&decades[9]).all(|(first, last)| (first - last).abs() < 10.0 * YEAR as f64)
    );
}
