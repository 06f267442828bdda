//! The "How long" and "How strong" controls, which show the size of a kind's typical storm and set its stages.

use std::sync::Arc;

use crate::notation::{figure, plain, significant, tidy};
use crate::param::{Key, Number, parse_typed};
use crate::plan::Kind;
use crate::tuning::edit::size::{self, Measured, Size};
use crate::tuning::{Tuning, TuningError};

/// A size that was asked for is shown as long as the storms are within this share of it.
const NEAR_ENOUGH: f64 = 0.08;

/// One of the two controls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Length,
    Strength,
}

impl Side {
    pub fn rule(self) -> Number {
        match self {
            Self::Length => Number::slider(1.0, 120.0, 1.0).limits(0.01, 20_000.0).unit("min"),
            Self::Strength => Number::slider(0.2, 8.0, 0.1).limits(0.01, 1000.0).unit("peak intensity"),
        }
    }

    pub fn of(self, size: Size) -> f64 {
        if self == Self::Length { size.minutes } else { size.peak }
    }

    fn with(self, value: f64, size: Size) -> Size {
        if self == Self::Length { Size { minutes: value, ..size } } else { Size { peak: value, ..size } }
    }

    /// Where the slider's thumb stands for a value.
    fn thumb(self, value: f64) -> f64 {
        let Number { soft: (low, high), step, .. } = self.rule();
        tidy(tidy(value / step).round() * step).clamp(low, high)
    }
}

/// Why a control went less far than it was asked to.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Limit {
    #[error("Under {} the stages would have too few ticks. For shorter storms, shorten the Tick.", figure(*.0, "min"))]
    Shortest(f64),
    #[error("Over {} the longest storms would run out of ticks. For longer storms, lengthen the Tick.", figure(*.0, "min"))]
    Longest(f64),
    #[error("Whole ticks come no nearer than {}. A shorter Tick gives finer lengths.", figure(*.0, "min"))]
    Coarse(f64),
    #[error("Most of these storms never rise above 0. Give a stage a bias or a level first.")]
    Flat,
    #[error("A stage's bias, spread or level would pass its limit.")]
    Steep,
}

/// A kind as it was at some time, with the size that was shown for it.
#[derive(Clone, Debug)]
struct Shape {
    tick_seconds: f64,
    kind: Kind,
    size: Size,
    /// The size that its stages were made for, which ticks may have been too coarse to give.
    asked: Size,
}

impl Shape {
    fn of(tuning: &Tuning, key: Key, size: Size) -> Option<Self> {
        let kind = tuning.kinds.find(&key)?.clone();
        Some(Self { tick_seconds: tuning.storm.tick_seconds, kind, size, asked: size })
    }

    /// Whether a tuning's storms of that kind take the same course.
    fn is_in(&self, tuning: &Tuning) -> bool {
        let Kind { key, stages, death, variety, .. } = &self.kind;
        let is_same = |kind: &Kind| (&kind.stages, &kind.death, kind.variety) == (stages, death, *variety);
        self.tick_seconds == tuning.storm.tick_seconds && tuning.kinds.find(key).is_some_and(is_same)
    }
}

/// The size of one kind's storms. Every size is made from the stages that the designer last shaped in another way, so
/// that roundings don't add up, and the first size gives those very stages back.
#[derive(Debug)]
pub struct Sizer {
    /// The tuning that had those stages.
    before: Arc<Tuning>,
    origin: Shape,
    /// The least and the greatest minutes that they can be given.
    reach: (f64, f64),
    /// The shape that the latest gesture began with, which typing and Undo go back to.
    start: Shape,
    now: Shape,
    /// Whether its size has only been asked for.
    is_unchecked: bool,
    /// Whether the drag under way has left the steps beside its start.
    has_strayed: bool,
    limit: Option<Limit>,
}

impl Sizer {
    /// Measures the kind of a key, if the tuning has one.
    pub fn new(tuning: &Tuning, key: Key) -> Option<Self> {
        let Measured { size, reach } = size::measure(tuning.plan().kind(&key)?);
        let size = as_shown(size);
        let origin = Shape::of(tuning, key, size)?;
        Some(Self {
            before: Arc::new(tuning.clone()),
            reach: (significant(reach.0, 2).min(size.minutes), significant(reach.1, 2).max(size.minutes)),
            start: origin.clone(),
            now: origin.clone(),
            origin,
            is_unchecked: false,
            has_strayed: false,
            limit: None,
        })
    }

    /// The size in a tuning. Whatever must be measured waits for the end of a drag.
    pub fn size(&mut self, tuning: &Tuning, is_dragging: bool) -> Size {
        if !is_dragging {
            self.has_strayed = false;
            self.follow(tuning);
            self.check(tuning);
        }
        self.now.size
    }

