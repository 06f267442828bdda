//! Shaping a storm by its stages' ends on the intensity plot.

use super::course::{Point, end_at, mean_course, mean_end};
use super::lists::place_in;
use super::{lulls, stages};
use crate::param::Key;
use crate::plan::KindStage;
use crate::tuning::{Settings, Tuning, TuningError};

/// Where a stage ends on average.
#[derive(Clone, Debug, PartialEq)]
pub struct Handle {
    /// The stage's key.
    pub stage: Key,
    /// Its name.
    pub label: String,
    /// When it ends.
    pub minute: f64,
    /// The intensity then, if every step were the average one.
    pub level: f64,
    /// Whether the stage makes for a level. If not it wanders, and its handle sets its bias.
    pub aims: bool,
}

/// A handle for each stage of a kind but death.
pub fn of(settings: &Settings, kind: &str) -> Vec<Handle> {
    let Some(kind) = settings.kinds.find(kind) else { return Vec::new() };
    let handle = |(stage, end): (&KindStage, &Point)| Handle {
        stage: stage.key,
        label: stage.label().to_owned(),
        minute: end.tick * settings.storm.tick_minutes(),
        level: end.level,
        aims: stage.aim > 0.0,
    };
    kind.stages.iter().zip(&mean_course(kind)[1..]).map(handle).collect()
}

/// Moves a handle as near to a time and a level as whole ticks and the limits allow. Later handles keep
/// their distance in time. The article's storm stays in format 1.
pub fn move_to(
    tuning: &mut Tuning,
    kind: &str,
    stage: &str,
    minute: f64,
    level: f64,
) -> Result<(), TuningError> {
    let end = point_at(tuning, minute, level)?;
    lulls::reshape_kind(tuning, kind, |kind| {
        let index = place_in(&kind.stages, stage)?;
        let start = mean_course(kind)[index];
        end_at(&mut kind.stages[index], start, end);
        Ok(())
    })
}

/// Adds a stage that ends at a time and a level. It takes its time from the stage under way then, whose
/// own handle stays where it was. Past the last handle it is added at the end.
pub fn add(tuning: &mut Tuning, kind: &str, minute: f64, level: f64) -> Result<Key, TuningError> {
    let point = point_at(tuning, minute, level)?;
    lulls::reshape_kind(tuning, kind, |kind| {
        let course = mean_course(kind);
        let index = course[1..].partition_point(|end| end.tick <= point.tick);
        let start = course[index];
        let spread = kind.stages[index.min(kind.stages.len() - 1)].spread;
        let mut first = KindStage { min_ticks: 1, max_ticks: 1, spread, aim: 1.0, ..KindStage::default() };
        match course.get(index + 1) {
            Some(&end) => split(&mut first, &mut kind.stages[index], [start, point, end]),
            None => end_at(&mut first, start, point),
        }
        Ok(stages::insert(kind, index, first, ""))
    })
}

/// Gives `first` the part of `rest` that lies before a point. Each has its share of the doubt in the length.
fn split(first: &mut KindStage, rest: &mut KindStage, [start, point, end]: [Point; 3]) {
    let share = (point.tick - start.tick) / (end.tick - start.tick);
    let part = |ticks: u32| ((f64::from(ticks) * share).round() as u32).max(1);
    first.min_ticks = part(rest.min_ticks);
    first.max_ticks = part(rest.max_ticks);
    end_at(first, start, point);
    rest.min_ticks = rest.min_ticks.saturating_sub(first.min_ticks).max(1);
    rest.max_ticks = rest.max_ticks.saturating_sub(first.max_ticks).max(rest.min_ticks);
    end_at(rest, mean_end(first, start), end);
}

fn point_at(settings: &Settings, minute: f64, level: f64) -> Result<Point, TuningError> {
    if !(minute.is_finite() && level.is_finite()) {
        return Err(TuningError::value("A handle", "must be at a time and a level that are numbers"));
    }
    Ok(Point { tick: (minute / settings.storm.tick_minutes()).clamp(0.0, 1e6), level: level.clamp(0.0, 1e6) })
}
