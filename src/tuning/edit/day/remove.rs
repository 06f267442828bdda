//! Removing a thing, with what only it used.

use super::snow_line::{self, SnowLine};
use super::things::Thing;
use super::{temperature, thunder};
use crate::param::Key;
use crate::plan::Term;
use crate::tuning::edit::lists::item_mut;
use crate::tuning::edit::shift::Shift;
use crate::tuning::edit::sources::{self, Cycle, TermAt};
use crate::tuning::edit::{channels, drivers, items};
use crate::tuning::ready::day as ready;
use crate::tuning::{Item, Settings, Tuning, TuningError, dangling};

/// Removes a thing, and gives what went with it, each as a phrase.
pub fn remove(tuning: &mut Tuning, thing: Thing) -> Result<Vec<String>, TuningError> {
    if let Thing::Hours(kind) = thing {
        return remove_hours(tuning, kind);
    }
    let before = tuning.clone();
    tuning.edit(|settings| {
        let mut uses = match (thing, SnowLine::of(settings)) {
            (Thing::SnowLine, Some(line)) => snow_line::take(settings, line),
            _ => take_terms(settings, thing),
        };
        drivers::drop_unread(settings, &before);
        uses.extend(drop_plain_seasons(settings, &before));
        let altitude = &before.look.altitude;
        if before.drivers.find(altitude).is_some() && settings.drivers.find(altitude).is_none() {
            uses.extend(snow_line::drop_plain_places(settings));
        }
        [uses, dangling::drop_since(settings, &before.roster())].concat()
    })
}

/// A channel stays if it has a term of the designer's own, but not for the part that storms play in a ready one.
fn take_terms(settings: &mut Settings, thing: Thing) -> Vec<String> {
    let mut places: Vec<TermAt> = thing.terms(settings).into_iter().map(|(place, _)| place).collect();
    let Thing::Channel(key) = thing else { return channels::take_terms(settings, &places) };
    let chill =
        settings.own_channels.find(&key).map(|own| Shift::from_celsius_to(own).adding(ready::storm_chill()));
    let is_ready = |term: &Term| chill.as_ref() == Some(term) || *term == ready::storm_swing();
    if sources::terms_of(settings, key).all(|(place, term)| places.contains(&place) || is_ready(&term)) {
        places = sources::terms_of(settings, key).map(|(place, _)| place).collect();
    }
    let itself = format!("the channel {}", sources::label(settings, &key));
    channels::take_terms(settings, &places).into_iter().filter(|used| *used != itself).collect()
}

fn drop_plain_seasons(settings: &mut Settings, before: &Settings) -> Option<String> {
    let year = Cycle::Year.key();
    let is_left = sources::is_read(before, year) && !sources::is_read(settings, year);
    (is_left && temperature::has_plain_seasons(settings)).then(|| {
        settings.schedule.seasons.clear();
        settings.schedule.start_year = 0.0;
        "the four seasons".to_owned()
    })
}

fn remove_hours(tuning: &mut Tuning, key: Key) -> Result<Vec<String>, TuningError> {
    let Some(kind) =
        tuning.kinds.find(&key).filter(|_| thunder::is_ready(key) && tuning.kinds.len() > 1).cloned()
    else {
        return tuning.try_edit(|settings| {
            item_mut(&mut settings.kinds, &key)?.hours = None;
            Ok(Vec::new())
        });
    };
    let mut rest = tuning.clone();
    let mut uses = items::remove(&mut rest, Item::Kind(key))?;
    uses.extend(rest.edit(|settings| thunder::restore_calms(settings, &kind))?);
    *tuning = rest;
    Ok(uses)
}
