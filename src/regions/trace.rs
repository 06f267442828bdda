//! A stretch of weather, thinned to what a plot can show.

use serde::{Deserialize, Serialize};

use super::{Almanac, AreaWeather, MONTHS, Regions};
use crate::degrees::Degrees::{self, Fahrenheit};
use crate::param::Key;
use crate::timeline::Forecast;

/// The colours of the seven conditions. They are the same on a light page and a dark one.
pub const SKY_COLOURS: [[u8; 3]; 7] = [
    [250, 222, 140],
    [212, 216, 222],
    [146, 154, 168],
    [134, 196, 236],
    [70, 150, 218],
    [28, 100, 190],
    [24, 56, 140],
];
/// The colour of any snow.
pub const SNOW_COLOUR: [u8; 3] = [196, 150, 232];
/// The colour of fog, as on the Storm page.
pub const FOG_COLOUR: [u8; 3] = [120, 131, 143];
/// The width of a strip of conditions, in pixels.
pub const STRIP_COLUMNS: usize = 1440;

const MOST_BUCKETS: u32 = 720;
/// More storms than this can't be told apart on a strip, and are not listed.
const MOST_STORMS: usize = 1000;
/// A strip's rows of sky, and below them those of fog.
const SKY_ROWS: usize = 19;
const FOG_ROWS: usize = 5;

/// Every area's weather over some minutes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    /// The first minute.
    pub start: u32,
    /// The minutes in each bucket.
    pub stride: u32,
    /// The areas, in the tuning's order.
    pub areas: Vec<AreaTrace>,
    /// Round times for an axis, each with its name.
    pub ticks: Vec<(u32, String)>,
}

/// One area's part of a [`Trace`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AreaTrace {
    /// Its figures.
    pub buckets: Vec<Bucket>,
    /// Its conditions as RGBA pixels. A column stacks their shares of its bucket, the foulest lowest.
    #[cfg_attr(feature = "worker", serde(with = "serde_bytes"))]
    pub strip: Vec<u8>,
    /// The storms that pass over it, in order.
    pub storms: Vec<StormSpan>,
}

/// One storm on an area's strip.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StormSpan {
    /// The minutes at which it begins and ends.
    pub minutes: (f64, f64),
    /// The key of its kind.
    pub kind: Key,
    /// Its seed.
    pub seed: u32,
}

impl AreaTrace {
    /// The storm at a minute or, failing that, the nearest one within some minutes of it.
    pub fn storm_near(&self, minute: f64, within: f64) -> Option<StormSpan> {
        let distance = |storm: &StormSpan| (storm.minutes.0 - minute).max(minute - storm.minutes.1);
        let near = self.storms.iter().filter(|storm| distance(storm) <= within);
        near.min_by(|one, other| distance(one).total_cmp(&distance(other))).copied()
    }
}

/// The means over a few minutes, and the extremes of temperature. Temperatures are on the chosen scale.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is the figure of that name")]
pub struct Bucket {
    pub coldest: f32,
    pub warmest: f32,
    pub temperature: f32,
    pub humidity: f32,
    pub wind: f32,
    /// How far the continent's front pushes the temperature.
    pub front: f32,
    /// Whether the area took the front in this bucket.
    pub took_front: bool,
}

impl Trace {
    /// Plays from minute 0, and keeps whole buckets that cover the minutes from `from` up to `to`.
    pub fn record(mut regions: Regions, (from, to): (u32, u32), degrees: Degrees) -> Self {
        let (settings, almanac) = (regions.settings().clone(), regions.almanac());
        let stride = stride(to - from, almanac.spans()[0].round() as u32);
        // Buckets keep their bounds as the view slides, so that the plot doesn't shimmer.
        let start = from - from % stride;
        let count = (to - start).div_ceil(stride).max(1);
        regions.advance_by(start.into());
        let storms: Vec<_> =
            (0..settings.areas.len()).map(|area| storms(&regions, area, count * stride)).collect();

        let mut areas = vec![(Vec::new(), Vec::new()); settings.areas.len()];
        let mut minutes = vec![Vec::new(); areas.len()];
        for _ in 0..count {
            for _ in 0..stride {
                for (index, (minutes, (_, &weather))) in minutes.iter_mut().zip(regions.areas()).enumerate() {
                    let (front, took_front) = regions.front(index);
                    minutes.push(Minute { weather, front: front.temperature, took_front });
                }
                regions.advance();
            }
            for ((buckets, columns), minutes) in areas.iter_mut().zip(&mut minutes) {
                buckets.push(bucket(minutes, degrees));
                columns.push(column(minutes));
                minutes.clear();
            }
        }
        let areas = areas.into_iter().zip(storms).map(|((buckets, columns), storms)| AreaTrace {
            buckets,
            strip: strip(&columns),
            storms,
        });
        Self { start, stride, areas: areas.collect(), ticks: ticks(&almanac, from, to) }
    }
}

#[derive(Clone, Copy)]
struct Minute {
    weather: AreaWeather,
    front: f64,
    took_front: bool,
}

type Column = [[u8; 4]; SKY_ROWS + FOG_ROWS];

