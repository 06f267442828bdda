//! Showing a number in another unit than the tuning keeps it in.

use crate::notation::tidy;
use crate::param::Number;

/// Another unit, measured in the one that is kept.
#[derive(Clone, Copy)]
pub struct Conversion {
    /// Its symbol.
    pub unit: &'static str,
    /// Where its 0 lies.
    pub zero: f64,
    /// How large one of it is.
    pub size: f64,
}

impl Conversion {
    /// A kept value in this unit, to a hundredth.
    pub fn shown(self, kept: f64) -> f64 {
        ((kept - self.zero) / self.size * 100.0).round() / 100.0 + 0.0
    }

    /// A value in this unit as it is kept.
    pub fn kept(self, shown: f64) -> f64 {
        tidy(self.zero + shown * self.size)
    }

    /// The rule in this unit. Its ends move inward to whole numbers.
    pub fn rule(self, rule: Number) -> Number {
        let span = |(low, high)| (self.shown(low).ceil(), self.shown(high).floor());
        let step = rule.step / self.size.round();
        Number { soft: span(rule.soft), hard: span(rule.hard), step, unit: self.unit, ..rule }
    }
}

/// How a value in °F is shown in °C. Most are differences of temperature.
pub fn to_celsius(path: &str, unit: &str) -> Option<Conversion> {
    let unit = match unit {
        "°F" => "°C",
        "± °F" => "± °C",
        "°F per count" => "°C per count",
        _ => return None,
    };
    let is_absolute = path.ends_with(".baseTemperature") || path.ends_with(".freezing");
    Some(Conversion { unit, zero: if is_absolute { 32.0 } else { 0.0 }, size: 1.8 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_temperature_and_a_difference_of_two_convert_differently() {
        let absolute = to_celsius("regions.areas.0.baseTemperature", "°F").unwrap();
        assert_eq!((absolute.shown(50.0), absolute.kept(-40.0)), (10.0, -40.0));
        assert_eq!(absolute.rule(Number::slider(0.0, 100.0, 1.0)).soft, (-17.0, 37.0));
        assert_eq!(to_celsius("regions.day.nightChill", "°F").unwrap().shown(9.0), 5.0);
    }
}
