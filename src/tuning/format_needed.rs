//! Which format version a tuning needs.

use super::sources::first_reading_of_the_day;
use super::spelling::Spelt;
use super::{Settings, TuningError};
use crate::param::{Value, steps};
use crate::plan::Driver;

/// The lowest version that holds a tuning, given with its description, and the path of something that needs it.
pub fn format_needed(Spelt { settings, .. }: &Spelt, described: &Value) -> (u32, String) {
    let targets = settings.targets.iter().enumerate();
    let metrics = targets.map(|(index, target)| (target.metric.since(), format!("targets.{index}.metric")));
    let sections = settings.locked.iter().filter_map(|lock| described.field(steps(lock).next()?));
    let locks = sections.map(|section| (section.declared.since, "locked".to_owned()));
    // Format 1 has no session under an hour.
    let session = (settings.timeline.hours < 1.0).then(|| (2, "timeline.hours".to_owned()));
    let day = first_reading_of_the_day(settings).map(|path| (3, path));
    let needs = locks.chain(metrics).chain(session).chain(day).chain(described.format_needed());
    needs.max_by_key(|(version, _)| *version).unwrap_or((1, String::new()))
}

/// Refuses an own channel that is keyed like a column of format 3, in a tuning that needs or states that format.
pub fn check_day_columns(settings: &Settings, stated: Option<u32>) -> Result<(), TuningError> {
    let Some(channel) = Driver::DAY_COLUMNS.iter().find_map(|column| settings.own_channels.find(column))
    else {
        return Ok(());
    };
    let spelt = Spelt::of(settings);
    if stated.unwrap_or(1).max(format_needed(&spelt, &spelt.described()).0) < 3 {
        return Ok(());
    }
    let problem = "needs another key: in format 3, which has the day's weather, that one is taken";
    Err(TuningError::value(&format!("ownChannels.{}", channel.key), problem))
}