fn storms(regions: &Regions, area: usize, minutes: u32) -> Vec<StormSpan> {
    let span = |storm: Forecast| StormSpan {
        minutes: (storm.start_seconds / 60.0, storm.end_seconds / 60.0),
        kind: Key::new(storm.kind()),
        seed: storm.storm_seed,
    };
    let storms: Vec<_> = regions.forecast(area, minutes.into()).take(MOST_STORMS + 1).map(span).collect();
    if storms.len() > MOST_STORMS { Vec::new() } else { storms }
}

/// Buckets of a good part of a day would beat against the day's own rhythm, so those take whole days.
fn stride(minutes: u32, day_minutes: u32) -> u32 {
    let stride = minutes.div_ceil(MOST_BUCKETS).max(1);
    if stride > day_minutes / 8 { stride.next_multiple_of(day_minutes) } else { stride }
}

fn bucket(minutes: &[Minute], degrees: Degrees) -> Bucket {
    let mean = |of: fn(&Minute) -> f64| minutes.iter().map(of).sum::<f64>() / minutes.len() as f64;
    let temperatures =
        || minutes.iter().map(|minute| degrees.of(minute.weather.temperature_f, Fahrenheit) as f32);
    Bucket {
        coldest: temperatures().fold(f32::MAX, f32::min),
        warmest: temperatures().fold(f32::MIN, f32::max),
        temperature: degrees.of(mean(|minute| minute.weather.temperature_f), Fahrenheit) as f32,
        humidity: mean(|minute| minute.weather.humidity) as f32,
        wind: mean(|minute| minute.weather.wind) as f32,
        front: degrees.change(mean(|minute| minute.front), Fahrenheit) as f32,
        took_front: minutes.iter().any(|minute| minute.took_front),
    }
}

fn column(minutes: &mut [Minute]) -> Column {
    minutes.sort_unstable_by_key(|minute| (minute.weather.is_snowing(), minute.weather.condition));
    let foggy = minutes.iter().filter(|minute| minute.weather.fog).count();
    std::array::from_fn(|row| {
        let ([red, green, blue], alpha) = if row < SKY_ROWS {
            let weather = minutes[(2 * row + 1) * minutes.len() / (2 * SKY_ROWS)].weather;
            (if weather.is_snowing() { SNOW_COLOUR } else { SKY_COLOURS[weather.condition as usize] }, 255)
        } else {
            (FOG_COLOUR, if row == SKY_ROWS { 0 } else { 255 * foggy / minutes.len() })
        };
        [red, green, blue, alpha as u8]
    })
}

fn strip(columns: &[Column]) -> Vec<u8> {
    let row =
        |row: usize| (0..STRIP_COLUMNS).flat_map(move |x| columns[x * columns.len() / STRIP_COLUMNS][row]);
    (0..SKY_ROWS + FOG_ROWS).flat_map(row).collect()
}

/// Months, days or hours, whichever suits the span.
fn ticks(almanac: &Almanac, from: u32, to: u32) -> Vec<(u32, String)> {
    let [day, month, _] = almanac.spans();
    let length = f64::from(to - from);
    let by_month = length > 3.0 * month;
    let (span, parts) = match length / day {
        _ if by_month => (month, 1.0),
        days if days > 3.0 => (day, 1.0),
        days if days > 1.0 => (day, 4.0),
        _ => (day, 12.0),
    };
    // Play may begin in the middle of a day, but January still needs its name.
    let is_tick = |&minute: &u32| (by_month && minute == 0) || almanac.begins_part(minute, span, parts);
    let name = |minute: u32| {
        let date = almanac.date(minute.into());
        let month = &MONTHS[date.month as usize - 1][..3];
        match almanac.begins_part(minute, day, 1.0) {
            _ if by_month => month.to_owned(),
            true => format!("{} {month}", date.day),
            false => date.clock(),
        }
    };
    (from..to).filter(is_tick).map(|minute| (minute, name(minute))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::regions::{Settings, measure_climates};

    fn regions() -> Regions {
        Regions::new(&Settings::default(), None, 1)
    }

    fn record(minutes: (u32, u32), degrees: Degrees) -> Trace {
        Trace::record(regions(), minutes, degrees)
    }

    #[test]
    fn a_day_has_every_minute() {
        let day = record((120, 180), Degrees::Celsius);
        let mut regions = regions();
        regions.advance_by(158);
        let weather = regions.area("Desert").unwrap();
        let area = &day.areas[1];
        assert_eq!((area.buckets.len(), area.buckets[38].temperature), (60, weather.temperature_c() as f32));
        assert_eq!(area.strip[38 * 24 * 4..][..3], SKY_COLOURS[weather.condition as usize]);
        assert_eq!(day.ticks[..2], [(120, "3 Jan".to_owned()), (125, "02:00".to_owned())]);
    }

    #[test]
    fn a_year_has_a_bucket_a_day_and_keeps_its_extremes() {
        let year = record((0, 21_600), Fahrenheit);
        let coldest = year.areas[0].buckets.iter().map(|day| day.coldest).fold(f32::MAX, f32::min);
        assert_eq!((year.stride, year.areas[0].buckets.len(), year.ticks.len()), (60, 360, 12));
        assert_eq!(coldest, measure_climates(regions(), 1)[0].min_temperature_f as f32);
    }
}
