//! The two scales of temperature.

use serde::{Deserialize, Serialize};

/// A scale of temperature. The planet is kept in °C, the areas in °F, and a game's own channel in either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Degrees {
    /// °C.
    #[default]
    Celsius,
    /// °F.
    Fahrenheit,
}

impl Degrees {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Celsius, Self::Fahrenheit];

    /// The scale of a unit such as "°F", "° C" or "f".
    pub fn named(unit: &str) -> Option<Self> {
        let letter = unit.trim_matches(['°', 'º', ' ']);
        Self::ALL.into_iter().find(|scale| scale.letter().eq_ignore_ascii_case(letter))
    }

    /// Its symbol.
    pub fn unit(self) -> &'static str {
        ["°C", "°F"][self as usize]
    }

    /// Its symbol as a link has it.
    pub fn letter(self) -> &'static str {
        ["C", "F"][self as usize]
    }

    /// The one that it isn't.
    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    /// Where water freezes.
    pub fn freezing(self) -> f64 {
        [0.0, 32.0][self as usize]
    }

    /// A temperature of some scale on this one.
    pub fn of(self, temperature: f64, scale: Self) -> f64 {
        if scale == self {
            temperature
        } else {
            self.change(temperature - scale.freezing(), scale) + self.freezing()
        }
    }

    /// A difference of temperatures of some scale on this one.
    pub fn change(self, difference: f64, scale: Self) -> f64 {
        match (scale, self) {
            (Self::Celsius, Self::Fahrenheit) => difference * 1.8,
            (Self::Fahrenheit, Self::Celsius) => difference / 1.8,
            _ => difference,
        }
    }

    /// A temperature of some scale to the nearest degree of this one, with its symbol.
    pub fn text(self, temperature: f64, scale: Self) -> String {
        format!("{} {}", self.of(temperature, scale).round() as i32, self.unit())
    }
}

/// From °F to °C.
pub fn to_celsius(fahrenheit: f64) -> f64 {
    Degrees::Celsius.of(fahrenheit, Degrees::Fahrenheit)
}

/// From °C to °F.
pub fn to_fahrenheit(celsius: f64) -> f64 {
    Degrees::Fahrenheit.of(celsius, Degrees::Celsius)
}
