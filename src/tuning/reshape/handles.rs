//! Shaping a storm by its stages' ends on the intensity plot.

use super::kinds::insert_stage;
use super::place_in;
use crate::notation::tidy;
use crate::param::Key;
use crate::plan::{Kind, KindStage, MAX_TICKS};
use crate::tuning::{Tuning, TuningError};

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

#[doc(hidden)]
impl Tuning {
    /// A handle for each stage of a kind but death.
    pub fn handles(&self, kind: &str) -> Vec<Handle> {
        let kinds = self.kinds();
        let Some(kind) = kinds.iter().find(|other| other.key.is(kind)) else { return Vec::new() };
        let handle = |(stage, end): (&KindStage, &Point)| Handle {
            stage: stage.key,
            label: stage.label().to_owned(),
            minute: end.tick * self.storm.tick_minutes(),
            level: end.level,
            aims: stage.aim > 0.0,
        };
        kind.stages.iter().zip(&mean_course(kind)[1..]).map(handle).collect()
    }

    /// Moves a handle as near to a time and a level as whole ticks and the limits allow. Later handles keep
    /// their distance in time. The article's storm stays in format 1.
    pub fn move_handle(
        &mut self,
        kind: &str,
        stage: &str,
        minute: f64,
        level: f64,
    ) -> Result<(), TuningError> {
        let end = self.point_at(minute, level)?;
        self.reshape(|tuning| {
            let kind = tuning.kind_mut(kind)?;
            let index = place_in(&kind.stages, stage)?;
            let start = mean_course(kind)[index];
            end_at(&mut kind.stages[index], start, end);
            Ok(())
        })
    }

    /// Adds a stage that ends at a time and a level. It takes its time from the stage under way then, whose
    /// own handle stays where it was. Past the last handle it is added at the end.
    pub fn split_stage(&mut self, kind: &str, minute: f64, level: f64) -> Result<Key, TuningError> {
        let point = self.point_at(minute, level)?;
        self.reshape(|tuning| {
            let kind = tuning.kind_mut(kind)?;
            let course = mean_course(kind);
            let index = course[1..].partition_point(|end| end.tick <= point.tick);
            let start = course[index];
            let neighbour = &kind.stages[index.min(kind.stages.len() - 1)];
            let mut first = KindStage {
                min_ticks: 1,
                max_ticks: 1,
                spread: neighbour.spread,
                aim: 1.0,
                ..KindStage::default()
            };
            if let Some(&end) = course.get(index + 1) {
                // Each part has its share of the doubt in the length.
                let share = (point.tick - start.tick) / (end.tick - start.tick);
                let part = |ticks: u32| ((f64::from(ticks) * share).round() as u32).max(1);
                (first.min_ticks, first.max_ticks) = (part(neighbour.min_ticks), part(neighbour.max_ticks));
                end_at(&mut first, start, point);
                let rest = &mut kind.stages[index];
                rest.min_ticks = rest.min_ticks.saturating_sub(first.min_ticks).max(1);
                rest.max_ticks = rest.max_ticks.saturating_sub(first.max_ticks).max(rest.min_ticks);
                end_at(rest, mean_end(&first, start), end);
            } else {
                end_at(&mut first, start, point);
            }
            Ok(insert_stage(kind, index, first, ""))
        })
    }

    fn point_at(&self, minute: f64, level: f64) -> Result<Point, TuningError> {
        if !(minute.is_finite() && level.is_finite()) {
            return Err(TuningError::value("A handle", "must be at a time and a level that are numbers"));
        }
        Ok(Point { tick: (minute / self.storm.tick_minutes()).clamp(0.0, 1e6), level: level.clamp(0.0, 1e6) })
    }
}

/// A point on the average storm.
#[derive(Clone, Copy, Default)]
struct Point {
    tick: f64,
    level: f64,
}

/// The intensity of the average storm on tick 0, and then at the end of each stage.
pub(super) fn mean_levels(kind: &Kind) -> Vec<f64> {
    mean_course(kind).iter().map(|point| point.level).collect()
}

/// Tick 0, and then the end of each stage.
fn mean_course(kind: &Kind) -> Vec<Point> {
    let mut course = vec![Point::default()];
    for stage in kind.stages.iter() {
        course.push(mean_end(stage, course[course.len() - 1]));
    }
    course
}

fn mean_end(stage: &KindStage, start: Point) -> Point {
    let Weights { of_start, of_level, of_bias } = Weights::of(stage);
    let level = of_start * start.level + of_level * stage.level + of_bias * stage.bias;
    Point { tick: start.tick + stage.mean_ticks(), level: level.max(0.0) }
}

/// A stage's average end is a weighted sum of the intensity that it starts from, its level and its bias.
struct Weights {
    of_start: f64,
    of_level: f64,
    of_bias: f64,
}

impl Weights {
    fn of(stage: &KindStage) -> Self {
        if stage.aim == 0.0 {
            return Self { of_start: 1.0, of_level: 0.0, of_bias: stage.mean_ticks() };
        }
        let (mut of_start, mut of_bias) = (1.0, 0.0);
        for left in (1..=stage.mean_ticks().ceil() as u32).rev() {
            let kept = 1.0 - stage.aim / f64::from(left);
            (of_start, of_bias) = (of_start * kept, of_bias * kept + 1.0);
        }
        Self { of_start, of_level: 1.0 - of_start, of_bias }
    }
}

/// Changes a stage's lengths, and its level or bias, so that on average it runs from one point to another.
fn end_at(stage: &mut KindStage, start: Point, end: Point) {
    let was = mean_end(stage, start);
    // Both lengths move alike until the shortest is down to a tick. From there only the longest shrinks.
    let shift = (end.tick - was.tick).round();
    let (least, most) = (f64::from(stage.min_ticks.min(1)), f64::from(MAX_TICKS));
    let min_ticks = (f64::from(stage.min_ticks) + shift).clamp(least, most);
    let max_ticks = (2.0 * (stage.mean_ticks() + shift) - min_ticks).clamp(min_ticks, most);
    (stage.min_ticks, stage.max_ticks) = (min_ticks as u32, max_ticks as u32);

    let Weights { of_start, of_level, of_bias } = Weights::of(stage);
    let (rise, round) =
        (end.level - of_start * start.level, |value: f64, step: f64| tidy((value / step).round() * step));
    if (mean_end(stage, start).level - end.level).abs() < 1e-9 {
        // It is there already, and rounding would only move it.
    } else if of_level > 0.0 {
        stage.level = round(((rise - of_bias * stage.bias) / of_level).clamp(0.0, 1000.0), 0.01);
    } else if of_bias > 0.0 {
        stage.bias = round((rise / of_bias).clamp(-10.0, 10.0), 0.001);
    }
}
