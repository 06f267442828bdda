//! Tunings of format 3: any other tuning, given drivers, fair weather, angles, odds by the hour and states.

use serde_json::{Value as Json, json};
use stormbook::Tuning;
use stormbook::param::Value;
use stormbook::plan::{Channel, FairWeather, MAX_STATES};

use super::dice::{Dice, items};

/// The lead is on the scale of the tuning's tick, so that a test needn't wait for it.
pub fn with_day(base: &Tuning, seed: u32) -> Tuning {
    let shapes = Tuning::default().described();
    let mut file: Json = serde_json::from_str(&base.to_json()).expect("a file is JSON");
    let mut day = Day { dice: Dice::new(seed), shapes, drivers: Vec::new() };
    file["formatVersion"] = json!(3);
    file["targets"] = json!([]);
    day.add_drivers(&mut file);
    day.add_fair_weather(&mut file);
    day.change_own_channels(&mut file);
    day.change_kinds(&mut file);
    day.change_schedule(&mut file, base.plan().tick_minutes);
    let tuning = Tuning::from_json(&file.to_string()).expect("an allowed tuning");
    if day.dice.under(4) == 0 { tuning } else { with_states(&tuning, seed) }
}

/// Their bounds lie where the weather goes, and they hold for a few ticks or many, so that they switch in a short run.
pub fn with_states(base: &Tuning, seed: u32) -> Tuning {
    let mut dice = Dice::new(seed);
    let mut file: Json = serde_json::from_str(&base.to_json()).expect("a file is JSON");
    let ranges = ranges_of_sources(base);
    let state = |index| {
        let conditions: Vec<Json> =
            (0..dice.pick(&[1, 1, 1, 2, 3])).map(|_| condition(&ranges, &mut dice)).collect();
        let least = dice.pick(&[0.0, 0.0, 1.0, 3.0, 40.5]) * base.plan().tick_minutes;
        json!({ "key": format!("state{index}"), "leastMinutes": least, "where": conditions })
    };
    file["states"] = (0..[1, 3, 5, MAX_STATES][seed as usize % 4]).map(state).collect();
    file["formatVersion"] = json!(3);
    Tuning::from_json(&file.to_string()).expect("an allowed tuning")
}

/// What a state can read, with the least and the most that each usually is. Only a tuning with drivers has the hour.
fn ranges_of_sources(tuning: &Tuning) -> Vec<(String, f64, f64)> {
    let built_in = Channel::SOURCES.iter().map(|channel| (channel.key().into_owned(), 0.0, 1.0));
    let own = tuning.own_channels.iter().filter(|channel| !channel.wraps);
    let drivers = tuning.drivers.iter().map(|driver| {
        let around = |sign: f64| (driver.level + sign * driver.drift).clamp(-1e6, 1e6);
        (driver.key.to_string(), around(-1.0), around(1.0))
    });
    let cycles = [("hour".to_owned(), 0.0, 24.0), ("year".to_owned(), 0.0, 1.0)];
    built_in
        .chain(own.map(|channel| (channel.key.to_string(), channel.min, channel.max)))
        .chain(drivers)
        .chain(cycles.into_iter().filter(|_| !tuning.drivers.is_empty()))
        .collect()
}

fn condition(ranges: &[(String, f64, f64)], dice: &mut Dice) -> Json {
    let (source, least, most) = dice.pick(ranges);
    let [one, other] = [(); 2].map(|()| least + dice.pick(&[0.0, 0.01, 0.2, 0.45, 0.8]) * (most - least));
    match dice.under(3) {
        _ if source == "hour" || source == "year" => json!({ "source": source, "min": one, "max": other }),
        0 => json!({ "source": source, "min": one }),
        1 => json!({ "source": source, "max": one }),
        _ => json!({ "source": source, "min": one.min(other), "max": one.max(other) }),
    }
}

struct Day {
    dice: Dice,
    shapes: Value,
    /// The keys of the tuning's own.
    drivers: Vec<Json>,
}

impl Day {
    fn any(&mut self, path: &str) -> Json {
        self.dice.any(self.shapes.shape_at(path).expect("a parameter"), &[])
    }

    fn any_driver(&mut self) -> Json {
        self.dice.pick(&[&self.drivers[..], &[json!("hour"), json!("year")]].concat())
    }

