//! The maps of a planet, and their colour scales.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Biome, Planet};
use crate::degrees::Degrees;

/// One map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layer {
    /// The planet as it would look from orbit.
    Landscape,
    /// Land and the sea's floor.
    Height,
    /// The mean wind speed.
    Wind,
    /// The year's mean.
    Temperature,
    /// What the sea gives up.
    Evaporation,
    /// What falls.
    Rain,
}

/// What a map's colours mean.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Legend {
    /// A colour for each kind of landscape.
    Kinds(Vec<(String, [u8; 3])>),
    /// A bar of colours, and the values at even steps along it.
    Scale {
        /// From the first value to the last.
        colours: Vec<[u8; 3]>,
        /// The marks along it.
        values: Vec<i32>,
        /// The unit of the values.
        unit: String,
    },
}

impl Layer {
    /// Every map.
    pub const ALL: [Self; 6] =
        [Self::Landscape, Self::Height, Self::Wind, Self::Temperature, Self::Evaporation, Self::Rain];

    /// Its name in files.
    pub fn key(self) -> &'static str {
        ["landscape", "height", "wind", "temperature", "evaporation", "rain"][self as usize]
    }

    /// Its name on the page.
    pub fn label(self) -> &'static str {
        ["Landscape", "Height", "Wind", "Temperature", "Evaporation", "Rain"][self as usize]
    }

    /// The unit of its values.
    pub fn unit(self) -> &'static str {
        ["", "m", "m/s", "°C", "mm per year", "mm per year"][self as usize]
    }

    /// The field that it shows. The landscape is drawn from several.
    pub fn field(self, planet: &Planet) -> Option<&[f32]> {
        match self {
            Self::Landscape => None,
            Self::Height => Some(&planet.heights),
            Self::Wind => Some(&planet.flow.speeds),
            Self::Temperature => Some(&planet.temperatures),
            Self::Evaporation => Some(&planet.rainfall.evaporation),
            Self::Rain => Some(&planet.rainfall.rain),
        }
    }

    /// The key to its colours, with temperatures on a scale.
    pub fn legend(self, degrees: Degrees) -> Legend {
        if self == Self::Landscape {
            return Legend::Kinds(
                Biome::ALL.map(|kind| (kind.label().to_owned(), bytes(kind.colour()))).into(),
            );
        }
        let colours = (0..=96).map(|step| bytes(self.colour(step as f32 / 96.0))).collect();
        let marks = self.marks().map(f64::from);
        let (marks, unit) = match self {
            Self::Temperature => (marks.map(|mark| degrees.of(mark, Degrees::Celsius)), degrees.unit()),
            _ => (marks, self.unit()),
        };
        Legend::Scale { colours, values: marks.map(|mark| mark.round() as i32).into(), unit: unit.to_owned() }
    }

    /// The values at even steps along the scale. They are fixed, so that a change is seen as a change.
    fn marks(self) -> [f32; 7] {
        match self {
            Self::Landscape | Self::Height => [-6000.0, -2000.0, 0.0, 500.0, 1500.0, 3000.0, 6000.0],
            Self::Wind => [0.0, 2.0, 4.0, 6.0, 8.0, 10.0, 12.0],
            Self::Temperature => [-30.0, -20.0, -10.0, 0.0, 10.0, 20.0, 30.0],
            Self::Evaporation | Self::Rain => [0.0, 250.0, 500.0, 1000.0, 1500.0, 2500.0, 4000.0],
        }
    }

    /// How far along the scale a value lies, from 0 to 1.
    pub(super) fn position(self, value: f32) -> f32 {
        let marks = self.marks();
        let step = marks[1..6].iter().filter(|&&mark| value > mark).count();
        ((step as f32 + (value - marks[step]) / (marks[step + 1] - marks[step])) / 6.0).clamp(0.0, 1.0)
    }

    /// The colour at a position on the scale, with channels from 0 to 255.
    pub(super) fn colour(self, position: f32) -> Vec3 {
        const SEA: [[f32; 3]; 3] = [[14.0, 40.0, 84.0], [48.0, 104.0, 164.0], [160.0, 204.0, 228.0]];
        const LAND: [[f32; 3]; 5] = [
            [84.0, 140.0, 88.0],
            [168.0, 186.0, 116.0],
            [212.0, 184.0, 124.0],
            [150.0, 108.0, 80.0],
            [250.0, 248.0, 246.0],
        ];
        let (gradient, position) = match self {
            Self::Landscape | Self::Height if position <= 1.0 / 3.0 => return blend(&SEA, position * 3.0),
            Self::Landscape | Self::Height => return blend(&LAND, position * 1.5 - 0.5),
            // Its pale part only, so that the arrows stand out.
            Self::Wind => (colorous::BLUE_GREEN, 0.8 * position),
            Self::Temperature => (colorous::RED_YELLOW_BLUE, 1.0 - position),
            Self::Evaporation | Self::Rain => (colorous::YELLOW_GREEN_BLUE, position),
        };
        Vec3::from(gradient.eval_continuous(position.into()).as_array().map(f32::from))
    }
}

fn blend(stops: &[[f32; 3]], position: f32) -> Vec3 {
    let along = position * (stops.len() - 1) as f32;
    let stop = (along as usize).min(stops.len() - 2);
    Vec3::from(stops[stop]).lerp(Vec3::from(stops[stop + 1]), along - stop as f32)
}

pub(super) fn bytes(colour: Vec3) -> [u8; 3] {
    colour.to_array().map(|channel| (channel + 0.5) as u8)
}
