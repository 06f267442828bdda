//! The rings at the ends of the stages, which shape a storm when they are moved.

use crate::notation::{plain, rounded};
use crate::param::Key;
use crate::plot::{Frame, Point};
use crate::tuning::edit::handles::{self, Handle};
use crate::tuning::{Tuning, TuningError};

/// How far one press of a key moves a ring up or down.
const LEVEL_STEP: f64 = 0.1;

/// The rings of the kind on show. A ring's point is its minute and its level.
#[derive(Clone, Debug, PartialEq)]
pub struct Rings {
    /// The kind's key.
    pub kind: Key,
    /// The end of each stage, in order.
    pub all: Vec<Handle>,
    tick_minutes: f64,
}

impl Rings {
    /// The rings of a tuning.
    pub fn of(tuning: &Tuning) -> Self {
        let kind = Key::new(tuning.kind());
        Self { kind, all: handles::of(tuning, &kind), tick_minutes: tuning.storm.tick_minutes() }
    }

    /// Where a stage's ring is, unless the stage has gone.
    pub fn point(&self, stage: Key) -> Option<Point> {
        self.find(stage).map(|ring| (ring.minute, ring.level))
    }

    /// Moves a stage's ring.
    pub fn move_to(
        &self,
        tuning: &mut Tuning,
        stage: Key,
        (minute, level): Point,
    ) -> Result<(), TuningError> {
        handles::move_to(tuning, &self.kind, &stage, minute, level)
    }

    /// A point some steps of a key to the right and up.
    pub fn nudged(&self, (minute, level): Point, across: f64, up: f64) -> Point {
        (minute + across * self.tick_minutes, level + up * LEVEL_STEP)
    }

    /// Where a new ring goes after one: halfway to the next, or a little past the last.
    pub fn after(&self, (minute, level): Point) -> Point {
        match self.all.iter().find(|next| next.minute > minute) {
            Some(next) => (minute.midpoint(next.minute), level.midpoint(next.level)),
            None => (minute + 6.0 * self.tick_minutes, level),
        }
    }

    /// The stage before one or, for the first, the one after it.
    pub fn neighbour(&self, stage: Key) -> Option<Key> {
        let index = self.all.iter().position(|ring| ring.stage == stage)?;
        Some(self.all.get(index.checked_sub(1).unwrap_or(1))?.stage)
    }

    /// What a stage's ring is called.
    pub fn words(&self, stage: Key) -> Option<String> {
        let Handle { label, minute, level, .. } = self.find(stage)?;
        Some(format!("{label} ends at {} min, level {}", rounded(*minute), rounded(*level)))
    }

    /// The style that places a stage's ring, given a frame in per cent. Moving it by `left` and `top` would lay the
    /// page out again.
    pub fn place(&self, stage: Key, percentages: Frame) -> String {
        match self.point(stage).map(|point| percentages.to_screen(point)) {
            Some((x @ -0.5..=100.5, y)) => format!("translate:{}cqw {}cqh", plain(x), plain(y.max(0.0))),
            _ => "display:none".to_owned(),
        }
    }

    /// The course of the average storm, which the rings are the corners of, as a polyline's points.
    pub fn course(&self, frame: Frame) -> String {
        let ends = self.all.iter().map(|ring| (ring.minute, ring.level));
        let corners = [(0.0, 0.0)].into_iter().chain(ends).map(|point| frame.to_screen(point));
        corners.map(|(x, y)| format!("{},{} ", rounded(x), rounded(y))).collect()
    }

    fn find(&self, stage: Key) -> Option<&Handle> {
        self.all.iter().find(|ring| ring.stage == stage)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::Margins;

    #[test]
    fn a_ring_goes_where_a_key_sends_it() {
        let mut tuning = Tuning::default();
        let rings = Rings::of(&tuning);
        let stage = rings.all[1].stage;
        let before = rings.point(stage).unwrap();
        rings.move_to(&mut tuning, stage, rings.nudged(before, 2.0, 5.0)).unwrap();
        let (minute, level) = Rings::of(&tuning).point(stage).unwrap();
        assert!((minute - before.0 - 1.2).abs() < 1e-9 && (level - before.1 - 0.5).abs() < 0.05);
    }

    #[test]
    fn a_new_ring_comes_before_the_next_and_one_out_of_view_is_hidden() {
        let rings = Rings::of(&Tuning::default());
        let [first, second] = [&rings.all[0], &rings.all[1]];
        assert_eq!(rings.after((first.minute, first.level)).0, first.minute.midpoint(second.minute));
        let frame = Frame::new((100.0, 100.0), Margins::default(), (0.0, first.minute), (0.0, first.level));
        assert_eq!(rings.place(first.stage, frame), "translate:100cqw 0cqh");
        assert_eq!(rings.place(second.stage, frame), "display:none");
    }
}
