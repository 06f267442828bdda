//! The course of a kind's average storm.

use crate::notation::tidy;
use crate::plan::{Kind, KindStage, MAX_TICKS};

/// A point on the average storm.
#[derive(Clone, Copy, Default)]
pub struct Point {
    pub tick: f64,
    pub level: f64,
}

/// The intensity of the average storm on tick 0, and then at the end of each stage.
pub fn mean_levels(kind: &Kind) -> Vec<f64> {
    mean_course(kind).iter().map(|point| point.level).collect()
}

/// Tick 0, and then the end of each stage.
pub fn mean_course(kind: &Kind) -> Vec<Point> {
    let mut course = vec![Point::default()];
    for stage in kind.stages.iter() {
        course.push(mean_end(stage, course[course.len() - 1]));
    }
    course
}

/// Where a stage ends on average.
pub fn mean_end(stage: &KindStage, start: Point) -> Point {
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
        let mut of_start = 1.0;
        let mut of_bias = 0.0;
        for left in (1..=stage.mean_ticks().ceil() as u32).rev() {
            let kept = 1.0 - stage.aim / f64::from(left);
            (of_start, of_bias) = (of_start * kept, of_bias * kept + 1.0);
        }
        Self { of_start, of_level: 1.0 - of_start, of_bias }
    }
}

/// Changes a stage's lengths, and its level or bias, so that on average it runs from one point to another.
pub fn end_at(stage: &mut KindStage, start: Point, end: Point) {
    let was = mean_end(stage, start);
    // Both lengths move alike until the shortest is down to a tick. From there only the longest shrinks.
    let shift = (end.tick - was.tick).round();
    let least = f64::from(stage.min_ticks.min(1));
    let most = f64::from(MAX_TICKS);
    let min_ticks = (f64::from(stage.min_ticks) + shift).clamp(least, most);
    let max_ticks = (2.0 * (stage.mean_ticks() + shift) - min_ticks).clamp(min_ticks, most);
    (stage.min_ticks, stage.max_ticks) = (min_ticks as u32, max_ticks as u32);

    let Weights { of_start, of_level, of_bias } = Weights::of(stage);
    let rise = end.level - of_start * start.level;
    let round = |value: f64, step: f64| tidy((value / step).round() * step);
    if (mean_end(stage, start).level - end.level).abs() < 1e-9 {
        // It is there already, and rounding would only move it.
    } else if of_level > 0.0 {
        stage.level = round(((rise - of_bias * stage.bias) / of_level).clamp(0.0, 1000.0), 0.01);
    } else if of_bias > 0.0 {
        stage.bias = round((rise / of_bias).clamp(-10.0, 10.0), 0.001);
    }
}
