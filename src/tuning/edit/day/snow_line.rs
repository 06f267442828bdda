//! Rain that falls as snow where it is cold, and the heights that make it so.

use super::temperature;
use crate::curve::{Curve, Point};
use crate::notation::tidy;
use crate::param::Key;
use crate::plan::{Channel, Level, Mode, OwnChannel, Place, Term};
use crate::tuning::edit::shift::Shift;
use crate::tuning::edit::sources::{self, TermAt};
use crate::tuning::edit::{channels, drivers, gains, terms};
use crate::tuning::ready::channels::{SNOW_DEPTH, SNOWFALL};
use crate::tuning::ready::day::{self as ready, term};
use crate::tuning::{ReadyState, Settings, Tuning, TuningError};

const RAIN: &str = "rain";
/// A place is high if it is this much above the low ground, in the driver's unit.
const HIGH: f64 = 500.0;

/// A tuning has one if what falls as snow is the rain times a curve over another channel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SnowLine {
    /// That other channel.
    pub temperature: Key,
    /// The temperature halfway along that curve, at which rain turns to snow.
    pub turns_at: f64,
    /// The channel that falls as snow.
    pub snow: Key,
}

impl SnowLine {
    /// That of a tuning.
    pub fn of(settings: &Settings) -> Option<Self> {
        let snow = settings.own_channels.find(&settings.look.snow)?;
        snow.terms.iter().filter(|term| term.times == RAIN && !term.change).find_map(|term| {
            let temperature = settings.own_channels.find(&term.source)?.key;
            let turns_at = tidy(term.curve.points()[0].x.midpoint(term.curve.last().x));
            Some(Self { temperature, turns_at, snow: snow.key })
        })
    }

    /// The terms that share out the rain by the temperature.
    pub fn terms(self, settings: &Settings) -> Vec<(TermAt, Term)> {
        let shares_out =
            |term: &Term| self.temperature.is(&term.source) && term.times == RAIN && !term.change;
        sources::all_terms(settings).filter(|(_, term)| shares_out(term)).collect()
    }

    /// Makes rain turn to snow at another temperature.
    pub fn turn_at(self, tuning: &mut Tuning, temperature: f64) -> Result<(), TuningError> {
        let shift = |&Point { x, y }: &Point| Point { x: tidy(x + temperature - self.turns_at), y };
        tuning.try_edit(|settings| {
            self.terms(settings).into_iter().try_for_each(|(place, old)| {
                let curve = Curve::new(old.curve.points().iter().map(shift).collect()).unwrap_or(old.curve);
                terms::change(settings, place, |term| term.curve = curve)
            })
        })
    }

    /// The place that lies highest, if any has a height of its own.
    pub fn highest_place(settings: &Settings) -> Option<&Place> {
        let height = |place: &Place| place.levels.find(&settings.look.altitude).map(|row| row.level);
        let places = settings.schedule.places.iter().filter_map(|place| Some((place, height(place)?)));
        places.max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(place, _)| place)
    }
}

pub(super) fn push(settings: &mut Settings) -> Result<(), TuningError> {
    if settings.is_off(Channel::Rain) {
        return Err(TuningError::value("A snow line", "makes its snow from Rain, which is switched off"));
    }
    let temperature = match temperature::position(settings) {
        Some(index) => settings.own_channels[index].key,
        None => temperature::provide(settings),
    };
    let index = settings.own_channels.position(&temperature).expect("it was there or has been added");
    let shift = Shift::from_celsius_to(&settings.own_channels[index]);
    cool_with_height(settings, index);

    let share = |curve| Term { times: RAIN.to_owned(), ..shift.reading(term(&temperature, curve)) };
    let snow = push_snowfall(settings, share(ready::AS_SNOW));
    if settings.look.rain == RAIN {
        let most = settings.channels.rain.range_over(f64::MIN, f64::MAX).1;
        let gain = settings.kinds.iter().map(|kind| kind.gain(RAIN)).fold(1.0, f64::max);
        let range = (0.0, tidy(most * gain).clamp(1.0, 1e6));
        let rainfall = ready::channel("rainfall", "Unfrozen rain", "", range, vec![share(ready::AS_RAIN)]);
        let key = channels::push_for_all(settings, rainfall);
        settings.look.rain = key.to_string();
        follow_the_rain(settings, RAIN, &key);
    }
    let lying = settings.own_channels.position(&settings.look.lying_snow);
    match lying.filter(|&lying| lying > index && settings.own_channels[lying].mode == Mode::Store) {
        Some(lying) => {
            settings.own_channels[lying].terms.push(share(ready::AS_SNOW));
            gains::give_channel(settings, settings.own_channels[lying].key, &settings.kinds.keys());
        }
        None => push_depth(settings, snow, temperature, shift),
    }
    Ok(())
}

/// Keeps the ready state Raining on what falls as rain, when that becomes another channel.
fn follow_the_rain(settings: &mut Settings, old: &str, new: &str) {
    let raining = settings.states.iter_mut().filter(|state| state.key == ReadyState::Raining.key());
    for condition in raining.flat_map(|state| state.conditions.iter_mut()).filter(|row| row.source == old) {
        new.clone_into(&mut condition.source);
    }
}