    /// Some of the keys, each with any value for a member.
    fn some_of(&mut self, keys: &[Json], list: &str, member: &str) -> Json {
        let mut items = Vec::new();
        for key in keys {
            if self.dice.under(3) == 0 {
                items.push(json!({ "key": key, member: self.any(&format!("{list}.0.{member}")) }));
            }
        }
        json!(items)
    }

    fn add_drivers(&mut self, file: &mut Json) {
        file["drivers"] = self.any("drivers");
        for (index, driver) in items(file, "drivers").enumerate() {
            driver["key"] = json!(format!("driver{index}"));
            self.drivers.push(driver["key"].clone());
        }
    }

    fn add_fair_weather(&mut self, file: &mut Json) {
        let mut rows = Vec::new();
        for channel in FairWeather::CHANNELS {
            let mut row = json!({ "key": channel.key(), "terms": self.any("fairWeather.0.terms") });
            for term in items(&mut row, "terms") {
                term["source"] = self.any_driver();
                term["times"] = if self.dice.under(3) == 0 { self.any_driver() } else { json!("") };
                // Most sums would else fill the sky.
                let scale = self.dice.pick(&[1.0, 0.004, 0.004, -0.004]);
                items(term, "curve").for_each(|at| at["y"] = json!(at["y"].as_f64().unwrap_or(0.0) * scale));
            }
            rows.extend((self.dice.under(2) == 0).then_some(row));
        }
        file["fairWeather"] = json!(rows);
    }

    fn change_own_channels(&mut self, file: &mut Json) {
        let mut read = Vec::new();
        for channel in items(file, "ownChannels").rev() {
            if !read.contains(&channel["key"]) && self.dice.under(3) == 0 {
                (channel["wraps"], channel["exposure"]) = (json!(true), json!(0));
            }
            // Only such a channel follows a level that the game sets.
            if self.dice.under(2) == 0 {
                (channel["mode"], channel["minutes"]) = (json!("follow"), json!(0));
            }
            for term in items(channel, "terms") {
                match self.dice.under(4) {
                    0 | 1 => (term["source"], term["change"]) = (self.any_driver(), json!(false)),
                    2 => term["times"] = self.any_driver(),
                    _ => {}
                }
                read.extend([term["source"].clone(), term["times"].clone()]);
            }
        }
    }

    fn change_kinds(&mut self, file: &mut Json) {
        let keys: Vec<Json> = items(file, "kinds").map(|kind| kind["key"].clone()).collect();
        for kind in items(file, "kinds") {
            kind["typicalHour"] = self.any("kinds.0.typicalHour");
            kind["typicalYear"] = self.any("kinds.0.typicalYear");
            kind["after"] = self.some_of(&keys, "kinds.0.after", "factor");
            let [night, noon] = [(); 2].map(|()| self.dice.pick(&[0.0, 0.3, 1.0, 1000.0]));
            if self.dice.under(2) == 0 {
                kind["hours"] =
                    json!([{ "x": 3, "y": night }, { "x": 12, "y": noon }, { "x": 24, "y": night }]);
            }
        }
    }

    fn change_schedule(&mut self, file: &mut Json, tick_minutes: f64) {
        let own: Vec<Json> = items(file, "ownChannels").map(|channel| channel["key"].clone()).collect();
        let channels: Vec<Json> =
            Channel::SEVEN.iter().map(|channel| json!(channel.key())).chain(own).collect();
        let schedule = &mut file["schedule"];
        for key in ["dayMinutes", "startHour", "startYear", "fairWeight"] {
            if self.dice.under(3) > 0 {
                schedule[key] = self.any(&format!("schedule.{key}"));
            }
        }
        if self.dice.under(2) == 0 {
            schedule["leadMinutes"] = json!(self.dice.under(200) as f64 * 0.973 * tick_minutes);
            schedule["openingCalmMinutes"] = json!(0);
        }
        if schedule.get("places").is_none() {
            schedule["places"] = json!([{ "key": "pass", "luck": self.dice.under(3) }]);
            schedule["seasons"] =
                json!([{ "key": "wet", "minutes": 70 }, { "key": "dry", "minutes": 31, "calm": 2 }]);
        }
        let drivers = self.drivers.clone();
        for place in items(schedule, "places") {
            place["levels"] = self.some_of(&drivers, "schedule.places.0.levels", "level");
            place["gains"] = self.some_of(&channels, "schedule.places.0.gains", "gain");
        }
    }
}
