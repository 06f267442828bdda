//! The stages strung together.

use super::{Eddies, Flow, Grid, Prevailing, Rainfall, Settings, heights, temperatures};

/// A step in making a planet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The continents.
    Land,
    /// The temperatures.
    Temperature,
    /// The prevailing wind.
    Wind,
    /// The noise on the wind.
    Eddies,
    /// Where each cell's air comes from.
    Flow,
    /// Evaporation and rain.
    Rain,
}

/// A finished planet, with the workings that let it follow a change cheaply.
#[derive(Clone, Debug)]
pub struct Planet {
    /// What it was last made from.
    made_from: Option<(Settings, u32)>,
    /// Its cells.
    pub grid: Grid,
    /// Metres above the sea.
    pub heights: Vec<f32>,
    /// °C.
    pub temperatures: Vec<f32>,
    /// The prevailing wind.
    pub wind: Prevailing,
    /// The noise on the wind.
    pub eddies: Eddies,
    /// The two together.
    pub flow: Flow,
    /// Evaporation and rain.
    pub rainfall: Rainfall,
}

impl Planet {
    /// Makes a planet from nothing.
    pub fn new(settings: &Settings, seed: u32) -> Self {
        let mut planet = Self::blank(settings.grid_size);
        planet.update(settings, seed);
        planet
    }

    /// A planet with cells and nothing in them, to be updated before it is read.
    pub fn blank(grid_size: u32) -> Self {
        Self {
            made_from: None,
            grid: Grid::new(grid_size),
            heights: Vec::new(),
            temperatures: Vec::new(),
            wind: Prevailing::default(),
            eddies: Eddies::default(),
            flow: Flow::default(),
            rainfall: Rainfall::default(),
        }
    }

    /// Becomes the planet that [`Self::new`] would make, and returns the stages that this took.
    pub fn update(&mut self, settings: &Settings, seed: u32) -> Vec<Stage> {
        if self.grid.size() != settings.grid_size {
            *self = Self::blank(settings.grid_size);
        }
        let stale = match &self.made_from {
            Some((old, old_seed)) if *old_seed == seed && old.radius_km == settings.radius_km => {
                stale_stages(old, settings)
            }
            _ => vec![Stage::Land, Stage::Temperature, Stage::Wind, Stage::Eddies, Stage::Flow, Stage::Rain],
        };
        for &stage in &stale {
            self.redo(stage, settings, seed);
        }
        self.made_from = Some((settings.clone(), seed));
        stale
    }

    fn redo(&mut self, stage: Stage, settings: &Settings, seed: u32) {
        let grid = &self.grid;
        let radius_km = settings.radius_km;
        match stage {
            Stage::Land => self.heights = heights(grid, &settings.land, radius_km, seed),
            Stage::Temperature => {
                self.temperatures = temperatures(grid, &self.heights, &settings.temperature, radius_km, seed);
            }
            Stage::Wind => self.wind = Prevailing::new(grid, &settings.wind, radius_km, seed),
            // These two are the largest, so the old is let go before the new is made.
            Stage::Eddies => {
                self.eddies = Eddies::default();
                self.eddies = Eddies::new(grid, &settings.wind_noise, radius_km, seed);
            }
            Stage::Flow => {
                self.flow = Flow::default();
                self.flow = Flow::new(grid, &self.wind, &self.eddies, &self.temperatures, settings);
            }
            Stage::Rain => {
                self.rainfall =
                    Rainfall::new(grid, &self.flow, &self.heights, &self.temperatures, &settings.rain);
            }
        }
    }
}

/// The stages whose own settings changed or that follow one that did, in the order to redo them.
fn stale_stages(old: &Settings, new: &Settings) -> Vec<Stage> {
    let patterns = |settings: &Settings| (settings.wind_noise.fields_in_use(), settings.wind_noise.size_km);
    let step = |settings: &Settings| (settings.rain.step_hours, settings.rain.convergence);
    let land = old.land != new.land;
    let temperature = land || old.temperature != new.temperature;
    let wind = old.wind != new.wind;
    let flow = temperature || wind || old.wind_noise != new.wind_noise || step(old) != step(new);
    let stages = [
        (Stage::Land, land),
        (Stage::Temperature, temperature),
        (Stage::Wind, wind),
        (Stage::Eddies, patterns(old) != patterns(new)),
        (Stage::Flow, flow),
        (Stage::Rain, flow || old.rain != new.rain),
    ];
    stages.into_iter().filter_map(|(stage, stale)| stale.then_some(stage)).collect()
}