/// Makes the temperature at an index fall with height, and sees to it that there is a high place.
fn cool_with_height(settings: &mut Settings, index: usize) {
    let altitude = match settings.drivers.find(&settings.look.altitude) {
        Some(present) => present.key,
        None => drivers::provide(settings, ready::altitude()),
    };
    settings.look.altitude = altitude.to_string();
    let channel = &mut settings.own_channels[index];
    if !temperature::reads(channel, &altitude) {
        let lapse = temperature::warming(channel, &altitude, ready::LAPSE);
        channel.terms.push(lapse);
    }
    if sources::driver_span(settings, &altitude).is_some_and(|(low, high)| high - low >= HIGH) {
        return;
    }
    // With the same luck, one storm is rain in one place and snow in the other.
    let places = &mut settings.schedule.places;
    let [valley, pass] = ready::valley_and_pass(places.first().map_or(0, |first| first.luck));
    if places.is_empty() {
        places.push(valley);
    }
    let high = places.position(&pass.key).unwrap_or_else(|| {
        places.push(pass);
        places.len() - 1
    });
    places[high].levels.retain(|row| row.key != altitude);
    places[high].levels.push(Level { key: altitude, level: ready::PASS_HEIGHT });
}

/// Snow that a kind brings by itself goes on falling, as part of the new channel.
fn push_snowfall(settings: &mut Settings, from_rain: Term) -> Key {
    let mut channel = OwnChannel { max: 5.0, ..SNOWFALL.channel() };
    channel.terms.0 = vec![from_rain];
    if let Some(other) = settings.own_channels.find(&settings.look.snow).filter(|other| !other.wraps) {
        let most = other.max.max(1.0);
        channel.terms.push(term(&other.key, &[(0.0, 0.0), (most, most)]));
        (channel.key, channel.name) = (Key::new("allSnowfall"), "All snowfall".to_owned());
        channel.max = channel.max.max(most);
    }
    let key = channels::push_for_all(settings, channel);
    settings.look.snow = key.to_string();
    key
}

fn push_depth(settings: &mut Settings, snow: Key, temperature: Key, shift: Shift) {
    let mut depth = SNOW_DEPTH.channel();
    let melting = shift.reading(term(&temperature, &[(0.0, 0.0), (10.0, -2.0)]));
    depth.terms.0 = vec![term(&snow, &[(0.0, 0.0), (5.0, 5.0)]), melting];
    settings.look.lying_snow = channels::push_for_all(settings, depth).to_string();
}

/// Removes a snow line's terms and the temperature's fall with height, and gives what went with them.
pub(super) fn take(settings: &mut Settings, line: SnowLine) -> Vec<String> {
    let snow = settings.own_channels.find(&line.snow).cloned().unwrap_or_default();
    let reads_a_channel = |term: &Term| settings.own_channels.find(&term.source).is_some();
    let only_gathers = snow.terms.iter().all(reads_a_channel);
    let mut doomed = line.terms(settings);
    let of_height = sources::terms_of(settings, line.temperature);
    doomed.extend(of_height.filter(|(_, term)| term.source == settings.look.altitude));
    doomed.extend(sources::terms_of(settings, line.snow).filter(|_| only_gathers));
    let mut doomed: Vec<TermAt> = doomed.into_iter().map(|(place, _)| place).collect();
    if only_melts_without(settings, &doomed) {
        let lying = sources::terms_of(settings, Key::new(&settings.look.lying_snow));
        doomed.extend(lying.map(|(place, _)| place));
    }
    let uses = channels::take_terms(settings, &doomed);
    if let Some(other) = snow.terms.iter().find(|term| only_gathers && term.times.is_empty()) {
        settings.look.snow.clone_from(&other.source);
    }
    let rainfall = settings.look.rain.clone();
    if Channel::built_in(&rainfall).is_none() && settings.own_channels.find(&rainfall).is_none() {
        follow_the_rain(settings, &rainfall, RAIN);
    }
    uses
}

/// Whether nothing would add to the lying snow once some terms are gone.
fn only_melts_without(settings: &Settings, doomed: &[TermAt]) -> bool {
    let mut rest = settings.clone();
    channels::take_terms(&mut rest, doomed);
    let melts = |term: &Term| term.curve.points().iter().all(|point| point.y <= 0.0);
    rest.own_channels.find(&rest.look.lying_snow).is_some_and(|lying| lying.terms.iter().all(melts))
}

/// Removes the ready places if they have nothing left of their own and nothing names them, and gives each as a phrase.
pub(super) fn drop_plain_places(settings: &mut Settings) -> Vec<String> {
    let Settings { schedule, targets, regions, .. } = settings;
    let [valley, pass] = ready::valley_and_pass(schedule.places.first().map_or(0, |first| first.luck));
    let mut dropped = Vec::new();
    for plain in [pass, valley] {
        let mut references =
            targets.iter().map(|target| &target.place).chain(regions.areas.iter().map(|area| &area.place));
        // The valley was only there to be lower than the pass.
        let is_needed = plain.key.is("valley") && (dropped.is_empty() || schedule.places.len() > 1);
        if !is_needed && !references.any(|place| plain.key.is(place)) {
            let gone = schedule.places.extract_if(.., |place| *place == plain);
            dropped.extend(gone.map(|place| format!("the place {}", place.label())));
        }
    }
    dropped
}
