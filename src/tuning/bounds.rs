//! The lower and upper bound of a target or of a condition.

use super::Measure;
use crate::notation::{Caption, plain, tidy};
use crate::param::Number;

pub(super) const BOUND: Number = Number::slider(-1e9, 1e9, 0.01);

pub(super) fn bounds_in_words(caption: &Caption, min: Option<f64>, max: Option<f64>) -> String {
    let scale = if caption.is_fraction { 100.0 } else { 1.0 };
    let [min, max] = [min, max].map(|bound| bound.map(|bound| plain(tidy(bound * scale))));
    let words = match (min, max) {
        (Some(min), Some(max)) => format!("{min} to {max}"),
        (Some(min), None) => format!("at least {min}"),
        (None, max) => format!("at most {}", max.unwrap_or_default()),
    };
    match &*caption.unit {
        unit @ ("" | "%") => words + unit,
        unit => format!("{words} {unit}"),
    }
}

pub(super) fn check_bounds(measure: Measure, bounds: [Option<f64>; 2]) -> Result<(), String> {
    if bounds == [None, None] {
        Err("needs a min, a max or both".to_owned())
    } else if measure.is_fraction() && bounds.iter().flatten().any(|bound| !(0.0..=1.0).contains(bound)) {
        Err(format!("needs bounds from 0 to 1, since {} is a share: write 10% as 0.1", measure.key()))
    } else {
        Ok(())
    }
}