    /// The size in a tuning whose drag has paused, which leaves time to measure it.
    pub fn size_in_a_pause(&mut self, tuning: &Tuning) -> Size {
        self.follow(tuning);
        self.now.size
    }

    fn follow(&mut self, tuning: &Tuning) {
        if self.now.is_in(tuning) {
            return;
        }
        (self.limit, self.is_unchecked) = (None, false);
        if let Some(known) = [&self.origin, &self.start].into_iter().find(|shape| shape.is_in(tuning)) {
            self.now = known.clone();
        } else if let Some(fresh) = Self::new(tuning, self.origin.kind.key) {
            *self = fresh;
        }
    }

    /// Shows the true size in place of one that the stages could not be given.
    fn check(&mut self, tuning: &Tuning) {
        let plan = std::mem::take(&mut self.is_unchecked).then(|| tuning.plan());
        let Some(kind) = plan.as_ref().and_then(|plan| plan.kind(&self.origin.kind.key)) else { return };
        let found = as_shown(size::measure(kind).size);
        let is_off = |side: Side| (side.of(found) / side.of(self.now.asked) - 1.0).abs() > NEAR_ENOUGH;
        let (is_length_off, is_strength_off) = (is_off(Side::Length), is_off(Side::Strength));
        if is_strength_off {
            self.now.size.peak = found.peak;
        }
        if is_length_off {
            self.now.size.minutes = found.minutes;
            self.limit = self.limit.or(Some(Limit::Coarse(found.minutes)));
        }
    }

    /// Changes a tuning, as it was when the gesture began, for one side of a size. A slider can't show a refusal as a
    /// field does, so it goes as far as it can.
    pub fn set(
        &mut self,
        tuning: &mut Tuning,
        (side, wanted): (Side, f64),
        is_dragging: bool,
    ) -> Result<(), TuningError> {
        let last = self.now.clone();
        self.follow(tuning);
        self.start = self.now.clone();
        let start = side.of(self.start.size);
        if wanted == start || (is_dragging && self.is_back(side, wanted)) {
            self.limit = None;
            return Ok(());
        }
        let (value, limit) = match (side, self.reach) {
            (Side::Length, (least, _)) if wanted < least => (least, Some(Limit::Shortest(least))),
            (Side::Length, (_, most)) if wanted > most => (most, Some(Limit::Longest(most))),
            _ => (wanted, None),
        };
        let made = match limit {
            Some(limit) if !is_dragging => Err(limit),
            _ => self.resize(tuning, side.with(value, self.start.asked)),
        };
        self.limit = made.err().or(limit).filter(|_| is_dragging);
        made.map_err(|limit| {
            if is_dragging {
                self.now = last;
            }
            let problem = format!("can't be {}. {}", plain(wanted), limit.to_string().trim_end_matches('.'));
            TuningError::value("The storm", &problem)
        })
    }

    /// Whether a thumb is where its drag began. A step is about a pixel, so one that comes back may miss by one.
    fn is_back(&mut self, side: Side, wanted: f64) -> bool {
        let steps = ((wanted - side.thumb(side.of(self.start.size))) / side.rule().step).abs().round();
        self.has_strayed |= steps > 1.0;
        steps <= f64::from(self.has_strayed)
    }

    fn resize(&mut self, tuning: &mut Tuning, size: Size) -> Result<(), Limit> {
        let Shape { kind, size: usual, .. } = &self.origin;
        let stronger = match usual.peak {
            peak if peak == size.peak => 1.0,
            0.0 => return Err(Limit::Flat),
            peak => size.peak / peak,
        };
        size::scale(tuning, kind, size.minutes / usual.minutes, stronger).map_err(|_| Limit::Steep)?;
        self.now = Shape::of(tuning, kind.key, size).unwrap_or_else(|| self.origin.clone());
        self.is_unchecked = true;
        Ok(())
    }

    /// Why the size is not the one that was last asked for.
    pub fn limit(&self) -> Option<Limit> {
        self.limit
    }

    /// The tuning as it was before these controls changed it, if they have.
    pub fn before(&self) -> Option<Arc<Tuning>> {
        (self.now.asked != self.origin.asked).then(|| self.before.clone())
    }
}

/// With no more digits than the measurement can vouch for.
fn as_shown(Size { minutes, peak }: Size) -> Size {
    let [minutes, peak] = [minutes, peak].map(|value| {
        let begins_with_one = format!("{value:e}").starts_with('1');
        significant(value, if begins_with_one { 3 } else { 2 })
    });
    Size { minutes, peak }
}

/// The factor of "2x", "×2", "* 0,5" and the like.
pub fn multiple(text: &str) -> Option<f64> {
    const TIMES: [char; 4] = ['x', 'X', '×', '*'];
    let text = text.trim();
    parse_typed(text.strip_prefix(TIMES).or_else(|| text.strip_suffix(TIMES))?, "", &|_| false).ok()
}

