//! The things of a day in plain words.

use crate::curve::{Curve, Point};
use crate::notation::{clock_time, duration, listed, rounded, within_a_sentence};
use crate::param::Key;
use crate::plan::{Channel, ScheduleSettings, Term};
use crate::tuning::Settings;
use crate::tuning::edit::day::{SnowLine, Thing};
use crate::tuning::edit::sources::{self, Cycle, TermAt, season_spans, unit_of};

/// A point of a cycle, such as "at 6:00" or "in winter".
pub fn when(settings: &Settings, cycle: Cycle, point: f64) -> String {
    let seasons = &settings.schedule.seasons;
    let season = season_spans(seasons).iter().rposition(|span| span.0 <= point);
    match (cycle, season) {
        (Cycle::Hour, _) => format!("at {}", clock_time(point)),
        (Cycle::Year, Some(index)) => format!("in {}", within_a_sentence(seasons[index].label())),
        (Cycle::Year, None) => format!("at {} of the year", rounded(point)),
    }
}

/// Such as "48 min, from 8:00 in spring".
pub fn of_the_day(settings: &Settings) -> String {
    let ScheduleSettings { day_minutes, start_hour, start_year, seasons, .. } = &settings.schedule;
    let season = if seasons.is_empty() {
        String::new()
    } else {
        format!(" {}", when(settings, Cycle::Year, start_year.fract()))
    };
    format!("{}, from {}{season}", duration(*day_minutes), clock_time(*start_hour))
}

/// What a thing is called.
pub fn name(settings: &Settings, thing: Thing) -> String {
    match thing {
        Thing::Fair(place) => {
            place.get(settings).map(|term| fair_name(settings, place, &term)).unwrap_or_default()
        }
        Thing::Channel(key) => sources::label(settings, &key),
        Thing::SnowLine => "Snow line".to_owned(),
        Thing::Hours(kind) => settings.kinds.find(&kind).map_or("", |kind| kind.label()).to_owned(),
    }
}

fn fair_name(settings: &Settings, place: TermAt, term: &Term) -> String {
    let what = match Channel::built_in(&place.channel) {
        Some(Channel::Fog) => "mist",
        Some(Channel::Wind) => "wind",
        Some(Channel::Sky) => "gloom",
        _ => "cloud",
    };
    match Cycle::of(settings, &term.source) {
        Some(Cycle::Hour) => format!("{} {what}", part_of_the_day(highest(&term.curve).x)),
        Some(Cycle::Year) => format!("Seasonal {what}"),
        None => sources::label(settings, &term.source),
    }
}

fn part_of_the_day(hour: f64) -> &'static str {
    match hour {
        4.0..8.0 => "Dawn",
        8.0..12.0 => "Morning",
        12.0..17.0 => "Afternoon",
        17.0..22.0 => "Evening",
        _ => "Night",
    }
}

/// The first of a curve's highest points.
fn highest(curve: &Curve) -> Point {
    curve.points().iter().fold(curve.points()[0], |best, &point| if point.y > best.y { point } else { best })
}

/// The channel in whose row a thing shows best.
pub fn channel(settings: &Settings, thing: Thing) -> Channel {
    let of_key = |key: Key| Channel::built_in(&key).unwrap_or(Channel::Own(key));
    match thing {
        Thing::Fair(place) => of_key(place.channel),
        Thing::Channel(key) => of_key(key),
        Thing::SnowLine => SnowLine::of(settings).map_or(Channel::Rain, |line| of_key(line.snow)),
        Thing::Hours(_) => Channel::Intensity,
    }
}

/// What a thing does, such as "0.03 to 0.22, over 4 min".
pub fn summary(settings: &Settings, thing: Thing) -> String {
    let terms = thing.terms(settings);
    let is_on = |(place, _): &&(TermAt, Term)| {
        !Channel::built_in(&place.channel).is_some_and(|channel| settings.is_off(channel))
    };
    match (thing, terms.iter().find(is_on)) {
        (Thing::Hours(kind), _) => {
            settings.kinds.find(&kind).and_then(|kind| kind.hours.as_ref()).map(hours).unwrap_or_default()
        }
        (Thing::SnowLine, _) => SnowLine::of(settings)
            .map(|line| {
                format!("snow below {}", with_unit(line.turns_at, unit_of(settings, &line.temperature)))
            })
            .unwrap_or_default(),
        (Thing::Fair(place), None) => format!("{} is switched off", sources::label(settings, &place.channel)),
        (Thing::Channel(_), Some((_, only)))
            if terms.len() > 1 || !sources::is_driver(settings, &only.source) =>
        {
            by_what(settings, &terms)
        }
        (_, first) => first.map(|(place, term)| of_term(settings, *place, term)).unwrap_or_default(),
    }
}

