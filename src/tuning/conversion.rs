//! Showing a number in another unit than the tuning keeps it in.

use crate::curve::{Curve, Point};
use crate::degrees::Degrees;
use crate::notation::tidy;
use crate::param::{Number, Value, join};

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

/// The units that parameters have for temperatures, in °C and in °F.
const UNITS: [[&str; 2]; 4] =
    [["°C", "°F"], ["± °C", "± °F"], ["°C per km", "°F per km"], ["°C per count", "°F per count"]];

impl Conversion {
    /// How the parameter at a path is shown on a scale, if it is a temperature that is kept on the other.
    pub fn to_degrees(degrees: Degrees, path: &str, unit: &str) -> Option<Self> {
        let kept = degrees.other();
        let units = UNITS.iter().find(|units| units[kept as usize] == unit)?;
        // Most of the areas' are differences of temperature.
        let is_absolute = unit == "°C" || path.ends_with(".baseTemperature") || path.ends_with(".freezing");
        let zero = if is_absolute { kept.of(0.0, degrees) } else { 0.0 };
        Some(Self { unit: units[degrees as usize], zero, size: kept.change(1.0, degrees) })
    }

    /// A kept value in this unit. One that was given in it comes back to a hundredth, and any other to a tenth unless it
    /// is small.
    pub fn shown(self, kept: f64) -> f64 {
        let to_nearest = |parts: f64| ((kept - self.zero) / self.size * parts).round() / parts + 0.0;
        let fine = to_nearest(100.0);
        if self.kept(fine) == kept || fine.abs() < 1.0 { fine } else { to_nearest(10.0) }
    }

    /// A value in this unit as it is kept.
    pub fn kept(self, shown: f64) -> f64 {
        // A thousandth is enough for it to be shown as it was given, and keeps 18.3333 out of the file.
        tidy(((self.zero + shown * self.size) * 1000.0).round() / 1000.0)
    }

    /// The rule in this unit. Its ends move inward to whole numbers.
    pub fn rule(self, rule: Number) -> Number {
        let span = |(low, high)| (self.shown(low).ceil(), self.shown(high).floor());
        let step = rule.step / self.size.round();
        Number { soft: span(rule.soft), hard: span(rule.hard), step, unit: self.unit, ..rule }
    }
}

/// Puts the temperatures of a described tuning on a scale, so that they can be told in words.
pub(super) fn show_in(degrees: Degrees, path: &str, value: &mut Value) {
    let conversion = |rule: Number| Conversion::to_degrees(degrees, path, rule.unit);
    match value {
        Value::Number(number, rule) => {
            if let Some(unit) = conversion(*rule) {
                (*number, *rule) = (unit.shown(*number), unit.rule(*rule));
            }
        }
        Value::Curve(curve, rule) => {
            let shown = |rule, kept| conversion(rule).map_or(kept, |unit| unit.shown(kept));
            let point = |&Point { x, y }: &Point| Point { x: shown(rule.x, x), y: shown(rule.y, y) };
            if let Ok(converted) = Curve::new(curve.points().iter().map(point).collect()) {
                *curve = converted;
            }
        }
        Value::Group(fields) => {
            fields
                .iter_mut()
                .for_each(|field| show_in(degrees, &join(path, field.declared.key), &mut field.value));
        }
        Value::List { items, .. } => items.iter_mut().for_each(|item| show_in(degrees, path, item)),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Tuning;

    #[test]
    fn a_temperature_and_a_difference_of_two_convert_differently() {
        let in_celsius = |path| Conversion::to_degrees(Degrees::Celsius, path, "°F").unwrap();
        let absolute = in_celsius("regions.areas.0.baseTemperature");
        assert_eq!((absolute.shown(50.0), absolute.kept(-40.0)), (10.0, -40.0));
        assert_eq!([58.0, absolute.kept(14.44)].map(|kept| absolute.shown(kept)), [14.4, 14.44]);
        assert_eq!(absolute.rule(Number::slider(0.0, 100.0, 1.0)).soft, (-17.0, 37.0));
        assert_eq!(in_celsius("regions.day.nightMin").shown(9.0), 5.0);

        let in_fahrenheit = |unit| Conversion::to_degrees(Degrees::Fahrenheit, "climate", unit).unwrap();
        assert_eq!(
            ["°C", "± °C", "°C per km"].map(|unit| in_fahrenheit(unit).shown(10.0)),
            [50.0, 18.0, 18.0]
        );
        assert_eq!(in_fahrenheit("°C").shown(in_fahrenheit("°C").kept(65.01)), 65.01);
    }

    #[test]
    fn no_parameter_stays_on_the_other_scale() {
        for degrees in Degrees::ALL {
            let mut described = Tuning::default().described();
            show_in(degrees, "", &mut described);
            let words = described.brief();
            assert!(words.contains(degrees.unit()) && !words.contains(degrees.other().unit()), "{words}");
        }
    }
}
