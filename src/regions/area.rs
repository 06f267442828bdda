//! The rules that take one area from one minute to the next.

use super::calendar::Moment;
use super::{Area, AreaWeather, Condition, Front, Settings};
use crate::random::Random;

/// An area's weather, and what it must remember.
///
/// How many numbers it draws never depends on its weather. So a designer who moves a slider sees the
/// same luck played out under the new value, and not different weather altogether.
#[derive(Clone, Debug)]
pub(super) struct AreaState {
    pub weather: AreaWeather,
    /// Whether it took the front this minute.
    pub took_front: bool,
    random: Random,
    today: Today,
    fog_minutes: u32,
}

/// What starts afresh at midnight.
#[derive(Clone, Copy, Debug, Default)]
struct Today {
    greatest_high: f64,
    night_chill: f64,
    light_shade: f64,
    heavy_shade: f64,
}

impl AreaState {
    /// The area under a clear sky at its base weather, just before the first minute.
    pub fn new(area: &Area, rules: &Settings, random: Random) -> Self {
        let weather = AreaWeather {
            high_f: area.base_temperature + season(area, rules, 1),
            humidity: area.base_humidity,
            wind: area.base_wind,
            ..AreaWeather::default()
        };
        Self { weather, took_front: false, random, today: Today::default(), fog_minutes: 0 }
    }

    pub fn advance(&mut self, area: &Area, rules: &Settings, front: &Front, moment: Moment) {
        if moment.starts_day {
            self.start_day(rules);
        }
        self.took_front = self.random.unit() * rules.fronts.take_minutes < 1.0;
        if self.took_front {
            self.take_front(area, rules, front, moment.month);
        }
        self.move_sky(area, rules);
        self.find_temperature(rules, moment);
        self.move_fog(area, rules);
    }

    fn start_day(&mut self, Settings { day, sky, .. }: &Settings) {
        self.today = Today {
            greatest_high: self.weather.high_f,
            night_chill: self.random.between(day.night_min, day.night_max),
            light_shade: self.random.between(sky.light_shade_min, sky.light_shade_max),
            heavy_shade: self.random.between(sky.heavy_shade_min, sky.heavy_shade_max),
        };
    }

    fn take_front(&mut self, area: &Area, rules: &Settings, front: &Front, month: u32) {
        let weather = &mut self.weather;
        let jitter = rules.seasons.jitter;
        let step = |value, home, push: f64| rules.fronts.step(value, home, area.beta / 100.0 * push);
        let shift = season(area, rules, month) * self.random.between(1.0 - jitter, 1.0 + jitter);
        weather.high_f = step(weather.high_f, area.base_temperature + shift, front.temperature);
        weather.humidity = step(weather.humidity, area.base_humidity, front.humidity).clamp(1.0, 100.0);
        weather.wind = step(weather.wind, area.base_wind, front.wind).max(1.0);
        self.today.greatest_high = self.today.greatest_high.max(weather.high_f);
    }

    fn move_sky(&mut self, area: &Area, rules: &Settings) {
        let weather = &mut self.weather;
        let changes = self.random.unit() < rules.sky.change_chance * area.beta / 100.0;
        let upward = self.random.unit() < weather.humidity / 100.0;
        if changes {
            weather.condition = weather.condition.shifted(upward);
        }
        if weather.condition.is_precipitation() {
            let strength = weather.condition as u8 - Condition::HeavyClouds as u8;
            weather.humidity = (weather.humidity - rules.sky.drying * f64::from(strength)).max(1.0);
            if weather.humidity <= area.base_humidity {
                weather.condition = Condition::HeavyClouds;
            }
        }
    }

    fn find_temperature(&mut self, rules: &Settings, moment: Moment) {
        let weather = &mut self.weather;
        let cooling = rules.day.cooling * moment.from_warmest * (100.0 - weather.humidity) / 100.0;
        let chill = if moment.is_night { self.today.night_chill } else { 0.0 };
        let shade = match weather.condition {
            Condition::Clear => 0.0,
            Condition::LightClouds => self.today.light_shade,
            _ => self.today.heavy_shade,
        };
        weather.temperature_f = weather.high_f - cooling - chill - shade;
        weather.freezing = weather.temperature_f < rules.sky.freezing;
        weather.night = moment.is_night;
    }

    fn move_fog(&mut self, area: &Area, Settings { fog, sky, .. }: &Settings) {
        self.fog_minutes = self.fog_minutes.saturating_sub(1);
        if self.took_front {
            let minutes = self.random.whole(fog.min_minutes, fog.max_minutes);
            let AreaWeather { temperature_f, humidity, .. } = self.weather;
            let has_dropped = self.today.greatest_high - temperature_f > fog.drop;
            if has_dropped && temperature_f > sky.freezing && humidity >= fog.humidity {
                self.fog_minutes = self.fog_minutes.max(minutes);
            }
        }
        self.weather.fog = area.always_foggy || self.fog_minutes > 0;
    }
}

/// How far a month shifts an area's daily high, before luck.
fn season(area: &Area, rules: &Settings, month: u32) -> f64 {
    let month = if area.southern { (month + 5) % 12 + 1 } else { month };
    rules.seasons.strength * area.beta / 100.0 * rules.seasons.by_month.at(month.into())
}
