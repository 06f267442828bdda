//! What a text game would have told its players by some minute.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Regions;
use crate::degrees::Degrees::{self, Fahrenheit};

/// The messages that a bulletin keeps.
const LOG_LENGTH: usize = 6;

/// One area's weather at one minute, all in words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bulletin {
    /// The date and time.
    pub date: String,
    /// The description of the weather.
    pub sentence: String,
    /// The temperature, humidity, wind, and the front's push on the temperature.
    pub readings: [String; 4],
    /// The front in full.
    pub front: String,
    /// The latest change messages with their dates, the newest first.
    pub log: Vec<(String, String)>,
    /// The temperature and condition of every area.
    pub elsewhere: Vec<String>,
    /// The storm over the area.
    pub storm: Option<StormOverhead>,
}

/// Which storm is overhead, and how far into it the minute lies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StormOverhead {
    /// The key of its kind.
    pub kind: String,
    /// Its seed.
    pub seed: u32,
    /// Seconds since it began.
    pub seconds: f64,
    /// The minute of play.
    pub minute: u32,
}

impl Bulletin {
    /// Plays from minute 0. If there is no area at the index, only the date is filled in.
    pub fn new(mut regions: Regions, area: usize, minute: u32, degrees: Degrees) -> Self {
        let (settings, almanac) = (regions.settings().clone(), regions.almanac());
        let date = almanac.date(minute.into()).to_string();
        let weather_in = |regions: &Regions| regions.areas().nth(area).map(|(_, weather)| *weather);
        let Some(mut weather) = weather_in(&regions) else { return Self { date, ..Self::default() } };
        let mut log = VecDeque::new();
        for _ in 0..minute {
            regions.advance();
            let now = weather_in(&regions).unwrap_or(weather);
            for message in now.changes_since(&weather) {
                log.truncate(LOG_LENGTH - 1);
                log.push_front((regions.minute(), message));
            }
            weather = now;
        }

        let (front, _) = regions.front(area);
        let [warmer, damper, windier] =
            [degrees.change(front.temperature, Fahrenheit), front.humidity, front.wind].map(|push| {
                if push.round() == 0.0 { "0".to_owned() } else { format!("{:+}", push.round() as i32) }
            });
        let [temperature, humidity, wind] =
            [degrees.of(weather.temperature_f, Fahrenheit), weather.humidity, weather.wind]
                .map(|value| (value.round() as i32).to_string());
        let elsewhere = regions.areas().map(|(_, now)| {
            let fog = if now.fog { ", fog" } else { "" };
            let sky = if now.sand { "sand" } else { now.condition.name(now.freezing) };
            format!("{}, {sky}{fog}", degrees.text(now.temperature_f, Fahrenheit))
        });
        let dated = |(minute, message): (u64, &str)| (almanac.date(minute).to_string(), message.to_owned());
        Self {
            date,
            sentence: weather.sentence(),
            front: format!(
                "The front over continent {}: {warmer} {}, {damper} humidity, {windier} wind.",
                settings.areas[area].continent,
                degrees.unit()
            ),
            readings: [temperature, humidity, wind, warmer],
            log: log.into_iter().map(dated).collect(),
            elsewhere: elsewhere.collect(),
            storm: regions.storm_over(area).map(|storm| StormOverhead {
                kind: storm.kind().unwrap_or_default().to_owned(),
                seed: storm.storm_seed,
                seconds: storm.storm_seconds,
                minute,
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::regions::Settings;

    #[test]
    fn it_tells_what_the_runtime_told_last() {
        let mut regions = Regions::new(&Settings::default(), None, 1);
        let bulletin = Bulletin::new(regions.clone(), 1, 6048, Fahrenheit);
        regions.advance_by(6048);
        assert_eq!(bulletin.sentence, regions.area("Desert").unwrap().sentence());
        assert!(bulletin.log[..2].contains(&("11 April, 19:12".to_owned(), "Night falls.".to_owned())));
        assert_eq!((bulletin.log.len(), bulletin.elsewhere.len()), (LOG_LENGTH, 3));
    }
}
