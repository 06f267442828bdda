//! Sliders that suit an own channel's range, whether that is 0 to 1 or 950 to 1020.

use crate::notation::tidy;
use crate::param::Number;
use crate::plan::{Mode, OwnChannel};
use crate::scale::{Span, hull, round_end, round_step};
use crate::tuning::edit::ranges::can_scale;

/// How far a slider reaches, and its step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SliderRange {
    /// Its ends.
    pub span: Span,
    /// Its step.
    pub step: f64,
}

impl SliderRange {
    /// That of a rule.
    pub fn of(rule: Number) -> Self {
        Self { span: rule.soft, step: rule.step }
    }

    /// How far along it a value is, from 0 to 1.
    pub fn share(self, value: f64) -> f64 {
        ((value - self.span.0) / (self.span.1 - self.span.0)).clamp(0.0, 1.0)
    }

    /// Some two hundred round steps over a span.
    fn over((low, high): Span) -> Self {
        let step = round_step((high - low) / 300.0);
        let on_step = |value: f64, round: fn(f64) -> f64| tidy(round(tidy(value / step)) * step);
        Self { span: (on_step(low, f64::floor), on_step(high, f64::ceil)), step }
    }

    /// For the least and the most. It stays as it was while it serves, so that a thumb stays where it was let go.
    pub fn for_ends((least, most): Span, before: Option<Self>) -> Self {
        let width = most - least;
        let serves =
            |&Self { span: (low, high), .. }: &Self| low < least && most < high && high - low < 12.0 * width;
        before.filter(serves).unwrap_or_else(|| Self::over((least - width, most + width)))
    }

    /// For the harm that each unit does.
    pub fn for_harm((least, most): Span) -> Self {
        let reach = round_end(10.0 / least.abs().max(most.abs()));
        Self::over((-reach, reach))
    }
}

/// The range that a channel's curves were made for: the one that it had when they last changed.
#[derive(Clone, Debug, PartialEq)]
pub struct MadeFor {
    then: OwnChannel,
    /// The same for the curves before these, which Undo may bring back.
    earlier: Option<OwnChannel>,
}

impl MadeFor {
    /// For a channel as it is now.
    pub fn now(own: &OwnChannel, before: Option<&Self>) -> Self {
        match before {
            Some(before) if before.then.terms == own.terms => before.clone(),
            _ => {
                let returned =
                    before.and_then(|before| before.earlier.as_ref()).filter(|old| old.terms == own.terms);
                Self {
                    then: returned.unwrap_or(own).clone(),
                    earlier: before.map(|before| before.then.clone()),
                }
            }
        }
    }

    /// That range, if the channel now has another that they can be scaled to.
    pub fn outgrown_by(&self, own: &OwnChannel) -> Option<Span> {
        Some((self.then.min, self.then.max))
            .filter(|&range| range != (own.min, own.max) && can_scale(own, range))
    }
}

/// The rule for the heights of a term's curve, in a channel whose range lies far from zero. A curve that sets the
/// level spans that range, and one that only adds to it spans as much around zero.
pub fn heights_far_from_zero(own: &OwnChannel, term: usize, rule: Number) -> Option<Number> {
    let width = own.max - own.min;
    let is_far = own.mode == Mode::Follow && (own.min > width || own.max < -width);
    let heights =
        own.terms.get(term).filter(|_| is_far)?.curve.points().iter().map(|point| (point.y, point.y));
    let sets_level = own.terms.len() == 1
        || heights.clone().any(|(y, _)| y.abs() > own.min.abs().min(own.max.abs()) / 2.0);
    let usual = if sets_level { (own.min, own.max) } else { (-width, width) };
    let SliderRange { span, step } = SliderRange::over(hull(heights.chain([usual]))?);
    Some(Number { soft: span, step, ..rule })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::edit::{channels, ranges, terms};
    use crate::tuning::{CHANNEL_SORTS, Tuning};

    #[test]
    fn sliders_follow_a_range_that_has_left_them_or_shrunk_to_a_sliver() {
        let first = SliderRange::for_ends((0.0, 100.0), None);
        assert_eq!(first, SliderRange { span: (-100.0, 200.0), step: 1.0 });
        assert_eq!(SliderRange::for_ends((20.0, 150.0), Some(first)), first);
        assert_eq!(
            SliderRange::for_ends((950.0, 1020.0), Some(first)),
            SliderRange { span: (880.0, 1090.0), step: 1.0 }
        );
        assert_eq!(
            SliderRange::for_ends((0.0, 1.0), Some(first)),
            SliderRange { span: (-1.0, 2.0), step: 0.01 }
        );
    }

    #[test]
    fn a_curve_of_air_pressure_spans_its_range() {
        let mut tuning = Tuning::default();
        let key = channels::add(&mut tuning, CHANNEL_SORTS[0], "Pressure").unwrap();
        let span = |tuning: &Tuning, term| {
            heights_far_from_zero(&tuning.own_channels[0], term, Number::slider(0.0, 1.0, 1.0))
                .map(|rule| rule.soft)
        };
        assert_eq!(span(&tuning, 0), None);
        ranges::set_least(&mut tuning, &key, 950.0).unwrap();
        ranges::set_most(&mut tuning, &key, 1020.0).unwrap();
        ranges::scale_curves(&mut tuning, &key, (0.0, 100.0)).unwrap();
        terms::add(&mut tuning, &key).unwrap();
        assert_eq!([span(&tuning, 0), span(&tuning, 1)], [Some((950.0, 1020.0)), Some((-70.0, 70.0))]);
    }

    #[test]
    fn curves_are_outgrown_until_they_are_scaled_and_again_after_undo() {
        let mut tuning = Tuning::default();
        let key = channels::add(&mut tuning, CHANNEL_SORTS[0], "Wet").unwrap();
        let mut made_for = None;
        let mut outgrown = |tuning: &Tuning| {
            let now = MadeFor::now(&tuning.own_channels[0], made_for.as_ref());
            made_for.insert(now).outgrown_by(&tuning.own_channels[0])
        };
        assert_eq!(outgrown(&tuning), None);
        ranges::set_most(&mut tuning, &key, 1.0).unwrap();
        let unscaled = tuning.clone();
        ranges::scale_curves(&mut tuning, &key, (0.0, 100.0)).unwrap();
        assert_eq!(
            [&unscaled, &tuning, &unscaled].map(outgrown),
            [Some((0.0, 100.0)), None, Some((0.0, 100.0))]
        );
    }
}