#[cfg(test)]
mod tests {
    use super::Side::{Length, Strength};
    use super::*;
    use crate::view::samples::{survival, tuning};

    fn sizer_of(tuning: &Tuning) -> Sizer {
        Sizer::new(tuning, Key::new(tuning.kind())).unwrap()
    }

    #[test]
    fn the_articles_storm_doubles_in_tidy_numbers_and_stays_in_format_1() {
        let mut tuning = Tuning::default();
        let mut sizer = sizer_of(&tuning);
        assert_eq!(sizer.size(&tuning, false), Size { minutes: 31.0, peak: 2.8 });
        sizer.set(&mut tuning, (Length, 62.0), false).unwrap();
        let values = ["infancy.ticks", "front.maxTicks", "front.bias", "front.spread", "death.killPerTick"];
        let values = values.map(|path| tuning.get(&format!("storm.{path}")).unwrap());
        assert_eq!((values, tuning.format_version()), ([12.0, 48.0, 0.05, 0.354, 0.0025], 1));
        assert_eq!(sizer.size(&tuning, false), Size { minutes: 62.0, peak: 2.8 });
        assert!(tuning.storm(tuning.seed).summary().duration_minutes > 80.0);
        assert_eq!(sizer.before().as_deref(), Some(&Tuning::default()));
    }

    #[test]
    fn the_first_size_gives_the_very_stages_back_after_any_others() {
        let mut tuning = Tuning::default();
        let mut sizer = sizer_of(&tuning);
        for asked in [(Length, 7.0), (Strength, 7.3), (Length, 113.0), (Strength, 2.8), (Length, 31.0)] {
            sizer.set(&mut tuning, asked, false).unwrap();
            sizer.size(&tuning, false);
        }
        assert_eq!((tuning, sizer.before()), (Tuning::default(), None));
    }

    #[test]
    fn a_drag_that_comes_back_to_its_thumb_changes_nothing() {
        let start = tuning("storm.tickSeconds=20");
        let mut sizer = sizer_of(&start);
        assert_eq!(sizer.size(&start, false).minutes, 17.3);
        for (minutes, is_changed) in [(18.0, true), (17.0, false), (40.0, true), (18.0, false)] {
            let mut moved = start.clone();
            sizer.set(&mut moved, (Length, minutes), true).unwrap();
            assert_eq!(moved != start, is_changed);
        }
        assert_eq!(sizer.size(&start, false).minutes, 17.3);
    }

    #[test]
    fn the_size_follows_a_stage_once_its_drag_is_over_and_other_kinds_are_left_alone() {
        let mut tuning = survival();
        let mut sizer = Sizer::new(&tuning, Key::new("hurricane")).unwrap();
        sizer.set(&mut tuning, (Strength, 2.5), false).unwrap();
        assert_eq!(tuning.kinds[..2], survival().kinds[..2]);
        let size = sizer.size(&tuning, false);
        tuning.set("kinds.hurricane.stages.eye.maxTicks", 200.0).unwrap();
        assert_eq!(sizer.size(&tuning, true), size);
        assert!(sizer.size(&tuning, false).minutes > 2.0 * size.minutes && sizer.before().is_none());
    }

    #[test]
    fn a_field_refuses_what_ticks_cannot_hold_and_a_slider_goes_as_far_as_it_can() {
        let mut tuning = Tuning::default();
        let mut sizer = sizer_of(&tuning);
        for (asked, advice) in [
            ((Length, 1.0), "shorten the Tick"),
            ((Length, 5000.0), "lengthen the Tick"),
            ((Strength, 900.0), "would pass its limit"),
        ] {
            let refusal = sizer.set(&mut tuning, asked, false).unwrap_err();
            assert!(refusal.to_string().contains(advice) && tuning == Tuning::default(), "{refusal}");
        }
        sizer.set(&mut tuning, (Length, 1.0), true).unwrap();
        assert!(sizer.size(&tuning, false).minutes < 5.0 && sizer.limit() == Some(Limit::Shortest(3.6)));
    }

    #[test]
    fn storms_that_never_rise_cannot_be_made_stronger() {
        let mut flat = tuning("storm.infancy.bias=-0.5");
        let refusal = sizer_of(&flat).set(&mut flat, (Strength, 3.0), false).unwrap_err();
        assert!(refusal.to_string().contains("never rise"));
    }

    #[test]
    fn a_multiple_has_its_sign_on_either_side() {
        assert_eq!(["2x", "×2", " * 0,5", "1.5 X"].map(multiple), [2.0, 2.0, 0.5, 1.5].map(Some));
        assert_eq!(["2", "x", "xx2", "max"].map(multiple), [None; 4]);
    }
}
