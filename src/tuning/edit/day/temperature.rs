//! A temperature that follows the hour and the season.

use crate::notation::tidy;
use crate::param::Key;
use crate::plan::{MAX_MINUTES, Mode, OwnChannel, Season, Term};
use crate::tuning::Settings;
use crate::tuning::edit::channels;
use crate::tuning::edit::shift::Shift;
use crate::tuning::edit::sources::Cycle;
use crate::tuning::ready::day::{self as ready, term};

const DAYS_IN_A_SEASON: f64 = 3.0;

/// Where the tuning's temperature stands among the own channels.
pub(super) fn position(settings: &Settings) -> Option<usize> {
    let is_named = |own: &OwnChannel| {
        own.key.is("temp")
            || [&*own.key, &own.name].iter().any(|name| name.to_lowercase().contains("temperature"))
    };
    settings.own_channels.iter().position(|own| is_named(own) && own.mode == Mode::Follow && !own.wraps)
}

/// The key of the tuning's temperature, and the value of it at which water freezes.
pub fn freezing_point(settings: &Settings) -> Option<(Key, f64)> {
    let channel = &settings.own_channels[position(settings)?];
    Some((channel.key, Shift::from_celsius_to(channel).level(0.0)))
}

/// The tuning's temperature, if it follows both the hour and the year.
pub(super) fn by_day_and_season(settings: &Settings) -> Option<Key> {
    let channel = &settings.own_channels[position(settings)?];
    Cycle::ALL.iter().all(|cycle| reads(channel, cycle.key())).then_some(channel.key)
}

pub(super) fn reads(channel: &OwnChannel, source: &str) -> bool {
    channel.terms.iter().any(|term| term.reads(source))
}

/// Gives the tuning a temperature by day and season. One that it has swings about what it was.
pub(super) fn provide(settings: &mut Settings) -> Key {
    if settings.schedule.seasons.is_empty() {
        let minutes = tidy(DAYS_IN_A_SEASON * settings.schedule.day_minutes).min(MAX_MINUTES);
        settings.schedule.seasons.0 = ready::seasons(minutes);
    }
    let midwinter = midwinter(&settings.schedule.seasons);
    let Some(index) = position(settings) else {
        let yearly = term(Cycle::Year.key(), &yearly(midwinter, ready::YEARLY_MEAN));
        let terms = vec![yearly, term(Cycle::Hour.key(), ready::DAILY_SWING), ready::storm_chill()];
        return channels::push_for_all(
            settings,
            ready::channel("temperature", "Temperature", "°C", (-40.0, 45.0), terms),
        );
    };
    let channel = &mut settings.own_channels[index];
    add_swing(channel, Cycle::Year.key(), &yearly(midwinter, 0.0));
    add_swing(channel, Cycle::Hour.key(), ready::DAILY_SWING);
    channel.key
}

/// Adds a curve of °C to a temperature that doesn't read its source yet, and widens its range to hold that.
fn add_swing(channel: &mut OwnChannel, source: &str, curve: &[(f64, f64)]) {
    if !reads(channel, source) {
        let term = warming(channel, source, curve);
        let (least, most) = term.curve.range_over(f64::MIN, f64::MAX);
        (channel.min, channel.max) = (tidy(channel.min + least), tidy(channel.max + most));
        channel.terms.push(term);
    }
}

/// A term that adds a curve of °C to a temperature.
pub(super) fn warming(channel: &OwnChannel, source: &str, curve: &[(f64, f64)]) -> Term {
    Shift::from_celsius_to(channel).adding(term(source, curve))
}

/// The coldest point of the year: the middle of a season called winter, or else of the last.
fn midwinter(seasons: &[Season]) -> f64 {
    let named = |word: &str| seasons.iter().position(|season| season.label().to_lowercase().contains(word));
    let minutes = |seasons: &[Season]| seasons.iter().map(|season| season.minutes).sum::<f64>();
    let middle =
        |index: usize| (minutes(&seasons[..index]) + seasons[index].minutes / 2.0) / minutes(seasons);
    let opposite_summer = || named("summer").map(|summer| middle(summer) + 0.5);
    let point =
        named("winter").map(middle).or_else(opposite_summer).unwrap_or_else(|| middle(seasons.len() - 1));
    tidy((point * 200.0).round() / 200.0).fract()
}

/// Straight lines from midwinter to midsummer and back.
fn yearly(midwinter: f64, mean: f64) -> Vec<(f64, f64)> {
    let mut years = vec![0.0, tidy(midwinter), tidy((midwinter + 0.5).fract()), 1.0];
    years.sort_by(f64::total_cmp);
    years.dedup();
    let warmth = |year: f64| 1.0 - 4.0 * ((year - midwinter + 1.0).fract() - 0.5).abs();
    years.into_iter().map(|year| (year, tidy(mean + ready::YEARLY_SWING * warmth(year)))).collect()
}

/// Whether the seasons are the ready ones with nothing of the designer's in them but their length.
pub(super) fn has_plain_seasons(settings: &Settings) -> bool {
    let seasons = &settings.schedule.seasons;
    seasons.first().is_some_and(|first| **seasons == ready::seasons(first.minutes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_year_is_coldest_in_the_season_called_winter() {
        let mut seasons = ready::seasons(100.0);
        assert_eq!(yearly(midwinter(&seasons), 11.0), [(0.0, 6.0), (0.375, 21.0), (0.875, 1.0), (1.0, 6.0)]);
        seasons.rotate_right(1);
        assert_eq!(midwinter(&seasons), 0.125);
        assert_eq!(yearly(0.5, 0.0), [(0.0, 10.0), (0.5, -10.0), (1.0, 10.0)]);
    }
}
