//! A storm in twelve figures.

use super::{Effects, Model, Rates, Stage, Walk};

/// What a storm came to, up to its last tick.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Summary {
    /// The minute of its last tick.
    pub duration_minutes: f64,
    /// Its greatest intensity.
    pub peak_intensity: f64,
    /// When it first reached that.
    pub peak_minute: f64,
    /// Its strongest wind.
    pub peak_wind: f64,
    /// Its highest surge.
    pub peak_surge_metres: f64,
    /// How long it had lightning.
    pub lightning_minutes: f64,
    /// The lowest comfort of a player outside.
    pub lowest_comfort: f64,
    /// The chance that lightning hit that player.
    pub strike_risk: f64,
    /// Whether it had any lightning.
    pub has_lightning: bool,
    /// Whether that player's health reached 0.
    pub lethal: bool,
    /// Whether it was still alive when it was stopped, at tick 2,000.
    pub endless: bool,
    /// The stage of its last tick.
    pub end_stage: Stage,
}

impl Summary {
    /// The plain way to summarise a storm, which the population kernel must match to the bit.
    pub(crate) fn of(model: Model<'_>, seed: u32) -> Self {
        let rates = Rates::new(model);
        let mut walk = Walk::new(model.stages, seed);
        let mut effects = Effects::calm(model);
        let (mut peak_intensity, mut peak_tick, mut lightning_ticks) = (0.0, 0, 0);
        let (mut peak_wind, mut peak_surge_metres, mut lowest_comfort) =
            (effects.wind, effects.surge, effects.comfort);
        while walk.advance(model.stages) {
            effects = effects.next(model, &rates, walk.intensity);
            if walk.intensity > peak_intensity {
                (peak_intensity, peak_tick) = (walk.intensity, walk.tick);
            }
            lightning_ticks += u32::from(effects.lightning > 0.0);
            peak_wind = peak_wind.max(effects.wind);
            peak_surge_metres = peak_surge_metres.max(effects.surge);
            lowest_comfort = lowest_comfort.min(effects.comfort);
        }
        let minutes = |ticks: u32| f64::from(ticks) * model.stages.tick_minutes();
        Self {
            duration_minutes: minutes(walk.tick),
            peak_intensity,
            peak_minute: minutes(peak_tick),
            peak_wind,
            peak_surge_metres,
            lightning_minutes: minutes(lightning_ticks),
            lowest_comfort,
            strike_risk: 1.0 - effects.survival,
            has_lightning: lightning_ticks > 0,
            lethal: effects.health == 0.0,
            endless: !walk.died,
            end_stage: walk.stage(),
        }
    }
}