fn of_term(settings: &Settings, place: TermAt, term: &Term) -> String {
    let unit = unit_of(settings, &place.channel);
    if let Some(cycle) = Cycle::of(settings, &term.source) {
        let top = highest(&term.curve);
        return format!("up to {} {}", with_unit(top.y, unit), when(settings, cycle, top.x));
    }
    let (from, to) = sources::driver_span(settings, &term.source).unwrap_or_default();
    let (least, most) = term.curve.range_over(from, to);
    let range = format!("{} to {}", rounded(least), with_unit(most, unit));
    match settings.drivers.find(&term.source) {
        _ if least == most => format!("steady at {}", with_unit(most, unit)),
        Some(driver) if driver.drift > 0.0 => format!("{range}, over {}", duration(driver.minutes)),
        _ => format!("{range}, by place"),
    }
}

/// Such as "by season, hour and altitude".
fn by_what(settings: &Settings, terms: &[(TermAt, Term)]) -> String {
    let mut names = Vec::new();
    for key in terms.iter().flat_map(|(_, term)| [&term.source, &term.times]) {
        let name = within_a_sentence(&sources::label(settings, key));
        names.extend((sources::is_driver(settings, key) && !names.contains(&name)).then_some(name));
    }
    format!("by {}", listed(&names))
}

/// Such as "from 11:00 to 18:00".
fn hours(curve: &Curve) -> String {
    let points = curve.points();
    let comes = |point: &Point| point.y > 0.0;
    let (Some(first), Some(last)) = (points.iter().position(comes), points.iter().rposition(comes)) else {
        return "never comes".to_owned();
    };
    let between = |from: &Point, to: &Point| format!("from {} to {}", clock_time(from.x), clock_time(to.x));
    let mut lulls = points.iter().filter(|point| !comes(point));
    match (first.checked_sub(1), points.get(last + 1), lulls.next(), lulls.next_back()) {
        (Some(before), Some(after), ..) => between(&points[before], after),
        (None, None, Some(stops), Some(starts)) => between(starts, stops),
        _ => format!("most likely at {}", clock_time(highest(curve).x)),
    }
}

/// Such as "200 m" or "90°".
pub fn with_unit(value: f64, unit: &str) -> String {
    sources::before_unit(&rounded(value), unit)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::edit::channels;
    use crate::tuning::edit::day::things;
    use crate::view::samples::open_world;

    fn rows(settings: &Settings) -> Vec<String> {
        let row = |thing| format!("{}: {}", name(settings, thing), summary(settings, thing));
        things(settings).into_iter().map(row).collect()
    }

    #[test]
    fn a_file_that_was_written_by_hand_reads_as_plain_things() {
        let tuning = open_world();
        let expected = [
            "Cloud: 0 to 0.6, over 14 min",
            "Breeze: 0.03 to 0.22, over 4 min",
            "Dawn mist: up to 0.7 at 6:00",
            "Temperature: by season, hour and altitude",
            "Wind from: 190 to 370°, over 40 min",
            "Snow line: snow below 0.5 °C",
            "Thunderstorm: from 11:00 to 18:00",
        ];
        assert_eq!(rows(&tuning), expected);
        assert_eq!(of_the_day(&tuning), "48 min, from 8:00 in spring");
    }

    #[test]
    fn a_thing_says_when_its_channel_is_off() {
        let mut tuning = open_world();
        channels::switch(&mut tuning, Channel::Wind, false).unwrap();
        channels::switch(&mut tuning, Channel::Cumulus, false).unwrap();
        assert_eq!(rows(&tuning)[..2], ["Cloud: 0 to 0.2, over 14 min", "Breeze: Wind is switched off"]);
    }

    #[test]
    fn hours_may_run_through_midnight() {
        let words = |pairs: &[(f64, f64)]| hours(&Curve::through(pairs));
        assert_eq!(words(&[(3.0, 1.0), (5.0, 0.0), (20.0, 0.0), (22.0, 1.0)]), "from 20:00 to 5:00");
        assert_eq!(words(&[(4.0, 0.2), (10.5, 1.0), (23.0, 0.2)]), "most likely at 10:30");
        assert_eq!(words(&[(0.0, 0.0), (24.0, 0.0)]), "never comes");
    }
}
